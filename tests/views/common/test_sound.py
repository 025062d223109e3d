import sys
import wave
from array import array
from dataclasses import dataclass
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QObject

from ringstar import assets
from ringstar.games.saturn.rig import Placement, Size
from ringstar.models.playback import Speed
from ringstar.models.settings import MUTED, SPEED, VOLUME, Settings
from ringstar.views.common import sound
from ringstar.views.common.clip import converted
from ringstar.views.common.sound import Sound, Speaker
from tests.support import record
from tools import make_sounds


@dataclass
class Device:
    name: str

    def isNull(self):
        return not self.name

    def preferredFormat(self):
        return SimpleNamespace(isValid=lambda: True)


@pytest.fixture
def system():
    return SimpleNamespace(output="speaker", clips=[])


@pytest.fixture
def heard(monkeypatch, system):
    """What reaches a stand-in for Qt Multimedia, as (file, volume)."""
    heard = []

    class Clip(QObject):
        broken = False

        def __init__(self, file, device, parent):
            super().__init__(parent)
            self.name, self.device = file.name, device.name
            system.clips.append(self)

        def play(self, volume):
            heard.append((self.name, volume))

    devices = SimpleNamespace(audioOutputs=list, defaultAudioOutput=lambda: Device(system.output))
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", SimpleNamespace(QMediaDevices=devices))
    monkeypatch.setitem(sys.modules, "ringstar.views.common.clip", SimpleNamespace(Clip=Clip))
    sound._media_devices.cache_clear()
    yield heard
    sound._media_devices.cache_clear()


def test_sound_follows_the_output_as_it_comes_goes_and_breaks(qapp, heard, system):
    speaker = Speaker(Settings())
    for system.output in ("", "speaker", "speaker", "headphones", "", "speaker"):
        speaker.play(Sound.DIE)
        qapp.processEvents()
    system.clips[-1].broken = True
    speaker.play(Sound.DIE)
    qapp.processEvents()
    assert [clip.device for clip in system.clips] == ["speaker", "headphones", "speaker", "speaker"]
    assert len(heard) == 5


@pytest.mark.parametrize(
    ("rate", "channels", "code", "silence", "full"),
    [(48_000, 2, "f", 0, 1), (22_050, 1, "B", 128, 127), (96_000, 6, "i", 0, 2**31)],
)
def test_a_recording_keeps_its_length_and_loudness_in_any_format(
    rate, channels, code, silence, full
):
    file = assets.resource("sounds", "knock.wav")
    with wave.open(str(file)) as recording:
        seconds = recording.getnframes() / recording.getframerate()
        peak = max(array("h", recording.readframes(recording.getnframes()))) / 2**15
    frames = array(code, converted(file, rate, channels, code))
    assert len(frames) / channels / rate == pytest.approx(seconds + 0.025, abs=0.001)
    peaks = [(max(frames[channel::channels]) - silence) / full for channel in range(channels)]
    assert peaks == pytest.approx([peak, peak, 0, 0, 0, 0][:channels], abs=0.05)


def test_volume_and_mute(qapp, heard):
    settings = Settings()
    speaker = Speaker(settings)
    for setting, value in ((VOLUME, 50), (VOLUME, 100), (MUTED, True)):
        settings.set(setting, value)
        speaker.play(Sound.DIE)
        speaker.play(Sound.DIE)
        qapp.processEvents()
    assert heard == [("die.wav", 0.25), ("die.wav", 1.0)]


@pytest.mark.parametrize("lacking", ["library", "device"])
def test_with_no_audio_it_is_silent(qapp, heard, system, monkeypatch, lacking):
    if lacking == "library":
        monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    else:
        system.output = ""
    speaker = Speaker(Settings())
    speaker.play(Sound.WIN)
    qapp.processEvents()
    assert heard == []


def sounds_of(window, game, *actions):
    window.settings.set(SPEED, Speed.NORMAL)
    window.play(game)
    sounds, model = [], window.open_page.model
    window.open_page.sounded.connect(sounds.append)
    for slot, *arguments in actions:
        getattr(model, slot)(*arguments)
        while model.playback.busy:
            model.playback.advance(1 / 60)
    return sounds


def test_ludo_clicks_once_a_hop_and_sounds_the_capture(window):
    start = {"turn": "red", "counters": {"red": [2, 9], "green": [3, 32]}}
    game = record("ludo", rules={"counters": 2}, start=start, actions=["throw 4"])
    sounds = sounds_of(window, game, ("move", 2), ("throw",))
    assert sounds[:6] == [*[Sound.CLICK] * 4, Sound.CAPTURE, Sound.DIE]


@pytest.mark.slow
def test_saturn_knocks_on_the_table_and_ends_with_the_fanfare(window):
    game = record(
        "saturn",
        actions=[f"place {b} small {n}" for n, b in enumerate(["small"] * 2 + ["medium"] * 2)],
    )
    tipping, holding = Placement(Size.LARGE, Size.LARGE, 3), Placement(Size.LARGE, Size.SMALL, 7)
    sounds = sounds_of(window, game, ("place", tipping), ("place", holding))
    assert sounds == ["click", "creak", "brush", "knock", "click", "click", "win"]


def test_the_files_are_those_that_the_script_makes():
    made = make_sounds.sounds()
    assert made.keys() == set(Sound)
    for name, samples in made.items():
        with wave.open(str(assets.resource("sounds", f"{name}.wav"))) as file:
            assert memoryview(file.readframes(file.getnframes())).cast(
                "h"
            ).tolist() == pytest.approx((samples * 32767).tolist(), abs=2)
