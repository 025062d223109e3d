"""The folder of autosaves: one ordinary game file for each game ever begun."""

import json
import os
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from ringstar.core import fields as read
from ringstar.core.errors import InputError, NewerVersionError, is_damage, root_cause
from ringstar.core.fields import JsonObject
from ringstar.core.jsonfile import move, read_file
from ringstar.core.record import SUFFIX, AnyRecord, read_heading, write_record
from ringstar.core.seats import Player
from ringstar.games.catalogue import GAMES, read_game
from ringstar.models.folders import set_aside
from ringstar.models.summary import Summary, stored_summary

FILE_KEY = "saved_as"  # in autosaves only, so that Save still knows the file after Continue


class Autosave(NamedTuple):
    """A file on the shelf, not yet read."""

    played_at: float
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
    """None in an autosave of the first release, where only a replay can tell."""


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
        self._newer: set[Path] = set()

    def new_name(self) -> str:
        """Names sort in the order in which their games were begun."""
        return f"{datetime.now():%Y%m%d-%H%M%S-%f}-{os.urandom(4).hex()}{SUFFIX}"

    def place(self, name: str, *, finished: bool) -> Path:
        return (self._finished if finished else self.folder) / name

    def autosaves(self) -> list[Autosave]:
        """The unfinished and then the finished, each with the latest played first."""
        return _autosaves_in(self.folder) + _autosaves_in(self._finished)

    def unfinished(self) -> list[ShelvedGame]:
        """The latest played first."""
        return list(filter(None, map(self.read, _autosaves_in(self.folder))))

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
        actions = json.dumps(write_record(record)["actions"]).encode()

        def is_twin(fields: JsonObject) -> bool:
            shelved = read_game(fields)
            if fields.get(FILE_KEY) == str(file):
                shelved = replace(shelved, seed=record.seed)  # a file with none gets a new one
            return write_record(shelved) == write_record(record)

        for autosave in self.autosaves():
            with suppress(OSError, InputError):
                if actions in autosave.path.read_bytes() and read_file(autosave.path, is_twin):
                    return autosave.path
        return None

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


def _autosaves_in(folder: Path) -> list[Autosave]:
    found = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.endswith(SUFFIX):
                with suppress(OSError):  # another copy of the app may just have moved it
                    status = entry.stat()
                    found.append(Autosave(status.st_mtime, status.st_size, folder / entry.name))
    return sorted(found, key=lambda each: (each.played_at, each.path.name), reverse=True)


def _shelved(autosave: Autosave, fields: JsonObject) -> ShelvedGame:
    kind, players = read_heading(fields, GAMES)
    seed = None if fields.get("seed") is None else read.as_whole(fields["seed"], "seed")
    summary = stored_summary(fields)
    return ShelvedGame(autosave.path, kind, players, autosave.played_at, seed, summary)
