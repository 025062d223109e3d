"""How long each thing is shown, in seconds at normal speed."""

from dataclasses import dataclass

from ringstar.core.game import Event, GameEnded
from ringstar.games.ludo import events

PLACED_S = 2.4
"""The moment of a player who takes a place while the others play on."""
HANDOVER_S = 0.25
"""Before the die goes to another person, so that a click to skip that comes late throws nothing."""

_WALL_S = 1.2
_BONUS_S = 0.6
_LONGEST_HOP = 6  # squares; a longer way is hopped faster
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

    pause: float
    """Before an action that nobody clicked for."""
    throw: float
    hop: float
    enter: float
    jump: float
    failed_try: float
    no_move: float

    def seconds(self, event: Event) -> float:
        match event:
            case events.Threw():
                return self.throw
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


PERSON = Pace(pause=0.35, throw=0.6, hop=0.13, enter=0.35, jump=0.55, failed_try=0.1, no_move=0.7)
COMPUTER = Pace(pause=0.08, throw=0.28, hop=0.08, enter=0.25, jump=0.32, failed_try=0, no_move=0.15)
