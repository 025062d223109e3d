"""The unevenness of the wood, and the trims that cancel it."""

import math
import random
from dataclasses import replace

from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Rig, Size
from ringstar.games.saturn.vectors import ZERO, add, dot

LEVEL_WITHIN_DEG = 0.5
BIAS_SHARE = 0.1
"""Of a ring's drop: the most bias that a new game draws."""

_RAIL_DEG = 14.0

INWARD = (Size.LARGE, Size.MEDIUM, Size.SMALL)
"""The order to level in: a ring's trim disturbs those inside it, never those outside."""


def is_level(pose: Pose, ring: Size) -> bool:
    return abs(pose.lean_deg(ring)) <= LEVEL_WITHIN_DEG


def with_trim(rig: Rig, ring: Size, trim_mm: float) -> Rig:
    """The rig with that trim, as far as the ring's rest allows."""
    limit = rig.rings[ring].drop_mm
    return rig.with_ring(ring, trim_mm=max(-limit, min(limit, trim_mm)))


def trim_per_degree(rig: Rig, ring: Size) -> float:
    """In mm. Controls are geared by it, so that the touchy ring feels like the others."""
    righting = sum(carried.mass_g * carried.drop_mm for carried in rig.rings[ring:])
    return math.radians(1) * righting / rig.rings[ring].mass_g


def weight_share(rig: Rig, ring: Size) -> float:
    """Where the ring's brass weight stands on its rail: from −1 to 1, towards `Ring.across`."""
    return max(-1.0, min(1.0, rig.rings[ring].trim_mm / rail_mm(rig, ring)))


def rail_mm(rig: Rig, ring: Size) -> float:
    """The trim with the weight at the end of its rail."""
    return min(rig.rings[ring].drop_mm, _RAIL_DEG * trim_per_degree(rig, ring))


def held_lean_deg(rig: Rig, ring: Size) -> float:
    """How far the ring leans while the others are held still, whatever the trims inside it."""
    off_mm = level_trim(rig, ring) - rig.rings[ring].trim_mm
    return math.degrees(math.atan(math.radians(off_mm / trim_per_degree(rig, ring))))


def held_pose(rig: Rig, ring: Size) -> Pose:
    """The rings with that one at rest on its hinge, and the other hinges held."""
    lean = math.radians(held_lean_deg(rig, ring))
    small, medium, large = (lean if each is ring else 0.0 for each in Size)
    return Pose(rig, (small, medium, large))


def level_trim(rig: Rig, ring: Size) -> float:
    """The trim, in range or not, at which the ring balances with all that it carries."""
    own = rig.rings[ring]
    moment = ZERO
    for carried in reversed(rig.rings[ring + 1 :]):
        moment = add(moment, carried.centre_of_mass, carried.mass_g)
    return -dot(add(moment, (*own.bias_mm, 0.0), own.mass_g), own.across) / own.mass_g


def as_made(rig: Rig) -> Rig:
    """Without any one game's unevenness and levelling."""
    rings = tuple(replace(ring, bias_mm=(0.0, 0.0), trim_mm=0.0) for ring in rig.rings)
    return replace(rig, rings=rings)


def levelled(rig: Rig) -> Rig:
    """The rig with the trims that make all three rings exactly level, where those are in range."""
    for size in INWARD:
        rig = with_trim(rig, size, level_trim(rig, size))
    return rig


def uneven(rig: Rig, seed: int) -> Rig:
    """The rig as a new game finds it: untrimmed, and with a bias that can be levelled out."""
    draw = random.Random(seed)
    share = BIAS_SHARE
    while True:
        for size, ring in zip(Size, rig.rings, strict=True):
            x, y = (draw.uniform(-share, share) * ring.drop_mm for _ in range(2))
            rig = rig.with_ring(size, bias_mm=(x, y), trim_mm=0.0)
        if all(abs(ring.trim_mm) < ring.drop_mm for ring in levelled(rig).rings):
            return rig
        share /= 2
