"""Text that wraps at spaces only, so that no name is ever broken."""

import math

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import (
    QFont,
    QFontInfo,
    QFontMetricsF,
    QGuiApplication,
    QPainter,
    QPaintEvent,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import QLabel, QWidget

from ringstar.views.common import theme, wording

_LEAST_SHARE = 0.7  # of the font's size


def _to_fit(font: QFont, text: str, width: float) -> QFont:
    """The font, made smaller if the longest word needs that."""
    words, fitted = text.replace("\n", " ").split(" "), QFont(font)
    size = QFontInfo(font).pixelSize()
    least = _LEAST_SHARE * size
    while size - 1 >= least and max(map(QFontMetricsF(fitted).horizontalAdvance, words)) > width:
        size -= 1
        fitted.setPixelSize(size)
    return fitted


class Paragraph:
    """Text laid out to a width, in the direction of the app's language whatever it begins with.

    A word that is too wide makes the text smaller, and if that is not enough is shortened.
    """

    def __init__(
        self,
        text: str,
        font: QFont,
        width: float,
        alignment: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
    ) -> None:
        font = _to_fit(font, text, width)
        self.text = wording.wrap(text, font, width)
        self.whole = self.text.split() == text.split()
        option = QTextOption(alignment)
        option.setWrapMode(QTextOption.WrapMode.ManualWrap)
        option.setTextDirection(QGuiApplication.layoutDirection())
        self._layout = layout = QTextLayout(self.text.replace("\n", "\N{LINE SEPARATOR}"), font)
        layout.setTextOption(option)
        self.height = self.width = 0.0
        self.lines = 0
        layout.beginLayout()
        while text and (line := layout.createLine()).isValid():
            line.setLineWidth(max(1.0, width))
            line.setPosition(QPointF(0, self.height))
            self.height += line.height()
            self.width = max(self.width, line.naturalTextWidth())
            self.lines += 1
        layout.endLayout()

    def draw(self, painter: QPainter, top_left: QPointF) -> None:
        self._layout.draw(painter, top_left)


class PaintedLabel(QLabel):
    """A widget that paints its own words, and is as tall as its `heightForWidth` asks.

    It is a label because screen readers speak a label's name, and pass over a plain widget's.
    """

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        policy = self.sizePolicy()
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)


class WrappedLabel(PaintedLabel):
    """A plain label for text that may hold a long name, which a QLabel would cut off."""

    def heightForWidth(self, width: int) -> int:
        return math.ceil(self._paragraph(width).height)

    def sizeHint(self) -> QSize:
        return QSize(self.width_within(theme.em(30)), self.heightForWidth(theme.em(30)))

    def width_within(self, most: int) -> int:
        return math.ceil(self._paragraph(most).width) + 1

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(theme.em(3), self.fontMetrics().height()))

    def paintEvent(self, event: QPaintEvent) -> None:
        paragraph = self._paragraph(self.width())
        with QPainter(self) as painter:
            painter.setPen(self.palette().color(self.foregroundRole()))
            paragraph.draw(painter, QPointF(0, max(0, self.height() - paragraph.height) / 2))

    def _paragraph(self, width: int) -> Paragraph:
        self.ensurePolished()
        across = self.alignment() & Qt.AlignmentFlag.AlignHorizontal_Mask
        return Paragraph(self.text(), self.font(), width, across)
