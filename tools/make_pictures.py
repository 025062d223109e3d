"""Draws the start page's pictures ahead of time, so that it need not load either game."""

import random
import sys
from dataclasses import replace

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication

from ringstar import assets
from ringstar.core.record import FORMAT, VERSION, AnyRecord
from ringstar.core.seats import Colour, Level
from ringstar.games.catalogue import read_game
from ringstar.games.computers import choose
from ringstar.views.shell.catalogue import picture

SIZE = QSize(2200, 1100)
ACTIONS = {"saturn": 7, "ludo": 170}


def mid_game(kind: str) -> AnyRecord:
    players = [{"colour": colour} for colour in Colour]
    record = read_game({"format": FORMAT, "version": VERSION, "game": kind, "players": players})
    game, history, draw = record.game, record.history, random.Random(4)
    while history.position < ACTIONS[kind]:
        state = history.state
        history = history.after(game.chance(state, 4) or choose(game, state, Level.MEDIUM, draw))
    # With no players there are no names, so one picture serves every language.
    return replace(record, players=(), history=history, seed=4)


def main() -> None:
    _app = QApplication(["pictures", "-platform", "offscreen"])
    for kind in sys.argv[1:] or ACTIONS:
        picture(mid_game(kind), SIZE).save(
            str(assets.resource("pictures", f"{kind}.jpg")), quality=88
        )


if __name__ == "__main__":
    main()
