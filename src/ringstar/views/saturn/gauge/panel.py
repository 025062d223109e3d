"""The workshop's gauge."""

from PySide6.QtCore import QSize, Slot
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QWidget

from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.models.saturn.gauge import Reading
from ringstar.views.common import theme
from ringstar.views.saturn.gauge.side_view import SideView
from ringstar.views.saturn.gauge.summary import GaugeSentence, ring_by_ring
from ringstar.views.saturn.render.camera import Camera
from ringstar.views.saturn.render.sketch import Balls

_TALLEST = 0.62  # of its width; above that the side view would show only darkness


class Gauge(QFrame):
    """A sentence on how near the table the rings hang, above or beside the side view."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setProperty("role", "panel")
        self.setAccessibleName(self.tr("Tilt gauge"))
        self.summary, self.side_view = GaugeSentence(self), SideView(self)
        self._parts = QBoxLayout(QBoxLayout.Direction.TopToBottom, self)
        self._parts.addWidget(self.summary, 2)
        self._parts.addWidget(self.side_view, 3)
        self._camera = Camera()
        self.show_pose(Pose(standard_rig()), {})

    def show_pose(self, pose: Pose, balls: Balls) -> None:
        self._pose, self._balls, reading = pose, balls, Reading.of(pose)
        self.summary.show_reading(reading, self._camera)
        self.side_view.show_rig(pose, balls, self._camera)
        self.side_view.setAccessibleName(self.summary.text)
        self.side_view.setAccessibleDescription(ring_by_ring(reading, self._camera))

    @Slot(Camera)
    def set_camera(self, camera: Camera) -> None:
        self._camera = camera
        self.show_pose(self._pose, self._balls)

    def sizeHint(self) -> QSize:
        return QSize(theme.em(16), theme.em(12))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(12), theme.em(9))

    def resizeEvent(self, event: QResizeEvent) -> None:
        ways, wide = QBoxLayout.Direction, self.width() > 2.5 * self.height()
        self._parts.setDirection(ways.LeftToRight if wide else ways.TopToBottom)
        self.summary.setMaximumHeight(self.maximumHeight() if wide else theme.em(2.8))
        self.summary.setMinimumHeight(theme.em(2.8))
        self.setMaximumHeight(theme.em(2.8) + round(_TALLEST * self.width()))
