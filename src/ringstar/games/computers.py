"""Any game's computer players as plain functions, which a worker process can be sent."""

import random
from collections.abc import Callable
from importlib import import_module
from typing import Any

from ringstar.core.fields import JsonObject
from ringstar.core.game import Game
from ringstar.core.seats import Level

COMPUTERS = {
    "saturn": "ringstar.games.saturn.computer",
    "ludo": "ringstar.games.ludo.computer",
}
"""By `Game.kind`, the module with its `choose` and `hint`. Any other game plays at random."""


def choose(
    game: Game[Any, Any],
    state: Any,
    level: Level,
    rng: random.Random,
    cancelled: Callable[[], bool] = lambda: False,
    *,
    timed: bool = True,
) -> Any:
    """One of `game.choices(state)`, which must not be empty; a hasty one if cancelled.

    Unless `timed`, no clock cuts a search short, so a busy machine makes the same choice.
    """
    if game.kind not in COMPUTERS:
        return rng.choice(game.choices(state))
    players = import_module(COMPUTERS[game.kind])
    return players.choose(game, state, level, rng, cancelled, timed=timed)


def hint(game: Game[Any, Any], state: Any, level: Level, rng: random.Random) -> JsonObject:
    """What `ringstar hint --json` prints. An expert adds its reasons."""
    if not game.choices(state):
        return {"action": None}
    if level is not Level.EXPERT or game.kind not in COMPUTERS:
        return {"action": str(choose(game, state, level, rng))}
    return dict(import_module(COMPUTERS[game.kind]).hint(game, state, rng))
