"""The rig on its table, as a widget. It knows nothing of any game."""

import math
from collections.abc import Callable, Mapping

from PySide6.QtCore import QObject, QPointF, QRectF, QSize, Qt, QTimer, Signal, Slot
from PySide6.QtGui import (
    QColor,
    QHideEvent,
    QImage,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import (
    QSizePolicy,
    QWidget,
)

from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Rig, Size
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.models.saturn.gauge import low_point
from ringstar.views.common import theme
from ringstar.views.common.targets import Target, TargetView
from ringstar.views.saturn.camera_control import CameraControl
from ringstar.views.saturn.render import balance, textures
from ringstar.views.saturn.render.camera import Camera, Projection
from ringstar.views.saturn.render.faces import FaceCache
from ringstar.views.saturn.render.scene import Balls, Mark, paint_rig
from ringstar.views.saturn.render.sketch import Hole, Sketch
from ringstar.views.saturn.render.table import Ground

_QUARTER_TURN = QTransform().rotate(90)
_STILL_AFTER_MS = 150
_MOST_PIXELS = 800_000  # in a moving frame; the scene has 620,000 in a 1280 x 800 window
_LEAST_DOUBLED = 0.8


class Motion(QObject):
    """Tracks whether a widget's picture is moving, and paints a quicker draft while it is.

    A very large picture is painted smaller and enlarged, then in full as soon as it is still.
    """

    stopped = Signal()

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.under_way = False
        self._widget = widget
        self._draft = QImage()
        self._unpainted = False
        self._stillness = QTimer(self, singleShot=True, interval=_STILL_AFTER_MS)
        self._stillness.timeout.connect(self._on_still)

    def note(self) -> None:
        """The picture has changed. One change alone is no motion."""
        self.under_way = self._stillness.isActive()
        self._unpainted = True
        self._stillness.start()

    def paint(self, painter: QPainter, picture: Callable[[QPainter], None]) -> None:
        self._paint(painter, picture)
        # Stillness counts from here, or one slow frame would pass for it and bring on another.
        if self._unpainted and self._stillness.isActive():
            self._stillness.start()
        self._unpainted = False

    def _paint(self, painter: QPainter, picture: Callable[[QPainter], None]) -> None:
        size, full = self._widget.size(), self._widget.devicePixelRatioF()
        ratio = math.sqrt(_MOST_PIXELS / max(1, size.width() * size.height()))
        # Enlarging has its own cost, which a slight reduction would not repay.
        if not self.under_way or 1.25 * ratio > full:
            picture(painter)
            return
        # On a dense screen, doubled pixels are fine enough, and far quicker than blended ones.
        doubled = full >= 2 and ratio >= _LEAST_DOUBLED
        ratio = full / round(full) if doubled else ratio
        pixels = (size + QSize(2, 2)) * ratio
        if self._draft.size() != pixels:
            self._draft = QImage(pixels, QImage.Format.Format_RGB32)
        self._draft.setDevicePixelRatio(ratio)
        with QPainter(self._draft) as draft:
            picture(draft)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, not doubled)
        painter.drawImage(QRectF(QPointF(), self._draft.deviceIndependentSize()), self._draft)

    @Slot()
    def _on_still(self) -> None:
        self._draft = QImage()
        if self.under_way:
            self.under_way = False
            self._widget.update()
        self.stopped.emit()


