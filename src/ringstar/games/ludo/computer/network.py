"""The value network: from a position's inputs to each seat's share of the win."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ringstar import assets
from ringstar.core.seats import Colour
from ringstar.games.ludo import board
from ringstar.games.ludo.computer import features
from ringstar.games.ludo.computer.features import COUNTERS, SEATS, Floats, Squares
from ringstar.games.ludo.house_rules import HouseRules
from ringstar.games.ludo.state import LudoState


@dataclass(frozen=True, eq=False)
class Network:
    """The weights that rate a position: two hidden layers of rectified units.

    Each seat's tally input does for a first bias.
    """

    first: Floats
    second: Floats
    second_bias: Floats
    last: Floats

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as saved:
            return cls(**{name: saved[name].astype(np.float32) for name in saved.files})

    def shares(self, rules: HouseRules, squares: Squares) -> Floats:
        """[position, seat], adding up to 1. Partners share a win."""
        inputs = features.inputs(rules, squares)
        # Related positions use the same few inputs.
        used = inputs.any(axis=0)
        hidden = np.maximum(inputs[:, used] @ self.first[used], 0)
        return self.top(self.middle(hidden), features.in_the_race(rules, squares))

    def middle(self, hidden: Floats) -> Floats:
        units: Floats = np.maximum(hidden @ self.second + self.second_bias, 0)
        return units

    def top(self, middle: Floats, racing: NDArray[np.bool_]) -> Floats:
        scores = np.where(racing, middle @ self.last, -np.inf)
        odds = np.exp(scores - np.maximum.reduce(list(scores.T))[:, None])
        shares: Floats = odds / odds.sum(axis=1, keepdims=True)
        return shares


def network_path(name: str) -> Path:
    return assets.resource("networks", f"ludo-{name}.npz")


@cache
def network_for(rules: HouseRules) -> Network:
    """The standard game has a network to itself; one more knows the rules that are its inputs.

    Neither is told of walls, bonus throws or forfeits, which the look-ahead plays out.
    """
    standard = rules.counters == COUNTERS and not any(features.flags(rules))
    return _shipped("standard" if standard else "house")


@cache
def _shipped(name: str) -> Network:
    return Network.load(network_path(name))


def guess(rules: HouseRules, states: list[LudoState]) -> list[list[float]]:
    """For each state, the chance of winning by seat."""
    if not states:
        return []
    squares = np.array([_squares(state) for state in states])
    # The network counts seats from the one to throw.
    turns = np.array([[state.turn.seat] for state in states if state.turn])
    rows, seats = np.arange(len(states))[:, None], np.arange(SEATS)
    shares = network_for(rules).shares(rules, squares[rows, (turns + seats) % SEATS])
    if rules.teams:
        shares = shares + np.roll(shares, 2, axis=1)
    by_seat: list[list[float]] = shares[rows, (seats - turns) % SEATS].tolist()
    return by_seat


def _squares(state: LudoState) -> list[tuple[int, ...]]:
    empty_seat = (board.GOAL,) * COUNTERS
    return [(state.counters.get(colour, ()) + empty_seat)[:COUNTERS] for colour in Colour]
