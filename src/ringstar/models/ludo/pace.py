"""How long each thing is shown, in seconds at normal speed."""

from collections.abc import Sequence

from ringstar.core.game import Event, GameEnded
from ringstar.games.ludo import events
from ringstar.games.ludo.state import LudoState

PLACED_S = 2.4
"""The moment of a player who takes a place while the others play on."""
HANDOVER_S = 0.25
"""Before the die goes to another person, so that a click to skip that comes late throws nothing."""

_WALL_S = 1.2
_BONUS_S = 0.6
_LONGEST_HOP = 5  # squares; a longer way is hopped faster
_IDLE = events.TryFailed, events.CouldNotMove
_IDLE_THROW_S = 0.06
_ROUTINE_S: dict[type[Event], tuple[float, float]] = {  # for a person, and for a computer
    events.Threw: (0.6, 0.2),
    events.Hopped: (0.13, 0.07),
    events.Entered: (0.35, 0.22),
    events.Jumped: (0.55, 0.27),
    events.TryFailed: (0.1, 0.04),
    events.CouldNotMove: (0.35, 0.15),
}
_NEWS_S: dict[type[Event], float] = {
    events.RollOffTied: 0.9,
    events.RollOffWon: 0.9,
    events.Forfeited: 1.4,
    events.Captured: 0.75,
    events.SentBack: 1.1,
    events.Finished: 0.7,
    events.LastRoundCalled: 1.6,
    events.Joined: 1.0,
    events.Left: 1.0,
    GameEnded: 0.4,
}


def before(state: LudoState, *, computer: bool) -> float:
    """The pause before an action that nobody clicked for."""
    return 0.045 * bool(state.routes) if computer else 0.35


def seconds(event: Event, step: Sequence[Event], *, computer: bool) -> float:
    """For one of that step's events.

    A person's die always rolls as long, or it would give away what it is going to show.
    """
    match event:
        case events.Threw() if computer and any(isinstance(each, _IDLE) for each in step):
            return _IDLE_THROW_S
        case events.CouldNotMove(walls=walls) if walls:
            return _WALL_S
        case events.EarnedThrow(bonus=bonus) if bonus:
            return _BONUS_S
        case events.TryFailed(tries_left=0):
            return _ROUTINE_S[events.CouldNotMove][computer]
        case events.Hopped(path=path):
            return _ROUTINE_S[events.Hopped][computer] * min(len(path), _LONGEST_HOP)
    routine = _ROUTINE_S.get(type(event))
    return routine[computer] if routine else _NEWS_S.get(type(event), 0.0)
