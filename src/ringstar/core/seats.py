"""The four seats and who sits in them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum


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


def in_seat_order(colours: Iterable[Colour]) -> tuple[Colour, ...]:
    return tuple(sorted(colours, key=_SEATS.__getitem__))


def clockwise_after(colour: Colour, colours: tuple[Colour, ...]) -> tuple[Colour, ...]:
    """Everyone in turn, from the next player round to `colour` itself."""
    split = colours.index(colour) + 1
    return colours[split:] + colours[:split]
