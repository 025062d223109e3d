"""How much each player is shown before placing, so that a child and an adult can share a game."""

from enum import StrEnum

from ringstar.core import fields as read
from ringstar.core.record import read_seated
from ringstar.core.seats import Colour


class Assistance(StrEnum):
    """How much a player is shown of a placement's outcome."""

    GAUGE = "gauge"
    FEEL = "feel"
    """The lean under a held ball."""
    PREVIEW = "preview"
    """Where the rings would come to rest, for the hole pointed at."""
    GUIDE = "guide"
    """As the preview, with a few good holes marked."""


def read_assistance(value: object, colours: tuple[Colour, ...]) -> dict[Colour, Assistance]:
    return {
        read_seated(colour, "assistance", colours): read.as_word(
            level, f"assistance.{read.fold(colour)}", Assistance
        )
        for colour, level in read.as_object(value, "assistance").items()
    }
