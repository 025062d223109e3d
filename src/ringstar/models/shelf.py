"""The folder of autosaves: one ordinary game file for each game ever begun."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from ringstar.core import fields as read
from ringstar.core.errors import InputError, NewerVersionError, is_damage, root_cause
from ringstar.core.fields import JsonObject
from ringstar.core.jsonfile import move, read_file, write_file
from ringstar.core.record import SUFFIX, AnyRecord, new_id, read_heading
from ringstar.core.seats import Players
from ringstar.games.catalogue import GAMES
from ringstar.models.failures import Trouble
from ringstar.models.folders import set_aside

FILE_KEY = "saved_as"  # in autosaves only, so that Save still knows the file after Continue
DATE_KEY = "played_at"  # likewise, since a copy of a file need not keep its time

_LAST_TIME_S = 32_000_000_000  # about the year 3000, beyond which Windows has no dates


class Autosave(NamedTuple):
    """A file on the shelf, not yet read."""

    modified: float
    size: int
    path: Path

    def is_as_listed(self) -> bool:
        with suppress(OSError):
            return ((status := self.path.stat()).st_mtime, status.st_size) == self[:2]
        return False


class Phase(StrEnum):
    """Whether a game, or the match that it belongs to, has anything left to play."""

    PLAYING = "playing"
    BETWEEN_GAMES = "between games"
    """This game is over, and its match is not."""
    CONCLUDED = "concluded"


@dataclass(frozen=True)
class Line:
    """One line of play. Copies and branches of a game, and the games of a match, share an id."""

    game_id: str = field(default_factory=new_id)
    """Empty in a file that does not say which game it is."""
    practice: bool = False
    counted: bool = False
    """The game's result came from this line, and can be had from it again if it is lost."""
    earlier_games: tuple[str, ...] = ()
    """The autosaves by which its match came here."""


@dataclass(frozen=True)
class ShelvedGame:
    """An autosave as a list shows it, read without replaying the game."""

    path: Path
    kind: str
    players: Players
    played_at: float
    seed: int | None
    line: Line
    stage: Phase = Phase.PLAYING
    progress: float | None = None
    """From 0 to 1. None if only a replay can tell."""
    number: int = 1
    """In its match."""


class Shelf(QObject):
    """Names, lists and finds the autosaves, and sets damaged ones aside."""

    troubled = Signal(Trouble, Path, str)
    """As a store's. An autosave of a newer Ringstar is told of once."""

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.folder = folder
        self._finished = folder / "finished"
        self.folders = (folder, self._finished)
        self._newer: set[Path] = set()

    def new_name(self) -> str:
        return f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{new_id()}{SUFFIX}"

    def find(self, name: str) -> Path | None:
        places = (folder / Path(name).name for folder in self.folders)
        return next(filter(Path.is_file, places), None)

    def place(self, name: str, *, finished: bool) -> Path:
        return (self._finished if finished else self.folder) / name

    def autosaves(self) -> list[Autosave]:
        """The unfinished and then the finished, each with the latest played first."""
        return _autosaves_in(self.folder) + _autosaves_in(self._finished)

    def unfinished(self) -> list[ShelvedGame]:
        """The latest played first. A match waits while an earlier game of it is played again."""
        games = []
        for game in filter(None, (self.read(each.path) for each in _autosaves_in(self.folder))):
            if game.stage is Phase.CONCLUDED:
                self.refile(game.path, finished=True)  # a kill came before it was moved
            else:
                games.append(game)
        names = {game.path.name for game in games}
        due = (game for game in games if names.isdisjoint(game.line.earlier_games))
        return sorted(due, key=lambda game: -game.played_at)

    def finished(self, most: int) -> list[ShelvedGame]:
        return list(filter(None, (self.read(a.path) for a in _autosaves_in(self._finished)[:most])))

    def read(self, path: Path) -> ShelvedGame | None:
        try:
            return read_file(path, partial(shelved, path))
        except InputError as error:
            self.put_aside(path, error)
            return None

    def named(self, name: str) -> ShelvedGame | None:
        return self.read(path) if (path := self.find(name)) else None

    def search(self, wanted: Callable[[bytes], object]) -> Iterator[ShelvedGame]:
        """Those with such content. Looking through a file is far quicker than parsing it."""
        for _, _, path in self.autosaves():
            with suppress(OSError):
                if wanted(path.read_bytes()) and (game := self.read(path)):
                    yield game

    def lines_of(self, game_id: str) -> list[ShelvedGame]:
        """Every autosave of that game or match."""
        mark = game_id.encode()
        found = self.search(lambda data: mark in data)
        return [game for game in found if game.line.game_id == game_id]

    def rewrite(self, path: Path, change: Callable[[JsonObject], JsonObject]) -> None:
        """It keeps its place in the lists. Raises InputError or OSError."""
        before = path.stat()
        if (fields := change(old := read_file(path, dict))) != old:
            write_file(path, fields)
            with suppress(OSError):
                os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))

    def refile(self, path: Path, *, finished: bool) -> Path:
        """Move an autosave to that list, and say where it is. It is safe in either."""
        place = self.place(path.name, finished=finished)
        with suppress(OSError):
            place.parent.mkdir(exist_ok=True)
            if not place.exists():
                return move(path, place)
        return path

    def put_aside(self, path: Path, error: InputError) -> None:
        """Take a damaged autosave off the list. One that is only out of reach stays."""
        if is_damage(error):
            self.troubled.emit(Trouble.DAMAGED, set_aside(path), "")
        elif isinstance(root_cause(error), NewerVersionError) and path not in self._newer:
            self._newer.add(path)
            self.troubled.emit(Trouble.NEWER, path, "")


