"""The styles of play that a rig is judged under, the sums of their games, and the goal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from statistics import fmean

from ringstar.core.seats import Level
from ringstar.games.saturn.computer.by_eye import EYES, Eye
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

_EXCESS_WEIGHT = 0.5
_SHORTFALL_WEIGHT = 2.0  # a seat that cannot win spoils a game more than one that often does
_LAST_SEAT_WEIGHT = 6.0  # and the last seat is the hardest to help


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


def total(tallies: Sequence[GameSums]) -> GameSums:
    return sum(tallies[1:], tallies[0])


@dataclass(frozen=True)
class Goal:
    """What makes a good game besides even seats. All are shares."""

    least_ring_use: float = 0.13
    most_tips: float = 0.17
    most_shared_wins: float = 0.22
    least_length: float = 0.8
    """Of the balls in a game where each player places one of each size, but for the last turn."""

    def cost(self, tallies: Sequence[GameSums]) -> float:
        """By which rigs are compared: lower is better."""
        return self.unevenness(tallies) + self.dullness(tallies)

    def unevenness(self, tallies: Sequence[GameSums]) -> float:
        """The mean squared distance from even shares."""
        players = len(tallies[0].wins)
        weights = [_SHORTFALL_WEIGHT] * (players - 1) + [_LAST_SEAT_WEIGHT]
        return fmean(
            (share * players - 1) ** 2 * (weight if share * players < 1 else _EXCESS_WEIGHT)
            for tally in tallies
            for share, weight in zip(tally.seat_shares, weights, strict=True)
        )

    def dullness(self, tallies: Sequence[GameSums]) -> float:
        """The penalty for an unused ring, a short game, and many tips or ties."""
        everyone = total(tallies)
        whole_game = (len(Size) - 1) * len(everyone.wins) + 1
        misses = (
            *(self.least_ring_use - min(tally.ring_use) for tally in tallies),
            2 * (everyone.tipped_tries - self.most_tips),
            everyone.shared_wins - self.most_shared_wins,
            self.least_length - sum(everyone.balls) / everyone.games / whole_game,
        )
        return sum(max(0.0, miss) for miss in misses)
