"""The first lesson: two touches and three balls on Standard, in a game that is never stored."""

import math
from enum import Enum

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.core.history import History
from ringstar.core.record import Record
from ringstar.core.seats import Colour, Player
from ringstar.games.saturn.assistance import Assistance
from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.rig import Placement, Size
from ringstar.models.saturn.model import SaturnModel
from ringstar.models.settings import LESSON_OFFERED, Settings


class Task(Enum):
    """The lesson's steps, in order."""

    TOUCH = 1
    PINS = 2
    LET_GO = 3
    LOW_SIDE = 4
    HIGH_SIDE = 5


_FAR_FROM_THE_PINS = Placement(Size.SMALL, Size.LARGE, 10)
_MARKED = {
    Task.TOUCH: _FAR_FROM_THE_PINS,
    Task.PINS: Placement(Size.SMALL, Size.LARGE, 0),
    Task.LET_GO: _FAR_FROM_THE_PINS,
    Task.LOW_SIDE: Placement(Size.MEDIUM, Size.LARGE, 9),
    Task.HIGH_SIDE: Placement(Size.MEDIUM, Size.LARGE, 2),
}
_ONLY_TOUCHED = (Task.TOUCH, Task.PINS)


class Lesson(SaturnModel):
    """A game for one, by the real rules, in which any hole can be touched but one is marked."""

    task_changed = Signal(Task)
    """None once the last is done."""

    touches = math.inf

    def __init__(self, settings: Settings, parent: QObject | None = None) -> None:
        seat = Colour.BLUE
        game = Saturn((seat,), seat, assistance={seat: Assistance.FEEL})
        super().__init__(Record((Player(seat),), History(game)), parent)
        self._touched = 0
        settings.set(LESSON_OFFERED, True)
        self.table_changed.connect(self._tell_task)
        self.history_moved.connect(self._tell_task)
        self.feeler.touched.connect(self._on_touched)

    @property
    def task(self) -> Task | None:
        """The first that has not been done."""
        done = self._touched + self.record.history.position
        return Task(done + 1) if done < len(Task) else None

    @property
    def marked(self) -> Placement | None:
        return _MARKED[self.task] if self.task and self.table.ready else None

    @property
    def choices(self) -> tuple[Placement, ...]:
        return (self.marked,) if self.marked and self.task not in _ONLY_TOUCHED else ()

    @property
    def reach(self) -> tuple[Placement, ...]:
        marked = self.marked
        return tuple(each for each in super().choices if marked and each.ball is marked.ball)

    @Slot()
    def _on_touched(self) -> None:
        if self.task in _ONLY_TOUCHED and self.feeler.held == self.marked:
            self._touched += 1
            self._tell_task()

    @Slot()
    def _tell_task(self) -> None:
        if self.table.ready:
            self.task_changed.emit(self.task)
