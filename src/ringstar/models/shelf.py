"""The folder of autosaves: one ordinary game file for each game ever begun."""

import json
import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from ringstar.core import fields as read
from ringstar.core.errors import InputError, NewerVersionError, is_damage, root_cause
from ringstar.core.fields import JsonObject
from ringstar.core.jsonfile import move, read_file, write_file
from ringstar.core.record import SUFFIX, AnyRecord, read_heading, write_record
from ringstar.core.seats import Player
from ringstar.games.catalogue import GAMES, read_game
from ringstar.models.folders import set_aside
from ringstar.models.summary import Phase, Summary, stored_summary

FILE_KEY = "saved_as"  # in autosaves only, so that Save still knows the file after Continue
DATE_KEY = "played_at"  # likewise, since a copy of a file need not keep its time

_BEGUN = re.compile(r"[0-9]{8}-[0-9]{6}-[0-9]{6}")
_LAST_TIME_S = 32_000_000_000  # about the year 3000, beyond which Windows has no dates


class Autosave(NamedTuple):
    """A file on the shelf, not yet read."""

    modified: float
    size: int
    path: Path


@dataclass(frozen=True)
class ShelvedGame:
    """An autosave as a list shows it, read without replaying the game."""

    path: Path
    kind: str
    players: tuple[Player, ...]
    played_at: float
    seed: int | None = None
    summary: Summary | None = None
    """None if only a replay can tell."""


class Shelf(QObject):
    """Names and lists the autosaves, and sets damaged ones aside."""

    damage_found = Signal(Path)
    """With the path at which the unreadable file has been kept."""
    newer_found = Signal(Path)
    """With an autosave that a newer Ringstar wrote. It is left as it is, and told of once."""

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.folder = folder
        self._finished = folder / "finished"
        self.folders = (folder, self._finished)
        self.names_in_use: Iterable[str] = ()
        """Also those of autosaves that have gone, and whose results are kept."""
        self._newer: set[Path] = set()

    def new_name(self) -> str:
        """Names sort in the order in which their games were begun, whatever the clock does."""
        names = [f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}", *self.names_in_use]
        for folder in self.folders:
            with suppress(OSError):
                names += [path.name for path in folder.iterdir()]
        latest = max(filter(_BEGUN.match, names))[:22]
        digits = f"{int(latest.replace('-', '')) + 1:020}"
        return f"{digits[:8]}-{digits[8:14]}-{digits[14:]}-{os.urandom(4).hex()}{SUFFIX}"

    def find(self, name: str) -> Path | None:
        places = (folder / Path(name).name for folder in self.folders)
        return next(filter(Path.is_file, places), None)

    def place(self, name: str, *, finished: bool) -> Path:
        return (self._finished if finished else self.folder) / name

    def autosaves(self) -> list[Autosave]:
        """The unfinished and then the finished, each with the latest played first."""
        return _autosaves_in(self.folder) + _autosaves_in(self._finished)

    def unfinished(self) -> list[ShelvedGame]:
        """The latest played first."""
        games = []
        for game in filter(None, map(self.read, _autosaves_in(self.folder))):
            if game.summary and game.summary.stage is Phase.CONCLUDED:
                self.refile(game.path, finished=True)  # a kill came before it was moved
            else:
                games.append(game)
        return sorted(games, key=lambda game: -game.played_at)

    def finished(self, most: int) -> list[ShelvedGame]:
        return list(filter(None, map(self.read, _autosaves_in(self._finished)[:most])))

    def read(self, autosave: Autosave) -> ShelvedGame | None:
        try:
            return read_file(autosave.path, partial(_shelved, autosave))
        except InputError as error:
            self.put_aside(autosave.path, error)
            return None

    def twin(self, record: AnyRecord, file: Path) -> Path | None:
        """The autosave that holds just this game, so that opening its file makes no second one."""
        wanted = write_record(record)
        actions = f'"actions": {json.dumps(wanted["actions"])}'.encode()

        def is_twin(fields: JsonObject) -> bool:
            # A file with no seed gets a new one each time. Only a likely twin is replayed.
            if fields.get("seed") != record.seed and fields.get(FILE_KEY) != str(file):
                return False
            return same_game(write_record(read_game(fields)) | {"seed": record.seed}, wanted)

        marks = (str(record.seed).encode(), FILE_KEY.encode())
        for autosave in self.autosaves():
            with suppress(OSError, InputError):
                data = autosave.path.read_bytes()
                likely = actions in data and any(mark in data for mark in marks)
                if likely and read_file(autosave.path, is_twin):
                    return autosave.path
        return None

    def rewrite(self, path: Path, change: Callable[[JsonObject], JsonObject]) -> Autosave:
        """It keeps its place in the lists. Raises InputError or OSError."""
        before = path.stat()
        write_file(path, read_file(path, change))
        with suppress(OSError):
            os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
        after = path.stat()
        return Autosave(after.st_mtime, after.st_size, path)

    def refile(self, path: Path, *, finished: bool) -> None:
        """Move an autosave that nobody has open to the other list."""
        place = self.place(path.name, finished=finished)
        with suppress(OSError):  # it is safe where it is
            place.parent.mkdir(exist_ok=True)
            if not place.exists():
                move(path, place)

    def put_aside(self, path: Path, error: InputError) -> None:
        """Take a damaged autosave off the list. One that is only out of reach stays."""
        if is_damage(error):
            self.damage_found.emit(set_aside(path))
        elif isinstance(root_cause(error), NewerVersionError) and path not in self._newer:
            self._newer.add(path)
            self.newer_found.emit(path)


def same_game(one: JsonObject, other: JsonObject) -> bool:
    """Of two records as written. A seat is compared by its id, or by name if either has none."""

    def same_seat(a: JsonObject, b: JsonObject) -> bool:
        by = "person" if "person" in a and "person" in b else "name"
        return all(a.get(key) == b.get(key) for key in ("colour", "computer", by))

    seats = one["players"], other["players"]
    same_seats = len(seats[0]) == len(seats[1]) and all(map(same_seat, *seats))
    return same_seats and one | {"players": ()} == other | {"players": ()}


def read_time(value: object) -> float:
    """In seconds since 1970."""
    seconds = read.as_number(value, DATE_KEY)
    read.as_whole(int(seconds), DATE_KEY, range(_LAST_TIME_S))
    return seconds


def played_at(autosave: Autosave, fields: JsonObject) -> float:
    """The file's own time, if it names none."""
    with suppress(InputError):
        return read_time(fields.get(DATE_KEY))
    return max(0.0, autosave.modified)


def _autosaves_in(folder: Path) -> list[Autosave]:
    found = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.lower().endswith(SUFFIX):
                with suppress(OSError):  # another copy of the app may just have moved it
                    status = entry.stat()
                    found.append(Autosave(status.st_mtime, status.st_size, folder / entry.name))
    return sorted(found, key=lambda each: (each.modified, each.path.name), reverse=True)


def _shelved(autosave: Autosave, fields: JsonObject) -> ShelvedGame:
    kind, players = read_heading(fields, GAMES)
    seed = None if fields.get("seed") is None else read.as_whole(fields["seed"], "seed")
    summary = stored_summary(fields)
    return ShelvedGame(autosave.path, kind, players, played_at(autosave, fields), seed, summary)
