"""Takes a name out of all but its person's seats: logs, damaged files, unreadable entries."""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePath

from ringstar.core.errors import InputError
from ringstar.core.fields import JsonObject, is_readable
from ringstar.core.jsonfile import read_file, write_bytes
from ringstar.core.record import read_heading, write_players
from ringstar.core.seats import Player
from ringstar.games.catalogue import GAMES
from ringstar.models.household.roster import Players
from ringstar.models.settings import RECENT_FILES, Settings, last_game
from ringstar.models.shelf import FILE_KEY, Shelf
from ringstar.models.store import Key, Store

_BLANK = "..."
_LEFTOVERS = ("errors.log", "errors.old", "*.damaged-*", ".*.draft")
_MAY_HOLD_A_NAME = re.compile(rb'"name": "(?:[^"\\]|\\.)*", "computer"|' + FILE_KEY.encode())


def off_computers(name: re.Pattern[str], players: Players) -> Players:
    """A computer may bear the name of someone whose seat it took."""
    return tuple(
        Player(p.colour, "", p.computer) if p.computer and name.search(p.name) else p
        for p in players
    )


def erase_from_files(name: re.Pattern[str], folders: Iterable[Path]) -> list[OSError]:
    """Gives what went wrong, having done the rest."""
    errors = []
    for path in {path for folder in folders for each in _LEFTOVERS for path in folder.glob(each)}:
        try:
            data = path.read_bytes()
            encoding = json.detect_encoding(data)
            lenient = "surrogateescape" if encoding.startswith("utf-8") else "replace"
            text, found = name.subn(_BLANK, data.decode(encoding, lenient))
            if found:
                write_bytes(path, text.encode(encoding, lenient))
        except FileNotFoundError:
            continue
        except OSError as error:
            errors.append(error)
    return errors


def erase_from_shelf(name: re.Pattern[str], shelf: Shelf) -> list[OSError]:
    errors: list[OSError] = []
    for _, _, path in shelf.autosaves():
        with suppress(OSError, InputError):  # the shelf tells of what it cannot read
            if _MAY_HOLD_A_NAME.search(path.read_bytes()) and read_file(
                path, lambda fields: _game_without(name, fields) != fields
            ):
                try:
                    shelf.rewrite(path, partial(_game_without, name))
                except OSError as error:
                    errors.append(error)
    return errors


def _game_without(name: re.Pattern[str], fields: JsonObject) -> JsonObject:
    """It no longer knows the file that it was saved to, if that bears the name."""
    _, players = read_heading(fields, GAMES)  # what a newer Ringstar wrote is never changed
    if (seats := off_computers(name, players)) != players:
        fields = fields | {"players": write_players(seats)}
    if name.search(PurePath(str(fields.get(FILE_KEY, ""))).stem):
        return {key: value for key, value in fields.items() if not key.startswith(FILE_KEY)}
    return fields


def erase_from_settings(name: re.Pattern[str], settings: Settings) -> None:
    def others(files: list[str]) -> list[str]:
        return [file for file in files if not name.search(PurePath(file).stem)]

    if others(recent := settings.latest(RECENT_FILES)) != recent:
        settings.update(RECENT_FILES, others)
    for setting in map(last_game, GAMES):
        last = settings.latest(setting)
        try:
            settings.set(setting, _game_without(name, last))
        except InputError:
            settings.set(setting, {key: _erased(name, value) for key, value in last.items()})


def erase_from_unreadable(
    name: re.Pattern[str],
    store: Store,
    setting: Key[list[object]],
    reader: Callable[[JsonObject], object],
) -> None:
    def erased(entry: object) -> object:
        return entry if is_readable(entry, reader) else _erased(name, entry)

    store.update_unreadable(partial(_erased, name))
    if list(map(erased, entries := store.get(setting))) != entries:
        store.update(setting, lambda entries: list(map(erased, entries)))


def _erased(name: re.Pattern[str], value: object) -> object:
    if isinstance(value, dict):
        return {key: _erased(name, each) for key, each in value.items()}
    if isinstance(value, list):
        return [_erased(name, each) for each in value]
    return name.sub(_BLANK, value) if isinstance(value, str) else value
