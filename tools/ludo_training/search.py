"""The network's opinion of many positions at once, with any depth of look-ahead."""

import numpy as np

from ringstar.games.ludo.board import GOAL
from ringstar.games.ludo.computer.features import COUNTERS, FACES, SEATS, Floats
from ringstar.games.ludo.computer.network import Network
from tools.ludo_training.compiled import compiled
from tools.ludo_training.positions import OVER, RULES, TURN, Ints, Tables
from tools.ludo_training.rules import Tree, expand
from tools.ludo_training.sparse import first_layer, list_inputs

_FITS_CACHE = 384


def shares(network: Network, tables: Tables, positions: Ints, depth: int = 0) -> Floats:
    """[position, seat]: the share of the win to expect, looking `depth` throws ahead."""
    if len(positions) > _FITS_CACHE:
        parts = np.array_split(positions, -(-len(positions) // _FITS_CACHE))
        return np.concatenate([shares(network, tables, part, depth) for part in parts])
    if depth:
        tree = expand(tables, positions)
        below = shares(network, tables, tree.children, depth - 1)
        return back_up(tables, positions, tree, below)[0]
    inputs = list_inputs(tables, positions)
    middle = network.middle(first_layer(network.first, inputs))
    return _by_seat(tables, positions, network.top(middle, inputs.racing))


@compiled
def back_up(tables: Tables, positions: Ints, tree: Tree, below: Floats) -> tuple[Floats, Ints]:
    """The mean over the faces of the mover's best child, and that child for each face."""
    means = np.zeros((len(positions), SEATS), np.float32)
    best = np.zeros((len(positions), FACES), np.int32)
    options, weights = tree.options, tree.weights
    for row in range(len(positions)):
        seat = positions[row, TURN] % SEATS
        partner = seat ^ 2 if tables.teams[positions[row, RULES]] else seat
        for face in range(FACES):
            most = -1.0
            for option in range(COUNTERS):
                child = options[row, face, option]
                if child >= 0 and below[child, seat] + below[child, partner] > most:
                    most = below[child, seat] + below[child, partner]
                    best[row, face] = child
            for other in range(SEATS):
                means[row, other] += weights[row, face] * below[best[row, face], other]
    return means, best


@compiled
def _by_seat(tables: Tables, positions: Ints, from_mover: Floats) -> Floats:
    by_seat = np.empty_like(from_mover)
    for row in range(len(positions)):
        turn = positions[row, TURN]
        for seat in range(SEATS):
            if turn == OVER:
                won = positions[row, seat * COUNTERS] > GOAL
                by_seat[row, seat] = won / (1 + tables.teams[positions[row, RULES]])
            else:
                by_seat[row, seat] = from_mover[row, (seat - turn) % SEATS]
    return by_seat


def throw(tree: Tree, rng: np.random.Generator) -> Ints:
    """A face for each position."""
    drawn = rng.random((len(tree.weights), 1))
    faces: Ints = (drawn >= tree.weights.cumsum(axis=1)[:, :-1]).sum(axis=1)
    return faces


def any_of(options: Ints, rng: np.random.Generator) -> Ints:
    """A child picked evenly from each row of options."""
    picked: Ints = options[np.arange(len(options)), rng.integers((options >= 0).sum(axis=1))]
    return picked


def highest(options: Ints, scores: Floats) -> Ints:
    """The child with the highest score in each row of options."""
    best: Ints = options[np.arange(len(options)), np.where(options >= 0, scores, -1).argmax(axis=1)]
    return best
