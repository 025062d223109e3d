"""results.json: each game's result, written when it first ends and never worked out again."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Self

from PySide6.QtCore import QObject, Signal

from ringstar.core import fields as read
from ringstar.core.fields import JsonObject
from ringstar.core.record import AnyRecord, read_kind, read_players, write_players
from ringstar.core.seats import Colour, Players
from ringstar.games.catalogue import GAMES
from ringstar.models import versions
from ringstar.models.shelf import read_seed, read_time
from ringstar.models.store import Key, Store

RESULTS: Key[list[object]] = Key("results", [])
DELETED: Key[list[object]] = Key("deleted", [])
"""The ids of games whose results were deleted, so that no line of them counts again."""


@dataclass(frozen=True)
class Result:
    """How a game, or a whole match, ended, and who sat where. It outlasts its autosave."""

    id: str
    autosave: str
    """The line in which it ended. Only that one can take it back."""
    kind: str
    seed: int | None
    players: Players
    winners: tuple[Colour, ...]
    played_at: float
    actions: int | None = None
    """How many it took. None, like the rest, if only the winners are known."""
    places: Mapping[Colour, int] = field(default_factory=dict, hash=False)
    variant: tuple[str, ...] = ()
    feats: Mapping[Colour, Mapping[str, int]] = field(default_factory=dict, hash=False)

    @classmethod
    def of(cls, record: AnyRecord, game_id: str, autosave: str, played_at: float) -> Self:
        game, history = record.game, record.history
        places = game.places(history.state)
        return cls(
            game_id,
            autosave,
            game.kind,
            record.seed,
            tuple(player.plain for player in record.players if player.colour in places),
            game.overall_winners(history.state),
            played_at,
            history.position,
            places,
            game.variant,
            game.feats(history.state, history.in_force),
        )

    @cached_property
    def people(self) -> frozenset[str]:
        return frozenset(player.person for player in self.players if player.person)

    @cached_property
    def won_by(self) -> frozenset[str]:
        return self.people & {p.person for p in self.players if p.colour in self.winners}

    def amended(self, later: "Result") -> "Result":
        """By more play in its own line, which changes neither its people nor its date."""
        sat = {player.colour: player for player in self.players}
        players = tuple(sat.get(player.colour, player) for player in later.players)
        ended_after = self.actions or later.actions
        return replace(later, players=players, played_at=self.played_at, actions=ended_after)


class Results(QObject):
    """The results by their games' ids, shared with any other running copy of the app."""

    changed = Signal()

    def __init__(self, path: Path | None, parent: QObject) -> None:
        super().__init__(parent)
        self.store = Store("ringstar-results", path, self, [versions.results_2])
        self.games: dict[str, Result] = {}
        self._read: dict[str, tuple[JsonObject, Result]] = {}
        self._load()

    def reload(self) -> None:
        self.store.restore(RESULTS)
        self.store.latest(DELETED)
        if self.store.latest(RESULTS) is not self._entries:
            self._load()

    def alike(self, game: tuple[str, object]) -> list[tuple[str, Players]]:
        """The ids and seats of those of that kind and seed."""
        return [(r.id, r.players) for r in self.games.values() if (r.kind, r.seed) == game]

    def is_deleted(self, game_id: str) -> bool:
        return game_id in self.store.get(DELETED)

    def is_open(self, game_id: str, autosave: str) -> bool:
        """Whether that line's ending would count."""
        held = self.games.get(game_id)
        return held.autosave == autosave if held else not self.is_deleted(game_id)

    def put(self, results: Iterable[Result]) -> None:
        """Of several for one game, the first counts, even if another copy of the app wrote it."""
        new = [result for result in results if self.is_open(result.id, result.autosave)]

        def with_new(entries: list[object]) -> list[object]:
            rows, entries = {_text(e, "id"): row for row, e in enumerate(entries)}, entries.copy()
            for result in new:
                row = rows.get(result.id)
                if row is None or not read.is_readable(entries[row], read_result):
                    rows[result.id] = len(entries)
                    entries.append(_written(result))
                elif _text(entries[row], "autosave") == read.fold(result.autosave):
                    entries[row] = _written(result)
            return entries

        if new:
            self.store.update(RESULTS, with_new)
            self._load()

    def take_back(self, autosave: str) -> None:
        """The result of that line, if it has one."""
        line = read.fold(autosave)
        self.store.update(RESULTS, lambda old: [e for e in old if _text(e, "autosave") != line])
        self._load()

    def delete(self, result: Result) -> None:
        self.store.update(DELETED, lambda ids: [*ids, result.id])
        self.take_back(result.autosave)

    def _load(self) -> None:
        """Of thousands of entries, only those that are new are read."""
        earlier, self._read = self._read, {}

        def cached(fields: JsonObject) -> Result:
            known = earlier.get(key := str(fields.get("id")))
            self._read[key] = (
                known if known and known[0] == fields else (fields, read_result(fields))
            )
            return self._read[key][1]

        self._entries = self.store.get(RESULTS)
        self.games = {result.id: result for result in self.store.entries(RESULTS, cached)}
        self.changed.emit()


def read_result(fields: JsonObject) -> Result:
    def by_colour(key: str) -> dict[Colour, object]:
        values = read.get(fields, key, JsonObject())
        return {read.as_word(colour, key, Colour): value for colour, value in values.items()}

    kind, winners = read_kind(fields, GAMES), read.required(fields, "winners")
    return Result(
        read.fold(read.as_text(read.required(fields, "id"), "id")),
        read.as_text(read.required(fields, "autosave"), "autosave").strip(),
        kind,
        read_seed(fields),
        _seats(json.dumps(read.required(fields, "players"))),
        tuple(
            read.as_word(colour, "winners", Colour) for colour in read.as_list(winners, "winners")
        ),
        read_time(read.required(fields, "played_at")),
        None if fields.get("actions") is None else read.as_whole(fields["actions"], "actions"),
        {colour: read.as_whole(place, "places") for colour, place in by_colour("places").items()},
        tuple(map(read.fold, read.texts(fields, "variant"))),
        {
            colour: {k: read.as_whole(n, "feats") for k, n in read.as_object(f, "feats").items()}
            for colour, f in by_colour("feats").items()
        },
    )


@lru_cache  # since the same few recur in thousands of games
def _seats(written: str) -> Players:
    return read_players(json.loads(written))


def _written(result: Result) -> JsonObject:
    return {
        "id": result.id,
        "autosave": result.autosave,
        "game": result.kind,
        "seed": result.seed,
        "players": write_players(result.players),
        "winners": list(result.winners),
        "played_at": result.played_at,
        "actions": result.actions,
        "places": result.places,
        "variant": list(result.variant),
        "feats": result.feats,
    }


def _text(entry: object, key: str) -> str:
    return read.fold(str(entry.get(key))) if isinstance(entry, dict) else ""
