"""The games that a game file can hold."""

from collections import UserDict
from collections.abc import MutableMapping
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, cast

from ringstar.core.fields import JsonObject
from ringstar.core.game import Game
from ringstar.core.jsonfile import read_file
from ringstar.core.record import AnyRecord, read_record

_GameClass = type[Game[Any, Any]]


class _Registry(UserDict[str, _GameClass | str]):
    """Imports a game named as "module:Class" when it is first looked up."""

    def __getitem__(self, kind: str) -> _GameClass:
        found = super().__getitem__(kind)
        return cast(_GameClass, resolve_name(found)) if isinstance(found, str) else found


GAMES = cast(
    MutableMapping[str, _GameClass],
    _Registry(
        saturn="ringstar.games.saturn.game:Saturn",
        ludo="ringstar.games.ludo.game:Ludo",
    ),
)
"""The one registration of a game's rules, by its `Game.kind`."""


def read_game(fields: JsonObject) -> AnyRecord:
    return read_record(fields, GAMES)


def open_game(path: Path) -> AnyRecord:
    return read_file(path, read_game)
