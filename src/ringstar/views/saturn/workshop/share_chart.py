"""Each seat's share of the wins, as a small column chart."""

from PySide6.QtCore import QLineF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from ringstar.games.saturn.tuning.report import TableReport
from ringstar.views.common import theme
from ringstar.views.saturn.workshop import report_text

_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip


class ShareChart(QAbstractButton):
    """A column for each seat, against a dashed line at an even share.

    It is a button, so that it can be chosen, and so that a screen reader reaches its figures.
    """

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.table: TableReport | None = None
        self._players, self._stale = 2, False

    def show_table(
        self, title: str, players: int, table: TableReport | None, *, stale: bool = False
    ) -> None:
        self.table, self._players, self._stale = table, players, stale
        self.setText(title)
        self.setAccessibleName(f"{title}. {report_text.shares(table)}" if table else title)
        self.setToolTip(report_text.by_style(table) if table else "")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(4), theme.em(7.5))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, line = theme.current(), theme.em(1.2)
        area = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        edge = colours.accent if self.isChecked() else colours.line
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colours.text if self.hasFocus() else edge, 2))
            painter.setBrush(theme.mix(colours.field, colours.accent, 0.12 * self.isChecked()))
            painter.drawRoundedRect(area, theme.em(0.55), theme.em(0.55))
            area.adjust(3, theme.em(0.2), -3, -theme.em(0.1))
            painter.setPen(colours.text)
            painter.setFont(theme.font(0.85, bold=True))
            painter.drawText(QRectF(area.x(), area.y(), area.width(), line), _CENTRED, self.text())
            painter.setOpacity(0.45 if self._stale else 1)
            self._paint_columns(painter, area.adjusted(0, 2 * line, 0, -line), line)

    def _paint_columns(self, painter: QPainter, plot: QRectF, line: int) -> None:
        colours, table, width = theme.current(), self.table, plot.width() / self._players
        painter.setFont(theme.font(0.8))
        even = plot.bottom() - plot.height() / self._players
        painter.setPen(QPen(theme.faded(colours.muted, 0.7), 1, Qt.PenStyle.DashLine))
        painter.drawLine(QLineF(plot.left(), even, plot.right(), even))
        for seat in range(self._players):
            cell = QRectF(plot.left() + seat * width, plot.bottom(), width, line)
            painter.setPen(colours.muted)
            painter.drawText(cell, _CENTRED, report_text.seat_name(seat))
            if table:
                height = max(1.0, table.seat_shares[seat] * plot.height())
                column = cell.adjusted(0.2 * width, -height, -0.2 * width, -line)
                painter.fillRect(column, colours.good if table.fair else colours.warning)
                painter.setPen(colours.text)
                above = cell.translated(0, min(column.top(), even) - plot.bottom() - line)
                painter.drawText(above, _CENTRED, report_text.percent(table.seat_shares[seat]))
