"""A Saturn position."""

from collections.abc import Mapping
from dataclasses import dataclass

from ringstar.core.seats import Colour
from ringstar.games.saturn.rig import EMPTY, Load, Placement


@dataclass(frozen=True, slots=True)
class SaturnState:
    """A position: whose balls are where, and whose turn it is."""

    placed: Mapping[Placement, Colour]
    """The balls on the rings and their owners, in the order played."""
    turn: Colour | None
    trying: Placement | None = None
    """Only while a turn is being shown: the mover's ball that is in its hole but not yet scored."""
    fixed: Load = EMPTY
    """A puzzle's balls, which are nobody's and score nothing."""
    tipped: Load = EMPTY
    """The tries that have tipped since the load last changed, and so would again."""

    @property
    def load(self) -> Load:
        return self.fixed.union(self.placed)

    def placements(self, colour: Colour) -> list[Placement]:
        return [placement for placement, owner in self.placed.items() if owner is colour]
