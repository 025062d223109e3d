"""What can happen in Saturn, in the order that players should see it."""

import math
from dataclasses import dataclass, field

from ringstar.core.game import Event
from ringstar.core.seats import Colour
from ringstar.games.saturn.rig import Placement, Size


@dataclass(frozen=True, slots=True)
class BallEvent(Event):
    """Something that happens to the ball that a player is trying."""

    colour: Colour
    placement: Placement


@dataclass(frozen=True, slots=True)
class Placed(BallEvent):
    """The ball goes into its hole. Says nothing yet of whether it holds."""


@dataclass(frozen=True, slots=True)
class Held(BallEvent):
    """The rings came to rest clear of the table, so the ball stays and scores."""

    clearance_mm: float
    points: int


@dataclass(frozen=True, slots=True)
class Tipped(BallEvent):
    """The rings did not come to rest clear of the table, so the ball does not count."""

    ring: Size
    """The ring that stays on the table, or that turned over."""
    turned_over: bool = False
    """It went past upright without meeting the table."""
    short_mm: float = field(default=math.inf, compare=False)
    """How much more room it would have needed."""


@dataclass(frozen=True, slots=True)
class Returned(BallEvent):
    """The ball that tipped goes back to its owner."""


@dataclass(frozen=True, slots=True)
class Skipped(Event):
    """The player has no valid placement."""

    colour: Colour


@dataclass(frozen=True, slots=True)
class TrayEmptied(Event):
    """A player has placed their last ball."""

    colour: Colour
    round_goes_on: bool


@dataclass(frozen=True, slots=True)
class NothingHolds(Event):
    """No player has a valid placement."""
