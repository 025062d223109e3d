"""The folder of autosaves: one ordinary game file for each game ever begun."""

import os
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from ringstar.core.errors import InputError, NewerVersionError
from ringstar.core.fields import JsonObject
from ringstar.core.jsonfile import read_file
from ringstar.core.record import SUFFIX, read_heading
from ringstar.core.seats import Player
from ringstar.games.catalogue import GAMES
from ringstar.models.folders import set_aside


@dataclass(frozen=True)
class ShelvedGame:
    """An autosave as a list shows it, read without replaying the game."""

    path: Path
    kind: str
    players: tuple[Player, ...]
    played_at: float


class Shelf(QObject):
    """Names and lists the autosaves, and sets damaged ones aside."""

    damage_found = Signal(Path)
    """With the path at which the unreadable file has been kept."""

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.folder = folder

    def new_name(self) -> str:
        return f"{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(4).hex()}{SUFFIX}"

    def place(self, name: str, *, finished: bool) -> Path:
        return self.folder / "finished" / name if finished else self.folder / name

    def unfinished(self) -> list[ShelvedGame]:
        """The latest played first."""
        return self._listing(self.folder)

    def finished(self, most: int) -> list[ShelvedGame]:
        return self._listing(self.folder / "finished", most)

    def put_aside(self, path: Path, error: InputError) -> None:
        """Take a damaged autosave off the list. One that is only out of reach stays."""
        if not isinstance(error.__cause__, OSError | NewerVersionError):
            self.damage_found.emit(set_aside(path))

    def _listing(self, folder: Path, most: int | None = None) -> list[ShelvedGame]:
        dated = []
        with suppress(OSError):
            for path in folder.glob(f"*{SUFFIX}"):
                with suppress(OSError):  # another copy of the app may just have moved it
                    dated.append((path.stat().st_mtime, path))
        games = []
        for played_at, path in sorted(dated, reverse=True)[:most]:
            try:
                games.append(ShelvedGame(path, *read_file(path, _heading), played_at))
            except InputError as error:
                self.put_aside(path, error)
        return games


def _heading(fields: JsonObject) -> tuple[str, tuple[Player, ...]]:
    return read_heading(fields, GAMES)
