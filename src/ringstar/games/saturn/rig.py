"""The rig's measures, in millimetres and grams, with the pivot at the origin and z up."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property
from typing import Any, NamedTuple, Self

from ringstar.core.errors import Term
from ringstar.games.saturn.vectors import Vector, dot


class Size(IntEnum):
    """Which of the three balls or rings is meant, and its index in the rig's lists."""

    SMALL = 0
    MEDIUM = 1
    LARGE = 2

    @property
    def word(self) -> Term:
        return Term(self.name.lower())

    @property
    def worth(self) -> int:
        """A ball's weight, or a ring's points."""
        return self + 1


SIZES_BY_WORD: dict[str, Size] = {size.word: size for size in Size}


def without(tray: tuple[Size, ...], ball: Size) -> tuple[Size, ...]:
    index = tray.index(ball)
    return tray[:index] + tray[index + 1 :]


class Placement(NamedTuple):
    """A player's move: a size of ball, and the hole to put it in."""

    ball: Size
    ring: Size
    hole: int

    def __str__(self) -> str:
        return f"place {self.ball.word} {self.ring.word} {self.hole}"


Load = frozenset[Placement]
"""The balls on the rings. Whose they are makes no difference to the balance."""

EMPTY: Load = frozenset()


@dataclass(frozen=True)
class Ball:
    """The measures of one size of ball."""

    mass_g: float
    diameter_mm: float


@dataclass(frozen=True)
class Ring:
    """The measures of one ring.

    Its points are in its own frame, which is the world's while it hangs level.
    """

    inner_radius_mm: float
    outer_radius_mm: float
    thickness_mm: float
    mass_g: float
    drop_mm: float
    hinge_deg: float
    holes: int
    bias_mm: tuple[float, float] = (0.0, 0.0)
    trim_mm: float = 0.0

    @cached_property
    def hinge(self) -> Vector:
        angle = math.radians(self.hinge_deg)
        return math.cos(angle), math.sin(angle), 0.0

    @property
    def across(self) -> Vector:
        """The way that trim shifts the ring's weight."""
        return -self.hinge[1], self.hinge[0], 0.0

    @property
    def top_mm(self) -> float:
        return -self.drop_mm + self.thickness_mm / 2

    @property
    def bottom_mm(self) -> float:
        return -self.drop_mm - self.thickness_mm / 2

    @property
    def middle_radius_mm(self) -> float:
        return (self.inner_radius_mm + self.outer_radius_mm) / 2

    @cached_property
    def centre_of_mass(self) -> Vector:
        x, y, _ = self.across
        return self.bias_mm[0] + self.trim_mm * x, self.bias_mm[1] + self.trim_mm * y, -self.drop_mm

    def by_hinge(self, vector: Vector) -> Vector:
        """Its parts along the hinge, across it, and up."""
        return dot(vector, self.hinge), dot(vector, self.across), vector[2]

    def hole_centre(self, hole: int) -> Vector:
        """On the top face."""
        angle = math.radians(self.hinge_deg) + math.tau * hole / self.holes
        radius = self.middle_radius_mm
        return radius * math.cos(angle), radius * math.sin(angle), self.top_mm


@dataclass(frozen=True)
class Rig:
    """The wooden set: three hinged rings on a pivot, and the balls that go with them."""

    name: str
    pivot_height_mm: float
    hole_diameter_mm: float
    balls: tuple[Ball, ...]
    rings: tuple[Ring, ...]

    def holes(self) -> Iterator[tuple[Size, int]]:
        return ((ring, hole) for ring in Size for hole in range(self.rings[ring].holes))

    def placements(self, load: Load, ball: Size) -> Iterator[Placement]:
        """The ball in each empty hole, from the small ring outward."""
        taken = {(placement.ring, placement.hole) for placement in load}
        return (Placement(ball, *place) for place in self.holes() if place not in taken)

    def ball_centre(self, placement: Placement) -> Vector:
        """In its ring's frame. A ball sits on the rim of its hole."""
        x, y, top = self.rings[placement.ring].hole_centre(placement.hole)
        diameter = self.balls[placement.ball].diameter_mm
        return x, y, top + math.sqrt(diameter**2 - self.hole_diameter_mm**2) / 2

    def with_ring(self, size: Size, **changes: Any) -> Self:
        rings = list(self.rings)
        rings[size] = replace(rings[size], **changes)
        return replace(self, rings=tuple(rings))
