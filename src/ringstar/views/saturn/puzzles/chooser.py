"""Every puzzle as a small rig on one table, a chapter to a row."""

from collections.abc import Hashable

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QSizeF, Qt, Signal, Slot
from PySide6.QtGui import QFocusEvent, QImage, QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QButtonGroup,
    QHBoxLayout,
    QLabel,
    QVBoxLayout,
    QWidget,
)

from ringstar.core.seats import Colour
from ringstar.games.saturn.puzzles.puzzle import Puzzle, Star
from ringstar.games.saturn.stability import rest_pose
from ringstar.models.saturn.puzzle_book import PuzzleBook
from ringstar.views.common import speech, theme
from ringstar.views.common.forms import plain_label
from ringstar.views.common.targets import Target, TargetView
from ringstar.views.common.theme import Materials, faded
from ringstar.views.common.wrapped import Paragraph
from ringstar.views.saturn.puzzles import inlay, words
from ringstar.views.saturn.render import table, textures
from ringstar.views.saturn.render.camera import Camera, Projection
from ringstar.views.saturn.render.scene import paint_rig
from ringstar.views.saturn.render.sketch import Sketch

_CAMERA = Camera(elevation_deg=42)  # low, so that a lean shows in a small picture
_TITLES_EM = 11.5
_WIDEST_PLACE = 1.5  # of its height


