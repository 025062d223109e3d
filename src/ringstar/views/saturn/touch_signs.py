"""The two signs of a turn, for someone who cannot read: touches left, and "this lets go"."""

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from ringstar.core.seats import Colour
from ringstar.games.saturn.feel import TOUCHES
from ringstar.views.common import theme
from ringstar.views.common.theme import Materials, faded
from ringstar.views.saturn.render import textures
from ringstar.views.saturn.render.outlines import circle, square

# Thick strokes in a unit circle: width, then the two ends.
_FINGER = (
    (0.58, 0.04, 0.36, 0.12, 0.26),
    (0.22, -0.12, 0.2, -0.12, -0.4),
    (0.2, 0.1, 0.1, 0.1, -0.06),
    (0.2, 0.31, 0.3, 0.32, 0.02),
    (0.2, -0.14, 0.44, -0.42, 0.16),
)
_ARROW = (
    (0.22, 0.0, -0.74, 0.0, -0.14),
    (0.22, -0.34, -0.4, 0.0, -0.08),
    (0.22, 0.34, -0.4, 0.0, -0.08),
)


def touches_box(area: QRectF) -> QRectF:
    """In its lower left corner."""
    radius = max(theme.em(1.15), min(area.width(), area.height()) / 27)
    box = QRectF(0, 0, (0.55 + 2.25 * TOUCHES) * radius, 2.8 * radius)
    box.moveBottomLeft(area.bottomLeft())
    return box


def draw_touches(painter: QPainter, box: QRectF, colour: Colour, left: int) -> None:
    """A token for each. A spent one leaves its hollow."""
    radius = box.height() / 2.8
    for number in range(TOUCHES):
        centre = box.bottomLeft() + QPointF(1.4 + 2.25 * number, -1.4) * radius
        painter.fillPath(circle(1.06 * radius, centre), faded(Materials.shadow, 0.4))
        if number < left:
            token = _token(textures.sprite_side(painter, radius), colour)
            painter.drawImage(square(radius).translated(centre), token)
        else:
            painter.strokePath(circle(0.9 * radius, centre), QPen(faded(Materials.paper, 0.4), 1.5))


def let_go_size(text: str) -> QSizeF:
    return QSizeF(
        QFontMetricsF(theme.font(bold=True)).horizontalAdvance(text) + theme.em(3.4), theme.em(2.5)
    )


def draw_let_go(painter: QPainter, box: QRectF, colour: Colour, text: str, *, lit: bool) -> None:
    """A button in the player's colour, with an arrow that sends a ball down."""
    seat, half = theme.seat(colour), box.height() / 2
    painter.setPen(QPen(Materials.glow if lit else Materials.paper, theme.em(0.16)))
    painter.setBrush(seat.fill)
    painter.drawRoundedRect(box, half, half)
    drop = _drop(textures.sprite_side(painter, half), colour)
    painter.drawImage(
        square(0.92 * half).translated(box.left() + 1.15 * half, box.center().y()), drop
    )
    painter.setPen(seat.ink)
    painter.setFont(theme.font(bold=True))
    painter.drawText(box.adjusted(2.1 * half, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, text)


@textures.sprite
def _token(painter: QPainter, colour: Colour) -> None:
    painter.fillPath(circle(0.98), Materials.paper)
    painter.fillPath(circle(0.88), theme.seat(colour).fill)
    _stroke(painter, _FINGER, ink := theme.seat(colour).ink)
    painter.setPen(QPen(ink, 0.08, c=Qt.PenCapStyle.RoundCap))
    painter.drawArc(square(0.29).translated(-0.12, -0.4), -20 * 16, 220 * 16)


@textures.sprite
def _drop(painter: QPainter, colour: Colour) -> None:
    ink = theme.seat(colour).ink
    _stroke(painter, _ARROW, ink)
    painter.fillPath(circle(0.34, QPointF(0, 0.48)), ink)


def _stroke(
    painter: QPainter, strokes: tuple[tuple[float, float, float, float, float], ...], ink: QColor
) -> None:
    for width, x, y, to_x, to_y in strokes:
        painter.setPen(QPen(ink, width, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(QLineF(x, y, to_x, to_y))
