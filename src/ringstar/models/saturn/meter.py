"""What the live gauge shows: the rings, their dip, and the gap under them over the last seconds."""

from collections import deque
from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.games.saturn.feel import Dip, dip
from ringstar.games.saturn.pose import Pose

if TYPE_CHECKING:
    from ringstar.models.saturn.model import SaturnModel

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
    """Follows the model's pose, and remembers how near the table it has been."""

    moved = Signal(Frame)

    def __init__(self, model: "SaturnModel") -> None:
        super().__init__(model)
        self.frame = Frame(model.pose, None, 0.0)
        self._model = model
        self._gaps: deque[tuple[float, float]] = deque()
        model.pose_changed.connect(self._on_pose)
        model.event_shown.connect(self._read)  # a ball that holds makes a new rest
        model.history_moved.connect(self._begin_again)

    @property
    def trace(self) -> tuple[list[float], list[float]]:
        """Seconds up to now, which is 0, and the gap in mm under the lowest ring at each."""
        now = self.frame.seconds
        return [at - now for at, _ in self._gaps], [gap for _, gap in self._gaps]

    @property
    def level_gap_mm(self) -> float:
        """No gap can be wider."""
        return min(Pose(self._model.game.rig).clearances)

    def dip_of(self, pose: Pose) -> Dip | None:
        rest = self._model.rest_pose
        return dip(rest, pose) if rest.hangs_free else None

    @Slot(Pose, float)
    def _on_pose(self, pose: Pose, seconds: float) -> None:
        gap, gaps = max(0.0, min(pose.clearances)), self._gaps
        gaps.extend([(seconds, gap)] if gaps else [(seconds - TRACE_S, gap), (seconds, gap)])
        while gaps[1][0] < seconds - TRACE_S or len(gaps) > 1000:
            gaps.popleft()
        self.frame = Frame(pose, self.dip_of(pose), seconds)
        self.moved.emit(self.frame)

    @Slot()
    def _read(self) -> None:
        self._on_pose(self._model.pose, self.frame.seconds)

    @Slot()
    def _begin_again(self) -> None:
        self._gaps.clear()
        self._read()
