"""How a rig differs from Standard, as data for a view to put into words."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from statistics import fmean

from ringstar.games.saturn.holemap import hole_map
from ringstar.games.saturn.levelling import as_made
from ringstar.games.saturn.rig import EMPTY, Rig, Size
from ringstar.games.saturn.rigfile import standard_rig

_NOTICEABLE = 1.2


class Trait(Enum):
    """Something about a rig that a player can see or feel."""

    BALL_MASS = auto()
    """Of the large ball, in grams."""
    HEADROOM = auto()
    """From the table to the lowest ring when all are level, in mm."""
    STEADINESS = auto()
    """A ring's mass times its drop, over the pull of a large ball at its rim."""
    HOLES = auto()
    HINGE = auto()
    """The angle from the small ring's hinge to another's, from 0 to 180°."""


@dataclass(frozen=True)
class Difference:
    """One trait of a rig, or of one of its rings, beside Standard's."""

    trait: Trait
    ring: Size | None
    value: float
    standard: float

    @property
    def more(self) -> bool:
        return self.value > self.standard

    @property
    def noticeable(self) -> bool:
        if self.trait in (Trait.HOLES, Trait.HINGE):
            return round(self.value) != round(self.standard)
        return not 1 / _NOTICEABLE < self.value / self.standard < _NOTICEABLE


@dataclass(frozen=True)
class Comparison:
    """A rig, without any one game's unevenness and levelling, beside Standard."""

    rig: Rig
    standard: Rig
    differences: tuple[Difference, ...]
    holding: float
    standard_holding: float
    """The share of first placements that hold."""


def compared(rig: Rig) -> Comparison:
    rig, standard = as_made(rig), standard_rig()
    return Comparison(rig, standard, differences(rig), _holding(rig), _holding(standard))


def differences(rig: Rig) -> tuple[Difference, ...]:
    """Those that a player would notice."""
    found = (
        Difference(
            trait, ring, *(measure(each, ring or Size.SMALL) for each in (rig, standard_rig()))
        )
        for trait, (rings, measure) in _MEASURES.items()
        for ring in rings
    )
    return tuple(each for each in found if each.noticeable)


def _holding(rig: Rig) -> float:
    return fmean(mm > 0 for ball in Size for mm in hole_map(rig, EMPTY, ball).values())


def _headroom(rig: Rig, _: Size) -> float:
    return rig.pivot_height_mm + min(ring.bottom_mm for ring in rig.rings)


def _steadiness(rig: Rig, size: Size) -> float:
    ring = rig.rings[size]
    return ring.mass_g * ring.drop_mm / (rig.balls[Size.LARGE].mass_g * ring.middle_radius_mm)


def _hinge_angle(rig: Rig, size: Size) -> float:
    return (rig.rings[size].hinge_deg - rig.rings[Size.SMALL].hinge_deg) % 180


_MEASURES: dict[Trait, tuple[tuple[Size | None, ...], Callable[[Rig, Size], float]]] = {
    Trait.BALL_MASS: ((None,), lambda rig, _: rig.balls[Size.LARGE].mass_g),
    Trait.HEADROOM: ((None,), _headroom),
    Trait.STEADINESS: (tuple(Size), _steadiness),
    Trait.HOLES: (tuple(Size), lambda rig, size: rig.rings[size].holes),
    Trait.HINGE: ((Size.MEDIUM, Size.LARGE), _hinge_angle),
}
