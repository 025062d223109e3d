"""Paints a sketch of the rig, piece by piece."""

import math
from collections.abc import Callable, Mapping
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QFont,
    QImage,
    QPainter,
    QPainterPath,
    QTransform,
)

from ringstar.core.seats import Colour
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Placement, Ring, Size
from ringstar.games.saturn.vectors import cross, dot
from ringstar.views.saturn.render import materials, table, textures
from ringstar.views.saturn.render.camera import Camera, Projection, flattened
from ringstar.views.saturn.render.outlines import band
from ringstar.views.saturn.render.sketch import Ball, HalfRing, Hole, Sketch, Spot, Stand, Wire
from ringstar.views.saturn.render.textures import shade

Balls = Mapping[Placement, Colour | None]
"""With their owners."""
Mark = Callable[[QPainter, Spot], None]
"""Draws on a hole, behind whatever is in front of that hole."""

_NUMERALS = 4


def draw_scene(
    painter: QPainter,
    area: QRectF,
    pose: Pose,
    balls: Balls,
    camera: Camera | None = None,
    marks: Mapping[Hole, Mark] | None = None,
) -> Sketch:
    """The table and the rig, filling `area`. The sketch says where everything went."""
    projection = Projection.fitted(camera or Camera(), area, pose.rig)
    sketch = Sketch(pose, projection, balls, marks or ())
    painter.save()
    painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
    table.paint_felt(painter, area, projection, pose.rig)
    table.paint_ring_shadows(painter, sketch)
    paint_rig(painter, sketch, balls, marks or {})
    painter.restore()
    return sketch


def paint_rig(
    painter: QPainter,
    sketch: Sketch,
    balls: Balls,
    marks: Mapping[Hole, Mark],
    *,
    moving: bool = False,
    outlined: Size | None = None,
) -> None:
    """While `moving`, the finest detail of the wood is left out."""
    painter.save()
    textures.smooth(painter)
    for piece in sketch.pieces:
        match piece:
            case Ball():
                textures.draw_ball(
                    painter, balls[piece.part], piece.centre, piece.radius, piece.outline
                )
            case Wire():
                materials.paint_wire(painter, piece, moving=moving)
            case HalfRing():
                materials.paint_half_ring(painter, piece, moving=moving)
                if piece.ring.disc.facing > materials.EDGE_ON:
                    _paint_holes(painter, sketch, piece, balls)
                    _paint_numerals(painter, sketch, piece)
                if piece.ring.size is outlined:
                    materials.paint_outline(painter, piece)
            case Spot():
                marks[piece.hole](painter, piece)
            case Stand() if moving:
                painter.drawImage(*_painted_stand(piece, painter.device().devicePixelRatioF()))
            case Stand():
                materials.paint_stand(painter, piece)
    painter.restore()


@lru_cache(maxsize=1)
def _painted_stand(stand: Stand, ratio: float) -> tuple[QPointF, QImage]:
    """The stand keeps still while the rings swing, so it is painted once."""
    box = stand.dome.boundingRect()
    for _, wall, top in stand.drums:
        box |= wall.boundingRect() | top.boundingRect()
    pixels = QTransform.fromScale(ratio, ratio).mapRect(box.adjusted(-2, -2, 2, 2)).toAlignedRect()
    image = QImage(pixels.size(), QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(0)
    corner = QPointF(pixels.topLeft()) / ratio
    with QPainter(image) as painter:
        textures.smooth(painter)
        painter.translate(-corner)
        materials.paint_stand(painter, stand)
    return corner, image


def _paint_holes(painter: QPainter, sketch: Sketch, half: HalfRing, balls: Balls) -> None:
    """An empty hole, or the shadow of the ball in it."""
    ring, rig = half.ring, sketch.pose.rig
    held = {ball.hole: ball.ball for ball in balls if ball.ring == ring.size}
    here = [n for n, at in enumerate(ring.holes) if ring.is_near(at, sketch.reach_mm) == half.near]
    disc, rim = ring.disc, rig.hole_diameter_mm / 2 * textures.HOLE_SPRITE_RADII
    sprite = textures.hole(
        disc.facing, textures.sprite_side(painter, rim * sketch.projection.scale)
    )
    outside = painter.transform()
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # both fade out by themselves
    painter.setTransform(disc.at(ring.measures.top_mm) * outside)
    for at in (ring.holes[number] for number in here if number not in held):
        x, y = dot(at, disc.across), dot(at, disc.near)
        painter.drawImage(QRectF(x - rim, y - rim, 2 * rim, 2 * rim), sprite)
    painter.setTransform(ring.plane(ring.measures.top_mm) * outside)
    for number in here:
        if number in held:
            radius = rig.balls[held[number]].diameter_mm / 2
            painter.fillPath(*_ball_shadow(ring.measures, number, radius, sketch.projection.camera))
    painter.restore()


@lru_cache(maxsize=64)
def _ball_shadow(
    ring: Ring, hole: int, radius: float, camera: Camera
) -> tuple[QPainterPath, QBrush]:
    """In the ring's own frame, and on its wood alone."""
    x, y, _ = ring.hole_centre(hole)
    away = QPointF(*camera.right[:2]) * 0.42 + QPointF(*camera.near[:2]) * 0.1
    spread = min(180.0, math.degrees(1.7 * radius / ring.inner_radius_mm))
    start = -math.degrees(math.atan2(y, x)) - spread
    stops = [(0.3, shade(0.62)), (0.72, shade(0.36)), (1.0, shade(0))]
    return (
        band(ring.inner_radius_mm, ring.outer_radius_mm, start, 2 * spread),
        QBrush(textures.radial(QPointF(x, y) + away * radius, 1.15 * radius, stops)),
    )


def _paint_numerals(painter: QPainter, sketch: Sketch, half: HalfRing) -> None:
    """The ring's points, burnt in between holes and always the right way up."""
    ring, measures = half.ring, half.ring.measures
    pitch = math.tau / measures.holes
    gap = pitch * measures.middle_radius_mm - sketch.pose.rig.hole_diameter_mm
    size = min(0.48 * (measures.outer_radius_mm - measures.inner_radius_mm), gap)
    across = flattened(sketch.projection.camera.right, ring.disc.normal) or ring.disc.across
    down, radius = cross(across, ring.disc.normal), measures.middle_radius_mm
    for after in {n * measures.holes // _NUMERALS for n in range(_NUMERALS)}:
        angle = math.radians(measures.hinge_deg) + (after + 0.5) * pitch
        at = ring.to_world((radius * math.cos(angle), radius * math.sin(angle), measures.top_mm))
        if ring.is_near(at, sketch.reach_mm) == half.near:
            placing = QTransform.fromScale(size, size) * sketch.projection.plane(at, across, down)
            painter.fillPath(placing.map(numeral_shape(ring.size)), shade(0.68))


@cache
def numeral_shape(ring: Size) -> QPainterPath:
    """The ring's points: one unit high, about the origin."""
    font = QFont()
    font.setPixelSize(100)
    font.setBold(True)
    path = QPainterPath()
    path.addText(QPointF(), font, str(ring.worth))
    box = path.boundingRect()
    size = 1 / (box.height() or 1)
    return QTransform.fromScale(size, size).map(path.translated(-box.center()))
