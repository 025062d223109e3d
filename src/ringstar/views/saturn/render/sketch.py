"""What lies in front of what. Painting and picking both go by this one list of pieces.

However the rings tilt, all that a ring surrounds stays inside the cylinder through its inner
edge. A line of sight leaves that cylinder's far side for good, and enters its near side only
once. So the far halves go first, from the outside in, then the hemisphere, then the near halves
from the inside out.
"""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cached_property, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from ringstar.core.seats import Colour
from ringstar.games.saturn.levelling import weight_share
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Placement, Ring, Size
from ringstar.games.saturn.rolling import Rolling
from ringstar.games.saturn.vectors import UP, Vector, add, dot, scale
from ringstar.views.saturn.render import fittings
from ringstar.views.saturn.render.camera import Camera, Pixel, Projection
from ringstar.views.saturn.render.outlines import Disc, circle, half_band


class Hole(NamedTuple):
    """A hole's ring, and its number on that ring from zero."""

    ring: Size
    number: int


class Fitting(Enum):
    """A part of the rig that is neither a ring nor a ball."""

    STAND = "stand"
    HINGE = "hinge"
    WEIGHT = "weight"


Part = Size | Placement | Fitting
"""A ring, a ball, or neither."""
Balls = Mapping[Placement, Colour | None]
"""With their owners."""


@lru_cache(maxsize=6)
def _hole_centres(ring: Ring) -> list[Vector]:
    return [ring.hole_centre(number) for number in range(ring.holes)]


class RingView:
    """One ring in one pose."""

    def __init__(self, pose: Pose, size: Size, projection: Projection) -> None:
        self.size = size
        self.measures = measures = pose.rig.rings[size]
        self.disc = Disc(pose.normal(size), projection)
        self._x, self._y = pose.to_world(size, (1, 0, 0)), pose.to_world(size, (0, 1, 0))
        self.face_mm = measures.top_mm if self.disc.facing >= 0 else measures.bottom_mm
        """The height of the flat side that shows."""

    @cached_property
    def holes(self) -> list[Vector]:
        return [self.to_world(centre) for centre in _hole_centres(self.measures)]

    def to_world(self, point: Vector) -> Vector:
        (x, y, z), (a, b, c), (d, e, f), (g, h, i) = point, self._x, self._y, self.disc.normal
        return a * x + d * y + g * z, b * x + e * y + h * z, c * x + f * y + i * z

    def plane(self, height: float) -> QTransform:
        """From the ring's own x and y to the screen."""
        return self.disc.projection.plane(scale(self.disc.normal, height), self._x, self._y)

    def is_near(self, point: Vector, reach: float) -> bool:
        """Whether something on the top face is drawn with the near half. Within `reach` of the
        divide, it goes with whichever half keeps it on its own side of the wood."""
        return dot(point, self.disc.near) > (-reach if self.disc.facing >= 0 else reach)


@dataclass(frozen=True)
class HalfRing:
    """The near or the far half of a ring, as outlines on the screen."""

    ring: RingView
    near: bool

    @property
    def part(self) -> Part:
        return self.ring.size

    @cached_property
    def face(self) -> QPainterPath:
        ring = self.ring.measures
        flat = half_band(ring.inner_radius_mm, ring.outer_radius_mm, self.near)
        return self.ring.disc.at(self.ring.face_mm).map(flat)

    @property
    def wall_radius(self) -> float:
        ring = self.ring.measures
        return ring.outer_radius_mm if self.near else ring.inner_radius_mm

    @cached_property
    def wall(self) -> QPainterPath:
        """It runs on a pixel under the face, so that nothing shows through the join."""
        ring, disc = self.ring.measures, self.ring.disc
        width = ring.outer_radius_mm - ring.inner_radius_mm
        lap = min(1.3 / disc.projection.scale, width * abs(disc.facing))
        bottom, top = (
            ring.bottom_mm - lap * (disc.facing < 0),
            ring.top_mm + lap * (disc.facing > 0),
        )
        return disc.wall(self.wall_radius, bottom, top, near=self.near)

    def covers(self, point: QPointF) -> bool:
        return self.face.contains(point) or self.wall.contains(point)


class BallView(NamedTuple):
    """A ball, as a circle on the screen."""

    part: Placement
    centre: QPointF
    radius: float
    outline: QPainterPath | None
    """None unless the rim of its hole hides some of it."""
    rolled_deg: float = 0.0

    def covers(self, point: QPointF) -> bool:
        return (self.outline or circle(self.radius, self.centre)).contains(point)


class Spot(NamedTuple):
    """Where a mark on a hole is drawn. It hides nothing."""

    hole: Hole
    centre: QPointF
    radius: float
    plane: QTransform
    """From the ring's face about the hole, in radii of the hole, to the screen."""
    camera: Camera


