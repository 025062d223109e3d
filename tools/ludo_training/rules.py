"""Every position one throw on. Three tries count as one throw with a better chance to enter."""

from typing import NamedTuple

import numpy as np

from ringstar.games.ludo.board import GLOBES, GOAL, LAST_STAR, START_AREA, START_GLOBE
from ringstar.games.ludo.computer.features import (
    COUNTERS,
    ENTERS_IN_TRIES,
    FACES,
    SEATS,
    SEEN_FROM,
    Floats,
)
from ringstar.games.ludo.house_rules import TOO_MANY_IN_A_ROW
from tools.ludo_training.compiled import compiled
from tools.ludo_training.positions import (
    IN_A_ROW,
    MOST_LEGS,
    OVER,
    RULES,
    TURN,
    WIDTH,
    Bools,
    Ints,
    Tables,
)

_CAPTURES = 1 << 11
"""The bit of a merit that is set for a capture."""
_REACHES_GOAL = 1 << 10
LATER_TRY = 0
"""When tries follow throws in a row, this face stands for entering on the second or third try."""


class Tree(NamedTuple):
    """The positions that each face and each move leads to, from many positions at once."""

    children: Ints
    merits: Ints
    """By child: the `priority` player takes the move with the highest."""
    options: Ints
    """[position, face, option]: a child's number, or -1 after the last."""
    weights: Floats
    """[position, face]: its chance."""


@compiled
def expand(tables: Tables, positions: Ints) -> Tree:
    """A position that is over has itself as its only child."""
    count = len(positions)
    children = np.empty((count * FACES * COUNTERS, WIDTH), np.int32)
    merits = np.zeros(len(children), np.int32)
    options = np.full((count, FACES, COUNTERS), -1, np.int32)
    weights = np.full((count, FACES), 1 / FACES, np.float32)
    landings, safe, throws_again = tables.landings, tables.safe, tables.throws_again
    walled_steps = tables.walled_steps
    born = 0
    for row in range(count):
        seat, rules = positions[row, TURN], positions[row, RULES]
        if seat == OVER:
            _copy(positions, row, children, born)
            options[row, :, 0] = born
            born += 1
            continue
        teams, peaceful, bonus = tables.teams[rules], tables.peaceful[rules], tables.bonus[rules]
        trying = none_out(positions, row, seat)
        entering, so_far = tables.entering_face[rules], positions[row, IN_A_ROW]
        split = trying and so_far > 0
        if trying:
            failing = (1 - ENTERS_IN_TRIES) / (FACES - 1 - split)
            for face in range(FACES):
                weights[row, face] = failing
            weights[row, entering] = 1 / FACES if split else ENTERS_IN_TRIES
            if split:
                weights[row, LATER_TRY] = ENTERS_IN_TRIES - 1 / FACES
        passed = -1
        for outcome in range(FACES):
            face, before = (entering, 0) if split and outcome == LATER_TRY else (outcome, so_far)
            in_a_row = before + 1 if tables.adds_to_row[rules, face] else 0
            forfeit = in_a_row == TOO_MANY_IN_A_ROW
            again = throws_again[rules, face] and not forfeit
            found = 0
            must_capture = False
            for counter in range(seat * COUNTERS, (seat + 1) * COUNTERS):
                square = positions[row, counter]
                repeated = counter > seat * COUNTERS and positions[row, counter - 1] == square
                if forfeit or repeated or not landings[rules, face, square, 0]:
                    continue
                steps = walled_steps[rules, face]
                if steps and square and _walled(positions, row, square, steps, teams):
                    continue
                _copy(positions, row, children, born)
                merits[born] = _move(children, born, counter, face, landings, safe, teams, peaceful)
                earned = bonus and merits[born] & (_CAPTURES | _REACHES_GOAL) > 0
                _hand_on(children, born, again or earned, in_a_row, teams)
                if tables.forced[rules] and merits[born] & _CAPTURES and not must_capture:
                    must_capture = True
                    options[row, outcome] = -1
                    found = 0
                if merits[born] & _CAPTURES or not must_capture:
                    options[row, outcome, found] = born
                    found += 1
                    born += 1
            if found:
                continue
            again = again and not trying
            if not again and passed >= 0:
                options[row, outcome, 0] = passed
                continue
            _copy(positions, row, children, born)
            _hand_on(children, born, again, in_a_row, teams)
            options[row, outcome, 0] = born
            passed = passed if again else born
            born += 1
    return Tree(children[:born], merits[:born], options, weights)


