"""Games that the network plays against itself, and what each position should have been rated."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any

import numpy as np

from ringstar.games.ludo.computer.features import COUNTERS, SEATS, Floats
from ringstar.games.ludo.computer.network import Network
from ringstar.games.ludo.house_rules import (
    PRESETS,
    Captures,
    Die,
    HouseRules,
    JumpToLastStar,
    Overshoot,
    StartGlobes,
)
from tools.ludo_training import search
from tools.ludo_training.positions import OVER, TURN, Ints, Tables, opening
from tools.ludo_training.rules import expand

GAMES_AT_ONCE = 256
THROWS_A_ROUND = 64
EXPLORATION = 0.06

_NO_YES = False, True
_INPUTS: dict[str, Any] = {
    "die": Die,
    "six_throws_again": _NO_YES,
    "overshoot": Overshoot,
    "jump_to_last_star": JumpToLastStar,
    "start_globes": StartGlobes,
    "captures": Captures,
    "teams": _NO_YES,
}
RULE_SETS = [
    HouseRules(**dict(zip(_INPUTS, values, strict=True))) for values in product(*_INPUTS.values())
]
"""Fewer counters and playing for places need no rule set: they only put counters in the goal.

Walls, bonus throws and forfeits are not among the network's inputs, so they are not trained on.
"""
_NUMBERS = {rules: number for number, rules in enumerate(RULE_SETS)}


def standard_openings(rng: np.random.Generator) -> Iterator[Ints]:
    while True:
        yield _opening(HouseRules(), [0.15, 0.15, 0.7], rng)


def house_openings(rng: np.random.Generator) -> Iterator[Ints]:
    """Mostly the presets, and otherwise any mixture of house rules."""
    presets = list(PRESETS.values())
    while True:
        rules = presets[rng.integers(len(presets))]
        if rng.random() < 0.4:
            counters = min(int(rng.integers(1, 2 * COUNTERS)), COUNTERS)
            rules = RULE_SETS[rng.integers(len(RULE_SETS))]
            rules = replace(rules, counters=counters, teams=rules.teams and rng.random() < 0.5)
        yield _opening(rules, [0.3, 0.25, 0.45], rng)


def _opening(rules: HouseRules, two_three_four: list[float], rng: np.random.Generator) -> Ints:
    players = SEATS if rules.teams else rng.choice([2, 3, 4], p=two_three_four)
    seats = rng.permutation(SEATS)[:players].tolist()
    return opening(seats, rules, seats[0], _NUMBERS[replace(rules, counters=COUNTERS)])


class SelfPlay:
    """Many games of the network against itself, played side by side."""

    def __init__(self, tables: Tables, openings: Iterator[Ints], rng: np.random.Generator) -> None:
        self.tables = tables
        self.games_played = 0
        self._openings = openings
        self._rng = rng
        self._positions = np.array([next(openings) for _ in range(GAMES_AT_ONCE)])

    def round(self, network: Network, trace_decay: float) -> tuple[Ints, Floats]:
        """Positions, and their TD(λ) targets with the luck of the die taken out.

        A target is the mean over all six faces, plus a share of the amount by which the position
        that followed proved to be misjudged. That is far less noisy than who won.
        """
        throws = [self._throw(network) for _ in range(THROWS_A_ROUND)]
        positions, targets, next_shares, followed = map(np.array, zip(*throws, strict=True))
        for n in reversed(range(THROWS_A_ROUND - 1)):
            targets[n] += trace_decay * followed[n, :, None] * (targets[n + 1] - next_shares[n])
        return np.concatenate(positions), np.concatenate(targets)

    def _throw(self, network: Network) -> tuple[Ints, Floats, Floats, Floats]:
        positions, rng = self._positions, self._rng
        games = np.arange(GAMES_AT_ONCE)
        tree = expand(self.tables, positions)
        below = search.shares(network, self.tables, tree.children)
        means, best = search.back_up(self.tables, positions, tree, below)
        faces = search.throw(tree, rng)
        exploring = rng.random(GAMES_AT_ONCE) < EXPLORATION
        greedy = best[games, faces]
        played = np.where(exploring, search.any_of(tree.options[games, faces], rng), greedy)
        self._positions = tree.children[played]
        over = self._positions[:, TURN] == OVER
        for game in np.flatnonzero(over):
            self._positions[game] = next(self._openings)
            self.games_played += 1
        return positions, means, below[played], ((played == greedy) & ~over).astype(np.float32)
