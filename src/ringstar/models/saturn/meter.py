"""What the live gauge shows: the rings, their dip, and the gap under them over the last seconds."""

from collections import deque
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.games.saturn.feel import Dip, dip
from ringstar.games.saturn.pose import Pose

TRACE_S = 5.0


@dataclass(frozen=True)
class Frame:
    """One frame of the rings."""

    pose: Pose
    dip: Dip | None
    """None for rings that cannot hang free."""
    seconds: float
    """By a clock that runs only while the rings move."""


class Meter(QObject):
    """Follows the rings' pose, and remembers how near the table it has been."""

    moved = Signal(Frame)

    def __init__(self, rest: Pose, parent: QObject) -> None:
        super().__init__(parent)
        self.frame = Frame(rest, None, 0.0)
        self._rest = rest
        self._gaps: deque[tuple[float, float]] = deque()

    @property
    def trace(self) -> tuple[list[float], list[float]]:
        """Seconds up to now, which is 0, and the gap in mm under the lowest ring at each."""
        now = self.frame.seconds
        return [at - now for at, _ in self._gaps], [gap for _, gap in self._gaps]

    @property
    def level_gap_mm(self) -> float:
        """No gap can be wider."""
        return min(Pose(self._rest.rig).clearances)

    def dip_of(self, pose: Pose) -> Dip | None:
        return dip(self._rest, pose) if self._rest.hangs_free else None

    @Slot(Pose, float)
    def follow(self, pose: Pose, seconds: float) -> None:
        gap, gaps = max(0.0, min(pose.clearances)), self._gaps
        gaps.extend([(seconds, gap)] if gaps else [(seconds - TRACE_S, gap), (seconds, gap)])
        while gaps[1][0] < seconds - TRACE_S or len(gaps) > 1000:
            gaps.popleft()
        self.frame = Frame(pose, self.dip_of(pose), seconds)
        self.moved.emit(self.frame)

    def rest_at(self, rest: Pose) -> None:
        """A ball that holds makes a new rest."""
        if rest != self._rest:
            self._rest = rest
            self.follow(self.frame.pose, self.frame.seconds)

    @Slot()
    def begin_again(self) -> None:
        self._gaps.clear()
        self.follow(self.frame.pose, self.frame.seconds)
