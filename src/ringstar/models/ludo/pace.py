"""How long each thing is shown, in seconds at normal speed."""

from collections.abc import Sequence
from dataclasses import dataclass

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


@dataclass(frozen=True)
class Pace:
    """The times of a turn's routine. News, such as a capture, takes as long whoever makes it."""

    before_throw: float
    before_move: float
    """Pauses, where nobody clicked."""
    throw: float
    idle_throw: float
    """One that moves nothing."""
    hop: float
    enter: float
    jump: float
    failed_try: float
    no_move: float

    def before(self, state: LudoState) -> float:
        return self.before_move if state.routes else self.before_throw

    def seconds(self, event: Event, step: Sequence[Event]) -> float:
        """For one of the events of that step."""
        match event:
            case events.Threw():
                idle = any(isinstance(e, events.TryFailed | events.CouldNotMove) for e in step)
                return self.idle_throw if idle else self.throw
            case events.Hopped(path=path):
                return self.hop * min(len(path), _LONGEST_HOP)
            case events.Entered():
                return self.enter
            case events.Jumped():
                return self.jump
            case events.CouldNotMove(walls=walls) if walls:
                return _WALL_S
            case events.EarnedThrow(bonus=bonus) if bonus:
                return _BONUS_S
            case events.CouldNotMove() | events.TryFailed(tries_left=0):
                return self.no_move
            case events.TryFailed():
                return self.failed_try
        return _NEWS_S.get(type(event), 0.0)


# A person's die always rolls as long, or it would give away what it is going to show.
PERSON = Pace(
    before_throw=0.35,
    before_move=0.35,
    throw=0.6,
    idle_throw=0.6,
    hop=0.13,
    enter=0.35,
    jump=0.55,
    failed_try=0.1,
    no_move=0.35,
)
COMPUTER = Pace(
    before_throw=0,
    before_move=0.045,
    throw=0.2,
    idle_throw=0.06,
    hop=0.07,
    enter=0.22,
    jump=0.27,
    failed_try=0.04,
    no_move=0.15,
)
