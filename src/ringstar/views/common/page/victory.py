"""A win in the winners' colours: their ribbon, and the bunting and confetti on the table."""

import math
import random
from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from ringstar.core.seats import Colour
from ringstar.models.playback import Playback, lasting
from ringstar.views.common import theme
from ringstar.views.common.page.facing import frame
from ringstar.views.common.shapes import draw_badge, seat_shape
from ringstar.views.common.theme import Materials, faded

_CELEBRATION_S = 1.6
_CONFETTI = 110
_PENNANTS = 9  # along the table's shorter side
_RAYS = 14
_VEIL = 0.5


def paint_colours(painter: QPainter, outline: QPainterPath, colours: Sequence[Colour]) -> None:
    """The outline shared out among the colours, each with its badge in a burst of light."""
    area = outline.boundingRect()
    width, slant = area.width() / len(colours), 0.2 * area.height()
    for index, colour in enumerate(colours):
        left = area.left() + index * width - (0 if index else slant)
        band = QPainterPath(QPointF(left + slant, area.top()))
        band.lineTo(area.topRight())
        band.lineTo(area.bottomRight())
        band.lineTo(left - slant, area.bottom())
        band = outline.intersected(band)
        middle = QPointF(area.left() + (index + 0.5) * width, area.center().y())
        rays = QPainterPath()
        for ray in range(_RAYS):
            ends = (QLineF.fromPolar(area.width(), 360 * (ray + s) / _RAYS).p2() for s in (0, 0.5))
            rays.addPolygon(QPolygonF([middle, *(middle + end for end in ends), middle]))
        painter.fillPath(band, theme.seat(colour).fill)
        painter.fillPath(band.intersected(rays), faded(Materials.highlight, 0.13))
        draw_badge(painter, colour, middle, 0.38 * area.height(), inverse=True)


class Ribbon(QWidget):
    """The head of a card, in the colours of those whom it honours."""

    colours: Sequence[Colour] = ()

    def show_colours(self, colours: Sequence[Colour]) -> None:
        self.colours = colours
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(self.rect()), theme.em(0.6), theme.em(0.6))
        if self.colours:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                paint_colours(painter, outline, self.colours)


class Bunting(QWidget):
    """Flags along all four sides of the table, and confetti that stays where it falls."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.hide()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.colours: Sequence[Colour] = ()
        self._clock, self._share = Playback(self, flourish=True), 1.0

    def show_colours(self, colours: Sequence[Colour]) -> None:
        self.colours = colours
        self.update()

    def celebrate(self) -> None:
        """The flags unfurl, and the confetti bursts from the middle."""
        self._clock.play(lasting(_CELEBRATION_S, self._advance))

    def _advance(self, share: float) -> None:
        self._share = QEasingCurve(QEasingCurve.Type.OutCubic).valueForProgress(share)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.colours:
            return
        share = self._share
        size = min(self.width(), self.height()) / (_PENNANTS + 4)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(Materials.felt_shade, _VEIL * share))  # dims the losers' colours
            painter.drawRoundedRect(QRectF(self.rect()), theme.em(0.8), theme.em(0.8))
            painter.setPen(QPen(Materials.paper, size / 36))
            self._paint_confetti(painter, size, share)
            for side in range(4):
                seen, onto = frame(self.rect(), side)
                painter.setTransform(onto)
                self._paint_flags(painter, seen.width(), size, share)

    def _paint_confetti(self, painter: QPainter, size: float, share: float) -> None:
        draw, area = random.Random(0), QRectF(self.rect())  # the same pieces in every frame
        for index in range(_CONFETTI):
            colour = self.colours[index % len(self.colours)]
            lies = QPointF(draw.random() * area.width(), draw.random() * area.height())
            painter.save()
            painter.translate(area.center() + (lies - area.center()) * share)
            painter.rotate(draw.uniform(-540, 540) * share)
            painter.setBrush(theme.seat(colour).fill if index % 5 else Materials.glow)
            painter.drawPath(seat_shape(colour, QPointF(), size * draw.uniform(0.1, 0.18)))
            painter.restore()

    def _paint_flags(self, painter: QPainter, length: float, size: float, share: float) -> None:
        count = max(1, math.floor(length / size) - 2)
        for index in range(count):
            colour = self.colours[index % len(self.colours)]
            seat, x = theme.seat(colour), length / 2 + (index - (count - 1) / 2) * size
            half, drop = 0.47 * size, size * share
            painter.setBrush(seat.fill)
            painter.drawPolygon([QPointF(x - half, -1), QPointF(x + half, -1), QPointF(x, drop)])
            painter.fillPath(seat_shape(colour, QPointF(x, 0.3 * drop), 0.17 * drop), seat.ink)
