"""What can happen in Ludo, in the order that players should see it."""

from dataclasses import dataclass
from enum import Enum, auto

from ringstar.core.game import Event
from ringstar.core.seats import Colour
from ringstar.games.ludo.house_rules import Face


@dataclass(frozen=True, slots=True)
class Threw(Event):
    colour: Colour
    face: Face
    roll_off: bool = False


@dataclass(frozen=True, slots=True)
class RollOffTied(Event):
    colours: tuple[Colour, ...]


@dataclass(frozen=True, slots=True)
class RollOffWon(Event):
    colour: Colour


@dataclass(frozen=True, slots=True)
class TryFailed(Event):
    colour: Colour
    tries_left: int


@dataclass(frozen=True, slots=True)
class CouldNotMove(Event):
    colour: Colour
    face: Face


@dataclass(frozen=True, slots=True)
class EarnedThrow(Event):
    colour: Colour
    face: Face


@dataclass(frozen=True, slots=True)
class Finished(Event):
    """All of a colour's counters are in the goal. Teams have no `place`."""

    colour: Colour
    place: int | None


@dataclass(frozen=True, slots=True)
class Travel(Event):
    """One counter of `colour` goes from one of its squares to another."""

    colour: Colour
    origin: int
    target: int


@dataclass(frozen=True, slots=True)
class Entered(Travel):
    pass


@dataclass(frozen=True, slots=True)
class Hopped(Travel):
    face: Face
    path: tuple[int, ...]
    """Each square touched after the origin, a bounce off the goal included."""

    @property
    def bounced(self) -> bool:
        return self.target != max(self.path)


@dataclass(frozen=True, slots=True)
class Jumped(Travel):
    """From a star to the next, or from the last star to the goal."""


@dataclass(frozen=True, slots=True)
class Captured(Travel):
    """`colour` is the victim."""

    by: Colour


class Defence(Enum):
    GLOBE = auto()
    BLOCK = auto()


@dataclass(frozen=True, slots=True)
class SentBack(Travel):
    """`colour` is the mover, who landed on counters that it could not capture."""

    defence: Defence
    defenders: tuple[Colour, ...]
