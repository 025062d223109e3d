"""A Ludo position, and the actions that change it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from ringstar.core.seats import Colour
from ringstar.games.ludo import board
from ringstar.games.ludo.house_rules import Face
from ringstar.games.ludo.moves import Counters, Route

TRIES = 3


@dataclass(frozen=True, slots=True)
class Throw:
    """The action of throwing the die, with the face that came up."""

    face: Face

    def __str__(self) -> str:
        return f"throw {self.face}"


@dataclass(frozen=True, slots=True)
class Move:
    """The action of moving one counter by the last throw."""

    square: int
    """The square that the counter leaves."""

    def __str__(self) -> str:
        return f"move {self.square}"


@dataclass(frozen=True, slots=True)
class LastRound:
    """The action of calling the last round."""

    def __str__(self) -> str:
        return "last round"


@dataclass(frozen=True, slots=True)
class Leave:
    """The action of taking a player's counters off the board."""

    colour: Colour

    def __str__(self) -> str:
        return f"leave {self.colour}"


@dataclass(frozen=True, slots=True)
class Join:
    """The action of giving a latecomer their counters."""

    colour: Colour

    def __str__(self) -> str:
        return f"join {self.colour}"


Change = LastRound | Leave | Join
"""Not the mover's: anybody may ask, while a throw is awaited."""
LudoAction = Throw | Move | Change


class Awaiting(StrEnum):
    """The kind of action that is due next."""

    ROLL_OFF = "roll-off"
    THROW = "throw"
    MOVE = "move"


@dataclass(frozen=True, slots=True)
class LudoState:
    """Where every counter stands, whose turn it is, and how far that turn has got."""

    counters: Counters
    turn: Colour | None
    awaiting: Awaiting | None
    roll_off: Mapping[Colour, Face | None] = field(default_factory=dict)
    """Those still in the roll-off, and what each has rolled in this round of it."""
    tries_left: int = 0
    """Counts down from three while the player to throw has no counter out; otherwise zero."""
    face: Face | None = None
    """The last throw, whoever made it."""
    routes: tuple[Route, ...] = ()
    """The legal moves, while one is awaited."""
    ranking: tuple[Colour, ...] = ()
    throws: int = 0
    in_a_row: int = 0
    """Throws of this turn that count towards a forfeit, the one in hand included."""
    first: Colour | None = None
    """The seat that began, and that the last round stops short of."""
    last_round: bool = False
    left: tuple[Colour, ...] = ()
    """In the order of leaving."""


def has_finished(counters: Counters, colour: Colour) -> bool:
    return counters[colour][0] == board.GOAL


def tries_due(counters: Counters, colour: Colour) -> int:
    out = any(board.START_AREA < square < board.GOAL for square in counters[colour])
    return 0 if out else TRIES
