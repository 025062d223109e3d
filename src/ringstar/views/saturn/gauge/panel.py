"""The tilt gauge: words first, then the bubble level, the figures and the trace."""

from PySide6.QtCore import Slot
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.models.saturn.gauge import Reading
from ringstar.views.common import theme
from ringstar.views.common.forms import Form
from ringstar.views.saturn.gauge.bubble import BubbleLevel
from ringstar.views.saturn.gauge.readings import Figures, Summary
from ringstar.views.saturn.gauge.trace import Trace
from ringstar.views.saturn.render.camera import Camera

_TRACE_NEEDS_EM = 30


class Gauge(QFrame):
    """The panel that says how the rings hang and how near the table they are."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        form = Form(self, "saturn_gauge", Summary, BubbleLevel, Figures, Trace)
        self.summary = form.child(Summary, "summary")
        self.bubble = form.child(BubbleLevel, "bubble")
        self.trace = form.child(Trace, "trace")
        self._figures = form.child(Figures, "figures")
        self._trace_title = form.child(QLabel, "traceTitle")
        self._reading = Reading.of(Pose(standard_rig()))
        self._ghost: Reading | None = None
        self._camera = Camera()
        self._fold()
        self._refresh()

    @Slot(Pose)
    def show_pose(self, pose: Pose) -> None:
        self._reading = Reading.of(pose)
        self._refresh()

    @Slot(Pose, float)
    def show_swing(self, pose: Pose, seconds: float) -> None:
        """The pose, which also goes on the trace at that time."""
        self.trace.add(pose, seconds)
        self._fold()
        self.show_pose(pose)

    @Slot(Pose)
    def show_ghost(self, ghost: Pose | None) -> None:
        """Where the rings would go, beside where they are."""
        if (reading := Reading.of(ghost) if ghost else None) != self._ghost:
            self._ghost = reading
            self._refresh()

    @Slot(Camera)
    def set_camera(self, camera: Camera) -> None:
        self._camera = camera
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fold()

    def _fold(self) -> None:
        folded = not self.trace.samples or self.height() < theme.em(_TRACE_NEEDS_EM)
        if folded != self.trace.isHidden():
            self.trace.setHidden(folded)
            self._trace_title.setHidden(folded)

    def _refresh(self) -> None:
        self.summary.show_reading(self._reading, self._camera)
        self.bubble.show_reading(self._reading, self._ghost, self._camera)
        self._figures.show_reading(self._reading, self._ghost)
        self.setAccessibleDescription(self.summary.text)
