"""Which holes hold a ball, and by how much."""

from ringstar.games.saturn.rig import Load, Placement, Rig, Size
from ringstar.games.saturn.stability import rest_pose


def clearance_after(rig: Rig, load: Load, placement: Placement) -> float:
    """The least clearance at rest, in mm. The placement holds exactly when it is above zero."""
    return min(rest_pose(rig, load | {placement}).clearances)


def hole_map(rig: Rig, load: Load, ball: Size) -> dict[Placement, float]:
    """`clearance_after` for the ball in each empty hole, from the small ring outward."""
    return {p: clearance_after(rig, load, p) for p in rig.placements(load, ball)}
