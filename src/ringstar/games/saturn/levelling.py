"""The unevenness of the wood, and the trims that cancel it."""

import math
import random
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from operator import truediv

from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Rig, Size
from ringstar.games.saturn.stability import rest_pose, terrain
from ringstar.games.saturn.vectors import ZERO, Matrix, Vector, add, dot, scale, solve

LEVEL_WITHIN_DEG = 0.5

INWARD = (Size.LARGE, Size.MEDIUM, Size.SMALL)

_RAIL_DEG = 14.0
_DRAWN_DEG = (5.0, 8.0)
_PLAINLY_DEG = 3.2
_MOST_OF_WAY = 0.85  # of a rail to the notch, and of the way down to the table
_DRAWS = 200
_STIFFEST = 1e-12


def is_level(pose: Pose, ring: Size) -> bool:
    return abs(pose.lean_deg(ring)) <= LEVEL_WITHIN_DEG


def with_trim(rig: Rig, ring: Size, trim_mm: float) -> Rig:
    """The rig with that trim, as far as the ring's rest allows."""
    limit = rig.rings[ring].drop_mm
    return rig.with_ring(ring, trim_mm=max(-limit, min(limit, trim_mm)) + 0.0)  # never -0.0


def leans_per_mm(rig: Rig) -> Matrix:
    """Near level, the degrees by which each ring (a row) leans for a millimetre of each trim.

    The large ring answers to its own trim alone, but the other two also to each other's.
    """
    return _leans_per_mm(tuple((ring.hinge, ring.mass_g, ring.drop_mm) for ring in rig.rings))


@lru_cache(maxsize=8)  # asked many times a frame
def _leans_per_mm(rings: tuple[tuple[Vector, float, float], ...]) -> Matrix:
    hinges = [hinge for hinge, _, _ in rings]
    stiffness = terrain(hinges, [(0, 0, -mass * drop) for _, mass, drop in rings], ZERO)[2]
    # How much of a turn of each hinge is a lean of each ring, and so of a trim a torque on it.
    shares = [_three(dot(hinges[n], hinges[ring]) * (n <= ring) for n in Size) for ring in Size]
    turns = [solve(stiffness, scale(shares[ring], rings[ring][1])) or ZERO for ring in Size]
    small, medium, large = (_three(math.degrees(dot(s, turn)) for turn in turns) for s in shares)
    return small, medium, large


def _three(values: Iterable[float]) -> Vector:
    small, medium, large = values
    return small, medium, large


def trim_per_degree(rig: Rig, ring: Size) -> float:
    """In mm. A weight's rail is geared by it, so that the touchy ring feels like the others."""
    return 1 / max(leans_per_mm(rig)[ring][ring], _STIFFEST)


def weight_share(rig: Rig, ring: Size) -> float:
    """Where the ring's brass weight stands on its rail: from −1 to 1, towards `Ring.across`."""
    return max(-1.0, min(1.0, rig.rings[ring].trim_mm / rail_mm(rig, ring)))


def rail_mm(rig: Rig, ring: Size) -> float:
    """The trim with the weight at the end of its rail."""
    return min(rig.rings[ring].drop_mm, _RAIL_DEG * trim_per_degree(rig, ring))


def _level_trim(rig: Rig, ring: Size) -> float:
    """The trim, in range or not, at which the ring balances with all that it carries."""
    own = rig.rings[ring]
    moment = ZERO
    for carried in reversed(rig.rings[ring + 1 :]):
        moment = add(moment, carried.centre_of_mass, carried.mass_g)
    return -dot(add(moment, (*own.bias_mm, 0.0), own.mass_g), own.across) / own.mass_g


def as_made(rig: Rig) -> Rig:
    """Without any one game's unevenness and levelling."""
    rings = tuple(replace(ring, bias_mm=(0.0, 0.0), trim_mm=0.0) for ring in rig.rings)
    return replace(rig, rings=rings)


def levelled(rig: Rig) -> Rig:
    """The rig with the trims that make all three rings exactly level, where those are in range."""
    for size in INWARD:  # a ring carries those outside it
        rig = with_trim(rig, size, _level_trim(rig, size))
    return rig


def _offs(rig: Rig, leans_deg: Vector) -> Vector:
    """The trims that give an even rig those leans."""
    masses = [ring.mass_g for ring in rig.rings]
    # By moments, for which the matrix is symmetric.
    small, medium, large = (_three(map(truediv, row, masses)) for row in leans_per_mm(rig))
    return _three(map(truediv, solve((small, medium, large), leans_deg) or ZERO, masses))


def uneven(rig: Rig, seed: int) -> Rig:
    """The rig as a game that is to be levelled finds it: untrimmed, crooked, and off the table.

    The bias lies across the hinges, so that levelling gives back the very balance of `as_made`.
    """
    draw, even = random.Random(seed), as_made(rig)
    for tried in range(_DRAWS):
        # Ever less for a rig with little room, but plainly for as long as there is hope.
        least = _PLAINLY_DEG * min(1.0, 0.9 ** (tried - _DRAWS // 2))
        sizes = (max(least, 0.97**tried * draw.uniform(*_DRAWN_DEG)) for _ in Size)
        leans = _three(draw.choice((-size, size)) for size in sizes)
        rig, offs = even, _offs(even, leans)
        for size, ring in zip(Size, even.rings, strict=True):
            rig = rig.with_ring(size, bias_mm=scale(ring.across, offs[size])[:2])
        in_reach = all(abs(offs[size]) <= _MOST_OF_WAY * rail_mm(even, size) for size in Size)
        if in_reach and max(map(rest_pose(rig).tilt_share, Size)) < _MOST_OF_WAY:
            return rig
    return even
