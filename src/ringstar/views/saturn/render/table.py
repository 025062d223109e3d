"""The felt under its lamp, and what the light on it tells of the gap under each ring.

The lamp hangs straight overhead, so that it is the same from every seat. A shadow spreads out
from under a ring's high side, and draws in and darkens under its low side until the two meet.
"""

import math
import random
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import (
    QConicalGradient,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
    QTransform,
)

from ringstar.games.saturn.levelling import LEVEL_WITHIN_DEG
from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.vectors import ZERO, dot
from ringstar.views.common.theme import Materials, faded, mix
from ringstar.views.saturn.render import fittings, textures
from ringstar.views.saturn.render.outlines import annulus, circle, square
from ringstar.views.saturn.render.sketch import RingView, Sketch

_LIT = mix(Materials.felt.lighter(165), Materials.glow, 0.08)
_POOL = [(0.0, _LIT), (0.42, _LIT.darker(110)), (0.68, Materials.felt), (1.0, Materials.felt_edge)]
_ORBITS = 1.2, 1.225  # in radii of the large ring
_LAMP_RADII = 2.6  # its height
_COARSE_PIXELS = 64_000
"""While things move, light and shadow are painted in only so many. The nap hides their steps."""
_UNSEEN_RAD = 0.02  # a tilt, or drop in radii, whose shadow is lost in the soft edge of the last
_POOL_PX = 96  # at any size, since it is all blur
_GLOW_RADII, _GLOW_PX, _GLOW_GRADES = 1.5, 128, 24
_GLOW_OUT = 0.5  # its picture takes in only the side that glows
_AMBER = mix(Materials.glow, Materials.alarm, 0.1)


class _Low(NamedTuple):
    """The side on which a ring sinks."""

    felt: QTransform
    """To the screen, from radii of the large ring with x running out on that side."""
    out: float
    """How far along x its lowest point is."""
    rim: QTransform
    """As `felt`, but wider behind the rig, so that light round its rim shows from there too."""
    share: float
    down: bool


def paint_table(painter: QPainter, area: QRectF, sketch: Sketch, *, coarse: bool = False) -> None:
    lows = _low_sides(sketch)
    if coarse:
        fineness = min(1.0, math.sqrt(_COARSE_PIXELS / (area.width() * area.height())))
        light = QImage((area.size() * fineness).toSize(), QImage.Format.Format_RGB32)
        with QPainter(light) as lighting:
            lighting.setWindow(area.toRect())
            _paint_light(lighting, area, sketch, lows)
        painter.drawImage(area, light)
    else:
        _paint_light(painter, area, sketch, lows)
    _paint_cloth(painter, area, sketch, lows)


class TableCache:
    """The table under moving rings. Light and shadow move far less, so they last many frames."""

    def __init__(self) -> None:
        self._picture, self._scene, self._hung = QImage(), object(), [ZERO] * len(Size)

    def paint(self, painter: QPainter, area: QRectF, sketch: Sketch) -> None:
        ratio, pose = painter.device().devicePixelRatioF(), sketch.pose
        rings, height = pose.rig.rings, pose.rig.pivot_height_mm
        radii = [(ring.inner_radius_mm, ring.outer_radius_mm) for ring in rings]
        scene = sketch.projection, area, height, radii, pose.touching, sketch.loose
        hung = [(*pose.normal(n)[:2], rings[n].bottom_mm / rings[n].outer_radius_mm) for n in Size]
        if scene != self._scene:  # as when the camera flies, and no picture would last
            self._picture, self._scene = QImage(), scene
            paint_table(painter, area, sketch, coarse=True)
            return
        if self._picture.isNull() or max(map(math.dist, hung, self._hung)) > _UNSEEN_RAD:
            if self._picture.isNull():
                self._picture = QImage((area.size() * ratio).toSize(), QImage.Format.Format_RGB32)
                self._picture.setDevicePixelRatio(ratio)
            self._hung = hung
            with QPainter(self._picture) as keeping:
                paint_table(keeping, area, sketch, coarse=True)
        painter.drawImage(0, 0, self._picture)


