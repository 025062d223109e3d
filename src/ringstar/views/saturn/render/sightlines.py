"""Which holes are hidden, and how high the camera must be to see them all."""

import math
from collections.abc import Collection, Iterator
from dataclasses import replace

from ringstar.games.saturn.levelling import weight_share
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Placement, Size
from ringstar.games.saturn.vectors import UP, Vector, add, cross, dot
from ringstar.views.saturn.render import fittings
from ringstar.views.saturn.render.camera import HIGHEST_DEG, Camera

_STEP_DEG = 3
_LEAST_FACING = 0.27  # any flatter, and a hole is a slit
_SLIVER = 0.33
"""Of a hole's diameter: how far anything may reach over it."""


def clear_elevation(pose: Pose, balls: Collection[Placement], camera: Camera) -> float:
    """The lowest elevation, from the camera's up, at which the fewest empty holes are hidden."""
    counts = {}
    for rise in range(0, math.floor(HIGHEST_DEG - camera.elevation_deg) + 1, _STEP_DEG):
        raised = replace(camera, elevation_deg=camera.elevation_deg + rise)
        counts[raised.elevation_deg] = count = len(list(_hidden(pose, balls, raised.eye)))
        if not count:
            break
    return min(counts, key=counts.__getitem__)


def _hidden(pose: Pose, balls: Collection[Placement], eye: Vector) -> Iterator[Placement]:
    """Behind a ring, a ball, a weight or the hemisphere, or seen too nearly edge on."""
    rig, near_miss = pose.rig, (0.5 - _SLIVER) * pose.rig.hole_diameter_mm
    dome, base = fittings.hemisphere(rig)
    spheres = [((0.0, 0.0, base), dome)] + [
        (pose.to_world(ball.ring, rig.ball_centre(ball)), rig.balls[ball.ball].diameter_mm / 2)
        for ball in balls
    ]
    for size, ring in zip(Size, rig.rings, strict=True):
        radius = fittings.weight_radius(ring)
        middle = add(fittings.rail_point(ring, weight_share(rig, size)), UP, radius / 2)
        spheres.append((pose.to_world(size, middle), radius - near_miss / 2))
    for hole in rig.placements(frozenset(balls), Size.SMALL):
        at = pose.to_world(hole.ring, rig.rings[hole.ring].hole_centre(hole.hole))
        ways = ((add(centre, at, -1), radius + near_miss) for centre, radius in spheres)
        if (
            dot(pose.normal(hole.ring), eye) < _LEAST_FACING
            or any(_hides(pose, size, at, eye) for size in Size if size != hole.ring)
            or any(dot(way, eye) > 0 and math.hypot(*cross(way, eye)) < far for way, far in ways)
        ):
            yield hole


def _hides(pose: Pose, size: Size, centre: Vector, eye: Vector) -> bool:
    """Whether the line of sight from a hole's `centre` passes through the ring, or nearly."""
    ring, near_miss = pose.rig.rings[size], (0.5 - _SLIVER) * pose.rig.hole_diameter_mm
    normal = pose.normal(size)
    height, climb = dot(centre, normal), dot(eye, normal) or 1e-9
    enters, leaves = sorted((face - height) / climb for face in (ring.bottom_mm, ring.top_mm))
    if leaves <= 0:
        return False
    points = (add(centre, eye, distance) for distance in (max(0.0, enters), leaves))
    radii = [math.hypot(*add(point, normal, -dot(point, normal))) for point in points]
    return (
        max(radii) > ring.inner_radius_mm - near_miss
        and min(radii) < ring.outer_radius_mm + near_miss
    )
