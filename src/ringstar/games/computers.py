"""The computer players of either game. Each game's are imported when first asked for."""

import math
import random
from collections.abc import Callable
from typing import Any

from ringstar.core.fields import JsonObject
from ringstar.core.game import Game
from ringstar.core.seats import Level
from ringstar.games.ludo.game import Ludo
from ringstar.games.saturn.game import Saturn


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
    if isinstance(game, Saturn):
        from ringstar.games.saturn import computer as saturn

        seconds = saturn.LONGEST_S if timed else math.inf
        return saturn.choose(game, state, level, rng, cancelled, seconds=seconds)
    from ringstar.games.ludo import computer as ludo

    assert isinstance(game, Ludo)
    return ludo.choose(game, state, level, rng, cancelled)


def hint(game: Game[Any, Any], state: Any, level: Level, rng: random.Random) -> JsonObject:
    """What `ringstar hint --json` prints."""
    if isinstance(game, Saturn):
        from ringstar.games.saturn import computer as saturn

        return saturn.hint(game, state, level, rng)
    from ringstar.games.ludo import computer as ludo

    assert isinstance(game, Ludo)
    return ludo.hint(game, state, level, rng)
