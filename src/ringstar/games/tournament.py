"""Computer players against each other, over many games of one kind."""

import math
import os
import random
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import Any

from ringstar.core.game import Game
from ringstar.core.parallel import in_parallel
from ringstar.core.seats import Colour, Level
from ringstar.games import computers

CONFIDENCE = 0.95


@dataclass(frozen=True)
class Tournament:
    """A series of games between computer players, who take turns to begin."""

    game: Game[Any, Any]
    levels: tuple[Level, ...]
    """One for each of the game's seats."""
    seed: int

    def play(self, number: int) -> tuple[Colour, ...]:
        """The winners of game `number`, which depends on the seed and that number alone."""
        colours = self.game.colours
        game = begun_by(self.game, colours[number % len(colours)])
        rng = random.Random(f"{self.seed}:{number}")
        dice = rng.getrandbits(48)
        state = game.opening()
        while state.turn is not None:
            action = game.chance(state, dice)
            if action is None:
                level = self.levels[colours.index(state.turn)]
                action = computers.choose(game, state, level, rng, timed=False)
            state = game.apply(state, action).state
        return game.winners(state)

    def results(self, games: int, workers: int) -> Generator[tuple[Colour, ...], None, None]:
        """The winners of each game, in order. Raises ChildProcessError if a worker dies."""
        return in_parallel(self.play, games, workers)


def seats(players: int) -> tuple[Colour, ...]:
    """Two players sit opposite each other."""
    return (Colour.RED, Colour.GREEN) if players == 2 else tuple(Colour)[:players]


def begun_by(game: Game[Any, Any], colour: Colour) -> Game[Any, Any]:
    return game.begun_by(colour)


def wins(colours: Sequence[Colour], results: Sequence[Sequence[Colour]]) -> list[float]:
    """For each seat. A shared win is split evenly."""
    return [
        math.fsum(1 / len(winners) for winners in results if colour in winners)
        for colour in colours
    ]


def interval(won: float, games: int) -> tuple[float, float]:
    """Wilson's interval for a share of wins. Split wins only make it cautious."""
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    middle = (won + z * z / 2) / (games + z * z)
    reach = z * math.sqrt(won * (games - won) / games + z * z / 4) / (games + z * z)
    return max(0.0, middle - reach), min(1.0, middle + reach)


def cores() -> int:
    """Those that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
