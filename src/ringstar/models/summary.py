"""What lists and the tally need of a game, written into its autosave so that they need no rules."""

import zlib
from dataclasses import dataclass
from enum import StrEnum

from ringstar.core import fields as read
from ringstar.core.errors import InputError
from ringstar.core.fields import JsonObject
from ringstar.core.record import AnyRecord
from ringstar.core.seats import Colour

_KEY = "summary"


class Phase(StrEnum):
    """Whether a game, or the match that it belongs to, has anything left to play."""

    PLAYING = "playing"
    BETWEEN_GAMES = "between games"
    """This game is over, and its match is not."""
    CONCLUDED = "concluded"


@dataclass(frozen=True)
class Summary:
    """How far a game has got, from 0 to 1, and who won it or its match."""

    stage: Phase
    progress: float
    winners: tuple[Colour, ...] = ()


def summarise(record: AnyRecord) -> Summary:
    game, state = record.game, record.history.state
    if game.concluded(state):
        return Summary(Phase.CONCLUDED, 1.0, game.overall_winners(state))
    stage = Phase.BETWEEN_GAMES if state.turn is None else Phase.PLAYING
    return Summary(stage, round(game.progress(state), 3))


def write_summary(summary: Summary) -> JsonObject:
    return {"stage": summary.stage, "progress": summary.progress, "winners": list(summary.winners)}


def read_summary(fields: JsonObject) -> Summary:
    winners = read.as_list(read.required(fields, "winners"), "winners")
    return Summary(
        read.as_word(fields.get("stage"), "stage", Phase),
        min(1.0, max(0.0, read.as_number(fields.get("progress"), "progress"))),
        tuple(read.as_word(colour, "winners", Colour) for colour in winners),
    )


def summary_fields(record: AnyRecord) -> JsonObject:
    """The key that an autosave has beyond those of a game file."""
    checksum = _checksum([str(step.action) for step in record.history.in_force])
    return {_KEY: write_summary(summarise(record)) | {"checksum": checksum}}


def stored_summary(fields: JsonObject) -> Summary | None:
    """None if the autosave has none, or has had its actions edited since."""
    try:
        stored = read.as_object(fields.get(_KEY), _KEY)
        actions = read.as_list(fields.get("actions"), "actions")
        position = read.as_whole(read.optional(fields, "position", len(actions)), "position")
        fits = stored.get("checksum") == _checksum(list(map(str, actions[:position])))
        return read_summary(stored) if fits else None
    except InputError:
        return None


def _checksum(actions: list[str]) -> int:
    return zlib.crc32(",".join(actions).encode(errors="replace"))
