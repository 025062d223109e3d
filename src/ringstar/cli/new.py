"""`ringstar new`."""

import argparse
import sys

from ringstar.cli import setup_options
from ringstar.core import fields as read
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


def run(arguments: argparse.Namespace) -> int:
    colours = (read.as_word(word, "--players", Colour) for word in arguments.players.split(","))
    players = read_players([{"colour": colour} for colour in colours])
    seed = setup_options.seed(arguments)
    game = setup_options.game_class(arguments).new(
        tuple(player.colour for player in players), setup_options.rules(arguments), seed
    )
    sys.stdout.write(encode(write_record(Record(players, History(game), seed))).decode())
    return 0
