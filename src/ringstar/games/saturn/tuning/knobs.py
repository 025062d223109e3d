"""The measures that a search may change, each with its range and step."""

import math
import random
from dataclasses import dataclass, replace
from enum import StrEnum

from ringstar.games.saturn.rig import Rig, Size

_MOST_STEPS = 3


class Measure(StrEnum):
    """What decides how a rig plays. Those of a ring are named as in `Ring`."""

    PIVOT = "pivot_height_mm"
    BALLS = "ball_mass_g"
    """The small ball's mass. The others keep their ratios to it."""
    BALL = "one_ball_mass_g"
    MASS = "mass_g"
    DROP = "drop_mm"
    HINGE = "hinge_deg"
    HOLES = "holes"

    def read(self, rig: Rig, ring: Size = Size.SMALL) -> float:
        if self is Measure.PIVOT:
            return rig.pivot_height_mm
        if self is Measure.BALLS:
            return rig.balls[Size.SMALL].mass_g
        if self is Measure.BALL:
            return rig.balls[ring].mass_g
        return float(getattr(rig.rings[ring], self))

    def turned(self, rig: Rig, size: Size, value: float) -> Rig:
        value = _tidy(value)
        match self:
            case Measure.PIVOT:
                return replace(rig, pivot_height_mm=value)
            case Measure.BALLS:
                ratio = value / self.read(rig)
                balls = [replace(ball, mass_g=_tidy(ball.mass_g * ratio)) for ball in rig.balls]
                return replace(rig, balls=tuple(balls))
            case Measure.BALL:
                balls = list(rig.balls)
                balls[size] = replace(balls[size], mass_g=value)
                return replace(rig, balls=tuple(balls))
            case Measure.HOLES:
                return rig.with_ring(size, holes=round(value))
        return rig.with_ring(size, **{self.value: value})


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


def hinge_knobs() -> list[Knob]:
    """Only the angles between hinges matter, so the small ring's stays."""
    return [Knob(Measure.HINGE, 0, 345, 15, ring) for ring in (Size.MEDIUM, Size.LARGE)]


def _tidy(value: float) -> float:
    return float(f"{value:.6g}")
