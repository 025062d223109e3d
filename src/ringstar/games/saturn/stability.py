"""The rest pose: the minimum of the potential energy that lies downhill from level."""

from collections.abc import Sequence

from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import EMPTY, Load, Rig
from ringstar.games.saturn.vectors import (
    UP,
    ZERO,
    Matrix,
    Vector,
    add,
    add_diagonal,
    cross,
    dot,
    largest,
    rotate,
    scale,
    solve,
)

_LONGEST_STRIDE = 0.25  # radians; short enough not to step over a ridge into another valley
_ARRIVED = 1e-6  # Newton's method squares the error, so the stride after this one is nothing
_NUDGE: Vector = (1.0e-3, 1.7e-3, -2.9e-3)  # along no symmetry of any rig
_MOST_STRIDES = 200


def rest_pose(rig: Rig, load: Load = EMPTY) -> Pose:
    """Where the rings would hang with no table. The load holds if this pose hangs free."""
    return Pose(rig, rest_angles([ring.hinge for ring in rig.rings], moments(rig, load)))


def moments(rig: Rig, load: Load) -> list[Vector]:
    """Mass times centre of mass, in g·mm, of each ring with its balls: all that balance needs."""
    sums = [scale(ring.centre_of_mass, ring.mass_g) for ring in rig.rings]
    # Sorted, so that not even rounding depends on the order of play.
    for placement in sorted(load):
        mass = rig.balls[placement.ball].mass_g
        sums[placement.ring] = add(sums[placement.ring], rig.ball_centre(placement), mass)
    return sums


def rest_angles(hinges: Sequence[Vector], weights: Sequence[Vector]) -> Vector:
    """Newton's method, kept downhill. `weights` are the rings' `moments`."""
    angles = ZERO
    energy, slope, curvature = terrain(hinges, weights, angles)
    for _ in range(_MOST_STRIDES):
        stride = solve(curvature, scale(slope, -1))
        if stride is None:
            stride = _off_the_ridge(slope, curvature)
            if largest(stride) < _ARRIVED:
                # A balance that the least nudge would overturn is no rest pose.
                angles = add(angles, _NUDGE)
                energy, slope, curvature = terrain(hinges, weights, angles)
                continue
        elif largest(stride) < _ARRIVED:
            return add(angles, stride)
        stride = scale(stride, min(1.0, _LONGEST_STRIDE / largest(stride)))
        ahead = terrain(hinges, weights, add(angles, stride))
        while ahead[0] > energy and largest(stride) > _ARRIVED:
            stride = scale(stride, 0.5)
            ahead = terrain(hinges, weights, add(angles, stride))
        angles = add(angles, stride)
        energy, slope, curvature = ahead
    return angles


def _off_the_ridge(slope: Vector, curvature: Matrix) -> Vector:
    """A downhill stride where the energy curves the wrong way, by stiffening it just enough."""
    stiffening = 1e-3 * max(map(largest, curvature)) or 1.0
    while True:
        stiffened = add_diagonal(curvature, (stiffening, stiffening, stiffening))
        if stride := solve(stiffened, scale(slope, -1)):
            return stride
        stiffening *= 2


def terrain(
    hinges: Sequence[Vector], weights: Sequence[Vector], angles: Vector
) -> tuple[float, Vector, Matrix]:
    """The energy over g, with its gradient and Hessian in the hinge angles."""
    (a0, a1, a2), (q0, q1, q2) = hinges, angles
    # All that each hinge carries, and the world's up, in the frame of that hinge's ring.
    carried2 = weights[2]
    carried1 = add(weights[1], rotate(carried2, a2, q2))
    carried0 = add(weights[0], rotate(carried1, a1, q1))
    up0 = rotate(UP, a0, -q0)
    up1 = rotate(up0, a1, -q1)
    up2 = rotate(up1, a2, -q2)
    # How each of those moves as its hinge turns.
    shift0, shift1, shift2 = cross(a0, carried0), cross(a1, carried1), cross(a2, carried2)
    turn0, turn1, turn2 = cross(up0, a0), cross(up1, a1), cross(up2, a2)
    shift2_in1, turn0_in1 = rotate(shift2, a2, q2), rotate(turn0, a1, -q1)
    h01, h02, h12 = dot(turn0_in1, shift1), dot(turn0_in1, shift2_in1), dot(turn1, shift2_in1)
    return (
        dot(up0, carried0),
        (dot(up0, shift0), dot(up1, shift1), dot(up2, shift2)),
        (
            (dot(turn0, shift0), h01, h02),
            (h01, dot(turn1, shift1), h12),
            (h02, h12, dot(turn2, shift2)),
        ),
    )
