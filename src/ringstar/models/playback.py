"""The clock by which a model shows what happened, one script at a time."""

import math
from collections.abc import Callable, Generator
from dataclasses import dataclass
from enum import StrEnum
from inspect import GEN_CREATED, getgeneratorstate

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal, Slot

Script = Generator[None, float, None]
"""Yields once a frame and is sent the seconds that have passed; infinity means "finish now"."""

_FRAME_MS = 16
_LONGEST_FRAME_S = 0.1  # after a stall, go on from where the picture was


class Speed(StrEnum):
    """How fast animations run; `NONE` shows each outcome at once."""

    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    NONE = "none"

    @property
    def factor(self) -> float:
        return {"slow": 0.6, "normal": 1.0, "fast": 2.0, "none": math.inf}[self]


@dataclass
class Pace:
    """How things move, on every page alike."""

    speed: Speed = Speed.NORMAL
    reduced: bool = False
    """Each event is a still, held for long enough to follow, and there are no flourishes."""

    @property
    def animated(self) -> bool:
        return self.speed is not Speed.NONE and not self.reduced


pace = Pace()
"""The window keeps it in step with the settings, and every `Playback` obeys it."""


def lasting(seconds: float, progress: Callable[[float], object] = float) -> Script:
    """Takes that long, and tells `progress` the share done."""
    passed = 0.0
    while passed < seconds:
        passed += yield
        progress(min(1.0, passed / seconds))


def together(*scripts: Script) -> Script:
    """Runs them side by side, until the last has ended."""
    running = [script for script in scripts if _resume(script, 0.0)]
    while running:
        seconds = yield
        running = [script for script in running if _resume(script, seconds)]


def run_out(script: Script) -> None:
    """Run a new script to its end with no time passing."""
    while _resume(script, math.inf):
        pass


def _resume(script: Script, seconds: float) -> bool:
    """Whether there is more to come."""
    try:
        if getgeneratorstate(script) == GEN_CREATED:
            next(script)
        else:
            script.send(seconds)
    except StopIteration:
        return False
    return True


class Playback(QObject):
    """Runs one animation script at a time, frame by frame.

    Its timer runs only while a script does. Tests call `advance` in the timer's place.
    A `flourish` tells nothing that its end does not, so under Reduce motion it ends at once.
    """

    finished = Signal()

    def __init__(self, parent: QObject | None = None, *, flourish: bool = False) -> None:
        super().__init__(parent)
        self._flourish = flourish
        self._script: Script | None = None
        self._resuming = False
        self._since_frame = QElapsedTimer()
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._on_frame)

    @property
    def busy(self) -> bool:
        return self._script is not None

    def play(self, script: Script) -> None:
        self._script = script
        self._run(0.0)

    def advance(self, seconds: float) -> None:
        self._run(seconds * pace.speed.factor)

    @Slot()
    def skip(self) -> None:
        self._run(math.inf)

    def cancel(self) -> None:
        self._script = None
        self._timer.stop()

    @Slot()
    def _on_frame(self) -> None:
        self.advance(min(self._since_frame.restart() / 1000, _LONGEST_FRAME_S))

    def _run(self, seconds: float) -> None:
        # A script played from `finished` is picked up by this loop, not by a deeper one.
        if self._resuming:
            return
        self._resuming = True
        at_once = pace.speed is Speed.NONE or (self._flourish and pace.reduced)
        try:
            while script := self._script:
                seconds = math.inf if at_once else seconds
                more = _resume(script, seconds)
                if script is not self._script:
                    seconds = 0.0
                elif not more:
                    self._script, seconds = None, 0.0
                    self.finished.emit()
                elif not math.isinf(seconds):
                    break
        finally:
            self._resuming = False
        if not self.busy:
            self._timer.stop()
        elif not self._timer.isActive():
            self._since_frame.start()
            self._timer.start()
