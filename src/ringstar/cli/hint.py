"""`ringstar hint`."""

import argparse
import random

from ringstar.cli import games_in
from ringstar.core import fields as read
from ringstar.core.fields import JsonObject
from ringstar.core.record import AnyRecord
from ringstar.core.seats import Level
from ringstar.games import computers


def configure(parser: argparse.ArgumentParser) -> None:
    games_in.configure(parser)
    parser.add_argument(
        "--level", default=Level.EXPERT, help=f"one of {', '.join(Level)} (default: %(default)s)"
    )


def run(arguments: argparse.Namespace) -> int:
    level = read.as_word(arguments.level, "--level", Level)
    return games_in.answer_each(arguments, lambda record: _hint(record, level), _for_people)


def _hint(record: AnyRecord, level: Level) -> JsonObject:
    rng = random.Random(f"{record.seed}:{record.history.position}")
    return computers.hint(record.game, record.history.state, level, rng)


def _for_people(record: AnyRecord, found: JsonObject) -> str:
    turn = record.history.state.turn
    if found["action"] is None:
        return "The game is over." if turn is None else f"{turn.title()} has no choice to make yet."
    line = f"{turn.title()}: {found['action']}"
    if "margin" in found:
        basis = "with perfect play" if found["exact"] else "by estimate"
        line += f" (final margin {found['margin']:+} {basis})"
    return line
