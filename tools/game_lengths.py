"""Measure how long games take, into resources/lengths.json, for the new-game dialog's cards."""

import argparse
import random
from collections.abc import Iterator
from dataclasses import fields

from ringstar.core.jsonfile import write_file
from ringstar.games import tournament
from ringstar.games.saturn.game import Saturn, SaturnRules
from ringstar.models import lengths
from ringstar.models.lengths import Length
from ringstar.models.ludo.setup import SHIPPED, measure
from tools.saturn_stock.matches import play_by_eye

# A swing with its verdict takes 5 s. A computer touches for 1.3 s; a person is assumed to take 15.
_TRY = Length(people=20, computers=6.3)


def saturn(balls: int, players: int, games: int) -> Length:
    tries = 0
    for seed in range(games):
        game = Saturn.new(tournament.seats(players), {"balls_per_size": balls}, seed)
        tries += len(play_by_eye(game, random.Random(seed)))
    return Length(*(seconds * tries / games for seconds in _TRY))


def measured(games: int) -> Iterator[tuple[str, Length]]:
    (balls,) = (each for each in fields(SaturnRules) if each.name == "balls_per_size")
    for players in 2, 3, 4:
        for count in balls.metadata["range"]:
            yield lengths.key("saturn", count, players), saturn(count, players, games // 5)
        for name, rules in SHIPPED.items():
            if players == 4 or not rules.teams:
                yield lengths.key("ludo", name, players), measure(rules, players, games)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="of Ludo; a fifth as many of Saturn")
    table = {}
    for name, length in measured(parser.parse_args().games):
        table[name] = [round(seconds) for seconds in length]
        print(name, *table[name], flush=True)
    write_file(lengths.FILE, table)


if __name__ == "__main__":
    main()
