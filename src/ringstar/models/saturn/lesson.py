"""The first lesson: four set placements on a rig from the stock, in a game that is never stored."""

from enum import Enum

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.core.history import History
from ringstar.core.record import Record
from ringstar.core.seats import Colour, Player
from ringstar.games.saturn.assistance import Assistance
from ringstar.games.saturn.game import Saturn, SaturnRules
from ringstar.games.saturn.rig import Placement, Size
from ringstar.games.saturn.stock import Stock, stock_rigs
from ringstar.models.saturn.model import SaturnModel
from ringstar.models.settings import LESSON_OFFERED, Settings


class Task(Enum):
    """The lesson's steps, in order."""

    FEEL = 1
    TOO_HEAVY = 2
    COUNTERWEIGHT = 3
    TRY_AGAIN = 4


_RIG = 27  # of the stock for two
_HEAVY = Placement(Size.MEDIUM, Size.LARGE, 1)
_PLACEMENTS = {
    Task.FEEL: Placement(Size.SMALL, Size.LARGE, 0),
    Task.TOO_HEAVY: _HEAVY,
    Task.COUNTERWEIGHT: Placement(Size.MEDIUM, Size.LARGE, 7),
    Task.TRY_AGAIN: _HEAVY,
}


class Lesson(SaturnModel):
    """A game for one, by the real rules, in which any hole can be felt but one is to be played."""

    task_changed = Signal(Task)
    """None once the last is done."""

    def __init__(self, settings: Settings, parent: QObject | None = None) -> None:
        seat, rig = Colour.BLUE, stock_rigs(Stock.ORDINARY, 2)[_RIG]
        rules = SaturnRules(balls_per_size=2)
        game = Saturn((seat,), seat, rules, rig, assistance={seat: Assistance.FEEL})
        super().__init__(Record((Player(seat),), History(game)), parent)
        settings.set(LESSON_OFFERED, True)
        self.table_changed.connect(self._on_table_changed)
        self.history_moved.connect(self._on_table_changed)

    @property
    def task(self) -> Task | None:
        """The first that has not been played."""
        done = self.record.history.position
        return Task(done + 1) if done < len(Task) else None

    @property
    def choices(self) -> tuple[Placement, ...]:
        return (_PLACEMENTS[self.task],) if self.task and self.table.ready else ()

    @property
    def reach(self) -> tuple[Placement, ...]:
        balls = {placement.ball for placement in self.choices}
        return tuple(each for each in super().choices if each.ball in balls)

    @Slot(Placement)
    def place(self, placement: Placement) -> None:
        """Another hole than the marked one has the task told again."""
        if placement in self.choices:
            super().place(placement)
        else:
            self._on_table_changed()

    @Slot()
    def _on_table_changed(self) -> None:
        if self.table.ready:
            self.task_changed.emit(self.task)


class LessonOffer(QObject):
    """Offers the lesson in a first game, until a person answers or gets on with the game."""

    changed = Signal(bool)
    """With `due`."""

    def __init__(self, model: SaturnModel, settings: Settings) -> None:
        super().__init__(model)
        self.due = False
        self._model, self._settings = model, settings
        model.hand.changed.connect(self._update)
        model.person_placed.connect(self.decline)
        model.hint_started.connect(self.decline)
        settings.changed.connect(self._update)

    def lesson(self) -> Lesson:
        return Lesson(self._settings)

    @Slot()
    def decline(self) -> None:
        self._settings.set(LESSON_OFFERED, True)

    @Slot()
    def _update(self) -> None:
        balls = self._model.hand.balls
        # Not with a ball in hand, when the offer would lie on the holes.
        due = bool(balls.chooser and not balls.offer and not self._settings.get(LESSON_OFFERED))
        if due != self.due:
            self.due = due
            self.changed.emit(due)
