"""Every puzzle as a picture on one table, a chapter to a row."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QSizeF, Qt, Signal, Slot
from PySide6.QtGui import (
    QFocusEvent,
    QImage,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QButtonGroup,
    QGridLayout,
    QHBoxLayout,
    QPushButton,
    QWidget,
)

from ringstar.core.seats import Colour
from ringstar.games.saturn.puzzles.puzzle import Puzzle, Star
from ringstar.models.saturn.puzzle_book import PuzzleBook
from ringstar.views.common import dialogs, speech, theme
from ringstar.views.common.targets import Target, TargetView
from ringstar.views.common.theme import Materials, faded
from ringstar.views.common.wrapped import Paragraph
from ringstar.views.saturn.puzzles import inlay, words
from ringstar.views.saturn.puzzles.cover import cover
from ringstar.views.saturn.render import textures

_LINK = f"""
    * {{ color: {Materials.glow.name()}; background: none; border: none; padding: 0 0.6em; }}
    :hover, :focus {{ text-decoration: underline; }}"""
_TITLES_EM = 11.5
_WIDEST_PLACE = 1.6  # of its height


class Ladder(TargetView):
    """The puzzles, each with its stars. The one that is offered has a bright frame."""

    def __init__(self, book: PuzzleBook, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(self.tr("All puzzles"))
        self._book = book
        self._places: dict[Puzzle, QRectF] = {}
        self._titles: list[tuple[Paragraph, QPointF]] = []
        self._pictures: dict[Puzzle, QImage] = {}
        book.changed.connect(self._arrange)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.StyleChange:
            self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        offered = self._book.offered
        with QPainter(self) as painter:
            textures.smooth(painter)
            painter.setPen(Materials.paper)
            for title, at in self._titles:
                title.draw(painter, at)
            for puzzle, place in self._places.items():
                self._paint_puzzle(painter, puzzle, place, offered=puzzle is offered)
            self.paint_focus(painter)

    @Slot()
    def _arrange(self) -> None:
        chapters, upright = self._book.chapters, self.height() > self.width()
        height = self.height() / max(1, len(chapters))
        titles = min(theme.em(_TITLES_EM), 0.2 * self.width())
        left, above = (0, theme.em(2)) if upright else (titles, 0)
        width = (self.width() - left) / max(map(len, chapters.values()), default=1)
        size = QSizeF(min(width, _WIDEST_PLACE * height), min(height - above, 1.2 * width))
        self._places, self._titles, targets, gap = {}, [], [], theme.em(0.55)
        for row, (chapter, puzzles) in enumerate(chapters.items()):
            room = self.width() if upright else left - theme.em(0.5)
            title = Paragraph(words.chapter_title(chapter), theme.font(1.1, bold=True), room)
            lower = theme.em(0.5) if upright else (height - title.height) / 2
            self._titles.append((title, QPointF(0, row * height + lower)))
            for column, puzzle in enumerate(puzzles):
                self._places[puzzle] = place = QRectF(QPointF(), size).adjusted(0, 0, -gap, -gap)
                middle = row * height + (height + above) / 2
                place.moveCenter(QPointF(left + (column + 0.5) * width, middle))
                shape = inlay.rounded(place, theme.em(0.8))
                targets.append(Target(puzzle, shape, self._name(puzzle), row))
        self.set_targets(targets)
        self.update()

    def _name(self, puzzle: Puzzle) -> str:
        book = self._book
        return speech.sentences(
            words.puzzle_name(book.number(puzzle)),
            words.chapter_title(puzzle.chapter),
            self.tr("%n ball(s)", "", len(puzzle.tray)),
            words.star_count(len(book.progress(puzzle).stars)),
        )

    def _paint_puzzle(
        self, painter: QPainter, puzzle: Puzzle, place: QRectF, *, offered: bool
    ) -> None:
        place = QRectF(place.toRect())  # on whole pixels, as its picture is
        outline, corner = inlay.rounded(place, theme.em(0.6)), place.topLeft()
        picture, fine = self._picture(puzzle, place.size().toSize()), 1 / self.devicePixelRatioF()
        laid = QTransform.fromTranslate(corner.x(), corner.y())
        painter.fillPath(outline, textures.placed(picture, laid))
        if puzzle is self.pointed:
            painter.fillPath(outline, textures.light(0.18))
        frame = QPen(Materials.glow, theme.em(0.2)) if offered else QPen(textures.shade(0.55), fine)
        painter.strokePath(outline, frame)
        tag = QRectF(0, 0, theme.em(1.4), theme.em(1.4)).translated(corner + QPointF(4, 4))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(Materials.glow if offered else textures.shade(0.75))
        painter.drawEllipse(tag)
        painter.setPen(Materials.print if offered else Materials.paper)
        painter.setFont(theme.font(0.8, bold=True))
        painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, str(self._book.number(puzzle)))
        earned, radius = self._book.progress(puzzle).stars, place.width() / 15
        for step, star in enumerate(reversed(Star)):
            at = place.bottomRight() - QPointF(1.5 + 1.95 * step, 1.5) * radius
            inlay.draw_star(painter, at, radius, earned=star in earned)

    def _picture(self, puzzle: Puzzle, size: QSize) -> QImage:
        known, ratio = self._pictures.get(puzzle), self.devicePixelRatioF()
        if known is None or known.size() != size * ratio:
            known = self._pictures[puzzle] = cover(puzzle, self._book.number(puzzle), size, ratio)
        return known


class _Seat(QAbstractButton):
    """A hollow, with that colour's ball in it if so many take turns."""

    def __init__(self, colour: Colour, book: PuzzleBook, parent: QWidget) -> None:
        super().__init__(parent, checkable=True)
        self._colour, self._book = colour, book
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return QSize(theme.em(2.4), theme.em(2.4))

    def paintEvent(self, event: QPaintEvent) -> None:
        centre, radius = QRectF(self.rect()).center(), theme.em(0.95)
        by_keyboard = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        focused = self.hasFocus() and by_keyboard
        rim = Materials.highlight if focused else faded(Materials.brass, 0.5)
        with QPainter(self) as painter:
            textures.smooth(painter)
            painter.setPen(QPen(rim, 1 + focused))
            painter.setBrush(faded(Materials.felt_edge, 0.6))
            painter.drawEllipse(centre, radius + 1, radius + 1)
            if self._colour.seat < self._book.people:
                textures.draw_ball(painter, self._colour, centre, radius)


