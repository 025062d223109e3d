"""A ball between tray and rings, above everything else on the page."""

import math

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ringstar.core.seats import Colour
from ringstar.views.saturn.render import textures
from ringstar.views.saturn.render.outlines import circle

Place = tuple[QPointF, float]
"""A centre on the page, and a radius."""

_EASING = QEasingCurve(QEasingCurve.Type.InOutQuad)


class LooseBall(QWidget):
    """A ball that is carried or in flight, drawn above the page."""

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.place: Place = QPointF(), 1.0
        self._colour: Colour | None = None
        self.hide()

    def show_at(self, colour: Colour, place: Place) -> None:
        self._colour, self.place = colour, place
        centre, radius = place
        reach = QPointF(radius, radius) * 1.6
        self.setGeometry(QRectF(centre - reach, centre + reach).toAlignedRect())
        if self.isHidden():
            self.raise_()
            self.show()
        self.update()

    def show_in_flight(self, colour: Colour, start: Place, end: Place, share: float) -> None:
        """On an arc, and a little larger at the top of it, where it is nearer the eye."""
        share = _EASING.valueForProgress(share)
        way, lift = end[0] - start[0], math.sin(math.pi * share)
        centre = start[0] + way * share - QPointF(0, 0.16 * lift * math.hypot(way.x(), way.y()))
        radius = (start[1] + (end[1] - start[1]) * share) * (1 + 0.2 * lift)
        self.show_at(colour, (centre, radius))

    def paintEvent(self, event: QPaintEvent) -> None:
        centre, radius = self.place[0] - QPointF(self.pos()), self.place[1]
        below = centre + QPointF(0.25, 0.35) * radius
        shadow = textures.radial(
            below, 1.15 * radius, [(0.5, textures.shade(0.4)), (1, textures.shade(0))]
        )
        with QPainter(self) as painter:
            textures.smooth(painter)
            painter.fillPath(circle(1.15 * radius, below), shadow)
            textures.draw_ball(painter, self._colour, centre, radius)
