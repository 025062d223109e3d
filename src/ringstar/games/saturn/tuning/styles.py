"""The styles of play that a rig is judged under, and the sums that are kept of their games."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from ringstar.core.seats import Level
from ringstar.games.saturn.computer.by_eye import EYES, Eye, choose_by_eye
from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.rig import Size


class Style(StrEnum):
    """A way of playing. A rig that is fair under one is often unfair under another."""

    EASY = "easy"
    MEDIUM = "medium"
    GREEDY = "greedy"
    """Sees as well as medium, and takes the most points that look safe."""

    @property
    def eye(self) -> Eye:
        if self is Style.GREEDY:
            return replace(EYES[Level.MEDIUM], greedy=True)
        return EYES[Level(self.value)]


FAIR_SHARE = 0.5
"""Of an even share: the least that a seat wins on a fair rig, under each style."""
STYLE_EYES = tuple(style.eye for style in Style)
CARELESS = Eye(mood=0.0, blur=1e6, caution=1e12, plans=False)
"""Sees nothing, and so tries any ball in any hole, as a small child may."""


@dataclass(frozen=True)
class GameSums:
    """Sums over games in which everyone has the same style. Seat 0 begins."""

    games: int
    wins: tuple[float, ...]
    """By seat. A shared win is split evenly."""
    shared: int
    tries: int
    balls: tuple[int, ...]
    """Those that stayed, by ring."""

    def __add__(self, other: "GameSums") -> "GameSums":
        return GameSums(
            self.games + other.games,
            tuple(a + b for a, b in zip(self.wins, other.wins, strict=True)),
            self.shared + other.shared,
            self.tries + other.tries,
            tuple(a + b for a, b in zip(self.balls, other.balls, strict=True)),
        )

    @property
    def seat_shares(self) -> tuple[float, ...]:
        return tuple(won / self.games for won in self.wins)

    @property
    def weakest_share(self) -> float:
        """The least that any seat wins, where 1 is an even share."""
        return min(self.seat_shares) * len(self.wins)

    @property
    def ring_use(self) -> tuple[float, ...]:
        return tuple(count / max(1, sum(self.balls)) for count in self.balls)

    @property
    def tipped_tries(self) -> float:
        return (self.tries - sum(self.balls)) / max(1, self.tries)

    @property
    def shared_wins(self) -> float:
        return self.shared / self.games


Simulator = Callable[[Saturn, Sequence[Eye], int, int], tuple[GameSums, ...]]
"""Plays so many games with each eye, from a seed. The game's first colour must begin."""


def total(tallies: Sequence[GameSums]) -> GameSums:
    return sum(tallies[1:], tallies[0])


def play_by_the_rules(
    game: Saturn, eyes: Sequence[Eye], games: int, seed: int
) -> tuple[GameSums, ...]:
    """The slow `Simulator`: the very rules and computer players that people meet."""
    rng = random.Random(seed)
    return tuple(total([_play_one(game, eye, rng) for _ in range(games)]) for eye in eyes)


def _play_one(game: Saturn, eye: Eye, rng: random.Random) -> GameSums:
    state, tries = game.opening(), 0
    while state.turn is not None:
        state = game.apply(state, choose_by_eye(game, state, eye, rng)).state
        tries += 1
    winners = game.winners(state)
    wins = tuple((colour in winners) / len(winners) for colour in game.colours)
    balls = tuple(sum(placement.ring is ring for placement in state.placed) for ring in Size)
    return GameSums(1, wins, int(len(winners) > 1), tries, balls)
