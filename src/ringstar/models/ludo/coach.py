"""Hints, dangers and chances of winning, for the game as far as it has been shown."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.core.history import History
from ringstar.core.seats import in_seat_order
from ringstar.games.ludo import coach as analysis
from ringstar.games.ludo.computer.lookahead import Chances
from ringstar.games.ludo.reasons import ExplainedMove
from ringstar.games.ludo.state import LudoAction, LudoState
from ringstar.models.ludo.model import LudoModel
from ringstar.models.ludo.table import LudoTable
from ringstar.models.settings import AUTO_THROW, AUTOPLAY, LUDO_COACH, REAL_DIE, Settings
from ringstar.models.worker import Worker

_POSITIONS_A_JOB = 40  # few enough that a hint never waits long behind a loaded game's chart


class LudoCoach(QObject):
    """Works out hints, dangers and chances of winning in the background.

    It starts no process until it is switched on or a hint asked for.
    """

    hint_possible = Signal(bool)
    hint_pending = Signal()
    hint_changed = Signal(Sequence)
    """With each `ExplainedMove`, best first; with none when the hint is out of date."""
    dangers_changed = Signal(Mapping)
    chances_changed = Signal(Mapping)
    """With each colour's chance of winning at each position, from the opening on."""
    failed = Signal()
    """Work stops until a hint is asked for, or the next choice."""

    def __init__(self, model: LudoModel) -> None:
        super().__init__(model)
        self._model = model
        self.is_on = False
        self._seen: History[LudoState, LudoAction] = History(model.game)
        """Up to the last step whose every event has been seen."""
        self._choosing: LudoState | None = None
        self._asked = self._advised = self._stalled = False
        self._endangered: LudoState | None = None
        """The position whose dangers are on show."""
        self._rated: list[tuple[LudoState, Chances]] = []
        self._take: Callable[[Any], None] = lambda answer: None
        """Takes the answer to the job in hand."""
        self._worker = Worker(self)
        self._worker.finished.connect(self._on_answer)
        self._worker.failed.connect(self._on_failure)
        model.table_changed.connect(self._on_table_changed)
        model.closed.connect(self._worker.close)

    @Slot(bool)
    def set_on(self, on: bool) -> None:
        """Whether it hints at every choice unasked, and follows the dangers and the chances."""
        if on != self.is_on:
            self.is_on, self._stalled = on, False
            self._drop_hint()
            self._drop_dangers()
            self._tell_chances()
            self._work()

    @Slot()
    def toggle_hint(self) -> None:
        if self._asked and not self.is_on:
            self._drop_hint()
        else:
            self._stalled = False
            self._ask()
            self._work()

    @Slot(LudoTable)
    def _on_table_changed(self, table: LudoTable) -> None:
        history = self._model.record.history
        choosing = table.state if table.ready and table.state.routes else None
        if choosing is not self._choosing:
            self._choosing = choosing
            self._stalled &= choosing is None
            self._drop_hint()
            self.hint_possible.emit(choosing is not None)
        if self._endangered and self._endangered.counters != table.state.counters:
            self._drop_dangers()
        if table.state == history.state and history is not self._seen:
            self._seen = history
            self._tell_chances()
        self._work()

    @Slot(object)
    def _on_answer(self, answer: object) -> None:
        self._take(answer)
        self._work()

    def _take_advice(self, state: LudoState | None, moves: Sequence[ExplainedMove]) -> None:
        if self._asked and state == self._choosing:
            self._advised = True
            self.hint_changed.emit(moves)

    def _take_dangers(self, state: LudoState, dangers: analysis.Dangers) -> None:
        if state == self._awaiting_dangers():
            self._endangered = state
            self.dangers_changed.emit(dangers)

    def _take_chances(self, states: list[LudoState], chances: list[Chances]) -> None:
        self._rated += zip(states, chances, strict=True)
        self._tell_chances()

    @Slot()
    def _on_failure(self) -> None:
        self._stalled = True
        if not self._advised:
            self._drop_hint()
        self.failed.emit()

    def _work(self) -> None:
        """One job at a time, the most pressing first. None is cut short, so the chart gets on."""
        if self._stalled:
            return
        if self.is_on:
            self._ask()
        if self._worker.busy:
            return
        if self._asked and not self._advised:
            self._start(analysis.advice, self._choosing, self._take_advice)
        elif state := self._awaiting_dangers():
            self._start(analysis.dangers, state, self._take_dangers)
        elif self.is_on and (unrated := self._states()[len(self._rated) :]):
            self._start(analysis.chances_at, unrated[:_POSITIONS_A_JOB], self._take_chances)

    def _start(self, job: Callable[..., object], about: object, take: Callable[..., None]) -> None:
        self._take = partial(take, about)
        self._worker.start(job, self._model.game, about)

    def _ask(self) -> None:
        if self._choosing and not self._asked:
            self._asked = True
            self.hint_pending.emit()

    def _awaiting_dangers(self) -> LudoState | None:
        state = self._seen.state
        on_show = state.counters == self._model.table.state.counters
        return state if self.is_on and on_show and state != self._endangered else None

    def _states(self) -> list[LudoState]:
        return [*map(self._seen.state_at, range(self._seen.position + 1))]

    def _tell_chances(self) -> None:
        """Ratings beyond the position are kept for a redo, until play takes another way."""
        if not self.is_on:
            return
        states = self._states()
        for position, ((rated, _), state) in enumerate(zip(self._rated, states, strict=False)):
            if rated != state:
                del self._rated[position:]
                break
        shown = self._rated[: len(states)]
        colours = in_seat_order((*states[-1].counters, *states[-1].left))
        self.chances_changed.emit({c: [each.get(c, 0.0) for _, each in shown] for c in colours})

    def _drop_hint(self) -> None:
        if self._asked:
            self._asked = self._advised = False
            self.hint_changed.emit(())

    def _drop_dangers(self) -> None:
        if self._endangered:
            self._endangered = None
            self.dangers_changed.emit({})


def follow_settings(settings: Settings, model: LudoModel, coach: LudoCoach) -> None:
    """Keep both in step with them, until the model closes."""

    def apply() -> None:
        get = settings.get
        model.set_habits(autoplay=get(AUTOPLAY), auto_throw=get(AUTO_THROW), real_die=get(REAL_DIE))
        coach.set_on(get(LUDO_COACH))

    settings.changed.connect(apply)
    model.closed.connect(lambda: settings.changed.disconnect(apply))
    apply()