@compiled
def none_out(positions: Ints, row: int, seat: int) -> bool:
    for counter in range(seat * COUNTERS, (seat + 1) * COUNTERS):
        if START_AREA < positions[row, counter] < GOAL:
            return False
    return True


@compiled
def allied(seat: int, other: int, teams: bool) -> bool:
    return seat == other or (teams and seat ^ other == 2)


@compiled
def _walled(positions: Ints, row: int, square: int, steps: int, teams: bool) -> bool:
    """Whether two opponents share a square that the mover would pass."""
    seat = positions[row, TURN]
    taken = 0
    for other in range(TURN):
        ahead = SEEN_FROM[(other // COUNTERS - seat) % SEATS, positions[row, other]] - square
        if 0 < ahead < steps and not allied(seat, other // COUNTERS, teams):
            if taken & 1 << ahead:
                return True
            taken |= 1 << ahead
    return False


@compiled
def _copy(source: Ints, row: int, target: Ints, to_row: int) -> None:
    for column in range(WIDTH):
        target[to_row, column] = source[row, column]


@compiled
def _move(
    positions: Ints,
    row: int,
    counter: int,
    face: int,
    landings: Ints,
    safe: Bools,
    teams: bool,
    peaceful: bool,
) -> int:
    """Moves the counter in place, and gives the move's merit."""
    seat, rules = positions[row, TURN], positions[row, RULES]
    origin = end = positions[row, counter]
    captured = False
    for leg in range(MOST_LEGS):
        if not landings[rules, face, origin, leg]:
            break
        end = landings[rules, face, origin, leg]
        if peaceful or end > LAST_STAR:
            continue
        met = victim = 0
        for other in range(TURN):
            theirs = SEEN_FROM[(other // COUNTERS - seat) % SEATS, positions[row, other]]
            if theirs == end and not allied(seat, other // COUNTERS, teams):
                met += 1
                victim = other
                if end == START_GLOBE:
                    _place(positions, row, other, START_AREA)
        if not met:
            continue
        if end != START_GLOBE:
            if met > 1 or safe[rules, positions[row, victim]]:
                end = START_AREA
                break
            _place(positions, row, victim, START_AREA)
        captured = True
    _place(positions, row, counter, end)

    merit = 0
    for passes in (
        end != START_AREA,
        captured,
        end == GOAL,
        origin == START_AREA,
        origin <= LAST_STAR,
        end in GLOBES or LAST_STAR < end < GOAL,
    ):
        merit = 2 * merit + passes
    return int(merit << 7 | origin)


@compiled
def _place(positions: Ints, row: int, counter: int, square: int) -> None:
    """Keeps the seat's squares sorted."""
    while counter % COUNTERS and positions[row, counter - 1] > square:
        positions[row, counter] = positions[row, counter - 1]
        counter -= 1
    while (counter + 1) % COUNTERS and positions[row, counter + 1] < square:
        positions[row, counter] = positions[row, counter + 1]
        counter += 1
    positions[row, counter] = square


@compiled
def _hand_on(positions: Ints, row: int, again: bool, in_a_row: int, teams: bool) -> None:
    """Once the game is over, the winners' first squares are marked as beyond the goal."""
    seat = positions[row, TURN]
    positions[row, IN_A_ROW] = 0
    if positions[row, seat * COUNTERS] == GOAL:
        partner = seat ^ 2 if teams else seat
        if positions[row, partner * COUNTERS] == GOAL:
            positions[row, seat * COUNTERS] = positions[row, partner * COUNTERS] = GOAL + 1
            positions[row, TURN] = OVER
            return
    elif again:
        positions[row, IN_A_ROW] = in_a_row
        return
    seat = (seat + 1) % SEATS
    while positions[row, seat * COUNTERS] == GOAL:
        seat = (seat + 1) % SEATS
    positions[row, TURN] = seat
