"""What an autosave says beyond its game file, so that lists and results need no rules."""

import os
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum

from ringstar.core import fields as read
from ringstar.core.errors import InputError
from ringstar.core.fields import JsonObject
from ringstar.core.record import AnyRecord

ID_KEY = "game_id"


class Phase(StrEnum):
    """Whether a game, or the match that it belongs to, has anything left to play."""

    PLAYING = "playing"
    BETWEEN_GAMES = "between games"
    """This game is over, and its match is not."""
    CONCLUDED = "concluded"


@dataclass(frozen=True)
class Summary:
    """How far a game has got, from 0 to 1, and its number in its match."""

    stage: Phase
    progress: float
    number: int = 1


def new_id() -> str:
    return os.urandom(6).hex()


@dataclass(frozen=True)
class Line:
    """One line of play. Copies and branches of a game, and the games of a match, share an id."""

    game_id: str = field(default_factory=new_id)
    practice: bool = False
    counted: bool = False
    """The game's result came from this line, and can be had from it again if it is lost."""
    earlier_games: tuple[str, ...] = ()
    """The autosaves by which its match came here."""


def phase(record: AnyRecord) -> Phase:
    if record.game.concluded(state := record.history.state):
        return Phase.CONCLUDED
    return Phase.BETWEEN_GAMES if state.turn is None else Phase.PLAYING


def summarise(record: AnyRecord) -> Summary:
    progress = round(record.game.progress(record.history.state), 3)
    return Summary(phase(record), progress, record.game.number)


def read_summary(fields: JsonObject) -> Summary | None:
    """None if only a replay can tell."""
    with suppress(InputError):
        stored = read.as_object(fields.get("summary"), "summary")
        return Summary(
            read.as_word(stored.get("stage"), "stage", Phase),
            min(1.0, max(0.0, read.as_number(stored.get("progress"), "progress"))),
            read.as_whole(read.optional(stored, "number", 1), "number"),
        )
    return None


def write_line(line: Line) -> JsonObject:
    return {key: value for key, value in vars(line).items() if value}


def read_line(fields: JsonObject) -> Line | None:
    """None in a file that does not say which game it is."""
    if not (game_id := read.fold(read.get(fields, ID_KEY, ""))):
        return None
    flags = read.get(fields, "practice", False), read.get(fields, "counted", False)
    return Line(game_id, *flags, read.texts(fields, "earlier_games"))
