"""Matches on the compiled rules, some hundred times as fast as `ringstar match`."""

from collections.abc import Sequence

import numpy as np

from ringstar.core.seats import Level
from ringstar.games.ludo.computer.features import Floats
from ringstar.games.ludo.computer.network import Network
from ringstar.games.ludo.house_rules import HouseRules
from tools.ludo_training import search
from tools.ludo_training.positions import OVER, TURN, Ints, Tables, opening, tabulate
from tools.ludo_training.rules import Tree, expand

_GAMES_AT_ONCE = 4096
SEATINGS = {2: (0, 2), 3: (0, 1, 2), 4: (0, 1, 2, 3)}


def win_rate(
    network: Network,
    rules: HouseRules,
    players: int,
    opponents: Level,
    games: int,
    depth: int,
    seed: int,
) -> float:
    """The network plays the first seat, and its partner's. All take turns to begin."""
    rng = np.random.default_rng(seed)
    tables = tabulate([rules])
    seats = SEATINGS[players]
    own = [0, 2] if rules.teams else [0]
    openings = np.array([opening(seats, rules.counters, first, 0) for first in seats])
    wins = 0.0
    for begun in range(0, games, _GAMES_AT_ONCE):
        positions = openings[np.arange(begun, min(begun + _GAMES_AT_ONCE, games)) % players]
        while len(positions):
            tree = expand(tables, positions)
            options = tree.options[np.arange(len(positions)), search.throw(tree, rng)]
            played = yardstick_moves(opponents, tree, options, rng)
            thinking = np.isin(positions[:, TURN], own) & (options[:, 1] >= 0)
            played[thinking] = expert_moves(network, tables, tree, options[thinking], own, depth)
            positions = tree.children[played]
            over = positions[:, TURN] == OVER
            wins += float(search.shares(network, tables, positions[over])[:, own].sum())
            positions = positions[~over]
    return wins / games


def yardstick_moves(level: Level, tree: Tree, options: Ints, rng: np.random.Generator) -> Ints:
    if level is Level.RANDOM:
        return search.any_of(options, rng)
    return _highest(options, tree.merits[options].astype(np.float32))


def expert_moves(
    network: Network, tables: Tables, tree: Tree, options: Ints, own: Sequence[int], depth: int
) -> Ints:
    legal = options >= 0
    chances = np.zeros(options.shape, np.float32)
    shares = search.shares(network, tables, tree.children[options[legal]], depth)
    chances[legal] = shares[:, list(own)].sum(axis=1)
    return _highest(options, chances)


def _highest(options: Ints, scores: Floats) -> Ints:
    best: Ints = options[np.arange(len(options)), np.where(options >= 0, scores, -1).argmax(axis=1)]
    return best
