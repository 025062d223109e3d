"""Plays the sounds in resources/sounds, or nothing at all where that cannot be done."""

from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QTimer, Signal, Slot

from ringstar import assets
from ringstar.core.game import Event, GameEnded
from ringstar.models.settings import MUTED, VOLUME, Settings

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QAudioDevice, QMediaDevices

    from ringstar.models.game_model import AnyModel
    from ringstar.views.common.clip import Clip

_QUIET = "qt.multimedia*=false"


class Sound(StrEnum):
    """The recordings in resources/sounds."""

    CLICK = "click"
    DIE = "die"
    CAPTURE = "capture"
    TOUCH = "touch"
    CREAK = "creak"
    BRUSH = "brush"
    KNOCK = "knock"
    RELIEF = "relief"
    WIN = "win"


class SoundCues(QObject):
    """Says when a game makes which sound. Each game adds its own to the fanfare."""

    sounded = Signal(Sound)

    def __init__(self, model: "AnyModel") -> None:
        super().__init__(model)
        model.event_shown.connect(self._on_any_event_shown)

    @Slot(Event)
    def _on_any_event_shown(self, event: Event) -> None:
        if isinstance(event, GameEnded):
            self.sounded.emit(Sound.WIN)


class Speaker(QObject):
    """Plays sounds at the volume that the settings give."""

    def __init__(self, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        self._device: QAudioDevice | None = None
        self._clips: dict[Sound, Clip] = {}
        self._due: set[Sound] = set()
        # A skipped animation asks for all its sounds at once; each is played once.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._play_due)

    @Slot(Sound)
    def play(self, sound: Sound) -> None:
        if not self._settings.get(MUTED) and self._settings.get(VOLUME) > 0:
            self._due.add(sound)
            self._soon.start()

    @Slot()
    def _play_due(self) -> None:
        due, self._due = self._due, set()
        device = _default_output()
        if device != self._device or any(clip.broken for clip in self._clips.values()):
            for clip in self._clips.values():
                clip.deleteLater()
            self._device, self._clips = device, {}
        if device is None:
            return
        from ringstar.views.common.clip import Clip

        for sound in due:
            if sound not in self._clips:
                self._clips[sound] = Clip(assets.resource("sounds", f"{sound}.wav"), device, self)
            # Squared, so that the steps sound even.
            self._clips[sound].play((self._settings.get(VOLUME) / 100) ** 2)


def _default_output() -> "QAudioDevice | None":
    """Asked at each sound, since it changes with headphones or a second screen."""
    devices = _media_devices()
    device = devices.defaultAudioOutput() if devices else None
    return device if device and not device.isNull() and device.preferredFormat().isValid() else None


@cache
def _media_devices() -> "type[QMediaDevices] | None":
    """Put off until the first sound, since Qt Multimedia is large and may be missing."""
    # Having no sound server is no fault, though Qt warns of it.
    QLoggingCategory.setFilterRules(f"{_QUIET}\ndefault.warning=false")
    try:
        from PySide6.QtMultimedia import QMediaDevices
    except ImportError:
        return None
    else:
        QMediaDevices.audioOutputs()  # connects to the server, while Qt is kept quiet
        return QMediaDevices
    finally:
        QLoggingCategory.setFilterRules(_QUIET)
