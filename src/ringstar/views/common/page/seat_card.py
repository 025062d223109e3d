"""One player's seat: a card at a desk, and at the large table a plate that faces them."""

import math

from PySide6.QtCore import QDeadlineTimer, QPointF, QRect, QRectF, QSize, Qt, QTimer, Signal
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
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from ringstar.core.seats import Colour, Player
from ringstar.models.playback import pace
from ringstar.views.common import theme, wording
from ringstar.views.common.faces import draw_face
from ringstar.views.common.page.facing import SeatPiece, frame
from ringstar.views.common.page.podium import draw_medal
from ringstar.views.common.shapes import draw_badge
from ringstar.views.common.speech import sentences
from ringstar.views.common.theme import Materials
from ringstar.views.common.wrapped import Paragraph

_LONG_PRESS_MS = 600
_RESTING_MS = 2500  # a touch that lasts longer is a hand at rest
HURRIED_MS = 900  # a tap so soon after one's turn, or a tap in it, was still hurrying it

# All in units. A plate's is a share of its length, so that its text is as large as can be.
PLATE_LENGTH = 15
_CARD_UNIT_EMS = 0.7
_MARGIN = 0.6
_HEADING = 3.0
_FACE = 3.3
_DOTS = 1.2
_PIECE = 3.9
_NAME_SIZES = (1.55, 1.3, 1.05)
_WORD_SIZES = (1.4, 1.25, 1.1, 0.95, 0.85, 0.75)


class _MenuButton(QPushButton):
    """Lies unseen over the dots that the card paints, for the keyboard and screen readers."""

    def paintEvent(self, event: QPaintEvent) -> None:
        pass


