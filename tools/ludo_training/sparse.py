"""The network's inputs as lists of those that are not zero, and its first layer on such lists."""

from typing import NamedTuple

import numpy as np

from ringstar.games.ludo.board import GOAL, LAST_STAR, START_AREA, START_GLOBE
from ringstar.games.ludo.computer.features import (
    ALONE,
    AT_RISK,
    CHASED,
    CHASING,
    COUNTERS,
    ENTERS_IN_TRIES,
    EXPOSED,
    FACES,
    INPUTS,
    OBSTRUCTED,
    PER_SEAT,
    PROGRESS,
    SEATS,
    SEEN_FROM,
    SQUARES,
    STACKED,
    SUMS,
    TALLY,
    THREAT,
    WORTH,
    Floats,
)
from tools.ludo_training.compiled import compiled
from tools.ludo_training.positions import OVER, RULES, TURN, Bools, Ints, Tables
from tools.ludo_training.rules import allied, none_out

_FLAGS = INPUTS - SEATS * PER_SEAT
_AT_ONCE = 4
"""The first layer adds this many rows of weights in one pass, so lists are padded to suit."""
_MOST = SEATS * (2 * COUNTERS + 1 + PER_SEAT - SUMS) + _FLAGS + _AT_ONCE


class Inputs(NamedTuple):
    """For each position, the network's inputs that are not zero."""

    columns: Ints
    values: Floats
    lengths: Ints
    racing: Bools
    """[position, seats after the one to throw]"""


@compiled
def list_inputs(tables: Tables, positions: Ints) -> Inputs:
    count = len(positions)
    columns = np.zeros((count, _MOST), np.int32)
    values = np.zeros((count, _MOST), np.float32)
    lengths = np.zeros(count, np.int32)
    racing = np.ones((count, SEATS), np.bool_)
    reach, safe = tables.reach, tables.safe
    sums = np.zeros((SEATS, PER_SEAT), np.float32)
    vigour = np.zeros(TURN, np.float32)
    for row in range(count):
        turn, rules = positions[row, TURN], positions[row, RULES]
        if turn == OVER:
            continue
        teams = tables.teams[rules]
        for seat in range(SEATS):
            for column in range(SUMS, PER_SEAT):
                sums[seat, column] = 0
            full = ENTERS_IN_TRIES * FACES if none_out(positions, row, seat) else 1.0
            previous = -1
            for counter in range(seat * COUNTERS, (seat + 1) * COUNTERS):
                square = positions[row, counter]
                vigour[counter] = full if square != previous and square < LAST_STAR else 0
                previous = square

        n = 0
        for seat in range(SEATS):
            first = (seat - turn) % SEATS * PER_SEAT
            racing[row, (seat - turn) % SEATS] = teams or positions[row, seat * COUNTERS] < GOAL
            tally = 0
            for counter in range(seat * COUNTERS, (seat + 1) * COUNTERS):
                square = positions[row, counter]
                sums[seat, PROGRESS] += square / (2 * GOAL) - 0.25
                if not START_AREA < square < GOAL:
                    tally += 1 if square else COUNTERS + 1
                    continue
                stacked = square <= LAST_STAR and _stacked(positions, row, counter, teams)
                group = STACKED if stacked else ALONE + SQUARES * tables.pips[rules]
                columns[row, n], values[row, n] = first + group + square, 1
                n += 1
                if square > LAST_STAR:
                    continue
                guarded = stacked or safe[rules, square]
                worth = WORTH[square]
                exposure = 0.0
                for other in range(SEATS):
                    aim = SEEN_FROM[(seat - other) % SEATS, square]
                    if not aim or allied(seat, other, teams):
                        continue
                    soon = later = staked = 0.0
                    for attacker in range(other * COUNTERS, (other + 1) * COUNTERS):
                        origin = positions[row, attacker]
                        chance = reach[rules, origin, aim, 0] * vigour[attacker]
                        soon += chance
                        staked += chance * WORTH[origin]
                        later += reach[rules, origin, aim, 1] * vigour[attacker]
                    if guarded and aim != START_GLOBE:
                        sums[other, OBSTRUCTED] += staked
                    else:
                        exposure += soon
                        sums[other, THREAT] += soon * worth
                    sums[seat, CHASED] += later * worth / 2
                    sums[other, CHASING] += later * worth / 2
                if exposure:
                    sums[seat, AT_RISK] += exposure * worth
                    columns[row, n], values[row, n] = first + EXPOSED + square, 4 * exposure
                    n += 1
            columns[row, n], values[row, n] = first + TALLY + tally, 1
            n += 1

        for seat in range(SEATS):
            for column in range(SUMS, PER_SEAT):
                columns[row, n] = (seat - turn) % SEATS * PER_SEAT + column
                values[row, n] = sums[seat, column]
                n += sums[seat, column] != 0
        for flag in range(_FLAGS):
            columns[row, n], values[row, n] = SEATS * PER_SEAT + flag, tables.flags[rules, flag]
            n += tables.flags[rules, flag]
        lengths[row] = n
    return Inputs(columns, values, lengths, racing)


@compiled
def _stacked(positions: Ints, row: int, counter: int, teams: bool) -> bool:
    seat, square = counter // COUNTERS, positions[row, counter]
    together = 0
    for place in range(COUNTERS):
        together += positions[row, seat * COUNTERS + place] == square
        if teams:
            together += SEEN_FROM[2, positions[row, (seat ^ 2) * COUNTERS + place]] == square
    return together > 1


@compiled
def first_layer(weights: Floats, inputs: Inputs) -> Floats:
    columns, values, lengths, _ = inputs
    units = weights.shape[1]
    hidden = np.zeros((len(lengths), units), np.float32)
    for row in range(len(lengths)):
        out = hidden[row]
        for n in range(0, lengths[row], _AT_ONCE):
            a, b = weights[columns[row, n]], weights[columns[row, n + 1]]
            c, d = weights[columns[row, n + 2]], weights[columns[row, n + 3]]
            p, q, r, s = values[row, n], values[row, n + 1], values[row, n + 2], values[row, n + 3]
            for unit in range(units):
                out[unit] += p * a[unit] + q * b[unit] + r * c[unit] + s * d[unit]
        for unit in range(units):
            out[unit] = max(out[unit], np.float32(0))
    return hidden


@compiled
def first_layer_gradient(inputs: Inputs, errors: Floats) -> Floats:
    columns, values, lengths, _ = inputs
    gradient = np.zeros((INPUTS, errors.shape[1]), np.float32)
    for row in range(len(lengths)):
        error = errors[row]
        for n in range(lengths[row]):
            out, value = gradient[columns[row, n]], values[row, n]
            for unit in range(len(error)):
                out[unit] += value * error[unit]
    return gradient
