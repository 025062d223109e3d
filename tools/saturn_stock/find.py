"""Add fair rigs to the stock, saving each as it is found. It can be stopped and run again."""

import argparse
import json
import math
import random
import time
from dataclasses import dataclass, replace
from itertools import chain, count, islice

from ringstar.games.saturn.computer.search import Limits, analyse
from ringstar.games.saturn.game import SaturnRules
from ringstar.games.saturn.rig import Rig, Size
from ringstar.games.saturn.rigfile import standard_rig, write_rig
from ringstar.games.saturn.stock import Stock, stock_rigs
from ringstar.games.saturn.tuning.knobs import Measure
from ringstar.games.saturn.tuning.report import PLAYER_COUNTS, seated
from ringstar.games.saturn.tuning.styles import Goal, Style
from tools.saturn_stock.climb import Climber, Judged, Knob

SMALL, MEDIUM, LARGE = Size
LAYOUT = (
    # Only the angles between hinges matter, so the small ring's stays.
    *(Knob(Measure.HINGE, 0, 345, 15, ring) for ring in (MEDIUM, LARGE)),
    Knob(Measure.HOLES, 5, 12, 1, SMALL),
    Knob(Measure.HOLES, 6, 14, 1, MEDIUM),
    Knob(Measure.HOLES, 6, 16, 1, LARGE),
)
"""What players see at a glance."""
KNOBS = (
    *LAYOUT,
    Knob(Measure.PIVOT, 38, 62, 2),
    Knob(Measure.BALLS, 2, 6, 0.25),
    # Densities from 0.33 to 1.3 g/cm³, which is cedar to lignum vitae.
    Knob(Measure.MASS, 40, 150, 10, SMALL),
    Knob(Measure.MASS, 60, 200, 10, MEDIUM),
    Knob(Measure.MASS, 80, 260, 10, LARGE),
    # Shallower drops swing slowly and are touchy to level. A ring far below the next is hidden.
    Knob(Measure.DROP, 3, 16, 1, SMALL),
    Knob(Measure.DROP, 4, 20, 1, MEDIUM, within=14),
    Knob(Measure.DROP, 6, 22, 1, LARGE, within=14),
)

_HEATS = (16, 34, 70, 160)
_DRAWS = 60
_STEPS = 250
_NEAR_MISSES = 8
_FEWEST_PARENTS = 3
_CHECK_GAMES = 1_200
_FINAL_GAMES = 3_000  # of so many rigs checked, some pass by luck
_WEAKEST_SHARE = 0.57  # well above a fair rig's, so that luck in the check lets no unfair rig in
_FINAL_SHARE = 0.56
_MOST_DULLNESS = 0.12
_LAYOUT_CHANGES = 2
_FROM_ELSEWHERE = 0.15
_EXPERT_PATIENCE = 0.5  # of its usual effort, so that a slow machine is exact too


@dataclass(frozen=True)
class Order:
    """What one stock needs."""

    rigs: int
    goal: Goal
    last_seat: float
    """Of an even share, between easy players. Other shortfalls even out over the stock."""
    most_careless_tips: float | None = None


_GENTLE = Goal(least_ring_use=0.05, most_tips=0.13)
_LIVELY = Goal(most_tips=0.19, least_length=0.77)
ORDERS = {
    (Stock.ORDINARY, 2): Order(32, Goal(), 0.72, 0.72),
    (Stock.ORDINARY, 3): Order(30, _LIVELY, 0.71),
    (Stock.ORDINARY, 4): Order(30, _LIVELY, 0.63),
    (Stock.GENTLE, 2): Order(10, _GENTLE, 0.70, 0.38),
    (Stock.GENTLE, 3): Order(6, _GENTLE, 0.60, 0.52),
    (Stock.GENTLE, 4): Order(6, _GENTLE, 0.57, 0.64),
}


def layout_changes(rig: Rig, other: Rig) -> int:
    """How many of the hole counts and hinge lines differ. A mirror image is the same game."""
    pairs = list(zip(rig.rings, other.rings, strict=True))
    return sum(a.holes != b.holes for a, b in pairs) + min(
        sum((a.hinge_deg - side * b.hinge_deg) % 180 != 0 for a, b in pairs) for side in (1, -1)
    )


