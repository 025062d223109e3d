"""What the puzzles lay on the felt: brass stars, and buttons of wood."""

import math
from functools import cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QFontMetrics,
    QKeyEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from ringstar.games.saturn.rig import Size
from ringstar.views.common import theme
from ringstar.views.common.theme import Materials, faded, mix
from ringstar.views.saturn.render import textures

_POINTS = 5
_LAMP = math.radians(-125)  # above the viewer's left shoulder, as for the balls


def rounded(area: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(area, radius, radius)
    return path


def paint_cloth(painter: QPainter, area: QRectF) -> None:
    """Felt with no rig in its middle."""
    outline, reach = rounded(area, theme.em(0.8)), math.hypot(area.width(), area.height())
    pool = [(0.0, Materials.felt.lighter(112)), (0.45, Materials.felt), (1.0, Materials.felt_edge)]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillPath(outline, textures.radial(area.center(), 0.72 * reach, pool))
    painter.fillPath(outline, textures.nap())


@cache
def _corners() -> list[QPointF]:
    """Tips and notches in turn, clockwise from the top."""
    turns = (math.pi * n / _POINTS for n in range(2 * _POINTS))
    return [
        QPointF(math.sin(t), -math.cos(t)) * (0.48 if n % 2 else 1) for n, t in enumerate(turns)
    ]


def draw_star(painter: QPainter, centre: QPointF, radius: float, *, earned: bool) -> None:
    """Of brass, with each facet in its own light; or only the hollow that waits for it."""
    corners = [centre + corner * radius for corner in _corners()]
    outline = QPolygonF(corners)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if earned:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(Materials.shadow, 0.35))
        painter.drawPolygon(outline.translated(0.05 * radius, 0.1 * radius))
        painter.setBrush(Materials.brass)
        painter.drawPolygon(outline)
        dull = mix(Materials.brass, Materials.wood_dark, 0.45)
        bright = mix(Materials.glow, Materials.highlight, 0.35)
        for n, corner in enumerate(corners):
            facing = math.tau * ((n + 1) // 2) / _POINTS - math.pi * (0.8 if n % 2 else 0.2)
            painter.setBrush(mix(dull, bright, 0.55 + 0.45 * math.cos(facing - _LAMP)))
            painter.drawPolygon(QPolygonF([centre, corner, corners[(n + 1) % len(corners)]]))
    else:
        painter.setPen(QPen(faded(Materials.brass, 0.45), max(1.0, radius / 22)))
        painter.setBrush(faded(Materials.felt_edge, 0.55))
        painter.drawPolygon(outline)
    painter.restore()


class FeltButton(QAbstractButton):
    """A button that lies on the felt: a slip of wood if it leads on, and otherwise an outline."""

    def __init__(self, text: str, parent: QWidget, *, leading: bool = False) -> None:
        super().__init__(parent)
        self.leading = leading
        self.setText(text)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        words = QFontMetrics(theme.font(1.1, bold=self.leading)).horizontalAdvance(self.text())
        return QSize(words + theme.em(2.8), theme.em(3.1))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = theme.em(0.25)
        area = QRectF(self.rect()).adjusted(edge, edge, -edge, -edge)
        outline = rounded(area, area.height() / 2)
        with QPainter(self) as painter:
            textures.smooth(painter)
            if self.leading:
                painter.fillPath(outline.translated(0, edge / 2), faded(Materials.shadow, 0.35))
                painter.fillPath(outline, textures.timber(textures.wood_of(Size.SMALL)))
                curve = [(0.0, textures.light(0.4)), (0.4, textures.light(0))]
                curve += [(0.6, textures.shade(0)), (1.0, textures.shade(0.25))]
                painter.fillPath(outline, textures.linear(area.topLeft(), area.bottomLeft(), curve))
            else:
                painter.fillPath(outline, faded(Materials.felt_edge, 0.55))
                painter.strokePath(outline, QPen(faded(Materials.brass, 0.6), 1))
            if self.isDown() or self.underMouse():
                painter.fillPath(
                    outline, textures.shade(0.2) if self.isDown() else textures.light(0.18)
                )
            if shows_focus(self):
                ring = area.adjusted(2 - edge, 2 - edge, edge - 2, edge - 2)
                painter.strokePath(rounded(ring, ring.height() / 2), QPen(Materials.highlight, 2))
            painter.setFont(theme.font(1.1, bold=self.leading))
            painter.setPen(Materials.print if self.leading else Materials.paper)
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, self.text())


def shows_focus(widget: QWidget) -> bool:
    """Only once the keyboard has moved it."""
    by_keyboard = widget.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
    return widget.hasFocus() and by_keyboard
