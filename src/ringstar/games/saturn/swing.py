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
_JAMMED_MM = 0.5  # a ring that no hinge can lift out of the table further than this stays put
_PAST_UPRIGHT_MM = 0.05  # where a ring that turns over is stopped
_CALM_ANGLE = math.radians(0.25)
_CALM_SPEED = math.radians(1.0)
_CALM_STEPS = 12
_GLIDE_STEPS = 36
_LAST_STEP = round(LONGEST_S / STEP_S) - _GLIDE_STEPS
_FIRST_PUSH = 0.01  # a second, of the way to rest: rings on a knife's edge fall as the verdict does
_WATCHABLE_S = (0.3, 2.2)  # settling times that are shown at their true pace
_HURRY_AFTER_S = 2.5
_PACE_DOUBLES_S = 0.12
_STEER_AFTER_S = 3.7
_STEERING_RATE, _STEERING_DAMPING = 7.5, 0.75
_LONGEST_STRIDE = 0.05  # radians a step
_EXPLICIT_PHASE = 0.4  # radians of the quickest swing that one Runge-Kutta step may span


class Swing:
    """The rings' motion from a pose to their rest under a load.

    It moves in fixed steps, so that the frame rate changes nothing. A sluggish rig's clock runs
    fast, and so does the tail of any swing, which therefore dies away within `LONGEST_S`. The last
    fraction of a degree is a glide to the exact end.
    """

    def __init__(
        self, rig: Rig, load: Load, angles: Vector = ZERO, speeds: Vector = ZERO, haste: float = 1.0
    ) -> None:
        """`speeds` are those of a swing that it takes over. `haste` makes each step longer."""
        self.pose = Pose(rig, angles)
        self.done = False
        self.touched: set[Size] = set()
        """The rings that have met the table so far."""
        self.steered = False
        """An odd rig was settling where its verdict does not, and is drawn to the right place."""
        self.glide_deg = 0.0
        """The length of the closing glide, once it has begun."""
        self._rest = rest_pose(rig, load)
        self._dynamics = Dynamics(rig, load)
        self._damping = hinge_damping(rig, load)
        self._quickest = self._dynamics.quickest_rate()
        settling = self._dynamics.settling_time(angles, self._damping)
        low, high = _WATCHABLE_S
        self._usual_pace = self._pace = haste * settling / max(low, min(high, settling))
        self.speeds = add(speeds, add(self._rest.angles, angles, -1), _FIRST_PUSH / self._pace)
        self._steps = 0
        self._calm_steps = 0
        self._owed_s = 0.0
        self._goal = ZERO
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
        before = self.pose.angles
        if self.steered:
            self._steer()
        else:
            self._fall()
        self._steps += 1
        moved = largest(add(self.pose.angles, before, -1))
        self._calm_steps = self._calm_steps + 1 if moved < _CALM_SPEED * STEP_S else 0
        calm = self._calm_steps >= _CALM_STEPS
        if (calm and self._has_arrived()) or self._steps >= _LAST_STEP:
            self._begin_glide()
        elif (
            not self.steered and self._steps * STEP_S >= _STEER_AFTER_S and not self._has_arrived()
        ):
            self.steered, self._goal = True, self._end().angles
            self.speeds = scale(add(self.pose.angles, before, -1), 1 / STEP_S)

    def _fall(self) -> None:
        late_s = min(self._steps * STEP_S, _STEER_AFTER_S) - _HURRY_AFTER_S
        self._pace = self._usual_pace * 2 ** max(0.0, late_s / _PACE_DOUBLES_S)
        seconds, dynamics, start = STEP_S * self._pace, self._dynamics, self.pose.angles
        # Friction is implicit, so that none is too strong for the step.
        friction = scale(self._damping, seconds)
        if seconds * self._quickest <= _EXPLICIT_PHASE:
            angles, speeds = dynamics.step(start, self.speeds, seconds)
            mass = dynamics.mass_matrix(angles)
            self.speeds = solve(add_diagonal(mass, friction), transform(mass, speeds)) or ZERO
        else:  # and so is gravity in a long step, which blurs the quickest swings but is stable
            inertia = dynamics.mass_matrix(start)
            speeds = add(self.speeds, dynamics.acceleration(start, self.speeds), seconds)
            a, b, c = map(add, inertia, dynamics.stiffness(start), [seconds * seconds] * 3)
            mass = add_diagonal((a, b, c), friction)
            speeds = solve(mass, transform(inertia, speeds)) or ZERO
            self.speeds = scale(speeds, 1 / max(1.0, largest(speeds) * seconds / _LONGEST_STRIDE))
            angles = add(start, self.speeds, seconds)
        self.pose = self._stopped(Pose(self.pose.rig, angles), mass)

    def _steer(self) -> None:
        """As a damped spring would, whose rest is the verdict's."""
        start = self.pose.angles
        pull = scale(add(self._goal, start, -1), _STEERING_RATE**2)
        push = add(pull, self.speeds, -2 * _STEERING_DAMPING * _STEERING_RATE)
        self.speeds, self._pace = add(self.speeds, push, STEP_S), 1.0
        alike = add_diagonal((ZERO, ZERO, ZERO), (1.0, 1.0, 1.0))
        self.pose = self._stopped(Pose(self.pose.rig, add(start, self.speeds, STEP_S)), alike)

    def _stopped(self, pose: Pose, mass: Matrix) -> Pose:
        """The pose with no ring in the table, or past upright."""
        for _ in Size:  # lifting one ring can press another down
            if pose.hangs_free:
                break
            ring, point, depth = _deepest(pose)
            if depth <= 0:
                break
            if ring in pose.touching:
                self.touched.add(ring)
            lift = _lift(pose, ring, point)
            response = solve(mass, lift) or ZERO
            give = dot(lift, response)
            if give <= 0:
                break
            falling = -dot(lift, self.speeds)
            if falling > 0:
                hard = falling > _SLOWEST_BOUNCE_MM_S and self._pace == self._usual_pace
                self.speeds = add(self.speeds, response, (1 + _BOUNCE * hard) * falling / give)
            shift = scale(response, depth / give)
            pose = Pose(
                pose.rig, add(pose.angles, shift, 1 / max(1.0, largest(shift) / _LONGEST_STRIDE))
            )
        if _deepest(pose)[2] < _JAMMED_MM:
            return pose
        self.speeds = ZERO
        return self.pose

    def _has_arrived(self) -> bool:
        if self._rest.hangs_free:
            return largest(add(self.pose.angles, self._rest.angles, -1)) < _CALM_ANGLE
        return bool(self.pose.touching or self.pose.turned_over)

    def _end(self) -> Pose:
        if self._rest.hangs_free:
            return self._rest
        if self._has_arrived():
            return self.pose
        return self._rest.above_table(self.pose.angles)

    def _begin_glide(self) -> None:
        start, end = self.pose.angles, self._end()
        self.glide_deg = math.degrees(largest(add(end.angles, start, -1)))
        shares = ((1 + math.cos(math.pi * n / _GLIDE_STEPS)) / 2 for n in range(1, _GLIDE_STEPS))
        on_the_way = (end.on_the_way(start, share) for share in shares)
        self._glide = [end, *(pose for pose in on_the_way if end != self.pose)]


def _deepest(pose: Pose) -> tuple[Size, Vector, float]:
    """The ring that is furthest past a stop, the point of it to lift, and by how many mm."""
    grounded = min(Size, key=lambda ring: pose.heights[ring])
    leaning = min(Size, key=lambda ring: pose.ups[ring][2])
    overhang = scale(pose.normal(leaning), pose.rig.rings[leaning].outer_radius_mm)
    if (gap := overhang[2] + _PAST_UPRIGHT_MM) < pose.heights[grounded]:
        return leaning, overhang, -gap
    return grounded, pose.lowest_point(grounded), -pose.heights[grounded]


def _lift(pose: Pose, ring: Size, point: Vector) -> Vector:
    """How fast each hinge raises that point of the ring, in mm per radian."""
    small, medium, large = (
        cross(pose.to_world(size, pose.rig.rings[size].hinge), point)[2] if size <= ring else 0.0
        for size in Size
    )
    return small, medium, large
