"""What a model tells its views."""

from dataclasses import dataclass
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
    """A computer is to play at an earlier position, and waits to be told to go on."""
    REVIEWING = auto()
    OVER = auto()


@dataclass(frozen=True)
class Table(Generic[GameT, ShownT]):
    """The game as far as it has been shown, which may lag behind what has been saved."""

    game: GameT
    players: tuple[Player, ...]
    state: ShownT
    activity: Activity
    can_undo: bool = False
    can_redo: bool = False

    @property
    def ready(self) -> bool:
        return self.activity is Activity.READY

    def player(self, colour: Colour) -> Player:
        return self.players[self.game.colours.index(colour)]


AnyTable = Table[Any, Any]
