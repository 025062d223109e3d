"""Plays 50 whole games in one real window, and prints resident memory as it goes. Linux only.

xvfb-run -s "-screen 0 1400x900x24" python -m tools.benchmark_memory
"""

import argparse
import os
import random
import tempfile

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from ringstar.app import WindowOwner
from ringstar.core.record import FORMAT, VERSION
from ringstar.games.catalogue import GAMES, read_game
from ringstar.models.ludo.model import LudoModel
from ringstar.models.saturn.model import SaturnModel
from ringstar.views.shell.open_game import OpenGame
from ringstar.views.shell.window import MainWindow
from tools.benchmark_launch import resident_mib


def play(window: MainWindow, kind: str, seed: int) -> None:
    """One frame of each action is painted, and the rest of it skipped."""
    players = [{"colour": "red"}, {"colour": "green"}]
    heading = {"format": FORMAT, "version": VERSION, "game": kind}
    window.play(read_game({**heading, "players": players, "seed": seed}))
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert isinstance(window.open_page, OpenGame)
    model, draw = window.open_page.model, random.Random(seed)
    while model.table.state.turn is not None:
        choices = model.game.choices(model.table.state)
        match model:
            case SaturnModel():
                model.place(draw.choice(choices))
            case LudoModel() if choices:
                model.move(draw.choice(choices).square)
            case LudoModel():
                model.throw()
        model.playback.advance(0.4)
        QApplication.processEvents()
        model.skip()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QApplication.processEvents()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    games = parser.parse_args().games
    _app = QApplication(["benchmark"])
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["RINGSTAR_HOME"] = scratch
        owner = WindowOwner()
        owner.window.show()
        for number in range(1, games + 1):
            play(owner.window, list(GAMES)[number % len(GAMES)], number)
            if number == 2 or number % 10 == 0:
                print(f"after {number:3} games: {resident_mib(os.getpid()):.1f} MiB")
        owner.window.close()


if __name__ == "__main__":
    main()
