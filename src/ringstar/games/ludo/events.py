"""What can happen in Ludo, in the order that players should see it."""

from dataclasses import dataclass
from enum import Enum, auto

from ringstar.core.game import Event
from ringstar.core.seats import Colour
from ringstar.games.ludo.house_rules import Face


@dataclass(frozen=True, slots=True)
class Threw(Event):
    """A player threw the die."""

    colour: Colour
    face: Face
    roll_off: bool = False


@dataclass(frozen=True, slots=True)
class RollOffTied(Event):
    """These players rolled equally high, and roll again to see who begins."""

    colours: tuple[Colour, ...]


@dataclass(frozen=True, slots=True)
class RollOffWon(Event):
    """This player rolled highest, and begins."""

    colour: Colour


@dataclass(frozen=True, slots=True)
class TryFailed(Event):
    """One of the three tries brought no counter out."""

    colour: Colour
    tries_left: int


@dataclass(frozen=True, slots=True)
class Wall:
    """A block on `square` that stops the counter on `origin`, both as the mover numbers them."""

    origin: int
    square: int
    defenders: tuple[Colour, ...]


@dataclass(frozen=True, slots=True)
class CouldNotMove(Event):
    """No counter could use the throw, so it is spent."""

    colour: Colour
    face: Face
    walls: tuple[Wall, ...] = ()
    """Those that stood in the way, if any did."""


@dataclass(frozen=True, slots=True)
class Forfeited(Event):
    """The face came up for the third time in a row, so nothing moves and the turn passes."""

    colour: Colour
    face: Face


class Bonus(Enum):
    """What a move did to earn a bonus throw."""

    CAPTURE = auto()
    GOAL = auto()


@dataclass(frozen=True, slots=True)
class EarnedThrow(Event):
    """The player throws again, for the face thrown or as a bonus for the move."""

    colour: Colour
    face: Face
    bonus: Bonus | None = None
    """None if the face itself earns the throw."""


@dataclass(frozen=True, slots=True)
class Finished(Event):
    """All of a colour's counters are in the goal. Teams have no `place`."""

    colour: Colour
    place: int | None


@dataclass(frozen=True, slots=True)
class LastRoundCalled(Event):
    """The game will end when everyone has had as many turns."""


@dataclass(frozen=True, slots=True)
class Left(Event):
    """A player's counters left the board from these squares."""

    colour: Colour
    squares: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Joined(Event):
    """A latecomer got counters on these squares."""

    colour: Colour
    squares: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Travel(Event):
    """One counter of `colour` goes from one of its squares to another."""

    colour: Colour
    origin: int
    target: int


@dataclass(frozen=True, slots=True)
class Entered(Travel):
    """A counter came out of its start area onto its start globe."""


@dataclass(frozen=True, slots=True)
class Hopped(Travel):
    """A counter went square by square, as far as the face took it."""

    face: Face
    path: tuple[int, ...]
    """Each square touched after the origin, a bounce off the goal included."""

    @property
    def bounced(self) -> bool:
        return self.target != max(self.path)


@dataclass(frozen=True, slots=True)
class Jumped(Travel):
    """A counter went from a star to the next, or from the last star to the goal."""


@dataclass(frozen=True, slots=True)
class Captured(Travel):
    """A counter of `colour` was landed on, and went back to its start area."""

    by: Colour


class Defence(Enum):
    """What kept a counter from being captured."""

    GLOBE = auto()
    BLOCK = auto()


@dataclass(frozen=True, slots=True)
class SentBack(Travel):
    """The mover landed on counters that it could not capture, and went back to its start area."""

    defence: Defence
    defenders: tuple[Colour, ...]
