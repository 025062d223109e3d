"""What the app has imported by the time that its start page is drawn."""

import json
import subprocess
import sys
from pathlib import Path

from ringstar.models import next_game
from ringstar.models.shelf import Shelf
from tests.household_games import RED_WINS, last_lap, shelve_old
from tests.support import record

SCRIPT = """
import json, os, sys
from PySide6.QtCore import QEvent, QObject, QTimer
from ringstar import app

def modules():
    print(json.dumps(list(sys.modules)), flush=True)

class Watcher(QObject):
    def eventFilter(self, watched, event):
        if event.type() is QEvent.Type.Paint:
            watched.removeEventFilter(self)
            modules()
            QTimer.singleShot(0, idle)
        return False

def idle():
    if "household" not in vars(owner.window) or owner.window.household.counting:
        return QTimer.singleShot(20, idle)
    modules()
    application.quit()

application = app.Application([])
owner = app.WindowOwner(application)
watcher = Watcher()
owner.window.start_page.cards["ludo"].installEventFilter(watcher)
owner.window.show()
application.exec()
"""
GAMES = tuple(
    f"ringstar.{layer}.{game}"
    for layer in ("games", "models", "views")
    for game in ("ludo", "saturn")
)
LATER = (*("numpy", "pyqtgraph", "multiprocessing", "PySide6.QtMultimedia"),)
AT_FIRST_PAINT = Path(__file__).parents[2] / "data" / "start-page-modules.txt"
"""Each one slows the launch. Import a new one where it is used, if the start page can wait."""


def among(modules, packages):
    return [name for name in modules if f"{name}.".startswith(tuple(f"{p}." for p in packages))]


def test_the_start_page_needs_neither_game_whatever_is_on_the_shelf(own_folders):
    shelf = Shelf(own_folders / "games")
    for game in (
        record("saturn", actions=["place small small 0"]),
        last_lap(["throw 4"]),
        last_lap(RED_WINS),
    ):
        (document := next_game.begin(shelf, game)).store(game)
        document.close()
    shelve_old(own_folders, "match-left-after-game-1")
    printed = subprocess.check_output([sys.executable, "-c", SCRIPT], text=True, timeout=120)
    first_paint, idle = map(json.loads, printed.splitlines())
    assert "ringstar.views.shell.start_page" in first_paint
    assert among(first_paint, GAMES + LATER) == []
    assert set(among(first_paint, ["ringstar"])) - set(AT_FIRST_PAINT.read_text().split()) == set()
    assert among(idle, GAMES) == []
    assert len(shelf.unfinished()) == 3
