"""Each seat's share of the wins, as a small column chart."""

import pyqtgraph as pg
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from ringstar.games.saturn.tuning.report import TableReport
from ringstar.views.common import theme
from ringstar.views.common.charts.plots import Plot
from ringstar.views.saturn.workshop import report_text

_CENTRED = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextDontClip


class ShareChart(QAbstractButton):
    """A column for each seat, against a dashed line at an even share.

    It is a button, so that it can be chosen, and so that a screen reader reaches its figures.
    """

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.table: TableReport | None = None
        self._columns = _Columns(self)

    def show_table(
        self, title: str, players: int, table: TableReport | None, *, stale: bool = False
    ) -> None:
        self.table = table
        self._columns.show_table(players, table, stale=stale)
        self.setText(title)
        self.setAccessibleName(f"{title}. {report_text.shares(table)}" if table else title)
        self.setToolTip(report_text.by_style(table) if table else "")

    def sizeHint(self) -> QSize:
        return QSize(theme.em(4), theme.em(7.5))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._columns.setGeometry(self.rect().adjusted(4, theme.em(1.4), -4, -theme.em(0.2)))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.current()
        area = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        edge = colours.accent if self.isChecked() else colours.line
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colours.text if self.hasFocus() else edge, 2))
            painter.setBrush(theme.mix(colours.field, colours.accent, 0.12 * self.isChecked()))
            painter.drawRoundedRect(area, theme.em(0.55), theme.em(0.55))
            painter.setPen(colours.text)
            painter.setFont(theme.font(0.85, bold=True))
            painter.drawText(area.adjusted(0, theme.em(0.3), 0, 0), _CENTRED, self.text())


class _Columns(Plot):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.left.hide()
        self.show_table(2, None, stale=False)

    def show_table(self, players: int, table: TableReport | None, *, stale: bool) -> None:
        self._players, self._table = players, table
        self.box.setOpacity(0.45 if stale else 1)
        self.draw()

    def draw(self) -> None:
        super().draw()
        colours, table, seats = theme.current(), self._table, range(self._players)
        self.box.setRange(xRange=(-0.5, len(seats) - 0.5), yRange=(0, 1.35))  # room for a figure
        self.bottom.setTicks([[(seat, report_text.seat_name(seat)) for seat in seats]])
        self.bottom.setStyle(hideOverlappingLabels=False)
        self.bottom.setHeight(theme.em(1.2))
        even, dashed = 1 / len(seats), pg.mkPen(colours.muted, style=Qt.PenStyle.DashLine)
        self.box.addItem(pg.InfiniteLine(even, angle=0, pen=dashed))
        if table:
            ink, shares = colours.good if table.fair else colours.warning, table.sums.seat_shares
            self.box.addItem(pg.BarGraphItem(x=seats, height=shares, width=0.6, brush=ink, pen=ink))
            for seat, share in enumerate(shares):
                text = "".join(report_text.percent(share).split())  # or neighbours would touch
                figure = pg.TextItem(text, colours.text, anchor=(0.5, 0.9))
                figure.setFont(theme.font(0.8))
                figure.setPos(seat, max(share, even))
                self.box.addItem(figure)
