"""What the gauge's parts share."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from ringstar.models.saturn.gauge import Danger
from ringstar.views.common import theme


class GaugePicture(QLabel):
    """A picture that takes whatever room the gauge gives it, and has words for a screen reader.

    It is a label only because readers speak a label's accessible name, and not a bare widget's.
    """

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._backdrop, self._backdrop_key = QPixmap(), object()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def paint_backdrop(self, painter: QPainter) -> None:
        """All that does not follow the pose. It is kept until the size or the theme changes."""

    def paint_reading(self, painter: QPainter) -> None:
        """All that does."""

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, ratio = theme.current(), self.devicePixelRatioF()
        if (key := (colours, theme.em(), self.size(), ratio)) != self._backdrop_key:
            self._backdrop, self._backdrop_key = QPixmap((self.size() + QSize(1, 1)) * ratio), key
            self._backdrop.setDevicePixelRatio(ratio)
            self._backdrop.fill(colours.panel)
            with QPainter(self._backdrop) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self.paint_backdrop(painter)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint_reading(painter)


def ink(danger: Danger) -> QColor:
    colours = theme.current()
    return (colours.text, colours.warning, colours.danger)[danger]
