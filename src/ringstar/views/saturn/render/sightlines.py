"""Which holes another ring hides, and how high the camera must be to see them all."""

import math
from collections.abc import Collection
from dataclasses import replace

from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.vectors import Vector, add, dot
from ringstar.views.saturn.render.camera import HIGHEST_DEG, Camera
from ringstar.views.saturn.render.sketch import Hole

_STEP_DEG = 4
_SLIVER = 0.2
"""Of a hole's diameter: how far a ring may reach over it."""


def clear_elevation(pose: Pose, filled: Collection[Hole], camera: Camera) -> float:
    """The lowest elevation, from the camera's up, at which no ring hides an empty hole."""
    holes = [Hole(*hole) for hole in pose.rig.holes() if hole not in filled]
    centres = {
        hole: pose.to_world(hole.ring, pose.rig.rings[hole.ring].hole_centre(hole.number))
        for hole in holes
    }
    normals = [pose.normal(size) for size in Size]
    for rise in range(0, math.ceil(HIGHEST_DEG - camera.elevation_deg), _STEP_DEG):
        raised = replace(camera, elevation_deg=camera.elevation_deg + rise)
        if not any(
            _hides(pose, size, normals[size], centre, raised.eye)
            for hole, centre in centres.items()
            for size in Size
            if size != hole.ring
        ):
            return raised.elevation_deg
    return camera.elevation_deg


def _hides(pose: Pose, size: Size, normal: Vector, centre: Vector, eye: Vector) -> bool:
    """Whether the line of sight from a hole's `centre` passes through the ring, or nearly."""
    ring, near_miss = pose.rig.rings[size], (0.5 - _SLIVER) * pose.rig.hole_diameter_mm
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
