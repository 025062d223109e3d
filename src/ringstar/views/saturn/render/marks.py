"""What is drawn over the toy to explain it. No mark differs from another by colour alone."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen, QTransform

from ringstar.core.seats import Colour
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.vectors import Vector, dot
from ringstar.views.common import theme
from ringstar.views.common.theme import Materials, faded
from ringstar.views.saturn.render import textures
from ringstar.views.saturn.render.camera import Projection
from ringstar.views.saturn.render.outlines import annulus, band, circle, square
from ringstar.views.saturn.render.sketch import Hole, RingView, Sketch, Spot

_ROUND_CAP, _ROUND_JOIN = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
_COLLAR_RADII = 2.3
_HAND_RADII, _HAND_AT = 1.9, QPointF(1.0, -0.8)
# Each is a width, and the x and y of a start, a bend and an end.
_FINGERS = ((0.42, 1.55, -1.3, 1.0, -2.15, 0.3, -1.9),)
_PINCH = (
    (0.46, 1.4, -1.05, 0.5, -1.7, -0.25, -1.1),
    (0.5, 1.7, -0.8, 1.55, 0.1, 1.02, 0.38),
    (1.0, 1.55, -0.98, 1.7, -1.08, 1.85, -1.2),
)
_CUFF = ((0.4, 1.9, -1.8, 2.25, -1.5, 2.42, -1.0),)


def recommended(painter: QPainter, spot: Spot) -> None:
    """A `Mark`: a tick on a hole that holds."""
    radius = max(spot.radius * 1.1, theme.em(0.55))
    textures.stamp(painter, textures.about(spot.centre, radius), _tick)


@textures.sprite
def _tick(painter: QPainter) -> None:
    painter.setPen(QPen(Materials.felt_edge, 0.1))
    painter.setBrush(Materials.safe)
    painter.drawEllipse(square(0.92))
    painter.setPen(QPen(Materials.felt_edge, 0.22, c=_ROUND_CAP))
    painter.drawPolyline([QPointF(-0.44, 0.02), QPointF(-0.12, 0.36), QPointF(0.45, -0.34)])


@dataclass(frozen=True)
class Leaned:
    """A `Mark`: a collar round a touched hole, red from the side that sank as far as it sank."""

    share: float
    """Of the way to the table."""
    side: Vector

    def __call__(self, painter: QPainter, spot: Spot) -> None:
        heading = math.atan2(dot(self.side, spot.disc.near), dot(self.side, spot.disc.across))
        placing = QTransform.fromScale(_COLLAR_RADII, _COLLAR_RADII).rotateRadians(heading)
        textures.stamp(painter, placing * spot.plane, _collar, round(360 * self.share))


@textures.sprite
def _collar(painter: QPainter, swept_deg: int) -> None:
    inner, outer = 1 / _COLLAR_RADII, 0.93
    painter.fillPath(annulus(inner, outer), Materials.paper)
    painter.fillPath(band(inner, outer, -swept_deg / 2, swept_deg), Materials.alarm.darker(135))
    painter.strokePath(circle(outer), QPen(Materials.print, 0.06))


def draw_hand(painter: QPainter, colour: Colour, centre: QPointF, radius: float) -> None:
    """A glove that has the ball there between finger and thumb."""
    placing = textures.about(centre + _HAND_AT * radius, _HAND_RADII * radius)
    textures.stamp(painter, placing, _hand, colour)


@textures.sprite
def _hand(painter: QPainter, colour: Colour) -> None:
    """In radii of the ball, as thick strokes: all their outlines first, and then their cloth."""
    painter.scale(1 / _HAND_RADII, 1 / _HAND_RADII)
    painter.translate(-_HAND_AT)
    cloths = Materials.paper.darker(112), Materials.paper, theme.seat(colour).fill
    for cloth, strokes in zip(cloths, (_FINGERS, _PINCH, _CUFF), strict=True):
        for tint, more in ((Materials.print, 0.14), (cloth, 0.0)):
            for width, *points in strokes:
                start, bend, end = (QPointF(*points[n : n + 2]) for n in (0, 2, 4))
                stroke = QPainterPath(start)
                stroke.quadTo(bend, end)
                painter.strokePath(stroke, QPen(tint, width + more, c=_ROUND_CAP))


def draw_halo(painter: QPainter, sketch: Sketch, hole: Hole, colour: QColor) -> None:
    outline = sketch.hole_outline(hole, 1.9)
    width = max(2.0, sketch.pose.rig.hole_diameter_mm * sketch.projection.scale / 9)
    painter.strokePath(outline, QPen(faded(Materials.shadow, 0.55), width * 1.8))
    painter.strokePath(outline, QPen(colour, width))


def draw_ghost(painter: QPainter, pose: Pose, projection: Projection) -> None:
    """The rings' top faces in another pose, as glass."""
    for size in Size:
        ring = RingView(pose, size, projection)
        face = annulus(ring.measures.inner_radius_mm, ring.measures.outer_radius_mm)
        face = ring.disc.at(ring.measures.top_mm).map(face)
        painter.fillPath(face, faded(Materials.highlight, 0.1))
        painter.strokePath(face, QPen(faded(Materials.highlight, 0.85), 1.3, Qt.PenStyle.DashLine))


def draw_tag(
    painter: QPainter,
    tip: QPointF,
    lines: list[str],
    within: QRectF,
    fill: QColor = Materials.paper,
    *,
    below: bool = False,
    pointed: bool = True,
    underlined: bool = False,
    clear: float = 0.0,
) -> None:
    """A label that points at `tip`, from `clear` away. Its first line is the louder.

    It stays `within`, if need be by changing sides.
    """
    fonts = [theme.font(1.05, bold=True), *[theme.font(0.9)] * (len(lines) - 1)]
    fonts[0].setUnderline(underlined)
    metrics = [QFontMetricsF(font) for font in fonts]
    pad, arrow = theme.em(0.55), theme.em(0.5)
    width = max(each.horizontalAdvance(line) for each, line in zip(metrics, lines, strict=True))
    box = QRectF(QPointF(), QSizeF(width + 2 * pad, sum(each.height() for each in metrics) + pad))
    needed = box.height() + arrow + clear
    below = within.bottom() - tip.y() > needed if below else tip.y() - within.top() < needed
    side = 1 if below else -1
    tip = tip + QPointF(0, side * clear)
    box.moveCenter(tip + QPointF(0, side * (arrow + box.height() / 2)))
    box.moveLeft(max(within.left() + 4, min(box.left(), within.right() - box.width() - 4)))
    shape = QPainterPath()
    shape.setFillRule(Qt.FillRule.WindingFill)
    shape.addRoundedRect(box, pad, pad)
    foot = max(box.left() + pad + arrow, min(tip.x(), box.right() - pad - arrow))
    edge = tip.y() + side * (arrow + 1)
    if pointed:
        feet = QPointF(foot + side * arrow, edge), QPointF(foot - side * arrow, edge)
        shape.addPolygon([tip, *feet])
    painter.fillPath(shape.translated(1, 2), faded(Materials.shadow, 0.35))
    painter.fillPath(shape, fill)
    painter.setPen(Materials.print)
    box.adjust(0, pad / 2, 0, 0)
    for line, font, each in zip(lines, fonts, metrics, strict=True):
        painter.setFont(font)
        painter.drawText(box, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop, line)
        box.adjust(0, each.height(), 0, 0)
