"""Measures Ludo's expert and coach. Run as `python -m tools.ludo_figures MEASURE`."""

import argparse
import random
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np

from ringstar.core.fields import read_rules, write_rules
from ringstar.core.history import History
from ringstar.core.seats import Colour, Level
from ringstar.games import tournament
from ringstar.games.ludo import coach, computer
from ringstar.games.ludo.board import GOAL
from ringstar.games.ludo.computer.features import COUNTERS, SEATS
from ringstar.games.ludo.computer.network import Network, network_for
from ringstar.games.ludo.danger import danger
from ringstar.games.ludo.game import Ludo, LudoStep
from ringstar.games.ludo.house_rules import PRESETS, HouseRules
from ringstar.games.ludo.review import review
from ringstar.games.ludo.state import LudoState
from ringstar.games.ludo.turns import due_a_throw
from tools.ludo_training import arena, search
from tools.ludo_training.positions import OVER, TURN, Ints, tabulate
from tools.ludo_training.rules import expand

TOLERANCE = 0.03
SHARE_DRAWN = 0.03


def strength(args: argparse.Namespace) -> None:
    """How often the expert wins, on the compiled rules."""
    for preset, added in product(args.presets, args.rules):
        changes = dict(rule.split("=") for rule in added.split(",") if rule)
        rules = read_rules({"rules": write_rules(PRESETS[preset]) | changes}, HouseRules)
        name = f"{preset} {added}".strip()
        network = Network.load(args.network) if args.network else network_for(rules)
        for players in [4] if rules.teams else args.players:
            for depth in args.depths:
                table = arena.Arena(network, rules, players, args.against, depth)
                results = table.play(args.games, args.seed)
                print(f"{name}, {players} players, depth {depth}: {results}", flush=True)


def played(game: Ludo, seed: int) -> tuple[LudoStep, ...]:
    """By `easy` players, whose mistakes give the review its most work."""
    rng = random.Random(seed)
    history = History(game)
    while (state := history.state).turn:
        action = game.chance(state, seed) or computer.choose(game, state, Level.EASY, rng)
        history = history.after(action)
    return history.steps


def report(name: str, jobs: list[Callable[[], object]]) -> None:
    taken = []
    for job in jobs:
        began = time.process_time()
        job()
        taken.append(1000 * (time.process_time() - began))
    median, high, most = np.percentile(taken, [50, 99, 100])
    print(f"{name:16}{len(jobs):8,}{median:10.1f}{high:10.1f}{most:10.1f}", flush=True)


def timing(args: argparse.Namespace) -> None:
    """The processor time that the expert, the coach and the review take."""
    game = Ludo(tuple(Colour), PRESETS[args.preset])
    games = [played(game, seed) for seed in range(args.games)]
    states = [step.state for steps in games for step in steps]
    choices = [state for state in states if len(state.routes) > 1]
    expert = partial(computer.choose, game, level=Level.EXPERT, rng=random.Random(0))
    print(f"{'':16}{'calls':>8}{'median ms':>10}{'99% ms':>10}{'most ms':>10}")
    report("expert's move", [partial(expert, state) for state in choices])
    report("win chances", [partial(coach.win_chances, game, state) for state in states])
    report("ranked hint", [partial(coach.advice, game, state) for state in choices])
    report("danger", [partial(danger, game, state) for state in states])
    report("review", [partial(review, game, steps) for steps in games])


