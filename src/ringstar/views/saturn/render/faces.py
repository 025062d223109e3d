"""Paints a ring's top face: its holes, numerals and rail, and the shadows of its balls."""

import math
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QFont, QImage, QPainter, QPainterPath, QPen, QTransform

from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Ring, Size
from ringstar.games.saturn.vectors import Vector, dot
from ringstar.views.common.theme import Materials
from ringstar.views.saturn.render import fittings, materials, textures
from ringstar.views.saturn.render.camera import Camera
from ringstar.views.saturn.render.materials import Veneer
from ringstar.views.saturn.render.outlines import band, circle
from ringstar.views.saturn.render.sketch import RingView, Sketch
from ringstar.views.saturn.render.textures import shade

_NUMERALS = 4
_MOST_PIXELS = 1_500_000
_BLURRED_PX = 1.0  # a frame: the eye loses the finest detail of what moves faster
_MOST_STRETCH = 1.4  # of a face's picture, before it is painted afresh


def paint_details(painter: QPainter, sketch: Sketch, ring: RingView, near: bool | None) -> None:
    """On the near half, the far half, or with None on both."""

    def is_here(point: Vector) -> bool:
        return near is None or ring.is_near(point, sketch.reach_mm) == near

    held = {ball.hole: ball.ball for ball in sketch.seated if ball.ring == ring.size}
    _paint_holes(painter, sketch, ring, [n for n, at in enumerate(ring.holes) if is_here(at)], held)
    _paint_rail(painter, ring, near)
    for at, numeral in _numerals(ring.measures, ring.size, sketch.pose.rig.hole_diameter_mm):
        if is_here(ring.to_world(at)):
            painter.fillPath(ring.plane(ring.measures.top_mm).map(numeral), shade(0.68))


class FaceCache:
    """Pictures of the rings' finished faces, so that a moving ring is one image to lay on."""

    def __init__(self) -> None:
        self._keys: dict[Size, object] = {}
        self._placings: dict[Size, QTransform] = {}
        self._faces: dict[Size, tuple[Veneer, float]] = {}

    def veneer(self, sketch: Sketch, ring: RingView, ratio: float) -> Veneer | None:
        """None for a face that changed since the last frame, which is quicker painted as usual."""
        rig, measures, projection = sketch.pose.rig, ring.measures, sketch.projection
        wood = measures.inner_radius_mm, measures.outer_radius_mm, rig.hole_diameter_mm
        balls = rig.balls, [ball for ball in sketch.seated if ball.ring == ring.size]
        key = wood, measures.hinge_deg, measures.holes, balls
        if key != self._keys.get(ring.size):
            self._keys[ring.size] = key
            self._faces.pop(ring.size, None)
            return None
        fineness = projection.scale * ratio
        depth = fineness * projection.camera.eye[2]
        if 4 * measures.outer_radius_mm**2 * fineness * depth > _MOST_PIXELS:
            return None
        if ring.size not in self._faces or depth > _MOST_STRETCH * self._faces[ring.size][1]:
            self._faces[ring.size] = _level_face(sketch, ring.size, ratio), depth
        face, plane = self._faces[ring.size][0], ring.plane(measures.top_mm)
        before, self._placings[ring.size] = self._placings.get(ring.size, plane), plane
        rims = QPointF(measures.outer_radius_mm, 0), QPointF(0, measures.outer_radius_mm)
        moved = max((plane.map(rim) - before.map(rim)).manhattanLength() for rim in rims)
        return Veneer(face.image, face.placing * plane, moved > _BLURRED_PX)


def _level_face(sketch: Sketch, size: Size, ratio: float) -> Veneer:
    """As the camera would see it level, placed in the ring's own frame."""
    level = Sketch(Pose(sketch.pose.rig), sketch.projection, dict.fromkeys(sketch.seated))
    ring = level.rings[size]
    face = ring.plane(ring.measures.top_mm)
    box = face.map(circle(ring.measures.outer_radius_mm)).boundingRect().adjusted(-2, -2, 2, 2)
    image = QImage((box.size() * ratio).toSize(), QImage.Format.Format_RGB32)
    image.fill(textures.wood_of(size))
    to_image = QTransform.fromScale(ratio, ratio).translate(-box.left(), -box.top())
    with QPainter(image) as painter:
        textures.smooth(painter)
        painter.setTransform(to_image)
        materials.paint_whole_face(painter, ring)
        paint_details(painter, level, ring, None)
    return Veneer(image, (face * to_image).inverted()[0])


def _paint_rail(painter: QPainter, ring: RingView, near: bool | None) -> None:
    """The slot in which the ring's weight slides."""
    points = [ring.to_world(at) for at in _rail(ring.measures)]
    is_in = [near in (None, ring.is_near(point, 0)) for point in points]
    # With one point more at each end, so that the two halves meet.
    reached = (at for n, at in enumerate(points) if any(is_in[max(0, n - 1) : n + 2]))
    here = list(map(ring.disc.projection.point, reached))
    width = 0.28 * fittings.weight_radius(ring.measures) * ring.disc.projection.scale
    for tint, share in ((shade(0.7), 1.0), (Materials.brass, 0.45)):
        painter.setPen(QPen(tint, width * share, c=Qt.PenCapStyle.RoundCap))
        painter.drawPolyline(here)


@lru_cache(maxsize=6)
def _rail(ring: Ring) -> list[Vector]:
    return [fittings.rail_point(ring, step / 12) for step in range(-12, 13)]


def _paint_holes(
    painter: QPainter, sketch: Sketch, ring: RingView, here: list[int], held: dict[int, Size]
) -> None:
    """An empty hole, or the shadow of the ball in it."""
    rig = sketch.pose.rig
    disc, rim = ring.disc, rig.hole_diameter_mm / 2 * textures.HOLE_SPRITE_RADII
    side = textures.sprite_side(painter, rim * sketch.projection.scale)
    sprite = textures.hole(side, max(0.05, round(disc.facing, 1)))
    outside = painter.transform()
    painter.save()
    painter.setRenderHint(textures.SMOOTH_EDGES, False)  # both fade out by themselves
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


@lru_cache(maxsize=6)
def _numerals(ring: Ring, size: Size, hole_diameter_mm: float) -> list[tuple[Vector, QPainterPath]]:
    """The ring's points, burnt in between its holes. Each faces whoever sits on its side."""
    pitch, radius = math.tau / ring.holes, ring.middle_radius_mm
    width = ring.outer_radius_mm - ring.inner_radius_mm
    height, found = min(0.52 * width, pitch * radius - hole_diameter_mm), []
    for hole in {n * ring.holes // _NUMERALS for n in range(_NUMERALS)}:
        angle = math.radians(ring.hinge_deg) + (hole + 0.5) * pitch
        x, y = math.cos(angle), math.sin(angle)
        placing = QTransform(-y, x, x, y, radius * x, radius * y).scale(height, height)
        found.append(((radius * x, radius * y, ring.top_mm), placing.map(_numeral_shape(size))))
    return found


@cache
def _numeral_shape(ring: Size) -> QPainterPath:
    """The ring's points: one unit high, about the origin."""
    font = QFont()
    font.setPixelSize(100)
    font.setBold(True)
    path = QPainterPath()
    path.addText(QPointF(), font, str(ring.worth))
    box = path.boundingRect()
    size = 1 / (box.height() or 1)
    return QTransform.fromScale(size, size).map(path.translated(-box.center()))
