"""Measure the figures in docs/rigs.md, on games that had no part in finding the rigs."""

import argparse
import math
import random
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import chain, count, cycle, islice, repeat

from ringstar.core.seats import Colour, Level
from ringstar.games.saturn.computer.by_eye import choose_by_eye
from ringstar.games.saturn.computer.search import Limits, analyse
from ringstar.games.saturn.game import Saturn, SaturnRules
from ringstar.games.saturn.rig import Load, Rig
from ringstar.games.saturn.shipped import shipped_rigs
from ringstar.games.saturn.stock import Stock, stock_rigs
from ringstar.games.saturn.tuning.report import PLAYER_COUNTS, seated
from ringstar.games.saturn.tuning.simulator import simulate
from ringstar.games.saturn.tuning.styles import FAIR_SHARE, STYLE_EYES, GameSums, Style, total
from ringstar.games.tournament import Tournament, cores, interval, wins
from tools.saturn_figures import settling_times
from tools.saturn_stock.real_games import CARELESS, play_by_the_rules

_SEED = 1 << 32  # the finder's seeds are all below this
_SIMULATOR_SEED = 1
_SECOND_LOOKS = 7


def confirm(games: int, counts: Sequence[int] = PLAYER_COUNTS) -> Iterator[str]:
    """By the real rules. A rig that looks unfair in so few games plays on until it is clear."""
    for stock, players, played in _stocks(SaturnRules(), counts):
        with ProcessPoolExecutor(cores()) as pool:
            by_rig, doubts = zip(
                *pool.map(_confirm_rig, played, count(), repeat(games)), strict=True
            )
        yield from _rows(f"{stock} | {players}", list(map(total, zip(*by_rig, strict=True))))
        yield f"{len(played)} rigs; in doubt: {list(chain(*doubts))}"


def _confirm_rig(game: Saturn, number: int, games: int) -> tuple[tuple[GameSums, ...], list[str]]:
    """The first games in each style, and the styles under which the rig never looked fair."""
    seed = _SEED + 100 * number
    tallies, doubts = play_by_the_rules(game, STYLE_EYES, games, seed), []
    for style, tally in zip(Style, tallies, strict=True):
        for look in range(1, _SECOND_LOOKS + 1):
            if tally.weakest_share < FAIR_SHARE:
                tally += play_by_the_rules(game, [style.eye], games, seed + look)[0]
        if tally.weakest_share < FAIR_SHARE:
            doubts.append(f"{game.rig.name} {style} {tally.weakest_share:.2f}")
    return tallies, doubts


def simulated(games: int) -> Iterator[str]:
    """By the simulator, which can play enough games to judge each rig closely."""
    for stock, players, played in _stocks(SaturnRules()):
        by_rig = [
            simulate(game, (*STYLE_EYES, CARELESS), games, _SIMULATOR_SEED) for game in played
        ]
        *styles, careless = map(total, zip(*by_rig, strict=True))
        yield from _rows(f"{stock} | {players}", styles)
        weakest = sorted(
            (round(min(tally.weakest_share for tally in tallies[:-1]), 2), game.rig.name)
            for game, tallies in zip(played, by_rig, strict=True)
        )
        yield f"careless tips {careless.tipped_tries:.0%}; weakest seats {weakest[:4]}"
    for rules in SaturnRules(finish_round=True), SaturnRules(balls_per_size=2):
        for stock, players, played in _stocks(rules):
            tallies = [
                total(simulate(game, STYLE_EYES, math.ceil(games / 40), _SIMULATOR_SEED))
                for game in played
            ]
            yield f"{rules}, {stock}, {players}: {_percents(total(tallies).seat_shares)}"
    for rig in shipped_rigs().values():
        for players in PLAYER_COUNTS:
            game = seated(rig, players, SaturnRules())
            *styles, careless = simulate(game, (*STYLE_EYES, CARELESS), games, _SIMULATOR_SEED)
            shares = " | ".join(_percents(tally.seat_shares) for tally in styles)
            yield f"| {rig.name} | {players} | {shares} | careless tips {careless.tipped_tries:.0%}"


