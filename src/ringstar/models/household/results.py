"""Keeps results.json in step with the autosaves."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.core.errors import InputError
from ringstar.core.fields import JsonObject
from ringstar.models.household.entry import Entry, by_autosave, read_entry, stamp, write_entry
from ringstar.models.household.replay import Replayed, replay
from ringstar.models.settings import RESULTS, Settings
from ringstar.models.shelf import Autosave, Shelf
from ringstar.models.summary import Phase
from ringstar.models.worker import Worker

FORMAT = "ringstar-results"

_AT_A_TIME = 50


class Results(QObject):
    """An entry for each finished game, by the name of its autosave.

    While an autosave exists it decides its entry. Once it has gone, the entry is what is left.
    """

    changed = Signal()

    def __init__(self, path: Path | None, shelf: Shelf, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.entries: dict[str, Entry] = {}
        self.store = Settings(path, self, file_format=FORMAT)
        self._shelf = shelf
        self._written: JsonObject = {}
        self._waiting: list[Autosave] = []
        self._unreadable: set[Autosave] = set()
        self._worker = Worker(self)
        self._worker.finished.connect(self._on_replayed)
        self._worker.failed.connect(self._on_failed)
        self._load(self.store.get(RESULTS))

    @property
    def counting(self) -> bool:
        """Whether some autosaves have yet to be replayed."""
        return bool(self._waiting)

    def reload(self) -> None:
        """As `refresh`, but with the entries that another copy of the app has written."""
        self._load(self.store.latest(RESULTS))
        self.refresh()

    @Slot()
    def refresh(self) -> None:
        """Read the autosaves that have changed. Those that need a replay go to a worker."""
        autosaves = self._shelf.autosaves()
        on_shelf = {autosave.path.name for autosave in autosaves}
        changes: dict[str, Entry | None] = {
            name: None
            for name, entry in self.entries.items()
            if entry.summary.stage is not Phase.CONCLUDED and name not in on_shelf
        }
        stale = [each for each in autosaves if not self._is_current(each)]
        # The start page reads every unfinished game anyway. Of the finished, the latest come first.
        at_once = _AT_A_TIME + sum(each.path.parent == self._shelf.folder for each in stale)
        self._waiting = stale[at_once:]
        for autosave in reversed(stale[:at_once]):
            name, game = autosave.path.name, self._shelf.read(autosave)
            if game is None:
                continue
            if game.summary is None:
                self._waiting.insert(0, autosave)
            elif game.summary.stage is not Phase.PLAYING:
                changes[name] = Entry(
                    game.kind,
                    game.seed,
                    game.players,
                    game.summary,
                    game.played_at,
                    stamp(autosave),
                )
            elif name in self.entries:
                changes[name] = None
        self._write(changes)
        self._replay_some()

    def _is_current(self, autosave: Autosave) -> bool:
        entry = self.entries.get(autosave.path.name)
        return (entry is not None and entry.stamp == stamp(autosave)) or (
            autosave in self._unreadable
        )

    def _replay_some(self) -> None:
        if not self._waiting:
            self._worker.close()
        elif not self._worker.busy:
            self._worker.start(replay, self._waiting[:_AT_A_TIME], self._shelf.autosaves())

    @Slot(object)
    def _on_replayed(self, batch: Sequence[Replayed]) -> None:
        unchanged = set(self._shelf.autosaves())
        done = {each.autosave for each in batch}
        self._waiting = [autosave for autosave in self._waiting if autosave not in done]
        changes = {}
        for autosave, entry, stranded in batch:
            if autosave not in unchanged:
                continue
            if entry is None:
                self._unreadable.add(autosave)
                self._shelf.read(autosave)  # which sets it aside, or tells of it
                continue
            changes[autosave.path.name] = entry
            if stranded:
                self._shelf.refile(autosave.path, finished=False)
        self._write(changes)
        self._replay_some()

    @Slot()
    def _on_failed(self) -> None:
        self._waiting = []  # until the next refresh
        self._worker.close()
        self.changed.emit()

    def _write(self, changes: Mapping[str, Entry | None]) -> None:
        written = [
            write_entry(name, self._dated(name, new)) for name, new in changes.items() if new
        ]

        def changed(games: list[object]) -> list[object]:
            kept = (fields for name, fields in by_autosave(games).items() if name not in changes)
            return [*kept, *written]

        if changes:
            self.store.update(RESULTS, changed)
            self._load(self.store.get(RESULTS))
        self.changed.emit()

    def _dated(self, name: str, entry: Entry) -> Entry:
        """A copied folder has new file times, which must not undo the renamings since a game."""
        old = self.entries.get(name)
        same = old and (old.players, old.summary) == (entry.players, entry.summary)
        return replace(entry, played_at=old.played_at) if old and same else entry

    def _load(self, games: list[object]) -> None:
        written, entries = by_autosave(games), {}
        for name, value in written.items():
            if name in self.entries and self._written[name] == value:
                entries[name] = self.entries[name]
            else:
                with suppress(InputError):  # it is read again from its autosave
                    entries[name] = read_entry(value)
        self._written, self.entries = written, entries
