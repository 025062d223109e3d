"""Ludo's model."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.core.game import Event, GameEnded
from ringstar.core.history import History
from ringstar.core.record import Record
from ringstar.games.ludo import events
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import Face
from ringstar.games.ludo.moves import after_travel
from ringstar.games.ludo.state import LudoAction, LudoState, Move, Throw
from ringstar.models.game_model import GameModel
from ringstar.models.ludo.table import LudoTable
from ringstar.models.ludo.traces import Traces

__all__ = ["LudoModel", "LudoRecord", "LudoTable"]

LudoRecord = Record[LudoState, LudoAction]

_HOP_S = 0.13
_LONGEST_HOPS_S = 0.8
_SECONDS: dict[type[Event], float] = {
    events.Threw: 0.6,
    events.RollOffTied: 0.9,
    events.RollOffWon: 0.9,
    events.TryFailed: 0.1,
    events.CouldNotMove: 0.7,
    events.Entered: 0.35,
    events.Jumped: 0.55,
    events.Captured: 0.75,
    events.SentBack: 1.1,
    events.Finished: 0.7,
    GameEnded: 1.3,
}


class LudoModel(GameModel[Ludo, LudoState, LudoAction]):
    """A game of Ludo in play: takes throws and moves, and shows what comes of them."""

    closed = Signal()

    def __init__(self, record: LudoRecord, parent: QObject | None = None) -> None:
        super().__init__(record, parent)
        self._autoplay = True
        self._auto_throw = False
        self._real_die = False
        self._begun = False
        self._traces = Traces()

    @property
    def table(self) -> LudoTable:
        traces = self._traces
        return LudoTable(
            **vars(super().table), real_die=self._real_die, captures=traces.captors, traces=traces
        )

    def rematch(self) -> LudoRecord:
        return Record(self._record.players, History(replace(self.game, start=None)))

    @Slot()
    def close(self) -> None:
        self.closed.emit()
        super().close()

    @Slot()
    def throw(self) -> None:
        if not self._real_die and (throw := self.game.chance(self._shown, self._record.seed)):
            self._act(throw)

    @Slot(Face)
    def enter_throw(self, face: Face) -> None:
        """What the real die shows."""
        due = not self._shown.routes and face in self.game.die(self._shown).faces
        if self._real_die and due:
            self._act(Throw(face))

    @Slot(int)
    def move(self, square: int) -> None:
        if Move(square) in self.game.choices(self._shown):
            self._act(Move(square))

    @Slot(bool)
    def set_autoplay(self, autoplay: bool) -> None:
        """Whether forced moves play themselves."""
        if autoplay != self._autoplay:
            self._autoplay = autoplay
            self._reconsider()

    @Slot(bool)
    def set_auto_throw(self, auto_throw: bool) -> None:
        """Whether the die is thrown for people, unless they use a real one."""
        if auto_throw != self._auto_throw:
            self._auto_throw = auto_throw
            self._reconsider()

    @Slot(bool)
    def set_real_die(self, real: bool) -> None:
        """Whether people enter their throws. Computers always throw by the seed."""
        if real != self._real_die:
            self._real_die = real
            self._reconsider()

    def _reconsider(self) -> None:
        if self._begun and self.table.ready:
            self._carry_on()
        elif self._begun:
            self._announce()

    def _automatic_action(self) -> LudoAction | None:
        if moves := self.game.choices(self._shown):
            return moves[0] if self._autoplay and len(moves) == 1 else None
        if self._auto_throw and not self._real_die:
            return self.game.chance(self._shown, self._record.seed)
        return None

    def _is_choice(self, state: LudoState) -> bool:
        # A throw that was typed in may have been mistyped.
        return len(state.routes) > 1 or (self._real_die and not state.routes)

    def _jump(self) -> None:
        self._begun = True
        self._traces = Traces.of(self._record.history.in_force)
        super()._jump()

    def _duration(self, event: Event) -> float:
        if isinstance(event, events.Hopped):
            return min(_HOP_S * len(event.path), _LONGEST_HOPS_S)
        return _SECONDS.get(type(event), 0.0)

    def _revealed(self, shown: LudoState, event: Event) -> LudoState:
        self._traces = self._traces.after(event)
        match event:
            case events.Threw(colour, face, roll_off=True):
                return replace(shown, face=face, roll_off={**shown.roll_off, colour: face})
            case events.Threw(face=face):
                return replace(shown, face=face)
            case events.Travel():
                return replace(shown, counters=after_travel(shown.counters, event), routes=())
        return shown