class RigView(TargetView):
    """A widget that draws the rig in a pose, from its camera.

    Subclasses fill in `list_targets`, `paint_on_felt` and `paint_over_rig`.
    """

    camera_changed = Signal(Camera)

    home_zoom = 1.0
    surround: QColor | None = None
    """What lies round its corners, if not the window's colour."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(self.tr("The rings"))
        self._pose = Pose(standard_rig())
        self._balls: Balls = {}
        self._marks: Mapping[Hole, Mark] = {}
        self._outlined: Size | None = None
        self._framed: Rig | None = None
        """The rig to fit the picture to, while a drag changes the one on show."""
        self._sketch: Sketch | None = None
        self._ground, self._faces = Ground(), FaceCache()
        self._motion = Motion(self)
        self._motion.stopped.connect(self._drop_faces)
        self._control = CameraControl(Camera(zoom=self.home_zoom), self)
        self._control.changed.connect(self._on_camera_changed)

    @property
    def pose(self) -> Pose:
        return self._pose

    @property
    def balls(self) -> Balls:
        return self._balls

    @property
    def marks(self) -> Mapping[Hole, Mark]:
        return self._marks

    @property
    def camera(self) -> Camera:
        return self._control.camera

    @property
    def sketch(self) -> Sketch:
        """Where everything is on the screen; its `projection` places any other point."""
        if self._sketch is None:
            rig = self._framed or self._pose.rig
            projection = Projection.fitted(self.camera, QRectF(self.contentsRect()), rig)
            self._sketch = Sketch(self._pose, projection, self._balls, self._marks)
        return self._sketch

    @Slot(Pose)
    def show_pose(self, pose: Pose) -> None:
        self.show_rig(pose, self._balls, self._marks)

    def show_rig(self, pose: Pose, balls: Balls, marks: Mapping[Hole, Mark]) -> None:
        """All at once, since balls and marks must be in holes that the pose's rig has."""
        if pose != self._pose:
            self._motion.note()
        self._pose, self._balls, self._marks = pose, balls, marks
        self.refresh()

    @Slot(Camera)
    def set_camera(self, camera: Camera) -> None:
        self._control.move_to(camera)

    def show_outline(self, ring: Size | None) -> None:
        """A light edge round the ring, behind whatever is in front of it."""
        if ring != self._outlined:
            self._outlined = ring
            self._motion.note()
            self.update()

    def refresh(self) -> None:
        """Place the targets afresh, and repaint."""
        self._sketch = None
        self.set_targets(self.list_targets())
        self.update()

    def list_targets(self) -> list[Target]:
        """Asked whenever anything has moved."""
        return []

    def paint_on_felt(self, painter: QPainter) -> None:
        pass

    def paint_over_rig(self, painter: QPainter) -> None:
        pass

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(16), theme.em(12))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._motion.paint(painter, self._paint_table_and_rig)
            textures.smooth(painter)
            self.paint_over_rig(painter)
            self.paint_focus(painter)
            self._round_corners(painter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._ground.clear()

    @Slot(Camera)
    def _on_camera_changed(self, camera: Camera) -> None:
        self._motion.note()
        self.refresh()
        self.camera_changed.emit(camera)

    @Slot()
    def _drop_faces(self) -> None:
        self._faces.clear()

    def _paint_table_and_rig(self, painter: QPainter) -> None:
        self._ground.paint(painter, self.size(), self.sketch, moving=self._motion.under_way)
        textures.smooth(painter)
        if low := low_point(self._pose):
            balance.draw_low_glow(painter, self.sketch, *low)
        self.paint_on_felt(painter)
        moving, outlined = self._faces if self._motion.under_way else None, self._outlined
        paint_rig(painter, self.sketch, self._balls, self._marks, moving=moving, outlined=outlined)

    def _round_corners(self, painter: QPainter) -> None:
        radius, area = theme.em(0.8), QRectF(self.rect())
        corner = QPainterPath(QPointF(-1, -1))
        corner.lineTo(radius, -1)
        corner.arcTo(0, 0, 2 * radius, 2 * radius, 90, 90)
        corner.lineTo(-1, radius)
        for at in (area.topLeft(), area.topRight(), area.bottomRight(), area.bottomLeft()):
            painter.fillPath(corner.translated(at), self.surround or theme.current().window)
            corner = _QUARTER_TURN.map(corner)
        if self.hasFocus() and self.window().testAttribute(
            Qt.WidgetAttribute.WA_KeyboardFocusChange
        ):
            painter.setPen(QPen(theme.Materials.glow, 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(area.adjusted(3, 3, -3, -3), radius, radius)
