"""Replays, in the background, the autosaves that have no id yet, or whose result is lost."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.core.errors import InputError
from ringstar.core.fields import JsonObject
from ringstar.core.jsonfile import read_file
from ringstar.core.record import read_late, write_players
from ringstar.core.seats import with_seats
from ringstar.games.catalogue import read_game
from ringstar.models.household.people import People
from ringstar.models.household.results import Result, Results
from ringstar.models.shelf import (
    DATE_KEY,
    Autosave,
    Line,
    Phase,
    Shelf,
    ShelvedGame,
    shelved,
    write_line,
    write_summary,
)
from ringstar.models.worker import Worker

_AT_A_TIME = 20
_MULTIPLIER = 0x5DEECE66D  # by which a match's next game had its seed from the last


class _Replayed(NamedTuple):
    """What a replay found."""

    game: ShelvedGame
    """With the seed that its match's last game would have."""
    summary: JsonObject
    result: Result | None
    stranded: bool
    """A match that the first release filed as finished, and whose next game was never begun."""


class CatchUp(QObject):
    """Tries each autosave once in a run. An old result gains its places, and never changes."""

    finished = Signal()

    def __init__(self, shelf: Shelf, people: People, results: Results, parent: QObject) -> None:
        super().__init__(parent)
        self._shelf, self._people, self._results = shelf, people, results
        self._waiting: list[Autosave] = []
        self._seen: set[Autosave] = set()
        self._matches: dict[tuple[str, int], tuple[str, ...]] = {}
        """The autosaves of a match up to a game, by its id and that game's number."""
        self._worker = Worker(self)
        self._worker.finished.connect(self._on_replayed)
        self._worker.failed.connect(self._on_failed)

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def begin(self) -> None:
        whole = {r.autosave for r in self._results.games.values() if r.actions is not None}
        new = {a for a in self._shelf.autosaves() if a.path.name not in whole} - self._seen
        self._seen |= new
        # Old names sort as their games were begun, and the earliest line was the one that counted.
        self._waiting += sorted(filter(_needs_replay, new), key=lambda each: each.path.name)
        if self._waiting and not self._worker.busy:
            self._go_on()

    def _go_on(self) -> None:
        paths = [each.path for each in self._waiting[:_AT_A_TIME]]
        self._worker.start(_replay, paths, self._shelf.folders)

    @Slot(object)
    def _on_replayed(self, batch: Sequence[_Replayed | None]) -> None:
        done, self._waiting = self._waiting[: len(batch)], self._waiting[len(batch) :]
        self._people.reload()
        self._results.reload()
        held = {result.autosave: result for result in self._results.games.values()}
        found = []
        for autosave, replayed in zip(done, batch, strict=True):
            if replayed is None:
                self._shelf.read(autosave.path)  # which sets it aside, or tells of it
            elif autosave.is_as_listed():
                found.append(self._identified(replayed, held.get(autosave.path.name)))
        self._results.put(each.result for each in found if each.result)
        for each in found:
            self._write(each)
        if self._waiting:
            self._go_on()
        else:
            self._worker.close()
            self.finished.emit()

    @Slot()
    def _on_failed(self) -> None:
        self._waiting, self._seen = [], set()
        self._worker.close()
        self.finished.emit()

    def _identified(self, replayed: _Replayed, held: Result | None) -> _Replayed:
        game, result, roster = replayed.game, replayed.result, self._people.roster
        key = game.kind, game.path.name if game.seed is None else game.seed
        game_id, players = roster.identify(key, game.players, self._results.alike(key))
        self._people.enrol(players)
        game = replace(game, players=self._people.roster.current(players))
        if not game.line.game_id:
            game_id = held.id if held else game_id
            game = replace(game, line=Line(game_id, earlier_games=self._earlier(game_id, game)))
        if result:
            seats = with_seats(result.players, (seat.plain for seat in game.players))
            result = replace(result, id=game.line.game_id, players=seats)
        if held:
            result = held.amended(result) if result and result.winners == held.winners else None
            game = replace(game, played_at=held.played_at)
        return replayed._replace(game=game, result=result)

    def _earlier(self, game_id: str, game: ShelvedGame) -> tuple[str, ...]:
        earlier = self._matches.get((game_id, game.number - 1), ())
        if game.number > 1 and not earlier:  # an earlier run may have got as far
            before = (g for g in self._shelf.lines_of(game_id) if g.number == game.number - 1)
            earlier = next(((*g.line.earlier_games, g.path.name) for g in before), ())
        if game.stage is Phase.BETWEEN_GAMES:
            self._matches.setdefault((game_id, game.number), (*earlier, game.path.name))
        return earlier

    def _write(self, replayed: _Replayed) -> None:
        game, summary, result, stranded = replayed
        counted = result is not None and self._results.is_open(result.id, result.autosave)
        new = summary | write_line(replace(game.line, counted=counted)) | {DATE_KEY: game.played_at}

        def upgraded(fields: JsonObject) -> JsonObject:
            seats = {"players": write_players(game.players, read_late(fields))}
            kept = {key: value for key, value in fields.items() if key != "counted"}
            return kept | seats | new

        with suppress(InputError, OSError):  # the next run tries again
            self._shelf.rewrite(game.path, upgraded)
        if stranded or game.stage is Phase.CONCLUDED:
            self._shelf.refile(game.path, finished=not stranded)


def _needs_replay(autosave: Autosave) -> bool:
    with suppress(OSError):
        data = autosave.path.read_bytes()
        return b'"game_id"' not in data or b'"counted": true' in data
    return False


def _replay(paths: Sequence[Path], folders: Sequence[Path]) -> list[_Replayed | None]:
    @cache
    def matches_on_shelf() -> list[object]:
        found = []
        for path in (path for folder in folders for path in folder.glob("*.ringstar")):
            with suppress(InputError):
                found.append(read_file(path, _place_in_match))
        return found

    def replayed(path: Path, fields: JsonObject) -> _Replayed:
        summary = write_summary(record := read_game(fields))
        game = shelved(path, fields | summary)
        seed, result, stranded = game.seed, None, False
        if game.stage is Phase.CONCLUDED:
            result = replace(Result.of(record, "", path.name, game.played_at), seed=seed)
        elif game.stage is Phase.BETWEEN_GAMES and "summary" not in fields:
            following = record.game.following(record.history.state).write_setup()
            stranded = _place_in_match(following) not in matches_on_shelf()
        if seed is not None and (match := record.game.write_setup().get("match")):
            for _ in range(match.get("games", len(record.players)) - game.number):
                seed = (seed * _MULTIPLIER + 1) % 2**48
        return _Replayed(replace(game, seed=seed), summary, result, stranded)

    def readable(path: Path) -> _Replayed | None:
        with suppress(InputError):
            return read_file(path, partial(replayed, path))
        return None

    return list(map(readable, paths))


def _place_in_match(fields: JsonObject) -> object:
    """The first release left no other link between the games of a match."""
    return [fields.get(key) for key in ("rig", "first", "match")]
