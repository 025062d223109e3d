"""The outlines of round things. In a `Disc`'s own plane, x runs right and y towards the viewer."""

import math
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QTransform

from ringstar.games.saturn.vectors import Vector, cross, dot, scale
from ringstar.views.saturn.render.camera import Projection, flattened

_LAP_DEG = 0.6
_SLANTS = 40


class Disc:
    """A plane about an axis through the pivot, as the viewer sees it."""

    def __init__(self, normal: Vector, projection: Projection) -> None:
        camera = projection.camera
        self.projection, self.normal = projection, normal
        self.near = flattened(camera.eye, normal) or scale(camera.up, -1)
        self.across = cross(normal, self.near)
        self.facing = dot(normal, camera.eye)
        """1 when seen from straight above, 0 edge on, and negative from below."""
        self.axes = *projection.step(self.across), *projection.step(self.near)
        """A millimetre across and a millimetre nearer, on the screen."""
        self._rise = projection.step(normal)

    def at(self, height: float) -> QTransform:
        """From the plane that is `height` along the axis, to the screen."""
        (x, y), (right, down) = self.projection.pivot, self._rise
        return QTransform(*self.axes, x + height * right, y + height * down)

    def wall(self, radius: float, bottom: float, top: float, *, near: bool) -> QPainterPath:
        """Half of a cylinder about the axis."""
        path = self.at(top).map(half_circle(radius, near))
        lower = path.translated(self._rise[0] * (bottom - top), self._rise[1] * (bottom - top))
        path.connectPath(lower.toReversed())
        return path

    def cuts(self, height: float) -> bool:
        """Whether the plane hides part of a sphere whose centre is `height` radii above it."""
        return self.facing >= 0 and height**2 + self.facing**2 < 1

    def ball(self, centre: QPointF, radius: float, height: float) -> QPainterPath:
        """A sphere of `radius` pixels whose centre is `height` radii above the plane, which hides
        the rest of it."""
        x, y, _, _ = self.axes
        size = radius / self.projection.scale
        placing = QTransform(x * size, y * size, -y * size, x * size, centre.x(), centre.y())
        return placing.map(_seated(round(height, 2), round(self.facing * _SLANTS)))


def circle(radius: float, centre: QPointF | None = None) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(centre or QPointF(), radius, radius)
    return path


def annulus(inner: float, outer: float) -> QPainterPath:
    path = circle(outer)
    path.addPath(circle(inner))
    return path


def square(radius: float) -> QRectF:
    return QRectF(-radius, -radius, 2 * radius, 2 * radius)


@lru_cache(maxsize=64)
def half_circle(radius: float, near: bool) -> QPainterPath:
    return _arc(radius, 180 if near else 0, 180)


@lru_cache(maxsize=32)
def half_band(inner: float, outer: float, near: bool) -> QPainterPath:
    """The far half runs on a little under the near one, so that no seam shows."""
    lap = 0 if near else _LAP_DEG
    return band(inner, outer, (180 if near else 0) - lap, 180 + 2 * lap)


def band(inner: float, outer: float, start_deg: float, sweep_deg: float) -> QPainterPath:
    path = _arc(outer, start_deg, sweep_deg)
    path.arcTo(square(inner), start_deg + sweep_deg, -sweep_deg)
    path.closeSubpath()
    return path


def _arc(radius: float, start_deg: float, sweep_deg: float) -> QPainterPath:
    path = QPainterPath()
    path.arcMoveTo(square(radius), start_deg)
    path.arcTo(square(radius), start_deg, sweep_deg)
    return path


@lru_cache(maxsize=256)
def _seated(height: float, slant: int) -> QPainterPath:
    """The unit circle, down to where the near rim of its hole takes over."""
    facing = slant / _SLANTS
    side_on = math.sqrt(max(0.0, 1 - facing**2))
    if facing < 0 or height >= side_on:
        return circle(1)
    cut = math.degrees(math.asin(height / side_on))
    path = _arc(1, -cut, 180 + 2 * cut)
    rim = math.sqrt(1 - height**2)
    start = math.degrees(math.asin(min(1.0, height * facing / (side_on * rim))))
    hole = QRectF(-rim, height * side_on - rim * facing, 2 * rim, 2 * rim * facing)
    path.arcTo(hole, 180 + start, 180 - 2 * start)
    path.closeSubpath()
    return path
