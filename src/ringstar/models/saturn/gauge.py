"""What the tilt gauge reads from a pose."""

import math
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import Self

from ringstar.games.saturn.levelling import LEVEL_WITHIN_DEG, is_level
from ringstar.games.saturn.pose import Pose, tilt_limit_deg
from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.vectors import Vector

_CLOSE_MM, _VERY_CLOSE_MM = 12, 4


class Finding(Enum):
    """What the gauge says of a ring."""

    LEVEL = auto()
    LOW = auto()
    TOUCHES = auto()
    TURNED_OVER = auto()
    ALL_LEVEL = auto()
    """Only of the ring that the sentence names."""
    HANGS_LOWEST = auto()
    """Only of the ring that the sentence names: it is level, though another ring is not."""


class Danger(IntEnum):
    """How near a ring is to the table."""

    NONE = 0
    CLOSE = 1
    VERY_CLOSE = 2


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
        share = pose.tilt_deg(ring) / max(tilt_limit_deg(pose.rig, ring), 1e-6)
        return cls(finding, min(1.0, share), pose.normal(ring), clearance)

    @property
    def danger(self) -> Danger:
        if self.clearance_mm < _VERY_CLOSE_MM:
            return Danger.VERY_CLOSE
        return Danger.CLOSE if self.clearance_mm < _CLOSE_MM else Danger.NONE


@dataclass(frozen=True)
class Reading:
    """All that the gauge shows of one pose. It cannot tell a verdict before the swing does."""

    rings: tuple[RingReading, ...]
    named: Size
    """The ring that the sentence is about."""
    finding: Finding

    @classmethod
    def of(cls, pose: Pose) -> Self:
        rings, named = tuple(RingReading.of(pose, ring) for ring in Size), pose.lowest_ring
        finding = rings[named].finding
        if finding is Finding.LEVEL:
            all_level = all(ring.finding is Finding.LEVEL for ring in rings)
            finding = Finding.ALL_LEVEL if all_level else Finding.HANGS_LOWEST
        return cls(rings, named, finding)


def low_point(pose: Pose) -> tuple[Vector, float] | None:
    """The rig's lowest point, and how near the table it has come: 0 when level, 1 on the table.

    None while the lowest ring has no low side, or has turned over.
    """
    ring, rig = pose.lowest_ring, pose.rig
    if _hangs_level(pose, ring) or ring in pose.turned_over:
        return None
    when_level = max(1e-6, rig.pivot_height_mm + min(each.bottom_mm for each in rig.rings))
    sunk = 1 - pose.clearances[ring] / when_level
    return pose.lowest_point(ring), math.sqrt(max(0.0, min(1.0, sunk)))


def _hangs_level(pose: Pose, ring: Size) -> bool:
    """By the test that levelling uses, so the two always agree that all three are level."""
    carriers = (Size(inner) for inner in range(ring + 1))
    return all(is_level(pose, each) for each in carriers) or pose.tilt_deg(ring) <= LEVEL_WITHIN_DEG
