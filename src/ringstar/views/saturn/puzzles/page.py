"""The page that a puzzle is played on: the play area, with one score and the stars."""

from PySide6.QtCore import QRectF, Qt, Signal, Slot
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from ringstar.models.saturn.puzzle import PuzzleModel
from ringstar.views.common.page.plan import Place
from ringstar.views.common.theme import Materials
from ringstar.views.saturn.play_area import PlayArea
from ringstar.views.saturn.puzzles import inlay, words
from ringstar.views.saturn.puzzles.solved import StarsOnFelt


class ScorePlate(QWidget):
    """The points so far, beside the most that can be had."""

    def __init__(self, best: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.score, grid = inlay.label("title"), QGridLayout(self)
        target = inlay.label("title", str(best), Materials.glow)
        captions = (
            inlay.label("caption", self.tr("Points")),
            inlay.label("caption", self.tr("Target")),
        )
        for place, label in enumerate((self.score, target, *captions)):
            grid.addWidget(label, *divmod(place, 2), Qt.AlignmentFlag.AlignCenter)
        grid.setSpacing(0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            inlay.paint_cloth(painter, QRectF(self.rect()))


class PuzzlePage(PlayArea):
    """The play area, with the score, a way out of a dead end, and the stars."""

    next_requested = Signal()

    narrator: words.PuzzleNarrator
    exercise = True

    def __init__(self, model: PuzzleModel, number: int, undo: QAction, *, last: bool) -> None:
        super().__init__(model, words.PuzzleNarrator(model, number))
        model.setParent(self)
        self.model, self.plate = model, ScorePlate(model.puzzle.best, self)
        self.moment = StarsOnFelt(self.board, last=last)
        self.add_panel(self.plate, Place.HEAD)
        self.again = self.add_action(self.tr("Try again"), "A", model.try_again, "again")
        back = self.add_action(
            self.tr("Puzzles"), "Backspace", self.puzzles_requested.emit, "puzzles"
        )
        for action in (undo, self.again, back):
            self.add_tool(action)
        self.add_to_menu(self.board.top_view_action)
        self.moment.again.clicked.connect(model.try_again)
        self.moment.next_requested.connect(self.next_requested)
        model.table_changed.connect(self._show_table)
        model.target_lost.connect(self._on_target_lost)

    @Slot()
    def _show_table(self) -> None:
        model, standing = self.model, self.narrator.standing()
        self.plate.score.setNum(model.score)
        self.plate.score.setAccessibleName(standing)
        for card in self.cards.values():
            card.show_figure(f"{model.score}/{model.puzzle.best}", standing)
        if model.stuck:
            text = self.tr("Stuck: no ball in the tray holds anywhere.")
            self.note.say(text, {self.tr("Undo"): model.undo, self.again.text(): model.try_again})
            self.announce(text)
        if model.solved and self.moment.isHidden():
            self.moment.come_out(model.stars)
        elif not model.solved and not self.moment.isHidden():
            self.board.setFocus()
            self.moment.go_in()

    @Slot()
    def _on_target_lost(self) -> None:
        text = self.tr("The target is out of reach from here. Take a ball back.")
        self.hint_note.say(text, {self.tr("Undo"): self.model.undo})
        self.announce(text)
