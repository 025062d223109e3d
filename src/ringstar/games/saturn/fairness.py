"""What kind of game a rig gives: figures from its openings, simulated games and perfect play."""

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from ringstar.core.seats import Colour, Level
from ringstar.games.saturn.computer import choose
from ringstar.games.saturn.computer.search import Analysis, Limits, analyse
from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.holemap import hole_map
from ringstar.games.saturn.rig import EMPTY, Rig, Size
from ringstar.games.saturn.rigfile import check_rig

GAMES = 200
LEVEL = Level.MEDIUM
"""Of both players in the simulated games."""

_SEARCH_S = 20.0
_PATIENCE = 3.0
_SIMULATING = 0.85  # of the progress bar


@dataclass(frozen=True)
class Fairness:
    """How a rig plays for two players under the standard rules. Shares run from 0 to 1."""

    openings: int
    holding: dict[tuple[Size, Size], int]
    """How many openings hold, by ball and ring."""
    games: int
    first_player_wins: float
    """A shared win counts half."""
    shared_wins: float
    tipped_tries: float
    ring_use: tuple[float, ...]
    """Each ring's share of the balls that stayed."""
    perfect_play: Analysis | None
    """The best opening and the first player's margin; None if no opening holds."""

    @property
    def openings_that_hold(self) -> int:
        return sum(self.holding.values())


def fairness(
    rig: Rig,
    progress: Callable[[float], None] = lambda share: None,
    cancelled: Callable[[], bool] = lambda: False,
    games: int = GAMES,
) -> Fairness | None:
    """The same rig always gets the same report. None if cancelled; InputError if impossible."""
    check_rig(rig)
    game = Saturn((Colour.RED, Colour.GREEN), Colour.RED, rig=rig)
    rng = random.Random(0)
    results: Counter[tuple[Colour, ...]] = Counter()
    rings: Counter[Size] = Counter()
    tries = 0
    for number in range(games):
        state = game.opening()
        while state.turn is not None:
            if cancelled():
                return None
            state = game.apply(state, choose(game, state, LEVEL, rng)).state
            tries += 1
        results[game.winners(state)] += 1
        rings.update(placement.ring for placement in state.placed)
        progress(_SIMULATING * (number + 1) / games)
    perfect = perfect_play(
        game, lambda share: progress(_SIMULATING + (1 - _SIMULATING) * share), cancelled
    )
    if cancelled():
        return None
    progress(1.0)
    shared = results[game.colours]
    return Fairness(
        openings=len(Size) * sum(ring.holes for ring in rig.rings),
        holding=holding_openings(rig),
        games=games,
        first_player_wins=(results[game.first,] + shared / 2) / games,
        shared_wins=shared / games,
        tipped_tries=(tries - rings.total()) / max(1, tries),
        ring_use=tuple(rings[ring] / max(1, rings.total()) for ring in Size),
        perfect_play=perfect,
    )


def holding_openings(rig: Rig) -> dict[tuple[Size, Size], int]:
    """How many openings hold, by ball and ring."""
    holding = {(ball, ring): 0 for ball in Size for ring in Size}
    for ball in Size:
        for placement, clearance in hole_map(rig, EMPTY, ball).items():
            holding[ball, placement.ring] += clearance > 0
    return holding


def perfect_play(
    game: Saturn, progress: Callable[[float], None], cancelled: Callable[[], bool]
) -> Analysis | None:
    """The best opening and the first player's margin; None if no opening holds."""
    if game.opening().turn is None:
        return None
    limits = Limits(_SEARCH_S, cancelled, _PATIENCE, progress)
    return analyse(game, game.opening(), random.Random(0), limits)
