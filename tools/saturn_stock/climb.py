"""Hill climbing towards a fair rig."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from ringstar.core.errors import InputError
from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.rig import Rig, Size
from ringstar.games.saturn.rigfile import check_rig
from ringstar.games.saturn.tuning.knobs import Measure
from ringstar.games.saturn.tuning.simulator import simulate
from ringstar.games.saturn.tuning.styles import STYLE_EYES, GameSums, Goal, total
from tools.saturn_stock.real_games import CARELESS

_MOST_STEPS = 3
_NOISE_ALLOWED = 2.0  # chance alone adds about this much for each rival, over the number of games
_IMPATIENCE = 1.005  # the bar drops with each failure, or one lucky score would end the climb


@dataclass(frozen=True)
class Knob:
    """One measure, and the values that it may take."""

    measure: Measure
    low: float
    high: float
    step: float
    ring: Size = Size.SMALL
    within: float = math.inf
    """The most that it may differ from the same measure of the ring inside."""

    def allows(self, rig: Rig) -> bool:
        inner = Size(max(0, self.ring - 1))
        return abs(self.measure.read(rig, self.ring) - self.measure.read(rig, inner)) <= self.within

    def drawn(self, rig: Rig, rng: random.Random) -> Rig:
        steps = rng.randint(0, round((self.high - self.low) / self.step))
        return self.measure.turned(rig, self.ring, self.low + steps * self.step)

    def nudged(self, rig: Rig, rng: random.Random) -> Rig:
        steps = rng.choice((-1, 1)) * rng.randint(1, _MOST_STEPS)
        value = self.measure.read(rig, self.ring) + steps * self.step
        if self.measure is Measure.HINGE:
            return self.measure.turned(rig, self.ring, value % 360)
        return self.measure.turned(rig, self.ring, max(self.low, min(self.high, value)))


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
    heats: tuple[int, ...]
    """Games of each style in each heat. Most rigs drop out after the first, which is short."""
    rng: random.Random
    wanted: Callable[[Rig], bool] = lambda rig: True
    most_careless_tips: float | None = None
    """Of tries made without looking."""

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
        eyes = (*STYLE_EYES, CARELESS) if self.most_careless_tips else STYLE_EYES
        most = self.most_careless_tips or 1.0
        for games in self.heats:
            heats.append(simulate(game, eyes, games, self.rng.getrandbits(32)))
            totals = tuple(map(total, zip(*heats, strict=True)))
            tallies, careless = totals[: len(STYLE_EYES)], totals[len(STYLE_EYES) :]
            harsh = sum(2 * max(0.0, each.tipped_tries - most) for each in careless)
            yield Judged(rig, tallies, self.goal.cost(tallies) + harsh)
