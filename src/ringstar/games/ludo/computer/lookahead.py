"""Chances of winning: the network's opinion after the best reply to each face of the next throw.

When playing for places, a win here is the best place that is still open.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ringstar.core.seats import Colour
from ringstar.games.ludo import board
from ringstar.games.ludo.computer.features import COUNTERS, FACES, SEATS
from ringstar.games.ludo.computer.network import network_for
from ringstar.games.ludo.computer.priority import priority
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import HouseRules
from ringstar.games.ludo.moves import Route
from ringstar.games.ludo.state import LudoState, Move, Throw

Chances = Mapping[Colour, float]
"""For each player. They add up to 1, except that partners each have their team's chance."""

_BySeat = list[float]
_COLOURS = tuple(Colour)
_EMPTY_SEAT = (board.GOAL,) * COUNTERS


@dataclass(frozen=True, slots=True)
class RatedMove:
    """A legal move, with every player's chance of winning after it."""

    route: Route
    chances: Chances

    @property
    def move(self) -> Move:
        return Move(self.route.origin)

    @property
    def colour(self) -> Colour:
        return self.route.travels[0].colour

    @property
    def chance(self) -> float:
        return self.chances[self.colour]


def rate_moves(game: Ludo, state: LudoState) -> list[RatedMove]:
    """The legal moves, best first."""
    if not state.routes:
        return []
    chances = rate(game, _after_moves(game, state), placed=len(state.ranking))
    rated = map(RatedMove, state.routes, chances)
    return sorted(rated, key=lambda move: (move.chance, priority(move.route)), reverse=True)


def rate(game: Ludo, states: Sequence[LudoState], placed: int) -> list[Chances]:
    """Who takes the next place after the first `placed`, in states that await no move."""
    leaves: list[LudoState] = []
    branches = []
    for number, state in enumerate(states):
        decided = len(state.ranking) > placed
        for weight, replies in [(1.0, [state])] if decided else _next_throw(game, state):
            branches.append((number, weight, slice(len(leaves), len(leaves) + len(replies))))
            leaves += replies
    opinions = _opinions(game.rules, leaves, placed)
    chances = [dict.fromkeys(game.colours, 0.0) for _ in states]
    for number, weight, span in branches:
        mover = (states[number].turn or game.colours[0]).seat
        best = max(opinions[span], key=lambda by_seat: by_seat[mover])
        for colour in game.colours:
            chances[number][colour] += weight * best[colour.seat]
    return [{colour: min(chance, 1.0) for colour, chance in each.items()} for each in chances]


def _next_throw(game: Ludo, state: LudoState) -> Iterator[tuple[float, list[LudoState]]]:
    """Each outcome's chance, and the states that the player can then choose between."""
    die = game.rules.die
    if not state.tries_left:
        for face in die.faces:
            yield 1 / FACES, _after_moves(game, game.apply(state, Throw(face)).state)
        return
    # The tries count as one throw, so that the network need not know how many are left.
    entering, failing, reached = Throw(die.entering_face), Throw(die.faces[0]), 1.0
    if state.in_a_row:  # but only the first of them adds to a row
        yield 1 / FACES, _after_moves(game, game.apply(state, entering).state)
        state, reached = game.apply(state, failing).state, 1 - 1 / FACES
    fails = reached * (1 - 1 / FACES) ** state.tries_left
    yield reached - fails, _after_moves(game, game.apply(state, entering).state)
    for _ in range(state.tries_left):
        state = game.apply(state, failing).state
    yield fails, [state]


def _after_moves(game: Ludo, state: LudoState) -> list[LudoState]:
    return [game.apply(state, move).state for move in game.choices(state)] or [state]


def _opinions(rules: HouseRules, states: list[LudoState], placed: int) -> list[_BySeat]:
    """The result where the place is taken, and the network's guess where it is not."""
    guesses = iter(_guesses(rules, [state for state in states if len(state.ranking) == placed]))
    opinions = []
    for state in states:
        winners = state.ranking if rules.teams else state.ranking[placed : placed + 1]
        opinions.append([float(c in winners) for c in _COLOURS] if winners else next(guesses))
    return opinions


def _guesses(rules: HouseRules, states: list[LudoState]) -> list[_BySeat]:
    if not states:
        return []
    squares = np.array([_squares(state) for state in states])
    # The network counts seats from the one to throw.
    turns = np.array([[state.turn.seat] for state in states if state.turn])
    rows, seats = np.arange(len(states))[:, None], np.arange(SEATS)
    shares = network_for(rules).shares(rules, squares[rows, (turns + seats) % SEATS])
    if rules.teams:
        shares = shares + np.roll(shares, 2, axis=1)
    by_seat: list[_BySeat] = shares[rows, (seats - turns) % SEATS].tolist()
    return by_seat


def _squares(state: LudoState) -> list[tuple[int, ...]]:
    return [(state.counters.get(colour, ()) + _EMPTY_SEAT)[:COUNTERS] for colour in _COLOURS]
