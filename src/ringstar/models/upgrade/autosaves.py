"""Replays the autosaves that do not say how they stand, and writes that into them."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.core.errors import InputError
from ringstar.core.fields import JsonObject
from ringstar.core.jsonfile import read_file
from ringstar.games.catalogue import read_game
from ringstar.models.shelf import DATE_KEY, Autosave, Shelf, played_at
from ringstar.models.summary import Phase, summarise, summary_fields
from ringstar.models.worker import Worker

_AT_A_TIME = 50


class _Replayed(NamedTuple):
    autosave: Autosave
    missing: JsonObject
    finished: bool | None
    """The list that it belongs in, or None for the one that it is in."""


class AutosaveUpgrade(QObject):
    """Works in the background. An autosave that cannot be upgraded waits for the next run."""

    progressed = Signal()

    def __init__(self, shelf: Shelf, parent: QObject) -> None:
        super().__init__(parent)
        self._shelf = shelf
        self._waiting: list[Autosave] = []
        self._seen: set[Autosave] = set()
        self._worker = Worker(self)
        self._worker.finished.connect(self._on_replayed)
        self._worker.failed.connect(self._on_failed)

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def take(self, autosaves: Iterable[Autosave]) -> None:
        self._waiting += (each for each in autosaves if each not in self._seen)
        self._seen.update(self._waiting)
        if self._waiting and not self.busy:
            some, self._waiting = self._waiting[:_AT_A_TIME], self._waiting[_AT_A_TIME:]
            self._worker.start(_replay, some, self._shelf.autosaves())
        elif not self.busy:
            self._worker.close()

    @Slot(object)
    def _on_replayed(self, batch: Sequence[_Replayed]) -> None:
        unchanged = set(self._shelf.autosaves())
        for autosave, missing, finished in batch:
            if autosave in unchanged:
                with suppress(InputError, OSError):
                    self._shelf.rewrite(autosave.path, partial(_with, missing))
                if finished is not None:
                    self._shelf.refile(autosave.path, finished=finished)
        self.take(())
        self.progressed.emit()

    @Slot()
    def _on_failed(self) -> None:
        self._waiting, self._seen = [], set()
        self._worker.close()


def _replay(wanted: Sequence[Autosave], shelf: Sequence[Autosave]) -> list[_Replayed]:
    @cache
    def match_on_shelf(autosave: Autosave) -> object:
        with suppress(InputError):
            return read_file(autosave.path, _place_in_match)
        return None

    def replayed(autosave: Autosave, fields: JsonObject) -> _Replayed:
        record = read_game(fields)
        stage = summarise(record).stage
        finished = True if stage is Phase.CONCLUDED else None
        if stage is Phase.BETWEEN_GAMES:  # which the first release filed as finished
            following = _place_in_match(record.game.following(record.history.state).write_setup())
            finished = None if following in map(match_on_shelf, shelf) else False
        missing = summary_fields(record) | {DATE_KEY: played_at(autosave, fields)}
        return _Replayed(autosave, missing, finished)

    found = []
    for autosave in wanted:
        with suppress(InputError):  # which is told when the game is opened
            found.append(read_file(autosave.path, partial(replayed, autosave)))
    return found


def _place_in_match(fields: JsonObject) -> object:
    """The first release left no other link between the games of a match."""
    return [fields.get(key) for key in ("rig", "first", "match")]


def _with(missing: JsonObject, fields: JsonObject) -> JsonObject:
    return fields | missing
