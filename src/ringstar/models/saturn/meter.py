"""What the tilt gauge shows: each ring's mark, its trail, and the line of a touch."""

from collections import deque
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from ringstar.games.saturn.pose import Pose
from ringstar.models.playback import pace
from ringstar.models.saturn.gauge import Reading

BEAT_MS = 45  # the gauge is small, and needs fewer frames than the scene
_TRAIL_BEATS = 11


@dataclass(frozen=True)
class Frame:
    """All that is on the gauge at one moment."""

    now: Reading
    trail: tuple[Reading, ...] = ()
    """The last moments, up to now. Empty while the rings rest."""
    touch: tuple[Reading, Reading] | None = None
    """Where the rings rested, and where they lean under the lowered ball."""
    lowered: bool = False
    """Whether that ball is still held."""
    foreseen: Reading | None = None
    """Where they would come to rest, for a player with a preview."""


class Meter(QObject):
    """Follows the rings at a slower beat, which stops when the trail has caught up with them."""

    changed = Signal()

    def __init__(self, pose: Pose, parent: QObject) -> None:
        super().__init__(parent)
        self._pose, self._now = pose, Reading.of(pose)
        self._trail: deque[list[Reading]] = deque(maxlen=_TRAIL_BEATS)
        self._beat = QTimer(self, interval=BEAT_MS)
        self._beat.timeout.connect(self._on_beat)
        self.frame = Frame(self._now)

    @Slot(Pose)
    def follow(self, pose: Pose) -> None:
        """At every frame of a movement."""
        if not pace.animated:
            self.jump(pose)
        elif pose != self._pose:
            if not self._beat.isActive():
                self._trail.append([self._now])
                self._beat.start()
            self._pose, self._now = pose, Reading.of(pose)
            self._trail[-1].append(self._now)

    def jump(self, pose: Pose) -> None:
        """At once, and with no trail."""
        self._beat.stop()
        self._trail.clear()
        self._pose, self._now = pose, Reading.of(pose)
        self._show()

    def touch(self, rest: Pose | None, *, let_go: bool = False) -> None:
        """A ball is lowered on rings that hung at `rest`, or none is.

        Once it is `let_go` the line stays as it was, so that the swing can be compared with it.
        """
        self._show()
        if let_go:
            self._show(lowered=False)
        else:
            self._show(lowered=bool(rest), touch=rest and (Reading.of(rest), self._now))

    @Slot(Pose)
    def foresee(self, pose: Pose | None) -> None:
        self._show(foreseen=pose and Reading.of(pose))

    @Slot()
    def _on_beat(self) -> None:
        self._trail.append([])
        if any(self._trail):
            self._show()
        else:
            self.jump(self._pose)

    def _show(self, **changes: Any) -> None:
        frame = replace(self.frame, now=self._now, trail=tuple(chain(*self._trail)), **changes)
        if frame.lowered and frame.touch:
            frame = replace(frame, touch=(frame.touch[0], self._now), trail=())
        if frame != self.frame:
            self.frame = frame
            self.changed.emit()
