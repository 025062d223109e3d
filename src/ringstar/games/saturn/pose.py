"""The rings at given hinge angles: where their parts are, and how near the table."""

import math
from dataclasses import dataclass
from functools import cached_property

from ringstar.games.saturn.rig import Rig, Size
from ringstar.games.saturn.vectors import UP, ZERO, Vector, between, dot, rotate

TOUCHING_MM = 0.05
"""A ring this near the table is shown as on it. Verdicts never use this."""

_UPRIGHT = 1e-3  # the cosine of a tilt that is shown as upright


@dataclass(frozen=True)
class Pose:
    """A rig with its three hinges at given angles."""

    rig: Rig
    angles: Vector = ZERO
    """Of the three hinges, in radians."""

    @cached_property
    def ups(self) -> tuple[Vector, ...]:
        """The world's up direction in each ring's frame."""
        up, ups = UP, []
        for ring, angle in zip(self.rig.rings, self.angles, strict=True):
            up = rotate(up, ring.hinge, -angle)
            ups.append(up)
        return tuple(ups)

    @cached_property
    def heights(self) -> tuple[float, ...]:
        """Of each ring's lowest point above the table, in mm."""
        pivot = self.rig.pivot_height_mm
        return tuple(
            pivot + z * ring.bottom_mm - ring.outer_radius_mm * math.hypot(x, y)
            for ring, (x, y, z) in zip(self.rig.rings, self.ups, strict=True)
        )

    @cached_property
    def clearances(self) -> tuple[float, ...]:
        """The `heights`, except that a ring past upright has none."""
        return tuple(
            height if up[2] > 0 else min(height, 0.0)
            for height, up in zip(self.heights, self.ups, strict=True)
        )

    @property
    def hangs_free(self) -> bool:
        return min(self.clearances) > 0

    @property
    def lowest_ring(self) -> Size:
        return min(Size, key=lambda ring: self.clearances[ring])

    @property
    def nearest_ring(self) -> Size:
        """The one that has used most of its room to tilt."""
        return max(Size, key=self.tilt_share)

    @property
    def touching(self) -> tuple[Size, ...]:
        """The rings that lie on the table."""
        return tuple(ring for ring in Size if self.heights[ring] <= TOUCHING_MM)

    @property
    def turned_over(self) -> tuple[Size, ...]:
        """The rings that are at or past upright."""
        return tuple(ring for ring in Size if self.ups[ring][2] <= _UPRIGHT)

    def to_world(self, ring: Size, point: Vector) -> Vector:
        for index in range(ring, -1, -1):
            point = rotate(point, self.rig.rings[index].hinge, self.angles[index])
        return point

    def normal(self, ring: Size) -> Vector:
        """Straight up out of the ring. Seen from above, it points to the ring's low side."""
        return self._normals[ring]

    @cached_property
    def _normals(self) -> tuple[Vector, ...]:
        return tuple(self.to_world(ring, UP) for ring in Size)

    def lowest_point(self, ring: Size) -> Vector:
        measures = self.rig.rings[ring]
        x, y, _ = self.ups[ring]
        bearing = math.atan2(-y, -x)
        radius = measures.outer_radius_mm
        rim = radius * math.cos(bearing), radius * math.sin(bearing), measures.bottom_mm
        return self.to_world(ring, rim)

    def tilt_deg(self, ring: Size) -> float:
        x, y, z = self.ups[ring]
        return math.degrees(math.atan2(math.hypot(x, y), z))

    def tilt_share(self, ring: Size) -> float:
        """0 when level, and 1 when the ring meets the table or stands upright."""
        return min(1.0, self.tilt_deg(ring) / max(tilt_limit_deg(self.rig, ring), 1e-6))

    def lean_deg(self, ring: Size) -> float:
        """The part of the tilt that is about the ring's own hinge, and so answers to its trim.

        More trim makes it smaller.
        """
        up = self.ups[ring]
        return math.degrees(math.atan2(dot(up, self.rig.rings[ring].across), up[2]))

    def on_the_way(self, start: Vector, share: float) -> "Pose":
        """That far from the hinge angles `start` to this pose."""
        return Pose(self.rig, between(start, self.angles, share))

    def above_table(self, start: Vector = ZERO) -> "Pose":
        """This pose, or the one on the way to it where a ring meets the table or stands upright."""
        if self.hangs_free:
            return self
        free, stopped = 0.0, 1.0
        for _ in range(30):
            share = (free + stopped) / 2
            if self.on_the_way(start, share).hangs_free:
                free = share
            else:
                stopped = share
        return self.on_the_way(start, stopped)


def tilt_limit_deg(rig: Rig, ring: Size) -> float:
    """The tilt at which a ring meets the table, or stands upright if it never does."""
    measures = rig.rings[ring]
    depth, radius = -measures.bottom_mm, measures.outer_radius_mm
    reach = math.hypot(depth, radius)
    if reach <= rig.pivot_height_mm:
        return 90.0
    return max(
        0.0, math.degrees(math.asin(rig.pivot_height_mm / reach) - math.atan2(depth, radius))
    )
