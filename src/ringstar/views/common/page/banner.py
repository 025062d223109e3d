"""Whose turn it is and what to do next, large enough to read from across a table."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ringstar.views.common import theme
from ringstar.views.common.page.narrator import Prompt
from ringstar.views.common.shapes import draw_badge


class Banner(QWidget):
    """The strip above the table that shows a `Prompt`, in the colour of the player to act."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.prompt = Prompt(None, "")

    def show_prompt(self, prompt: Prompt) -> None:
        if prompt != self.prompt:
            self.prompt = prompt
            self.setAccessibleName(f"{prompt.headline}. {prompt.instruction}")
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(20), theme.em(4.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        colour, area = self.prompt.colour, QRectF(self.rect())
        if colour is None:
            fill, ink = theme.current().accent, theme.current().on_accent
        else:
            fill, ink = theme.seat(colour).fill, theme.seat(colour).ink
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(fill)
            painter.drawRoundedRect(area, theme.em(0.8), theme.em(0.8))
            height = area.height()
            if colour is not None:
                middle = QPointF(height * 0.56, height / 2)
                draw_badge(painter, colour, middle, height * 0.36, inverse=True)
            area.adjust(height * (0.3 if colour is None else 1.1), 0, -height * 0.2, 0)
            painter.setPen(ink)
            top = area.adjusted(0, height * 0.06, 0, -height * 0.42)
            _draw_fitted(painter, top, self.prompt.headline, theme.font(1.75, bold=True))
            bottom = area.adjusted(0, height * 0.55, 0, -height * 0.09)
            _draw_fitted(painter, bottom, self.prompt.instruction, theme.font(1.15))


def _draw_fitted(painter: QPainter, area: QRectF, text: str, font: QFont) -> None:
    """Shrinks a long line before it resorts to cutting it."""
    smallest = theme.em(0.8)
    while (
        QFontMetricsF(font).horizontalAdvance(text) > area.width() and font.pixelSize() > smallest
    ):
        font.setPixelSize(font.pixelSize() - 1)
    painter.setFont(font)
    fitted = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    painter.drawText(area, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, fitted)
