"""The show that a ball makes once it is let go, until the rings are at rest again."""

import math

from PySide6.QtCore import QObject, Signal

from ringstar.core.game import Event
from ringstar.games.saturn import events
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Load, Placement, Size
from ringstar.games.saturn.rolling import ROLL_S, Rolling, roll_off
from ringstar.games.saturn.stability import rest_pose
from ringstar.games.saturn.swing import Swing
from ringstar.models.playback import Script, lasting, pace, run_out, together

_LOOK_S, _LOOK_BACK_S = 0.9, 0.7
_WATCHED_FROM = 0.75
"""Any ball that tilts a ring this far is watched alike, so the view tells nothing in doubt."""
_LEAST_WATCHED = 0.3
_CLOSE, _CLOSEST = 0.78, 0.92  # shares of the tilt at which a ring meets the table
_SLOWEST = 0.3
_LONGEST_DELAY_S = 1.0
_BRISK = 1.8  # the rings' way back after a tip, which has nothing to tell


class Swinging(QObject):
    """Times the swing, the look at it, and the ball that rolls off. None changes the verdict."""

    moved = Signal(Pose)
    came_close = Signal()
    """A ring is sinking the last of the way, and time slows. It may or may not get there."""
    ring_touched = Signal(Size)
    """A ring has met the table in this swing. It may yet come free."""
    got_away = Signal()
    """A ball that came close has held."""
    watch_begun = Signal(Pose, float)
    """The pose that the rings make for, and how keenly to watch its low side, up to 1."""
    looked = Signal(float)
    """How far the view has gone to watch, from 0 to 1 and back."""
    rolled = Signal(Rolling)
    """Or None, once it is back in its tray."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._was_close = False
        self._rising: Swing | None = None

    def let_go(self, pose: Pose, load: Load) -> Script:
        """The swing from `pose` under that load, which has the new ball in it."""
        self._was_close = False
        swing = self._fall(Swing(pose.rig, load, pose.angles))
        if not pace.animated:
            run_out(swing)
            return
        goal = rest_pose(pose.rig, load).above_table()
        keenness = goal.tilt_share(goal.nearest_ring) / _WATCHED_FROM
        self.watch_begun.emit(goal, max(_LEAST_WATCHED, min(1.0, keenness)))
        yield from together(swing, lasting(_LOOK_S, self.looked.emit))

    def accompany(self, event: Event, pose: Pose, load: Load) -> Script:
        """What goes on while that event is shown. `load` is of the balls that have held."""
        match event:
            case events.Held():
                if self._was_close:
                    self.got_away.emit()
                yield from self._look_back()
            case events.Tipped(placement=placement):
                self._rising = Swing(pose.rig, load, pose.angles)
                if pace.animated:
                    yield from self._roll(self._rising, placement)
            case events.Returned() if self._rising:
                yield from together(self._look_back(), self._rise(self._rising))
                self.rolled.emit(None)

    def cut(self) -> None:
        """The position was set, perhaps in the middle of the show."""
        self.looked.emit(0.0)
        self.rolled.emit(None)

    def _fall(self, swing: Swing) -> Script:
        reported, delay_s, rate = set(swing.pose.touching), 0.0, 1.0
        while not swing.done:
            seconds, before = (yield), swing.pose
            swing.advance(seconds * rate)
            self.moved.emit(swing.pose)
            for ring in sorted({*swing.touched, *swing.pose.touching} - reported):
                reported.add(ring)
                self.ring_touched.emit(ring)
            ring = swing.pose.nearest_ring
            share = swing.pose.tilt_share(ring)
            if share > max(_CLOSE, before.tilt_share(ring)) and not (self._was_close or swing.done):
                self._was_close = True
                self.came_close.emit()
            if rate < 1:  # a ring that lies still holds nobody's breath for long
                delay_s += seconds * (1 - rate) * (3 if swing.pose.touching else 1)
            closeness = max(0.0, min(1.0, (share - _CLOSE) / (_CLOSEST - _CLOSE)))
            breath = self._was_close * max(0.0, 1 - (delay_s / _LONGEST_DELAY_S) ** 2)
            rate = 1 - (1 - _SLOWEST) * closeness * breath

    def _roll(self, rising: Swing, placement: Placement) -> Script:
        """The rings come up as soon as the ball is off them."""
        way, passed = roll_off(rising.pose, placement), 0.0
        while passed < ROLL_S:
            seconds = yield
            passed += seconds
            ball = way[math.floor(min(1.0, passed / ROLL_S) * (len(way) - 1))]
            self.rolled.emit(ball)
            if ball.over is None:
                rising.advance(seconds)
                self.moved.emit(rising.pose)

    def _rise(self, rising: Swing) -> Script:
        while not rising.done:
            rising.advance(_BRISK * (yield) if pace.animated else math.inf)
            self.moved.emit(rising.pose)

    def _look_back(self) -> Script:
        if pace.animated:
            yield from lasting(_LOOK_BACK_S, lambda share: self.looked.emit(1 - share))
        self.looked.emit(0.0)
