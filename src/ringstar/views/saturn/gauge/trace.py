"""Each ring's clearance over the last seconds of swinging."""

from collections import deque

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Size
from ringstar.views.common import theme
from ringstar.views.saturn import terms
from ringstar.views.saturn.gauge.plot import Plot, ring_pen

SPAN_S = 8.0
_SAMPLE_S = 0.04  # finer than this is lost in the line's own width
_EVERYWHERE = QRectF(-2 * SPAN_S, -1e4, 3 * SPAN_S, 2e4)


class _Curve(pg.PlotCurveItem):  # type: ignore[misc]
    def boundingRect(self) -> QRectF:
        """All that the trace can show, which saves measuring the line at every frame."""
        return _EVERYWHERE


class Trace(Plot):
    """A chart of each ring's clearance against time."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(self.tr("Clearance over time"))
        self.samples: deque[tuple[float, ...]] = deque()
        """The time, then each ring's clearance."""
        self._top_mm = 0.0
        self._table = pg.InfiniteLine(0, angle=0)
        self._label = pg.TextItem(self.tr("table"), anchor=(0, 0.12))
        self._label.setPos(-SPAN_S, 0)
        self._top_label = pg.TextItem(anchor=(0, 0.2))
        self._curves = [_Curve(antialias=True, skipFiniteCheck=True) for _ in Size]
        for item in (self._table, self._label, self._top_label, *self._curves):
            self.box.addItem(item, ignoreBounds=True)
        self.restyle()

    def add(self, pose: Pose, seconds: float) -> None:
        samples, now = self.samples, (seconds, *(max(0.0, each) for each in pose.clearances))
        if len(samples) > 1 and samples[-1][0] - samples[-2][0] < _SAMPLE_S:
            samples.pop()
        elif not samples:
            samples.append((seconds - SPAN_S, *now[1:]))
        samples.append(now)
        while samples[1][0] < seconds - SPAN_S:
            samples.popleft()
        if (top := pose.rig.pivot_height_mm) != self._top_mm:
            self._top_mm = top
            self.box.setRange(xRange=(-SPAN_S, 0), yRange=(-0.22 * top, top))
            self._top_label.setText(terms.millimetres(top))
            self._top_label.setPos(-SPAN_S, top)
        if self.isVisible():
            self._plot()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(15), theme.em(6))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(7), theme.em(4))

    def showEvent(self, event: QShowEvent) -> None:
        self._plot()

    def restyle(self) -> None:
        super().restyle()
        colours = theme.current()
        self._table.setPen(pg.mkPen(colours.muted, width=2))
        for label in (self._label, self._top_label):
            label.setColor(colours.muted)
            label.setFont(theme.font(0.72))
        for ring, curve in zip(Size, self._curves, strict=True):
            curve.setPen(ring_pen(ring, theme.em(0.07) * self.devicePixelRatioF()))

    def _plot(self) -> None:
        if self.samples:
            times, *clearances = np.array(self.samples).T
            for curve, values in zip(self._curves, clearances, strict=True):
                curve.setData(times - times[-1], values)
