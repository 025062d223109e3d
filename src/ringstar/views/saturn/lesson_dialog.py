"""The first lesson, played on a table of its own."""

from PySide6.QtCore import QSize, Qt, Signal, Slot
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QLabel, QPushButton, QStackedWidget, QVBoxLayout, QWidget

from ringstar.models.saturn.lesson import Lesson, Task
from ringstar.views.common import speech, theme
from ringstar.views.common.forms import Form, plain_label, set_role
from ringstar.views.saturn.board import Board
from ringstar.views.saturn.gauge.live import LiveGauge
from ringstar.views.saturn.hand import HandView
from ringstar.views.saturn.tray import Tray

_STEPS = (*Task, None)


class LessonDialog(QDialog):
    """Says what to try and why, marks the hole, and lets the rings show the rest."""

    puzzles_requested = Signal()

    def __init__(self, lesson: Lesson, parent: QWidget) -> None:
        super().__init__(parent)
        form = Form(self, "saturn_lesson")
        lesson.setParent(self)
        self.lesson = lesson
        self._in_game = not parent.isWindow()
        self.heading = form.child(QLabel, "heading")
        # Stacked, so that the table keeps its size from one step to the next.
        self._texts = form.child(QStackedWidget, "texts")
        for task in _STEPS:
            label = plain_label(self._words(task)[1], wrap=True)
            label.setAlignment(Qt.AlignmentFlag.AlignTop)
            self._texts.addWidget(label)
        self._leave = form.child(QPushButton, "leave")
        self._onward = form.child(QPushButton, "onward")
        self._onward.hide()
        self.board, self.gauge = Board(lesson, self), LiveGauge(lesson, self)
        form.child(QVBoxLayout, "stage").addWidget(self.board)
        tray = Tray(lesson.game.first, self)
        tray.setAccessibleName(self.tr("Your tray"))
        form.child(QVBoxLayout, "side").insertWidget(0, tray)
        form.child(QVBoxLayout, "side").insertWidget(1, self.gauge, 1)
        self._hand = HandView(lesson, self.board, {tray.colour: tray}, self)
        self.addActions(self.board.actions())
        self.board.camera_changed.connect(self.gauge.set_camera)
        self.board.table_clicked.connect(lesson.skip)
        self._leave.clicked.connect(self.accept)
        self._onward.clicked.connect(self.accept)
        self._onward.clicked.connect(self.puzzles_requested)
        self.finished.connect(lesson.close)
        lesson.task_changed.connect(self._show_task)
        self.resize((parent.window().size() * 0.94).boundedTo(QSize(theme.em(64), theme.em(50))))
        self.setAccessibleDescription(self._words(_STEPS[0])[1])
        lesson.begin()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Or Enter, pressed once too often, would leave the lesson.
        if event.key() not in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.lesson.skip()

    @Slot(Task)
    def _show_task(self, task: Task | None) -> None:
        title, text = self._words(task)
        if task:
            heading = self.tr("{number} of {count}: {title}")
            self.heading.setText(heading.format(number=task.value, count=len(Task), title=title))
            self.board.invite(self.lesson.choices[0], self.tr("Put it here"))
        else:
            self.heading.setText(title)
            self._leave.setText(self.tr("Done"))
            self._leave.setAutoDefault(True)
            self._onward.show()
            # In a game that is waiting, Enter goes back to it.
            first = self._leave if self._in_game else self._onward
            first.setFocus()
            set_role(first, "primary")
        self._texts.setCurrentIndex(_STEPS.index(task))
        speech.announce(self, speech.sentences(self.heading.text(), text))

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
