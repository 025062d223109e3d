"""What the rows of the start page and of the results have in common."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter

from ringstar.views.common import theme, wording


def draw_bar(painter: QPainter, area: QRectF, share: float, colour: QColor) -> None:
    """A round-ended track, filled for that share of its length."""
    radius = area.height() / 2
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.faded(theme.current().muted, 0.25))
    painter.drawRoundedRect(area, radius, radius)
    if share > 0:
        filled = QRectF(area)
        filled.setWidth(max(area.height(), area.width() * share))
        painter.setBrush(colour)
        painter.drawRoundedRect(filled, radius, radius)


def draw_words(painter: QPainter, area: QRect, text: str) -> None:
    lines = wording.wrap(text, painter.font(), area.width())
    painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, lines)


def words_height(font: QFont, area: QRect, text: str) -> int:
    return QFontMetrics(font).size(0, wording.wrap(text, font, area.width())).height()
