"""Why a ball tipped: by how much, where the ring lay down, and what would have held."""

import math
from dataclasses import dataclass

from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.rig import Placement, Size
from ringstar.games.saturn.state import SaturnState
from ringstar.games.saturn.vectors import Vector


@dataclass(frozen=True)
class Tip:
    """A placement that did not hold, explained."""

    placement: Placement
    too_far_mm: float | None
    """How far below the table a ring would have come to rest; None if one would pass upright."""
    lay_at: Vector | None
    """Where a ring met the table; None if one turned over before any did."""
    turned_over: Size | None
    """That ring, if so."""
    instead: Placement | None
    """The least change that would have held: another of the player's balls in that hole, or else
    that ball in the nearest hole, on the same ring if possible."""
    holes_away: int
    """From the hole tried to that one, if both are in the same ring."""


def explain(game: Saturn, state: SaturnState, tried: Placement) -> Tip:
    """`tried` must be a choice in `state` that tips."""
    rest = game.rest_pose_after(state, tried)
    stopped = rest.above_table()
    instead = _instead(game, state, tried)
    holes = game.rig.rings[tried.ring].holes
    apart = (instead.hole - tried.hole) % holes if instead and instead.ring is tried.ring else 0
    return Tip(
        tried,
        None if rest.turned_over else -min(rest.clearances),
        stopped.lowest_point(stopped.touching[0]) if stopped.touching else None,
        None if stopped.touching else stopped.lowest_ring,
        instead,
        min(apart, holes - apart),
    )


def _instead(game: Saturn, state: SaturnState, tried: Placement) -> Placement | None:
    def distance(other: Placement) -> tuple[bool, float]:
        apart = math.dist(game.rig.ball_centre(other), game.rig.ball_centre(tried))
        return other.ring is not tried.ring, apart

    choices = game.choices(state)
    other_balls = (tried._replace(ball=ball) for ball in reversed(Size))
    other_holes = sorted((each for each in choices if each.ball is tried.ball), key=distance)
    nearest_first = (each for each in (*other_balls, *other_holes) if each in choices)
    return next((p for p in nearest_first if game.rest_pose_after(state, p).hangs_free), None)
