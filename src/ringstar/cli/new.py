"""`ringstar new`."""

import argparse
import sys
from dataclasses import replace
from typing import Any

from ringstar.cli import setup_options
from ringstar.core import fields as read
from ringstar.core.errors import InputError
from ringstar.core.game import Game
from ringstar.core.history import History
from ringstar.core.jsonfile import encode
from ringstar.core.record import Record, read_players, write_record
from ringstar.core.seats import Colour


def configure(parser: argparse.ArgumentParser) -> None:
    setup_options.configure(parser)
    parser.add_argument(
        "--players",
        required=True,
        metavar="COLOUR,COLOUR,...",
        help=f"two to four of {', '.join(Colour)}",
    )
    parser.add_argument("--match", action="store_true", help="the first game of a Saturn match")


def run(arguments: argparse.Namespace) -> int:
    colours = (read.as_word(word, "--players", Colour) for word in arguments.players.split(","))
    players = read_players([{"colour": colour} for colour in colours])
    seed = setup_options.seed(arguments)
    game = setup_options.game_class(arguments).new(
        tuple(player.colour for player in players), setup_options.rules(arguments), seed
    )
    if arguments.match:
        game = _as_match(game)
    sys.stdout.write(encode(write_record(Record(players, History(game), seed))).decode())
    return 0


def _as_match(game: Game[Any, Any]) -> Game[Any, Any]:
    from ringstar.games.saturn.game import Saturn  # which a game of Ludo does not load
    from ringstar.games.saturn.match import Match

    if not isinstance(game, Saturn):
        raise InputError("only Saturn is played as a match")
    return replace(game, match=Match.between(len(game.colours)))
