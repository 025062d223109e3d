"""Who came where, as a picture."""

import math
import random
from collections.abc import Callable, Mapping

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QFontMetricsF, QPainter, QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ringstar.core.seats import Colour
from ringstar.views.common import theme
from ringstar.views.common.shapes import draw_badge, seat_shape
from ringstar.views.common.speech import sentences
from ringstar.views.common.wrapped import PaintedLabel, Paragraph

_STEP_EMS = (3.6, 2.7, 2.0, 1.4)
_MOST_GROWTH_EMS = 4
_WIDEST_STEP_EMS = 8
_CELEBRATION_MS = 2400
_RISING = 0.25  # the share of the celebration in which the steps rise
_CONFETTI = 36
_NAME_SIZES = (1.05, 0.85)


class Podium(PaintedLabel):
    """The players on steps, the winner highest."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.places: Mapping[Colour, int] = {}
        self._names: dict[Colour, str] = {}
        self._clock = QVariantAnimation(self, duration=_CELEBRATION_MS)
        self._clock.setStartValue(0.0)
        self._clock.setEndValue(1.0)
        self._clock.valueChanged.connect(lambda: self.update())

    def show_places(self, places: Mapping[Colour, int], name: Callable[[Colour], str]) -> None:
        """Best first."""
        self.places, self._names = places, {colour: name(colour) for colour in places}
        told = self.tr("Place {place}: {name}")
        self.setAccessibleName(
            sentences(*(told.format(place=p, name=name(colour)) for colour, p in places.items()))
        )
        self.updateGeometry()
        self.update()

    def celebrate(self) -> None:
        """The steps rise, and confetti falls in the best players' colours."""
        self._clock.stop()
        self._clock.start()

    def heightForWidth(self, width: int) -> int:
        heights = (
            self._step(colour) + 2.2 * self._radius(colour) + self._name(colour, share).height
            for colour, share in self._widths(width).items()
        )
        return math.ceil(max(heights, default=0))

    def sizeHint(self) -> QSize:
        return QSize(theme.em(14), theme.em(7))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(8), theme.em(4))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setMaximumHeight(self.heightForWidth(self.width()) + theme.em(_MOST_GROWTH_EMS))

    def paintEvent(self, event: QPaintEvent) -> None:
        running = self._clock.state() is QVariantAnimation.State.Running
        share = self._clock.currentValue() if running else 1.0
        risen = QEasingCurve(QEasingCurve.Type.OutCubic).valueForProgress(share / _RISING)
        order = list(self.places)
        if len(order) > 1 and self.places[order[0]] < self.places[order[1]]:
            order[:2] = order[1::-1]  # the second stands to the winner's left
        spare = self.height() - self.heightForWidth(self.width())
        grown = 1 + max(0, spare) / theme.em(_STEP_EMS[0])
        widths = self._widths(self.width())
        left = (self.width() - sum(widths.values())) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour in order:
                height = self._step(colour) * grown * risen
                step = QRectF(left, self.height() - height, widths[colour], height)
                self._paint_player(painter, colour, step)
                left = step.right()
            if running:
                self._paint_confetti(painter, share)

    def _paint_player(self, painter: QPainter, colour: Colour, step: QRectF) -> None:
        seat, radius = theme.seat(colour), self._radius(colour)
        block = QPainterPath()
        block.addRoundedRect(step.adjusted(2, 0, -2, 0), theme.em(0.35), theme.em(0.35))
        painter.fillPath(block, seat.fill)
        painter.setPen(seat.ink)
        painter.setFont(theme.font(0.5 + 0.4 * _STEP_EMS[self.places[colour] - 1], bold=True))
        painter.drawText(step, Qt.AlignmentFlag.AlignCenter, str(self.places[colour]))
        draw_badge(painter, colour, QPointF(step.center().x(), step.top() - 1.1 * radius), radius)
        name = self._name(colour, step.width())
        painter.setPen(theme.current().text)
        name.draw(painter, QPointF(step.left() + 2, step.top() - 2.2 * radius - name.height))

    def _paint_confetti(self, painter: QPainter, share: float) -> None:
        best = [c for c, place in self.places.items() if place == min(self.places.values())]
        draw = random.Random(0)  # the same pieces in every frame
        for index in range(_CONFETTI):
            colour, across, late = best[index % len(best)], draw.random(), draw.random()
            fallen = 2.2 * share - 1.1 * late - 0.05
            x = across * self.width() + theme.em(0.6) * math.sin(9 * (fallen + late))
            piece = seat_shape(colour, QPointF(x, fallen * self.height()), theme.em(0.3))
            painter.fillPath(piece, theme.seat(colour).fill if index % 3 else theme.Materials.brass)

    def _widths(self, width: int) -> dict[Colour, float]:
        """Alike, but for a step whose player's name has a word that needs more."""
        metrics = QFontMetricsF(theme.font(_NAME_SIZES[-1], bold=True))
        longest = {
            colour: max(map(metrics.horizontalAdvance, name.split()), default=0) + theme.em(0.4)
            for colour, name in self._names.items()
        }
        even = min(width / max(1, len(longest)), theme.em(_WIDEST_STEP_EMS))
        wanted = {colour: min(max(word, 0.7 * even), 2 * even) for colour, word in longest.items()}
        if max(longest.values(), default=0) <= even:
            return dict.fromkeys(longest, even)
        scale = even * len(wanted) / sum(wanted.values())
        return {colour: scale * share for colour, share in wanted.items()}

    def _step(self, colour: Colour) -> int:
        return theme.em(_STEP_EMS[self.places[colour] - 1])

    def _radius(self, colour: Colour) -> int:
        return theme.em(1.2 if self.places[colour] == 1 else 0.85)

    def _name(self, colour: Colour, width: float) -> Paragraph:
        room, centred = width - 4, Qt.AlignmentFlag.AlignHCenter
        for size in _NAME_SIZES:
            font = theme.font(size, bold=self.places[colour] == 1)
            name = Paragraph(self._names[colour], font, room, centred)
            if name.lines == 1:
                break
        return name
