"""Paints the wooden pieces of a sketch.

Smoothing a long edge costs several times as much as filling what is inside it. So a ring is
filled with hard edges, and a smooth hairline along each edge then hides the steps.
"""

from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QTransform,
)

from ringstar.games.saturn.vectors import UP, dot
from ringstar.views.common.theme import Materials, mix
from ringstar.views.saturn.render import textures
from ringstar.views.saturn.render.camera import Projection
from ringstar.views.saturn.render.fittings import Hemisphere, pedestal
from ringstar.views.saturn.render.outlines import Disc, annulus, circle, half_circle
from ringstar.views.saturn.render.sketch import HalfRing, RingView, dome_outline
from ringstar.views.saturn.render.textures import GRAIN_PX, light, shade

EDGE_ON = 0.02
"""A face that is turned less than this towards the viewer shows no detail."""

_LAMP = ((0.0, -0.1), (0.22, -0.2), (0.45, -0.03), (0.6, 0.02), (1.0, 0.15))
_ROUNDNESS = ((0.0, 0.38), (0.2, 0.2), (0.55, 0.38), (0.85, 0.56), (1.0, 0.66))


class Veneer(NamedTuple):
    """A picture to lay on a surface, and the transform that places its pixels."""

    image: QImage
    placing: QTransform
    rough: bool = False
    """Laid without blending its pixels, which is three times as quick."""


def paint_half_ring(
    painter: QPainter, half: HalfRing, finished: Veneer | None = None, *, moving: bool = False
) -> None:
    """`finished` is a picture of the whole face as it is lit when level."""
    ring, disc, measures = half.ring, half.ring.disc, half.ring.measures
    inner, outer = measures.inner_radius_mm, measures.outer_radius_mm
    wood, face = textures.wood_of(ring.size), disc.at(ring.face_mm)
    painter.setRenderHint(textures.SMOOTH_EDGES, False)
    painter.fillPath(half.wall, _turned(disc, half.wall_radius, wood, convex=half.near))
    if not moving:
        _grain_wall(painter, half.wall, disc, half.wall_radius)
    if finished:
        away = _away(disc)
        painter.setRenderHint(textures.SMOOTH_IMAGES, not finished.rough)
        _lay(painter, half.face, finished, _dimmed(away) if away else None)
    elif abs(disc.facing) > EDGE_ON:
        painter.setRenderHint(textures.SMOOTH_IMAGES, not moving)
        _lay(painter, half.face, _board(ring), _sheen(disc, outer))
    else:
        painter.fillPath(half.face, wood)
    textures.smooth(painter)
    foot = disc.at(measures.top_mm + measures.bottom_mm - ring.face_mm)
    edges = (
        (foot, half.wall_radius),
        (face, inner if half.near else outer),
        (face, half.wall_radius),
    )
    for (plane, radius), pen in zip(edges, _hairlines(wood.rgb()), strict=True):
        painter.strokePath(plane.map(half_circle(radius, half.near)), pen)


@cache
def _hairlines(rgb: int) -> list[QPen]:
    """For a wall's foot, the edge with no wall in sight, and the edge that catches the light."""
    wood = QColor(rgb)
    return [
        QPen(tint, 0) for tint in (wood.darker(210), wood.darker(135), mix(wood, light(1), 0.5))
    ]


def paint_whole_face(painter: QPainter, ring: RingView) -> None:
    """Its wood in the lamplight, and a little beyond each edge."""
    measures, margin = ring.measures, 3 / ring.disc.projection.scale
    shape = annulus(max(0.0, measures.inner_radius_mm - margin), measures.outer_radius_mm + margin)
    sheen = _sheen(ring.disc, measures.outer_radius_mm)
    _lay(painter, ring.plane(ring.face_mm).map(shape), _board(ring), sheen)


