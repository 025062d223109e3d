"""Where an open game is kept: always in its own autosave, and in a file when the player says."""

from contextlib import suppress
from pathlib import Path
from typing import Self

from PySide6.QtCore import QLockFile, QObject, Signal, Slot

from ringstar.core.errors import InputError
from ringstar.core.fields import JsonObject
from ringstar.core.jsonfile import read_file, write_file
from ringstar.core.record import AnyRecord, Record, write_record
from ringstar.games.catalogue import open_game, read_game
from ringstar.models.shelf import Shelf

_FILE_KEY = "saved_as"  # in autosaves only, so that Save still knows the file after Continue


class Document(QObject):
    """An open game on disk: its autosave, and any file that the player saved it to."""

    autosaved = Signal(str)
    """After each attempt: empty, or the system's reason for its failure."""
    file_changed = Signal()

    def __init__(self, shelf: Shelf, record: AnyRecord, file: Path | None = None) -> None:
        super().__init__()
        self.record = record
        self.file = file
        self.autosave: Path | None = None
        """None until the first write, so that merely opening a file adds nothing to Continue."""
        self._shelf = shelf
        self._lock: QLockFile | None = None
        self._in_file: AnyRecord | None = record if file else None
        self._autosave_failed = False

    @classmethod
    def from_file(cls, shelf: Shelf, path: Path) -> Self:
        return cls(shelf, open_game(path), path.absolute())

    @classmethod
    def from_shelf(cls, shelf: Shelf, path: Path) -> Self:
        try:
            document = cls(shelf, *read_file(path, _read_autosave))
        except InputError as error:
            shelf.put_aside(path, error)
            raise
        document._in_file = None
        # If another copy of the app is playing this game, ours goes on as a game of its own.
        if document._claim(path.name):
            document.autosave = path
        return document

    @property
    def differs_from_file(self) -> bool:
        return self.file is not None and self._in_file is not self.record

    @Slot(Record)
    def store(self, record: AnyRecord) -> None:
        self.record = record
        try:
            self._write_autosave()
        except OSError as error:
            self._autosave_failed = True
            self.autosaved.emit(error.strerror or str(error))
        else:
            self._autosave_failed = False
            self.autosaved.emit("")
        self.file_changed.emit()

    def save_as(self, path: Path) -> None:
        """Raises OSError."""
        write_file(path, write_record(self.record))
        self.file, self._in_file = path.absolute(), self.record
        if self.autosave:
            self.store(self.record)
        self.file_changed.emit()

    def make_safe(self) -> bool:
        """Try a failed autosave again, and say whether closing now would lose nothing."""
        if self._autosave_failed:
            self.store(self.record)
        return not self._autosave_failed or self._in_file is self.record

    def close(self) -> None:
        if self._lock:
            self._lock.unlock()

    def _write_autosave(self) -> None:
        name = self.autosave.name if self.autosave else self._shelf.new_name()
        place = self._shelf.place(name, finished=self.record.history.state.turn is None)
        place.parent.mkdir(parents=True, exist_ok=True)
        path = self.autosave or place
        write_file(
            path, write_record(self.record) | ({_FILE_KEY: str(self.file)} if self.file else {})
        )
        if self.autosave is None:
            self._claim(name)
        self.autosave = path
        if path != place:
            with suppress(OSError):  # it is safe where it is, only listed under the wrong heading
                self.autosave = path.replace(place)

    def _claim(self, name: str) -> bool:
        """False only if a running copy of the app holds that game."""
        lock = QLockFile(str(self._shelf.folder / f"{name}.lock"))
        lock.setStaleLockTime(0)  # stale when its process has gone, never by age
        if lock.tryLock(0):
            self._lock = lock
        return lock.error() is not QLockFile.LockError.LockFailedError


def _read_autosave(fields: JsonObject) -> tuple[AnyRecord, Path | None]:
    file = fields.get(_FILE_KEY)
    return read_game(fields), Path(file) if isinstance(file, str) and file else None
