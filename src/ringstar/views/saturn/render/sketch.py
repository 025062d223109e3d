"""What lies in front of what. Painting and picking both go by this one list of pieces.

However the rings tilt, all that a ring surrounds stays inside the cylinder through its inner
edge. A line of sight leaves that cylinder's far side for good, and enters its near side only
once. So the far halves go first, from the outside in, then the hemisphere, then the near halves
from the inside out.
"""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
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
from ringstar.views.saturn.render.camera import Pixel, Projection
from ringstar.views.saturn.render.outlines import Disc, circle, half_band


class Hole(NamedTuple):
    """A hole's ring, and its number on that ring from zero."""

    ring: Size
    number: int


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
        bottom = ring.bottom_mm - lap * (disc.facing < 0)
        top = ring.top_mm + lap * (disc.facing > 0)
        return disc.wall(self.wall_radius, bottom, top, near=self.near)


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
    disc: Disc

    @property
    def plane(self) -> QTransform:
        """From the ring's face about the hole, in radii of the hole, to the screen."""
        unit = self.radius / self.disc.projection.scale
        a, b, c, d = (step * unit for step in self.disc.axes)
        return QTransform(a, b, c, d, self.centre.x(), self.centre.y())


class Wire(NamedTuple):
    """A rod of a hinge, as a thick line on the screen."""

    start: Pixel
    end: Pixel
    radius: float


class Weight(NamedTuple):
    """A ring's brass weight: a short drum that stands on its rail."""

    placing: QTransform
    """To the screen, from its own radii with its foot at the origin and its axis upright."""
    facing: float


class Stand(NamedTuple):
    """The pedestal and the hemisphere."""

    dome: QPainterPath


Piece = HalfRing | BallView | Spot | Wire | Weight | Stand


def dome_outline(dome: fittings.Hemisphere, projection: Projection) -> QPainterPath:
    centre = projection.point((0, 0, dome.base))
    return Disc(UP, projection).ball(centre, dome.radius * projection.scale, 0)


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
        pieces: list[Piece] = [Stand(dome_outline(fittings.hemisphere(rig), self.projection))]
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

    def part_at(self, point: QPointF) -> Size | Placement | None:
        """The ring or ball that is seen there. The brass is too slight to count."""
        for piece in reversed(self.pieces):
            match piece:
                case HalfRing() if piece.face.contains(point) or piece.wall.contains(point):
                    return piece.ring.size
                case BallView() if piece.covers(point):
                    return piece.part
                case Stand() if piece.dome.contains(point):
                    break
        return None

    def hole_at(self, point: QPointF) -> Hole | None:
        """The hole of the ball at `point`, or the nearest one within a ring's width on the wood."""
        part = self.part_at(point)
        if not isinstance(part, Size):
            return Hole(part.ring, part.hole) if part else None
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
        ring, radius = self.rings[hole.ring], times * self.pose.rig.hole_diameter_mm / 2
        x, y, top = ring.measures.hole_centre(hole.number)
        return ring.plane(top).map(circle(radius, QPointF(x, y)))

    def ball(self, placement: Placement) -> BallView:
        """As it sits, or would sit, in its hole; or where it has rolled to."""
        if self._rolling and self._rolling.placement == placement:
            return self._rolled(self._rolling)
        return self._seat(placement)[1]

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
        bore = self.pose.rig.hole_diameter_mm / 2 * self.projection.scale
        for hole in (each for each in self.marks if each.ring == size and is_here(each.number)):
            spot = Spot(hole, self.hole_point(hole), bore, ring.disc)
            standing += [(dot(ring.holes[hole.number], eye), spot)]
        foot = ring.to_world(fittings.rail_point(ring.measures, weight_share(self.pose.rig, size)))
        if ring.is_near(foot, self.reach_mm) == near:
            radius = fittings.weight_radius(ring.measures)
            depth = dot(add(foot, ring.disc.normal, radius / 2), eye)
            x, y = (step * radius for step in ring.disc.axes[:2])
            placing = QTransform(x, y, -y, x, *self.projection.pixel(foot))
            standing += [(depth, Weight(placing, ring.disc.facing))]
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
