"""Chances of winning: the network's opinion after the best reply to each face of the next throw.

When playing for places, a win here is the best place that is still open.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ringstar.core.seats import Colour
from ringstar.games.ludo.computer.priority import priority
from ringstar.games.ludo.events import TryFailed
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import HouseRules
from ringstar.games.ludo.moves import Route
from ringstar.games.ludo.state import LudoState, Move, Throw

Chances = Mapping[Colour, float]
"""For each player. They add up to 1, except that partners each have their team's chance."""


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
    """The result where the place is taken, and the network's guess where it is not."""
    from ringstar.games.ludo.computer.network import guess  # only now is NumPy loaded

    guesses = iter(guess(rules, [state for state in states if len(state.ranking) == placed]))
    opinions = []
    for state in states:
        winners = state.ranking if rules.teams else state.ranking[placed : placed + 1]
        opinions.append([float(c in winners) for c in Colour] if winners else next(guesses))
    return opinions
