"""The equations of motion of the three hinged rings, in SI units."""

import math

from ringstar.games.saturn.rig import EMPTY, Load, Rig, Size
from ringstar.games.saturn.stability import moments
from ringstar.games.saturn.vectors import (
    UP,
    ZERO,
    Matrix,
    Vector,
    add,
    add_diagonal,
    cross,
    dot,
    rotate,
    scale,
    solve,
    transform,
)

GRAVITY = 9.81
_KG_M = 1e-6  # per g·mm
_KG_M2 = 1e-9  # per g·mm²
# Shares of critical damping, so that any rig settles as the standard one does.
_DAMPING_RATIOS = (0.507, 0.567, 0.538)


class Dynamics:
    """How a loaded rig accelerates, with neither table nor friction."""

    def __init__(self, rig: Rig, load: Load) -> None:
        self._bodies = [
            (rig.rings[ring].hinge, _inertia(rig, load, ring), scale(moment, _KG_M * GRAVITY))
            for ring, moment in zip(Size, moments(rig, load), strict=True)
        ]

    def mass_matrix(self, angles: Vector) -> Matrix:
        return self._equation(angles, ZERO)[0]

    def acceleration(self, angles: Vector, speeds: Vector) -> Vector:
        return solve(*self._equation(angles, speeds)) or ZERO

    def step(self, angles: Vector, speeds: Vector, seconds: float) -> tuple[Vector, Vector]:
        """Angles and speeds one Runge-Kutta step later."""
        moved, sped = ZERO, ZERO
        rate, push = ZERO, ZERO
        for ahead, share in ((0.0, 1 / 6), (0.5, 1 / 3), (0.5, 1 / 3), (1.0, 1 / 6)):
            there = add(angles, rate, ahead * seconds)
            rate = add(speeds, push, ahead * seconds)
            push = self.acceleration(there, rate)
            moved, sped = add(moved, rate, share), add(sped, push, share)
        return add(angles, moved, seconds), add(speeds, sped, seconds)

    def quickest_rate(self) -> float:
        """Roughly the highest natural frequency, in rad/s."""
        return max(
            math.sqrt(math.hypot(*weight) / dot(hinge, transform(inertia, hinge)))
            for hinge, inertia, weight in self._bodies
        )

    def _equation(self, angles: Vector, speeds: Vector) -> tuple[Matrix, Vector]:
        """The mass matrix and the hinge torques, working outward in each ring's own frame."""
        mass = [ZERO, ZERO, ZERO]
        torques = ZERO
        axes = [ZERO, ZERO, ZERO]
        up, spin, swerve = UP, ZERO, ZERO
        for index, (hinge, inertia, weight) in enumerate(self._bodies):
            back = -angles[index]
            axes[: index + 1] = [*(rotate(axis, hinge, back) for axis in axes[:index]), hinge]
            jacobian = axes[0], axes[1], axes[2]
            up, spin = rotate(up, hinge, back), rotate(spin, hinge, back)
            swerve = add(rotate(swerve, hinge, back), cross(spin, hinge), speeds[index])
            spin = add(spin, hinge, speeds[index])
            inertial = add(transform(inertia, swerve), cross(spin, transform(inertia, spin)))
            torques = add(torques, transform(jacobian, add(cross(up, weight), inertial, -1)))
            for row in range(index + 1):
                mass[row] = add(mass[row], transform(jacobian, transform(inertia, axes[row])))
        return (mass[0], mass[1], mass[2]), torques


def hinge_damping(rig: Rig) -> Vector:
    """In N·m·s."""
    mass = Dynamics(rig, EMPTY).mass_matrix(ZERO)
    righting = [ring.mass_g * ring.drop_mm * _KG_M * GRAVITY for ring in rig.rings]
    small, medium, large = (
        2 * ratio * math.sqrt(mass[index][index] * sum(righting[index:]))
        for index, ratio in enumerate(_DAMPING_RATIOS)
    )
    return small, medium, large


def _inertia(rig: Rig, load: Load, size: Size) -> Matrix:
    """Of a ring and its balls, about the pivot."""
    ring = rig.rings[size]
    polar = ring.mass_g * _KG_M2 * (ring.inner_radius_mm**2 + ring.outer_radius_mm**2) / 2
    flat = polar / 2 + ring.mass_g * _KG_M2 * ring.thickness_mm**2 / 12
    inertia = add_diagonal((ZERO, ZERO, ZERO), (flat, flat, polar))
    balls = [(rig.balls[p.ball].mass_g, rig.ball_centre(p)) for p in sorted(load) if p.ring is size]
    for mass_g, place in [(ring.mass_g, ring.centre_of_mass), *balls]:
        mass = mass_g * _KG_M2
        x, y, z = (add(row, place, -mass * part) for row, part in zip(inertia, place, strict=True))
        around = mass * dot(place, place)
        inertia = add_diagonal((x, y, z), (around, around, around))
    return inertia
