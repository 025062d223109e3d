"""The first lesson, played on a table of its own."""

from PySide6.QtCore import QSize, Signal, Slot
from PySide6.QtWidgets import QDialog, QPushButton, QVBoxLayout, QWidget

from ringstar.models.saturn.lesson import Lesson, Task
from ringstar.views.common import theme
from ringstar.views.common.page.narrator import Prompt
from ringstar.views.saturn.narrator import SaturnNarrator
from ringstar.views.saturn.play_area import PlayArea


class LessonNarrator(SaturnNarrator):
    """Says what to try and why, and keeps to that until the rings have shown the rest."""

    task: Task | None = next(iter(Task))

    def prompt(self) -> Prompt:
        title, text = self._words(self.task)
        if self.task:
            heading = self.tr("{number} of {count}: {title}")
            title = heading.format(number=self.task.value, count=len(Task), title=title)
        return Prompt(None, title, text)

    def spoken_instruction(self) -> str:
        return self.prompt().instruction

    def _words(self, task: Task | None) -> tuple[str, str]:
        return {
            Task.TOUCH: (
                self.tr("A touch"),
                self.tr("Choose the marked hole. You keep hold of the ball, and the rings lean."),
            ),
            Task.PINS: (
                self.tr("The pins"),
                self.tr("A ring swings on two brass pins. Touch beside a pin: it leans less."),
            ),
            Task.LET_GO: (
                self.tr("Letting go"),
                self.tr("Touch the first hole again, and let go. It sinks three times as far."),
            ),
            Task.LOW_SIDE: (
                self.tr("The low side"),
                self.tr("Only just! The gauge’s rim is the table. Now let go on the low side."),
            ),
            Task.HIGH_SIDE: (
                self.tr("The high side"),
                self.tr("It tipped, which in a game costs your turn. The high side has more room."),
            ),
            None: (
                self.tr("It holds!"),
                self.tr(
                    "Every ball changes what the next player can dare. Heavy balls and large"
                    " rings score most."
                ),
            ),
        }[task]


class LessonPage(PlayArea):
    """The play area with one hole marked at a time."""

    narrator: LessonNarrator
    exercise = True

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson, LessonNarrator(lesson))
        self._lesson = lesson
        self.hint_action.setVisible(False)
        lesson.task_changed.connect(self._show_task)

    @Slot(Task)
    def _show_task(self, task: Task | None) -> None:
        self.narrator.task = task
        self.refresh_banner()
        self.board.invite(self._lesson.marked, self.tr("Here"))


class LessonDialog(QDialog):
    """The lesson over whatever is open, with the ways out of it."""

    puzzles_requested = Signal()

    def __init__(self, lesson: Lesson, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Saturn: first lesson"))
        lesson.setParent(self)
        self._in_game = not parent.isWindow()
        self.page = LessonPage(lesson)
        rows = QVBoxLayout(self)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.addWidget(self.page)
        self._skip = self.page.add_action(self.tr("Skip the lesson"), "", self.accept, "close")
        self.page.add_tool(self._skip)
        self.finished.connect(lesson.close)
        lesson.task_changed.connect(self._offer_ways_on)
        self.resize((parent.window().size() * 0.94).boundedTo(QSize(theme.em(72), theme.em(50))))
        self.setAccessibleDescription(self.page.narrator.prompt().instruction)
        lesson.begin()

    @Slot(Task)
    def _offer_ways_on(self, task: Task | None) -> None:
        if task is None:
            self._skip.setVisible(False)
            ways = {self.tr("Done"): self.accept, self.tr("On to the puzzles"): self._go_on}
            self.page.note.say(
                self.tr("In a game, you have three touches a turn."), ways, at_top=False
            )
            # In a game that is waiting, Enter goes back to it.
            *_, done, onward = self.page.note.findChildren(QPushButton)
            (done if self._in_game else onward).setFocus()

    def _go_on(self) -> None:
        self.accept()
        self.puzzles_requested.emit()