class Wire(NamedTuple):
    """A rod of a hinge, as a thick line on the screen."""

    start: Pixel
    end: Pixel
    radius: float
    part: Fitting = Fitting.HINGE

    def covers(self, point: QPointF) -> bool:
        line = QLineF(*self.start, *self.end)
        start, along = line.p1(), line.p2() - line.p1()
        share = QPointF.dotProduct(point - start, along) / (line.length() ** 2 or 1)
        return QLineF(point, line.pointAt(max(0, min(1, share)))).length() <= self.radius


class Weight(NamedTuple):
    """A ring's brass weight: a short drum that stands on its rail."""

    disc: Disc
    foot: QPointF
    radius_mm: float
    part: Fitting = Fitting.WEIGHT

    @property
    def placing(self) -> QTransform:
        """To the screen, from its own radii with its foot at the origin and its axis upright."""
        x, y = (step * self.radius_mm for step in self.disc.axes[:2])
        return QTransform(x, y, -y, x, self.foot.x(), self.foot.y())

    def covers(self, point: QPointF) -> bool:
        at = self.placing.inverted()[0].map(point)
        facing = min(1.0, abs(self.disc.facing))
        rise, bulge = fittings.WEIGHT_RADII_HIGH * math.sqrt(1 - facing**2), 1 - at.x() ** 2
        return bulge > 0 and abs(at.y() + rise / 2) < rise / 2 + facing * math.sqrt(bulge)


class Stand:
    """The pedestal and the hemisphere."""

    part = Fitting.STAND

    def __init__(
        self, hemisphere: fittings.Hemisphere, pivot_height_mm: float, projection: Projection
    ) -> None:
        self.disc = disc = Disc(UP, projection)
        self.drums = [
            (drum, disc.wall(*drum, near=True), disc.at(drum.top).map(circle(drum.radius)))
            for drum in fittings.pedestal(hemisphere, pivot_height_mm)
        ]
        radius, base = hemisphere
        self.centre, self.radius = projection.point((0, 0, base)), radius * projection.scale
        self.dome = disc.ball(self.centre, self.radius, 0)

    def covers(self, point: QPointF) -> bool:
        shapes = (self.dome, *(shape for _, *both in self.drums for shape in both))
        return any(shape.contains(point) for shape in shapes)


_stand = lru_cache(maxsize=1)(Stand)  # it keeps still while the rings swing

Piece = HalfRing | BallView | Spot | Wire | Weight | Stand


