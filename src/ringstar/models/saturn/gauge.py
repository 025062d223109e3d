"""What the tilt gauge reads from a pose."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Self

from ringstar.games.saturn.levelling import INWARD, LEVEL_WITHIN_DEG, is_level
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.vectors import Vector

_ALARM_FROM_SHARE = 0.7
_ALARM_FROM_MM = 6.0  # on a low rig, a ring can be near the table with hardly any tilt


class Finding(Enum):
    """What the gauge says of a ring."""

    LEVEL = auto()
    LOW = auto()
    TOUCHES = auto()
    TURNED_OVER = auto()


@dataclass(frozen=True)
class RingReading:
    """How far one ring tilts, which way, and how much room it has left."""

    finding: Finding
    tilt_share: float
    """Of the tilt at which it meets the table or stands upright; at most 1."""
    normal: Vector
    """Seen from above, it points to the ring's low side."""
    clearance_mm: float
    """Zero once it touches or has turned over."""

    @classmethod
    def of(cls, pose: Pose, ring: Size) -> Self:
        clearance = pose.clearances[ring]
        if ring in pose.turned_over:
            finding, clearance = Finding.TURNED_OVER, 0.0
        elif ring in pose.touching:
            finding, clearance = Finding.TOUCHES, 0.0
        else:
            finding = Finding.LEVEL if _hangs_level(pose, ring) else Finding.LOW
        return cls(finding, pose.tilt_share(ring), pose.normal(ring), clearance)

    @cached_property
    def mark(self) -> Vector:
        """Where it stands on the gauge, by the world's x and y. The rim is 1 from the middle."""
        bearing = math.atan2(self.normal[1], self.normal[0])
        return self.tilt_share * math.cos(bearing), self.tilt_share * math.sin(bearing), 0.0

    @property
    def alarm(self) -> float:
        """0 while it is well clear, and 1 on the table."""
        by_tilt = (self.tilt_share - _ALARM_FROM_SHARE) / (1 - _ALARM_FROM_SHARE)
        return max(0.0, by_tilt, 1 - self.clearance_mm / _ALARM_FROM_MM)


@dataclass(frozen=True)
class Reading:
    """All that the gauge shows of one pose. It cannot tell a verdict before the swing does."""

    rings: tuple[RingReading, ...]

    @classmethod
    def of(cls, pose: Pose) -> Self:
        return cls(tuple(RingReading.of(pose, ring) for ring in Size))

    @property
    def nearest(self) -> Size:
        """To the rim. Of rings that tilt as one, the outermost."""
        return max(INWARD, key=lambda ring: (self.rings[ring].alarm, self.rings[ring].tilt_share))


def _hangs_level(pose: Pose, ring: Size) -> bool:
    """By the test that levelling uses, so the two always agree that all three are level."""
    carriers = (Size(inner) for inner in range(ring + 1))
    return all(is_level(pose, each) for each in carriers) or pose.tilt_deg(ring) <= LEVEL_WITHIN_DEG
