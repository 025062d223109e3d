"""One game in results.json: what its autosave said when it was last read."""

from dataclasses import dataclass

from ringstar.core import fields as read
from ringstar.core.fields import JsonObject
from ringstar.core.record import read_players, write_players
from ringstar.core.seats import Player
from ringstar.models.shelf import Autosave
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
    """Changes whenever the autosave does."""


def stamp(autosave: Autosave) -> str:
    return f"{autosave.played_at:.6f} {autosave.size}"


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


def by_autosave(written: list[object]) -> dict[str, JsonObject]:
    return {str(each.get("autosave")): each for each in written if isinstance(each, dict)}


def read_entry(fields: JsonObject) -> Entry:
    return Entry(
        read.as_text(fields.get("game"), "game"),
        None if fields.get("seed") is None else read.as_whole(fields["seed"], "seed"),
        read_players(fields.get("players")),
        read_summary(fields),
        read.as_number(fields.get("played_at"), "played_at"),
        read.as_text(fields.get("stamp"), "stamp"),
    )