class Sketch:
    """Where every piece of the rig is on the screen, for one pose and one camera."""

    def __init__(
        self,
        pose: Pose,
        projection: Projection,
        balls: Balls | None = None,
        marks: Mapping[Hole, Callable[[QPainter, Spot], None]] | None = None,
        rolling: Rolling | None = None,
    ) -> None:
        """One of the `balls` may be `rolling`."""
        self.pose, self.projection = pose, projection
        self.rings = [RingView(pose, size, projection) for size in Size]
        self.reach_mm = 0.65 * max(ball.diameter_mm for ball in pose.rig.balls)
        """How far from its hole a ball or its shadow extends."""
        self.balls, self.marks = balls or {}, marks or {}
        self._rolling = rolling
        self.loose = rolling if rolling and rolling.placement in self.balls else None
        """None once it has been picked up."""
        self.seated = [ball for ball in self.balls if not rolling or ball != rolling.placement]

    @cached_property
    def pieces(self) -> list[Piece]:
        """From back to front."""
        rig = self.pose.rig
        stand = _stand(fittings.hemisphere(rig), rig.pivot_height_mm, self.projection)
        pieces: list[Piece] = [stand]
        for ring in self.rings:
            side = 1 if dot(ring.to_world(ring.measures.hinge), ring.disc.near) > 0 else -1
            far = [*self._half(ring, near=False), *self._hinge(ring, -side, near=False)]
            near = [*self._hinge(ring, side, near=True), *self._half(ring, near=True)]
            pieces = [*far, *pieces, *near]
        if (loose := self.loose) and loose.over is None:
            beyond = math.hypot(*loose.centre[:2]) > rig.rings[-1].outer_radius_mm
            before = beyond and dot(loose.centre, self.projection.camera.near) > 0
            pieces.insert(len(pieces) if before else 0, self._rolled(loose))
        return pieces

    @cached_property
    def felt(self) -> QTransform:
        """From millimetres on the table to the screen."""
        return self.projection.level_plane(-self.pose.rig.pivot_height_mm)

    def part_at(self, point: QPointF) -> Part | None:
        solid = (piece for piece in reversed(self.pieces) if not isinstance(piece, Spot))
        return next((piece.part for piece in solid if piece.covers(point)), None)

    def hole_at(self, point: QPointF) -> Hole | None:
        """The hole of the ball at `point`, or the nearest one within a ring's width on the wood."""
        part = self.part_at(point)
        if isinstance(part, Placement):
            return Hole(part.ring, part.hole)
        if part in (Fitting.HINGE, Fitting.WEIGHT):  # too slight to stand in a ball's way
            holes = map(Hole._make, self.pose.rig.holes())
            return next((hole for hole in holes if self.hole_outline(hole).contains(point)), None)
        if not isinstance(part, Size):
            return None
        ring = self.rings[part]
        distance, number = min(
            (QLineF(point, self.projection.point(centre)).length(), number)
            for number, centre in enumerate(ring.holes)
        )
        width = ring.measures.outer_radius_mm - ring.measures.inner_radius_mm
        return Hole(part, number) if distance <= width * self.projection.scale else None

    def hole_point(self, hole: Hole) -> QPointF:
        return self.projection.point(self.rings[hole.ring].holes[hole.number])

    def hole_outline(self, hole: Hole, times: float = 1.0) -> QPainterPath:
        return self.spot(hole).plane.map(circle(times))

    def ball(self, placement: Placement) -> BallView:
        """As it sits, or would sit, in its hole; or where it has rolled to."""
        if self._rolling and self._rolling.placement == placement:
            return self._rolled(self._rolling)
        return self._seat(placement)[1]

    def spot(self, hole: Hole) -> Spot:
        centre, radius = self.hole_point(hole), self.pose.rig.hole_diameter_mm / 2
        plane = self.rings[hole.ring].disc.about(centre, radius)
        return Spot(hole, centre, radius * self.projection.scale, plane, self.projection.camera)

    def weight_point(self, size: Size, share: float) -> QPointF:
        """The middle of the ring's weight, were it that far along its rail, from -1 to 1."""
        ring = self.rings[size]
        half = fittings.weight_radius(ring.measures) * fittings.WEIGHT_RADII_HIGH / 2
        middle = add(fittings.rail_point(ring.measures, share), UP, half)
        return self.projection.point(ring.to_world(middle))

    def weight_radius(self, size: Size) -> float:
        return fittings.weight_radius(self.rings[size].measures) * self.projection.scale

    def _seat(self, placement: Placement) -> tuple[float, BallView]:
        rig, ring = self.pose.rig, self.rings[placement.ring]
        radius = rig.balls[placement.ball].diameter_mm / 2
        height = math.sqrt(radius**2 - (rig.hole_diameter_mm / 2) ** 2)
        world = add(ring.holes[placement.hole], ring.disc.normal, height)
        centre, pixels = self.projection.point(world), radius * self.projection.scale
        cut = ring.disc.cuts(height / radius)
        outline = ring.disc.ball(centre, pixels, height / radius) if cut else None
        return dot(world, self.projection.camera.eye), BallView(placement, centre, pixels, outline)

    def _rolled(self, loose: Rolling) -> BallView:
        radius = self.pose.rig.balls[loose.placement.ball].diameter_mm / 2
        turned = math.copysign(loose.travelled_mm, dot(loose.centre, self.projection.camera.right))
        centre, pixels = self.projection.point(loose.centre), radius * self.projection.scale
        return BallView(loose.placement, centre, pixels, None, math.degrees(turned / radius))

    def _half(self, ring: RingView, *, near: bool) -> list[Piece]:
        def is_here(hole: int) -> bool:
            return ring.is_near(ring.holes[hole], self.reach_mm) == near

        size, eye = ring.size, self.projection.camera.eye
        standing: list[tuple[float, Piece]] = [
            self._seat(ball) for ball in self.seated if ball.ring == size and is_here(ball.hole)
        ]
        standing += [
            (dot(ring.holes[hole.number], eye), self.spot(hole))
            for hole in self.marks
            if hole.ring == size and is_here(hole.number)
        ]
        foot = ring.to_world(fittings.rail_point(ring.measures, weight_share(self.pose.rig, size)))
        if ring.is_near(foot, self.reach_mm) == near:
            radius = fittings.weight_radius(ring.measures)
            depth = dot(add(foot, ring.disc.normal, radius / 2), eye)
            standing += [(depth, Weight(ring.disc, self.projection.point(foot), radius))]
        loose = self.loose
        if loose and loose.over is size and ring.is_near(loose.centre, self.reach_mm) == near:
            standing += [(dot(loose.centre, eye), self._rolled(loose))]
        on_top = [piece for _, piece in sorted(standing, key=lambda entry: entry[0])]
        wood = HalfRing(ring, near)
        return [wood, *on_top] if ring.disc.facing >= 0 else [*on_top, wood]

    def _hinge(self, ring: RingView, side: int, *, near: bool) -> Iterator[Wire]:
        *rods, knuckle = fittings.hinge(self.pose, ring.size, side)
        pixel, pixels = self.projection.pixel, self.projection.scale
        for start, end, radius in (*(rods if near else reversed(rods)), knuckle):
            yield Wire(pixel(start), pixel(end), radius * pixels)
