"""A touch: how the rings lean while a held ball is in a hole, and what an eye can read."""

import math
from functools import lru_cache
from typing import NamedTuple

from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Load, Placement, Rig, Size
from ringstar.games.saturn.stability import moments, rest_angles
from ringstar.games.saturn.vectors import Vector, add

TOUCHES = 3
"""New holes that a player who feels may touch in a turn."""
FELT_SHARE = 1 / 3
"""Of the held ball's mass, which the rings carry."""


class Dip(NamedTuple):
    """The point on a ring's rim that has lost the largest share of its gap to the table."""

    share: float
    """0 at rest and 1 on the table. Letting go of a felt ball about trebles it."""
    point: Vector


@lru_cache(maxsize=256)
def felt_pose(rig: Rig, load: Load, held: Placement) -> Pose:
    """Where the rings lean to. They stop at the table."""
    hinges, weights = [ring.hinge for ring in rig.rings], moments(rig, load)
    at_rest = rest_angles(hinges, weights)
    felt_g = FELT_SHARE * rig.balls[held.ball].mass_g
    weights[held.ring] = add(weights[held.ring], rig.ball_centre(held), felt_g)
    return Pose(rig, rest_angles(hinges, weights)).above_table(at_rest)


def dip(rest: Pose, pose: Pose) -> Dip:
    """`rest` must hang free.

    The lowest point alone would mislead: it rises under a counterweight that is far too heavy.
    """
    return max(_dip_of(ring, rest, pose) for ring in Size)


def _dip_of(size: Size, rest: Pose, pose: Pose) -> Dip:
    ring, pivot = rest.rig.rings[size], rest.rig.pivot_height_mm
    radius = ring.outer_radius_mm
    # In radii, the rim at bearing b is `middle + x cos b + y sin b` above the table. The share
    # that is left is the largest `t` for which `now - t * before` is nowhere below zero.
    (x0, y0, z0), (x, y, z) = rest.ups[size], pose.ups[size]
    middle0, middle = ((pivot + up * ring.bottom_mm) / radius for up in (z0, z))
    a = middle0**2 - x0**2 - y0**2
    b = middle0 * middle - x0 * x - y0 * y
    c = middle**2 - x**2 - y**2
    left = (b - math.sqrt(max(0.0, b * b - a * c))) / max(a, 1e-12)
    bearing = math.atan2(left * y0 - y, left * x0 - x)
    rim = radius * math.cos(bearing), radius * math.sin(bearing), ring.bottom_mm
    share = 1.0 if size in pose.turned_over else max(0.0, min(1.0, 1 - left))
    return Dip(share, pose.to_world(size, rim))
