"""The four seats and who sits in them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TypeVar

_Value = TypeVar("_Value")


class Colour(StrEnum):
    """The seats, clockwise."""

    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"

    @property
    def seat(self) -> int:
        return _SEATS[self]


_SEATS = {colour: seat for seat, colour in enumerate(Colour)}


class Level(StrEnum):
    """How well a computer plays, weakest first."""

    RANDOM = "random"
    EASY = "easy"
    MEDIUM = "medium"
    EXPERT = "expert"

    @classmethod
    def _missing_(cls, value: object) -> "Level | None":
        return cls.MEDIUM if value == "priority" else None


@dataclass(frozen=True)
class Player:
    """Whoever has a seat: a person, or a computer of some level."""

    colour: Colour
    name: str = ""
    computer: Level | None = None
    person: str = field(default="", compare=False)
    """The id by which a household knows whoever sits here, whatever they are called."""
    picture: str = field(default="", compare=False)
    """The word for one, such as "fox"."""
    away: bool = False
    """The computer only stands in, and the seat is still a person's."""
    began_in: Colour | None = field(default=None, compare=False)
    """Once seats have been changed: where this player sat at first."""

    @property
    def is_person(self) -> bool:
        return self.computer is None or self.away

    @property
    def plain(self) -> "Player":
        """Less what holds only during play."""
        return replace(
            self, computer=None if self.away else self.computer, away=False, began_in=None
        )

    def moved_to(self, colour: Colour) -> "Player":
        return replace(self, colour=colour, began_in=self.began_in or self.colour)


Players = tuple[Player, ...]
SeatMoves = dict[Colour, Colour]


def with_seats(players: Players, changed: Iterable[Player]) -> Players:
    """With each of those in the place of whoever has that colour."""
    by_colour = {player.colour: player for player in changed}
    return tuple(by_colour.get(player.colour, player) for player in players)


def seat_moves(before: Players, now: Players) -> SeatMoves:
    """Where each colour's player has gone."""
    seats = {player.began_in or player.colour: player.colour for player in now}
    moves = {p.colour: seats.get(p.began_in or p.colour, p.colour) for p in before}
    # A file may say that two began in one seat, and then nobody has moved.
    return moves if set(moves.values()) == set(moves) else {colour: colour for colour in moves}


def moved(by_colour: Mapping[Colour, _Value], moves: SeatMoves) -> dict[Colour, _Value]:
    values = {moves[colour]: value for colour, value in by_colour.items()}
    return {colour: values[colour] for colour in in_seat_order(values)}


def in_seat_order(colours: Iterable[Colour]) -> tuple[Colour, ...]:
    return tuple(sorted(colours, key=_SEATS.__getitem__))


def clockwise_after(colour: Colour, colours: tuple[Colour, ...]) -> tuple[Colour, ...]:
    """Everyone in turn, from the next player round to `colour` itself."""
    split = colours.index(colour) + 1
    return colours[split:] + colours[:split]
