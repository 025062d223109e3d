import sys
import wave
from types import SimpleNamespace

import pytest

from ringstar import assets
from ringstar.games.saturn.rig import Placement, Size
from ringstar.models.playback import Speed
from ringstar.models.settings import MUTED, SPEED, VOLUME, Settings
from ringstar.views.common.sound import Sound, Speaker
from tests.support import record
from tools import make_sounds


@pytest.fixture
def heard(monkeypatch):
    """What reaches a stand-in for Qt Multimedia, as (file, volume)."""
    heard = []

    class Clip:
        def __init__(self, file, parent):
            self.name = file.name

        def play(self, volume):
            heard.append((self.name, volume))

    devices = SimpleNamespace(audioOutputs=lambda: ["speaker"])
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", SimpleNamespace(QMediaDevices=devices))
    monkeypatch.setitem(sys.modules, "ringstar.views.common.clip", SimpleNamespace(Clip=Clip))
    return heard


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
def test_with_no_audio_it_is_silent(qapp, heard, monkeypatch, lacking):
    if lacking == "library":
        monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    else:
        sys.modules["PySide6.QtMultimedia"].QMediaDevices.audioOutputs = list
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


def test_saturn_knocks_on_the_table_and_ends_with_the_fanfare(window):
    game = record(
        "saturn",
        actions=[f"place {b} small {n}" for n, b in enumerate(["small"] * 2 + ["medium"] * 2)],
    )
    tipping, holding = Placement(Size.LARGE, Size.LARGE, 3), Placement(Size.LARGE, Size.SMALL, 7)
    sounds = sounds_of(window, game, ("place", tipping), ("place", holding))
    assert sounds == [Sound.CLICK, Sound.TABLE, Sound.CLICK, Sound.CLICK, Sound.WIN]


def test_the_files_are_those_that_the_script_makes():
    made = make_sounds.sounds()
    assert made.keys() == set(Sound)
    for name, samples in made.items():
        with wave.open(str(assets.resource("sounds", f"{name}.wav"))) as file:
            assert memoryview(file.readframes(file.getnframes())).cast(
                "h"
            ).tolist() == pytest.approx((samples * 32767).tolist(), abs=2)
