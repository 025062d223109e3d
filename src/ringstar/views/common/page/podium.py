"""What a finale is made of: medals, the podium and confetti."""

import random
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QLinearGradient, QMouseEvent, QPainter, QPaintEvent, QPen, QRadialGradient
from PySide6.QtWidgets import QLabel, QWidget

from ringstar.core.seats import Colour, Player
from ringstar.views.common import theme, wording
from ringstar.views.common.faces import draw_face
from ringstar.views.common.shapes import seat_shape
from ringstar.views.common.theme import Materials, faded
from ringstar.views.common.wrapped import Paragraph

_CONFETTI = 140
_STEP_HEIGHTS = (1.0, 0.8, 0.64, 0.5)
_RISE = QEasingCurve(QEasingCurve.Type.OutBack)
_BURST = QEasingCurve(QEasingCurve.Type.OutQuart)


def draw_medal(painter: QPainter, place: int, centre: QPointF, radius: float) -> None:
    metal, reach = Materials.medals[place - 1], QPointF(radius, radius)
    shine = QLinearGradient(centre - reach, centre + reach)
    shine.setStops([(0.0, metal.lighter(125)), (1.0, metal.darker(112))])
    painter.setPen(QPen(metal.darker(160), radius / 9))
    painter.setBrush(shine)
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(Materials.print)
    painter.setFont(theme.font(1.25 * radius / theme.em(), bold=True))
    disc = QRectF(centre - reach, centre + reach)
    painter.drawText(disc, Qt.AlignmentFlag.AlignCenter, str(place))


class Podium(QLabel):
    """A wooden step for every player. They rise one by one, the winner last.

    It is a label, so that screen readers speak its name.
    """

    tapped = Signal(Colour)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.hide()
        self.places: dict[Player, int] = {}
        """From left to right."""
        self._figures: Mapping[Colour, str] = {}
        self.share = 1.0

    def show_places(self, places: Mapping[Player, int], figures: Mapping[Colour, str]) -> None:
        order = list(places)
        if len(order) > 2 and places[order[0]] != places[order[1]]:
            order[:2] = order[1::-1]
        self.places, self._figures = {player: places[player] for player in order}, figures
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for player, area in self._columns().items():
            if area.contains(event.position()):
                self.tapped.emit(player.colour)

    def paintEvent(self, event: QPaintEvent) -> None:
        ranks = sorted(set(self.places.values()), reverse=True)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for player, area in self._columns().items():
                share = min(1.0, self.share * len(ranks) - ranks.index(self.places[player]))
                if share > 0:
                    painter.setOpacity(min(1.0, 3 * share))
                    self._paint_step(painter, player, area, _RISE.valueForProgress(share))

    def _columns(self) -> dict[Player, QRectF]:
        width = min(self.width() / max(1, len(self.places)), theme.em(7.5))
        left = (self.width() - width * len(self.places)) / 2
        height = min(self.height(), theme.em(19))
        return {
            player: QRectF(left + index * width, (self.height() - height) * 0.6, width, height)
            for index, player in enumerate(self.places)
        }

    def _paint_step(self, painter: QPainter, player: Player, area: QRectF, risen: float) -> None:
        place, centred = self.places[player], Qt.AlignmentFlag.AlignHCenter
        largest = min(0.44 * area.width(), 0.14 * area.height())
        radius, floor = largest * (1 if place == 1 else 0.78), area.bottom() - theme.em(2.7)
        height = (floor - area.top() - 2.7 * largest) * _STEP_HEIGHTS[place - 1] * risen
        step = QRectF(area.left() + 1, floor - height, area.width() - 2, height)
        face = QPointF(step.center().x(), step.top() - radius)
        if place == 1:
            halo = QRadialGradient(face, 1.65 * radius)
            halo.setStops([(0.5, faded(Materials.glow, 0.75)), (1.0, faded(Materials.glow, 0))])
            painter.fillRect(self.rect(), halo)
        wood = QLinearGradient(step.topLeft(), step.bottomLeft())
        lip = min(0.5, theme.em(0.4) / max(1.0, height))
        shaded = theme.mix(Materials.wood, Materials.wood_dark, 0.6)
        wood.setStops([(0.9 * lip, Materials.wood_light), (lip, Materials.wood), (1.0, shaded)])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(wood)
        painter.drawRoundedRect(step, theme.em(0.25), theme.em(0.25))
        draw_face(painter, player, face, radius)
        medal = min(0.28 * step.width(), 0.4 * height)
        draw_medal(
            painter, place, QPointF(face.x(), step.top() + min(height / 2, 1.7 * medal)), medal
        )
        painter.setPen(Materials.glow if place == 1 else Materials.paper)
        name, figure = wording.player_name(player), self._figures.get(player.colour, "")
        for text, size, down in (name, 1.0, 0.1), (figure, 0.8, 1.45):
            line = text.replace(" ", "\N{NARROW NO-BREAK SPACE}")  # shortened, and never wrapped
            words = Paragraph(line, theme.font(size, bold=text is name), step.width(), centred)
            words.draw(painter, QPointF(step.left(), floor + theme.em(down)))


class Confetti(QWidget):
    """The winners' shapes burst over the whole page, and fade away."""

    def __init__(self, page: QWidget) -> None:
        super().__init__(page, visible=False)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._page, self._share = page, 0.0
        self.colours: Sequence[Colour] = ()

    def advance(self, share: float) -> None:
        self._share = share
        self.setGeometry(self._page.rect())
        self.setVisible(share < 1)
        self.raise_()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        draw, area = random.Random(0), QRectF(self.rect())  # the same pieces in every frame
        flown, size = _BURST.valueForProgress(self._share), min(area.width(), area.height()) / 60
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(min(1.0, 3 * (1 - self._share)))
            painter.setPen(QPen(Materials.paper, size / 8))
            for index in range(_CONFETTI):
                colour = self.colours[index % len(self.colours)]
                lies = QPointF(draw.random() * area.width(), draw.random() * area.height())
                painter.resetTransform()
                painter.translate(area.center() + (lies - area.center()) * flown)
                painter.rotate(draw.uniform(-720, 720) * self._share)
                painter.setBrush(theme.seat(colour).fill if index % 4 else Materials.glow)
                painter.drawPath(seat_shape(colour, QPointF(), size * draw.uniform(0.5, 1.0)))
