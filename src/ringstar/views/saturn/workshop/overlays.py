"""What the eye cannot see of a rig: holes that hold, hinges, and centres of mass."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPainterPath, QPen

from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.vectors import Vector, scale
from ringstar.views.common import theme
from ringstar.views.common.theme import Materials, faded
from ringstar.views.saturn.callouts import ALARM
from ringstar.views.saturn.render import marks, textures
from ringstar.views.saturn.render.outlines import annulus, circle, square
from ringstar.views.saturn.render.sketch import Sketch, Spot
from ringstar.views.saturn.workshop.handles import ORBIT

_LIGHT = circle(0.8)


def lit_hole(painter: QPainter, spot: Spot) -> None:
    """A `Mark`: light in a hole that holds the test ball, where the others are dark."""
    painter.fillPath(spot.plane.map(_LIGHT), Materials.safe)


def draw_hinges(painter: QPainter, sketch: Sketch, chosen: Size, *, others: bool) -> None:
    """The chosen ring's out to its handles, and the others' to their rims."""
    rig, point = sketch.pose.rig, sketch.projection.point
    for ring in sketch.rings if others else [sketch.rings[chosen]]:
        reach = ring.measures.outer_radius_mm
        if ring.size is chosen:
            reach = ORBIT * rig.rings[Size.LARGE].outer_radius_mm
        axis = ring.to_world(ring.measures.hinge)
        line = QLineF(point(scale(axis, -reach)), point(scale(axis, reach)))
        painter.setPen(QPen(faded(Materials.shadow, 0.55), theme.em(0.27)))
        painter.drawLine(line)
        painter.setPen(QPen(theme.DARK.rings[ring.size], theme.em(0.14), Qt.PenStyle.DashLine))
        painter.drawLine(line)


def draw_centres(painter: QPainter, sketch: Sketch, centres: Sequence[Vector]) -> None:
    """Of each ring with its balls. They lie close together, so each has a numbered flag."""
    radius = theme.em(0.45)
    for ring, centre in zip(sketch.rings, centres, strict=True):
        at = sketch.projection.point(ring.to_world(centre))
        flag = at + QLineF.fromPolar(theme.em(2.3), 200 + 70 * ring.size).p2()
        painter.setPen(QPen(theme.DARK.rings[ring.size], theme.em(0.12)))
        painter.drawLine(at, flag)
        sprite = _centre_sign(textures.sprite_side(painter, radius), ring.size)
        painter.drawImage(square(radius).translated(at), sprite)
        draw_caption(painter, flag, str(ring.size.worth), theme.DARK.rings[ring.size])


def draw_fault(
    painter: QPainter, sketch: Sketch, rings: Sequence[Size], lines: list[str], within: QRectF
) -> None:
    """Reddens the rings at fault, and points at the lowest part of the last, or at the pivot."""
    tip = QPointF(*sketch.projection.pivot)
    for size in rings:
        ring = sketch.rings[size]
        band = annulus(ring.measures.inner_radius_mm, ring.measures.outer_radius_mm)
        band = ring.plane(ring.measures.top_mm).map(band)
        painter.fillPath(band, faded(Materials.alarm, 0.35))
        painter.strokePath(band, QPen(Materials.alarm, theme.em(0.16)))
        tip = QPointF(band.boundingRect().center().x(), band.boundingRect().bottom())
        if size in sketch.pose.touching:
            tip = sketch.projection.point(sketch.pose.lowest_point(size))
    marks.draw_tag(painter, tip, lines, within, ALARM, below=True)


def draw_caption(painter: QPainter, centre: QPointF, text: str, fill: QColor) -> None:
    """A word on a pill, kept on the screen."""
    image = _pill(text, fill.rgba(), theme.em(), painter.device().devicePixelRatioF())
    box, window = QRectF(QPointF(), image.deviceIndependentSize()), painter.window()
    box.moveCenter(centre)
    left = max(2, min(box.left(), window.width() - box.width() - 2))
    top = max(2, min(box.top(), window.height() - box.height() - 2))
    painter.drawImage(round(left), round(top), image)


@lru_cache(maxsize=16)
def _pill(text: str, fill: int, em: int, ratio: float) -> QImage:
    font = theme.font(0.8, bold=True)
    metrics = QFontMetricsF(font)
    box = QRectF(0, 0, metrics.horizontalAdvance(text) + 0.8 * em, metrics.height())
    image = QImage(box.toAlignedRect().size() * ratio, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(0)
    with QPainter(image) as painter:
        textures.smooth(painter)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor.fromRgba(fill))
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
        painter.setFont(font)
        painter.setPen(Materials.print)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
    return image


@textures.sprite
def _centre_sign(painter: QPainter, ring: Size) -> None:
    """The engineer's quartered disc."""
    quarters = QPainterPath()
    for start in (0, 180):
        quarters.moveTo(0, 0)
        quarters.arcTo(square(0.9), start, 90)
    painter.setPen(QPen(Materials.print, 0.18))
    painter.setBrush(theme.DARK.rings[ring])
    painter.drawEllipse(square(0.9))
    painter.fillPath(quarters, Materials.print)