def paint_shadows(painter: QPainter, sketch: Sketch) -> None:
    painter.save()
    painter.setRenderHint(textures.SMOOTH_EDGES, False)  # they fade out by themselves
    foot = 1.2 * fittings.hemisphere(sketch.pose.rig).radius
    _darken(painter, QTransform.fromScale(foot, foot) * sketch.felt, 1)
    if loose := sketch.loose:
        size = 0.7 * sketch.pose.rig.balls[loose.placement.ball].diameter_mm
        under = QTransform(size, 0, 0, size, *loose.centre[:2])
        _darken(painter, under * sketch.felt, 0.8)
    for ring in sketch.rings:
        band, penumbra = _ring_shadow(ring.measures.inner_radius_mm, ring.measures.outer_radius_mm)
        cast = _cast(sketch, ring)
        painter.fillPath(cast.map(band), textures.placed(penumbra, cast))
    painter.restore()


def _paint_light(painter: QPainter, area: QRectF, sketch: Sketch, lows: list[_Low]) -> None:
    """Amber under the side that sinks, and red once it is down."""
    painter.fillRect(area, textures.placed(textures.radial(QPointF(), 2.3, _POOL), _table(sketch)))
    for low in lows:
        painter.setOpacity(min(1.0, 0.2 + low.share))
        grade = round(low.share * _GLOW_GRADES) / _GLOW_GRADES
        placing = QTransform.fromTranslate(_GLOW_OUT, 0) * low.rim
        textures.stamp(painter, placing, _glow, grade, low.down, side=_GLOW_PX)
        painter.setOpacity(1)
    paint_shadows(painter, sketch)
    for low in lows:
        tight = QTransform(0.3 - 0.16 * low.share, 0, 0, 0.5 * low.out, low.out - 0.07, 0)
        _darken(painter, tight * low.felt, low.share**2)


def _paint_cloth(painter: QPainter, area: QRectF, sketch: Sketch, lows: list[_Low]) -> None:
    """What is printed on it, its fibres, and the ripples where a ring lies on it."""
    table, fibre = _table(sketch), 1 / painter.device().devicePixelRatioF()
    painter.save()
    painter.setRenderHint(textures.SMOOTH_IMAGES, False)
    painter.fillRect(area, textures.placed(textures.nap(), QTransform.fromScale(fibre, fibre)))
    textures.smooth(painter)
    painter.fillPath(table.map(_stars()), faded(Materials.brass, 0.42))
    for radius in _ORBITS:
        painter.strokePath(table.map(circle(radius)), QPen(faded(Materials.brass, 0.6), 0))
    for low in lows:
        if low.down:
            painter.fillPath(low.rim.map(_ripples()), faded(Materials.paper, 0.75))
    painter.restore()


def _table(sketch: Sketch) -> QTransform:
    """From radii of the large ring to the screen."""
    reach = sketch.pose.rig.rings[-1].outer_radius_mm
    return QTransform.fromScale(reach, reach) * sketch.felt


def _low_sides(sketch: Sketch) -> list[_Low]:
    """Of the ring that is nearest the table unless it is level, and any other that is on it."""
    pose, camera, found = sketch.pose, sketch.projection.camera, []
    for size in sorted({*pose.touching, pose.nearest_ring}):
        if pose.tilt_deg(size) > LEVEL_WITHIN_DEG:
            (x, y, _), way = pose.lowest_point(size), pose.normal(size)
            felt = QTransform().rotateRadians(math.atan2(way[1], way[0])) * _table(sketch)
            out = math.hypot(x, y) / pose.rig.rings[-1].outer_radius_mm
            behind = camera.bearing(way)[1] * dot(camera.eye, camera.near) ** 2
            wider = 1 + 0.37 * max(0.0, behind)
            rim = QTransform.fromScale(wider, wider) * felt
            found.append(_Low(felt, out, rim, pose.tilt_share(size), size in pose.touching))
    return found


