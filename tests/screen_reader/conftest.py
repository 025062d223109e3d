import json
import os
import subprocess
import sys
from tempfile import TemporaryDirectory

import pytest

from tests.screen_reader.desktop import Desktop, missing
from tests.screen_reader.player import BlindPlayer

# The app as it is, but for its luck, so that a failure can be repeated.
APP = (
    "import ringstar.core.record as record; record.new_seed = lambda: 3;"
    "import ringstar.views.saturn.board as board; board.STEADY_MS = 0;"
    "from ringstar.cli import main; main()"
)
SETTINGS = {"format": "ringstar-settings", "version": 1, "animation_speed": "none", "muted": True}


@pytest.fixture
def player(own_folders):
    """At the start page, on a first launch."""
    if lacking := missing():
        give_up = pytest.fail if os.environ.get("RINGSTAR_NEEDS_AT_SPI") else pytest.skip
        give_up(f"playing through AT-SPI needs Linux with {', '.join(lacking)}")
    own_folders.mkdir()
    (own_folders / "settings.json").write_text(json.dumps(SETTINGS))
    # Not under tmp_path, which can be too long for a socket's name.
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, Desktop(folder) as desktop:
        desktop.open()
        desktop.env["RINGSTAR_HOME"] = str(own_folders)
        player = BlindPlayer(desktop)
        app = desktop.start(sys.executable, "-c", APP)
        player.hear("^", "focus")
        yield player
        assert app.poll() is None


@pytest.fixture
def replayed(own_folders):
    """For when the game is over: its actions, and the position before each and after the last."""

    def replay():
        (saved,) = own_folders.glob("games/finished/*.ringstar")
        game = json.loads(saved.read_text(encoding="utf-8"))
        actions = game["actions"]
        game.pop("position", None)
        lines = (json.dumps(game | {"actions": actions[:n]}) for n in range(len(actions) + 1))
        command = [sys.executable, "-m", "ringstar", "replay", "--lines"]
        printed = subprocess.check_output(command, input="\n".join(lines), encoding="utf-8")
        return game, [json.loads(line) for line in printed.splitlines()]

    return replay
