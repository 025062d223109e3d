import io
import json
import subprocess
import sys

import pytest

from ringstar.cli import main
from ringstar.core.seats import Level

PLAYERS = [{"colour": "red"}, {"colour": "green"}]
GAME = {"format": "ringstar-game", "version": 1, "players": PLAYERS, "seed": 1}
SATURN = {**GAME, "game": "saturn", "actions": ["place large large 0"]}
START = {"turn": "red", "counters": {"red": [0, 0, 9, 20], "green": [0, 0, 0, 0]}}
LUDO = {**GAME, "game": "ludo", "start": START}


@pytest.fixture
def hint(tmp_path, capsys):
    def run(game, *options):
        (tmp_path / "game.ringstar").write_text(json.dumps(game))
        assert main(["hint", str(tmp_path / "game.ringstar"), *options]) == 0
        return capsys.readouterr().out

    return run


def test_saturn(hint):
    expected = {"action": "place large large 7", "margin": -3, "exact": True}
    assert json.loads(hint(SATURN, "--json")) == expected
    assert hint(SATURN) == "Green: place large large 7 (final margin -3 with perfect play)\n"


@pytest.mark.parametrize("level", [*Level, " Priority"])
def test_ludo(hint, level):
    thrown = {**LUDO, "actions": ["throw 2"]}
    assert json.loads(hint(thrown, "--json", "--level", level))["action"] in ("move 9", "move 20")
    assert hint(thrown, "--level", level).startswith("Red: move ")
    assert json.loads(hint(LUDO, "--json", "--level", level))["action"] is None


def test_the_same_file_gets_the_same_hint(hint):
    assert len({hint(SATURN, "--level", "random") for _ in range(3)}) == 1


def test_a_bad_line_does_not_stop_the_run(monkeypatch, capsys):
    lines = io.BytesIO(b"{\n" + json.dumps(SATURN).encode())
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(lines))
    assert main(["hint", "--lines"]) == 0
    bad, good = map(json.loads, capsys.readouterr().out.splitlines())
    assert (list(bad), good["margin"]) == (["error"], -3)


def test_an_unknown_level(capsys):
    assert main(["hint", "--lines", "--level", "hard"]) == 2
    assert "--level must be one of random, easy, medium, expert" in capsys.readouterr().err


def test_neither_hint_nor_match_loads_qt():
    script = """
import sys
from ringstar.cli import main
main(["hint", "--lines"])
main(["match", "--game", "saturn", "--players", "easy,easy", "--games", "1"])
sys.exit("PySide6" in sys.modules)
"""
    lines = f"{json.dumps(SATURN)}\n{json.dumps(LUDO)}\n"
    assert subprocess.run([sys.executable, "-c", script], input=lines, text=True).returncode == 0
