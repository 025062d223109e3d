"""Where the rig is seen from, and where that puts each point on the screen."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from ringstar.games.saturn.rig import Rig
from ringstar.games.saturn.vectors import ZERO, Vector, add, between, cross, dot, scale

Pixel = tuple[float, float]
"""A place on the screen. Sums with these are several times faster than with a QPointF."""

LOWEST_DEG, HIGHEST_DEG = 15.0, 90.0
FARTHEST, NEAREST = 0.6, 2.5

_WATCHED_FROM_DEG = 19.0
_WATCHED_AT_DEG = 35.0, 80.0
"""Round from the front: where a ring is seen to sink, and so is the felt under it."""
_WATCHED_ZOOM, _WATCHED_AIM = 1.04, 0.25
_MARGIN = 1.1
_MARGIN_OF_FELT = 1.16  # before the rig, where the light shows the gap
_ROOM_TO_TILT_DEG = 12


@dataclass(frozen=True)
class Camera:
    """The direction from which the rig is seen, and how near."""

    azimuth_deg: float = -18.0
    """At zero the world's x runs to the right."""
    elevation_deg: float = 36.0
    zoom: float = 1.0
    aim: Vector = ZERO
    """What is in the middle of the picture, from where the whole rig would be."""

    def orbited(self, around_deg: float, up_deg: float) -> Self:
        return replace(
            self,
            azimuth_deg=(self.azimuth_deg + around_deg) % 360,
            elevation_deg=max(LOWEST_DEG, min(HIGHEST_DEG, self.elevation_deg + up_deg)),
        )

    def zoomed(self, factor: float) -> Self:
        return replace(self, zoom=max(FARTHEST, min(NEAREST, self.zoom * factor)))

    def watching(self, point: Vector) -> Self:
        """Nearer, low down, and turned no further than it takes to see under `point`.

        A view from straight above, which is every seat's alike, only comes nearer.
        """
        aim = scale((point[0], point[1], 0.0), _WATCHED_AIM)
        nearer = replace(self, zoom=self.zoom * _WATCHED_ZOOM, aim=aim)
        if self.elevation_deg == HIGHEST_DEG:
            return nearer
        now = math.degrees(math.atan2(dot(point, self.right), dot(point, self.near)))
        wanted = math.copysign(max(_WATCHED_AT_DEG[0], min(_WATCHED_AT_DEG[1], abs(now))), now)
        lowered = min(self.elevation_deg, _WATCHED_FROM_DEG)
        return replace(nearer, azimuth_deg=self.azimuth_deg + now - wanted, elevation_deg=lowered)

    def towards(self, other: "Camera", share: float) -> "Camera":
        """By the shorter way round."""
        turn = math.remainder(other.azimuth_deg - self.azimuth_deg, 360)
        way = turn, other.elevation_deg - self.elevation_deg, other.zoom - self.zoom
        reached = add((self.azimuth_deg, self.elevation_deg, self.zoom), way, share)
        return Camera(*reached, between(self.aim, other.aim, share))

    def bearing(self, direction: Vector) -> tuple[float, float]:
        """A unit step, to the viewer's right and away, that follows `direction` along the table."""
        angle = math.atan2(-dot(direction, self.near), dot(direction, self.right))
        return math.cos(angle), math.sin(angle)

    @cached_property
    def right(self) -> Vector:
        azimuth = math.radians(self.azimuth_deg)
        return math.cos(azimuth), math.sin(azimuth), 0.0

    @cached_property
    def near(self) -> Vector:
        """Along the table, towards the viewer."""
        return self.right[1], -self.right[0], 0.0

    @cached_property
    def eye(self) -> Vector:
        """From anywhere, towards the viewer."""
        elevation = math.radians(self.elevation_deg)
        return add((0.0, 0.0, math.sin(elevation)), self.near, math.cos(elevation))

    @cached_property
    def up(self) -> Vector:
        return cross(self.eye, self.right)


@dataclass(frozen=True)
class Projection:
    """Maps points in the world to the screen.

    It is parallel, so that every flat part is one affine transform, which QPainter fills quickly.
    """

    camera: Camera
    pivot: Pixel
    scale: float
    """Pixels to the millimetre."""

    @classmethod
    def fitted(cls, camera: Camera, area: QRectF, rig: Rig) -> Self:
        """At a zoom of 1 the whole rig is in `area`, with room to swing."""
        ball = max(ball.diameter_mm for ball in rig.balls)
        large = rig.rings[-1]
        reach = max(large.outer_radius_mm, large.middle_radius_mm + ball / 2)
        elevation = math.radians(camera.elevation_deg)
        tilted = min(math.pi / 2, elevation + math.radians(_ROOM_TO_TILT_DEG))
        above = reach * math.sin(tilted) + 0.7 * ball * math.cos(elevation)
        all_round = reach * _MARGIN_OF_FELT * math.sin(elevation) ** 3  # as seen from above
        above, beside = max(above, all_round), max(reach * _MARGIN, all_round)
        below = reach * _MARGIN_OF_FELT * math.sin(elevation) + rig.pivot_height_mm * math.cos(
            elevation
        )
        fit = min(area.width() / (2 * beside), area.height() / (above + below))
        pixels = max(fit, 1e-9) * camera.zoom
        right, down = -dot(camera.aim, camera.right), dot(camera.aim, camera.up)
        pivot = area.center() + QPointF(right, down + (above - below) / 2) * pixels
        return cls(camera, (pivot.x(), pivot.y()), pixels)

    @cached_property
    def _rows(self) -> tuple[float, ...]:
        return *scale(self.camera.right, self.scale), *scale(self.camera.up, -self.scale)

    def point(self, world: Vector) -> QPointF:
        return QPointF(*self.pixel(world))

    def pixel(self, world: Vector) -> Pixel:
        x, y = self.step(world)
        return self.pivot[0] + x, self.pivot[1] + y

    def step(self, world: Vector) -> Pixel:
        """How far a move in the world goes on the screen."""
        (x, y, z), (a, b, c, d, e, f) = world, self._rows
        return a * x + b * y + c * z, d * x + e * y + f * z

    def plane(self, origin: Vector, x: Vector, y: Vector) -> QTransform:
        """From millimetres along `x` and `y` to the screen."""
        return QTransform(*self.step(x), *self.step(y), *self.pixel(origin))

    def level_plane(self, height_mm: float) -> QTransform:
        """From the world's x and y, at that z, to the screen."""
        return self.plane((0.0, 0.0, height_mm), (1.0, 0.0, 0.0), (0.0, 1.0, 0.0))


def flattened(direction: Vector, normal: Vector) -> Vector | None:
    """The unit vector nearest to `direction` in the plane with that normal, if there is one."""
    within = add(direction, normal, -dot(direction, normal))
    length = math.hypot(*within)
    return scale(within, 1 / length) if length > 1e-6 else None
