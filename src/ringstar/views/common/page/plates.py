"""Each player's place at the large table, which stands in for the banner and their card."""

from PySide6.QtCore import QObject, QPointF, QRectF, QSize, Qt, Signal, Slot
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QWidget

from ringstar.core.seats import Colour
from ringstar.models.settings import Seating
from ringstar.views.common import theme, wording
from ringstar.views.common.page.facing import Spread, frame, spread
from ringstar.views.common.page.narrator import Line, Prompt
from ringstar.views.common.page.seats import SeatCard, Seats
from ringstar.views.common.shapes import draw_badge
from ringstar.views.common.speech import sentences
from ringstar.views.common.theme import Materials
from ringstar.views.common.wrapped import PaintedLabel, Paragraph

# A plate is drawn in fifteenths of its length, so that its text is as large as the screen allows.
_LENGTH = 15
_MARGIN = 0.6
_HEADING = 3.0
_PIECE = 3.9
_DEPTH, _DEPTH_WITH_PIECE = 9.0, 12.0
_DEEPER_UPRIGHT = 1.6  # for words that are read from across the room
_NAME_SIZES = (1.6, 1.3, 1.05, 0.9)
_WORD_SIZES = (1.4, 1.25, 1.1, 0.95, 0.85, 0.75)


class Plate(PaintedLabel):
    """What a player's card says, and the words that are for them. It is lit on their turn."""

    tapped = Signal()

    def __init__(self, card: SeatCard, parent: QWidget) -> None:
        super().__init__(parent)
        self.hide()
        self.card = card
        self.turns, self.lit, self.words = 0, False, ""
        self._pressed = False
        card.changed.connect(self._refresh)

    @property
    def takes_taps(self) -> bool:
        return self.card.waits and not self.card.piece

    def show_words(self, words: str, *, lit: bool) -> None:
        if (words, lit) != (self.words, self.lit):
            self._pressed &= lit
            self.words, self.lit = words, lit
            self._refresh()

    def lay(self, places: Spread, seating: Seating) -> None:
        colour = self.card.player.colour
        self.setGeometry(places.plates[colour])
        if self.isHidden() or self.turns != seating.turns(colour):
            self.turns = seating.turns(colour)
            self.show()
            self._refresh()
        if piece := self.card.lend_piece(self.parentWidget()):
            seen, onto = frame(self.geometry(), self.turns)
            room = self._inner(seen)
            room.setTop(room.bottom() - _PIECE * self._unit)
            piece.setGeometry(onto.mapRect(room).toRect())
            piece.face(self.turns)

    def clear_away(self) -> None:
        self.hide()
        self.card.take_piece_back()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = self.takes_taps and event.button() is Qt.MouseButton.LeftButton
        event.setAccepted(self._pressed)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Qt reports any two quick taps so. The second must not skip what the first began."""
        self._pressed = self.takes_taps

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, False
        if pressed and self.rect().contains(event.position().toPoint()):
            self.tapped.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        seat, unit = theme.seat(self.card.player.colour), self._unit
        fill = seat.fill if self.lit else theme.mix(Materials.felt_edge, seat.edge, 0.25)
        ink = seat.ink if self.lit else Materials.paper
        seen, onto = frame(self.rect(), self.turns)
        heading = self._inner(seen)
        heading.setHeight(_HEADING * unit)
        room = self._inner(seen).adjusted(0.2 * unit, heading.height(), -0.2 * unit, 0)
        if self.card.piece:
            room.setBottom(room.bottom() - (_PIECE + 0.15) * unit)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(onto)
            edge = (0.22 if self.lit else 0.12) * unit
            painter.setPen(QPen(Materials.paper if self.lit else seat.fill, edge))
            painter.setBrush(fill)
            painter.drawRoundedRect(seen.adjusted(edge, edge, -edge, -edge), unit, unit)
            self._paint_heading(painter, heading, ink)
            words = self._fitted(self.words, room, _WORD_SIZES[0 if self.lit else 2 :], bold=False)
            words.draw(painter, QPointF(room.left(), room.center().y() - words.height / 2))

    def _paint_heading(self, painter: QPainter, area: QRectF, ink: QColor) -> None:
        card, unit = self.card, self._unit
        middle = QPointF(area.left() + 1.2 * unit, area.center().y())
        draw_badge(painter, card.player.colour, middle, 1.15 * unit, inverse=self.lit)
        painter.setPen(ink)
        painter.setFont(self._font(2.0 if len(card.figure) < 3 else 1.6, bold=True))
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(area.adjusted(0, 0, -0.2 * unit, 0), right, card.figure)
        taken = QFontMetricsF(painter.font()).horizontalAdvance(card.figure) + 0.6 * unit
        room = area.adjusted(2.7 * unit, 0, -taken, 0)
        level = wording.level_name(card.player.computer) if card.player.computer else ""
        note = Paragraph(card.note or level, self._font(0.8), room.width())
        above = room.adjusted(0, 0, 0, -note.height)
        name = self._fitted(wording.player_name(card.player), above, _NAME_SIZES, bold=True)
        top = room.center().y() - (name.height + note.height) / 2
        name.draw(painter, QPointF(room.left(), top))
        note.draw(painter, QPointF(room.left(), top + name.height))

    def _fitted(
        self, text: str, room: QRectF, sizes: tuple[float, ...], *, bold: bool
    ) -> Paragraph:
        """In the first of the sizes at which all of it fits."""
        for size in sizes:
            words = Paragraph(text, self._font(size, bold=bold), room.width())
            if words.height <= room.height() and words.whole:
                break
        return words

    @property
    def _unit(self) -> float:
        return frame(self.rect(), self.turns)[0].width() / _LENGTH

    def _font(self, size: float, *, bold: bool = False) -> QFont:
        font = theme.font(bold=bold)
        font.setPixelSize(max(1, round(size * self._unit)))
        return font

    def _inner(self, seen: QRectF) -> QRectF:
        margin = _MARGIN * self._unit
        return seen.adjusted(margin, margin, -margin, -margin)

    @Slot()
    def _refresh(self) -> None:
        if not self.isHidden():
            card = self.card
            self.setAccessibleName(sentences(card.heading.accessibleName(), card.note, self.words))
            self.update()


class Plates(QObject):
    """The prompt goes to the player whom it is for, and the latest news to whoever made it."""

    tapped = Signal()
    """A person who is to act has tapped their own."""

    def __init__(self, seats: Seats, page: QWidget) -> None:
        super().__init__(page)
        self.each: dict[Colour, Plate] = {}
        self._page, self._prompt, self._news = page, Prompt(None, ""), Line(None, "")
        seats.card_added.connect(self._add)

    def lay(self, size: QSize, seating: Seating) -> Spread:
        with_piece = any(plate.card.piece for plate in self.each.values())
        depth = _DEPTH_WITH_PIECE if with_piece else _DEPTH
        depth += _DEEPER_UPRIGHT * (seating is Seating.SOFA)
        places = spread(size, seating, depth / _LENGTH)
        for plate in self.each.values():
            plate.lay(places, seating)
        return places

    def clear_away(self) -> None:
        for plate in self.each.values():
            plate.clear_away()

    def show_prompt(self, prompt: Prompt) -> None:
        self._prompt = prompt
        self._share_out()

    def show_news(self, line: Line) -> None:
        """A line that is nobody's goes on from the one before."""
        self._news = Line(line.colour or self._news.colour, line.text)
        self._share_out()

    @Slot(SeatCard)
    def _add(self, card: SeatCard) -> None:
        self.each[card.player.colour] = plate = Plate(card, self._page)
        plate.tapped.connect(self.tapped)

    def _share_out(self) -> None:
        prompt, news = self._prompt, self._news
        for colour, plate in self.each.items():
            if prompt.winners:
                plate.show_words(prompt.headline, lit=colour in prompt.winners)
            elif prompt.colour in (colour, None):
                plate.show_words(prompt.instruction or prompt.headline, lit=bool(prompt.colour))
            else:
                plate.show_words(news.text if news.colour is colour else "", lit=False)
