"""The positions that illustrate the rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ringstar.core.seats import Colour
from ringstar.games.saturn.feel import felt_pose
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import EMPTY, Placement, Size
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.games.saturn.stability import rest_pose
from ringstar.games.saturn.stock import Stock, stock_rigs

_SMALL, _MEDIUM, _LARGE = Size


@dataclass(frozen=True)
class Example:
    """Rings at rest, with their balls."""

    pose: Pose
    balls: Mapping[Placement, Colour] = field(default_factory=dict)


def scoring() -> Example:
    return _loaded(
        {
            Placement(_LARGE, _LARGE, 0): Colour.RED,
            Placement(_MEDIUM, _MEDIUM, 3): Colour.GREEN,
            Placement(_SMALL, _SMALL, 7): Colour.YELLOW,
        }
    )


def late_in_a_game() -> Example:
    return _loaded(
        {
            **scoring().balls,
            Placement(_LARGE, _LARGE, 7): Colour.GREEN,
            Placement(_MEDIUM, _LARGE, 10): Colour.RED,
            Placement(_MEDIUM, _LARGE, 3): Colour.YELLOW,
            Placement(_SMALL, _MEDIUM, 9): Colour.RED,
        }
    )


def fresh() -> Example:
    return Example(rest_pose(stock_rigs(Stock.ORDINARY, 2)[0]))


def uneven() -> Example:
    return Example(rest_pose(standard_rig().with_ring(_LARGE, trim_mm=1.0)).above_table())


def tipped() -> Example:
    return _loaded({Placement(_LARGE, _LARGE, 1): Colour.BLUE})


def feeling() -> Example:
    held = Placement(_LARGE, _LARGE, 3)
    return Example(felt_pose(standard_rig(), EMPTY, held), {held: Colour.RED})


def _loaded(balls: Mapping[Placement, Colour]) -> Example:
    return Example(rest_pose(standard_rig(), frozenset(balls)).above_table(), balls)
