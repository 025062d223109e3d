"""The positions that illustrate the rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ringstar.core.seats import Colour
from ringstar.games.saturn.feel import felt_pose
from ringstar.games.saturn.holemap import hole_map
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import EMPTY, Placement, Size
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.games.saturn.stability import rest_pose
from ringstar.games.saturn.stock import Stock, stock_rigs

_SMALL, _MEDIUM, _LARGE = Size


@dataclass(frozen=True)
class SaturnExample:
    """Rings at rest, with their balls and perhaps with whether some placements would hold."""

    pose: Pose
    balls: Mapping[Placement, Colour] = field(default_factory=dict)
    holds: Mapping[Placement, bool] = field(default_factory=dict)


def scoring() -> SaturnExample:
    return _loaded(
        {
            Placement(_LARGE, _LARGE, 0): Colour.RED,
            Placement(_MEDIUM, _MEDIUM, 3): Colour.GREEN,
            Placement(_SMALL, _SMALL, 7): Colour.YELLOW,
        }
    )


def late_in_a_game() -> SaturnExample:
    return _loaded(
        {
            **scoring().balls,
            Placement(_LARGE, _LARGE, 7): Colour.GREEN,
            Placement(_MEDIUM, _LARGE, 10): Colour.RED,
            Placement(_MEDIUM, _LARGE, 3): Colour.YELLOW,
            Placement(_SMALL, _MEDIUM, 9): Colour.RED,
        }
    )


def fresh() -> SaturnExample:
    return SaturnExample(rest_pose(stock_rigs(Stock.ORDINARY, 2)[0]))


def uneven() -> SaturnExample:
    return SaturnExample(rest_pose(standard_rig().with_ring(_LARGE, trim_mm=1.0)).above_table())


def tipped() -> SaturnExample:
    return _loaded({Placement(_LARGE, _LARGE, 1): Colour.BLUE})


def feeling() -> SaturnExample:
    held = Placement(_LARGE, _LARGE, 3)
    return SaturnExample(felt_pose(standard_rig(), EMPTY, held), {held: Colour.RED})


def large_ball_on_the_large_ring() -> SaturnExample:
    rig = standard_rig()
    clearances = hole_map(rig, EMPTY, _LARGE).items()
    holds = {each: clearance > 0 for each, clearance in clearances if each.ring is _LARGE}
    return SaturnExample(rest_pose(rig), holds=holds)


def _loaded(balls: Mapping[Placement, Colour]) -> SaturnExample:
    return SaturnExample(rest_pose(standard_rig(), frozenset(balls)).above_table(), balls)
