"""Hill climbing towards a fair rig, and the cost by which rigs are compared."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from ringstar.core.errors import InputError
from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.rig import Rig, Size
from ringstar.games.saturn.rigfile import check_rig
from ringstar.games.saturn.tuning.knobs import Knob
from ringstar.games.saturn.tuning.styles import CARELESS, STYLE_EYES, GameSums, Simulator, total

_EXCESS_WEIGHT = 0.5
_SHORTFALL_WEIGHT = 2.0  # a seat that cannot win spoils a game more than one that often does
_LAST_SEAT_WEIGHT = 6.0  # and the last seat is the hardest to help
_NOISE_ALLOWED = 2.0  # chance alone adds about this much for each rival, over the number of games
_IMPATIENCE = 1.005  # the bar drops with each failure, or one lucky score would end the climb


@dataclass(frozen=True)
class Goal:
    """What makes a good game besides even seats. All are shares."""

    least_ring_use: float = 0.13
    most_tips: float = 0.17
    most_shared_wins: float = 0.22
    least_length: float = 0.8
    """Of the balls in a game where each player places one of each size, but for the last turn."""
    most_careless_tips: float | None = None
    """Of tries made without looking."""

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

    def harshness(self, careless: GameSums) -> float:
        return 2 * max(0.0, careless.tipped_tries - (self.most_careless_tips or 1.0))


@dataclass(frozen=True)
class Judged:
    """A rig, the games that it was judged on in each style, and its cost: lower is better."""

    rig: Rig
    tallies: tuple[GameSums, ...]
    cost: float


@dataclass(frozen=True)
class Climber:
    """Changes a few measures at a time, and keeps the change if the games get better."""

    game: Saturn
    """Gives the seats and the options."""
    knobs: Sequence[Knob]
    goal: Goal
    simulator: Simulator
    heats: tuple[int, ...]
    """Games of each style in each heat. Most rigs drop out after the first, which is short."""
    rng: random.Random
    wanted: Callable[[Rig], bool] = lambda rig: True

    def climb(self, start: Judged) -> Iterator[Judged | None]:
        """For each rig tried, without end: the rig if the climb moved on to it, or else None."""
        here = start
        while True:
            rig = here.rig
            for knob in self.rng.sample(self.knobs, self.rng.randint(1, 4)):
                rig = knob.nudged(rig, self.rng)
            bar = replace(here, cost=here.cost * _IMPATIENCE)
            here = self.better(bar, rig)
            yield None if here is bar else here

    def judge(self, rig: Rig) -> Judged:
        *_, last = self._heats(rig)
        return last

    def better(self, best: Judged, rig: Rig) -> Judged:
        """`rig` as judged if it beats `best`, or else `best`."""
        if rig == best.rig or not self.allows(rig):
            return best
        for judged in self._heats(rig):
            noise = (len(self.game.colours) - 1) / judged.tallies[0].games
            if judged.cost > best.cost + _NOISE_ALLOWED * noise:
                return best
        return judged if judged.cost < best.cost else best

    def allows(self, rig: Rig) -> bool:
        try:
            check_rig(rig)
        except InputError:
            return False
        return all(knob.allows(rig) for knob in self.knobs) and self.wanted(rig)

    def _heats(self, rig: Rig) -> Iterator[Judged]:
        game = replace(self.game, rig=rig)
        heats: list[tuple[GameSums, ...]] = []
        eyes = (*STYLE_EYES, CARELESS) if self.goal.most_careless_tips else STYLE_EYES
        for games in self.heats:
            heats.append(self.simulator(game, eyes, games, self.rng.getrandbits(32)))
            totals = tuple(map(total, zip(*heats, strict=True)))
            tallies, careless = totals[: len(STYLE_EYES)], totals[len(STYLE_EYES) :]
            cost = self.goal.unevenness(tallies) + self.goal.dullness(tallies)
            yield Judged(rig, tallies, cost + sum(map(self.goal.harshness, careless)))
