"""A line chart in the theme's colours."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetricsF, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from ringstar.core.seats import Colour
from ringstar.views.common import theme, wording
from ringstar.views.common.shapes import seat_shape

_MARKERS = 5  # on each line, so that it can be followed without its colour
_AXIS_EMS = 0.75


class SeatChart(QLabel):
    """One line a seat over the positions of a game; the key None is a line that is nobody's.

    Drawn with QPainter, since a plotting library would bring NumPy into the window's process.
    It is a label so that screen readers speak its name.
    """

    position_chosen = Signal(int)

    def __init__(
        self, unit: str = "", top: float | None = None, parent: QWidget | None = None
    ) -> None:
        """The vertical axis is in `unit`, from zero to `top` or to the highest value."""
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._unit, self._fixed_top = unit, top
        self._position: int | None = None
        self.show_series({})

    @property
    def series(self) -> Mapping[Colour | None, Sequence[float]]:
        return self._series

    def show_series(self, series: Mapping[Colour | None, Sequence[float]], length: int = 0) -> None:
        """`length` leaves room for at least that many positions."""
        self._series, self._length = series, max([length, *map(len, series.values())])
        highest = max((max(values, default=0) for values in series.values()), default=0)
        self._top = self._fixed_top or max(2, 2 * -(-highest // 2))
        self.update()

    def show_position(self, position: int) -> None:
        self._position = position
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(14), theme.em(8))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(8), theme.em(4.5))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        plot, last = self._plot(), max(0, self._length - 1)
        position = round(last * (event.position().x() - plot.left()) / plot.width())
        self.position_chosen.emit(max(0, min(position, last)))

    def paintEvent(self, event: QPaintEvent) -> None:
        plot = self._plot()
        with QPainter(self) as painter:
            self._draw_axis(painter, plot)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, (colour, values) in enumerate(self._series.items()):
                points = [self._point(plot, *each) for each in enumerate(values)]
                self._draw_line(painter, colour, points, index)
            if self._position is not None:
                x = self._point(plot, self._position, 0).x()
                painter.setPen(QPen(theme.current().text, theme.em(0.13)))
                painter.drawLine(QLineF(x, 0, x, self.height()))

    def _label(self, level: float) -> str:
        return wording.number(level, 0 if level == round(level) else 1) + self._unit

    def _plot(self) -> QRectF:
        axis = QFontMetricsF(theme.font(_AXIS_EMS)).horizontalAdvance(self._label(self._top))
        margin = theme.em(0.55)
        return QRectF(self.rect()).adjusted(axis + 1.5 * margin, margin, -margin, -margin)

    def _point(self, plot: QRectF, position: int, value: float) -> QPointF:
        return QPointF(
            plot.left() + plot.width() * position / max(1, self._length - 1),
            plot.bottom() - plot.height() * value / self._top,
        )

    def _draw_axis(self, painter: QPainter, plot: QRectF) -> None:
        painter.setFont(theme.font(_AXIS_EMS))
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        for level in (0, self._top / 2, self._top):
            y = self._point(plot, 0, level).y()
            painter.setPen(theme.current().line)
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            painter.setPen(theme.current().muted)
            beside = QRectF(0, y - theme.em(), plot.left() - theme.em(0.6), theme.em(2))
            painter.drawText(beside, right, self._label(level))

    def _draw_line(
        self, painter: QPainter, colour: Colour | None, points: list[QPointF], index: int
    ) -> None:
        if not points:
            return
        ink = theme.current().accent if colour is None else theme.seat(colour).fill
        painter.setPen(QPen(ink, theme.em(0.13), c=Qt.PenCapStyle.RoundCap))
        # As separate lines, which Qt fills much faster than one long antialiased outline.
        painter.drawLines(list(map(QLineF, points, points[1:])))
        if colour is not None:
            spacing = max(1, self._length // _MARKERS)
            painter.setPen(theme.current().text)
            painter.setBrush(ink)
            for point in (*points[spacing * (index + 1) // 4 :: spacing], points[-1]):
                painter.drawPath(seat_shape(colour, point, theme.em(0.4)))
