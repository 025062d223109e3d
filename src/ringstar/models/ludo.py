"""Ludo's model."""

from dataclasses import replace

from PySide6.QtCore import QObject, Slot

from ringstar.core.game import Event
from ringstar.core.history import History
from ringstar.core.record import Record
from ringstar.games.ludo import events
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.moves import after_travel
from ringstar.games.ludo.state import LudoAction, LudoState, Move
from ringstar.models.game_model import GameModel
from ringstar.models.table import Table

LudoRecord = Record[LudoState, LudoAction]
LudoTable = Table[Ludo, LudoState]

_HOP_S = 0.12
_SECONDS: dict[type[Event], float] = {
    events.Threw: 0.5,
    events.RollOffTied: 0.9,
    events.RollOffWon: 0.9,
    events.TryFailed: 0.1,
    events.CouldNotMove: 0.7,
    events.Entered: 0.35,
    events.Jumped: 0.5,
    events.Captured: 0.65,
    events.SentBack: 0.9,
    events.Finished: 0.6,
}


class LudoModel(GameModel[Ludo, LudoState, LudoAction]):
    def __init__(self, record: LudoRecord, parent: QObject | None = None) -> None:
        super().__init__(record, parent)
        self._autoplay = True

    def rematch(self) -> LudoRecord:
        return Record(self._record.players, History(replace(self.game, start=None)))

    @Slot()
    def throw(self) -> None:
        if throw := self.game.chance(self._shown, self._record.seed):
            self._act(throw)

    @Slot(int)
    def move(self, square: int) -> None:
        if Move(square) in self.game.choices(self._shown):
            self._act(Move(square))

    @Slot(bool)
    def set_autoplay(self, autoplay: bool) -> None:
        """Whether forced moves and the three tries play themselves."""
        self._autoplay = autoplay

    def _automatic_action(self) -> LudoAction | None:
        if not self._autoplay:
            return None
        if self._shown.tries_left:
            return self.game.chance(self._shown, self._record.seed)
        moves = self.game.choices(self._shown)
        return moves[0] if len(moves) == 1 else None

    def _is_choice(self, state: LudoState) -> bool:
        return len(state.routes) > 1

    def _duration(self, event: Event) -> float:
        if isinstance(event, events.Hopped):
            return _HOP_S * len(event.path)
        return _SECONDS.get(type(event), 0.0)

    def _revealed(self, shown: LudoState, event: Event) -> LudoState:
        match event:
            case events.Threw(colour, face, roll_off=True):
                return replace(shown, face=face, roll_off={**shown.roll_off, colour: face})
            case events.Threw(face=face):
                return replace(shown, face=face)
            case events.Travel():
                return replace(shown, counters=after_travel(shown.counters, event), routes=())
        return shown
