"""Chances of winning, dangers, and moves ranked with a reason for each, as jobs for a worker."""

from collections.abc import Mapping
from statistics import fmean

from ringstar.core.seats import Colour
from ringstar.games.ludo import turns
from ringstar.games.ludo.computer.lookahead import Chances, rate, rate_moves
from ringstar.games.ludo.danger import danger
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.reasons import ExplainedMove, reasons
from ringstar.games.ludo.state import LudoState

Dangers = Mapping[tuple[Colour, int], float]
"""By colour and square, for the counters that are in any danger worth showing."""

_LEAST_DANGER = 0.005


def win_chances(game: Ludo, state: LudoState) -> Chances:
    """Each player's chance of coming first, if all play as the expert does from here."""
    if state.routes and not state.ranking:
        return rate_moves(game, state)[0].chances
    # Until the roll-off is won, each who is still in it is taken to be as likely to begin.
    states = [turns.due_a_throw(state, colour) for colour in state.roll_off] or [state]
    ways = rate(game, states, placed=0)
    return {colour: fmean(chances[colour] for chances in ways) for colour in game.colours}


def advice(game: Ludo, state: LudoState) -> tuple[ExplainedMove, ...]:
    """The legal moves, best first; none unless a move is awaited."""
    return tuple(
        ExplainedMove(rated.route, rated.chance, reasons(game, state, rated.route))
        for rated in rate_moves(game, state)
    )


def dangers(game: Ludo, state: LudoState) -> Dangers:
    return {
        (colour, square): chance
        for colour, chances in danger(game, state).items()
        for square, chance in chances.items()
        if chance >= _LEAST_DANGER
    }


def chances_at(game: Ludo, states: list[LudoState]) -> list[Chances]:
    return [win_chances(game, state) for state in states]