class Finder:
    """Climbs to one stock's rigs. Most climbs start near the best ends of earlier ones."""

    def __init__(self, stock: Stock, players: int, rng: random.Random) -> None:
        self._stock, self._players, self._rng = stock, players, rng
        self.order = ORDERS[stock, players]
        stock.file(players).touch()
        self.rigs = list(stock_rigs(stock, players))
        self.seconds = 0.0
        game = seated(standard_rig(), players, SaturnRules())
        self._climber = Climber(
            game, KNOBS, self.order.goal, _HEATS, rng, self._is_new, self.order.most_careless_tips
        )
        self._near_misses: list[Judged] = []

    def attempt(self, others: list[Rig]) -> Judged:
        """One climb, whose end is saved if it is fit. `others` are rigs of the other stocks."""
        best = self._start(others)
        checker = replace(self._climber, heats=(_CHECK_GAMES,))
        for step in filter(None, chain([best], islice(self._climber.climb(best), _STEPS))):
            if _meets(self.order, step):
                step = checker.judge(step.rig)
                if _meets(self.order, step) and self.is_sound(step.rig):
                    self.save([*self.rigs, step.rig])
                    return step
            best = min(best, step, key=_cost)
        self._near_misses = sorted([*self._near_misses, best], key=_cost)[:_NEAR_MISSES]
        return best

    def is_sound(self, rig: Rig) -> bool:
        """The last test, on many new games."""
        judged = replace(self._climber, heats=(_FINAL_GAMES,)).judge(rig)
        fair = all(tally.weakest_share >= _FINAL_SHARE for tally in judged.tallies)
        return fair and (self._players > 2 or _expert_solves(rig))

    def save(self, rigs: list[Rig]) -> None:
        first = 100 * self._players + 50 * (self._stock is Stock.GENTLE) + 1
        self.rigs = [replace(rig, name=f"#{number}") for number, rig in enumerate(rigs, first)]
        lines = "".join(f"{json.dumps(write_rig(rig))}\n" for rig in self.rigs)
        self._stock.file(self._players).write_bytes(lines.encode())

    def _start(self, others: list[Rig]) -> Judged:
        rng, best = self._rng, Judged(standard_rig(), (), math.inf)
        parents = [*self.rigs, *(miss.rig for miss in self._near_misses)]
        if len(parents) < _FEWEST_PARENTS or rng.random() < _FROM_ELSEWHERE:
            parents = others if rng.random() < 0.7 else []
        for draws in count():
            if draws >= _DRAWS and best.tallies:
                break
            rig = rng.choice(parents or [standard_rig()])
            for knob in rng.sample(LAYOUT, _LAYOUT_CHANGES) if parents else KNOBS:
                rig = knob.drawn(rig, rng)
            best = self._climber.better(best, rig)
        return best

    def _is_new(self, rig: Rig) -> bool:
        return all(layout_changes(rig, other) >= _LAYOUT_CHANGES for other in self.rigs)


def _cost(judged: Judged) -> float:
    return judged.cost


def _meets(order: Order, judged: Judged) -> bool:
    dullness = judged.cost - order.goal.unevenness(judged.tallies)
    weakest = min(tally.weakest_share for tally in judged.tallies)
    easy = dict(zip(Style, judged.tallies, strict=True))[Style.EASY]
    last = easy.seat_shares[-1] * len(easy.wins)
    return weakest >= _WEAKEST_SHARE and last >= order.last_seat and dullness <= _MOST_DULLNESS


def _expert_solves(rig: Rig) -> bool:
    game, limits = seated(rig, 2, SaturnRules()), Limits(math.inf, patience=_EXPERT_PATIENCE)
    return analyse(game, game.opening(), random.Random(0), limits).exact


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--players", type=int, nargs="+", default=PLAYER_COUNTS)
    parser.add_argument("--stocks", type=Stock, nargs="+", default=list(Stock))
    parser.add_argument("--recheck", action="store_true", help="first drop rigs that are not sound")
    arguments = parser.parse_args()
    rng = random.Random(arguments.seed)
    finders = {key: Finder(*key, rng) for key in ORDERS}
    wanted = [key for key in ORDERS if key[0] in arguments.stocks and key[1] in arguments.players]
    for key in wanted if arguments.recheck else ():
        finders[key].save(list(filter(finders[key].is_sound, finders[key].rigs)))
    while short := [key for key in wanted if len(finders[key].rigs) < ORDERS[key].rigs]:
        # Time goes to each stock in proportion to the rigs that it needs.
        key = min(short, key=lambda key: finders[key].seconds / ORDERS[key].rigs / key[1])
        finder, began = finders[key], time.process_time()
        end = finder.attempt([rig for each in finders.values() for rig in each.rigs])
        finder.seconds += time.process_time() - began
        print(
            f"{key[0]}, {key[1]} players: {len(finder.rigs)} rigs in {finder.seconds:.0f} s;"
            f" cost {end.cost:.2f}, uneven {finder.order.goal.unevenness(end.tallies):.2f};"
            f" weakest seat {min(tally.weakest_share for tally in end.tallies):.2f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
