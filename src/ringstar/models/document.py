"""Where an open game is kept: always in its own autosave, and in a file when the player says."""

import os
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Self

from PySide6.QtCore import QLockFile, QObject, Signal, Slot

from ringstar.core.errors import InputError
from ringstar.core.fields import JsonObject
from ringstar.core.jsonfile import changed_since, fingerprint, move, read_file, write_file
from ringstar.core.record import AnyRecord, Record, check_storable, write_players, write_record
from ringstar.core.seats import Player
from ringstar.games.catalogue import open_game, read_game
from ringstar.models.failures import reason
from ringstar.models.shelf import DATE_KEY, FILE_KEY, Shelf, same_game
from ringstar.models.summary import summary_fields

_FINGERPRINT_KEY = "saved_as_sha256"


class Document(QObject):
    """An open game on disk: its autosave, and any file that the player saved it to."""

    autosaved = Signal(str)
    """After each attempt: empty, or the reason for its failure."""
    file_changed = Signal()

    def __init__(self, shelf: Shelf, record: AnyRecord, file: Path | None = None) -> None:
        super().__init__()
        self.record = record
        self.file = file
        self.autosave: Path | None = None
        """None until the first write, so that merely opening a file adds nothing to Continue."""
        self.failure = ""
        """Why the latest autosave failed, if it did."""
        self._shelf = shelf
        self._lock: QLockFile | None = None
        self._in_file = write_record(record) if file else None
        self._fingerprint: str | None = None
        """Of the file, when Ringstar last read or wrote it."""
        self._read_from: str | None = None
        """The name of the autosave that it was continued from."""

    @classmethod
    def from_file(cls, shelf: Shelf, path: Path) -> Self:
        known = fingerprint(path)  # first, so that a change during the reading is not missed
        document = cls(shelf, open_game(path), path.absolute())
        document._fingerprint = known
        document._join_twin()
        return document

    @classmethod
    def from_shelf(cls, shelf: Shelf, path: Path) -> Self:
        try:
            record, file, known = read_file(path, _read_autosave)
        except InputError as error:
            shelf.put_aside(path, error)
            raise
        document = cls(shelf, record, file)
        document._fingerprint, document._read_from = known, path.name
        document._look_at_file()
        # If another copy of the app is playing this game, ours goes on as a game of its own.
        if document._claim(path.name):
            document.autosave = path
        return document

    @property
    def differs_from_file(self) -> bool:
        if self.file is None:
            return False
        return self._in_file is None or not same_game(self._in_file, write_record(self.record))

    @property
    def was_read(self) -> bool:
        """From a file or from the shelf, rather than just set up."""
        return self.file is not None or self._read_from is not None

    @property
    def file_was_changed(self) -> bool:
        """Whether something else has written to the file, so that Save would destroy that."""
        return self.file is not None and changed_since(self.file, self._fingerprint)

    @Slot(Record)
    def store(self, record: AnyRecord) -> None:
        self.record = record
        try:
            self._write_autosave()
        except OSError as error:
            self.failure = reason(error)
        else:
            self.failure = ""
        self.autosaved.emit(self.failure)
        self.file_changed.emit()

    def reseat(self, players: tuple[Player, ...]) -> None:
        """Before play: the same people, as they are known now."""
        if write_players(players) == write_players(self.record.players):
            return
        renamed, self.record = players != self.record.players, replace(self.record, players=players)
        if self.autosave:  # which keeps its date and its list, since nobody has played
            with suppress(InputError, OSError):  # the next move writes it, or tells why not
                seats = {"players": write_players(players)}
                self._shelf.rewrite(self.autosave, lambda fields: fields | seats)
        elif renamed:
            self._join_twin()

    def save_as(self, path: Path) -> None:
        """Raises OSError."""
        check_storable(self.record)
        fields = write_record(self.record)
        write_file(path, fields)
        self.file, self._in_file, self._fingerprint = path.absolute(), fields, fingerprint(path)
        if self.autosave:
            self.store(self.record)
        self.file_changed.emit()

    def absorb(self, other: "Document") -> bool:
        """Whether `other` is this game opened once more. If so, Save now goes to its file."""
        if self.autosave and self.autosave.name == other._read_from:
            return True
        theirs = other.record
        if self.file and self.file == other.file:
            theirs = replace(theirs, seed=self.record.seed)  # a file with none gets a new one
        if not same_game(write_record(theirs), write_record(self.record)):
            return False
        if other.file and other._read_from is None:
            self.file, self._fingerprint = other.file, other._fingerprint
            self._in_file = write_record(theirs)
            self.file_changed.emit()
        return True

    def make_safe(self) -> bool:
        """Write an autosave that failed or has gone, and say whether closing would lose nothing."""
        if self.failure or (self.autosave and not os.path.lexists(self.autosave)):
            self.store(self.record)
        if not self.failure:
            return True
        in_file = self.file is not None and fingerprint(self.file) == self._fingerprint
        return in_file and not self.differs_from_file

    def close(self) -> None:
        if self._lock:
            self._lock.unlock()

    def _join_twin(self) -> None:
        twin = self.file and self._shelf.twin(self.record, self.file)
        if twin and self._claim(twin.name):
            self.autosave = twin

    def _look_at_file(self) -> None:
        """After Continue, which knows the file only by its name and fingerprint."""
        self._in_file = None
        if self.file is None:
            return
        found = fingerprint(self.file)
        with suppress(InputError):
            self._in_file = write_record(open_game(self.file))
            # An autosave need not have a fingerprint. An earlier stage of this game is no loss.
            if self._fingerprint is None and _leads_to(self._in_file, write_record(self.record)):
                self._fingerprint = found

    def _write_autosave(self) -> None:
        check_storable(self.record)
        name = self.autosave.name if self.autosave else self._shelf.new_name()
        concluded = self.record.game.concluded(self.record.history.state)
        place = self._shelf.place(name, finished=concluded)
        place.parent.mkdir(parents=True, exist_ok=True)
        path = self.autosave if self.autosave and self.autosave.exists() else place
        is_new = not path.exists()
        fields = write_record(self.record) | summary_fields(self.record) | {DATE_KEY: time.time()}
        if self.file:
            fields |= {FILE_KEY: str(self.file), _FINGERPRINT_KEY: self._fingerprint}
        write_file(path, fields)
        if is_new:  # or else deleted, and perhaps its lock with it
            self.close()
            self._claim(name)
        self.autosave = path
        if path != place:
            with suppress(OSError):  # it is safe where it is, only listed under the wrong heading
                self.autosave = move(path, place)

    def _claim(self, name: str) -> bool:
        """False only if a running copy of the app holds that game."""
        lock = QLockFile(str(self._shelf.folder / f"{name}.lock"))
        lock.setStaleLockTime(0)  # stale when its process has gone, never by age
        if lock.tryLock(0):
            self._lock = lock
        return lock.error() is not QLockFile.LockError.LockFailedError


def _read_autosave(fields: JsonObject) -> tuple[AnyRecord, Path | None, str | None]:
    file, known = fields.get(FILE_KEY), fields.get(_FINGERPRINT_KEY)
    return (
        read_game(fields),
        Path(file) if isinstance(file, str) and file else None,
        known if isinstance(known, str) else None,
    )


def _leads_to(earlier: JsonObject, later: JsonObject) -> bool:
    return same_game(earlier, later | {"actions": later["actions"][: len(earlier["actions"])]})
