"""Verdicts for a search, which needs the same ones as the rules but many times faster.

The large ring's angle follows from the other two, which leaves Newton's method two unknowns, and
it starts from the pose before the ball. Whatever that does not settle goes to the full model.
"""

from collections.abc import Collection
from itertools import pairwise
from math import cos, hypot, radians, sin, sqrt
from typing import Any, NamedTuple

from ringstar.games.saturn.pose import tilt_limit_deg
from ringstar.games.saturn.rig import Load, Placement, Rig, Ring, Size
from ringstar.games.saturn.stability import moments, rest_pose
from ringstar.games.saturn.vectors import Vector, add, scale

_MOST_STRIDES = 12
_LONGEST_STRIDE = 0.4  # radians; any longer might end in another valley
_NEAR = 0.01  # radians; from here a stride is a fair measure of the error that is left
_SAFETY = 4.0
_ROUNDING_MM = 1e-6
_TINY = 1e-12


class Option(NamedTuple):
    """A placement, prepared for the search. A load is the sum of its placements' bits."""

    placement: Placement
    bit: int
    blockers: int
    """The bits of all balls in this hole."""
    moment: Vector


class Hang(NamedTuple):
    """A load that holds, with what is needed to judge one more ball quickly."""

    bits: int
    moments: tuple[Vector, ...]
    """Of each ring: along its hinge, across it, and up."""
    small: float
    medium: float
    """Roughly, the two inner hinge angles."""


def quick_terrain(turns: Any, weights: Any, c0: Any, s0: Any, c1: Any, s1: Any) -> Any:
    """The energy's gradient and Hessian in the two inner angles, from their cosines and sines.

    After those come the medium ring's uprightness and the pitch of the large ring's hinge.
    It takes floats for the search and arrays for the simulator, and is written flat for speed.
    """
    cos01, sin01, cos12, sin12 = turns
    (_, y0, z0), (x1, y1, z1), (x2, y2, z2) = weights
    # The world's up by the medium ring's hinge, and how it moves with the small ring's angle.
    ux, uy, uz = s0 * sin01, s0 * cos01 * c1 + c0 * s1, c0 * c1 - s0 * cos01 * s1
    vx, vy, vz = c0 * sin01, c0 * cos01 * c1 - s0 * s1, -s0 * c1 - c0 * cos01 * s1
    # The large ring's energy depends only on the pitch of its hinge.
    pitch, pitch0, pitch1 = ux * cos12 + uy * sin12, vx * cos12 + vy * sin12, uz * sin12
    steep = 1 / (abs(1 - pitch * pitch) + _TINY)
    leverage = ((y2 * y2 + z2 * z2) * steep) ** 0.5
    pull, stiffness = x2 + leverage * pitch, leverage * steep
    wx, wy = x1 + pull * cos12, y1 + pull * sin12
    g0, g1 = y0 * c0 - z0 * s0 + wx * vx + wy * vy + z1 * vz, wy * uz - z1 * uy
    righting = -wy * uy - z1 * uz
    h00 = righting - wx * ux - y0 * s0 - z0 * c0 + stiffness * pitch0 * pitch0
    h01 = wy * vz - z1 * vy + stiffness * pitch0 * pitch1
    h11 = righting + stiffness * pitch1 * pitch1
    return g0, g1, h00, h01, h11, uz, pitch


