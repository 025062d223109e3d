import os
import subprocess
import sys

import pytest
from PySide6.QtGui import QImage

from ringstar.cli import main
from tests.support import game_file, written

START = {"turn": "red", "counters": {"red": [0, 0, 0, 9], "green": [0, 0, 0, 0]}}


def exported(folder, fields):
    headless = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "QT_QPA_PLATFORM")}
    game, out = written(folder / "game.ringstar", fields), folder / "out.png"
    subprocess.run(
        [sys.executable, "-m", "ringstar", "export", game, out], env=headless, check=True
    )
    return QImage(str(out))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fields", "actions"),
    [
        (game_file("ludo", start=START), ["throw 4", "move 9"]),
        (game_file("saturn"), ["place large large 0"]),
    ],
)
def test_the_picture_shows_the_final_position_with_no_display(tmp_path, fields, actions):
    before, after = exported(tmp_path, fields), exported(tmp_path, fields | {"actions": actions})
    assert (after.width(), after.height()) == (1600, 1200)
    assert before != after


@pytest.mark.parametrize("out", ["game.ringstar", "nowhere/out.png"])
def test_a_bad_destination_is_refused_and_the_game_is_unharmed(qapp, tmp_path, capsys, out):
    game = written(tmp_path / "game.ringstar", game_file("ludo"))
    before = game.read_bytes()
    assert main(["export", str(game), str(tmp_path / out)]) == 2
    assert str(tmp_path / out) in capsys.readouterr().err
    assert game.read_bytes() == before
