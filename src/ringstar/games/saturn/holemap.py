"""Which holes hold a ball, by how much, and thanks to what."""

from ringstar.games.saturn.rig import Load, Placement, Rig, Size
from ringstar.games.saturn.stability import rest_pose

_WORSE_MM = 1.0


def clearance_after(rig: Rig, load: Load, placement: Placement) -> float:
    """The least clearance at rest, in mm. The placement holds exactly when it is above zero."""
    return min(rest_pose(rig, load | {placement}).clearances)


def hole_map(rig: Rig, load: Load, ball: Size) -> dict[Placement, float]:
    """`clearance_after` for the ball in each empty hole, from the small ring outward."""
    return {p: clearance_after(rig, load, p) for p in rig.placements(load, ball)}


def holds_thanks_to(rig: Rig, load: Load, placement: Placement) -> Placement | None:
    """The ball of `load` without which the placement would tip; of several, the most needed.

    None if it needs no one ball, or does not hold. A ball that only the others need does not count.
    """
    if clearance_after(rig, load, placement) <= 0:
        return None
    without = {ball: clearance_after(rig, load - {ball}, placement) for ball in sorted(load)}
    needed = (
        ball
        for ball, clearance in without.items()
        if clearance <= 0 and clearance < min(rest_pose(rig, load - {ball}).clearances) - _WORSE_MM
    )
    return min(needed, key=without.__getitem__, default=None)
