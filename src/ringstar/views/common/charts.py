"""Charts in the theme's colours. Importing this loads pyqtgraph, so do it only when one is due."""

from collections.abc import Mapping, Sequence

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from ringstar.core.seats import Colour
from ringstar.views.common import theme
from ringstar.views.common.shapes import seat_shape

_MARKERS = 5  # on each line, so that it can be followed without its colour


class SeatChart(QWidget):
    """One line a seat over the positions of a game; the key None is a line that is nobody's."""

    position_chosen = Signal(int)

    def __init__(
        self, unit: str = "", top: float | None = None, parent: QWidget | None = None
    ) -> None:
        """The vertical axis is in `unit`, from zero to `top` or to the highest value."""
        super().__init__(parent)
        self._unit, self._top = unit, top
        self._series: Mapping[Colour | None, Sequence[float]] = {}
        self._length = 0
        # Not a PlotWidget: its menu has no parent, so Python's collector deletes it, and that
        # crashes Qt if it happens while every widget is being restyled.
        self._box = pg.ViewBox(enableMouse=False, enableMenu=False)
        self._axis = pg.AxisItem("left", linkView=self._box)
        self._view = pg.GraphicsLayoutWidget(self)
        self._view.ci.setContentsMargins(1, 1, 1, 1)
        self._view.ci.setSpacing(0)
        self._view.addItem(self._axis)
        self._view.addItem(self._box)
        self._view.setBackground(None)
        self._view.setStyleSheet("background: transparent")
        self._view.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._cursor = pg.InfiniteLine(angle=90)
        self._cursor.hide()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._view)
        self._draw()

    @property
    def series(self) -> Mapping[Colour | None, Sequence[float]]:
        return self._series

    def show_series(self, series: Mapping[Colour | None, Sequence[float]], length: int = 0) -> None:
        """`length` leaves room for at least that many positions."""
        self._series, self._length = series, max([length, *map(len, series.values())])
        self._draw()

    def show_position(self, position: int) -> None:
        self._cursor.setValue(position)
        self._cursor.show()
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return QSize(theme.em(14), theme.em(8))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(8), theme.em(4.5))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        in_scene = self._view.mapToScene(event.position().toPoint())
        position = round(self._box.mapSceneToView(in_scene).x())
        self.position_chosen.emit(max(0, min(position, self._length - 1)))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.StyleChange:
            self._draw()

    def _draw(self) -> None:
        colours, box, axis = theme.current(), self._box, self._axis
        box.clear()
        highest = max((max(values, default=0) for values in self._series.values()), default=0)
        top = self._top or max(2, 2 * -(-highest // 2))
        axis.setPen(colours.line)
        axis.setTextPen(colours.muted)
        axis.setStyle(tickFont=theme.font(0.75), tickLength=0)
        axis.setWidth(theme.em(1.2 + 0.5 * len(f"{top:g}{self._unit}")))
        levels = (0, top / 2, top)
        axis.setTicks([[(level, f"{level:g}{self._unit}") for level in levels]])
        for level in levels:
            box.addItem(pg.InfiniteLine(level, angle=0, pen=colours.line))
        for index, (colour, values) in enumerate(self._series.items()):
            self._draw_line(colour, values, index)
        self._cursor.setPen(pg.mkPen(colours.text, width=2))
        box.addItem(self._cursor)
        box.setXRange(0, max(1, self._length - 1), padding=0.04)
        box.setYRange(0, top, padding=0.12)

    def _draw_line(self, colour: Colour | None, values: Sequence[float], index: int) -> None:
        if not len(values):
            return
        ink = theme.current().accent if colour is None else theme.seat(colour).fill
        self._box.addItem(
            pg.PlotCurveItem(list(values), pen=pg.mkPen(ink, width=2), antialias=True)
        )
        if colour is not None:
            spacing = max(1, self._length // _MARKERS)
            marked = [*range(spacing * (index + 1) // 4, len(values), spacing), len(values) - 1]
            markers = pg.ScatterPlotItem(
                marked,
                [values[position] for position in marked],
                symbol=seat_shape(colour, QPointF(), 0.5),
                size=theme.em(0.8),
                brush=ink,
                pen=theme.current().text,
                useCache=False,
            )
            self._box.addItem(markers)
