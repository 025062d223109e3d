"""Draws what a player needs to judge the balance. None of it says whether a ball would hold."""

from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.vectors import Vector, add, dot, scale
from ringstar.views.common import theme
from ringstar.views.common.theme import Materials, faded
from ringstar.views.saturn.render import textures
from ringstar.views.saturn.render.outlines import square
from ringstar.views.saturn.render.sketch import Hole, RingView, Sketch

_GLOW_RADII = 0.42  # of the large ring; wide enough to show beside a ring that hangs over it
_GLOW_PX = 96
_DASH_EMS = (0.55, 0.6)


def ring_tint(ring: Size) -> QColor:
    """For marks on the felt, which is dark in either theme."""
    return theme.DARK.rings[ring]


def draw_hinge_lines(painter: QPainter, sketch: Sketch, singled_out: Size | None = None) -> None:
    """Across each ring's top face, from rim to rim. The others fade beside one `singled_out`."""
    for ring in sorted(sketch.rings, key=lambda ring: ring.size is singled_out):
        reach = ring.measures.outer_radius_mm + sketch.pose.rig.hole_diameter_mm / 4
        line = QLineF(*(_on_hinge(ring, end) for end in (-reach, reach)))
        width = max(1.8, theme.em(1) * (0.2 if ring.size is singled_out else 0.14))
        painter.setOpacity(1 if singled_out in (None, ring.size) else 0.35)
        for tint, thick in (
            (faded(Materials.print, 0.75), width + 2),
            (ring_tint(ring.size), width),
        ):
            pen = QPen(tint, thick, c=Qt.PenCapStyle.RoundCap)
            pen.setDashPattern([theme.em(ems) / thick for ems in _DASH_EMS])  # in the pen's widths
            painter.setPen(pen)
            painter.drawLine(line)
    painter.setOpacity(1)


def draw_lever(painter: QPainter, sketch: Sketch, hole: Hole) -> None:
    """A bar from the hole, square on to its ring's hinge line. A hole on that line has none."""
    ring = sketch.rings[hole.ring]
    along = dot(ring.measures.hole_centre(hole.number), ring.measures.hinge)
    arm = QLineF(_on_hinge(ring, along), sketch.hole_point(hole))
    width = max(3.0, theme.em(1) * 0.3)
    for tint, margin in ((Materials.print, 2.5), (Materials.paper, 0)):
        painter.setPen(QPen(tint, width + margin, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(arm)
    painter.setPen(QPen(Materials.print, 1.5))
    painter.setBrush(ring_tint(hole.ring))
    painter.drawEllipse(arm.p1(), 1.4 * width, 1.4 * width)


def draw_low_glow(painter: QPainter, sketch: Sketch, point: Vector, strength: float) -> None:
    """On the felt under `point`. Draw it before the rings."""
    rig = sketch.pose.rig
    felt = sketch.projection.level_plane(-rig.pivot_height_mm)
    pool = square(_GLOW_RADII * rig.rings[-1].outer_radius_mm).translated(point[0], point[1])
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # it fades out by itself
    painter.setOpacity(strength)
    painter.setTransform(felt, combine=True)
    painter.drawImage(pool, _glow())
    painter.restore()


def _on_hinge(ring: RingView, along_mm: float) -> QPointF:
    measures = ring.measures
    point = add(scale(measures.hinge, along_mm), (0.0, 0.0, measures.top_mm))
    return ring.disc.projection.point(ring.to_world(point))


@lru_cache(maxsize=1)
def _glow() -> QImage:
    image, half = textures.blank(_GLOW_PX), _GLOW_PX / 2
    strengths = ((0.0, 0.7), (0.25, 0.58), (0.5, 0.32), (0.75, 0.1), (1.0, 0))
    stops = [(at, faded(Materials.glow, opacity)) for at, opacity in strengths]
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), textures.radial(QPointF(half, half), half, stops))
    return image
