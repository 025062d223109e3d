"""Paints a sketch of the rig, piece by piece."""

import math
from collections.abc import Callable, Mapping
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QLinearGradient, QPainter, QPainterPath, QPen, QTransform

from ringstar.core.seats import Colour
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Placement, Size
from ringstar.games.saturn.vectors import cross, dot
from ringstar.views.saturn.render import finish, table
from ringstar.views.saturn.render.camera import Camera, Projection, flattened
from ringstar.views.saturn.render.finish import light, shade
from ringstar.views.saturn.render.outlines import Disc, band, half_circle, square
from ringstar.views.saturn.render.sketch import Ball, HalfRing, Hole, Sketch, Spot, Stand, Wire
from ringstar.views.theme import Materials

Balls = Mapping[Placement, Colour | None]
"""With their owners."""
Mark = Callable[[QPainter, Spot], None]
"""Draws on a hole, behind whatever is in front of that hole."""

_EDGE_ON = 0.02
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


def paint_rig(painter: QPainter, sketch: Sketch, balls: Balls, marks: Mapping[Hole, Mark]) -> None:
    painter.save()
    finish.smooth(painter)
    for piece in sketch.pieces:
        match piece:
            case Ball():
                finish.draw_ball(
                    painter, balls[piece.part], piece.centre, piece.radius, piece.outline
                )
            case Wire():
                _paint_wire(painter, piece)
            case HalfRing():
                _paint_wood(painter, piece)
                if piece.ring.disc.facing > _EDGE_ON:
                    _paint_holes(painter, sketch, piece, balls)
                    _paint_numerals(painter, sketch, piece)
            case Spot():
                marks[piece.hole](painter, piece)
            case Stand():
                _paint_stand(painter, piece)
    painter.restore()


def _paint_wood(painter: QPainter, half: HalfRing) -> None:
    ring, disc, measures = half.ring, half.ring.disc, half.ring.measures
    wood = finish.wood_of(ring.size)
    _paint_wall(painter, half.wall, disc, half.wall_radius, wood, convex=half.near)
    face, reach = disc.at(ring.face_mm), measures.outer_radius_mm
    if abs(disc.facing) > _EDGE_ON:
        size = 2.04 * reach / finish.GRAIN_PX
        grain = QTransform().rotate(25 + 50 * ring.size).scale(size, size)
        grain.translate(-finish.GRAIN_PX / 2, -finish.GRAIN_PX / 2)
        board = finish.placed(finish.timber(wood), grain * ring.plane(ring.face_mm))
        painter.fillPath(half.face, board)
        painter.fillPath(half.face, _sheen(disc, reach))
    else:
        painter.fillPath(half.face, wood)
    # The eased edge above the wall catches the light; the one that turns away loses it.
    other = measures.inner_radius_mm if half.near else reach
    for radius, tint in ((half.wall_radius, light(0.6)), (other, light(0.22))):
        painter.strokePath(face.map(half_circle(radius, half.near)), QPen(tint, 0))


def _sheen(disc: Disc, reach: float) -> QLinearGradient:
    """A ring grows brighter as it leans towards the lamp."""
    projection = disc.projection
    away = dot(disc.normal, projection.camera.right) * 0.45 + (0.5 if disc.facing < 0 else 0)
    away = round(away, 2)
    pivot, span = QPointF(*projection.pivot), QPointF(0.85, 0.4) * reach * projection.scale
    stops = [(at, shade(dim + away) if dim + away > 0 else light(-dim - away)) for at, dim in _LAMP]
    return finish.linear(pivot - span, pivot + span, stops)


_LAMP = ((0.0, -0.1), (0.22, -0.2), (0.45, -0.03), (0.6, 0.02), (1.0, 0.17))


def _paint_wall(
    painter: QPainter, wall: QPainterPath, disc: Disc, radius: float, wood: QColor, *, convex: bool
) -> None:
    x, y = disc.projection.step(disc.across)
    pivot, span = QPointF(*disc.projection.pivot), QPointF(x, y) * radius * (1 if convex else -1)
    size = 2 * radius / finish.GRAIN_PX
    grain = QTransform(x * size, y * size, -y * size, x * size, 0, 0)
    corner = pivot - QPointF(x, y) * radius - QPointF(-y, x) * radius
    board = grain * QTransform.fromTranslate(corner.x(), corner.y())
    painter.fillPath(wall, finish.placed(finish.timber(wood), board))
    dim = 0.0 if convex else 0.1
    stops = [(at, shade(depth + dim)) for at, depth in _ROUNDNESS]
    painter.fillPath(wall, finish.linear(pivot - span, pivot + span, stops))


