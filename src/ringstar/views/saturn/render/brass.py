"""Paints the hinges. Each piece is a small picture, far quicker to place than a smooth stroke."""

import math
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPen, QTransform

from ringstar.views.common.theme import Materials
from ringstar.views.saturn.render import textures
from ringstar.views.saturn.render.outlines import circle
from ringstar.views.saturn.render.sketch import Wire

_MARGIN_RADII = 1.5  # each picture has a clear margin, and so a smooth edge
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
