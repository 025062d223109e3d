"""The gap under the lowest ring over the last seconds. Importing this loads pyqtgraph."""

from collections.abc import Sequence

import pyqtgraph as pg
from PySide6.QtWidgets import QWidget

from ringstar.models.saturn.meter import TRACE_S
from ringstar.views.common import theme
from ringstar.views.common.charts.plots import Plot


class Trace(Plot):
    """One curve with no axes, whose bottom edge is the table."""

    def __init__(self, highest_mm: float, parent: QWidget) -> None:
        super().__init__(parent)
        self.left.hide()
        self.bottom.hide()
        self.box.setRange(xRange=(-TRACE_S, 0), yRange=(0, 1.08 * highest_mm))
        self.curve = pg.PlotCurveItem(antialias=True, fillLevel=0, skipFiniteCheck=True)
        self.curve.setSegmentedLineMode("on")  # much faster than one long antialiased outline
        self.draw()

    def show_gaps(self, seconds: Sequence[float], gaps_mm: Sequence[float]) -> None:
        self.curve.setData(seconds, gaps_mm)

    def draw(self) -> None:
        super().draw()
        self.curve.setPen(theme.Materials.glow, width=theme.em(0.14))
        self.curve.setBrush(theme.faded(theme.Materials.glow, 0.16))
        self.box.addItem(self.curve, ignoreBounds=True)
