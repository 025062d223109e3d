"""How long Ludo's expert, coach and review take. Run as `python -m tools.ludo_timing`."""

import argparse
import random
import time
from collections.abc import Callable
from functools import partial

import numpy as np

from ringstar.core.history import History
from ringstar.core.seats import Colour, Level
from ringstar.games.ludo import coach, computer
from ringstar.games.ludo.danger import danger
from ringstar.games.ludo.game import Ludo, LudoStep
from ringstar.games.ludo.house_rules import PRESETS
from ringstar.games.ludo.review import review


def played(game: Ludo, seed: int) -> tuple[LudoStep, ...]:
    """By `easy` players, whose mistakes give the review its most work."""
    rng = random.Random(seed)
    history = History(game)
    while (state := history.state).turn:
        action = game.chance(state, seed) or computer.choose(game, state, Level.EASY, rng)
        history = history.after(action)
    return history.steps


def report(name: str, jobs: list[Callable[[], object]]) -> None:
    taken = []
    for job in jobs:
        began = time.perf_counter()
        job()
        taken.append(1000 * (time.perf_counter() - began))
    median, high, most = np.percentile(taken, [50, 99, 100])
    print(f"{name:16}{len(jobs):8,}{median:10.1f}{high:10.1f}{most:10.1f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--preset", choices=PRESETS, default="standard")
    parser.add_argument("--games", type=int, default=10, help="each with four players")
    args = parser.parse_args()

    game = Ludo(tuple(Colour), PRESETS[args.preset])
    games = [played(game, seed) for seed in range(args.games)]
    states = [step.state for steps in games for step in steps]
    choices = [state for state in states if len(state.routes) > 1]
    expert = partial(computer.choose, game, level=Level.EXPERT, rng=random.Random(0))
    print(f"{'':16}{'calls':>8}{'median ms':>10}{'99% ms':>10}{'most ms':>10}")
    report("expert's move", [partial(expert, state) for state in choices])
    report("win chances", [partial(coach.win_chances, game, state) for state in states])
    report("ranked hint", [partial(coach.advice, game, state) for state in choices])
    report("danger", [partial(danger, game, state) for state in states])
    report("review", [partial(review, game, steps) for steps in games])


if __name__ == "__main__":
    main()
