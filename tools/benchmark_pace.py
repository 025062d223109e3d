"""How long a person waits for three computers in Ludo. Run as `python -m tools.benchmark_pace`.

The real model plays whole games at normal speed. Animations are timed by the playback's own
clock, a frame at a time, and everything else, the computers' thinking included, by the wall clock.
"""

import argparse
import random
import statistics
import time

from PySide6.QtCore import QCoreApplication, QEventLoop

from ringstar.core.history import History
from ringstar.core.record import Record
from ringstar.core.seats import Colour, Level, Player
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import PRESETS, HouseRules
from ringstar.games.ludo.state import Awaiting
from ringstar.models.ludo.model import LudoModel
from ringstar.models.ludo.table import LudoTable
from ringstar.models.table import Activity

FRAME_S = 0.016
PERSON = Colour.RED


class Stopwatch:
    """Times each stretch from the end of the person's turn to the start of their next."""

    def __init__(self) -> None:
        self.waits: list[float] = []
        self.frames = 0
        self._since: float | None = None
        self._persons_turn = False

    def note(self, table: LudoTable) -> None:
        persons_turn = table.state.turn is PERSON
        if table.state.awaiting is Awaiting.ROLL_OFF or persons_turn == self._persons_turn:
            return
        self._persons_turn = persons_turn
        now = time.perf_counter() + self.frames * FRAME_S
        if not persons_turn:
            self._since = now
        elif self._since is not None:
            self.waits.append(now - self._since)


def waits(rules: HouseRules, level: Level, seed: int) -> list[float]:
    players = tuple(Player(c, computer=None if c is PERSON else level) for c in Colour)
    model = LudoModel(Record(players, History(Ludo(tuple(Colour), rules)), seed))
    watch, chance = Stopwatch(), random.Random(seed)
    model.table_changed.connect(watch.note)
    model.begin()
    while True:
        if model.playback.busy:
            watch.frames += 1
            model.playback.advance(FRAME_S)
        elif (table := model.table).activity is Activity.THINKING:
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        elif table.activity is Activity.OVER:
            model.close()
            return watch.waits
        elif not table.ready:
            raise SystemExit("a computer failed to choose")
        elif table.state.routes:
            model.move(chance.choice(table.state.routes).origin)
        else:
            model.throw()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5, help="at each level")
    parser.add_argument("--preset", choices=PRESETS, default="standard")
    args = parser.parse_args()
    _app = QCoreApplication(["benchmark"])
    for level in (Level.EASY, Level.MEDIUM, Level.EXPERT):
        found = [s for seed in range(args.games) for s in waits(PRESETS[args.preset], level, seed)]
        median, high = statistics.median(found), statistics.quantiles(found, n=10)[-1]
        print(
            f"{level:8}{len(found):5} waits: median {median:.1f} s,"
            f" 9 in 10 within {high:.1f} s, longest {max(found):.1f} s"
        )


if __name__ == "__main__":
    main()
