"""The games that a game file can hold."""

from pathlib import Path
from typing import Any

from ringstar.core.fields import JsonObject
from ringstar.core.game import Game
from ringstar.core.jsonfile import read_file
from ringstar.core.record import AnyRecord, read_record
from ringstar.games.ludo.game import Ludo
from ringstar.games.saturn.game import Saturn

GAMES: dict[str, type[Game[Any, Any]]] = {Saturn.kind: Saturn, Ludo.kind: Ludo}


def read_game(fields: JsonObject) -> AnyRecord:
    return read_record(fields, GAMES)


def open_game(path: Path) -> AnyRecord:
    return read_file(path, read_game)
