"""One player's seat: a card at a desk, and at the large table a plate that faces them."""

import math

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFont,
    QFontMetricsF,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QLabel, QWidget

from ringstar.core.seats import Player
from ringstar.views.common import theme, wording
from ringstar.views.common.page.facing import SeatPiece, frame
from ringstar.views.common.shapes import draw_badge
from ringstar.views.common.speech import sentences
from ringstar.views.common.theme import Materials
from ringstar.views.common.wrapped import Paragraph

# All in units. A plate's is a share of its length, so that its text is as large as can be.
PLATE_LENGTH = 15
_CARD_UNIT_EMS = 0.7
_MARGIN = 0.6
_HEADING = 3.0
_PIECE = 3.9
_NAME_SIZES = (1.55, 1.3, 1.05)
_WORD_SIZES = (1.4, 1.25, 1.1, 0.95, 0.85, 0.75)


class SeatCard(QWidget):
    """A player's name and figure, in their colour while it is their turn.

    The page keeps name and turn up to date; the game sets the figure, a note and its piece. As a
    plate it stands in for the banner too, with the words that are for this player.
    """

    edit_requested = Signal()
    tapped = Signal()

    def __init__(self, player: Player, parent: QWidget, *, bare: bool) -> None:
        super().__init__(parent)
        self.player = player
        self.piece: SeatPiece | None = None
        self.figure = self._spoken_figure = self.note = self.words = ""
        self.has_turn = self.waits = self.lit = self.is_plate = False
        self.turns = 0
        self._bare, self._folded, self._pressed = bare, False, False
        self.heading = QLabel(self)
        """Unseen, for screen readers, which pass over a plain widget's name."""
        self.heading.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._refresh()

    @property
    def takes_taps(self) -> bool:
        return self.is_plate and self.waits and not self.piece

    def show_player(self, player: Player, *, has_turn: bool, waits: bool) -> None:
        """It `waits` while its person is to act."""
        self.waits = waits
        self._change(player=player, has_turn=has_turn)

    def show_figure(self, figure: str, spoken: str = "") -> None:
        """`spoken` is the figure with its unit, for a screen reader."""
        self._change(figure=figure, _spoken_figure=spoken)

    def show_note(self, note: str) -> None:
        """A few small words about the figure."""
        self._change(note=note)

    def show_words(self, words: str, *, lit: bool) -> None:
        self._pressed &= lit
        self._change(words=words, lit=lit)

    def set_piece(self, piece: SeatPiece) -> None:
        self.piece = piece
        piece.setParent(self)
        self._refresh()

    def lay_as_card(self, *, folded: bool = False) -> None:
        """A folded card is only its heading."""
        self._change(is_plate=False, turns=0, _folded=folded)

    def lay_as_plate(self, area: QRect, turns: int) -> None:
        self._change(is_plate=True, turns=turns, _folded=False)
        self.setGeometry(area)

    def heights(self, width: int) -> tuple[int, int]:
        """What a card takes when folded, and what its piece adds."""
        unit = theme.em(_CARD_UNIT_EMS)
        heading = self._heading_height(width - 2 * _MARGIN * unit, unit) + 2 * _MARGIN * unit
        piece = self.piece.sizeHint().height() if self.piece else 0
        return 0 if self._bare else math.ceil(heading), piece

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        heading, piece = self.heights(width)
        return 0 if self.is_plate else heading + piece * (not self._folded)

    def sizeHint(self) -> QSize:
        return QSize(theme.em(10), self.heightForWidth(theme.em(14)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_parts()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.edit_requested.emit()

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
        if self._bare and not self.is_plate:
            return
        unit, (seen, onto) = self._unit, frame(self.rect(), self.turns)
        fill, edge, ink = self._colours()
        heading, room, _ = self._parts()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(onto)
            painter.setPen(edge)
            painter.setBrush(fill)
            inset = edge.widthF() / 2
            painter.drawRoundedRect(seen.adjusted(inset, inset, -inset, -inset), unit, unit)
            self._paint_heading(painter, heading, ink)
            if self.is_plate:
                for size in _WORD_SIZES[0 if self.lit else 2 :]:
                    words = Paragraph(self.words, _font(size * unit), room.width())
                    if words.height <= room.height() and words.whole:
                        break
                words.draw(painter, QPointF(room.left(), room.center().y() - words.height / 2))

    def _colours(self) -> tuple[QColor, QPen, QColor]:
        """The fill, the edge and the ink."""
        colours, seat, unit = theme.current(), theme.seat(self.player.colour), self._unit
        if self.is_plate and self.lit:
            return seat.fill, QPen(Materials.paper, 0.22 * unit), seat.ink
        if self.is_plate:
            dark = theme.mix(Materials.felt_edge, seat.edge, 0.25)
            return dark, QPen(seat.fill, 0.12 * unit), Materials.paper
        edge = QPen(seat.fill, theme.em(0.2)) if self.has_turn else QPen(colours.line, 1)
        return theme.mix(colours.panel, seat.fill, 0.12 * self.has_turn), edge, colours.text

    def _paint_heading(self, painter: QPainter, area: QRectF, ink: QColor) -> None:
        unit, inverse = self._unit, self.is_plate and self.lit
        middle = QPointF(area.left() + 1.3 * unit, area.center().y())
        draw_badge(painter, self.player.colour, middle, 1.2 * unit, inverse=inverse)
        painter.setPen(ink)
        painter.setFont(self._figure_font(unit))
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(area.adjusted(0, 0, -0.3 * unit, 0), right, self.figure)
        name, small = self._names(area.width(), unit)
        corner = QPointF(area.left() + 3 * unit, middle.y() - (name.height + small.height) / 2)
        name.draw(painter, corner)
        small.draw(painter, corner + QPointF(0, name.height))

    def _names(self, width: float, unit: float) -> tuple[Paragraph, Paragraph]:
        """The name, and the small words under it."""
        # Room for two digits at least, so that a name does not wrap anew as the score grows.
        figure = self.figure.rjust(2, "0") + " "
        room = width - 3 * unit - QFontMetricsF(self._figure_font(unit)).horizontalAdvance(figure)
        for size in _NAME_SIZES if self.is_plate else _NAME_SIZES[:2]:
            name = Paragraph(wording.player_name(self.player), _font(size * unit, bold=True), room)
            if name.lines == 1 and name.whole:
                break
        level = wording.level_name(self.player.computer) if self.player.computer else ""
        small = " · ".join(filter(None, (level, self.note)))
        return name, Paragraph(small, _font((0.8 if self.is_plate else 1.1) * unit), room)

    def _heading_height(self, width: float, unit: float) -> float:
        return max(_HEADING * unit, sum(each.height for each in self._names(width, unit)))

    def _figure_font(self, unit: float) -> QFont:
        return _font((1.95 if len(self.figure) < 3 or not self.is_plate else 1.6) * unit, bold=True)

    @property
    def _unit(self) -> float:
        length = frame(self.rect(), self.turns)[0].width()
        return length / PLATE_LENGTH if self.is_plate else theme.em(_CARD_UNIT_EMS)

    def _parts(self) -> tuple[QRectF, QRectF, QRectF]:
        """Where its player sees the heading, the words and the piece."""
        unit, (seen, _) = self._unit, frame(self.rect(), self.turns)
        margin = _MARGIN * unit * (self.is_plate or not self._bare)
        inner = seen.adjusted(margin, margin, -margin, -margin)
        heading, piece = QRectF(inner), QRectF(inner)
        heading.setHeight(self._heading_height(inner.width(), unit))
        depth = _PIECE * unit if self.is_plate else self.heights(self.width())[1]
        piece.setTop(inner.bottom() - depth * bool(self.piece))
        words = QRectF(heading.bottomLeft(), piece.topRight())
        return heading, words.adjusted(0.2 * unit, 0, -0.2 * unit, -0.15 * unit), piece

    def _place_parts(self) -> None:
        onto, (heading, _, piece) = frame(self.rect(), self.turns)[1], self._parts()
        self.heading.setGeometry(onto.mapRect(heading).toRect())
        self.heading.setVisible(self.is_plate or not self._bare)
        if self.piece:
            self.piece.setGeometry(onto.mapRect(piece).toRect())
            self.piece.face(self.turns)
            self.piece.setHidden(self._folded)

    def _change(self, **values: object) -> None:
        if any(getattr(self, name) != value for name, value in values.items()):
            vars(self).update(values)
            self._refresh()

    def _refresh(self) -> None:
        player = self.player
        facts = (
            wording.player_name(player),
            wording.colour_name(player.colour) if player.name else "",
            wording.level_name(player.computer) if player.computer else "",
            self._spoken_figure or self.figure,
            self.note,
            self.tr("to play") if self.has_turn else "",
        )
        name = ", ".join(filter(None, facts))
        self.heading.setAccessibleName(sentences(name, self.words) if self.is_plate else name)
        self._place_parts()
        self.updateGeometry()
        self.update()


def _font(pixels: float, *, bold: bool = False) -> QFont:
    return theme.font(pixels / theme.em(), bold=bold)