def shelved(path: Path, fields: JsonObject) -> ShelvedGame:
    kind, players = read_heading(fields, GAMES)
    played_at = 0.0
    with suppress(InputError, OSError):
        played_at = max(0.0, path.stat().st_mtime)  # in case it names no time
        played_at = read_time(fields.get(DATE_KEY))
    game = ShelvedGame(path, kind, players, played_at, read_seed(fields), read_line(fields))
    with suppress(InputError):
        summary = read.as_object(fields.get("summary"), "summary")
        stage = read.as_word(summary.get("stage"), "stage", Phase)
        progress = min(1.0, max(0.0, read.as_number(summary.get("progress"), "progress")))
        return replace(game, stage=stage, progress=progress, number=read.get(summary, "number", 1))
    return game


def phase(record: AnyRecord) -> Phase:
    if record.game.concluded(state := record.history.state):
        return Phase.CONCLUDED
    return Phase.BETWEEN_GAMES if state.turn is None else Phase.PLAYING


def write_summary(record: AnyRecord) -> JsonObject:
    """So that the lists need no rules."""
    progress = round(record.game.progress(record.history.state), 3)
    return {"summary": {"stage": phase(record), "progress": progress, "number": record.game.number}}


def write_line(line: Line) -> JsonObject:
    return {key: value for key, value in vars(line).items() if value}


def read_line(fields: JsonObject) -> Line:
    flags = read.get(fields, "practice", False), read.get(fields, "counted", False)
    game_id = read.fold(read.get(fields, "game_id", ""))
    return Line(game_id, *flags, read.texts(fields, "earlier_games"))


def read_seed(fields: JsonObject) -> int | None:
    return None if fields.get("seed") is None else read.as_whole(fields["seed"], "seed")


def read_time(value: object) -> float:
    """In seconds since 1970. What is too large for that is milliseconds, as many tools write."""
    seconds = read.as_number(value, DATE_KEY)
    seconds /= 1000 if seconds >= _LAST_TIME_S else 1
    read.as_whole(int(seconds), DATE_KEY, range(_LAST_TIME_S))
    return seconds


def _autosaves_in(folder: Path) -> list[Autosave]:
    found = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.lower().endswith(SUFFIX):
                with suppress(OSError):  # another copy of the app may just have moved it
                    status = entry.stat()
                    found.append(Autosave(status.st_mtime, status.st_size, folder / entry.name))
    return sorted(found, key=lambda each: (each.modified, each.path.name), reverse=True)
