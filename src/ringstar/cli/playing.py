"""The commands that set a game up: `new` and `match`."""

import json
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from tqdm import tqdm

from ringstar.core import fields as read
from ringstar.core.errors import InputError
from ringstar.core.fields import JsonObject
from ringstar.core.game import Game
from ringstar.core.history import History
from ringstar.core.jsonfile import encode
from ringstar.core.record import Record, new_seed, read_players, write_record
from ringstar.core.seats import Colour, Level
from ringstar.games import tournament
from ringstar.games.catalogue import GAMES
from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.match import Match
from ringstar.games.saturn.rigfile import open_rig

MOST_GAMES = 10_000_000


def new(parser: ArgumentParser, words: list[str]) -> None:
    _add_setup(parser)
    parser.add_argument(
        "--players",
        required=True,
        metavar="COLOUR,COLOUR,...",
        help=f"two to four of {', '.join(Colour)}",
    )
    parser.add_argument("--match", action="store_true", help="the first game of a Saturn match")
    arguments = parser.parse_args(words)
    colours = (read.as_word(word, "--players", Colour) for word in arguments.players.split(","))
    players = read_players([{"colour": colour} for colour in colours])
    seed = _seed(arguments)
    game = _game_class(arguments).new(
        tuple(player.colour for player in players), _rules(arguments), seed
    )
    if arguments.match:
        if not isinstance(game, Saturn):
            raise InputError("only Saturn is played as a match")
        game = replace(game, match=Match.between(len(game.colours)))
    sys.stdout.write(encode(write_record(Record(players, History(game), seed))).decode())


def match(parser: ArgumentParser, words: list[str]) -> None:
    _add_setup(parser)
    parser.add_argument(
        "--players",
        required=True,
        metavar="LEVEL,LEVEL,...",
        help=f"two to four of {', '.join(Level)}",
    )
    parser.add_argument("--games", default=100, metavar="N", help="default: %(default)s")
    parser.add_argument("--rig", type=Path, metavar="FILE", help="a rig file, for Saturn")
    arguments = parser.parse_args(words)
    levels = _read_levels(arguments.players)
    game = _read_game(arguments, tournament.seats(len(levels)))
    games = read.as_whole(arguments.games, "--games", range(1, MOST_GAMES + 1))
    seed = _seed(arguments)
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


def _read_levels(written: str) -> tuple[Level, ...]:
    levels = tuple(read.as_word(word, "--players", Level) for word in written.split(","))
    if not 2 <= len(levels) <= len(Colour):
        raise InputError("a game takes 2 to 4 players, not {count}", count=len(levels))
    return levels


def _read_game(arguments: Namespace, colours: tuple[Colour, ...]) -> Game[Any, Any]:
    rules = _rules(arguments)
    game = _game_class(arguments).read_setup(colours, {"rules": rules})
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


def _add_setup(parser: ArgumentParser) -> None:
    parser.add_argument("--game", required=True, help=" or ".join(GAMES))
    parser.add_argument("--seed", metavar="S", help="the same seed gives the same output")
    parser.add_argument(
        "--rules", default="", metavar="KEY=VALUE,...", help='as under "rules" in a game file'
    )


def _game_class(arguments: Namespace) -> type[Game[Any, Any]]:
    kind = read.fold(arguments.game)
    if kind not in GAMES:
        raise read.not_one_of(arguments.game, "--game", GAMES)
    return GAMES[kind]


def _seed(arguments: Namespace) -> int:
    if arguments.seed is None:
        return new_seed()
    try:
        return int(arguments.seed)
    except ValueError:
        return read.as_whole(arguments.seed, "--seed")  # which says what is wrong


def _rules(arguments: Namespace) -> JsonObject:
    chosen: JsonObject = {}
    for entry in filter(str.strip, arguments.rules.split(",")):
        key, equals, value = map(str.strip, entry.partition("="))
        if not equals:
            raise InputError("--rules takes KEY=VALUE, not {value}", value=read.quote(entry))
        if read.fold(chosen.setdefault(read.fold(key), value)) != read.fold(value):
            raise InputError("{name} is given twice", name=read.quote(key))
    return chosen
