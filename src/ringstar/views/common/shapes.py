"""Each seat's shape, so that no player is told by colour alone."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QIcon,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from ringstar.core.seats import Colour
from ringstar.views.common import theme


def seat_shape(colour: Colour, centre: QPointF, radius: float) -> QPainterPath:
    """Heart, diamond, triangle or square, fitting a circle of that radius."""
    return QTransform(radius, 0, 0, radius, centre.x(), centre.y()).map(_unit_shape(colour))


def draw_badge(
    painter: QPainter, colour: Colour, centre: QPointF, radius: float, *, inverse: bool = False
) -> None:
    """The seat's shape on a disc of its colour; `inverse` is for use on that colour."""
    seat = theme.seat(colour)
    disc, shape = (seat.ink, seat.fill) if inverse else (seat.fill, seat.ink)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen if inverse else QPen(seat.edge, radius / 12))
    painter.setBrush(disc)
    painter.drawEllipse(centre, radius * 0.95, radius * 0.95)
    painter.fillPath(seat_shape(colour, centre, radius * 0.6), shape)
    painter.restore()


class Badge(QWidget):
    """A seat's badge, which hides while it has no colour."""

    def __init__(self, parent: QWidget, colour: Colour | None = None) -> None:
        super().__init__(parent)
        self.show_colour(colour)

    def show_colour(self, colour: Colour | None, ems: float = 1.5) -> None:
        self.colour = colour
        self.setFixedSize(theme.em(ems), theme.em(ems))
        self.setVisible(colour is not None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.colour:
            with QPainter(self) as painter:
                draw_badge(painter, self.colour, QRectF(self.rect()).center(), self.width() / 2)


@cache
def badge_icon(colour: Colour) -> QIcon:
    icon = QIcon()
    for side in (24, 48, 96, 192):
        pixmap = QPixmap(side, side)
        pixmap.fill(QColor(Qt.GlobalColor.transparent))
        with QPainter(pixmap) as painter:
            draw_badge(painter, colour, QRectF(pixmap.rect()).center(), side / 2 - 0.5)
        for mode in (QIcon.Mode.Normal, QIcon.Mode.Selected):  # a selection would tint it
            icon.addPixmap(pixmap, mode)
    return icon


@cache
def _unit_shape(colour: Colour) -> QPainterPath:
    path = QPainterPath()
    match colour:
        case Colour.RED:
            path.moveTo(0, 0.95)
            path.cubicTo(-1.6, -0.15, -0.6, -1.3, 0, -0.42)
            path.cubicTo(0.6, -1.3, 1.6, -0.15, 0, 0.95)
        case Colour.YELLOW:
            path.addPolygon(
                [QPointF(0, -1.05), QPointF(0.76, 0), QPointF(0, 1.05), QPointF(-0.76, 0)]
            )
        case Colour.GREEN:
            path.addPolygon([QPointF(0, -1.02), QPointF(0.93, 0.62), QPointF(-0.93, 0.62)])
        case Colour.BLUE:
            path.addRoundedRect(QRectF(-0.72, -0.72, 1.44, 1.44), 0.12, 0.12)
    path.closeSubpath()
    return path