class SeatCard(QWidget):
    """A player's name and figure, in their colour while it is their turn.

    The page keeps name and turn up to date; the game sets the figure, a note and its piece. As a
    plate it stands in for the banner too, with the words that are for this player.
    """

    menu_requested = Signal()
    tapped = Signal()

    def __init__(self, player: Player, parent: QWidget, *, bare: bool) -> None:
        super().__init__(parent)
        self.player = player
        self.partner: Colour | None = None
        self.piece: SeatPiece | None = None
        self.figure = self._spoken_figure = self.team_figure = ""
        self.note = self.status = self.words = self._time_left = ""
        self.has_turn = self.waits = self.lit = self.is_plate = False
        self.turns = self.place = 0
        self.holds_die = False
        """Set by the game: the next thing to do is to throw."""
        self._bare, self._folded = bare, False
        self._press, self._hurried = QDeadlineTimer(0), QDeadlineTimer(0)
        self._long_press = QTimer(self, singleShot=True, interval=_LONG_PRESS_MS)
        self._long_press.timeout.connect(self.menu_requested)
        self.heading = QLabel(self)
        """Unseen, for screen readers, which pass over a plain widget's name."""
        self.heading.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.menu_button = _MenuButton(self, autoDefault=True)
        self.menu_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.menu_button.clicked.connect(self.menu_requested)
        self._refresh()

    @property
    def takes_taps(self) -> bool:
        """Whether a tap plays, so that the menu takes a long press or its dots."""
        return self.is_plate and self.waits and self.holds_die

    def show_player(self, player: Player, partner: Colour | None, *, has_turn: bool) -> None:
        if self.has_turn and not has_turn and pace.animated:
            self._hurried.setRemainingTime(HURRIED_MS)
        self._change(player=player, partner=partner, has_turn=has_turn)

    def show_figure(self, figure: str, spoken: str = "", team: str = "") -> None:
        """`spoken` is the figure with its unit, for a screen reader."""
        self._change(figure=figure, _spoken_figure=spoken, team_figure=team)

    def show_status(self, status: str) -> None:
        """A word that stands out, such as "Skipped"."""
        self._change(status=status)

    def show_place(self, place: int) -> None:
        """A plate wears its medal. Zero is none."""
        self._change(place=place)

    def show_note(self, note: str) -> None:
        """A few small words about the figure."""
        self._change(note=note)

    def show_words(self, words: str, time_left: str, *, lit: bool) -> None:
        self._change(words=words, _time_left=time_left, lit=lit)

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
        self.menu_requested.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A tap that hurries a turn goes on to the page, which skips."""
        on_piece = self.piece and self.piece.geometry().contains(event.position().toPoint())
        hurried = not self._hurried.hasExpired() or (self.has_turn and not self.waits)
        if self.takes_taps or (hurried and self.has_turn):
            self._hurried.setRemainingTime(HURRIED_MS)
        if event.button() is not Qt.MouseButton.LeftButton or on_piece:
            event.ignore()
        elif self.takes_taps:
            self._long_press.start()
        elif hurried and not self.player.computer:
            event.ignore()
        else:
            self._press.setRemainingTime(_RESTING_MS)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Qt reports any two quick taps so. The second must not skip what the first began."""
        self.mousePressEvent(event)
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        plays, opens = self._long_press.isActive(), not self._press.hasExpired()
        self._long_press.stop()
        self._press.setRemainingTime(0)
        if (plays or opens) and self.rect().contains(event.position().toPoint()):
            (self.tapped if plays else self.menu_requested).emit()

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
                self._paint_words(painter, room, ink)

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
        unit, middle = self._unit, area.center().y()
        face = QPointF(area.left() + 1.45 * unit, middle)
        draw_face(painter, self.player, face, 1.4 * unit, inverse=self.is_plate and self.lit)
        name, small = self._names(area.width(), unit)
        left, top = area.left() + _FACE * unit, middle - (name.height + small.height) / 2
        line = QRectF(left, top, area.right() - _DOTS * unit - left, name.height)
        painter.setPen(ink)
        font = _font(1.8 * unit, bold=True)
        font.setUnderline(self.is_plate and set(self.figure) <= set("689"))  # read from any side
        painter.setFont(font)
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(line.adjusted(0, -unit, 0, unit), right, self.figure)
        name.draw(painter, line.topLeft())
        small.draw(painter, line.bottomLeft() + QPointF(1.3 * unit * bool(self.partner), 0))
        if self.partner:
            at = line.bottomLeft() + QPointF(0.55 * unit, small.height / max(1, small.lines) / 2)
            draw_badge(painter, self.partner, at, 0.6 * unit)
        if self.status and not self.is_plate:
            taken = self._figure_width(unit) + self._status_width(unit)
            self._paint_status(painter, QPointF(line.right() - taken, line.center().y()))
        dots = QPointF(area.right() - 0.3 * unit, middle)
        painter.setPen(QPen(ink, 0.36 * unit, c=Qt.PenCapStyle.RoundCap))
        for down in (-0.65, 0, 0.65):
            painter.drawPoint(dots + QPointF(0, down * unit))
        if self.menu_button.hasFocus():
            painter.setPen(QPen(ink, 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(area.adjusted(-2, -2, 2, 2), unit / 2, unit / 2)

    def _paint_words(self, painter: QPainter, room: QRectF, ink: QColor) -> None:
        unit = self._unit
        if self.status and not self.lit and not self.place:
            self._paint_status(painter, QPointF(room.left(), room.center().y()))
            return
        if self.place:
            radius = min(0.47 * room.height(), 2.2 * unit)
            draw_medal(
                painter, self.place, QPointF(room.left() + radius, room.center().y()), radius
            )
            room = room.adjusted(2 * radius + 0.6 * unit, 0, 0, 0)
        for size in _WORD_SIZES[0 if self.lit else 2 :]:
            words = Paragraph(self.words, _font(size * unit), room.width())
            if words.height <= room.height() and words.whole:
                break
        painter.setPen(ink)
        words.draw(painter, QPointF(room.left(), room.center().y() - words.height / 2))

    def _paint_status(self, painter: QPainter, left: QPointF) -> None:
        unit = self._unit
        pill = QRectF(left.x(), left.y() - unit, self._status_width(unit), 2 * unit)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(Materials.glow)
        painter.drawRoundedRect(pill, unit, unit)
        painter.setPen(Materials.print)
        painter.setFont(_font(1.2 * unit, bold=True))
        painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, self.status)

    def _status_width(self, unit: float) -> float:
        return _width(f"  {self.status}  ", 1.2 * unit) if self.status else 0

    def _figure_width(self, unit: float) -> float:
        """Of two digits at least, so that a name does not wrap anew as the score grows."""
        return _width(self.figure.rjust(2, "0") + " ", 1.8 * unit)

    def _small_words(self) -> list[str]:
        player, team = self.player, self.tr("Team {figure}").format(figure=self.team_figure)
        level = wording.level_name(player.computer) if player.computer else ""
        who = self.tr("The computer stands in") if player.away else level
        words = (
            team if self.partner else "",
            who,
            self.note,
            self._time_left * (self.is_plate and not who),
        )
        return list(filter(None, words))

    def _names(self, width: float, unit: float) -> tuple[Paragraph, Paragraph]:
        """The name, and the small words under it."""
        text = wording.player_name(self.player)
        room = width - (_FACE + _DOTS) * unit
        taken = self._figure_width(unit) + self._status_width(unit) * (not self.is_plate)
        for size in _NAME_SIZES if self.is_plate else _NAME_SIZES[:2]:
            name = Paragraph(text, _font(size * unit, bold=True), room - taken)
            if name.lines == 1 and name.whole:
                break
        font = _font((0.85 if self.is_plate else 1.1) * unit)
        room -= 1.3 * unit * bool(self.partner)
        return name, Paragraph(" · ".join(self._small_words()), font, room)

    def _heading_height(self, width: float, unit: float) -> float:
        return max(_HEADING * unit, sum(each.height for each in self._names(width, unit)))

    @property
    def _unit(self) -> float:
        seen = frame(self.rect(), self.turns)[0]
        share = min(seen.width() / PLATE_LENGTH, seen.height() / (_HEADING + 2 * _MARGIN))
        return share if self.is_plate else theme.em(_CARD_UNIT_EMS)

    def _parts(self) -> tuple[QRectF, QRectF, QRectF]:
        """Where its player sees the heading, the words and the piece: abreast on a thin plate."""
        unit, (seen, _) = self._unit, frame(self.rect(), self.turns)
        margin = _MARGIN * unit * (self.is_plate or not self._bare)
        inner = seen.adjusted(margin, margin, -margin, -margin)
        heading, piece = QRectF(inner), QRectF(inner)
        if self.is_plate and seen.width() > 3 * seen.height():
            heading.setWidth(min(PLATE_LENGTH * unit, 0.4 * inner.width()))
            piece.setLeft(inner.right() - 0.27 * inner.width() * bool(self.piece))
            words = QRectF(heading.topRight(), piece.bottomLeft())
            return heading, words.adjusted(unit, -margin / 2, -margin, margin / 2), piece
        heading.setHeight(self._heading_height(inner.width(), unit))
        depth = _PIECE * unit if self.is_plate else self.heights(self.width())[1]
        piece.setTop(inner.bottom() - depth * bool(self.piece))
        words = QRectF(heading.bottomLeft(), piece.topRight())
        return heading, words.adjusted(0.2 * unit, 0, -0.2 * unit, -0.15 * unit), piece

    def _place_parts(self) -> None:
        onto, (heading, _, piece) = frame(self.rect(), self.turns)[1], self._parts()
        dots = heading.adjusted(heading.width() - _HEADING * self._unit, 0, 0, 0)
        for part, area in (self.heading, heading), (self.menu_button, dots):
            part.setGeometry(onto.mapRect(area).toRect())
            part.setVisible(self.is_plate or not self._bare)
        if self.piece:
            self.piece.setGeometry(onto.mapRect(piece).toRect())
            self.piece.face(self.turns)
            self.piece.setHidden(self._folded)

    def _change(self, **values: object) -> None:
        if any(getattr(self, name) != value for name, value in values.items()):
            vars(self).update(values)
            self._refresh()

    def _refresh(self) -> None:
        player, colour = self.player, wording.colour_name(self.player.colour)
        facts = (
            wording.player_name(player),
            colour if wording.player_name(player) != colour else "",
            self._spoken_figure or self.figure,
            *self._small_words(),
            self.status,
            self.tr("place {place}").format(place=self.place) if self.place else "",
            self.tr("to play") if self.has_turn else "",
        )
        name = ", ".join(filter(None, facts))
        self.heading.setAccessibleName(sentences(name, self.words) if self.is_plate else name)
        self.menu_button.setAccessibleName(self.tr("{name}’s seat").format(name=facts[0]))
        self._place_parts()
        self.updateGeometry()
        self.update()


def _font(pixels: float, *, bold: bool = False) -> QFont:
    return theme.font(pixels / theme.em(), bold=bold)


def _width(text: str, pixels: float) -> float:
    return QFontMetricsF(_font(pixels, bold=True)).horizontalAdvance(text)
