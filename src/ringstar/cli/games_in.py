"""For commands that answer a question about a game: one file, or one game a line."""

import argparse
import json
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from ringstar.core.errors import InputError
from ringstar.core.fields import JsonObject
from ringstar.core.jsonfile import MAX_BYTES, decode
from ringstar.core.record import AnyRecord
from ringstar.games.catalogue import open_game, read_game


def configure(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("file", metavar="FILE", nargs="?", type=Path, help="a game file")
    source.add_argument(
        "--lines",
        action="store_true",
        help="read one game a line from standard input, and print one JSON line for each",
    )


def answer_each(
    arguments: argparse.Namespace,
    answer: Callable[[AnyRecord], JsonObject],
    for_people: Callable[[AnyRecord, JsonObject], str],
) -> int:
    if not arguments.lines:
        record = open_game(arguments.file)
        found = answer(record)
        print(json.dumps(found) if arguments.json else for_people(record, found))
        return 0
    for line in _lines():
        try:
            found = answer(read_game(decode(line)))
        except InputError as error:
            found = {"error": str(error)}
        print(json.dumps(found), flush=True)
    return 0


def _lines() -> Iterator[bytes]:
    """Each line, cut just past the size limit so that an endless one cannot fill the memory."""
    if sys.stdin is None:
        raise InputError("standard input is closed")
    try:
        while line := sys.stdin.buffer.readline(MAX_BYTES + 1):
            rest = line
            while len(rest) > MAX_BYTES and not rest.endswith(b"\n"):
                rest = sys.stdin.buffer.readline(MAX_BYTES + 1)
            yield line
    except OSError as error:
        raise InputError("standard input: {cause}", cause=error.strerror) from error
