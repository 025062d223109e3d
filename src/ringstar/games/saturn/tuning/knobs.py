"""The measures that a search may change."""

from dataclasses import replace
from enum import StrEnum

from ringstar.games.saturn.rig import Rig, Size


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


def _tidy(value: float) -> float:
    return float(f"{value:.6g}")
