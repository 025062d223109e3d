"""The felt under its lamp, and the shadows on it."""

import math
import random
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QImage, QPainter, QPainterPath, QRadialGradient, QTransform

from ringstar.games.saturn.rig import Rig
from ringstar.games.saturn.vectors import Vector, add
from ringstar.views.common.theme import Materials, faded, mix
from ringstar.views.saturn.render import fittings, textures
from ringstar.views.saturn.render.camera import Projection
from ringstar.views.saturn.render.outlines import circle
from ringstar.views.saturn.render.sketch import RingView, Sketch

_UNSEEN_SHARE = 0.005
"""Of a ring's radius: a shift of its shadow that is lost in the shadow's soft edge."""


def paint_felt(painter: QPainter, area: QRectF, projection: Projection, rig: Rig) -> None:
    """All that stays put while the rings swing, and so is worth caching."""
    reach = rig.rings[-1].outer_radius_mm
    table = QTransform.fromScale(reach, reach) * projection.level_plane(-rig.pivot_height_mm)
    lit = mix(Materials.felt.lighter(138), Materials.glow, 0.06)
    pool = [(0.0, lit), (0.3, lit.darker(108)), (0.56, Materials.felt), (1.0, Materials.felt_edge)]
    painter.save()
    painter.fillRect(area, textures.placed(textures.radial(QPointF(), 2.3, pool), table))
    textures.smooth(painter)
    painter.fillPath(table.map(_stars()), faded(Materials.brass, 0.42))
    painter.fillPath(table.map(_orbits()), faded(Materials.brass, 0.3))
    _paint_stand_shadow(painter, projection, rig)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    fibre = 1 / painter.device().devicePixelRatioF()
    painter.fillRect(area, textures.placed(textures.nap(), QTransform.fromScale(fibre, fibre)))
    painter.restore()


def paint_ring_shadows(painter: QPainter, sketch: Sketch) -> None:
    """Each meets its ring where that touches the table, which is how the eye judges clearance."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for ring in sketch.rings:
        band, penumbra = _ring_shadow(ring.measures.inner_radius_mm, ring.measures.outer_radius_mm)
        cast = _cast(sketch, ring)
        painter.fillPath(cast.map(band), textures.placed(penumbra, cast))
    painter.restore()


def shadow_edge(sketch: Sketch, ring: RingView) -> list[QPointF]:
    """Four points round the ring's shadow, by which to tell how far it has moved."""
    cast, radius = _cast(sketch, ring), ring.measures.outer_radius_mm
    return [cast.map(QPointF(x, y) * radius) for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1))]


def _cast(sketch: Sketch, ring: RingView) -> QTransform:
    """From the ring's underside to its shadow on the screen."""
    projection, rig = sketch.projection, sketch.pose.rig
    centre = ring.to_world((0, 0, ring.measures.bottom_mm))
    return projection.plane(
        _on_table(add(centre, (0, 0, rig.pivot_height_mm)), projection, rig),
        *(_fallen(ring.to_world(axis), projection) for axis in ((1, 0, 0), (0, 1, 0))),
    )


@lru_cache(maxsize=3)
def _ring_shadow(inner: float, outer: float) -> tuple[QPainterPath, QRadialGradient]:
    blur = min(inner, 0.3 * (outer - inner))
    edge = outer + blur
    radii = (inner - blur, inner + blur, outer - blur, edge)
    stops = [
        (radius / edge, faded(Materials.shadow, opacity))
        for radius, opacity in zip(radii, (0, 0.38, 0.38, 0), strict=True)
    ]
    band = circle(edge)
    band.addPath(circle(inner - blur))
    return band, textures.radial(QPointF(), edge, stops)


def _fallen(step: Vector, projection: Projection) -> Vector:
    """Carried along the light until it is level."""
    camera = projection.camera
    light = add(add((0, 0, -1), camera.right, 0.2), camera.near, -0.04)
    return add(step, light, step[2])


def _on_table(above_table: Vector, projection: Projection, rig: Rig) -> Vector:
    return add(_fallen(above_table, projection), (0, 0, -rig.pivot_height_mm))