def skill(games: int) -> Iterator[str]:
    """Two players, who take turns to begin, on each rig in turn."""
    for stock in Stock:
        for levels in (Level.MEDIUM, Level.EASY), (Level.EXPERT, Level.MEDIUM):
            results: list[tuple[Colour, ...]] = []
            for number, rig in enumerate(islice(cycle(stock_rigs(stock, 2)), math.ceil(games / 2))):
                game = seated(rig, 2, SaturnRules())
                results += map(Tournament(game, levels, number).play, range(2))
            won = wins(game.colours, results)[0]
            low, high = interval(won, len(results))
            yield f"{stock}, {','.join(levels)}: {won / len(results):.0%} ({low:.0%} to {high:.0%})"


def expert(games: int) -> Iterator[str]:
    """The opening is the longest search of a game."""
    seconds, exact = [], 0
    for rig in _every_rig():
        for seed in range(games):
            game, began = seated(rig, 2, SaturnRules()), time.process_time()
            exact += analyse(game, game.opening(), random.Random(seed), Limits(math.inf)).exact
            seconds.append(time.process_time() - began)
    yield f"{exact} of {len(seconds)} openings exact; {_spread(seconds)}"


def swings(games: int) -> Iterator[str]:
    """Every try in games between easy players."""
    seconds, steered = [], 0
    for _, _, played in _stocks(SaturnRules()):
        for game in played:
            for seed in range(games):
                for took, swing in settling_times(game.rig, _tries(game, random.Random(seed))):
                    seconds.append(took)
                    steered += swing.steered
    yield f"{len(seconds)} swings, {steered} steered; {_spread(seconds)}"


def _stocks(
    rules: SaturnRules, counts: Sequence[int] = PLAYER_COUNTS
) -> Iterator[tuple[Stock, int, list[Saturn]]]:
    for stock in Stock:
        for players in counts:
            yield (
                stock,
                players,
                [seated(rig, players, rules) for rig in stock_rigs(stock, players)],
            )


def _every_rig() -> list[Rig]:
    return [game.rig for _, _, played in _stocks(SaturnRules()) for game in played]


def _tries(game: Saturn, rng: random.Random) -> Iterator[tuple[Load, Load]]:
    """The load before and after each."""
    state = game.opening()
    while state.turn is not None:
        placement = choose_by_eye(game, state, Style.EASY.eye, rng)
        yield state.load, state.load | {placement}
        state = game.apply(state, placement).state


def _rows(heading: str, tallies: Sequence[GameSums]) -> Iterator[str]:
    for style, tally in zip(Style, tallies, strict=True):
        yield (
            f"| {heading} | {style} | {_percents(tally.seat_shares)} | {tally.weakest_share:.2f} "
            f"| {_percents(tally.ring_use)} | {tally.tipped_tries:.0%} | {tally.shared_wins:.0%} |"
        )


def _percents(shares: Sequence[float]) -> str:
    return " / ".join(f"{100 * share:.0f}" for share in shares)


def _spread(seconds: Sequence[float]) -> str:
    return f"median {statistics.median(seconds):.2f} s, most {max(seconds):.2f} s"


def main() -> None:
    usual: dict[Callable[[int], Iterator[str]], int] = {
        confirm: 50,
        simulated: 2000,
        skill: 200,
        expert: 1,
        swings: 1,
    }
    figures = {figure.__name__: figure for figure in usual}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figure", choices=figures)
    parser.add_argument("--games", type=int)
    parser.add_argument("--players", type=int, nargs="+", help="for confirm, which is slow")
    arguments = parser.parse_args()
    figure = figures[arguments.figure]
    games = arguments.games or usual[figure]
    some = figure is confirm and arguments.players
    for line in confirm(games, some) if some else figure(games):
        print(line, flush=True)


if __name__ == "__main__":
    main()
