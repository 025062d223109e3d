"""What the puzzles lay on the felt: brass stars, labels and buttons."""

import math
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from ringstar.views.common import theme
from ringstar.views.common.forms import plain_label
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


def label(role: str, text: str = "", ink: QColor = Materials.paper) -> QLabel:
    made = plain_label(text, role)
    made.setStyleSheet(f"color: {ink.name()}")
    return made


def button(text: str, parent: QWidget, role: str = "felt") -> QPushButton:
    made = QPushButton(text, parent, autoDefault=True)  # so that Enter presses it
    made.setProperty("role", role)
    made.setStyleSheet("padding: 0.55em 1.1em")
    return made
