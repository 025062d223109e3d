"""The way that a ball takes when it has tipped the rings. It is for show, and decides nothing."""

import math
from typing import NamedTuple

from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Placement, Size
from ringstar.games.saturn.vectors import Vector

ROLL_S = 1.4

_STEPS = 168
_ENDS_AT_RADII = 1.24  # of the large ring, as are the next two
_HOP, _GRAVITY = 1.0, 9.0
_BOUNCE = 0.4
_MOST_TURN = math.radians(60)


class Rolling(NamedTuple):
    """A ball that has left its hole."""

    placement: Placement
    centre: Vector
    over: Size | None
    """The ring that it is on or above, if any."""
    travelled_mm: float


def roll_off(pose: Pose, placement: Placement) -> list[Rolling]:
    """At even times: jolted out of its hole, down to the low side, and out across the table."""
    rig, step_s = pose.rig, ROLL_S / _STEPS
    reach, radius = rig.rings[-1].outer_radius_mm, rig.balls[placement.ball].diameter_mm / 2
    x, y, z = start = pose.to_world(placement.ring, rig.ball_centre(placement))
    low = pose.normal(pose.nearest_ring)
    out, bearing = math.hypot(x, y), math.atan2(y, x)
    turn = math.remainder(math.atan2(low[1], low[0]) - bearing, math.tau)
    turn = max(-_MOST_TURN, min(_MOST_TURN, turn))
    way, rise = [Rolling(placement, start, placement.ring, 0.0)], _HOP * reach
    for step in range(1, _STEPS + 1):
        share = (1 - math.cos(math.pi * step / _STEPS)) / 2
        distance = out + (_ENDS_AT_RADII * reach - out) * share**1.5
        angle = bearing + turn * share
        x, y = distance * math.cos(angle), distance * math.sin(angle)
        floor, over = _floor(pose, (x, y, z), radius)
        rise -= _GRAVITY * reach * step_s
        z += rise * step_s
        if z < floor + radius:
            z, rise = min(floor + radius, way[-1].centre[2] + radius / 5), -_BOUNCE * rise
        travelled = way[-1].travelled_mm + math.dist((x, y), way[-1].centre[:2])
        way.append(Rolling(placement, (x, y, z), over, travelled))
    return way


def _floor(pose: Pose, centre: Vector, radius: float) -> tuple[float, Size | None]:
    """The height of what is under a ball, and the ring if it is one. A ball spans their gaps."""
    x, y, z = centre
    floors: list[tuple[float, Size | None]] = [(-pose.rig.pivot_height_mm, None)]
    for size, ring in zip(Size, pose.rig.rings, strict=True):
        a, b, c = pose.normal(size)
        top = (ring.top_mm - a * x - b * y) / max(c, 1e-6)
        out = math.sqrt(max(0.0, x * x + y * y + top * top - ring.top_mm**2))
        if ring.inner_radius_mm - radius < out < ring.outer_radius_mm + radius / 2 and top < z:
            floors.append((top, size))
    return max(floors, key=lambda floor: floor[0])
