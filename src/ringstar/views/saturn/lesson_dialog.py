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
            Task.FEEL: (
                self.tr("Feel the lean"),
                self.tr(
                    "Hold the ball over a few holes, and watch the block of wood sink. When you"
                    " let go, it sinks three times as far. Here there is room for that."
                ),
            ),
            Task.TOO_HEAVY: (
                self.tr("Too heavy"),
                self.tr(
                    "That one held. This one sinks more than half the way to the table."
                    " Let go anyway, and see what happens."
                ),
            ),
            Task.COUNTERWEIGHT: (
                self.tr("A counterweight"),
                self.tr(
                    "The ring stayed on the table, so the ball came back: in a game, that costs"
                    " your turn. Now put it on the other side, where it sinks far less."
                ),
            ),
            Task.TRY_AGAIN: (
                self.tr("The same hole again"),
                self.tr("That ball pulls the other way. Feel the hole that tipped once more."),
            ),
            None: (
                self.tr("Now it holds!"),
                self.tr(
                    "Every ball changes what the next player can dare. Heavy balls and large"
                    " rings score most, and the most points win."
                ),
            ),
        }[task]


class LessonPage(PlayArea):
    """The play area with one hole marked at a time."""

    narrator: LessonNarrator
    exercise = True

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson, LessonNarrator(lesson))
        self.hint_action.setVisible(False)
        lesson.task_changed.connect(self._show_task)

    @Slot(Task)
    def _show_task(self, task: Task | None) -> None:
        self.narrator.task = task
        self.refresh_banner()
        if task:
            self.board.invite(self._saturn.choices[0], self.tr("Put it here"))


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
            self.page.note.say(self.tr("You are ready to play."), ways, at_top=False)
            # In a game that is waiting, Enter goes back to it.
            *_, done, onward = self.page.note.findChildren(QPushButton)
            (done if self._in_game else onward).setFocus()

    def _go_on(self) -> None:
        self.accept()
        self.puzzles_requested.emit()
