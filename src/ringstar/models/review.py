"""Stepping through any game's history while it is analysed in the background."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.core.record import Record
from ringstar.models.game_model import AnyModel
from ringstar.models.worker import Worker


class ReviewModel(QObject):
    """Steps through a game's history, and has it analysed in the background.

    `analysis` is a job that takes the game and its steps.
    """

    opened = Signal(Sequence)
    """With all the steps, those that are there to redo included."""
    closed = Signal()
    position_changed = Signal(int)
    progressed = Signal(float)
    analysed = Signal(object)
    """With the job's result, whose type is the game's own."""
    failed = Signal()
    """The analysis came to nothing. `analyse` tries again."""
    branched = Signal(Record)
    """With a new game that goes on from the position shown. The reviewed one stays whole."""

    def __init__(self, model: AnyModel, analysis: Callable[..., object]) -> None:
        super().__init__(model)
        self._model, self._analysis = model, analysis
        self._open = False
        self._worker = Worker(self)
        self._worker.progressed.connect(self.progressed)
        self._worker.finished.connect(self._on_analysed)
        self._worker.failed.connect(self._on_failed)
        model.history_moved.connect(self._on_history_moved)

    @Slot(bool)
    def set_open(self, wanted: bool) -> None:
        if wanted == self._open:
            return
        self._open = wanted
        if wanted:
            self.opened.emit(self._model.record.history.steps)
            self._model.set_reviewing(True)
            self.analyse()
        else:
            self._worker.close()
            self.closed.emit()
            self._model.set_reviewing(False)

    @Slot()
    def analyse(self) -> None:
        if self._open:
            self._worker.start(self._analysis, self._model.game, self._model.record.history.steps)

    @Slot(int)
    def go_to(self, position: int) -> None:
        if self._open:
            self._model.go_to(position)

    @Slot()
    def play_on(self) -> None:
        record = self._model.record
        history = replace(record.history, steps=record.history.in_force)
        self.branched.emit(replace(record, history=history))

    @Slot(object)
    def _on_analysed(self, result: object) -> None:
        self._worker.close()  # its process is of no more use
        self.analysed.emit(result)

    @Slot()
    def _on_failed(self) -> None:
        self._worker.close()
        self.failed.emit()

    @Slot()
    def _on_history_moved(self) -> None:
        if self._open:
            self.position_changed.emit(self._model.record.history.position)
