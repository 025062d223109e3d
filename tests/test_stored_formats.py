"""What a release has stored must open, whole, in every later one. Never edit these samples."""

import json
import shutil

import pytest

from ringstar.cli.reading import position
from ringstar.core.record import write_record
from ringstar.core.seats import Colour, Level, Player
from ringstar.games.catalogue import open_game, read_game
from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.rigfile import open_rig, write_rig
from ringstar.models import settings as known
from ringstar.models.settings import Settings
from ringstar.models.store import Key
from ringstar.models.workshop.memory import recall
from tests.support import DATA

SAMPLES = DATA / "formats"


@pytest.mark.parametrize(
    ("name", "key", "expected"),
    [
        ("game-v1-ludo", "counters", {"red": [0, 25], "green": [7, 54]}),
        ("game-v1-saturn", "scores", {"red": 1, "green": 11}),
        ("game-v1-match", "scores", {"red": 1, "green": 0}),
        ("game-v1-levelling", "angles_deg", [-4.3929, 3.3441, -0.7275]),
    ],
)
def test_games(name, key, expected):
    path = SAMPLES / f"{name}.ringstar"
    game, stored = open_game(path), json.loads(path.read_bytes())
    assert position(game)[key] == expected
    stored.pop("saved_as", None)
    assert write_record(game) == stored


def test_rig():
    path = SAMPLES / "rig-v1.ringstar-rig"
    assert write_rig(open_rig(path)) == json.loads(path.read_bytes())


def test_settings(tmp_path):
    settings = Settings(shutil.copyfile(SAMPLES / "settings-v1.json", tmp_path / "settings.json"))
    expected = [
        (known.LANGUAGE, "da"),
        (known.MUTED, True),
        (known.VOLUME, 50),
        (known.SPEED, "fast"),
        (known.AUTOPLAY, False),
        (known.REDUCED_MOTION, True),
        (known.APPEARANCE, "dark"),
        (known.RECENT_FILES, ["ours.ringstar"]),
        (known.REAL_DIE, True),
        (known.LUDO_COACH, True),
    ]
    assert [(setting, settings.get(setting)) for setting, _ in expected] == expected
    assert recall(settings)[1].rings[Size.LARGE].drop_mm == 9
    for kind in ("saturn", "ludo"):
        last = read_game(settings.get(Key(f"last_{kind}", {})))
        assert last.players == (Player(Colour.RED, "Åse"), Player(Colour.GREEN, "", Level.EXPERT))
