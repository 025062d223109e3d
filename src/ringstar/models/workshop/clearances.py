"""The rules' hole map, with the short cuts that let it follow a drag."""

from dataclasses import replace
from functools import lru_cache

from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Load, Placement, Rig, Size
from ringstar.games.saturn.stability import rest_pose
from ringstar.games.saturn.vectors import Vector


def clearance_map(rig: Rig, load: Load, ball: Size) -> dict[Placement, float]:
    """As `holemap.hole_map`: the least clearance in mm with the ball in each empty hole."""
    # How the rings hang does not depend on how far below them the table is.
    hanging = _rest_angles(replace(rig, name="", pivot_height_mm=0.0), load, ball)
    least = {angles: min(Pose(rig, angles).clearances) for angles in set(hanging.values())}
    return {placement: least[angles] for placement, angles in hanging.items()}


@lru_cache(maxsize=1)
def _rest_angles(rig: Rig, load: Load, ball: Size) -> dict[Placement, Vector]:
    """A hole may be given the angles of the one opposite, which have the same clearances."""
    # An empty, evenly weighted rig is the same after half a turn.
    even = not load and not any(any(ring.centre_of_mass[:2]) for ring in rig.rings)
    taken = {(each.ring, each.hole) for each in load}
    found: dict[Placement, Vector] = {}
    for ring, hole in rig.holes():
        half, odd = divmod(rig.rings[ring].holes, 2)
        placement = Placement(ball, ring, hole)
        if even and not odd and hole >= half:
            found[placement] = found[Placement(ball, ring, hole - half)]
        elif (ring, hole) not in taken:
            found[placement] = rest_pose(rig, load | {placement}).angles
    return found
