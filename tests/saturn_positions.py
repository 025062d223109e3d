"""Saturn games and placements that several tests share. All are on the level standard rig."""

from dataclasses import replace

from ringstar.core.history import History
from ringstar.games.saturn import levelling
from ringstar.games.saturn.rig import Placement, Size
from tests.support import record

SMALL, MEDIUM, LARGE = Size
HOLDS = Placement(SMALL, SMALL, 0)
BRUSHES = Placement(MEDIUM, LARGE, 1)
TIPS = Placement(LARGE, LARGE, 3)

WHOLE_GAME = (
    Placement(LARGE, LARGE, 0),
    Placement(LARGE, LARGE, 7),
    Placement(MEDIUM, MEDIUM, 0),
    Placement(MEDIUM, SMALL, 5),
    Placement(SMALL, SMALL, 2),
)
"""The first player wins by 14 to 11."""


def saturn(placements=(), **keys):
    return record("saturn", actions=[str(placement) for placement in placements], **keys)


def uneven(seed=3, **keys):
    """A new game, yet to be levelled."""
    begun = saturn(**keys)
    game = replace(begun.game, rig=levelling.uneven(begun.game.rig, seed), levelling=True)
    return replace(begun, history=History(game))


def past_upright():
    """A tall, touchy rig whose large ring turns over at the first try, which is there to redo."""
    begun = saturn()
    rings = tuple(replace(ring, drop_mm=0.1) for ring in begun.game.rig.rings)
    game = replace(begun.game, rig=replace(begun.game.rig, pivot_height_mm=200, rings=rings))
    return replace(begun, history=History(game).after(TIPS).at(0))