def drawn_positions(game: Ludo, level: Level, games: int, seed: int) -> Iterator[tuple[Ints, Ints]]:
    """Each with the last position of its game."""
    rng = np.random.default_rng(seed)
    network, tables = network_for(game.rules), tabulate([game.rules])
    playing = np.arange(games)
    ends = arena.openings(game.rules, len(game.colours))[playing % len(game.colours)]
    drawn: list[tuple[Ints, int]] = []
    while len(playing):
        positions = ends[playing]
        draw = rng.random(len(playing)) < SHARE_DRAWN
        drawn += zip(positions[draw], playing[draw], strict=True)
        tree = expand(tables, positions)
        options = tree.options[np.arange(len(playing)), search.throw(tree, rng)]
        if level is Level.EXPERT:
            rows, columns = np.nonzero((options >= 0) & (options[:, 1:2] >= 0))
            shares = search.shares(network, tables, tree.children[options[rows, columns]], depth=1)
            if game.rules.teams:
                shares += np.roll(shares, 2, axis=1)
            chances = np.zeros(options.shape, np.float32)
            chances[rows, columns] = shares[np.arange(len(rows)), positions[rows, TURN]]
            ends[playing] = tree.children[search.highest(options, chances)]
        else:
            ends[playing] = tree.children[arena.yardstick_moves(level, tree, options, rng)]
        playing = playing[ends[playing, TURN] != OVER]
    return ((position, ends[number]) for position, number in drawn)


def state_of(game: Ludo, position: Ints) -> LudoState:
    squares = position[:TURN].reshape(SEATS, COUNTERS)[:, : game.rules.counters].tolist()
    counters = {colour: tuple(squares[colour.seat]) for colour in game.colours}
    turn = next(colour for colour in game.colours if colour.seat == position[TURN])
    return due_a_throw(LudoState(counters, None, None), turn)


def calibration(args: argparse.Namespace) -> int:
    """Are positions rated p won that often? Fails if a tenth is off by over three points."""
    game = Ludo(tournament.seats(args.players), PRESETS[args.preset])
    rated, won = np.array(
        [
            (chance, end[colour.seat * COUNTERS] > GOAL)
            for position, end in drawn_positions(game, args.level, args.games, args.seed)
            for colour, chance in coach.win_chances(game, state_of(game, position)).items()
        ]
    ).T
    tenths = np.minimum(rated * 10, 9).astype(int)
    print(f"{'tenth':>8}{'ratings':>10}{'rated':>8}{'won':>8}")
    worst = 0.0
    for tenth in np.unique(tenths):
        within = tenths == tenth
        said, seen = rated[within].mean(), won[within].mean()
        print(f"{10 * tenth:3}-{10 * tenth + 10:3}%{within.sum():10,}{said:8.1%}{seen:8.1%}")
        worst = max(worst, abs(said - seen))
    print(f"largest gap: {100 * worst:.1f} points")
    return int(worst > TOLERANCE)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    measures = parser.add_subparsers(required=True)
    add = {}
    for measure, games in (strength, 4000), (timing, 10), (calibration, 5000):
        options = measures.add_parser(measure.__name__, help=measure.__doc__)
        options.set_defaults(measure=measure)
        add[measure] = options.add_argument
        add[measure]("--games", type=int, default=games)
    levels = Level.RANDOM, Level.MEDIUM
    add[strength]("--presets", nargs="+", choices=PRESETS, default=list(PRESETS))
    add[strength]("--rules", nargs="+", default=[""], help="each KEY=VALUE,… joins each preset")
    add[strength]("--players", nargs="+", type=int, choices=(2, 3, 4), default=[2, 3, 4])
    add[strength]("--against", type=Level, choices=levels, default=Level.MEDIUM)
    add[strength]("--depths", nargs="+", type=int, default=[1], help="throws of look-ahead")
    add[strength]("--seed", type=int, default=1)
    add[strength]("--network", type=Path, help="in place of the shipped ones")
    add[timing]("--preset", choices=PRESETS, default="standard")
    add[calibration]("--preset", choices=PRESETS, default="standard")
    add[calibration]("--players", type=int, choices=(2, 3, 4), default=4)
    add[calibration]("--level", type=Level, choices=(*levels, Level.EXPERT), default=Level.EXPERT)
    add[calibration]("--seed", type=int, default=1001)
    args = parser.parse_args()
    return int(args.measure(args) or 0)


if __name__ == "__main__":
    sys.exit(main())
