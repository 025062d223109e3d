"""The measures of a rig that the workshop adjusts, and how far each may go."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from ringstar.games.saturn.levelling import rail_mm
from ringstar.games.saturn.rig import Rig, Size
from ringstar.games.saturn.rigfile import MAX_HOLES
from ringstar.games.saturn.tuning.knobs import Measure

_LEAST, _MOST = 0.1, 9999.0


class Aspect(StrEnum):
    """A kind of measure. The remembered rig is stored under these words, so none is renamed."""

    TRIM = "trim_mm"
    DROP = "drop_mm"
    HINGE = "hinge_deg"
    RING_MASS = "mass_g"
    HOLES = "holes"
    INNER_RADIUS = "inner_radius_mm"
    OUTER_RADIUS = "outer_radius_mm"
    THICKNESS = "thickness_mm"
    BALL_MASS = "ball_mass_g"
    BALL_DIAMETER = "ball_diameter_mm"
    PIVOT = "pivot_height_mm"
    HOLE_DIAMETER = "hole_diameter_mm"

    @property
    def decimals(self) -> int:
        return 0 if self is Aspect.HOLES else 2 if self is Aspect.TRIM else 1

    @property
    def step(self) -> float:
        """Of one key press or one notch of a slider."""
        return {Aspect.TRIM: 0.05, Aspect.DROP: 0.1, Aspect.BALL_MASS: 0.1}.get(self, 1.0)


RING_BALANCE = (Aspect.DROP, Aspect.HINGE, Aspect.RING_MASS, Aspect.HOLES, Aspect.TRIM)
RING_SIZE = (Aspect.INNER_RADIUS, Aspect.OUTER_RADIUS, Aspect.THICKNESS)
OF_BALL = (Aspect.BALL_MASS, Aspect.BALL_DIAMETER)
OF_RIG = (Aspect.PIVOT, Aspect.HOLE_DIAMETER)
SEARCHED = {
    Aspect.DROP: Measure.DROP,
    Aspect.HINGE: Measure.HINGE,
    Aspect.RING_MASS: Measure.MASS,
    Aspect.HOLES: Measure.HOLES,
    Aspect.BALL_MASS: Measure.BALL,
    Aspect.PIVOT: Measure.PIVOT,
}
"""What Make it fairer may change, and so what can be locked."""


@dataclass(frozen=True)
class Dial:
    """One measure of one ring, of one ball, or of the whole rig."""

    measure: Aspect
    size: Size = Size.SMALL

    def __str__(self) -> str:
        return self.measure if self.measure in OF_RIG else f"{self.size.word} {self.measure}"

    def read(self, rig: Rig) -> float:
        ring = rig.rings[self.size]
        part = rig.balls[self.size] if self.measure in OF_BALL else ring
        value: float = getattr(rig if self.measure in OF_RIG else part, self._field)
        return value % 360 if self.measure is Aspect.HINGE else value

    def limits(self, rig: Rig) -> tuple[float, float]:
        """Any rig within these can be drawn, though it may be impossible."""
        ring, value = rig.rings[self.size], self.read(rig)
        low, high = {
            Aspect.TRIM: (-ring.drop_mm, ring.drop_mm),
            Aspect.HINGE: (0, 359.9),
            Aspect.HOLES: (1, MAX_HOLES),
        }.get(self.measure, (_LEAST, _MOST))
        return min(low, value), max(high, value)

    def span(self, rig: Rig) -> tuple[float, float]:
        """What a slider or handle covers: the values that make a game.

        It never depends on the dial's own value, or a slider would run away from the hand.
        """
        ring, reach = rig.rings[self.size], rig.rings[Size.LARGE].outer_radius_mm
        hole, ball = rig.hole_diameter_mm, min(each.diameter_mm for each in rig.balls)
        within = rig.rings[self.size - 1].outer_radius_mm if self.size else 2 * hole
        beyond = 2 * within if self.size is Size.LARGE else rig.rings[self.size + 1].inner_radius_mm
        low, high = {
            Aspect.TRIM: (-rail_mm(rig, self.size), rail_mm(rig, self.size)),
            Aspect.DROP: (reach / 150, reach / 4),
            Aspect.HINGE: (0, 359),
            Aspect.RING_MASS: (10, 400),
            Aspect.HOLES: (1, 36),
            Aspect.INNER_RADIUS: (within, ring.outer_radius_mm - hole),
            Aspect.OUTER_RADIUS: (ring.inner_radius_mm + hole, beyond),
            Aspect.THICKNESS: (reach / 75, reach / 6),
            Aspect.BALL_MASS: (0.5, 20),
            Aspect.BALL_DIAMETER: (hole + 1, 3 * hole),
            Aspect.PIVOT: (reach / 10, reach * 0.8),
            Aspect.HOLE_DIAMETER: (ball / 4, ball - 1),
        }[self.measure]
        return low, max(low, high)

    def turned(self, rig: Rig, value: float) -> Rig:
        """The rig with that value, as far as the limits allow."""
        low, high = self.limits(rig)
        value = max(low, min(high, value)) + 0.0
        change: dict[str, Any] = {
            self._field: round(value) if self.measure is Aspect.HOLES else value
        }
        if self.measure in OF_RIG:
            return replace(rig, **change)
        if self.measure in OF_BALL:
            balls = list(rig.balls)
            balls[self.size] = replace(balls[self.size], **change)
            return replace(rig, balls=tuple(balls))
        return rig.with_ring(self.size, **change)

    def snapped(self, value: float) -> float:
        return round(round(value / self.measure.step) * self.measure.step, self.measure.decimals)

    @property
    def _field(self) -> str:
        return self.measure.removeprefix("ball_")


PIVOT, HOLE_DIAMETER = Dial(Aspect.PIVOT), Dial(Aspect.HOLE_DIAMETER)
DIALS = (
    *(Dial(measure, size) for measure in (*RING_BALANCE, *RING_SIZE, *OF_BALL) for size in Size),
    PIVOT,
    HOLE_DIAMETER,
)
"""Each figure of a rig once."""


def changed_dials(before: Rig, after: Rig) -> list[Dial]:
    return [dial for dial in DIALS if dial.read(before) != dial.read(after)]
