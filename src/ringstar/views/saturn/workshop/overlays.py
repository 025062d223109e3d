"""What the workshop shows of a rig that the eye cannot: hinge lines and centres of mass."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPainterPath, QPen

from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.vectors import Vector, scale
from ringstar.views.common import theme
from ringstar.views.common.theme import Materials, faded
from ringstar.views.saturn.render import marks, textures
from ringstar.views.saturn.render.outlines import square
from ringstar.views.saturn.render.sketch import Hole, Sketch
from ringstar.views.saturn.workshop import measure_text
from ringstar.views.saturn.workshop.handles import ORBIT


class Overlay(Enum):
    """Something that can be drawn over the rig."""

    HOLE_MAP = auto()
    CENTRES = auto()
    HINGES = auto()


def ring_tint(ring: Size) -> QColor:
    """The felt is dark in either theme."""
    return theme.DARK.rings[ring]


def draw_hinges(painter: QPainter, sketch: Sketch, chosen: Size) -> None:
    """Each out to its ring's rim, and the chosen ring's on to its handles."""
    rig, point = sketch.pose.rig, sketch.projection.point
    for ring in sketch.rings:
        reach = ring.measures.outer_radius_mm
        if ring.size is chosen:
            reach = ORBIT * rig.rings[Size.LARGE].outer_radius_mm
        axis = ring.to_world(ring.measures.hinge)
        line = QLineF(point(scale(axis, -reach)), point(scale(axis, reach)))
        painter.setPen(QPen(faded(Materials.shadow, 0.55), theme.em(0.27)))
        painter.drawLine(line)
        painter.setPen(QPen(ring_tint(ring.size), theme.em(0.14), Qt.PenStyle.DashLine))
        painter.drawLine(line)


def draw_hole_map(painter: QPainter, sketch: Sketch, spare_mm: Mapping[Hole, float]) -> None:
    """Over the whole rig, so that no ring hides a figure."""
    verdicts = {hole: (spare > 0, measure_text.spare(spare)) for hole, spare in spare_mm.items()}
    marks.draw_verdicts(painter, sketch, verdicts)


def draw_centres(painter: QPainter, sketch: Sketch, centres: Sequence[Vector]) -> None:
    """Of each ring with its balls. They lie close together, so each has a numbered flag."""
    radius = theme.em(0.45)
    for ring, centre in zip(sketch.rings, centres, strict=True):
        at = sketch.projection.point(ring.to_world(centre))
        flag = at + QLineF.fromPolar(theme.em(2.3), 200 + 70 * ring.size).p2()
        painter.setPen(QPen(ring_tint(ring.size), theme.em(0.12)))
        painter.drawLine(at, flag)
        sprite = _centre_sign(ring.size, textures.sprite_side(painter, radius))
        painter.drawImage(square(radius).translated(at), sprite)
        draw_caption(painter, flag, str(ring.size.worth), ring_tint(ring.size))


def draw_caption(painter: QPainter, centre: QPointF, text: str, fill: QColor) -> None:
    """A word on a pill, kept on the screen."""
    font = theme.font(0.8, bold=True)
    metrics, window = QFontMetricsF(font), painter.window()
    box = QRectF(0, 0, metrics.horizontalAdvance(text) + theme.em(0.8), metrics.height())
    box.moveCenter(centre)
    box.moveLeft(max(2, min(box.left(), window.width() - box.width() - 2)))
    box.moveTop(max(2, min(box.top(), window.height() - box.height() - 2)))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
    painter.setFont(font)
    painter.setPen(Materials.print)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


@lru_cache(maxsize=12)
def _centre_sign(ring: Size, side: int) -> QImage:
    """The engineer's quartered disc."""
    image, quarters = textures.blank(side), QPainterPath()
    for start in (0, 180):
        quarters.moveTo(0, 0)
        quarters.arcTo(square(0.9), start, 90)
    with QPainter(image) as painter:
        textures.to_unit_square(painter, side)
        painter.setPen(QPen(Materials.print, 0.18))
        painter.setBrush(ring_tint(ring))
        painter.drawEllipse(square(0.9))
        painter.fillPath(quarters, Materials.print)
    return image
