"""Where an open game is kept: always in its own autosave, and in a file when the player says."""

import json
import os
import time
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self

from PySide6.QtCore import QLockFile, QObject, Signal, Slot

from ringstar.core.errors import InputError
from ringstar.core.fields import JsonObject
from ringstar.core.game import Game
from ringstar.core.jsonfile import changed_since, fingerprint, read_file, write_file
from ringstar.core.record import (
    AnyRecord,
    Record,
    check_storable,
    read_players,
    write_players,
    write_record,
)
from ringstar.core.seats import Players, with_seats
from ringstar.games.catalogue import open_game, read_game
from ringstar.models.failures import reason
from ringstar.models.shelf import (
    DATE_KEY,
    FILE_KEY,
    Line,
    Phase,
    Shelf,
    ShelvedGame,
    phase,
    read_line,
    shelved,
    write_line,
    write_summary,
)

_FINGERPRINT_KEY = "saved_as_sha256"
_NEXT_KEY = "next_players"


class Document(QObject):
    """An open game on disk: its autosave, and any file that the player saved it to."""

    autosaved = Signal(str)
    """After each attempt: empty, or the reason for its failure."""
    file_changed = Signal()
    corrected = Signal(Game)
    """With its game, once that has a score that another copy of the app has corrected."""

    def __init__(self, shelf: Shelf, record: AnyRecord, line: Line) -> None:
        super().__init__()
        self.record = record
        self.line = line
        self.next_players: Players = ()
        """Who will sit where in the next game, if that was changed once this one was over."""
        self.played_at = time.time()
        self.file: Path | None = None
        self.name = shelf.new_name()
        self.autosave: Path | None = None
        """None until the first write, so that merely opening a file adds nothing to Continue."""
        self.failure = ""
        """Why the latest autosave failed, if it did."""
        self._shelf = shelf
        self._lock: QLockFile | None = None
        self._in_file: JsonObject | None = None
        self._fingerprint: str | None = None
        """Of the file, when Ringstar last read or wrote it."""
        self._source: Path | None = None
        """The autosave that it was read from."""

    @classmethod
    def from_file(cls, shelf: Shelf, path: Path) -> Self:
        known = fingerprint(path)  # first, so that a change during the reading is not missed
        record, line = read_file(path, lambda fields: (read_game(fields), read_line(fields)))
        document = cls(shelf, record, Line(line.game_id, line.practice))
        document.file, document._fingerprint = path.absolute(), known
        document._in_file = write_record(record)
        return document

    @classmethod
    def from_shelf(cls, shelf: Shelf, path: Path) -> "Document":
        def continued(fields: JsonObject) -> "Document":
            document = cls(shelf, read_game(fields), read_line(fields))
            document._read_autosave(path, fields)
            if isinstance(name := fields.get(FILE_KEY), str) and name:
                document.file, document._fingerprint = Path(name), fields.get(_FINGERPRINT_KEY)
                with suppress(InputError):
                    document._in_file = write_record(open_game(document.file))
            return document

        try:
            return read_file(path, continued)
        except InputError as error:
            shelf.put_aside(path, error)
            raise

    @property
    def differs_from_file(self) -> bool:
        if self.file is None:
            return False
        return self._in_file is None or not _same_game(self._in_file, write_record(self.record))

    @property
    def was_read(self) -> bool:
        """From a file or from the shelf, rather than just set up."""
        return self.file is not None or self._source is not None

    @property
    def file_was_changed(self) -> bool:
        """Whether something else has written to the file, so that Save would destroy that."""
        return self.file is not None and changed_since(self.file, self._fingerprint)

    @Slot(Record)
    def store(self, record: AnyRecord) -> None:
        if record.history.position != self.record.history.position:
            self.played_at = time.time()
        deleted = self.autosave and not self._shelf.find(self.name) and not self._is_lost()
        self.record = self._with_corrections(record)
        try:
            if not deleted or phase(record) is Phase.PLAYING:
                self._write_autosave()
        except OSError as error:
            self.failure = reason(error)
        else:
            self.failure = ""
        if self.record.game != record.game:
            self.corrected.emit(self.record.game)
        self.autosaved.emit(self.failure)
        self.file_changed.emit()

    def later_games(self) -> list[ShelvedGame]:
        """Those of its match that followed from this one."""
        lines = self._shelf.lines_of(self.line.game_id)
        return [game for game in lines if self.name in game.line.earlier_games]

    def take_up(self) -> None:
        """Before play: go on in the autosave that it was read from, or that holds just its game.

        If another copy of the app is playing there, this becomes another line of that game.
        """
        if self.autosave:
            return
        if self.file and not self._source:
            self._find_twin()
        if self._source and self._claim(self.name):
            self.autosave = self._source
        elif self._source:
            self.name, self.line = self._shelf.new_name(), replace(self.line, counted=False)

    def save_as(self, path: Path) -> None:
        """Raises OSError."""
        check_storable(self.record)
        fields = write_record(self.record)
        write_file(path, fields | write_line(Line(self.line.game_id, self.line.practice)))
        self.file, self._in_file, self._fingerprint = path.absolute(), fields, fingerprint(path)
        if self.autosave:
            self.store(self.record)
        self.file_changed.emit()

    def make_safe(self) -> bool:
        """Write an autosave that failed or is lost, and say whether closing would lose nothing."""
        if self.failure or self._is_lost() or self._with_corrections(self.record) != self.record:
            self.store(self.record)
        if not self.failure:
            return True
        in_file = self.file is not None and fingerprint(self.file) == self._fingerprint
        return in_file and not self.differs_from_file

    def close(self) -> None:
        if self._lock:
            self._lock.unlock()

    def _is_lost(self) -> bool:
        """A finished game that has gone from its folder was deleted on purpose."""
        if self.autosave is None or os.path.lexists(self.autosave):
            return False
        return phase(self.record) is Phase.PLAYING or not self.autosave.parent.exists()

    def _with_corrections(self, record: AnyRecord) -> AnyRecord:
        """A copy of the app that corrects an earlier game of the match rewrites this autosave."""
        game, own = self.record.game, self.line.earlier_games and self._shelf.find(self.name)
        with suppress(InputError):
            stored = read_file(own, partial(game.read_setup, game.colours)) if own else None
            if stored and stored.write_setup() != game.write_setup():
                for path in filter(None, map(self._shelf.find, self.line.earlier_games)):
                    if phase(earlier := open_game(path)) is Phase.BETWEEN_GAMES:
                        record = record.corrected(earlier)
        return record

    def _read_autosave(self, path: Path, fields: JsonObject) -> None:
        if fields.get(_NEXT_KEY):
            self.next_players = with_seats(self.record.players, read_players(fields[_NEXT_KEY]))
        game = shelved(path, fields)
        self._source, self.name, self.line = path, path.name, game.line
        self.played_at = game.played_at

    def _find_twin(self) -> None:
        wanted = write_record(self.record)
        actions = f'"actions": {json.dumps(wanted["actions"])}'.encode()
        marks = (str(self.record.seed).encode(), FILE_KEY.encode())
        for game in self._shelf.search(lambda d: actions in d and any(m in d for m in marks)):
            with suppress(InputError):
                fields, seed = read_file(game.path, dict), {"seed": wanted["seed"]}
                # A file with no seed gets a new one each time. Only a likely twin is replayed.
                likely = game.seed == wanted["seed"] or fields.get(FILE_KEY) == str(self.file)
                likely &= self.line.game_id in ("", game.line.game_id)
                if likely and _same_game(write_record(read_game(fields)) | seed, wanted):
                    self._read_autosave(game.path, fields)
                    return

    def _write_autosave(self) -> None:
        check_storable(self.record)
        finished = self._is_finished()
        path = self._shelf.find(self.name) or self._shelf.place(self.name, finished=finished)
        path.parent.mkdir(parents=True, exist_ok=True)
        is_new = not path.exists()
        fields = write_record(self.record) | write_line(self.line) | write_summary(self.record)
        fields[DATE_KEY] = self.played_at
        if self.next_players:
            fields[_NEXT_KEY] = write_players(self.next_players)
        if self.file:
            fields |= {FILE_KEY: str(self.file), _FINGERPRINT_KEY: self._fingerprint}
        write_file(path, fields)
        if is_new:  # or else deleted, and perhaps its lock with it
            self.close()
            self._claim(self.name)
        self.autosave = self._shelf.refile(path, finished=finished)

    def _is_finished(self) -> bool:
        """A game of a match stays under Continue until a later one has taken its place."""
        if (stage := phase(self.record)) is not Phase.BETWEEN_GAMES:
            return stage is Phase.CONCLUDED
        lines = self._shelf.lines_of(self.line.game_id)
        return any(game.number > self.record.game.number for game in lines)

    def _claim(self, name: str) -> bool:
        """False only if a running copy of the app holds that game."""
        lock = QLockFile(str(self._shelf.folder / f"{name}.lock"))
        lock.setStaleLockTime(0)  # stale when its process has gone, never by age
        if not lock.getLockInfo()[0]:  # a kill or a power cut left it empty, naming no process
            lock.removeStaleLockFile()
        if lock.tryLock(0):
            self._lock = lock
        return lock.error() is not QLockFile.LockError.LockFailedError


def _same_game(one: JsonObject, other: JsonObject) -> bool:
    """Of two records as written. A seat is compared by its id, or by name if either has none."""

    def same_seat(a: JsonObject, b: JsonObject) -> bool:
        by = "person" if "person" in a and "person" in b else "name"
        return all(a.get(key) == b.get(key) for key in ("colour", "computer", by))

    seats = one["players"], other["players"]
    same_seats = len(seats[0]) == len(seats[1]) and all(map(same_seat, *seats))
    return same_seats and one | {"players": ()} == other | {"players": ()}
