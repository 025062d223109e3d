"""Draws what a player needs to judge the balance. None of it says whether a ball would hold."""

from functools import lru_cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage, QPainter

from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.vectors import Vector
from ringstar.views.common import theme
from ringstar.views.common.theme import Materials, faded
from ringstar.views.saturn.render import textures
from ringstar.views.saturn.render.outlines import square
from ringstar.views.saturn.render.sketch import Sketch

_GLOW_RADII = 0.42  # of the large ring; wide enough to show beside a ring that hangs over it
_GLOW_PX = 96


def ring_tint(ring: Size) -> QColor:
    """For marks on the felt, which is dark in either theme."""
    return theme.DARK.rings[ring]


def draw_low_glow(painter: QPainter, sketch: Sketch, point: Vector, strength: float) -> None:
    """On the felt under `point`. Draw it before the rings."""
    rig = sketch.pose.rig
    felt = sketch.projection.level_plane(-rig.pivot_height_mm)
    pool = square(_GLOW_RADII * rig.rings[-1].outer_radius_mm).translated(point[0], point[1])
    painter.save()
    painter.setRenderHint(textures.SMOOTH_EDGES, False)  # it fades out by itself
    painter.setOpacity(strength)
    painter.setTransform(felt, combine=True)
    painter.drawImage(pool, _glow())
    painter.restore()


@lru_cache(maxsize=1)
def _glow() -> QImage:
    image, half = textures.blank(_GLOW_PX), _GLOW_PX / 2
    strengths = ((0.0, 0.7), (0.25, 0.58), (0.5, 0.32), (0.75, 0.1), (1.0, 0))
    stops = [(at, faded(Materials.glow, opacity)) for at, opacity in strengths]
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), textures.radial(QPointF(half, half), half, stops))
    return image
