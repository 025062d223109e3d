"""Times the tally with many finished games on the shelf."""

import argparse
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEventLoop, QTimer

from ringstar.core.history import History
from ringstar.core.jsonfile import encode
from ringstar.core.record import AnyRecord, Record, new_seed, write_record
from ringstar.core.seats import Colour, Player
from ringstar.games.ludo.game import Ludo
from ringstar.models import next_game
from ringstar.models.household.model import Household
from ringstar.models.settings import Settings
from ringstar.models.shelf import Shelf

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
    print(f"{what}: median {statistics.median(taken) * 1000:.0f} ms of processor time")


def run(home: Path, count: int) -> None:
    shelf = Shelf(home / "games")
    games = [finished_game(seed) for seed in range(10)]
    (shelf.folder / "finished").mkdir(parents=True)
    for number in range(count):  # with no summary, as the first release wrote them
        fields = write_record(replace(games[number % len(games)], seed=number))
        shelf.place(shelf.new_name(), finished=True).write_bytes(encode(fields))

    def launch() -> Household:
        household = Household(Settings(), shelf, home / "results.json")
        household.results.refresh()
        return household

    began = time.perf_counter()
    household, loop = launch(), QEventLoop()
    household.changed.connect(lambda: household.results.counting or QTimer.singleShot(0, loop.quit))
    loop.exec()
    counted = household.standings[0].scores["ludo"].games
    print(f"replaying {counted} games once, in a worker: {time.perf_counter() - began:.1f} s")

    def finish() -> None:
        document = next_game.begin(shelf, replace(games[0], seed=new_seed()))
        household.results.refresh()
        household.running_tally(document)
        document.close()

    def open_results() -> object:
        household.reload()
        return household.standings

    report("after the start page is first drawn", launch)
    report("back to the start page", household.results.refresh)
    report("the Results page", open_results)
    report("the end of a game", finish)
    elsewhere = finished_game(len(games))
    report("opening a file", lambda: shelf.twin(elsewhere, home))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    count = parser.parse_args().games
    QCoreApplication([])
    with tempfile.TemporaryDirectory() as home:
        run(Path(home), count)


if __name__ == "__main__":
    main()
