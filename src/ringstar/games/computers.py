"""Any game's computer players as plain functions, which a worker process can be sent."""

import random
from collections.abc import Callable
from typing import Any

from ringstar.core.fields import JsonObject
from ringstar.core.game import Game
from ringstar.core.seats import Level


def choose(
    game: Game[Any, Any],
    state: Any,
    level: Level,
    rng: random.Random,
    cancelled: Callable[[], bool] = lambda: False,
    *,
    timed: bool = True,
) -> Any:
    """See `Game.computer_choice`."""
    return game.computer_choice(state, level, rng, cancelled, timed=timed)


def hint(game: Game[Any, Any], state: Any, level: Level, rng: random.Random) -> JsonObject:
    """What `ringstar hint --json` prints."""
    return game.hint(state, level, rng)
