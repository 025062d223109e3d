"""What players watch: the rings in motion, damped and stopped by the table."""

import math

from ringstar.games.saturn.dynamics import Dynamics, hinge_damping
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Load, Rig, Size
from ringstar.games.saturn.stability import rest_pose
from ringstar.games.saturn.vectors import (
    ZERO,
    Matrix,
    Vector,
    add,
    add_diagonal,
    between,
    cross,
    dot,
    largest,
    scale,
    solve,
    transform,
)

STEP_S = 1 / 120
LONGEST_S = 5.0

_BOUNCE = 0.25
_SLOWEST_BOUNCE_MM_S = 8.0
_CALM_ANGLE = math.radians(0.25)
_CALM_SPEED = math.radians(1.0)
_CALM_STEPS = 12
_GLIDE_STEPS = 36


class Swing:
    """The rings' motion from a pose to their rest under a load.

    It moves in fixed steps, so that the frame rate changes nothing. The last fraction of a degree
    is a glide to the exact end. So is whatever remains after `LONGEST_S`, which is how even an
    odd rig ends as its verdict says.
    """

    def __init__(self, rig: Rig, load: Load, angles: Vector = ZERO) -> None:
        self.pose = Pose(rig, angles)
        self.done = False
        self.touched: set[Size] = set()
        """The rings that have met the table so far."""
        self._rest = rest_pose(rig, load)
        self._dynamics = Dynamics(rig, load)
        self._damping = hinge_damping(rig)
        # A rig too quick for the step swings in slow motion rather than blowing up.
        self._step_s = min(STEP_S, 0.2 / self._dynamics.quickest_rate())
        self._speeds = ZERO
        self._steps = 0
        self._calm_steps = 0
        self._owed_s = 0.0
        self._glide: list[Pose] = []

    def advance(self, seconds: float) -> None:
        """Infinite `seconds` go straight to the end."""
        if math.isinf(seconds):
            self.pose, self.done = self._end(), True
            return
        self._owed_s += seconds
        while self._owed_s >= STEP_S and not self.done:
            self._owed_s -= STEP_S
            if self._glide:
                self.pose = self._glide.pop()
                self.done = not self._glide
            else:
                self._step()

    def _step(self) -> None:
        angles, speeds = self._dynamics.step(self.pose.angles, self._speeds, self._step_s)
        mass = self._dynamics.mass_matrix(angles)
        # Implicit, so that no damping is too strong for the step.
        damped = add_diagonal(mass, scale(self._damping, self._step_s))
        self._speeds = solve(damped, transform(mass, speeds)) or ZERO
        pose = self._stopped_by_table(Pose(self.pose.rig, angles), mass)
        overturned = min(up[2] for up in pose.ups) <= 0
        if not overturned:
            self.pose = pose
        self._steps += 1
        self._calm_steps = self._calm_steps + 1 if self._is_calm() else 0
        if overturned or self._calm_steps >= _CALM_STEPS or self._steps * STEP_S >= LONGEST_S:
            self._begin_glide()

    def _stopped_by_table(self, pose: Pose, mass: Matrix) -> Pose:
        for _ in Size:  # lifting one ring can press another down
            ring = pose.lowest_ring
            depth = -pose.clearances[ring]
            if depth <= 0:
                break
            self.touched.add(ring)
            lift = _lift(pose, ring)
            response = solve(mass, lift) or ZERO
            give = dot(lift, response)
            if give <= 0:
                break
            falling = -dot(lift, self._speeds)
            if falling > 0:
                bounce = _BOUNCE if falling > _SLOWEST_BOUNCE_MM_S else 0.0
                self._speeds = add(self._speeds, response, (1 + bounce) * falling / give)
            pose = Pose(pose.rig, add(pose.angles, response, depth / give))
        return pose

    def _is_calm(self) -> bool:
        if largest(self._speeds) > _CALM_SPEED:
            return False
        if self._rest.hangs_free:
            return largest(add(self.pose.angles, self._rest.angles, -1)) < _CALM_ANGLE
        return bool(self.pose.touching)

    def _end(self) -> Pose:
        if not self._rest.hangs_free and self.pose.touching:
            return self.pose
        return self._rest.above_table()

    def _begin_glide(self) -> None:
        end = self._end()
        shares = ((1 + math.cos(math.pi * n / _GLIDE_STEPS)) / 2 for n in range(1, _GLIDE_STEPS))
        on_the_way = (Pose(end.rig, between(self.pose.angles, end.angles, s)) for s in shares)
        self._glide = [end, *(pose.above_table() for pose in on_the_way if end != self.pose)]


def _lift(pose: Pose, ring: Size) -> Vector:
    """How fast each hinge raises the ring's lowest point, in mm per radian."""
    point = pose.lowest_point(ring)
    small, medium, large = (
        cross(pose.to_world(size, pose.rig.rings[size].hinge), point)[2] if size <= ring else 0.0
        for size in Size
    )
    return small, medium, large
