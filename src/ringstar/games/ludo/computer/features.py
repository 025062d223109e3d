"""What the network is shown of a position.

A position is four squares for each of four seats, sorted, with the seat due to throw first. An
empty seat, or a counter that the rules leave out, counts as being in the goal.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from ringstar.core.seats import Colour
from ringstar.games.ludo import board
from ringstar.games.ludo.events import Travel
from ringstar.games.ludo.house_rules import (
    Captures,
    Die,
    Face,
    HouseRules,
    JumpToLastStar,
    Overshoot,
    StartGlobes,
)
from ringstar.games.ludo.moves import is_safe, legal_routes
from ringstar.games.ludo.state import TRIES

Floats = NDArray[np.float32]
Squares = NDArray[np.intp]

SEATS = len(Colour)
COUNTERS = 4
SQUARES = board.GOAL + 1
FACES = 6
ENTERS_IN_TRIES = 1 - (1 - 1 / FACES) ** TRIES

# Where each group of one seat's inputs begins.
ALONE = 0
"""Counters by square, once for each die."""
STACKED = ALONE + len(Die) * SQUARES
EXPOSED = STACKED + board.TRACK.stop
"""By square, how likely a counter is to be hit within a round."""
TALLY = EXPOSED + board.TRACK.stop
"""How many counters wait in the start area and how many are in the goal."""
SUMS = TALLY + (COUNTERS + 1) ** 2
PROGRESS, AT_RISK, THREAT, OBSTRUCTED, CHASED, CHASING, PER_SEAT = range(SUMS, SUMS + 7)
"""Sums over a seat's counters: how far they are; what they stand to lose or to take this round;
what they would lose by landing on a globe or block; what they may lose or take in later rounds."""

WORTH = (np.arange(SQUARES, dtype=np.float32) + 8) / 16
"""Roughly what losing a counter costs, on a scale that suits the network."""


def _seen_from_red(colour: Colour, square: int) -> int | None:
    track_cell = board.cell(colour, square)
    return None if track_cell is None else board.square_on(Colour.RED, track_cell)


SEEN_FROM = np.array(
    [[_seen_from_red(c, square) or 0 for square in range(SQUARES)] for c in Colour]
)
"""[seats ahead, their square]: the same cell as one's own square, or 0 if out of reach."""

_FADE_PER_TURN = 0.75


def flags(rules: HouseRules) -> list[bool]:
    return [
        rules.die is Die.PIPS,
        rules.six_throws_again,
        rules.overshoot is Overshoot.EXACT,
        rules.overshoot is Overshoot.ALLOW,
        rules.jump_to_last_star is JumpToLastStar.STAY,
        rules.start_globes is StartGlobes.OWNER_ONLY,
        rules.captures is Captures.FORCED,
        rules.captures is Captures.NONE,
        rules.teams,
    ]


INPUTS = SEATS * PER_SEAT + len(flags(HouseRules()))


def lone_way(rules: HouseRules, face: Face, square: int) -> tuple[Travel, ...]:
    """The legs that a counter travels on an empty board; none if it cannot move."""
    routes = legal_routes(rules, {Colour.RED: (square,)}, Colour.RED, face)
    return routes[0].travels if routes else ()


@cache
def reach(rules: HouseRules) -> Floats:
    """[from, to, 0]: landings to expect of a lone counter this turn; [.., 1]: in turns to come."""
    lands, again, rests = np.zeros((3, SQUARES, SQUARES))
    for square in range(board.GOAL):
        for face in rules.die.faces:
            targets = [leg.target for leg in lone_way(rules, face, square)]
            lands[square, targets] += 1 / FACES
            onward = again if rules.throws_again(face) else rests
            onward[square, targets[-1] if targets else square] += 1 / FACES
    throws = np.linalg.inv(np.eye(SQUARES) - again)
    soon = throws @ lands
    later = np.linalg.inv(np.eye(SQUARES) - _FADE_PER_TURN * throws @ rests) @ soon - soon
    return np.stack([soon, later], axis=-1).astype(np.float32) * (
        rules.captures is not Captures.NONE
    )


@cache
def safe_squares(rules: HouseRules) -> NDArray[np.bool_]:
    return np.array([is_safe(rules, square) for square in range(SQUARES)])


def in_the_race(rules: HouseRules, squares: Squares) -> NDArray[np.bool_]:
    """[position, seat]: who can still win."""
    racing: NDArray[np.bool_] = (squares[..., 0] < board.GOAL) | rules.teams
    return racing


_SEAT = np.repeat(np.arange(SEATS), COUNTERS)
_SEATS_AHEAD = (_SEAT - _SEAT[:, None]) % SEATS


def inputs(rules: HouseRules, squares: Squares) -> Floats:
    """One row of inputs for each position in `squares`: [position, seat, counter]."""
    count = len(squares)
    flat = squares.reshape(count, -1)
    out = (flat > board.START_AREA) & (flat < board.GOAL)
    on_track = out & (flat < board.TRACK.stop)

    # Pairs are [position, attacker, target].
    allied = _SEATS_AHEAD % (2 if rules.teams else SEATS) == 0
    aim = SEEN_FROM[_SEATS_AHEAD, flat[:, None, :]]
    stacked = on_track & (((aim == flat[:, :, None]) & allied).sum(axis=2) > 1)
    guarded = stacked | safe_squares(rules)[flat]
    # Entering captures whatever stands on the start globe.
    beatable = ~guarded[:, None, :] | (aim == board.START_GLOBE)
    aim = np.where(allied, 0, aim)
    pairs = reach(rules)[flat[:, :, None], aim] * _vigour(squares)[:, :, None, None]
    pairs[aim == 0] = 0
    soon, later = pairs[..., 0], pairs[..., 1]
    hits = soon * beatable
    worth = WORTH[flat]
    exposure = hits.sum(axis=1)
    sums = [
        flat / (2 * board.GOAL) - 0.25,
        exposure * worth,
        (hits * worth[:, None, :]).sum(axis=2),
        (soon - hits).sum(axis=2) * worth,
        later.sum(axis=1) * worth / 2,
        (later * worth[:, None, :]).sum(axis=2) / 2,
    ]

    rows = np.zeros((count, INPUTS), np.float32)
    row = np.arange(count)[:, None]
    first = _SEAT * PER_SEAT
    alone = ALONE + SQUARES * (rules.die is Die.PIPS)
    np.add.at(rows, (row, first + np.where(stacked, STACKED, alone) + flat), out.astype(np.float32))
    np.add.at(rows, (row, first + EXPOSED + flat * on_track), 4 * exposure)
    waiting = (squares == board.START_AREA).sum(axis=2)
    home = (squares == board.GOAL).sum(axis=2)
    seat_first = first[::COUNTERS]
    rows[row, seat_first + TALLY + waiting * (COUNTERS + 1) + home] = 1
    by_seat = np.stack(sums, axis=-1).reshape(count, SEATS, COUNTERS, -1).sum(axis=2)
    rows[:, seat_first[:, None] + np.arange(SUMS, PER_SEAT)] = by_seat
    rows[:, SEATS * PER_SEAT :] = flags(rules)
    return rows


def _vigour(squares: Squares) -> Floats:
    """How much each counter counts as an attacker: a stack only once, and three tries for more."""
    none_out = (squares % board.GOAL == 0).all(axis=2, keepdims=True)
    foremost = np.ones(squares.shape, np.float32)
    foremost[..., 1:] = squares[..., 1:] != squares[..., :-1]
    vigour = np.where(none_out, foremost * (ENTERS_IN_TRIES * FACES), foremost)
    return vigour.reshape(len(squares), -1)
