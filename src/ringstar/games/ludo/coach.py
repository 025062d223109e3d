"""Chances of winning, dangers, and moves ranked with a reason for each, as jobs for a worker."""

from collections.abc import Mapping
from itertools import product

from ringstar.core.seats import Colour
from ringstar.games.ludo import turns
from ringstar.games.ludo.computer.lookahead import Chances, rate, rate_moves
from ringstar.games.ludo.danger import danger
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import Die
from ringstar.games.ludo.reasons import ExplainedMove, reasons
from ringstar.games.ludo.state import Awaiting, LudoState

Dangers = Mapping[tuple[Colour, int], float]
"""By colour and square, for the counters that are in any danger worth showing."""

_LEAST_DANGER = 0.005


def win_chances(game: Ludo, state: LudoState) -> Chances:
    """Each player's chance of coming first, if all play as the expert does from here."""
    if state.ranking or state.turn is None:
        return rate(game, [state], placed=0)[0]
    if state.awaiting is Awaiting.MOVE:
        return rate_moves(game, state)[0].chances
    if state.awaiting is Awaiting.THROW:
        return rate(game, [state], placed=0)[0]
    begins = _chances_to_begin(state)
    begun = rate(game, [turns.due_a_throw(state, colour) for colour in begins], placed=0)
    ways = list(zip(begins.values(), begun, strict=True))
    return {c: sum(weight * chances[c] for weight, chances in ways) for c in game.colours}


def advice(game: Ludo, state: LudoState) -> tuple[ExplainedMove, ...]:
    """The legal moves, best first; none unless a move is awaited."""
    return tuple(
        ExplainedMove(rated.route, rated.chance, reasons(game, state, rated.route))
        for rated in rate_moves(game, state)
    )


def _chances_to_begin(state: LudoState) -> dict[Colour, float]:
    """Those tied for the highest roll are equally likely to win the next round."""
    rounds = list(
        product(*([face] if face else Die.PIPS.faces for face in state.roll_off.values()))
    )
    chances = dict.fromkeys(state.roll_off, 0.0)
    for rolls in rounds:
        highest = max(rolls)
        for colour, roll in zip(chances, rolls, strict=True):
            chances[colour] += (roll is highest) / rolls.count(highest) / len(rounds)
    return chances


def dangers(game: Ludo, state: LudoState) -> Dangers:
    return {
        (colour, square): chance
        for colour, chances in danger(game, state).items()
        for square, chance in chances.items()
        if chance >= _LEAST_DANGER
    }


def chances_at(game: Ludo, states: list[LudoState]) -> list[Chances]:
    return [win_chances(game, state) for state in states]
