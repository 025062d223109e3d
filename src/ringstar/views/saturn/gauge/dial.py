"""All that moves on the tilt gauge. Importing this loads pyqtgraph."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import product

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QRegion,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from ringstar.games.saturn.levelling import INWARD
from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.vectors import dot
from ringstar.models.saturn.gauge import Reading
from ringstar.models.saturn.meter import Frame
from ringstar.views.common.charts.plots import Plot
from ringstar.views.common.theme import Materials, faded, mix
from ringstar.views.saturn.render import textures
from ringstar.views.saturn.render.camera import Camera

_Spot = tuple[float, float]

# In radii of the rim. Level, the marks lie one within another as the rings do.
_RADII = (0.062, 0.108, 0.154)
_WIDTH, _HALO = 0.038, 0.12
_UNDER_A_TOUCH = 0.55  # the marks shrink, or they would hide a short line
_ALARM_RAD = 0.4  # to either side of a mark on the rim


@cache
def _annulus(ring: Size) -> QPainterPath:
    """pyqtgraph's symbols are 1 across."""
    path = QPainterPath()
    for radius in (0.5, 0.5 * (1 - _WIDTH / _RADII[ring])):
        path.addEllipse(QPointF(), radius, radius)
    return path


def _pen(colour: QColor, width: float) -> QPen:
    """It grows with the gauge."""
    return QPen(colour, width, c=Qt.PenCapStyle.RoundCap)


class Dial(Plot):
    """A plot of the rings' tilts, seen from above, with the rim at 1.

    It is opaque within the glass, and draws the `face` there, so that a frame repaints no more.
    """

    def __init__(
        self, face: Callable[[], QPixmap], glass: float, reach: float, parent: QWidget
    ) -> None:
        """The glass and the face's edge are that many rims from the middle."""
        super().__init__(parent)
        self._face, self._inset, self._camera = face, (1 - glass / reach) / 2, Camera()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.left.hide()
        self.bottom.hide()
        self.box.setRange(xRange=(-reach, reach), yRange=(-reach, reach))
        self.alarm = pg.PlotCurveItem(antialias=True, skipFiniteCheck=True)
        self.trails = _strokes(mix(Materials.felt, Materials.wood_light, 0.45), 0.022)
        self.lines = _strokes(Materials.highlight, 0.028)
        self.marks = pg.ScatterPlotItem(pxMode=False, antialias=True)
        self.draw()

    def show_frame(self, frame: Frame, camera: Camera) -> None:
        self._camera = camera
        self._show_alarm(frame.now)
        self._join(self.trails, frame.trail)
        self._join(self.lines, frame.touch or ())
        spots, radii, symbols, brushes, pens = map(list, zip(*self._points(frame), strict=True))
        sizes = [2 * radius for radius in radii]
        self.marks.setData(pos=spots, size=sizes, symbol=symbols, brush=brushes, pen=pens)

    def draw(self) -> None:
        super().draw()
        for item in (self.alarm, self.trails, self.marks, self.lines):
            self.box.addItem(item, ignoreBounds=True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        edge = round(self._inset * self.width())
        glass = self.rect().adjusted(edge, edge, -edge, -edge)
        self.setMask(QRegion(glass, QRegion.RegionType.Ellipse))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._face())

    def _spot(self, reading: Reading, ring: Size) -> _Spot:
        mark = reading.rings[ring].mark
        return dot(mark, self._camera.right), -dot(mark, self._camera.near)

    def _points(self, frame: Frame) -> Iterator[tuple[_Spot, float, object, QBrush, QPen]]:
        """Place, radius, symbol, brush and pen, from the bottom up."""
        now, nearest, no_pen = frame.now, frame.now.nearest, QPen(Qt.PenStyle.NoPen)
        lamp = mix(Materials.glow, Materials.alarm, min(1.0, 2 * now.rings[nearest].alarm))
        scale = _UNDER_A_TOUCH if frame.lowered else 1.0
        reach = _RADII[nearest] + _HALO
        edge = _RADII[nearest] / reach  # it shines outward, and leaves the marks within it clear
        glow = [(0.8 * edge, faded(lamp, 0)), (0.9 * edge, faded(lamp, 0.8)), (1, faded(lamp, 0))]
        halo = QBrush(textures.radial(QPointF(), 0.5, glow))
        yield self._spot(now, nearest), scale * reach, "o", halo, no_pen
        for ring in INWARD:
            if frame.foreseen:
                dashes = pg.mkPen(Materials.paper, style=Qt.PenStyle.DashLine)
                yield self._spot(frame.foreseen, ring), _RADII[ring], "o", QBrush(), dashes
            wood = QBrush(
                lamp.lighter(112) if ring is nearest else textures.wood_of(ring).darker(112)
            )
            yield self._spot(now, ring), scale * _RADII[ring], _annulus(ring), wood, no_pen
        for rest, ring in product((frame.touch or ())[:1], Size):
            yield self._spot(rest, ring), 0.03, "o", QBrush(Materials.highlight), no_pen

    def _join(self, curve: pg.PlotCurveItem, readings: Sequence[Reading]) -> None:
        """Each ring's way through those readings."""
        curve.setVisible(len(readings) > 1)
        if len(readings) > 1:
            ways = np.array([[each.rings[ring].mark for each in readings] for ring in Size])
            ends = ways.repeat(2, axis=1)[:, 1:-1].reshape(-1, 3)
            curve.setData(ends @ self._camera.right, -(ends @ self._camera.near))

    def _show_alarm(self, now: Reading) -> None:
        """The rim glows where a ring is near it, and all round for one that is low but level."""
        reading, (x, y) = now.rings[now.nearest], self._spot(now, now.nearest)
        self.alarm.setVisible(reading.alarm > 0)
        if reading.alarm:
            half = _ALARM_RAD + (math.pi - _ALARM_RAD) * (1 - reading.tilt_share) ** 3
            turns = math.atan2(y, x) + np.linspace(-half, half, 40)
            self.alarm.setPen(_pen(faded(Materials.alarm, math.sqrt(reading.alarm)), 0.06))
            self.alarm.setData(np.cos(turns), np.sin(turns))


def _strokes(colour: QColor, width: float) -> pg.PlotCurveItem:
    """Its points are joined in pairs."""
    curve = pg.PlotCurveItem(antialias=True, connect="pairs", skipFiniteCheck=True)
    curve.setPen(_pen(colour, width))
    curve.setSegmentedLineMode("on")  # much faster than one long antialiased outline
    return curve
