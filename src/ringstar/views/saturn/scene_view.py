"""The rig on its table, to be orbited, zoomed and pointed at. It knows nothing of any game."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QPointF, Qt, Signal, Slot
from PySide6.QtGui import (
    QMouseEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QApplication,
    QGestureEvent,
    QPinchGesture,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from ringstar.views.common import theme
from ringstar.views.common.targets import Target
from ringstar.views.saturn import terms
from ringstar.views.saturn.camera_control import ZOOM_STEP
from ringstar.views.saturn.render.camera import Camera
from ringstar.views.saturn.render.sightlines import clear_elevation
from ringstar.views.saturn.render.sketch import Hole, Sketch
from ringstar.views.saturn.rig_view import RigView

Drag = Callable[[QPointF], None]
"""Is told each new position of the mouse."""

_ORBIT_DEG_PER_EM = 5.0


class SceneView(RigView):
    """The rig under the player's hand: its holes can be pointed at, and its camera moved.

    Subclasses may also fill in `begin_drag` and `end_drag`.
    """

    table_clicked = Signal()
    """A click that chose nothing."""

    uncovers_holes = False
    """Whether the home view rises by itself when a ring hides a hole."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.grabGesture(Qt.GestureType.PinchGesture)
        self.glides = True
        """Whether the camera's own moves are animated."""
        self._press: QPointF | None = None
        self._is_click = False
        self._drag: Drag | None = None
        self.top_view_action = self._control.top_view_action
        self.reset_view_action = self._control.reset_action
        self.addActions(self._control.actions)
        self.reset_button = QToolButton(self)
        self.reset_button.setDefaultAction(self.reset_view_action)
        self.reset_button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.reset_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.reset_button.setCursor(Qt.CursorShape.ArrowCursor)
        self.reset_button.hide()
        corner = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom
        QVBoxLayout(self).addWidget(self.reset_button, alignment=corner)
        self.reset_view_action.enabledChanged.connect(self.reset_button.setVisible)
        self._motion.stopped.connect(self._uncover_holes)

    @property
    def steady(self) -> Sketch:
        """The sketch on which holes are picked."""
        return self.sketch

    def hole_target(self, hole: Hole, name: str = "") -> Target:
        """Keyed by the `Hole`, in one row a ring."""
        name = name or terms.hole_name(*hole)
        return Target(hole, self.steady.hole_outline(hole, 1.9), name, row=hole.ring)

    # For subclasses.

    def begin_drag(self, start: QPointF) -> Drag | None:
        """What a drag from `start` does, if it is not to orbit. The framing holds still for it."""
        return None

    def end_drag(self) -> None:
        """A drag from `begin_drag` is over."""

    def target_at(self, position: QPointF) -> Hashable | None:
        """A hole counts only where it can be seen; other targets lie over the scene."""
        others = (target for target in self.targets if not isinstance(target.key, Hole))
        over = next((target.key for target in others if target.shape.contains(position)), None)
        return self.steady.hole_at(position) if over is None and self.targets else over

    # Events.

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._end_drag()
        self._press, self._is_click = event.position(), self.pointed is None
        event.accept()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        super().mouseDoubleClickEvent(event)
        self._press, self._is_click = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        position = event.position()
        if not event.buttons():
            self._end_drag()
        if self._press is not None and self._drag is None:
            if (position - self._press).manhattanLength() < QApplication.startDragDistance():
                return
            self.cancel_click()
            self._is_click = False
            left = event.buttons() & Qt.MouseButton.LeftButton
            self._drag = self.begin_drag(self._press) if left else None
            if self._drag:
                self._framed = self._pose.rig
            else:
                self.point_with_mouse(None)
                self._drag = partial(self._orbit, self.camera, self._press)
        if self._drag:
            self._drag(position)
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
        else:
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        is_click, self._is_click = self._is_click, False
        self._end_drag()
        self.point_with_mouse(event.position())
        super().mouseReleaseEvent(event)
        if is_click:
            self.table_clicked.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.set_camera(self.camera.zoomed(ZOOM_STEP ** (event.angleDelta().y() / 120)))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QGestureEvent):
            pinch = event.gesture(Qt.GestureType.PinchGesture)
            if isinstance(pinch, QPinchGesture):
                self.cancel_click()
                self._end_drag()
                self.set_camera(self.camera.zoomed(pinch.scaleFactor()))
                return True
        return super().event(event)

    def _orbit(self, start: Camera, pressed: QPointF, position: QPointF) -> None:
        moved = (position - pressed) * _ORBIT_DEG_PER_EM / theme.em()
        self.set_camera(replace(start.orbited(-moved.x(), moved.y()), zoom=self.camera.zoom))

    def _end_drag(self) -> None:
        framed, self._framed, self._drag, self._press = self._framed, None, None, None
        if framed:
            self.end_drag()
            self.refresh()

    @Slot()
    def _uncover_holes(self) -> None:
        """Once the rings are at rest, the home view rises just far enough to show every hole."""
        being_handled = self._drag or self._outlined is not None
        pose = self.steady.pose
        if self.uncovers_holes and not being_handled and pose.hangs_free:
            filled = {Hole(ball.ring, ball.hole) for ball in self._balls}
            elevation = clear_elevation(pose, filled, Camera())
            self._control.tilt_home(elevation, glide=self.glides and self.isVisible())