def _cast(sketch: Sketch, ring: RingView) -> QTransform:
    """From the ring's underside to its shadow: each point is thrown outward by its height."""
    rig, radius = sketch.pose.rig, ring.measures.outer_radius_mm
    lamp = _LAMP_RADII * rig.rings[-1].outer_radius_mm
    x, y, height = ring.to_world((0, 0, ring.measures.bottom_mm))
    spread = 1 + min(0.2, (height + rig.pivot_height_mm) / lamp)
    (a, b, _), (c, d, _), (e, f, _) = map(ring.to_world, ((1, 0, 0), (0, 1, 0), (0, 0, 1)))
    shift = min(radius / lamp, (spread - 1) / (math.hypot(e, f) or 1)) * radius
    flat = QTransform(a, b, c, d, x - e * shift, y - f * shift).scale(spread, spread)
    return flat * sketch.felt


@lru_cache(maxsize=3)
def _ring_shadow(inner: float, outer: float) -> tuple[QPainterPath, QRadialGradient]:
    blur = min(inner, 0.2 * (outer - inner))
    edge = outer + blur
    radii = (inner - blur, inner + blur, outer - blur, edge)
    stops = [
        (radius / edge, faded(Materials.shadow, opacity))
        for radius, opacity in zip(radii, (0, 0.46, 0.46, 0), strict=True)
    ]
    return annulus(inner - blur, edge), textures.radial(QPointF(), edge, stops)


def _darken(painter: QPainter, placing: QTransform, opacity: float) -> None:
    """A soft pool of shadow, on the unit circle."""
    painter.setOpacity(opacity)
    textures.stamp(painter, placing, _pool, side=_POOL_PX)
    painter.setOpacity(1)


@textures.sprite
def _pool(painter: QPainter) -> None:
    strengths = ((0.0, 0.9), (0.3, 0.78), (0.55, 0.45), (0.8, 0.12), (1.0, 0))
    stops = [(at, faded(Materials.shadow, opacity)) for at, opacity in strengths]
    painter.fillRect(square(1), textures.radial(QPointF(), 1, stops))


@textures.sprite
def _glow(painter: QPainter, share: float, down: bool) -> None:
    """A crescent along the rim at x, which is longer and deeper the nearer the table it is."""
    painter.translate(-_GLOW_OUT, 0)
    tint, depth = Materials.alarm if down else _AMBER, 0.2 + 0.16 * share + 0.12 * down
    strengths = ((0.75, 0), (0.95, 1), (1.03 + 0.25 * depth, 0.95), (1 + depth, 0))
    stops = [(at / _GLOW_RADII, faded(tint, opacity)) for at, opacity in strengths]
    painter.fillRect(square(_GLOW_RADII), textures.radial(QPointF(), _GLOW_RADII, stops))
    along, half = QConicalGradient(QPointF(), 180), 0.05 + 0.07 * share
    along.setStops(
        [(0.5 + way * half, faded(tint, 1 - abs(way) ** 2)) for way in (-1, -0.5, 0, 0.5, 1)]
    )
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
    painter.fillRect(square(_GLOW_RADII), along)


@cache
def _ripples() -> QPainterPath:
    """Crescents beyond the rim, so that a ring on the table is not told by colour alone."""
    path = QPainterPath()
    for out, half in ((1.07, 0.36), (1.16, 0.3), (1.26, 0.23), (1.37, 0.15)):
        bow = half**2 / 2
        path.moveTo(out - bow, -half)
        path.quadTo(out + bow + 0.022, 0, out - bow, half)
        path.quadTo(out + bow - 0.022, 0, out - bow, -half)
    return path


@cache
def _stars() -> QPainterPath:
    path, draw = QPainterPath(), random.Random(7)
    for number in range(60):
        # By the golden angle, so that they never crowd.
        bearing, distance = number * 2.39996, math.sqrt(1.75 + number * 0.08)
        centre = QPointF(math.cos(bearing), math.sin(bearing)) * distance
        size = draw.choice((0.011, 0.014, 0.02, 0.026, 0.042))
        tips = [QPointF(size, 0), QPointF(0, size), QPointF(-size, 0), QPointF(0, -size)]
        path.moveTo(centre + tips[-1])
        for tip in tips:
            path.quadTo(centre, centre + tip)
    return path
