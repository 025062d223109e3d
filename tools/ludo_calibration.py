"""Are positions rated p won that often? Run as `python -m tools.ludo_calibration`.

Fresh games are played on the compiled rules, and positions drawn from them are rated by the
coach itself. Exits with 1 if any tenth is off by more than three points.
"""

import argparse
import sys
from collections.abc import Iterator

import numpy as np

from ringstar.core.seats import Level
from ringstar.games import tournament
from ringstar.games.ludo import coach
from ringstar.games.ludo.board import GOAL
from ringstar.games.ludo.computer.features import COUNTERS, SEATS
from ringstar.games.ludo.computer.network import network_for
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import PRESETS
from ringstar.games.ludo.state import LudoState
from ringstar.games.ludo.turns import due_a_throw
from tools.ludo_training import arena, search
from tools.ludo_training.positions import OVER, TURN, Ints, tabulate
from tools.ludo_training.rules import expand

TOLERANCE = 0.03
SHARE_DRAWN = 0.03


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


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--preset", choices=PRESETS, default="standard")
    parser.add_argument("--players", type=int, choices=(2, 3, 4), default=4)
    levels = Level.RANDOM, Level.MEDIUM, Level.EXPERT
    parser.add_argument("--level", type=Level, choices=levels, default=Level.EXPERT)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1001)
    args = parser.parse_args()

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


if __name__ == "__main__":
    sys.exit(main())
