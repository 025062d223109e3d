"""The rig on its table, to be orbited, zoomed and pointed at. It knows nothing of any game."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal, Slot
from PySide6.QtGui import (
    QColor,
    QHideEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QApplication,
    QGestureEvent,
    QPinchGesture,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Rig
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.games.saturn.rolling import Rolling
from ringstar.views.common import theme
from ringstar.views.common.targets import Target, TargetView
from ringstar.views.saturn import terms
from ringstar.views.saturn.camera_control import ZOOM_STEP, CameraControl
from ringstar.views.saturn.motion import Motion
from ringstar.views.saturn.render import textures
from ringstar.views.saturn.render.camera import Camera, Projection
from ringstar.views.saturn.render.faces import FaceCache
from ringstar.views.saturn.render.scene import Mark, paint_rig
from ringstar.views.saturn.render.sketch import Balls, Hole, Sketch
from ringstar.views.saturn.render.table import TableCache, paint_table

Drag = Callable[[QPointF], None]
"""Is told each new position of the mouse."""

_ORBIT_DEG_PER_EM = 5.0
_QUARTER_TURN = QTransform().rotate(90)


class SceneView(TargetView):
    """The rig in a pose: its holes can be pointed at, and its camera moved."""

    refreshed = Signal()
    """Things may have moved on the screen."""
    table_clicked = Signal()
    """A click that chose nothing."""

    home_zoom = 1.0
    surround: QColor | None = None
    """What lies round its corners, if not the window's colour."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(self.tr("The rings"))
        self.overlays: list[Callable[[QPainter], None]] = []
        self.pose = Pose(standard_rig())
        self.balls: Balls = {}
        self.marks: Mapping[Hole, Mark] = {}
        self._rolling: Rolling | None = None
        self.turns: int | None = None
        """On a screen that lies flat, how far round the seat is that labels are to face."""
        self._framed: Rig | None = None
        """The rig to fit the picture to, while a drag changes the one on show."""
        self._sketch: Sketch | None = None
        self._faces, self._table = FaceCache(), TableCache()
        self._motion = Motion(self)
        self.control = CameraControl(Camera(zoom=self.home_zoom), self)
        self.control.seen_changed.connect(self._on_moved)
        self.grabGesture(Qt.GestureType.PinchGesture)
        self._press: QPointF | None = None
        self._is_click = False
        self._drag: Drag | None = None
        self.top_view_action = self.control.top_view_action
        self.addActions(self.control.actions)
        self.reset_button = QToolButton(self)
        self.reset_button.setDefaultAction(self.control.reset_action)
        self.reset_button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.reset_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.reset_button.setCursor(Qt.CursorShape.ArrowCursor)
        self.reset_button.hide()
        corner = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom
        QVBoxLayout(self).addWidget(self.reset_button, alignment=corner)
        self.control.reset_action.enabledChanged.connect(self.reset_button.setVisible)
        self._motion.stopped.connect(self._on_still)

    @property
    def camera(self) -> Camera:
        return self.control.camera

    @property
    def is_reshaped(self) -> bool:
        """Whether a drag from `begin_drag` is under way."""
        return self._framed is not None

    @property
    def sketch(self) -> Sketch:
        """Where everything is on the screen; its `projection` places any other point."""
        if self._sketch is None:
            rig = self._framed or self.pose.rig
            projection = Projection.fitted(self.control.seen, QRectF(self.contentsRect()), rig)
            self._sketch = Sketch(self.pose, projection, self.balls, self.marks, self._rolling)
        return self._sketch

    @Slot(Pose)
    def show_pose(self, pose: Pose) -> None:
        self.show_rig(pose, self.balls, self.marks)

    def show_rig(self, pose: Pose, balls: Balls, marks: Mapping[Hole, Mark]) -> None:
        """All at once, since balls and marks must be in holes that the pose's rig has."""
        if pose != self.pose:
            self._motion.note()
        self.pose, self.balls, self.marks = pose, balls, marks
        self.refresh()

    def face(self, turns: int | None) -> None:
        if turns != self.turns:
            self.turns = turns
            self.update()

    @Slot(Camera)
    def set_camera(self, camera: Camera) -> None:
        self.control.move_to(camera)

    @Slot(Rolling)
    def show_rolling(self, ball: Rolling | None) -> None:
        """That one of the balls has left its hole."""
        if ball != self._rolling:
            self._rolling = ball
            self._on_moved()

    def refresh(self) -> None:
        """Place the targets afresh, and repaint."""
        self._sketch = None
        self.set_targets(self.list_targets())
        self._motion.outdate()
        self.refreshed.emit()

    def hole_target(self, hole: Hole, name: str = "") -> Target:
        """Keyed by the `Hole`, in one row a ring."""
        name = name or terms.hole_name(*hole)
        return Target(hole, self.sketch.hole_outline(hole, 1.9), name, row=hole.ring)

    # For subclasses.

    def list_targets(self) -> list[Target]:
        """Asked whenever anything has moved."""
        return []

    def paint_over_rig(self, painter: QPainter) -> None:
        """Always sharp, even while the rig is a draft."""

    def begin_drag(self, start: QPointF) -> Drag | None:
        """What a drag from `start` does, if it is not to orbit. The framing holds still for it."""
        return None

    def end_drag(self) -> None:
        """A drag from `begin_drag` is over."""

    def target_at(self, position: QPointF) -> Hashable | None:
        """A hole counts only where it can be seen."""
        return self.sketch.hole_at(position) if self.targets else None

    # Events.

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(16), theme.em(12))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._motion.paint(painter, self._paint_table_and_rig)
            textures.smooth(painter)
            for overlay in self.overlays:
                overlay(painter)
            self.paint_over_rig(painter)
            self.paint_focus(painter)
            self._round_corners(painter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._motion.forget()  # megabytes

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
                self._framed = self.pose.rig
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
        if event.type() is QEvent.Type.ContentsRectChange:
            self._on_moved()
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
    def _on_still(self) -> None:
        self._faces, self._table = FaceCache(), TableCache()

    @Slot()
    def _on_moved(self) -> None:
        self._motion.note()
        self.refresh()

    def _paint_table_and_rig(self, painter: QPainter) -> None:
        moving, area = self._motion.under_way, QRectF(self.rect()).adjusted(0, 0, 2, 2)
        (self._table.paint if moving else paint_table)(painter, area, self.sketch)
        paint_rig(painter, self.sketch, self._faces if moving else None)

    def _round_corners(self, painter: QPainter) -> None:
        radius, area = theme.em(0.8), QRectF(self.rect())
        corner = QPainterPath(QPointF(-1, -1))
        corner.lineTo(radius, -1)
        corner.arcTo(0, 0, 2 * radius, 2 * radius, 90, 90)
        corner.lineTo(-1, radius)
        for at in (area.topLeft(), area.topRight(), area.bottomRight(), area.bottomLeft()):
            painter.fillPath(corner.translated(at), self.surround or theme.current().window)
            corner = _QUARTER_TURN.map(corner)
        by_keyboard = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        if self.hasFocus() and by_keyboard:
            painter.setPen(QPen(theme.Materials.glow, 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(area.adjusted(3, 3, -3, -3), radius, radius)
