"""The parts that a rig file does not measure: the hemisphere, its pedestal, the hinges, and the
brass weights."""

import math
from typing import NamedTuple

from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Rig, Ring, Size
from ringstar.games.saturn.vectors import Vector, add, dot, scale
from ringstar.views.saturn.render.camera import Camera

RAIL_DEG = 45.0
"""How far a weight slides round the rim, to either side of the hinge."""
WEIGHT_RADII_HIGH = 0.9


class Drum(NamedTuple):
    """An upright cylinder under the pivot."""

    radius: float
    bottom: float
    top: float


class Rod(NamedTuple):
    """A straight piece of a hinge, with round ends."""

    start: Vector
    end: Vector
    radius: float


class Hemisphere(NamedTuple):
    """The dome in the middle, on which the small ring swings."""

    radius: float
    base: float
    """The height of its flat side, which is a little below the pins that it carries."""


def hemisphere(rig: Rig) -> Hemisphere:
    radius = 0.72 * rig.rings[Size.SMALL].inner_radius_mm
    return Hemisphere(radius, -min(0.2 * radius, 0.2 * rig.pivot_height_mm))


def pedestal(under: Hemisphere, pivot_height_mm: float) -> tuple[Drum, ...]:
    """From the table up."""
    radius, top = under
    table = -pivot_height_mm
    step = min(0.13 * radius, (top - table) / 5)
    return (
        Drum(0.92 * radius, table, table + step),
        Drum(0.68 * radius, table + step, table + 1.8 * step),
        Drum(0.42 * radius, table + 1.8 * step, top - 0.7 * step),
        Drum(1.04 * radius, top - 0.7 * step, top),
    )


def hinge(pose: Pose, ring: Size, side: int) -> tuple[Rod, ...]:
    """One end (`side` is 1 or -1) of the hinge that `ring` swings on, from the pivot outward:
    a post on the part that carries it, the pin, and the hanger that holds the ring."""
    rig, carried = pose.rig, pose.rig.rings[ring]
    axis = pose.to_world(ring, scale(carried.hinge, side))
    wire = 0.034 * rig.rings[Size.SMALL].inner_radius_mm
    outer = scale(axis, carried.inner_radius_mm - wire)
    hanger = Rod(add(outer, pose.normal(ring), -carried.drop_mm), outer, wire)
    if ring is Size.SMALL:
        radius, base = hemisphere(rig)
        inner = scale(axis, math.sqrt(radius**2 - base**2) + wire)
        return Rod(inner, outer, wire), hanger, Rod(outer, outer, 1.6 * wire)
    carrier = Size(ring - 1)
    inner = scale(axis, rig.rings[carrier].outer_radius_mm + wire)
    post = Rod(add(inner, pose.normal(carrier), -rig.rings[carrier].drop_mm), inner, wire)
    knuckle = scale(add(inner, outer), 0.5)
    return post, Rod(inner, outer, wire), hanger, Rod(knuckle, knuckle, 1.7 * wire)


def weight_radius(ring: Ring) -> float:
    return 0.21 * (ring.outer_radius_mm - ring.inner_radius_mm)


def rail_point(ring: Ring, share: float) -> Vector:
    """In the ring's frame, from -1 to 1 towards `Ring.across`.

    The rail is at the far end of the hinge, since the next ring out would hide a near one.
    """
    end = -1 if dot(ring.hinge, Camera().near) > 0 else 1
    angle, radius = math.radians(share * RAIL_DEG), ring.outer_radius_mm - 0.4 * weight_radius(ring)
    along = add((0, 0, ring.top_mm), ring.hinge, end * radius * math.cos(angle))
    return add(along, ring.across, radius * math.sin(angle))
