"""Chances of winning: the network's opinion after the best reply to each face of the next throw.

When playing for places, a win here is the best place that is still open. The network knows
nothing of a last round, so that is played out instead.
"""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from ringstar.core.seats import Colour
from ringstar.games.ludo.computer.priority import priority
from ringstar.games.ludo.events import TryFailed
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import HouseRules
from ringstar.games.ludo.moves import Counters, Route
from ringstar.games.ludo.state import LudoState, Move, Throw, has_finished
from ringstar.games.ludo.turns import holders, side_sum

Chances = Mapping[Colour, float]
"""For each player. They add up to 1, except that partners each have their team's chance."""

_PLAYOUTS = 200


@dataclass(frozen=True, slots=True)
class RatedMove:
    """A legal move, with every player's chance of winning after it."""

    route: Route
    chances: Chances

    @property
    def move(self) -> Move:
        return Move(self.route.origin)

    @property
    def chance(self) -> float:
        return self.chances[self.route.colour]


def rate_moves(game: Ludo, state: LudoState) -> list[RatedMove]:
    """The legal moves, best first."""
    if not state.routes:
        return []
    chances = rate(game, _after_moves(game, state), placed=len(state.ranking))
    rated = map(RatedMove, state.routes, chances)
    tie_break = partial(_lead_after, game.rules, state.counters) if state.last_round else priority
    return sorted(rated, key=lambda move: (move.chance, tie_break(move.route)), reverse=True)


def rate(game: Ludo, states: Sequence[LudoState], placed: int) -> list[Chances]:
    """Who takes the next place after the first `placed`, in states that await no move."""
    if any(state.last_round for state in states):
        return [_played_out(game, state, placed) for state in states]
    leaves: list[LudoState] = []
    branches = []
    for number, state in enumerate(states):
        decided = holders(game.rules, state, placed + 1)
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
    """Each outcome's chance, and the states that the player can then choose between.

    The tries are played out as one throw, so that the network need not know how many are left.
    """
    faces, failures = game.rules.die.faces, []
    for face in faces:
        step = game.apply(state, Throw(face))
        if isinstance(outcome := step.events[-1], TryFailed):
            failures.append((step.state, outcome.tries_left))
        else:
            yield 1 / len(faces), _after_moves(game, step.state)
    if failures:
        failed, tries_left = failures[0]  # which face failed makes no difference
        for chance, states in _next_throw(game, failed) if tries_left else [(1.0, [failed])]:
            yield chance * len(failures) / len(faces), states


def _after_moves(game: Ludo, state: LudoState) -> list[LudoState]:
    return [game.apply(state, move).state for move in game.choices(state)] or [state]


def _opinions(rules: HouseRules, states: list[LudoState], placed: int) -> list[list[float]]:
    """By seat: the result where the place is taken, and the network's guess where it is not."""
    from ringstar.games.ludo.computer.network import guess  # only now is NumPy loaded

    results = [_result(rules, state, placed) for state in states]
    guesses = iter(guess(rules, [s for s, known in zip(states, results, strict=True) if not known]))
    return [result or next(guesses) for result in results]


def _result(rules: HouseRules, state: LudoState, placed: int) -> list[float]:
    """By seat, with a tie shared out; empty while the place is open."""
    taken = holders(rules, state, placed + 1)
    sides = len(taken) / (2 if rules.teams else 1)
    return [(colour in taken) / sides for colour in Colour] if taken else []


def _played_out(game: Ludo, state: LudoState, placed: int) -> Chances:
    """The mean of many ends to the round, on the same made-up throws for every position."""
    totals = dict.fromkeys(game.colours, 0.0)
    for number in range(_PLAYOUTS):
        now, rng = state, random.Random(number)
        while not (result := _result(game.rules, now, placed)):
            if now.routes:
                best = max(now.routes, key=partial(_lead_after, game.rules, now.counters))
                now = game.apply(now, Move(best.origin)).state
            else:
                now = game.apply(now, Throw(rng.choice(game.rules.die.faces))).state
        for colour in totals:
            totals[colour] += result[colour.seat]
    return {colour: total / _PLAYOUTS for colour, total in totals.items()}


def _lead_after(rules: HouseRules, counters: Counters, route: Route) -> int:
    """In squares, over the nearest rival who has not finished."""
    after = route.played(counters)
    rivals = (c for c in after if rules.opposed(route.colour, c) and not has_finished(after, c))
    return side_sum(rules, after, route.colour) - max(side_sum(rules, after, c) for c in rivals)
