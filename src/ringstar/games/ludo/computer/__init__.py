"""Ludo's computer players. They are shown the position and never the seed of the throws."""

import random
from collections.abc import Callable

from ringstar.core.fields import JsonObject
from ringstar.core.seats import Level
from ringstar.games.ludo.computer.lookahead import rate_moves
from ringstar.games.ludo.computer.priority import priority
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.state import LudoState, Move

_EASY_ATTENTION = 0.5
"""How often `easy` plays as `medium` would, and not at random."""


def choose(
    game: Ludo,
    state: LudoState,
    level: Level,
    rng: random.Random,
    cancelled: Callable[[], bool] = lambda: False,
    *,
    timed: bool = True,  # no search here looks at the clock
) -> Move:
    """One of the legal moves, of which there must be some. Once cancelled, any will do."""
    routes = state.routes
    if len(routes) == 1 or cancelled():
        return Move(routes[0].origin)
    if level is Level.EXPERT:
        return rate_moves(game, state)[0].move
    if level is Level.MEDIUM or (level is Level.EASY and rng.random() < _EASY_ATTENTION):
        return Move(max(routes, key=priority).origin)
    return Move(rng.choice(routes).origin)


def hint(game: Ludo, state: LudoState, rng: random.Random) -> JsonObject:
    """The expert's move, and the chances of every move."""
    moves = [
        {"action": str(rated.move), "win_chance": round(rated.chance, 4)}
        for rated in rate_moves(game, state)
    ]
    return {"action": moves[0]["action"], "moves": moves}
