"""The tilt gauge: words first, then the side view and the levels."""

from PySide6.QtCore import QEvent, QSize, Slot
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QWidget

from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.models.saturn.gauge import Reading
from ringstar.views.common import theme
from ringstar.views.common.forms import Form
from ringstar.views.saturn.gauge.bubble import BubbleLevel
from ringstar.views.saturn.gauge.side_view import SideView
from ringstar.views.saturn.gauge.summary import GaugeSentence, ring_by_ring
from ringstar.views.saturn.render.camera import Camera

_SENTENCE_EM = 2.8
_SIDE_VIEW_EM = 9.5
"""The tallest that it is of any use."""
_LEVELS_NEED_HEIGHT_EM = 16.5
_ROW_NEEDS_WIDTH_EM = 24
_LEVELS_NEED_WIDTH_EM = 38


class Gauge(QFrame):
    """The panel that says how the rings hang and how near the table they are.

    Its parts stand in a column, or in a row if it is wide and low. When it is short of room the
    levels fold away, and the sentence and the side view remain.
    """

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        form = Form(self, "saturn_gauge", GaugeSentence, SideView, BubbleLevel)
        self.summary = form.child(GaugeSentence, "summary")
        self.side_view = form.child(SideView, "sideView")
        self.bubble = form.child(BubbleLevel, "bubble")
        self._parts = form.child(QBoxLayout, "parts")
        self._pose = Pose(standard_rig())
        self._ghost: Reading | None = None
        self._camera = Camera()
        self._turned_over: Size | None = None
        self._refresh()

    @Slot(Pose)
    def show_pose(self, pose: Pose) -> None:
        if pose != self._pose:
            self._pose = pose
            self._refresh()

    @Slot(Pose)
    def show_ghost(self, ghost: Pose | None) -> None:
        """Where the rings would go."""
        if (reading := Reading.of(ghost) if ghost else None) != self._ghost:
            self._ghost = reading
            self._refresh()

    @Slot(Size)
    def recall_turn_over(self, ring: Size | None) -> None:
        """The ring that the last ball turned over, to be told of though it has swung back."""
        if ring != self._turned_over:
            self._turned_over = ring
            self._refresh()

    @Slot(Camera)
    def set_camera(self, camera: Camera) -> None:
        turned, self._camera = camera.azimuth_deg != self._camera.azimuth_deg, camera
        if turned:
            self._refresh()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(16), theme.em(21))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(12), theme.em(9))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.StyleChange and self.isVisible():
            self._arrange()
        super().changeEvent(event)

    def _arrange(self) -> None:
        width, height = self.width() / theme.em(), self.height() / theme.em()
        in_a_row = width >= _ROW_NEEDS_WIDTH_EM and width > 2.2 * height
        if in_a_row:
            self._parts.setDirection(QBoxLayout.Direction.LeftToRight)
            self.summary.setMinimumHeight(0)
            self.summary.setMaximumHeight(self.maximumHeight())
            self.bubble.setVisible(width >= _LEVELS_NEED_WIDTH_EM)
        else:
            self._parts.setDirection(QBoxLayout.Direction.TopToBottom)
            self.summary.setFixedHeight(theme.em(_SENTENCE_EM))
            self.bubble.setVisible(height >= _LEVELS_NEED_HEIGHT_EM)
        alone = self.bubble.isHidden()
        self.side_view.setMaximumHeight(self.maximumHeight() if alone else theme.em(_SIDE_VIEW_EM))
        self._parts.activate()

    def _refresh(self) -> None:
        reading = Reading.of(self._pose)
        self.summary.show_reading(reading, self._camera, self._turned_over)
        self.side_view.show_reading(self._pose, reading, self._camera)
        self.bubble.show_reading(reading, self._ghost, self._camera)
        words = ring_by_ring(reading, self._camera)
        self.bubble.setAccessibleName(words)
        self.side_view.setAccessibleName(self.summary.text)
        self.side_view.setAccessibleDescription(words)  # for when the levels are folded away