def _paint_stand_shadow(painter: QPainter, projection: Projection, rig: Rig) -> None:
    radius, base = fittings.hemisphere(rig)
    camera = projection.camera
    for height, size, opacity in ((rig.pivot_height_mm + base, 1.3, 0.36), (0, 1.12, 0.5)):
        centre = _on_table((0, 0, height), projection, rig)
        cast = projection.plane(centre, camera.right, camera.near)
        stops = [(0.68, faded(Materials.shadow, opacity)), (1.0, faded(Materials.shadow, 0))]
        brush = textures.placed(textures.radial(QPointF(), radius * size, stops), cast)
        painter.fillPath(cast.map(circle(radius * size)), brush)


@cache
def _orbits() -> QPainterPath:
    """Printed on the felt, in units of the large ring's radius."""
    path = QPainterPath()
    for radius, width in ((1.2, 0.008), (1.235, 0.003)):
        path.addPath(circle(radius))
        path.addPath(circle(radius + width))
    return path


@cache
def _stars() -> QPainterPath:
    path, draw = QPainterPath(), random.Random(7)
    for number in range(110):
        # By the golden angle, so that they never crowd.
        bearing, distance = number * 2.39996, math.sqrt(1.75 + number * 0.062)
        centre = QPointF(math.cos(bearing), math.sin(bearing)) * distance
        size = draw.choice((0.011, 0.014, 0.02, 0.026, 0.042))
        tips = [QPointF(size, 0), QPointF(0, size), QPointF(-size, 0), QPointF(0, -size)]
        path.moveTo(centre + tips[-1])
        for tip in tips:
            path.quadTo(centre, centre + tip)
    return path


class Ground:
    """The felt with the shadows on it, each painted again only when it has changed."""

    def __init__(self) -> None:
        self._felt, self._felt_key = QImage(), object()
        self._shaded = QImage()
        self._shadow_edges: list[QPointF] = []

    def clear(self) -> None:
        """Its pictures are megabytes, which should not wait for the garbage collector."""
        self._felt, self._felt_key = QImage(), object()
        self._shaded = QImage()

    def paint(self, painter: QPainter, size: QSize, sketch: Sketch, *, moving: bool) -> None:
        """Shadows move far less than their rings, so while `moving` they may last many frames."""
        is_new = self._update_felt(size, sketch, painter.device().devicePixelRatioF())
        edges = [point for ring in sketch.rings for point in shadow_edge(sketch, ring)]
        if is_new or not moving or self._has_shifted(edges, sketch):
            self._shaded, self._shadow_edges = QImage(), edges
            painter.drawImage(0, 0, self._felt)
            paint_ring_shadows(painter, sketch)
            return
        if self._shaded.isNull():
            self._shaded, self._shadow_edges = self._felt.copy(), edges
            with QPainter(self._shaded) as shading:
                paint_ring_shadows(shading, sketch)
        painter.drawImage(0, 0, self._shaded)

    def _has_shifted(self, edges: list[QPointF], sketch: Sketch) -> bool:
        unseen = _UNSEEN_SHARE * sketch.rings[-1].measures.outer_radius_mm * sketch.projection.scale
        pairs = zip(edges, self._shadow_edges, strict=True)
        return any((now - before).manhattanLength() > unseen for now, before in pairs)

    def _update_felt(self, size: QSize, sketch: Sketch, ratio: float) -> bool:
        """Whether it had to be painted."""
        rig, projection = sketch.pose.rig, sketch.projection
        stand = rig.pivot_height_mm, rig.rings[0].inner_radius_mm, rig.rings[-1].outer_radius_mm
        key = projection, size, ratio, stand
        if key == self._felt_key:
            return False
        pixels = (size + QSize(2, 2)) * ratio
        if self._felt.size() != pixels:
            self._felt = QImage(pixels, QImage.Format.Format_RGB32)
        self._felt.setDevicePixelRatio(ratio)
        with QPainter(self._felt) as painter:
            area = QRectF(0, 0, size.width() + 4, size.height() + 4)
            paint_felt(painter, area, projection, rig)
        self._felt_key = key
        return True
