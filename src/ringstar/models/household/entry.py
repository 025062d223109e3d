"""One game in results.json: what its autosave said when it was last read."""

from dataclasses import dataclass

from ringstar.core import fields as read
from ringstar.core.fields import JsonObject
from ringstar.core.record import read_players, write_players
from ringstar.core.seats import Player
from ringstar.games.catalogue import GAMES
from ringstar.models.shelf import Autosave, read_time
from ringstar.models.summary import Summary, read_summary, write_summary


@dataclass(frozen=True)
class Entry:
    """Who played a game and how it stands. It outlasts the autosave that it was read from."""

    kind: str
    seed: int | None
    players: tuple[Player, ...]
    summary: Summary
    played_at: float
    stamp: str
    """Changes whenever the autosave does. It only says when to read that again."""


def stamp(autosave: Autosave) -> str:
    return f"{autosave.modified:.6f} {autosave.size}"


def write_entry(name: str, entry: Entry) -> JsonObject:
    return {
        "autosave": name,
        "game": entry.kind,
        "seed": entry.seed,
        "players": write_players(entry.players),
        **write_summary(entry.summary),
        "played_at": entry.played_at,
        "stamp": entry.stamp,
    }


def read_entry(fields: JsonObject) -> tuple[str, Entry]:
    """With the name of its autosave."""
    kind = read.fold(read.as_text(read.required(fields, "game"), "game"))
    if kind not in GAMES:
        raise read.not_one_of(kind, "game", GAMES)
    return read.as_text(read.required(fields, "autosave"), "autosave").strip(), Entry(
        kind,
        None if fields.get("seed") is None else read.as_whole(fields["seed"], "seed"),
        read_players(read.required(fields, "players")),
        read_summary(fields),
        read_time(read.required(fields, "played_at")),
        read.as_text(read.optional(fields, "stamp", ""), "stamp"),
    )
