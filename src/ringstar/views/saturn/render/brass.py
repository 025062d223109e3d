"""Paints the hinges and weights. Each is a small picture, far quicker to place than a stroke."""

import math
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPen, QTransform

from ringstar.views.common.theme import Materials
from ringstar.views.saturn.render import textures
from ringstar.views.saturn.render.fittings import WEIGHT_RADII_HIGH
from ringstar.views.saturn.render.outlines import circle
from ringstar.views.saturn.render.sketch import Weight, Wire

_MARGIN_RADII = 1.5  # each picture has a clear margin, and so a smooth edge
_WEIGHT_RADII = 2.0
_SLANT_STEP_DEG = 5
_LENGTH_STEPS = 2  # to a rod's radius
_LONGEST_RADII = 60
_COATS = Materials.brass.darker(230), Materials.brass, Materials.brass.lighter(155)


def paint_wire(painter: QPainter, wire: Wire) -> None:
    (x, y), dx, dy = wire.start, wire.end[0] - wire.start[0], wire.end[1] - wire.start[1]
    length, half = math.hypot(dx, dy), wire.radius * _MARGIN_RADII
    side = textures.sprite_side(painter, half)
    painter.save()
    painter.setRenderHint(textures.SMOOTH_EDGES, False)
    if steps := round(min(length / wire.radius, _LONGEST_RADII) * _LENGTH_STEPS):
        # Along the rod, in the direction that turns its bright side to the lamp.
        way = length if dx > dy else -length
        cos, sin = dx / way, dy / way
        painter.setTransform(QTransform(cos, sin, -sin, cos, x + dx / 2, y + dy / 2), True)
        area = QRectF(-half - length / 2, -half, 2 * half + length, 2 * half)
        painter.drawImage(area, _rod(steps, side))
    else:
        painter.drawImage(QRectF(x - half, y - half, 2 * half, 2 * half), _knuckle(side))
    painter.restore()


def paint_weight(painter: QPainter, weight: Weight) -> None:
    slant = round(math.degrees(math.asin(min(1, abs(weight.facing)))) / _SLANT_STEP_DEG)
    placing = QTransform.fromScale(_WEIGHT_RADII, _WEIGHT_RADII) * weight.placing
    textures.stamp(painter, placing, _weight, slant)


@textures.sprite
def _weight(painter: QPainter, slant: int) -> None:
    """Turned like a weight for scales, with a knob to take it by. Its foot is in the middle."""
    angle, (dark, brass, bright) = math.radians(slant * _SLANT_STEP_DEG), _COATS
    facing, rise = math.sin(angle), WEIGHT_RADII_HIGH * math.cos(angle)
    painter.scale(0.95 / _WEIGHT_RADII, 0.95 / _WEIGHT_RADII)  # and its outline makes up the rest
    foot = QRectF(-1, -facing, 2, 2 * facing)
    top = foot.translated(0, -rise)
    painter.setPen(QPen(dark.darker(160), 0.09))
    turned = [(0.0, brass.darker(130)), (0.25, bright), (0.55, brass), (1.0, dark)]
    painter.setBrush(textures.linear(foot.topLeft(), foot.topRight(), turned))
    painter.drawRoundedRect(foot | top, 1, facing)
    painter.setBrush(textures.linear(top.topLeft(), top.bottomRight(), [(0, bright), (1, brass)]))
    painter.drawEllipse(top)
    textures.stamp(painter, textures.about(QPointF(0, -1.4 * rise), 0.62), _knuckle)


@lru_cache(maxsize=64)
def _rod(steps: int, side: int) -> QImage:
    """Lying level and lit from above, in three coats from the widest."""
    radius = side / 2 / _MARGIN_RADII
    length = math.ceil(steps / _LENGTH_STEPS * radius)
    image = textures.blank(side + length, side)
    with QPainter(image) as painter:
        textures.smooth(painter)
        painter.translate(QRectF(image.rect()).center())
        for tint, width, lift in zip(_COATS, (2, 1.3, 0.45), (0, 0.2, 0.38), strict=True):
            painter.setPen(QPen(tint, radius * width, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(QLineF(-length / 2, -lift * radius, length / 2, -lift * radius))
    return image


@textures.sprite
def _knuckle(painter: QPainter) -> None:
    radius, stops = 1 / _MARGIN_RADII, list(zip((0.0, 0.4, 1.0), reversed(_COATS), strict=True))
    glint = textures.radial(QPointF(-0.3, -0.4) * radius, 1.45 * radius, stops)
    painter.fillPath(circle(radius), glint)
