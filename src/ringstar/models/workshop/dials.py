"""The measures of a rig that the workshop adjusts, and how far each may go."""

from dataclasses import dataclass, replace
from enum import StrEnum

from ringstar.games.saturn.rig import Rig, Size
from ringstar.games.saturn.rigfile import MAX_HOLES

_MOST = 9999.0


class Measure(StrEnum):
    """A kind of measure. The remembered rig is stored under these words, so none is renamed."""

    TRIM = "trim_mm"
    DROP = "drop_mm"
    HINGE = "hinge_deg"
    RING_MASS = "mass_g"
    HOLES = "holes"
    BALL_MASS = "ball_mass_g"
    PIVOT = "pivot_height_mm"

    @property
    def decimals(self) -> int:
        return 0 if self is Measure.HOLES else 2 if self is Measure.TRIM else 1

    @property
    def step(self) -> float:
        """Of one key press or one notch of a slider."""
        return {Measure.TRIM: 0.05, Measure.DROP: 0.1, Measure.BALL_MASS: 0.1}.get(self, 1.0)


RING_MEASURES = (Measure.DROP, Measure.HINGE, Measure.RING_MASS, Measure.HOLES, Measure.TRIM)


@dataclass(frozen=True)
class Dial:
    """One measure of one ring or ball, or the pivot height."""

    measure: Measure
    size: Size = Size.SMALL

    def __str__(self) -> str:
        return self.measure if self.measure is Measure.PIVOT else f"{self.size.word} {self.measure}"

    def read(self, rig: Rig) -> float:
        if self.measure is Measure.PIVOT:
            return rig.pivot_height_mm
        if self.measure is Measure.BALL_MASS:
            return rig.balls[self.size].mass_g
        value: float = getattr(rig.rings[self.size], self.measure)
        return value % 360 if self.measure is Measure.HINGE else value

    def limits(self, rig: Rig) -> tuple[float, float]:
        """Any rig within these can be drawn, though it may be impossible."""
        ring = rig.rings[self.size]
        low, high = {
            Measure.TRIM: (-ring.drop_mm, ring.drop_mm),
            Measure.HINGE: (0, 359.9),
            Measure.HOLES: (1, MAX_HOLES),
        }.get(self.measure, (0.1, _MOST))
        return min(low, self.read(rig)), max(high, self.read(rig))

    def span(self, rig: Rig) -> tuple[float, float]:
        """What a slider or handle covers: the values that make a game."""
        ring, reach = rig.rings[self.size], rig.rings[Size.LARGE].outer_radius_mm
        low, high = {
            Measure.TRIM: (-ring.drop_mm, ring.drop_mm),
            Measure.DROP: (reach / 150, reach / 4),
            Measure.HINGE: (0, 359),
            Measure.RING_MASS: (10, 400),
            Measure.HOLES: (1, 36),
            Measure.BALL_MASS: (0.5, 20),
            Measure.PIVOT: (reach / 10, reach * 0.8),
        }[self.measure]
        return low, high

    def turned(self, rig: Rig, value: float) -> Rig:
        """The rig with that value, as far as the limits allow."""
        low, high = self.limits(rig)
        value = max(low, min(high, value)) + 0.0
        match self.measure:
            case Measure.PIVOT:
                return replace(rig, pivot_height_mm=value)
            case Measure.BALL_MASS:
                balls = list(rig.balls)
                balls[self.size] = replace(balls[self.size], mass_g=value)
                return replace(rig, balls=tuple(balls))
            case Measure.HOLES:
                return rig.with_ring(self.size, holes=round(value))
        return rig.with_ring(self.size, **{self.measure.value: value})

    def snapped(self, value: float) -> float:
        return round(round(value / self.measure.step) * self.measure.step, self.measure.decimals)


PIVOT = Dial(Measure.PIVOT)
DIALS = (
    *(Dial(measure, size) for measure in (*RING_MEASURES, Measure.BALL_MASS) for size in Size),
    PIVOT,
)
