"""The equations of motion of the three hinged rings, in SI units."""

import math

from ringstar.games.saturn.rig import EMPTY, Load, Rig, Size
from ringstar.games.saturn.stability import moments, terrain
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
_LOAD_SHARE = 0.6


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

    def settling_time(self, angles: Vector, damping: Vector) -> float:
        """Roughly the seconds in which the slowest motion near these angles falls to a third."""
        stiffness, friction = self.stiffness(angles), add_diagonal((ZERO, ZERO, ZERO), damping)

        def over_stiffness(matrix: Matrix) -> float:
            return sum((solve(stiffness, row) or ZERO)[index] for index, row in enumerate(matrix))

        swinging = 2 * math.sqrt(over_stiffness(self.mass_matrix(angles)))
        return max(swinging, over_stiffness(friction))  # too much friction makes it creep

    @property
    def pulls(self) -> Vector:
        """The most torque that gravity can put on each hinge."""
        small, medium, large = (math.hypot(*weight) for _, _, weight in self._bodies)
        return small + medium + large, medium + large, large

    @property
    def level_masses(self) -> Vector:
        """The moment of inertia of all that each hinge carries."""
        mass = self.mass_matrix(ZERO)
        return mass[0][0], mass[1][1], mass[2][2]

    def stiffness(self, angles: Vector) -> Matrix:
        """How the torques grow as the hinges turn; on a ridge, the most that they could."""
        hinges, _, weights = zip(*self._bodies, strict=True)
        curvature = terrain(hinges, weights, angles)[2]
        return curvature if solve(curvature, ZERO) else add_diagonal((ZERO, ZERO, ZERO), self.pulls)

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


def hinge_damping(rig: Rig, load: Load = EMPTY) -> Vector:
    """In N·m·s. A load that far outweighs the rings gets more, or it would swing on and on."""
    righting = [ring.mass_g * ring.drop_mm * _KG_M * GRAVITY for ring in rig.rings]
    empty, loaded = Dynamics(rig, EMPTY), Dynamics(rig, load)
    small, medium, large = (
        2 * ratio * math.sqrt(max(mass * sum(righting[index:]), _LOAD_SHARE * loaded_mass * pull))
        for index, (ratio, mass, loaded_mass, pull) in enumerate(
            zip(_DAMPING_RATIOS, empty.level_masses, loaded.level_masses, loaded.pulls, strict=True)
        )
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
