"""What the rows of the start page and of the results have in common."""

import re

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter

from ringstar.views.common import theme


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


def wrapping(font: QFont, area: QRect, text: str) -> int:
    """Flags for `drawText` that break between words, or anywhere if one word is too wide."""
    widest = max(map(QFontMetrics(font).horizontalAdvance, re.split(r"\s|(?<=-)", text)), default=0)
    wrap = Qt.TextFlag.TextWordWrap if widest <= area.width() else Qt.TextFlag.TextWrapAnywhere
    return Qt.AlignmentFlag.AlignVCenter | wrap
