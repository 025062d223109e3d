"""The base of every plot, and the line chart of a game."""

import html
from collections.abc import Callable, Mapping, Sequence

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QLineF, QPointF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QMouseEvent, QPainterPath, QWheelEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QToolTip, QVBoxLayout, QWidget

from ringstar.core.seats import Colour
from ringstar.views.common import theme, wording
from ringstar.views.common.shapes import seat_shape

_AXIS_EMS = 0.75
_MARK_EMS = 1.0
_SHAPES = 3  # on each line, so that it can be followed without its colour
_CLOSEST = 40  # the fewest positions that a zoom shows


class Plot(QLabel):
    """A view `box` with a `left` and a `bottom` axis. It is a label so that its name is spoken.

    Not a `PlotWidget`, whose menus have no parent: Qt crashes if Python's collector deletes one
    during a restyle. pyqtgraph gets no input, which is left to subclasses.
    """

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        view = pg.GraphicsLayoutWidget(self)
        view.setBackground(None)
        view.setStyleSheet("background: transparent")
        view.setAntialiasing(True)
        view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        view.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        view.ci.setContentsMargins(0, 0, 0, 0)
        view.ci.setSpacing(0)
        self.box = view.addViewBox(0, 1, enableMouse=False, enableMenu=False, defaultPadding=0)
        self.box.disableAutoRange()
        self.left, self.bottom = (pg.AxisItem(s, linkView=self.box) for s in ("left", "bottom"))
        view.addItem(self.left, 0, 0)
        view.addItem(self.bottom, 1, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(view)

    def draw(self) -> None:
        """Empty the plot, in today's theme. A subclass goes on to fill it."""
        self.box.clear()
        for axis in (self.left, self.bottom):
            axis.enableAutoSIPrefix(False)
            axis.setPen(pg.mkPen(None))
            axis.setTextPen(theme.current().muted)
            axis.setStyle(tickFont=theme.font(_AXIS_EMS), tickLength=0, maxTickLevel=0)
            axis.label.setFont(theme.font(_AXIS_EMS))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.StyleChange:
            self.draw()


class SeatChart(Plot):
    """One line a seat over the positions of a game; the key None is a line that is nobody's."""

    position_chosen = Signal(int)
    zoom_requested = Signal(float, float)
    """With the arguments for `zoom`."""

    def __init__(
        self,
        parent: QWidget,
        describe: Callable[[int], str],
        unit: str = "",
        top: float | None = None,
        marks: Mapping[int, Colour] = {},
    ) -> None:
        """`describe` words the position under the pointer, and `marks` says who erred where.

        The vertical axis is in `unit`, from zero to `top` or to the highest value.
        """
        super().__init__(parent)
        self.setMouseTracking(True)
        self._describe, self._unit, self._top, self._marks = describe, unit, top, marks
        self._cursor, self._pointer = pg.InfiniteLine(), pg.InfiniteLine()
        self._cursor.hide()
        self._pointer.hide()
        self.show_series({})

    @property
    def can_zoom(self) -> bool:
        return self._last > 1.5 * _CLOSEST

    @property
    def zoomed(self) -> bool:
        return bool(self.box.viewRect().width() < self._last)

    def show_series(self, series: Mapping[Colour | None, Sequence[float]], length: int = 0) -> None:
        """`length` leaves room for at least that many positions."""
        self.series = {colour: line for colour, line in series.items() if line}
        self._last = max(4, length, *map(len, series.values())) - 1  # fewer give split ticks
        low, high = -0.03 * self._last, 1.03 * self._last
        self.box.setLimits(xMin=low, xMax=high, minXRange=min(_CLOSEST, high - low))
        self.box.setXRange(low, high)
        self.draw()

    def show_position(self, position: int) -> None:
        """A zoomed chart moves along to keep it in sight."""
        self._cursor.setValue(position)
        self._cursor.show()
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        seen = self.box.viewRect()
        low, high = seen.left() + 0.03 * seen.width(), seen.right() - 0.03 * seen.width()
        self.box.translateBy(x=position - max(low, min(position, high)))

    def zoom(self, factor: float, about: float) -> None:
        """Show `factor` times as many positions, with the position `about` staying where it is."""
        width = self.box.viewRect().width()
        factor = max(_CLOSEST, min(factor * width, 2 * self._last)) / width
        self.box.scaleBy(x=factor, center=QPointF(about, 0))

    def point(self, position: int, colour: Colour) -> QPointF:
        """Where that seat's line, or else nobody's, passes the position, in pixels."""
        return QPointF(self.box.mapViewToScene(QPointF(position, self._line(colour)[position])))

    def sizeHint(self) -> QSize:
        return QSize(theme.em(14), theme.em(9))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(8), theme.em(4.5))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self.series:
            return
        position = self._position_at(event.position())
        self._pointer.setValue(position)
        self._pointer.show()
        words = f"<p style='white-space: pre'>{html.escape(self._describe(position))}</p>"
        QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), words, self)  # off the lines
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.position_chosen.emit(position)

    def leaveEvent(self, event: QEvent) -> None:
        self._pointer.hide()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.setAccepted(self.can_zoom and self._cursor.isVisible())
        if event.isAccepted():
            about = self.box.mapSceneToView(event.position()).x()
            self.zoom_requested.emit(0.997 ** event.angleDelta().y(), about)

    def draw(self) -> None:
        super().draw()
        colours, highest = theme.current(), max(map(max, self.series.values()), default=0)
        top = self._top or max(2, 2 * -(-highest // 2))
        levels = {level: wording.number(level) + self._unit for level in (0, top / 2, top)}
        self.box.setYRange(0, top, padding=0.12)
        self.left.setTicks([list(levels.items())])
        widest = QFontMetrics(theme.font(_AXIS_EMS)).horizontalAdvance(f"100{self._unit}")
        self.left.setWidth(widest + theme.em(0.6))
        self.bottom.setLabel(self.tr("Step"), color=colours.muted.name())
        self.bottom.setHeight(theme.em(2))
        for level in levels:
            self.box.addItem(pg.InfiniteLine(level, angle=0, pen=colours.line))
        for index, (colour, line) in enumerate(self.series.items()):
            ink = colours.accent if colour is None else theme.seat(colour).fill
            curve = pg.PlotCurveItem(
                list(line), pen=pg.mkPen(ink, width=theme.em(0.13)), antialias=True
            )
            curve.setSegmentedLineMode("on")  # much faster than one long antialiased outline
            self.box.addItem(curve)
            if colour is not None:
                gap = max(1, self._last // _SHAPES)
                places = [*range(gap * (index + 1) // 4, len(line), gap), len(line) - 1]
                shape = seat_shape(colour, QPointF(), 0.33)
                self._dot(colour, places, symbol=shape, brush=ink, pen=colours.text)
        self._cursor.setPen(colours.text, width=theme.em(0.13))
        self._pointer.setPen(colours.muted, style=Qt.PenStyle.DashLine)
        self.box.addItem(self._cursor)
        self.box.addItem(self._pointer)
        exclamation = QPainterPath()
        exclamation.addRect(-0.07, -0.32, 0.14, 0.38)
        exclamation.addRect(-0.07, 0.17, 0.14, 0.14)
        for position, colour in self._marks.items() if self.series else ():
            seat = theme.seat(colour)
            self._dot(colour, [position], symbol="o", brush=seat.fill, pen=colours.text)
            self._dot(colour, [position], symbol=exclamation, brush=seat.ink, pen=None)

    def _line(self, colour: Colour) -> Sequence[float]:
        return self.series.get(colour) or self.series[None]

    def _dot(self, colour: Colour, positions: Sequence[int], **look: object) -> None:
        values = [self._line(colour)[position] for position in positions]
        size = theme.em(_MARK_EMS)
        self.box.addItem(
            pg.ScatterPlotItem(positions, values, size=size, useCache=False, antialias=True, **look)
        )

    def _position_at(self, pointer: QPointF) -> int:
        """A mark takes a pointer that is near, since a pixel may be several positions."""
        away = {at: QLineF(pointer, self.point(at, by)).length() for at, by in self._marks.items()}
        if away and min(away.values()) < theme.em(0.75 * _MARK_EMS):
            return min(away, key=away.__getitem__)
        position: int = round(self.box.mapSceneToView(pointer).x())
        return max(0, min(position, max(map(len, self.series.values())) - 1))
