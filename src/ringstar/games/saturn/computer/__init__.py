"""Saturn's computer players."""

import math
import random
from collections.abc import Callable

from ringstar.core.fields import JsonObject
from ringstar.core.seats import Level
from ringstar.games.saturn.computer.by_eye import EYES, choose_by_eye
from ringstar.games.saturn.computer.search import LONGEST_S, Limits, analyse
from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.rig import Placement
from ringstar.games.saturn.state import SaturnState


def choose(
    game: Saturn,
    state: SaturnState,
    level: Level,
    rng: random.Random,
    cancelled: Callable[[], bool] = lambda: False,
    *,
    timed: bool = True,
) -> Placement:
    """One of `game.choices(state)`, which must not be empty; the best so far if cancelled."""
    if level is Level.RANDOM:
        return rng.choice(game.choices(state))
    if level is Level.EXPERT:
        return analyse(
            game, state, rng, Limits(LONGEST_S if timed else math.inf, cancelled)
        ).placement
    return choose_by_eye(game, state, EYES[level], rng)


def hint(game: Saturn, state: SaturnState, rng: random.Random) -> JsonObject:
    """The expert's placement, and how the game ends after it."""
    found = analyse(game, state, rng, Limits())
    return {"action": str(found.placement), "margin": found.margin, "exact": found.exact}
