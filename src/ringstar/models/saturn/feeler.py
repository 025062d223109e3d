"""The lean of the rings under a ball that is held over a hole."""

import math

from PySide6.QtCore import QObject, Signal

from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Placement
from ringstar.games.saturn.vectors import add, between, largest
from ringstar.models.playback import Playback, Script

_LAG_S = 0.1  # a hand steadies the rings, so they ease to their lean and never swing past it
_THERE_RAD = 5e-4


class Feeler(QObject):
    """Eases the rings to the lean of the held ball, or back to rest, by a clock of its own."""

    changed = Signal()
    """Of `held`."""
    leaned = Signal(Pose, float)
    """Every frame, with the seconds that it stands for."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.held: Placement | None = None
        self.playback = Playback(self, flourish=True)

    def hold(self, placement: Placement | None, pose: Pose, goal: Pose, *, eased: bool) -> None:
        """The rings are in `pose`, and lean to `goal` with the ball there."""
        self.held = placement
        self.changed.emit()
        self.playback.play(self._ease(pose, goal))

    def let_go(self) -> None:
        """Leave the rings as they lean, for whatever moves them next."""
        self.playback.cancel()
        if self.held:
            self.held = None
            self.changed.emit()

    def _ease(self, pose: Pose, goal: Pose) -> Script:
        while pose != goal:
            seconds = yield
            angles = between(pose.angles, goal.angles, 1 - math.exp(-seconds / _LAG_S))
            there = largest(add(angles, goal.angles, -1)) < _THERE_RAD
            pose = goal if there else Pose(goal.rig, angles)
            self.leaned.emit(pose, seconds)
