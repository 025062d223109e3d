"""A puzzle's picture: its rig on a cloth of its own, from an angle of its own, with its tray."""

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter

from ringstar.core.seats import Colour
from ringstar.games.saturn.puzzles.puzzle import Puzzle
from ringstar.games.saturn.stability import rest_pose
from ringstar.views.common.theme import Materials, faded
from ringstar.views.saturn.render import table, textures
from ringstar.views.saturn.render.camera import Camera, Projection
from ringstar.views.saturn.render.scene import paint_rig
from ringstar.views.saturn.render.sketch import Sketch

_SHOTS = (
    (34, 0.92, 0.0, -0.08),
    (82, 1.2, 0.24, -0.22),
    (16, 1.0, 0.0, -0.12),
    (44, 1.3, -0.3, -0.12),
    (66, 0.78, -0.08, -0.1),
    (24, 1.35, 0.32, -0.08),
    (55, 1.3, 0.05, -0.44),
)
"""Elevation, zoom, and the shift across and down. Seven, so that no two chapters run alike."""
_HUES = 30


def cover(puzzle: Puzzle, number: int, size: QSize, ratio: float) -> QImage:
    """It shows nothing of the answer."""
    image = textures.blank(*(size * ratio).toTuple())
    image.setDevicePixelRatio(ratio)
    area, (elevation, zoom, x, y) = QRectF(QPointF(), QSizeF(size)), _SHOTS[number % len(_SHOTS)]
    stage = area.translated(x * area.width(), y * area.height())
    projection = Projection.fitted(Camera(47 * number, elevation, zoom), stage, puzzle.rig)
    sketch = Sketch(rest_pose(puzzle.rig, puzzle.fixed), projection, dict.fromkeys(puzzle.fixed))
    cloth = _cloth(number)
    foot = [(0.45, faded(cloth.darker(260), 0)), (0.85, faded(cloth.darker(260), 0.92))]
    with QPainter(image) as painter:
        pool = [(0.0, cloth.lighter(135)), (1.0, cloth.darker(135))]
        painter.fillRect(area, textures.radial(stage.center(), 0.8 * area.width(), pool))
        painter.fillRect(area, textures.nap())
        table.paint_shadows(painter, sketch)
        paint_rig(painter, sketch)
        textures.smooth(painter)
        painter.fillRect(area, textures.linear(area.topLeft(), area.bottomLeft(), foot))
        _paint_tray(painter, puzzle, area)
    return image


def _cloth(number: int) -> QColor:
    """Once round the colour wheel from the felt, with neighbours in unlike shades."""
    hue = Materials.felt.hueF() + (number - 1 + 2 * (number % 2 == 0)) / _HUES
    return QColor.fromHsvF(hue % 1, 0.42 + 0.18 * (number % 2), 0.38 + 0.08 * (number % 3))


def _paint_tray(painter: QPainter, puzzle: Puzzle, area: QRectF) -> None:
    unit = min(area.height(), 0.62 * area.width()) / 10
    x, floor = area.left() + 0.6 * unit, area.bottom() - 0.55 * unit
    for ball in puzzle.tray:
        radius = unit * (0.55 + 0.2 * ball)
        textures.draw_ball(painter, Colour.RED, QPointF(x + radius, floor - radius), radius)
        x += 2 * radius + 0.06 * unit
