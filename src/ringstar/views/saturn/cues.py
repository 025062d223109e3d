"""When Saturn makes which sound."""

from functools import partial

from PySide6.QtCore import Slot

from ringstar.core.game import Event
from ringstar.games.saturn import events
from ringstar.models.saturn.model import SaturnModel
from ringstar.views.common.sound import Sound, SoundCues


class SaturnCues(SoundCues):
    """A swing can be followed by ear: a creak as it gets close, and then relief or the knock."""

    def __init__(self, model: SaturnModel) -> None:
        super().__init__(model)
        model.event_started.connect(self._on_started)
        model.event_shown.connect(self._on_shown)
        for signal, sound in (
            (model.leveller.clicked, Sound.CLICK),
            (model.feeler.touched, Sound.TOUCH),
            (model.swinging.came_close, Sound.CREAK),
            (model.swinging.ring_touched, Sound.BRUSH),
            (model.swinging.got_away, Sound.RELIEF),
        ):
            signal.connect(partial(self._sound, sound))

    def _sound(self, sound: Sound, *details: object) -> None:
        self.sounded.emit(sound)

    @Slot(Event)
    def _on_started(self, event: Event) -> None:
        if isinstance(event, events.Tipped):
            self.sounded.emit(Sound.KNOCK)

    @Slot(Event)
    def _on_shown(self, event: Event) -> None:
        if isinstance(event, events.Placed | events.Returned):
            self.sounded.emit(Sound.CLICK)
