"""Positions and rule sets as plain arrays.

A position is one row: four sorted squares for each seat, the seat to throw, a rule set's number,
and the throws in a row that count towards a forfeit.
Empty seats and unused counters are in the goal.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ringstar.games.ludo import board
from ringstar.games.ludo.computer import features
from ringstar.games.ludo.computer.features import COUNTERS, FACES, SEATS, SQUARES, Floats
from ringstar.games.ludo.house_rules import Captures, Die, HouseRules

Ints = NDArray[np.int32]
Bools = NDArray[np.bool_]

TURN = SEATS * COUNTERS
RULES = TURN + 1
IN_A_ROW = RULES + 1
WIDTH = IN_A_ROW + 1
OVER = -1
"""In place of the seat to throw."""
MOST_LEGS = 3


class Tables(NamedTuple):
    """What the real rules say of a lone counter, and their options, by rule set."""

    landings: Ints
    """[rules, face, square, leg]: where each leg ends, or 0 after the last."""
    throws_again: Bools
    entering_face: Ints
    safe: Bools
    reach: Floats
    flags: Bools
    pips: Bools
    forced: Bools
    peaceful: Bools
    teams: Bools
    bonus: Bools
    walled_steps: Ints
    """[rules, face]: the number that a wall can stop, or 0 if none can."""
    adds_to_row: Bools
    """[rules, face]"""


def tabulate(rule_sets: Sequence[HouseRules]) -> Tables:
    landings = np.zeros((len(rule_sets), FACES, SQUARES, MOST_LEGS), np.int32)
    for number, face, square in np.ndindex(landings.shape[:3]):
        rules = rule_sets[number]
        legs = features.lone_way(rules, rules.die.faces[face], square)
        landings[number, face, square, : len(legs)] = [leg.target for leg in legs]
    return Tables(
        landings,
        np.array([[rules.throws_again(face) for face in rules.die.faces] for rules in rule_sets]),
        np.array([r.die.faces.index(r.die.entering_face) for r in rule_sets], np.int32),
        np.array([features.safe_squares(rules) for rules in rule_sets]),
        np.array([features.reach(rules) for rules in rule_sets]),
        np.array([features.flags(rules) for rules in rule_sets]),
        np.array([rules.die is Die.PIPS for rules in rule_sets]),
        np.array([rules.captures is Captures.FORCED for rules in rule_sets]),
        np.array([rules.captures is Captures.NONE for rules in rule_sets]),
        np.array([rules.teams for rules in rule_sets]),
        np.array([rules.bonus_throw for rules in rule_sets]),
        np.array([_walled_steps(rules) for rules in rule_sets], np.int32),
        np.array([[r.in_a_row(0, face) > 0 for face in r.die.faces] for r in rule_sets]),
    )


def _walled_steps(rules: HouseRules) -> list[int]:
    return [int(face) if rules.has_walls and face.is_number else 0 for face in rules.die.faces]


def opening(seats: Sequence[int], rules: HouseRules, first: int, rule_set: int) -> Ints:
    squares = np.full((SEATS, COUNTERS), board.GOAL)
    squares[list(seats), : rules.counters] = rules.opening_squares
    return np.array([*squares.flat, first, rule_set, 0], np.int32)