_ROUNDNESS = ((0.0, 0.36), (0.2, 0.17), (0.55, 0.36), (0.85, 0.56), (1.0, 0.66))


def _paint_holes(painter: QPainter, sketch: Sketch, half: HalfRing, balls: Balls) -> None:
    ring, rig = half.ring, sketch.pose.rig
    held = {ball.hole: ball.ball for ball in balls if ball.ring == ring.size}
    sprite = finish.hole(ring.disc.facing)
    rim = square(rig.hole_diameter_mm / 2 * finish.HOLE_SPRITE_RADII)
    outside = painter.transform()
    for number, centre in enumerate(ring.holes):
        if ring.is_near(centre, sketch.reach_mm) != half.near:
            continue
        if number in held:
            painter.setTransform(ring.plane(ring.measures.top_mm) * outside)
            _paint_ball_shadow(painter, sketch, Placement(held[number], ring.size, number))
        else:
            painter.setTransform(ring.disc.at(0, centre) * outside)
            painter.drawImage(rim, sprite)
    painter.setTransform(outside)


def _paint_ball_shadow(painter: QPainter, sketch: Sketch, ball: Placement) -> None:
    """In the ring's own frame, and on its wood alone."""
    rig, camera = sketch.pose.rig, sketch.projection.camera
    ring, radius = rig.rings[ball.ring], rig.balls[ball.ball].diameter_mm / 2
    x, y, _ = ring.hole_centre(ball.hole)
    away = QPointF(*camera.right[:2]) * 0.42 + QPointF(*camera.near[:2]) * 0.1
    spread = min(180.0, math.degrees(1.7 * radius / ring.inner_radius_mm))
    start = -math.degrees(math.atan2(y, x)) - spread
    painter.fillPath(
        band(ring.inner_radius_mm, ring.outer_radius_mm, start, 2 * spread),
        finish.radial(QPointF(x, y) + away * radius, 1.15 * radius, _ball_shadow()),
    )


@cache
def _ball_shadow() -> finish.Stops:
    return [(0.3, shade(0.62)), (0.72, shade(0.36)), (1.0, shade(0))]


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
            numeral = placing.map(numeral_shape(ring.size))
            painter.fillPath(numeral.translated(0.5, 0.8), light(0.4))
            painter.fillPath(numeral, shade(0.66))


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


def _paint_wire(painter: QPainter, wire: Wire) -> None:
    if wire.line.isNull():
        glint = wire.line.p1() - QPointF(0.3, 0.4) * wire.radius
        stops = list(zip((0.0, 0.4, 1.0), reversed(_brass()), strict=True))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(finish.radial(glint, 1.45 * wire.radius, stops))
        painter.drawEllipse(wire.line.p1(), wire.radius, wire.radius)
        return
    for tint, width, shift in zip(_brass(), (2, 1.3, 0.45), (0, -0.18, -0.32), strict=True):
        painter.setPen(QPen(tint, wire.radius * width, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(wire.line.translated(shift * wire.radius, shift * wire.radius))


def _brass() -> tuple[QColor, QColor, QColor]:
    return Materials.brass.darker(230), Materials.brass, Materials.brass.lighter(155)


def _paint_stand(painter: QPainter, stand: Stand) -> None:
    walnut = Materials.wood_dark.lighter(120)
    for drum, wall, top in stand.drums:
        collar = drum is stand.drums[-1][0]
        wood = Materials.brass if collar else walnut
        _paint_wall(painter, wall, stand.disc, drum.radius, wood, convex=True)
        painter.fillPath(top, wood if collar else wood.darker(125))
        rim = stand.disc.at(drum.top).map(half_circle(drum.radius, True))
        painter.strokePath(rim, QPen(light(0.7 if collar else 0.3), 0))
    sprite = finish.dome(finish.sprite_side(painter, stand.radius))
    finish.fill_round(painter, stand.dome, sprite, stand.centre, stand.radius)
