"""A spirit level for one ring."""

import math

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from ringstar.views.common import theme
from ringstar.views.common.theme import Materials
from ringstar.views.saturn.render import textures
from ringstar.views.saturn.render.textures import light, shade

_HALF_WAY_DEG = 3.0


class Vial(QWidget):
    """A glass tube in a block of wood, whose bubble sits between two lines at level."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.bubble = 0.0
        """From −1 at the left end to 1 at the right. It goes the way that the slider goes."""
        self._level = False

    def show_lean(self, lean_deg: float, *, level: bool) -> None:
        # Ever slower towards the ends, so that the bubble answers however far off the ring is.
        self.bubble, self._level = -math.atan(lean_deg / _HALF_WAY_DEG) / (math.pi / 2), level
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(10), theme.em(3.4))

    def paintEvent(self, event: QPaintEvent) -> None:
        block, rim = QRectF(self.rect()), theme.em(0.55)
        tube = block.adjusted(rim, rim, -rim, -rim)
        half = tube.height() / 2
        liquid = Materials.safe if self._level else Materials.glow
        glass = [(0.0, liquid.darker(170)), (0.35, liquid), (1.0, liquid.darker(125))]
        length = 1.1 * half
        middle = tube.center() + QPointF(self.bubble * (tube.width() / 2 - length), 0)
        with QPainter(self) as painter:
            textures.smooth(painter)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(textures.timber(Materials.wood))
            painter.drawRoundedRect(block, rim, rim)
            painter.setPen(QPen(shade(0.5), 1.5))
            painter.setBrush(textures.linear(tube.topLeft(), tube.bottomLeft(), glass))
            painter.drawRoundedRect(tube, half, half)
            painter.setBrush(light(0.85))
            painter.drawEllipse(middle, length, 0.68 * half)
            painter.setPen(QPen(Materials.print, theme.em(0.13)))
            for side in (-1, 1):
                x = tube.center().x() + side * (length + 2)
                painter.drawLine(QPointF(x, tube.top()), QPointF(x, tube.bottom()))
