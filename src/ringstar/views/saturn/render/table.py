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
from ringstar.views.saturn.render.camera import Pixel, Projection
from ringstar.views.saturn.render.outlines import annulus, circle, square
from ringstar.views.saturn.render.sketch import RingView, Sketch

_UNSEEN_SHARE = 0.005
"""Of a ring's radius: a shift of its shadow that is lost in the shadow's soft edge."""
_ORBITS = annulus(1.2, 1.208), annulus(1.235, 1.238)  # in radii of the large ring
_GLOW_RADII = 0.42  # wide enough to show beside a ring that hangs over it
_GLOW_PX = 96
_SPARE_PX = 40
"""Of felt above and below the picture, so that it can slide as the pivot is dragged."""


def paint_felt(painter: QPainter, area: QRectF, sketch: Sketch) -> None:
    """All that stays put while the rings swing, and so is worth caching."""
    reach = sketch.pose.rig.rings[-1].outer_radius_mm
    table = QTransform.fromScale(reach, reach) * sketch.felt
    lit = mix(Materials.felt.lighter(138), Materials.glow, 0.06)
    pool = [(0.0, lit), (0.3, lit.darker(108)), (0.56, Materials.felt), (1.0, Materials.felt_edge)]
    painter.save()
    painter.fillRect(area, textures.placed(textures.radial(QPointF(), 2.3, pool), table))
    textures.smooth(painter)
    painter.fillPath(table.map(_stars()), faded(Materials.brass, 0.42))
    for orbit in _ORBITS:
        painter.fillPath(table.map(orbit), faded(Materials.brass, 0.3))
    painter.setRenderHint(textures.SMOOTH_IMAGES, False)
    fibre = 1 / painter.device().devicePixelRatioF()
    painter.fillRect(area, textures.placed(textures.nap(), QTransform.fromScale(fibre, fibre)))
    painter.restore()


def paint_shadows(painter: QPainter, sketch: Sketch) -> None:
    """Each meets its ring where that touches the table, which is how the eye judges clearance."""
    painter.save()
    painter.setRenderHint(textures.SMOOTH_EDGES, False)
    _paint_stand_shadow(painter, sketch.projection, sketch.pose.rig)
    for ring in sketch.rings:
        band, penumbra = _ring_shadow(ring.measures.inner_radius_mm, ring.measures.outer_radius_mm)
        cast = sketch.projection.plane(*_cast(sketch, ring))
        painter.fillPath(cast.map(band), textures.placed(penumbra, cast))
    painter.restore()


def paint_low_glow(painter: QPainter, sketch: Sketch, point: Vector, strength: float) -> None:
    """On the felt under `point`."""
    pool = square(_GLOW_RADII * sketch.pose.rig.rings[-1].outer_radius_mm)
    painter.save()
    painter.setRenderHint(textures.SMOOTH_EDGES, False)  # it fades out by itself
    painter.setOpacity(strength)
    painter.setTransform(sketch.felt, combine=True)
    painter.drawImage(pool.translated(point[0], point[1]), _glow(_GLOW_PX))
    painter.restore()


@textures.sprite
def _glow(painter: QPainter) -> None:
    strengths = ((0.0, 0.7), (0.25, 0.58), (0.5, 0.32), (0.75, 0.1), (1.0, 0))
    stops = [(at, faded(Materials.glow, opacity)) for at, opacity in strengths]
    painter.fillRect(square(1), textures.radial(QPointF(), 1, stops))


def _shadow_edge(sketch: Sketch, ring: RingView) -> list[Pixel]:
    """Four points round the ring's shadow, by which to tell how far it has moved."""
    (centre, *axes), radius = _cast(sketch, ring), ring.measures.outer_radius_mm
    pixel = sketch.projection.pixel
    return [pixel(add(centre, axis, way)) for axis in axes for way in (radius, -radius)]


def _cast(sketch: Sketch, ring: RingView) -> tuple[Vector, Vector, Vector]:
    """The middle of the ring's underside, and its x and y, as they fall on the table."""
    projection, rig = sketch.projection, sketch.pose.rig
    centre = ring.to_world((0, 0, ring.measures.bottom_mm))
    return (
        _on_table(add(centre, (0, 0, rig.pivot_height_mm)), projection, rig),
        _fallen(ring.to_world((1, 0, 0)), projection),
        _fallen(ring.to_world((0, 1, 0)), projection),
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
    return annulus(inner - blur, edge), textures.radial(QPointF(), edge, stops)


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
        self.clear()
        self._felt_y = 0.0
        self._shadow_edges: list[Pixel] = []

    def clear(self) -> None:
        """Its pictures are megabytes, which should not wait for the garbage collector."""
        self._felt, self._felt_key = QImage(), object()
        self._shaded = QImage()

    def paint(self, painter: QPainter, size: QSize, sketch: Sketch, *, moving: bool) -> None:
        """Shadows move far less than their rings, so while `moving` they may last many frames."""
        ratio = painter.device().devicePixelRatioF()
        is_new = self._update_felt(size, sketch, ratio, _SPARE_PX if moving else 0)
        edges = [point for ring in sketch.rings for point in _shadow_edge(sketch, ring)]
        if is_new or not moving or self._has_shifted(edges, sketch):
            self._shaded, self._shadow_edges = QImage(), edges
            self._paint_afresh(painter, sketch)
            return
        if self._shaded.isNull():
            self._shaded = QImage((size + QSize(2, 2)) * ratio, QImage.Format.Format_RGB32)
            self._shaded.setDevicePixelRatio(ratio)
            self._shadow_edges = edges
            with QPainter(self._shaded) as shading:
                self._paint_afresh(shading, sketch)
        painter.drawImage(0, 0, self._shaded)

    def _paint_afresh(self, painter: QPainter, sketch: Sketch) -> None:
        painter.drawImage(0, round(sketch.felt.dy() - self._felt_y) - _SPARE_PX, self._felt)
        paint_shadows(painter, sketch)

    def _has_shifted(self, edges: list[Pixel], sketch: Sketch) -> bool:
        unseen = _UNSEEN_SHARE * sketch.rings[-1].measures.outer_radius_mm * sketch.projection.scale
        pairs = zip(edges, self._shadow_edges, strict=True)
        return any(math.dist(now, before) > unseen for now, before in pairs)

    def _update_felt(self, size: QSize, sketch: Sketch, ratio: float, slack: int) -> bool:
        """Whether it had to be painted. One that is within `slack` of its place will do."""
        key = sketch.projection, size, ratio, sketch.pose.rig.rings[-1].outer_radius_mm
        if key == self._felt_key and abs(sketch.felt.dy() - self._felt_y) <= slack:
            return False
        pixels = (size + QSize(2, 2 + 2 * _SPARE_PX)) * ratio
        if self._felt.size() != pixels:
            self._felt = QImage(pixels, QImage.Format.Format_RGB32)
        self._felt.setDevicePixelRatio(ratio)
        with QPainter(self._felt) as painter:
            painter.translate(0, _SPARE_PX)
            area = QRectF(0, -_SPARE_PX, size.width() + 4, size.height() + 4 + 2 * _SPARE_PX)
            paint_felt(painter, area, sketch)
        self._felt_key, self._felt_y = key, sketch.felt.dy()
        return True
