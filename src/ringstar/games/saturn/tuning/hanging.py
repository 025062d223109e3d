"""The quick balance of `computer/balance.py` with no branch and no angle, for many loads at once.

A `tilt` is the cosine and sine of the small ring's hinge angle, and then of the medium ring's.
`weights` are the three rings' moments in turn, each along its hinge, across it, and up.
"""

from math import cos, sin
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ringstar.games.saturn.computer.balance import Balance, quick_terrain
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import EMPTY, Placement, Rig, Size

ARRIVED = 3e-3  # radians; Newton's method squares the error, so what is left is nothing
MOST_STRIDES = 25

_LONGEST_STRIDE = 0.4
_NUDGE = 0.01
_TINY = 1e-12


class RigArrays(NamedTuple):
    """A rig as a simulator needs it. Holes are numbered through all three rings."""

    shape: tuple[float, ...]
    """The turn from each hinge to the next, the pivot's height, and each ring's lower rim."""
    headroom: float
    """The level rig's clearance."""
    tilt: NDArray[np.float64]
    weights: NDArray[np.float64]
    """Of the empty rig, as `tilt` is."""
    rings: NDArray[np.int64]
    """By hole."""
    added: NDArray[np.float64]
    """What a ball adds to the weights, by ball and hole."""


def rig_arrays(rig: Rig) -> RigArrays:
    holes, balance = list(rig.holes()), Balance(rig)
    _, weights, small, medium = balance.hang(EMPTY)
    added = np.zeros((len(Size), len(holes), len(Size), 3))
    for ball in Size:
        for index, (ring, hole) in enumerate(holes):
            added[ball, index, ring] = balance.options[Placement(ball, ring, hole)].moment
    rims = [part for ring in rig.rings for part in (ring.bottom_mm, ring.outer_radius_mm)]
    unit = np.abs(weights).sum()  # balance is a matter of ratios, and this suits any size of rig
    return RigArrays(
        tuple(map(float, (*balance.turns, rig.pivot_height_mm, *rims))),
        abs(min(Pose(rig).clearances)),
        np.array([cos(small), sin(small), cos(medium), sin(medium)]),
        np.ravel(weights) / unit,
        np.array([ring for ring, _ in holes], dtype=np.int64),
        added.reshape(len(Size), len(holes), -1) / unit,
    )


def stride(shape: Any, weights: Any, tilt: Any) -> tuple[Any, Any]:
    """The tilt after one downhill step of Newton's method, and how far it may still be out."""
    c0, s0, c1, s1 = tilt
    by_ring = weights[:3], weights[3:6], weights[6:]
    g0, g1, h00, h01, h11, _, _ = quick_terrain(shape[:4], by_ring, c0, s0, c1, s1)
    # On a ridge the energy curves the wrong way: stiffen it, and nudge the rings off the crest.
    softest = (h00 + h11) / 2 - np.sqrt((h00 - h11) ** 2 / 4 + h01 * h01)
    ridge = softest <= 0
    h00, h11 = h00 - 1.5 * softest * ridge, h11 - 1.5 * softest * ridge
    give = 1 / (h00 * h11 - h01 * h01 + _TINY * _TINY)
    d0 = (h01 * g1 - h11 * g0) * give + _NUDGE * ridge
    d1 = (h01 * g0 - h00 * g1) * give + 1.7 * _NUDGE * ridge
    length = np.abs(d0) + np.abs(d1)
    share = _LONGEST_STRIDE / np.maximum(length, _LONGEST_STRIDE)
    d0, d1 = d0 * share, d1 * share
    n0, n1 = 1 / np.sqrt(1 + d0 * d0), 1 / np.sqrt(1 + d1 * d1)
    turned = (c0 - s0 * d0) * n0, (s0 + c0 * d0) * n0, (c1 - s1 * d1) * n1, (s1 + c1 * d1) * n1
    # A ring that has gone past upright has tipped, wherever it would end.
    c0, s0, c1, s1 = turned
    return turned, (length + ridge) * (np.minimum(c0, c0 * c1 - s0 * shape[0] * s1) > 0)


def least_clearance(shape: Any, weights: Any, tilt: Any) -> Any:
    """In mm. A ring past upright has none."""
    cos01, sin01, cos12, sin12, pivot, bottom0, radius0, bottom1, radius1, bottom2, radius2 = shape
    y2, z2 = weights[7], weights[8]
    c0, s0, c1, s1 = tilt
    pitch = s0 * sin01 * cos12 + (s0 * cos01 * c1 + c0 * s1) * sin12
    up1 = c0 * c1 - s0 * cos01 * s1
    up2 = -z2 * np.sqrt(np.abs(1 - pitch * pitch) / (y2 * y2 + z2 * z2 + _TINY * _TINY))
    small = c0 * bottom0 - radius0 * np.abs(s0)
    medium = up1 * bottom1 - radius1 * np.sqrt(np.abs(1 - up1 * up1))
    large = up2 * bottom2 - radius2 * np.sqrt(np.abs(1 - up2 * up2))
    height = pivot + np.minimum(small, np.minimum(medium, large))
    return np.minimum(height, height * (np.minimum(c0, np.minimum(up1, up2)) > 0))
