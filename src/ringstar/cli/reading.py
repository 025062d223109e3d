"""The commands that read a game: `replay`, `hint` and `export`."""

import json
import random
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from pathlib import Path

from ringstar.cli import start_failures
from ringstar.core import fields as read
from ringstar.core.errors import InputError
from ringstar.core.fields import JsonObject
from ringstar.core.jsonfile import MAX_BYTES, decode
from ringstar.core.record import AnyRecord
from ringstar.core.seats import Level
from ringstar.core.text import isolated, one_line
from ringstar.games import computers
from ringstar.games.catalogue import open_game, read_game

_WIDTH, _HEIGHT = 1600, 1200


def replay(parser: ArgumentParser, words: list[str]) -> None:
    _answer_each(_parse(parser, words), position, _position_for_people)


def position(record: AnyRecord) -> JsonObject:
    state = record.history.state
    return {
        "game": record.game.kind,
        "over": state.turn is None,
        "turn": state.turn,
        **record.game.report(state, record.history.in_force),
    }


def _position_for_people(record: AnyRecord, found: JsonObject) -> str:
    names = {
        player.colour: f"{isolated(one_line(player.name))} ({player.colour})"
        if player.name
        else player.colour
        for player in record.players
    }
    history = record.history
    winners = " and ".join(names[colour] for colour in record.game.winners(history.state))
    standing = f"won by {winners}" if found["over"] else f"{names[found['turn']]} to play"
    actions = f"{history.position} action{'' if history.position == 1 else 's'}"
    lines = [f"{record.game.kind.title()} after {actions}: {standing}"]
    for key, value in found.items():
        if key in ("game", "over", "turn", "winners") or not value:
            continue
        label = key.replace("_", " ")
        if isinstance(value, dict):
            lines.append(f"{label}:")
            lines += [f"  {names[colour]}: {_listed(entry)}" for colour, entry in value.items()]
        else:
            lines.append(f"{label}: {_listed(value)}")
    return "\n".join(lines)


def _listed(value: object) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def hint(parser: ArgumentParser, words: list[str]) -> None:
    parser.add_argument(
        "--level", default=Level.EXPERT, help=f"one of {', '.join(Level)} (default: %(default)s)"
    )
    arguments = _parse(parser, words)
    level = read.as_word(arguments.level, "--level", Level)
    _answer_each(arguments, lambda record: _hint(record, level), _hint_for_people)


def _hint(record: AnyRecord, level: Level) -> JsonObject:
    rng = random.Random(f"{record.seed}:{record.history.position}")
    return computers.hint(record.game, record.history.state, level, rng)


def _hint_for_people(record: AnyRecord, found: JsonObject) -> str:
    turn = record.history.state.turn
    if found["action"] is None:
        return "The game is over." if turn is None else f"{turn.title()} has no choice to make yet."
    line = f"{turn.title()}: {found['action']}"
    if "margin" in found:
        basis = "with perfect play" if found["exact"] else "by estimate"
        line += f" (final margin {found['margin']:+} {basis})"
    return line


def export(parser: ArgumentParser, words: list[str]) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a game file")
    parser.add_argument("out", metavar="OUT.png", type=Path, help="the picture to write")
    arguments = parser.parse_args(words)
    record, out = open_game(arguments.file), arguments.out
    if out.suffix.lower() != ".png":
        raise InputError("{file}: the picture's name must end in .png", file=out)
    try:
        out.write_bytes(_png(record))
    except OSError as error:
        raise InputError("{file}: {cause}", file=out, cause=error.strerror) from error
    written = {"file": str(out), "width": _WIDTH, "height": _HEIGHT}
    print(json.dumps(written) if arguments.json else f"Wrote {out}")


def _png(record: AnyRecord) -> bytes:
    with start_failures.importing_qt():
        from PySide6.QtCore import QBuffer, QSize
        from PySide6.QtGui import QImageWriter
        from PySide6.QtWidgets import QApplication

        from ringstar.views.shell.catalogue import picture

    # Elsewhere the usual platform needs no display, and is the one that knows the fonts.
    platform = ["-platform", "offscreen"] if sys.platform == "linux" else []
    _app = QApplication.instance() or QApplication(["ringstar", *platform])
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(picture(record, QSize(_WIDTH, _HEIGHT)))
    return bytes(buffer.data().data())


def _parse(parser: ArgumentParser, words: list[str]) -> Namespace:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("file", metavar="FILE", nargs="?", type=Path, help="a game file")
    source.add_argument(
        "--lines",
        action="store_true",
        help="read one game a line from standard input, and print one JSON line for each",
    )
    return parser.parse_args(words)


def _answer_each(
    arguments: Namespace,
    answer: Callable[[AnyRecord], JsonObject],
    for_people: Callable[[AnyRecord, JsonObject], str],
) -> None:
    if not arguments.lines:
        record = open_game(arguments.file)
        found = answer(record)
        print(json.dumps(found) if arguments.json else for_people(record, found))
        return
    for line in _lines():
        try:
            found = answer(read_game(decode(line)))
        except InputError as error:
            found = {"error": str(error)}
        print(json.dumps(found), flush=True)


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
