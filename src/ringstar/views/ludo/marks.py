"""The small signs that board, die and overlays are drawn with."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPen,
    QRadialGradient,
    QTransform,
)

from ringstar.views.common import theme
from ringstar.views.common.theme import Materials
from ringstar.views.ludo.geometry import around

ORIGIN = QPointF(0, 0)
_TYPE_PX = 64  # text is set at this size and scaled, as a cell is one unit wide


@contextmanager
def placed(
    painter: QPainter, at: QPointF = ORIGIN, scale: float = 1.0, degrees: float = 0.0
) -> Iterator[None]:
    """Draw about `at`, smoothly and with no pen, and leave the painter as it was."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.translate(at)
    painter.scale(scale, scale)
    painter.rotate(degrees)
    try:
        yield
    finally:
        painter.restore()


def pen(colour: QColor, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(colour, width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def polar(radius: float, degrees: float) -> QPointF:
    return QLineF.fromPolar(radius, degrees).p2()


def disc(at: QPointF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(at, radius, radius)
    return path


def rounded(area: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(area, radius, radius)
    return path


def star(at: QPointF, radius: float, points: int = 5, waist: float = 0.46) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(
        [
            at + polar(radius * (waist if corner % 2 else 1), 90 + 180 * corner / points)
            for corner in range(2 * points)
        ]
    )
    path.closeSubpath()
    return path


def paint_globe(painter: QPainter, at: QPointF, radius: float, ink: QColor) -> None:
    lines = disc(ORIGIN, 1)
    lines.addEllipse(ORIGIN, 0.45, 1)
    for height in (-0.36, 0.36):
        reach = math.sqrt(1 - height**2)
        lines.moveTo(-reach, height)
        lines.lineTo(reach, height)
    with placed(painter, at, radius):
        painter.strokePath(lines, pen(ink, 0.15))


def paint_chevron(
    painter: QPainter, at: QPointF, towards: QPointF, size: float, ink: QColor
) -> None:
    with placed(painter, at, size, -QLineF(at, towards).angle()):
        painter.setPen(pen(ink, 0.5))
        painter.drawPolyline([QPointF(-0.45, -1), QPointF(0.5, 0), QPointF(-0.45, 1)])


def paint_glow(
    painter: QPainter, at: QPointF, radius: float, colour: QColor, solid: float = 0.55
) -> None:
    """A disc that fades out beyond the `solid` share of its radius."""
    fade = QRadialGradient(at, radius)
    fade.setStops([(solid, colour), (1.0, theme.faded(colour, 0))])
    painter.fillPath(disc(at, radius), fade)


def paint_warning(painter: QPainter, at: QPointF, radius: float) -> None:
    with placed(painter, at, radius):
        painter.setPen(pen(Materials.print, 0.16))
        painter.setBrush(Materials.alarm)
        painter.drawPolygon([QPointF(0, -1), QPointF(1.05, 0.8), QPointF(-1.05, 0.8)])
        paint_text(painter, QPointF(0, 0.18), "!", 1.2, Materials.print)


def paint_ban(painter: QPainter, at: QPointF, radius: float) -> None:
    """A struck-through ring, to go over what must not be."""
    sign = disc(ORIGIN, 1)
    sign.moveTo(polar(1, 135))
    sign.lineTo(polar(1, -45))
    with placed(painter, at, radius):
        painter.strokePath(sign, pen(Materials.highlight, 0.28))
        painter.strokePath(sign, pen(Materials.alarm, 0.19))


def paint_text(
    painter: QPainter, at: QPointF, text: str, height: float, ink: QColor, widest: float = math.inf
) -> None:
    """One bold line centred on `at`, shrunk if it is wider than `widest`."""
    font = theme.font(bold=True)
    font.setPixelSize(_TYPE_PX)
    shrink = min(1.0, widest / max(text_width(text, height), 1e-6))
    with placed(painter, at, height * shrink / _TYPE_PX):
        painter.setFont(font)
        painter.setPen(ink)
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
        painter.drawText(around(ORIGIN, _TYPE_PX), flags, text)


def text_width(text: str, height: float) -> float:
    font = theme.font(bold=True)
    font.setPixelSize(_TYPE_PX)
    return QFontMetricsF(font).horizontalAdvance(text) * height / _TYPE_PX


def tag_area(at: QPointF, text: str, height: float, widest: float = math.inf) -> QRectF:
    width = min(widest, text_width(text, height) + height * 0.9)
    return around(at, max(width, height * 1.55), height * 1.55)


def paint_tag(
    painter: QPainter,
    at: QPointF,
    text: str,
    height: float,
    fill: QColor = Materials.paper,
    widest: float = math.inf,
) -> None:
    """Dark text on a pale lozenge."""
    area = tag_area(at, text, height, widest)
    with placed(painter):
        painter.setPen(pen(Materials.print, height / 10))
        painter.setBrush(fill)
        painter.drawPath(rounded(area, area.height() / 2))
    paint_text(painter, at, text, height, Materials.print, area.width() - height * 0.6)


def stroke(painter: QPainter, path: QPainterPath, line: QPen) -> None:
    """For dots and dashes, which `strokePath` shifts when only part of the board is repainted."""
    fine = 100  # the stroker flattens curves to a quarter of a unit, and ours are whole cells
    stroker = QPainterPathStroker(line)
    stroker.setWidth(line.widthF() * fine)
    outline = stroker.createStroke(QTransform.fromScale(fine, fine).map(path))
    painter.fillPath(QTransform.fromScale(1 / fine, 1 / fine).map(outline), line.brush())
