"""The app, playing and reviewing until it is killed. It prints each game as it stands."""

import json
import random
import sys

from PySide6.QtWidgets import QApplication

from ringstar.app import WindowOwner
from ringstar.core.record import write_record
from ringstar.models import folders
from ringstar.models.playback import Speed
from ringstar.models.settings import AUTOPLAY, MUTED, SPEED
from ringstar.models.shelf import Shelf
from ringstar.views.shell.open_game import OpenGame
from tests.household_games import last_lap, seats
from tests.support import record


def say(what, game):
    print(
        json.dumps([what, game.seed, write_record(game)["actions"][: game.history.position]]),
        flush=True,
    )


def main(seed):
    draw, app = random.Random(seed), QApplication([])
    owner = WindowOwner()
    window = owner.window
    for setting, value in ((SPEED, Speed.NONE), (AUTOPLAY, False), (MUTED, True)):
        owner.settings.set(setting, value)
    window.show()
    for game in Shelf(folders.data_folder() / "games").unfinished()[:1]:
        window.start_page.continue_requested.emit(game)
        say("continued", window.open_page.model.record)
    print(json.dumps(["ready", 0, []]), flush=True)

    while True:
        app.processEvents()
        open_page = window.open_page
        if not isinstance(open_page, OpenGame) or open_page.model.table.state.turn is None:
            rules = draw.choice([{"balls_per_size": 2}, {"counters": 1}])
            kind = "ludo" if "counters" in rules else "saturn"
            players = seats(red="Ida", green="Bo")
            whole = record(kind, seed=draw.getrandbits(40), rules=rules, players=players)
            window.play(draw.choice([whole, last_lap(), last_lap()]))  # so that many end
        elif draw.random() < 0.05:
            open_page.keeper.change_seats(*open_page.keeper.seats)
        elif draw.random() < 0.1 and window.menus.review.isEnabled():
            window.menus.review.trigger()
            say("reviewing", open_page.document.record)
            for _ in range(10):
                open_page.review_panel.slider.setValue(
                    draw.randrange(open_page.review_panel.slider.maximum())
                )
                app.processEvents()
            window.menus.review.trigger()
        elif choices := open_page.model.game.choices(open_page.model.table.state):
            choice = draw.choice(choices)
            open_page.model.place(choice) if hasattr(choice, "hole") else open_page.model.move(
                choice.square
            )
        else:
            open_page.model.throw()
        say("acted", window.open_page.model.record)


if __name__ == "__main__":
    main(int(sys.argv[1]))
