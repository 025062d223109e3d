"""The page that a puzzle is played on: the game's board, tray and gauge, with one score."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal, Slot
from PySide6.QtGui import (
    QAction,
    QFocusEvent,
    QIcon,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QBoxLayout, QLayout, QStackedWidget, QVBoxLayout, QWidget

from ringstar.core.game import Event
from ringstar.games.saturn.rig import Placement, Size
from ringstar.models.saturn.puzzle import PuzzleModel
from ringstar.views.common import speech, theme
from ringstar.views.common.icons import icon
from ringstar.views.common.page.fingers import LaterFingers
from ringstar.views.common.page.header import Header
from ringstar.views.common.page.note import Note
from ringstar.views.common.page.plan import GAP, LABELLED_FROM
from ringstar.views.common.targets import ARROW_KEYS, CHOOSING_KEYS
from ringstar.views.common.theme import Materials
from ringstar.views.common.wrapped import PaintedLabel
from ringstar.views.saturn import terms
from ringstar.views.saturn.board import Board
from ringstar.views.saturn.gauge.live import LiveGauge
from ringstar.views.saturn.hand import HandView
from ringstar.views.saturn.puzzles import inlay, words
from ringstar.views.saturn.puzzles.solved import StarsOnFelt
from ringstar.views.saturn.tray import Tray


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
            (self.best, self.tr("Best score"), Materials.glow),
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


class PuzzlePage(QWidget):
    """Joins the parts to a puzzle's model. The one tray takes the colour of whoever is to place."""

    next_requested = Signal()
    chooser_requested = Signal()

    def __init__(
        self, model: PuzzleModel, number: int, undo: QAction, parent: QWidget, *, last: bool
    ) -> None:
        super().__init__(parent)
        model.setParent(self)
        self.model, self.narrator = model, words.PuzzleNarrator(model, number)
        self._header = Header(self)
        self.banner, self.plate = self._header.banner, ScorePlate(model.puzzle.best, self)
        self._dish = QStackedWidget(self)
        self.trays = {colour: Tray(colour, self._dish, roomy=True) for colour in model.game.colours}
        for tray in self.trays.values():
            tray.setAccessibleName(self.tr("Your tray"))
            self._dish.addWidget(tray)
        self.board, self.gauge = Board(model, self), LiveGauge(model, self)
        self.hand = HandView(model, self.board, self.trays, self)
        self.note, self.moment = Note(self.board), StarsOnFelt(self.board, last=last)
        LaterFingers(self)
        self._add_actions(undo)
        self._lay_out()
        self._connect()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)  # it folds to whatever room the window has

    def hasHeightForWidth(self) -> bool:
        return False

    def focusInEvent(self, event: QFocusEvent) -> None:
        speech.pass_focus(self.board)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.StyleChange and self.isVisible():
            self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ARROW_KEYS, *CHOOSING_KEYS) and (tray := self.hand.open_tray):
            tray.setFocus(Qt.FocusReason.TabFocusReason)
        elif event.key() in CHOOSING_KEYS and not event.isAutoRepeat():
            self.model.skip()
        elif event.key() == Qt.Key.Key_Escape and len(self.model.hand.choosable) > 1:
            self.hand.put_back()
        else:
            event.ignore()

    def _add_actions(self, undo: QAction) -> None:
        def add(text: str, key: str, slot: Callable[[], object], picture: str = "") -> QAction:
            action = QAction(icon(picture) if picture else QIcon(), text, self, autoRepeat=False)
            action.setShortcut(QKeySequence(key))
            action.triggered.connect(lambda: slot())
            self.addAction(action)
            return action

        self.hint = add(self.tr("Hint"), "H", self.model.ask_for_hint, "hint")
        self.again = add(self.tr("Try again"), "A", self.model.try_again, "again")
        everything = add(self.tr("Puzzles"), "Backspace", self.chooser_requested.emit, "puzzles")
        add(self.tr("Describe the position"), "D", self._describe)
        for ball in Size:
            add(terms.ball_name(ball), str(ball.worth), partial(self.hand.pick, ball))
        self.addActions(self.board.actions())
        self._header.add_tool(everything, last=True)
        for action in (self.hint, undo, self.again):
            self._header.add_tool(action)

    def _lay_out(self) -> None:
        self._side, self._holdings = QBoxLayout(QBoxLayout.Direction.TopToBottom), QVBoxLayout()
        self._holdings.addWidget(self.plate)
        self._holdings.addWidget(self._dish)
        self._side.addLayout(self._holdings)
        self._side.addWidget(self.gauge)
        self._body = QBoxLayout(QBoxLayout.Direction.LeftToRight)
        self._body.addWidget(self.board, 5)
        self._body.addLayout(self._side, 2)
        self._rows = QVBoxLayout(self)
        self._rows.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._rows.addWidget(self._header)
        self._rows.addLayout(self._body, 1)

    def _fit(self) -> None:
        gap, upright = theme.em(GAP), self.height() > self.width()
        across, down = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
        self._rows.setContentsMargins(gap, gap, gap, gap)
        for layout in (self._rows, self._body, self._side, self._holdings):
            layout.setSpacing(gap)
        self._body.setDirection(down if upright else across)
        self._side.setDirection(across if upright else down)
        self._side.setStretch(0, upright)
        self._side.setStretch(1, 1)
        self._dish.setFixedHeight(self.trays[self.model.game.first].sizeHint().height())
        self._header.arrange(stacked=False, labelled=self.width() >= theme.em(LABELLED_FROM))

    def _connect(self) -> None:
        model, board = self.model, self.board
        board.camera_changed.connect(self.gauge.set_camera)
        board.camera_changed.connect(self.narrator.set_camera)
        board.table_clicked.connect(self._on_table_clicked)
        self.moment.again.clicked.connect(model.try_again)
        self.moment.next_requested.connect(self.next_requested)
        model.table_changed.connect(self._show_table)
        model.history_moved.connect(self._show_table)
        model.event_shown.connect(self._tell)
        model.hand.picked.connect(self._show_table)
        model.hint_started.connect(self._show_search)
        model.hint_changed.connect(self._drop_hint)
        model.hint_failed.connect(self._on_hint_failed)
        model.step_found.connect(self._show_step)

    @Slot()
    def _show_table(self) -> None:
        model, narrator = self.model, self.narrator
        narrator.table = table = model.table
        self.hint.setEnabled(table.ready)
        self.again.setEnabled(table.can_undo or model.helped)
        self.plate.show_score(model.score, narrator.standing())
        if table.state.turn:
            self._dish.setCurrentWidget(self.trays[table.state.turn])
        self.banner.show_prompt(prompt := narrator.prompt())
        speech.prompt(self, prompt.headline, narrator.spoken_instruction())
        self._drop_note()
        if model.stuck:
            ways = {self.tr("Undo"): model.undo, self.tr("Try again"): model.try_again}
            self._say(self.tr("Stuck: no ball in the tray holds anywhere."), ways)
        if model.solved and self.moment.isHidden():
            self.moment.come_out(model.stars)
        elif not model.solved and not self.moment.isHidden():
            self.board.setFocus()
            self.moment.go_in()

    def _say(self, text: str, answers: Mapping[str, Callable[[], object]] | None = None) -> None:
        self.note.say(text, answers)
        speech.announce(self, text)

    def _drop_note(self) -> None:
        if self.note.isAncestorOf(self.focusWidget()):
            self.board.setFocus()
        self.note.hide()

    @Slot(Event)
    def _tell(self, event: Event) -> None:
        if line := self.narrator.line(event):
            speech.announce(self, line.text)

    def _describe(self) -> None:
        speech.announce(self, speech.sentences(self.banner.prompt.instruction))
        speech.announce(self, self.narrator.position())

    @Slot()
    def _show_search(self) -> None:
        self.note.say(self.tr("Looking for the best placement…"))

    @Slot()
    def _drop_hint(self) -> None:
        self.board.invite(None, "")
        self._drop_note()

    @Slot()
    def _on_hint_failed(self) -> None:
        self._say(self.tr("The hint could not be worked out."))

    @Slot(Placement)
    def _show_step(self, step: Placement | None) -> None:
        self._show_table()
        self.board.invite(step, self.tr("Hint"))
        if step:
            points = self.model.game.points(step)
            text = self.tr("Try the {placement}: it holds, for %n point(s).", "", points)
            speech.announce(self, text.format(placement=terms.placement_name(step)))
        else:
            text = self.tr("The best score is out of reach from here. Take a ball back.")
            self._say(text, {self.tr("Undo"): self.model.undo})

    @Slot()
    def _on_table_clicked(self) -> None:
        if not self.model.table.ready:
            self.model.skip()
        elif self.hand.ball is None:
            middle = self._dish.mapToGlobal(QPointF(self._dish.rect().center()))
            self.board.point_to_tray(self.board.mapFromGlobal(middle))