class Chooser(QWidget):
    """Offers the next puzzle and all the others, and asks how many take turns."""

    chosen = Signal(Puzzle)
    left = Signal()

    def __init__(self, book: PuzzleBook, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._book = book
        self._stars, self._people = inlay.label("caption"), inlay.label("caption")
        self.clear = QPushButton(self.tr("Clear…"), self, autoDefault=True)
        self.clear.setAccessibleName(self.tr("Clear stars"))
        self.clear.setStyleSheet(_LINK)
        self.seats, self._grid = QButtonGroup(self), QGridLayout(self)
        hollows = QHBoxLayout()
        for count, colour in enumerate(Colour, start=1):
            seat = _Seat(colour, book, self)
            seat.setAccessibleName(self._people_text(count))
            seat.setToolTip(self._people_text(count))
            self.seats.addButton(seat, count)
            hollows.addWidget(seat)
        self.back = inlay.button(self.tr("Back"), self)
        self.play = inlay.button("", self, "leading")
        self.ladder, grid = Ladder(book, self), self._grid
        grid.addWidget(inlay.label("title", self.tr("Puzzles")), 0, 0, 1, 2)
        grid.addWidget(self._stars, 1, 0)
        grid.addWidget(self.clear, 1, 1, Qt.AlignmentFlag.AlignLeft)
        grid.addLayout(hollows, 0, 2, Qt.AlignmentFlag.AlignLeft)
        grid.addWidget(self._people, 1, 2)
        grid.addWidget(self.back, 0, 3, 2, 1)
        grid.addWidget(self.play, 0, 4, 2, 1)
        grid.addWidget(self.ladder, 2, 0, 1, 5)
        grid.setRowStretch(2, 1)
        for column in 1, 2:
            grid.setColumnStretch(column, 1)
        self.clear.clicked.connect(self._ask_to_clear)
        self.back.clicked.connect(self.left)
        self.play.clicked.connect(lambda: self.chosen.emit(book.offered))
        self.ladder.activated.connect(self.chosen.emit)
        self.seats.idClicked.connect(book.set_people)
        book.changed.connect(self._refresh)
        self._refresh()

    def focusInEvent(self, event: QFocusEvent) -> None:
        speech.pass_focus(self.play if self._book.offered else self.back)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(event.key() == Qt.Key.Key_Escape)
        if event.isAccepted():
            self.left.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._grid.setContentsMargins(theme.em(1.9), theme.em(1.2), theme.em(1.6), theme.em(0.9))
        self._grid.setVerticalSpacing(theme.em(0.2))

    def paintEvent(self, event: QPaintEvent) -> None:
        gap = theme.em(0.6)
        with QPainter(self) as painter:
            inlay.paint_cloth(painter, QRectF(self.rect()).adjusted(gap, gap, -gap, -gap))

    def _people_text(self, count: int) -> str:
        return self.tr("{count} take turns").format(count=count) if count > 1 else self.tr("Alone")

    @Slot()
    def _refresh(self) -> None:
        book = self._book
        self._stars.setText(words.star_count(book.star_count, len(Star) * len(book.puzzles)))
        self._people.setText(self._people_text(book.people))
        self.seats.button(book.people).setChecked(True)
        self.clear.setVisible(book.star_count > 0)
        self.play.setVisible(book.offered is not None)
        if offered := book.offered:
            begun = book.progress(offered).actions
            text = self.tr("Go on with no. {number}") if begun else self.tr("Play no. {number}")
            self.play.setText(text.format(number=book.number(offered)))
        self.update()

    @Slot()
    def _ask_to_clear(self) -> None:
        headline = self.tr("Clear all the stars?")
        detail = self.tr("Every puzzle is then as new, for someone else. This cannot be undone.")
        dialogs.ask(self, headline, detail, {self.tr("Clear stars"): self._book.clear}, risky=True)
