"""What a model tells its views."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from ringstar.core.game import Game, State
from ringstar.core.seats import Colour, Player

GameT = TypeVar("GameT", bound=Game[Any, Any], covariant=True)
ShownT = TypeVar("ShownT", bound=State, covariant=True)


class Activity(Enum):
    """What the game is doing, or waiting for."""

    READY = auto()
    """Waiting for a person to act."""
    SHOWING = auto()
    THINKING = auto()
    PAUSED = auto()
    """A computer is to play, and waits for the reason in `Table.wait`."""
    REVIEWING = auto()
    OVER = auto()


class Wait(Enum):
    """Why nothing plays by itself. Where several hold, the earliest is the one that is told."""

    DIALOG = auto()
    FAILED = auto()
    """The computer could not choose."""
    PAUSED = auto()
    """The players asked for it."""
    REWOUND = auto()
    """This is an earlier position, and playing on would drop what there is to redo."""


@dataclass(frozen=True)
class Evening:
    """How near the end is, and what anybody may ask for, whoever has the turn."""

    last_round: bool = False
    can_call_last_round: bool = False
    can_leave: frozenset[Colour] = frozenset()
    open_seats: frozenset[Colour] = frozenset()
    can_play_on: bool = False
    """For second place, once the game is won."""
    minutes_left: int | None = None
    """Until the clock calls the last round."""


@dataclass(frozen=True)
class Table(Generic[GameT, ShownT]):
    """The game as far as it has been shown, which may lag behind what has been saved."""

    game: GameT
    players: tuple[Player, ...]
    state: ShownT
    activity: Activity
    can_undo: bool = False
    can_redo: bool = False
    wait: Wait | None = field(default=None, kw_only=True)
    paused: bool = field(default=False, kw_only=True)
    """Whether the players have paused, even if `wait` is something else."""
    can_step: bool = field(default=False, kw_only=True)
    plays_by_itself: bool = field(default=False, kw_only=True)
    """Whether turns can pass with nobody's doing, so that there is something to pause."""
    evening: Evening = field(default=Evening(), kw_only=True)

    @property
    def ready(self) -> bool:
        return self.activity is Activity.READY

    def player(self, colour: Colour) -> Player:
        return self.players[self.game.colours.index(colour)]


AnyTable = Table[Any, Any]
