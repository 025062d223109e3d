"""What the tilt gauge reads from a pose."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from ringstar.games.saturn.levelling import LEVEL_WITHIN_DEG
from ringstar.games.saturn.pose import Pose, tilt_limit_deg
from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.vectors import Vector


class Finding(Enum):
    """What the gauge's sentence says of the ring that it names."""

    ALL_LEVEL = auto()
    HANGS_LOWEST = auto()
    """It is level itself, though another ring is not."""
    LOW = auto()
    TOUCHES = auto()


@dataclass(frozen=True)
class RingReading:
    """How far one ring tilts, which way, and how much room it has left."""

    tilt_deg: float
    limit_deg: float
    """The tilt at which it meets the table."""
    normal: Vector
    """Seen from above, it points to the ring's low side."""
    clearance_mm: float
    """Never below zero."""
    level_clearance_mm: float
    touches: bool

    @property
    def room(self) -> float:
        """The share of its clearance when level that is left."""
        return min(1.0, self.clearance_mm / self.level_clearance_mm)

    @classmethod
    def of(cls, pose: Pose, ring: Size) -> Self:
        rig, clearance = pose.rig, max(0.0, pose.clearances[ring])
        when_level = max(rig.pivot_height_mm + rig.rings[ring].bottom_mm, 1e-6)
        return cls(
            pose.tilt_deg(ring),
            tilt_limit_deg(rig, ring),
            pose.normal(ring),
            clearance,
            when_level,
            ring in pose.touching,
        )


@dataclass(frozen=True)
class Reading:
    """All that the gauge shows of one pose. It cannot tell a verdict before the swing does."""

    rings: tuple[RingReading, ...]
    named: Size
    """The ring that the sentence is about."""
    finding: Finding

    @property
    def nearness(self) -> float:
        """From 0 while the named ring has no low side, to 1 when it is on the table."""
        if self.finding not in (Finding.LOW, Finding.TOUCHES):
            return 0.0
        when_level = min(ring.level_clearance_mm for ring in self.rings)
        return math.sqrt(max(0.0, 1 - self.rings[self.named].clearance_mm / when_level))

    @classmethod
    def of(cls, pose: Pose) -> Self:
        rings, named = tuple(RingReading.of(pose, ring) for ring in Size), pose.lowest_ring
        tilted = [ring.tilt_deg > LEVEL_WITHIN_DEG for ring in rings]
        if rings[named].touches:
            finding = Finding.TOUCHES
        elif tilted[named]:
            finding = Finding.LOW
        else:
            finding = Finding.HANGS_LOWEST if any(tilted) else Finding.ALL_LEVEL
        return cls(rings, named, finding)
