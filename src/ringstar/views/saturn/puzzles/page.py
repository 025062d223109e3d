"""The page that a puzzle is played on: the play area, with one score and the stars."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal, Slot
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ringstar.games.saturn.rig import Placement
from ringstar.models.saturn.puzzle import PuzzleModel
from ringstar.views.common import theme
from ringstar.views.common.page.plan import Place
from ringstar.views.common.theme import Materials
from ringstar.views.common.wrapped import PaintedLabel
from ringstar.views.saturn import terms
from ringstar.views.saturn.play_area import PlayArea
from ringstar.views.saturn.puzzles import inlay, words
from ringstar.views.saturn.puzzles.solved import StarsOnFelt


class ScorePlate(PaintedLabel):
    """The points so far, beside the best that can be had."""

    def __init__(self, best: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.score, self.best = 0, best

    def show_score(self, score: int, spoken: str) -> None:
        self.score = score
        self.setAccessibleName(spoken)
        self.update()

    def heightForWidth(self, width: int) -> int:
        return theme.em(4.8)

    def sizeHint(self) -> QSize:
        return QSize(theme.em(12), theme.em(4.8))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        area, middle = QRectF(self.rect()), Qt.AlignmentFlag.AlignHCenter
        halves = (
            (self.score, self.tr("Points"), Materials.paper),
            (self.best, self.tr("Target"), Materials.glow),
        )
        with QPainter(self) as painter:
            inlay.paint_cloth(painter, area)
            for index, (figure, caption, ink) in enumerate(halves):
                half = QRectF(0, 0, area.width() / 2, theme.em(4))
                half.moveCenter(QPointF((index + 0.5) * half.width(), area.center().y()))
                painter.setPen(ink)
                painter.setFont(theme.font(2.1, bold=True))
                painter.drawText(half, middle, str(figure))
                painter.setFont(theme.font(0.85))
                painter.drawText(half, middle | Qt.AlignmentFlag.AlignBottom, caption)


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
        model.step_found.connect(self._show_step)

    @Slot()
    def _show_table(self) -> None:
        model, standing = self.model, self.narrator.standing()
        self.again.setEnabled(model.table.can_undo or model.helped)
        self.plate.show_score(model.score, standing)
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

    @Slot(Placement)
    def _show_step(self, step: Placement | None) -> None:
        self._show_table()
        self.board.invite(step, self.tr("Hint"))
        if step:
            self.hint_note.dismiss()
            points = self.model.game.points(step)
            text = self.tr("Try the {placement}: it holds, for %n point(s).", "", points)
            text = text.format(placement=terms.placement_name(step))
        else:
            text = self.tr("The target is out of reach from here. Take a ball back.")
            self.hint_note.say(text, {self.tr("Undo"): self.model.undo})
        self.announce(text)
