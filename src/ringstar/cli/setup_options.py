"""The options that set a game up, which `new` and `match` share."""

import argparse
from typing import Any

from ringstar.core import fields as read
from ringstar.core.errors import InputError
from ringstar.core.fields import JsonObject
from ringstar.core.game import Game
from ringstar.core.record import new_seed
from ringstar.games.catalogue import GAMES


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", required=True, help=" or ".join(GAMES))
    parser.add_argument("--seed", metavar="S", help="the same seed gives the same output")
    parser.add_argument(
        "--rules", default="", metavar="KEY=VALUE,...", help='as under "rules" in a game file'
    )


def game_class(arguments: argparse.Namespace) -> type[Game[Any, Any]]:
    kind = read.fold(arguments.game)
    if kind not in GAMES:
        raise read.not_one_of(arguments.game, "--game", GAMES)
    return GAMES[kind]


def seed(arguments: argparse.Namespace) -> int:
    if arguments.seed is None:
        return new_seed()
    try:
        return int(arguments.seed)
    except ValueError:
        return read.as_whole(arguments.seed, "--seed")  # which says what is wrong


def rules(arguments: argparse.Namespace) -> JsonObject:
    chosen: JsonObject = {}
    for entry in filter(str.strip, arguments.rules.split(",")):
        key, equals, value = map(str.strip, entry.partition("="))
        if not equals:
            raise InputError("--rules takes KEY=VALUE, not {value}", value=read.quote(entry))
        if read.fold(chosen.setdefault(read.fold(key), value)) != read.fold(value):
            raise InputError("{name} is given twice", name=read.quote(key))
    return chosen
