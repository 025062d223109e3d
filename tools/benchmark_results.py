"""Times the household with many four-player games of Ludo on the shelf."""

import argparse
import random
import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop
from PySide6.QtWidgets import QApplication

from ringstar.core.fields import JsonObject
from ringstar.core.history import History
from ringstar.core.jsonfile import encode, write_file
from ringstar.core.record import SUFFIX, AnyRecord, Record, new_seed, write_record
from ringstar.core.seats import Colour, Player
from ringstar.games.ludo.game import Ludo
from ringstar.models import next_game
from ringstar.models.document import Document
from ringstar.models.household.model import Household
from ringstar.models.household.scorekeeper import Scorekeeper
from ringstar.models.ludo.model import LudoModel
from ringstar.models.settings import Settings
from ringstar.models.shelf import Shelf, write_summary
from ringstar.views.shell.window import MainWindow

_PLAYERS = tuple(map(Player, Colour, ("Ida", "Bo", "Liv", "Tom")))


def finished_game(seed: int) -> AnyRecord:
    game, draw = Ludo(tuple(Colour)), random.Random(seed)
    history = History(game)
    while (state := history.state).turn is not None:
        history = history.after(game.chance(state, seed) or draw.choice(game.choices(state)))
    return Record(_PLAYERS, history, seed)


def report(what: str, act: Callable[[], object], times: int = 9) -> None:
    taken = []
    for _ in range(times):
        began = time.process_time()
        act()
        taken.append(time.process_time() - began)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # as the event loop would
    print(f"{what}: {statistics.median(taken) * 1000:.0f} ms of processor time")


def _old(game: AnyRecord) -> JsonObject:
    return write_record(game) | write_summary(game)


def fill(shelf: Shelf, games: Sequence[AnyRecord], count: int) -> None:
    """With names alone, as an earlier release wrote them. Every tenth is unfinished."""
    written = [_old(game) for game in games]
    begun = replace(games[0], history=History(games[0].game))
    shelf.place("", finished=True).mkdir(parents=True)
    for number in range(count):
        finished = number % 10 > 0
        fields = written[number % len(games)] if finished else _old(begun)
        name = f"20260101-000000-{number:06}-00000000{SUFFIX}"
        shelf.place(name, finished=finished).write_bytes(encode(fields | {"seed": number}))


def run(home: Path, count: int) -> None:
    shelf, settings = Shelf(home / "games"), Settings(home / "settings.json")
    games = [finished_game(seed) for seed in range(10)]
    fill(shelf, games, count)

    def launch() -> Household:
        household = Household(settings, shelf, home / "results.json")
        household.reload()
        return household

    launched: list[Household] = []
    report("the first start", lambda: launched.append(launch()), times=1)

    def catch_up() -> None:
        while launched[0].counting:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

    report("the rest of that, between events, while a worker replays", catch_up, times=1)
    report("a later start", launch)
    window = MainWindow(settings, shelf, home / "results.json")
    window.resize(1280, 800)
    window.show()
    for _ in range(3):  # until the start page is drawn, and has read the results
        QApplication.processEvents()
    household = window.household
    household.reload()
    print(f"{count} stored games, of which {len(household.games)} count")

    def open_results() -> None:
        window.open_results()
        QApplication.processEvents()

    def finish() -> None:
        document = next_game.begin(shelf, replace(games[0], seed=new_seed()))
        Scorekeeper(document, household, LudoModel)
        document.close()

    report("opening Results for the first time, until drawn", open_results, times=1)
    report("opening Results again", open_results)
    report("back to the start page", window.go_to_start_page)
    report("the end of a game", finish)
    file = home / f"new{SUFFIX}"
    write_file(file, write_record(Record(tuple(map(Player, Colour)), History(games[0].game))))
    report(
        "opening a file from `ringstar new`",
        lambda: household.recognise(Document.from_file(shelf, file)),
    )
    report("renaming", lambda: household.rename(household.known[0], "Åse"), times=1)
    report(
        "forgetting someone in every game", lambda: household.forget(household.known[0]), times=1
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    count = parser.parse_args().games
    QApplication(["ringstar", "-platform", "offscreen"])
    with tempfile.TemporaryDirectory() as home:
        run(Path(home), count)


if __name__ == "__main__":
    main()
