"""A player's unplaced balls, in a wooden dish."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from ringstar.core.seats import Colour
from ringstar.games.saturn.rig import Size
from ringstar.views.common import theme
from ringstar.views.common.page.facing import SeatPiece
from ringstar.views.common.targets import Target
from ringstar.views.common.theme import Materials
from ringstar.views.saturn import terms
from ringstar.views.saturn.render import textures
from ringstar.views.saturn.render.textures import light, shade

_RADII = (0.68, 0.88, 1.08)  # in thirds of the tray's depth
_ROOMY = 1.22


class Tray(SeatPiece):
    """A player's unplaced balls, which they can pick or drag on their turn."""

    dragged = Signal(Size, QPointF)
    """A ball is being carried, and is now at that global position."""
    dropped = Signal(QPointF)

    def __init__(
        self, colour: Colour, parent: QWidget | None = None, *, roomy: bool = False
    ) -> None:
        super().__init__(parent)
        self.colour = colour
        self.balls: list[Size] = []
        self._size = _ROOMY if roomy else 1.0
        self._open = False
        self._chosen: Size | None = None
        self._carried = False
        self._press: tuple[Size, QPointF] | None = None
        self._dragging = False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_balls(
        self, balls: Sequence[Size], *, is_open: bool, chosen: Size | None, carried: bool
    ) -> None:
        """The `chosen` size is lit; if it is `carried`, one of those balls is out of the dish."""
        shown = (list(balls), is_open, chosen, carried)
        if shown != (self.balls, self._open, self._chosen, self._carried):
            self.balls, self._open, self._chosen, self._carried = shown
            if not is_open:
                self._press, self._dragging = None, False
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus if is_open else Qt.FocusPolicy.NoFocus)
            self._list_targets()
            self.update()

    def place_of(self, ball: Size) -> tuple[QPointF, float]:
        """The middle of that size's hollow, and the ball's radius there."""
        return self.frame()[1].map(self._hollow(ball).center()), self._radius(ball)

    def face(self, turns: int) -> None:
        if turns != self.turns:
            super().face(turns)
            self._list_targets()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(10), theme.em(3 * self._size))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._list_targets()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._begin_press(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        super().mouseDoubleClickEvent(event)
        self._begin_press(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._press and event.buttons() & Qt.MouseButton.LeftButton:
            ball, start = self._press
            if (event.position() - start).manhattanLength() >= QApplication.startDragDistance():
                self._dragging = True
            if self._dragging:
                self.cancel_click()
                self.dragged.emit(ball, event.globalPosition())
        else:
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        dragging, self._dragging, self._press = self._dragging, False, None
        if dragging:
            self.dropped.emit(event.globalPosition())
        else:
            super().mouseReleaseEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        area, onto = self.frame()
        with QPainter(self) as painter:
            textures.smooth(painter)
            painter.setTransform(onto)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(textures.timber(Size.MEDIUM))
            painter.drawRoundedRect(area, theme.em(0.6), theme.em(0.6))
            for ball in Size:
                self._paint_hollow(painter, ball)
            painter.resetTransform()
            self.paint_focus(painter)

    def _begin_press(self, event: QMouseEvent) -> None:
        ball = self.target_at(event.position())
        left = event.button() is Qt.MouseButton.LeftButton
        self._press = (ball, event.position()) if left and isinstance(ball, Size) else None

    def _radius(self, ball: Size) -> float:
        return _RADII[ball] * self.frame()[0].height() / 3

    def _hollow(self, ball: Size) -> QRectF:
        """Wider for the larger balls."""
        gap, area = theme.em(0.22), self.frame()[0]
        widths = [radius + 0.5 for radius in _RADII]
        unit = (area.width() - 4 * gap) / sum(widths)
        left = gap * (ball + 1) + unit * sum(widths[:ball])
        return QRectF(left, gap, unit * widths[ball], area.height() - 2 * gap)

    def _outline(self, ball: Size) -> QPainterPath:
        path, hollow = QPainterPath(), self._hollow(ball)
        path.addRoundedRect(hollow, theme.em(0.9), theme.em(0.9))
        return path

    def _paint_hollow(self, painter: QPainter, ball: Size) -> None:
        hollow, outline = self._hollow(ball), self._outline(ball)
        depth = [(0.0, shade(0.62)), (0.3, shade(0.34)), (0.9, shade(0.2)), (1.0, light(0.35))]
        painter.fillPath(outline, textures.linear(hollow.topLeft(), hollow.bottomLeft(), depth))
        if ball is self._chosen:
            painter.fillPath(outline, theme.mix(Materials.glow, Materials.highlight, 0.45))
            painter.strokePath(outline, QPen(Materials.print, theme.em(0.13)))
        elif self._open and ball in self.balls:
            painter.fillPath(outline, light(0.4 if ball is self.pointed else 0.12))
            if self._chosen is None:
                painter.strokePath(outline, QPen(light(0.95), theme.em(0.1)))
        count = self.balls.count(ball) - (self._carried and ball is self._chosen)
        middle, radius = hollow.center(), self._radius(ball)
        spacing = min(2 * radius, (hollow.width() - 2.3 * radius) / max(1, count - 1))
        for index in range(count):
            centre = middle + QPointF((index - (count - 1) / 2) * spacing, 0)
            below = centre + QPointF(0.1, 0.2) * radius
            shadow = textures.radial(below, 1.15 * radius, [(0.7, shade(0.55)), (1.0, shade(0))])
            painter.fillPath(outline, shadow)
            textures.draw_ball(painter, self.colour, centre, radius)

    def _list_targets(self) -> None:
        names = {
            ball: self.tr("{ball}, weight {weight}: %n left", "", self.balls.count(ball)).format(
                ball=terms.ball_name(ball), weight=ball.worth
            )
            for ball in self.balls
        }
        onto = self.frame()[1]
        self.set_targets(
            [
                Target(ball, onto.map(self._outline(ball)), names[ball], enabled=self._open)
                for ball in names
            ]
        )
