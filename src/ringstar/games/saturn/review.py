"""A game looked back on: how each turn went, and where there was a better placement."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from ringstar.core.seats import Colour
from ringstar.games.saturn.computer.search import Limits, analyse
from ringstar.games.saturn.game import Saturn, SaturnStep, tipped
from ringstar.games.saturn.holemap import clearance_after
from ringstar.games.saturn.rig import Placement
from ringstar.games.saturn.state import SaturnState

_PATIENCE = 0.5  # a long game has dozens of turns to search


@dataclass(frozen=True)
class Better:
    """A placement that would have ended better than the one played."""

    placement: Placement
    gain: int
    """In the player's final margin, and always above zero."""
    exact: bool
    """The gain is that of perfect play, and not an estimate."""


@dataclass(frozen=True)
class Turn:
    """One try at placing a ball, and how it went."""

    colour: Colour
    placement: Placement
    tipped: bool
    clearance_mm: float
    """The least at rest with the ball in its hole; if it tipped, how far it was from holding."""
    scores: dict[Colour, int]
    """After the turn."""
    better: Better | None = None


def turns(game: Saturn, steps: Sequence[SaturnStep]) -> tuple[Turn, ...]:
    """One for each step, without `better`. Quick enough to chart before the search is done."""
    return tuple(_turn(game, before, step) for before, step in _with_states_before(game, steps))


def review(
    game: Saturn,
    steps: Sequence[SaturnStep],
    progress: Callable[[float], None] = lambda share: None,
    cancelled: Callable[[], bool] = lambda: False,
) -> tuple[Turn, ...] | None:
    """One for each step, or None if cancelled."""
    limits = Limits(math.inf, cancelled, _PATIENCE)
    reviewed = []
    for before, step in _with_states_before(game, steps):
        found = analyse(game, before, random.Random(0), limits, played=step.action)
        if cancelled():
            return None
        assert found.played_margin is not None
        gain = found.margin - found.played_margin
        better = Better(found.placement, gain, found.exact) if gain > 0 else None
        reviewed.append(replace(_turn(game, before, step), better=better))
        progress(len(reviewed) / len(steps))
    return tuple(reviewed)


def _with_states_before(
    game: Saturn, steps: Sequence[SaturnStep]
) -> Iterator[tuple[SaturnState, SaturnStep]]:
    return zip((game.opening(), *(step.state for step in steps)), steps, strict=False)


def _turn(game: Saturn, before: SaturnState, step: SaturnStep) -> Turn:
    assert before.turn is not None
    return Turn(
        before.turn,
        step.action,
        tipped(step),
        clearance_after(game.rig, before.load, step.action),
        game.scores(step.state),
    )
