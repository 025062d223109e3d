"""A worker's job: replays autosaves that do not say how they stand."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache, partial
from typing import NamedTuple

from ringstar.core.errors import InputError
from ringstar.core.fields import JsonObject
from ringstar.core.jsonfile import read_file
from ringstar.games.catalogue import read_game
from ringstar.models.household.entry import Entry, stamp
from ringstar.models.shelf import Autosave, played_at
from ringstar.models.summary import Phase, stored_summary, summarise


class Replayed(NamedTuple):
    """What came of replaying an autosave. It has no entry if it could not be read."""

    autosave: Autosave
    entry: Entry | None = None
    stranded: bool = False
    """A match that the first release filed as finished, and whose next game was never begun."""


def replay(wanted: Sequence[Autosave], shelf: Sequence[Autosave]) -> list[Replayed]:
    @cache
    def match_on_shelf(autosave: Autosave) -> object:
        with suppress(InputError):
            return read_file(autosave.path, _place_in_match)
        return None

    def replayed(autosave: Autosave, fields: JsonObject) -> Replayed:
        record = read_game(fields)
        game, summary = record.game, summarise(record)
        seed = None if fields.get("seed") is None else record.seed
        entry = Entry(
            game.kind, seed, record.players, summary, played_at(autosave, fields), stamp(autosave)
        )
        if summary.stage is not Phase.BETWEEN_GAMES or stored_summary(fields):
            return Replayed(autosave, entry)
        following = _place_in_match(game.following(record.history.state).write_setup())
        return Replayed(autosave, entry, following not in map(match_on_shelf, shelf))

    found = []
    for autosave in wanted:
        try:
            found.append(read_file(autosave.path, partial(replayed, autosave)))
        except InputError:
            found.append(Replayed(autosave))
    return found


def _place_in_match(fields: JsonObject) -> object:
    """The first release left no other link between the games of a match."""
    return [fields.get(key) for key in ("rig", "first", "match")]
