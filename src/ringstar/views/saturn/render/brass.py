"""Paints the hinges. Each piece is a small picture, far quicker to place than a smooth stroke."""

import math
from functools import cache, lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QTransform

from ringstar.views.common.theme import Materials
from ringstar.views.saturn.render import textures
from ringstar.views.saturn.render.outlines import circle, square
from ringstar.views.saturn.render.sketch import Wire

_MARGIN_RADII = 1.5  # each picture has a clear margin, and so a smooth edge
_LENGTH_STEPS = 2  # to a rod's radius
_LONGEST_RADII = 60


def paint_wire(painter: QPainter, wire: Wire) -> None:
    line, radius = wire.line, wire.radius
    side = textures.sprite_side(painter, radius * _MARGIN_RADII)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    length = line.length()
    if steps := round(min(length / radius, _LONGEST_RADII) * _LENGTH_STEPS):
        # Along the rod, in the direction that turns its bright side to the lamp.
        along = (line.p2() - line.p1()) / (length if line.dx() > line.dy() else -length)
        x, y, middle = along.x(), along.y(), line.center()
        painter.setTransform(QTransform(x, y, -y, x, middle.x(), middle.y()), combine=True)
        area = square(radius * _MARGIN_RADII).adjusted(-length / 2, 0, length / 2, 0)
        painter.drawImage(area, _rod(steps, side))
    else:
        painter.drawImage(square(radius * _MARGIN_RADII).translated(line.p1()), _knuckle(side))
    painter.restore()


@lru_cache(maxsize=64)
def _rod(steps: int, side: int) -> QImage:
    """Lying level and lit from above, in three coats from the widest."""
    radius = side / 2 / _MARGIN_RADII
    length = math.ceil(steps / _LENGTH_STEPS * radius)
    image = QImage(side + length, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        textures.smooth(painter)
        painter.translate(QRectF(image.rect()).center())
        for tint, width, lift in zip(_brass(), (2, 1.3, 0.45), (0, 0.2, 0.38), strict=True):
            painter.setPen(QPen(tint, radius * width, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(QLineF(-length / 2, -lift * radius, length / 2, -lift * radius))
    return image


@lru_cache(maxsize=4)
def _knuckle(side: int) -> QImage:
    image, radius = textures.blank(side), 1 / _MARGIN_RADII
    stops = list(zip((0.0, 0.4, 1.0), reversed(_brass()), strict=True))
    with QPainter(image) as painter:
        textures.to_unit_square(painter, side)
        glint = textures.radial(QPointF(-0.3, -0.4) * radius, 1.45 * radius, stops)
        painter.fillPath(circle(radius), glint)
    return image


@cache
def _brass() -> tuple[QColor, QColor, QColor]:
    return Materials.brass.darker(230), Materials.brass, Materials.brass.lighter(155)
