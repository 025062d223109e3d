"""The gauge of a game: the rig from the side, the trace of its gap, and how far it has sunk."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QLineF, QRectF, QSize, Qt, QTimer, Slot
from PySide6.QtGui import QPainter, QPen, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Size
from ringstar.models.saturn.gauge import Reading
from ringstar.models.saturn.model import SaturnModel
from ringstar.views.common import theme
from ringstar.views.common.theme import Materials, faded
from ringstar.views.saturn.gauge.pane import Pane
from ringstar.views.saturn.gauge.side_view import SideView
from ringstar.views.saturn.gauge.summary import sentence
from ringstar.views.saturn.render import textures
from ringstar.views.saturn.render.camera import Camera

if TYPE_CHECKING:
    from ringstar.views.saturn.gauge.trace import Trace

_DRAWN_AFTER_MS = 200  # loading pyqtgraph blocks painting, so the page goes first
_EVERY_S = 0.045  # the side view and the trace are small, and need fewer frames than the scene
_STIRRED = 0.01  # a smaller dip has no place worth marking


class DipView(Pane):
    """A block of wood that sinks as the rings do, from where they rest down to the table.

    The way down always fills the pane, so that a gap of a millimetre reads as well as a wide one.
    """

    share = 0.0
    foreseen: float | None = None

    def show_share(self, share: float, foreseen: float | None) -> None:
        if (round(share, 3), foreseen) != (self.share, self.foreseen):
            self.share, self.foreseen = round(share, 3), foreseen
            self.update()

    def block(self, share: float) -> QRectF:
        side, height = theme.em(0.5), min(theme.em(1.5), self.height() / 7)
        top = side + share * (self.table_y - side - height)
        return QRectF(side, top, self.width() - 2 * side, height)

    def paint_reading(self, painter: QPainter) -> None:
        rest, now, corner = self.block(0), self.block(self.share), theme.em(0.25)
        # Beside the block too, so that the bright part is the whole way that it has come.
        sunk = QRectF(0, rest.bottom(), self.width(), now.bottom() - rest.bottom())
        glow = [(0.0, faded(Materials.glow, 0.45)), (1.0, Materials.glow)]
        painter.fillRect(sunk, textures.linear(sunk.topLeft(), sunk.bottomLeft(), glow))
        painter.setPen(QPen(Materials.paper, 1, Qt.PenStyle.DashLine))
        painter.drawLine(QLineF(0, rest.bottom(), self.width(), rest.bottom()))
        if self.foreseen is not None:
            painter.drawRoundedRect(self.block(self.foreseen), corner, corner)
        painter.setPen(QPen(Materials.print, 1))
        painter.setBrush(textures.timber(textures.wood_of(Size.LARGE)))
        painter.drawRoundedRect(now, corner, corner)


class LiveGauge(QWidget):
    """Three panes that follow the rings. They give no figure and no verdict."""

    def __init__(self, model: SaturnModel, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName(self.tr("Tilt gauge"))
        self.side_view, self._paper, self.dip = SideView(self), Pane(self), DipView(self)
        self.panes = self.side_view, self._paper, self.dip
        for pane in self.panes:
            pane.on_panel = False
        self.trace: Trace | None = None
        self.side_view.setToolTip(self.tr("The rings from the side"))
        self._paper.setToolTip(self.tr("How near the table the rings have just been"))
        self.dip.setToolTip(self.tr("How far the rings have sunk towards the table"))
        self._model, self._camera = model, Camera()
        self._foreseen: float | None = None
        self._drawn_s = 0.0
        self._settled = QTimer(self, singleShot=True, interval=round(3000 * _EVERY_S))
        self._settled.timeout.connect(self._on_settled)
        grid = QGridLayout(self)
        grid.addWidget(self.side_view, 0, 0)
        grid.addWidget(self._paper, 1, 0)
        grid.addWidget(self.dip, 0, 1, 2, 1)
        for index, (row, column) in enumerate(((3, 7), (2, 2))):
            grid.setRowStretch(index, row)
            grid.setColumnStretch(index, column)
        self._grid = grid
        for signal in (model.meter.moved, model.hand.changed, model.feeler.changed):
            signal.connect(self._refresh)
        model.table_changed.connect(self._name_side_view)

    @Slot(Pose)
    def show_ghost(self, ghost: Pose | None) -> None:
        """Where the rings would go."""
        foreseen = self._model.meter.dip_of(ghost) if ghost else None
        self._foreseen = foreseen.share if foreseen else None
        self._refresh()

    @Slot(Camera)
    def set_camera(self, camera: Camera) -> None:
        self._camera = camera
        self._name_side_view()
        self._refresh()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(18), theme.em(16))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(8), theme.em(8))

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(_DRAWN_AFTER_MS, self, self._add_trace)

    def resizeEvent(self, event: QResizeEvent) -> None:
        gap = theme.em(0.25)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(gap)
        self.side_view.setMaximumHeight(round(0.6 * self.width()))
        self.dip.setMaximumWidth(theme.em(6))
        self._grid.activate()
        self._place_trace()

    @Slot()
    def _refresh(self) -> None:
        frame = self._model.meter.frame
        self.dip.show_share(frame.dip.share if frame.dip else 0.0, self._foreseen)
        if not 0 < frame.seconds - self._drawn_s < _EVERY_S:
            self._draw_side_view()
            self._draw_trace()
        self._settled.start()

    @Slot()
    def _on_settled(self) -> None:
        self._draw_side_view()
        self._draw_trace()

    @Slot()
    def _name_side_view(self) -> None:
        self.side_view.setAccessibleName(sentence(Reading.of(self._model.rest_pose), self._camera))

    def _draw_side_view(self) -> None:
        model, frame = self._model, self._model.meter.frame
        balls, dip, self._drawn_s = dict(model.hand.balls.on_rings), frame.dip, frame.seconds
        if held := model.feeler.held:
            balls[held] = model.table.state.turn
        sinking = dip.point if held and dip and dip.share > _STIRRED else None
        self.side_view.show_rig(frame.pose, balls, self._camera, sinking)

    def _add_trace(self) -> None:
        from ringstar.views.saturn.gauge.trace import Trace

        if self.trace is None:
            self.trace = Trace(self._model.meter.level_gap_mm, self._paper)
            self._place_trace()
            self._draw_trace()
            self.trace.show()

    def _place_trace(self) -> None:
        if self.trace:
            side = theme.em(0.3)
            self.trace.setGeometry(side, 0, self._paper.width() - 2 * side, self._paper.table_y + 1)

    def _draw_trace(self) -> None:
        if self.trace:
            self.trace.show_gaps(*self._model.meter.trace)