class Balance:
    """Says whether loads hold on one rig, and remembers each answer."""

    def __init__(self, rig: Rig, balls: Collection[Size] = tuple(Size)) -> None:
        """For loads of those balls only."""
        self._rig = rig
        turns = [radians(outer.hinge_deg - inner.hinge_deg) for inner, outer in pairwise(rig.rings)]
        self.turns = [part for turn in turns for part in (cos(turn), sin(turn))]
        """The cosine and sine of the turn from each hinge to the next."""
        self._rims = [(ring.bottom_mm, ring.outer_radius_mm) for ring in rig.rings]
        self._reach_mm = max(hypot(*rim) for rim in self._rims)
        # A ring narrower than the pivot is high may come clear again as it tilts further.
        wide = rig.rings[Size.LARGE].outer_radius_mm > rig.pivot_height_mm
        self._grounded = cos(radians(tilt_limit_deg(rig, Size.LARGE))) if wide else 0.0
        self.options: dict[Placement, Option] = {}
        for index, (ring, hole) in enumerate(rig.holes()):
            for ball in balls:
                placement = Placement(ball, ring, hole)
                moment = scale(rig.ball_centre(placement), rig.balls[ball].mass_g)
                self.options[placement] = Option(
                    placement,
                    1 << 3 * index + ball,
                    0b111 << 3 * index,
                    rig.rings[ring].by_hinge(moment),
                )
        self.known: dict[int, Hang | None] = {}
        """Every verdict so far, by the load's bits. None is a tip."""

    def hang(self, load: Load) -> Hang:
        """The load must hold."""
        weights = tuple(map(Ring.by_hinge, self._rig.rings, moments(self._rig, load)))
        small, medium, _ = rest_pose(self._rig, load).angles
        return Hang(sum(self.options[placement].bit for placement in load), weights, small, medium)

    def after(self, before: Hang, option: Option) -> Hang | None:
        """With one more ball, in an empty hole; None if that tips."""
        bits = before.bits | option.bit
        if bits not in self.known:
            weights = list(before.moments)
            ring = option.placement.ring
            weights[ring] = add(weights[ring], option.moment)
            holds, small, medium = self._quickly(weights, before) or self._fully(bits)
            self.known[bits] = Hang(bits, tuple(weights), small, medium) if holds else None
        return self.known[bits]

    def _fully(self, bits: int) -> tuple[bool, float, float]:
        load = frozenset(option.placement for option in self.options.values() if option.bit & bits)
        pose = rest_pose(self._rig, load)
        return pose.hangs_free, pose.angles[0], pose.angles[1]

    def _quickly(self, weights: list[Vector], start: Hang) -> tuple[bool, float, float] | None:
        """The verdict and the inner angles, or None if in doubt."""
        (_, _, z0), (_, _, z1), (_, y2, z2) = weights
        if z0 >= 0 or z1 >= 0 or z2 >= 0:  # a top-heavy ring has more than one way to fall
            return None
        hanging = hypot(y2, z2)
        q0, q1 = start.small, start.medium
        if -z2 < hanging * self._grounded:  # its lean alone puts the large ring on the table
            return False, q0, q1
        for _ in range(_MOST_STRIDES):
            c0 = cos(q0)
            terrain = quick_terrain(self.turns, weights, c0, sin(q0), cos(q1), sin(q1))
            g0, g1, h00, h01, h11, uz, pitch = terrain
            determinant = h00 * h11 - h01 * h01
            if c0 <= 0 or uz <= 0 or pitch * pitch >= 1 or h00 <= 0 or determinant <= 0:
                return None
            d0, d1 = (h01 * g1 - h11 * g0) / determinant, (h01 * g0 - h00 * g1) / determinant
            stride = abs(d0) + abs(d1)
            share = _LONGEST_STRIDE / stride if stride > _LONGEST_STRIDE else 1.0
            q0, q1 = q0 + share * d0, q1 + share * d1
            if stride < _NEAR:
                clearance = self._least_clearance(c0, uz, -sqrt(1 - pitch * pitch) * z2 / hanging)
                if abs(clearance) > _SAFETY * self._reach_mm * stride + _ROUNDING_MM:
                    return clearance > 0, q0, q1
        return None

    def _least_clearance(self, small: float, medium: float, large: float) -> float:
        """From the cosine of each ring's tilt."""
        (bottom0, radius0), (bottom1, radius1), (bottom2, radius2) = self._rims
        return self._rig.pivot_height_mm + min(
            small * bottom0 - radius0 * sqrt(abs(1 - small * small)),
            medium * bottom1 - radius1 * sqrt(abs(1 - medium * medium)),
            large * bottom2 - radius2 * sqrt(abs(1 - large * large)),
        )
