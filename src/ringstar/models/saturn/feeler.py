"""Touches: the ball that is lowered into a hole, the lean that it gives, and how many are left."""

import math
from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from ringstar.games.saturn.feel import Dip, dip, felt_pose
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Load, Placement, Size
from ringstar.games.saturn.state import SaturnState
from ringstar.games.saturn.vectors import add, largest
from ringstar.models.playback import Playback, Script

_LAG_S = 0.1  # a hand steadies the rings, so they ease to their lean and never swing past it
_THERE_RAD = 5e-4


class Feeler(QObject):
    """Counts a turn's touches, remembers the holes, and eases the rings by a clock of its own."""

    changed = Signal()
    touched = Signal()
    leaned = Signal(Pose)
    """Every frame."""

    def __init__(self, state: SaturnState, rest: Pose, parent: QObject) -> None:
        super().__init__(parent)
        self.aimed: Placement | None = None
        """What the same press again would let go."""
        self.held: Placement | None = None
        """That, if it is a touch, so that the rings carry some of it."""
        self.limit: float = 0
        """Of new holes in this turn. It may be infinite."""
        self.playback = Playback(self, flourish=True)
        self._state, self._rest, self._spent = state, rest, 0
        self._felt = _by_hole(state.tipped)
        """A ball that has been in each."""

    @property
    def left(self) -> float:
        return max(0, self.limit - self._spent)

    def follow(self, state: SaturnState, rest: Pose, limit: float) -> None:
        """Another position is another turn, and another load is forgotten with its marks."""
        if (state, rest, limit) != (self._state, self._rest, self.limit):
            if (state.load, rest.rig) != (self._state.load, self._rest.rig):
                self._felt = {}
            self._felt |= _by_hole(state.tipped)
            self._spent *= state == self._state
            self._state, self._rest, self.limit = state, rest, limit
            self.changed.emit()

    def is_free(self, placement: Placement) -> bool:
        """Whether any ball has been in that hole since the load last changed."""
        return placement[1:] in self._felt

    def can_touch(self, placement: Placement) -> bool:
        return bool(self.left or (self.limit and self.is_free(placement)))

    def leans(self, ball: Size | None) -> dict[Placement, Dip]:
        """Of each touched hole. Going back is free, so they are for the `ball` in hand, if any."""
        felt: Iterable[Placement] = self._felt.values()
        if ball is not None and self.limit:
            felt = (each._replace(ball=ball) for each in felt)
        return {each: self.lean(each) for each in felt}

    def lean(self, placement: Placement) -> Dip:
        lean = dip(self._rest, self._pose_under(placement))
        return lean._replace(share=1.0) if placement in self._state.tipped else lean

    def aim(self, placement: Placement | None, pose: Pose) -> None:
        """Touch there if that is allowed, or with None lift the ball. The rings are in `pose`."""
        self.aimed = placement
        self.held = held = placement if placement and self.can_touch(placement) else None
        if held:
            self._spent += not self.is_free(held)
            self._felt[held[1:]] = held
        self.playback.play(self._ease(pose, self._pose_under(held) if held else self._rest))
        self.changed.emit()
        if held:
            self.touched.emit()

    def let_go(self) -> None:
        """Leave the rings as they lean, for whatever moves them next."""
        self.playback.cancel()
        if self.aimed:
            self.aimed = self.held = None
            self.changed.emit()

    def _pose_under(self, placement: Placement) -> Pose:
        return felt_pose(self._rest.rig, self._state.load, placement)

    def _ease(self, pose: Pose, goal: Pose) -> Script:
        while pose != goal:
            seconds = yield
            pose = goal.on_the_way(pose.angles, 1 - math.exp(-seconds / _LAG_S))
            if largest(add(pose.angles, goal.angles, -1)) < _THERE_RAD:
                pose = goal
            self.leaned.emit(pose)


def _by_hole(placements: Load) -> dict[tuple[Size, int], Placement]:
    """Of two in one hole, the lighter."""
    return {each[1:]: each for each in sorted(placements, reverse=True)}
