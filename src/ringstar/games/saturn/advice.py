"""The best placement, and the reasons for it as data."""

import random
from collections.abc import Callable
from dataclasses import dataclass

from ringstar.core.seats import Colour, clockwise_after
from ringstar.games.saturn.events import Skipped
from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.holemap import hole_map
from ringstar.games.saturn.rig import Placement
from ringstar.games.saturn.state import SaturnState


@dataclass(frozen=True)
class Denial:
    """What a placement takes from the next player."""

    colour: Colour
    closed: tuple[Placement, ...]
    """Theirs that hold now but not afterwards, as they tip or the hole is taken. Best first."""
    best_before: int
    best_after: int
    """The most points that they can score in one turn; 0 if nothing holds."""


@dataclass(frozen=True)
class Advice:
    """A hint's placement, with what speaks for it."""

    placement: Placement
    points: int
    wins: bool = False
    """It ends the game with the player alone in the lead."""
    skips: tuple[Colour, ...] = ()
    """Those whom it leaves with no valid placement."""
    denies: Denial | None = None
    passes_up: Placement | None = None
    """A placement that holds and scores more at once, but ends worse."""


def advise(
    game: Saturn, state: SaturnState, cancelled: Callable[[], bool] = lambda: False
) -> Advice | None:
    """None if there is no choice to make, or if cancelled. Asking again gives the same advice."""
    from ringstar.games.saturn.computer.search import Limits, analyse  # for the worker alone

    if state.turn is None or not game.choices(state):
        return None
    found = analyse(game, state, random.Random(0), Limits(cancelled=cancelled))
    if cancelled():
        return None
    placement = found.placement
    step = game.apply(state, placement)
    rival = clockwise_after(state.turn, game.colours)[0]
    greediest = _valid(game, state, state.turn)[0]
    return Advice(
        placement=placement,
        points=game.points(placement),
        wins=game.winners(step.state) == (state.turn,),
        skips=tuple(event.colour for event in step.events if isinstance(event, Skipped)),
        denies=_denial(game, state, step.state, rival) if step.state.turn else None,
        passes_up=greediest if game.points(greediest) > game.points(placement) else None,
    )


def _denial(game: Saturn, before: SaturnState, after: SaturnState, rival: Colour) -> Denial | None:
    had, has = _valid(game, before, rival), _valid(game, after, rival)
    closed = tuple(placement for placement in had if placement not in has)
    if not closed:
        return None
    return Denial(rival, closed, game.points(had[0]), game.points(*has[:1]))


def _valid(game: Saturn, state: SaturnState, colour: Colour) -> list[Placement]:
    """The player's valid placements, those that score most first."""
    valid = (
        placement
        for ball in dict.fromkeys(game.tray(state, colour))
        for placement, clearance in hole_map(game.rig, state.load, ball).items()
        if clearance > 0
    )
    return sorted(valid, key=game.points, reverse=True)
