"""`ringstar match`."""

import argparse
import json
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from tqdm import tqdm

from ringstar.cli import setup_options
from ringstar.core import fields as read
from ringstar.core.errors import InputError
from ringstar.core.fields import JsonObject
from ringstar.core.game import Game
from ringstar.core.seats import Colour, Level
from ringstar.games import tournament
from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.rigfile import open_rig

MOST_GAMES = 10_000_000


def configure(parser: argparse.ArgumentParser) -> None:
    setup_options.configure(parser)
    parser.add_argument(
        "--players",
        required=True,
        metavar="LEVEL,LEVEL,...",
        help=f"two to four of {', '.join(Level)}",
    )
    parser.add_argument("--games", default=100, metavar="N", help="default: %(default)s")
    parser.add_argument("--rig", type=Path, metavar="FILE", help="a rig file, for Saturn")


def run(arguments: argparse.Namespace) -> int:
    levels = _read_levels(arguments.players)
    game = _read_game(arguments, tournament.seats(len(levels)))
    games = read.as_whole(arguments.games, "--games", range(1, MOST_GAMES + 1))
    seed = setup_options.seed(arguments)
    results = tournament.Tournament(game, levels, seed).results(games, tournament.cores())
    tqdm.monitor_interval = 0  # its thread would take the signals held while a worker starts
    quiet = sys.stderr is None
    with (
        closing(results),
        tqdm(results, total=games, unit="game", leave=False, disable=quiet) as bar,
    ):
        wins = tournament.wins(game.colours, list(bar))
    found = {
        "game": game.kind,
        "players": levels,
        "games": games,
        "seed": seed,
        "wins": wins,
        "intervals": [[round(end, 4) for end in tournament.interval(won, games)] for won in wins],
    }
    print(json.dumps(found) if arguments.json else _for_people(found))
    return 0


def _read_levels(written: str) -> tuple[Level, ...]:
    levels = tuple(read.as_word(word, "--players", Level) for word in written.split(","))
    if not 2 <= len(levels) <= len(Colour):
        raise InputError("a game takes 2 to 4 players, not {count}", count=len(levels))
    return levels


def _read_game(arguments: argparse.Namespace, colours: tuple[Colour, ...]) -> Game[Any, Any]:
    rules = setup_options.rules(arguments)
    game = setup_options.game_class(arguments).read_setup(colours, {"rules": rules})
    if arguments.rig is None:
        return game
    if not isinstance(game, Saturn):
        raise InputError("only Saturn is played on a rig")
    return replace(game, rig=open_rig(arguments.rig))


def _for_people(found: JsonObject) -> str:
    games = found["games"]
    played = f"{games:,} game{'' if games == 1 else 's'}"
    lines = [
        f"{found['game'].title()}, {played}, seed {found['seed']}",
        f"{'player':8}{'wins':>10}{'share':>8}  {tournament.CONFIDENCE:.0%} interval",
    ]
    rows = zip(found["players"], found["wins"], found["intervals"], strict=True)
    for level, won, (low, high) in rows:
        lines.append(f"{level:8}{won:10,.1f}{won / games:8.1%}  {low:.1%} to {high:.1%}")
    return "\n".join(lines)