def _lay(
    painter: QPainter,
    shape: QPainterPath,
    veneer: Veneer,
    lighting: QLinearGradient | QColor | None = None,
) -> None:
    painter.save()
    painter.setClipPath(shape, Qt.ClipOperation.IntersectClip)
    outside = painter.transform()
    painter.setTransform(veneer.placing * outside)
    painter.drawImage(0, 0, veneer.image)
    if lighting:
        painter.setTransform(outside)
        painter.fillRect(shape.boundingRect().adjusted(-1, -1, 1, 1), lighting)
    painter.restore()


def _board(ring: RingView) -> Veneer:
    size = 2.04 * ring.measures.outer_radius_mm / GRAIN_PX
    grain = QTransform().rotate(25 + 50 * ring.size).scale(size, size)
    grain.translate(-GRAIN_PX / 2, -GRAIN_PX / 2)
    return Veneer(textures.timber(ring.size), grain * ring.plane(ring.face_mm))


def _away(disc: Disc) -> float:
    """How much darker than when level. A ring grows brighter as it leans towards the lamp."""
    lean = dot(disc.normal, disc.projection.camera.right)
    return round(lean * 0.4 + (0.5 if disc.facing < 0 else 0), 2)


def _dimmed(by: float) -> QColor:
    return shade(by) if by > 0 else light(-by)


def _sheen(disc: Disc, reach: float) -> QLinearGradient:
    projection = disc.projection
    pivot, span = QPointF(*projection.pivot), QPointF(0.85, 0.4) * reach * projection.scale
    return textures.linear(pivot - span, pivot + span, _lamplight(_away(disc)))


@cache
def _lamplight(away: float) -> textures.Stops:
    return [(at, _dimmed(dim + away)) for at, dim in _LAMP]


def _turned(disc: Disc, radius: float, wood: QColor, *, convex: bool) -> QBrush:
    """The light on a round wall."""
    x, y = (step * (radius if convex else -radius) for step in disc.axes[:2])
    placing = QTransform(x, y, -y, x, *disc.projection.pivot)
    return textures.placed(_rounded(wood.rgb(), convex), placing)


def _grain_wall(painter: QPainter, wall: QPainterPath, disc: Disc, radius: float) -> None:
    pivot = QPointF(*disc.projection.pivot)
    step = QPointF(*disc.axes[:2]) * (2.4 * radius / GRAIN_PX)
    placing = QTransform(step.x(), step.y(), -step.y(), step.x(), pivot.x(), pivot.y())
    _lay(painter, wall, Veneer(textures.grain(), placing.translate(-GRAIN_PX / 2, -GRAIN_PX / 2)))


@cache
def _rounded(rgb: int, convex: bool) -> QBrush:
    stops = [(at, mix(QColor(rgb), shade(1), dim + 0.1 * (not convex))) for at, dim in _ROUNDNESS]
    return QBrush(textures.linear(QPointF(-1, 0), QPointF(1, 0), stops))


def paint_stand(painter: QPainter, dome: Hemisphere, height_mm: float, view: Projection) -> None:
    disc, drums = Disc(UP, view), pedestal(dome, height_mm)
    for drum in drums:
        collar, top = drum is drums[-1], disc.at(drum.top)
        wood = Materials.brass if collar else Materials.wood_dark.lighter(135)
        painter.fillPath(disc.wall(*drum, near=True), _turned(disc, drum.radius, wood, convex=True))
        # Lit only at the front left, where the lamp reaches in under the dome.
        middle, span = top.map(QPointF()), QPointF(-0.7, 0.6) * drum.radius * view.scale
        lit = textures.linear(middle - span, middle + span, [(0.3, wood.darker(230)), (1.0, wood)])
        painter.fillPath(top.map(circle(drum.radius)), wood if collar else lit)
        rim = top.map(half_circle(drum.radius, True))
        painter.strokePath(rim, QPen(light(0.7 if collar else 0.3), 0))
    reach = dome.radius * view.scale + 1
    picture = textures.dome(textures.sprite_side(painter, reach))
    at = textures.about(view.point((0, 0, dome.base)), reach)
    textures.fill_round(painter, dome_outline(dome, view), picture, at)