def miniature(puzzle: Puzzle, size: QSize, ratio: float) -> QImage:
    """The rig with its fixed balls and its shadow, and no felt."""
    image = QImage(size * ratio, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(0)
    area, balls = QRectF(QPointF(), QSizeF(size)), dict.fromkeys(puzzle.fixed)
    projection = Projection.fitted(_CAMERA.zoomed(0.94), area, puzzle.rig)
    sketch = Sketch(rest_pose(puzzle.rig, puzzle.fixed), projection, balls)
    with QPainter(image) as painter:
        table.paint_shadows(painter, sketch)
        paint_rig(painter, sketch, {})
    return image


class Ladder(TargetView):
    """The puzzles, each with its tray and its stars. The lamp is on the one that is offered."""

    def __init__(self, book: PuzzleBook, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(self.tr("All puzzles"))
        self._book = book
        self._places: dict[Puzzle, QRectF] = {}
        self._titles: list[tuple[Paragraph, QPointF]] = []
        self._rules: list[float] = []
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
            painter.setPen(QPen(faded(Materials.brass, 0.25), 1))
            for y in self._rules:
                painter.drawLine(QPointF(0, round(y) + 0.5), QPointF(self.width(), round(y) + 0.5))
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
        left, above = (0, theme.em(2)) if upright else (theme.em(_TITLES_EM), 0)
        width = (self.width() - left) / max(map(len, chapters.values()), default=1)
        size = QSizeF(min(width, _WIDEST_PLACE * height), min(height - above, 1.2 * width))
        self._places, self._titles, targets = {}, [], []
        self._rules = [row * height for row in range(len(chapters))]
        for row, (chapter, puzzles) in enumerate(chapters.items()):
            room = self.width() if upright else left - theme.em(0.5)
            title = Paragraph(words.chapter_title(chapter), theme.font(1.1, bold=True), room)
            lower = theme.em(0.5) if upright else (height - title.height) / 2
            self._titles.append((title, QPointF(0, row * height + lower)))
            for column, puzzle in enumerate(puzzles):
                self._places[puzzle] = place = QRectF(QPointF(), size).adjusted(0, 0, -2, -6)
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
        outline, unit = inlay.rounded(place, theme.em(0.8)), min(place.height(), place.width()) / 10
        if offered:
            lamp = [(0.0, faded(Materials.glow, 0.42)), (1.0, faded(Materials.glow, 0.06))]
            painter.fillPath(outline, textures.radial(place.center(), 0.6 * place.width(), lamp))
            painter.strokePath(outline, QPen(Materials.brass, 1.5))
        if puzzle is self.pointed:
            painter.fillPath(outline, textures.light(0.14))
        stage = place.adjusted(0.4 * unit, 1.2 * unit, -0.4 * unit, -1.7 * unit).toRect()
        painter.drawImage(stage.topLeft(), self._picture(puzzle, stage.size()))
        painter.setPen(faded(Materials.paper, 0.85))
        painter.setFont(theme.font(0.85, bold=offered))
        corner = place.adjusted(theme.em(0.45), theme.em(0.2), 0, 0)
        painter.drawText(corner, str(self._book.number(puzzle)))
        earned = self._book.progress(puzzle).stars
        for step, star in enumerate(Star, start=-1):
            at = QPointF(place.center().x() + 1.8 * step * unit, place.bottom() - 1.1 * unit)
            inlay.draw_star(painter, at, 0.8 * unit, earned=star in earned)
        x = corner.left() + theme.em(1.4)
        for ball in puzzle.tray:
            radius = unit * (0.3 + 0.12 * ball)
            at = QPointF(x + radius, corner.top() + theme.em(0.52))
            textures.draw_ball(painter, Colour.RED, at, radius)
            x += 2 * radius + 0.12 * unit

    def _picture(self, puzzle: Puzzle, size: QSize) -> QImage:
        known, ratio = self._pictures.get(puzzle), self.devicePixelRatioF()
        if known is None or known.size() != size * ratio:
            known = self._pictures[puzzle] = miniature(puzzle, size, ratio)
        return known


def _on_felt(role: str, text: str = "") -> QLabel:
    label = plain_label(text, role)
    label.setStyleSheet(f"color: {Materials.paper.name()}")
    return label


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
        rim = Materials.highlight if inlay.shows_focus(self) else faded(Materials.brass, 0.5)
        with QPainter(self) as painter:
            textures.smooth(painter)
            painter.setPen(QPen(rim, 1 + inlay.shows_focus(self)))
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
        title, self._stars = _on_felt("title", self.tr("Puzzles")), _on_felt("caption")
        self._people, self.seats = _on_felt("caption"), QButtonGroup(self)
        names, hollows, top = QVBoxLayout(), QHBoxLayout(), QHBoxLayout()
        for count, colour in enumerate(Colour, start=1):
            seat = _Seat(colour, book, self)
            seat.setAccessibleName(self._people_text(count))
            seat.setToolTip(self._people_text(count))
            self.seats.addButton(seat, count)
            hollows.addWidget(seat)
        hollows.setSpacing(0)
        hollows.addStretch()
        people = QVBoxLayout()
        people.addLayout(hollows)
        people.addWidget(self._people)
        names.addWidget(title)
        names.addWidget(self._stars)
        self.back = inlay.FeltButton(self.tr("Back"), self)
        self.play = inlay.FeltButton("", self, leading=True)
        self.ladder = Ladder(book, self)
        for part in (names, people):
            part.setSpacing(0)
            top.addLayout(part, 1)
        top.addWidget(self.back)
        top.addWidget(self.play)
        self._rows = QVBoxLayout(self)
        self._rows.addLayout(top)
        self._rows.addWidget(self.ladder, 1)
        self.back.clicked.connect(self.left)
        self.play.clicked.connect(lambda: self._choose(book.offered))
        self.ladder.activated.connect(self._choose)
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
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.StyleChange:
            self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        gap = theme.em(0.6)
        with QPainter(self) as painter:
            inlay.paint_cloth(painter, QRectF(self.rect()).adjusted(gap, gap, -gap, -gap))

    def _fit(self) -> None:
        self._rows.setContentsMargins(theme.em(1.9), theme.em(1.2), theme.em(1.6), theme.em(0.9))
        self._rows.setSpacing(theme.em(0.5))

    def _people_text(self, count: int) -> str:
        return self.tr("{count} take turns").format(count=count) if count > 1 else self.tr("Alone")

    @Slot()
    def _refresh(self) -> None:
        book = self._book
        self._stars.setText(words.star_count(book.star_count, len(Star) * len(book.puzzles)))
        self._people.setText(self._people_text(book.people))
        self.seats.button(book.people).setChecked(True)
        self.play.setVisible(book.offered is not None)
        if offered := book.offered:
            begun = book.progress(offered).actions
            text = self.tr("Go on with no. {number}") if begun else self.tr("Play no. {number}")
            self.play.setText(text.format(number=book.number(offered)))
        self.update()

    @Slot(Hashable)
    def _choose(self, puzzle: Hashable) -> None:
        self.chosen.emit(puzzle)
