"""What the gauge's pictures share."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPixmap
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from ringstar.views.common import theme
from ringstar.views.common.theme import Materials

_TABLE_EM = 0.6


class Pane(QLabel):
    """A dark window with the table as its floor, which takes whatever room the gauge gives it.

    It is a label only because readers speak a label's accessible name, and not a bare widget's.
    """

    on_panel = True
    """What shows beyond its round corners: a panel, or the window."""
    surround: QColor | None = None
    """In place of either."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._backdrop, self._backdrop_key = QPixmap(), object()

    @property
    def table_y(self) -> int:
        return self.height() - theme.em(_TABLE_EM)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def paint_backdrop(self, painter: QPainter) -> None:
        """All that does not follow the pose. It is kept until the size or the theme changes."""
        area, frame, table = QRectF(self.rect()), QPainterPath(), QPainterPath()
        frame.addRoundedRect(area, theme.em(0.5), theme.em(0.5))
        table.addRect(area.adjusted(-1, self.table_y, 1, 1))
        painter.fillPath(frame, Materials.felt_edge.darker(135))
        painter.fillPath(frame & table, Materials.felt.lighter(150))

    def paint_reading(self, painter: QPainter) -> None:
        """All that does."""

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, ratio = theme.current(), self.devicePixelRatioF()
        beyond = self.surround or (colours.panel if self.on_panel else colours.window)
        if (key := (colours, beyond, theme.em(), self.size(), ratio)) != self._backdrop_key:
            self._backdrop, self._backdrop_key = QPixmap((self.size() + QSize(1, 1)) * ratio), key
            self._backdrop.setDevicePixelRatio(ratio)
            self._backdrop.fill(beyond)
            with QPainter(self._backdrop) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self.paint_backdrop(painter)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint_reading(painter)
