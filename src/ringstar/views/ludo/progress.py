"""How far each of a player's counters has come, for the seat's card."""

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ringstar.core.seats import Colour
from ringstar.games.ludo import board
from ringstar.views.common import theme
from ringstar.views.common.shapes import draw_badge
from ringstar.views.ludo import marks

_NARROWEST_LANE_EMS = 0.9


class Progress(QWidget):
    """A lane for each counter, or one for all where room is short, up to the goal's star."""

    def __init__(self, colour: Colour) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.MinimumExpanding)
        self._colour = colour
        self.squares: tuple[int, ...] = ()

    def show_squares(self, squares: tuple[int, ...]) -> None:
        if squares != self.squares:
            self.squares = squares
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(6), theme.em(1.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        lanes: list[tuple[int, ...]] = [(square,) for square in reversed(self.squares)]
        if self.height() < theme.em(_NARROWEST_LANE_EMS) * len(lanes):
            lanes = [self.squares]
        with QPainter(self) as painter, marks.placed(painter):
            for number, squares in enumerate(lanes):
                pitch = self.height() / len(lanes)
                radius = min(pitch * 0.48, theme.em(0.7))
                self._paint_lane(painter, pitch * (number + 0.5), radius, squares)

    def _paint_lane(
        self, painter: QPainter, height: float, radius: float, squares: tuple[int, ...]
    ) -> None:
        colours, seat = theme.current(), theme.seat(self._colour)
        start, goal = QPointF(theme.em(0.9), height), QPointF(self.width() - theme.em(0.9), height)

        def at(square: int) -> QPointF:
            return start + (goal - start) * (square / board.GOAL)

        for end, ink in ((goal, theme.faded(colours.line, 0.7)), (at(max(squares)), seat.fill)):
            painter.setPen(marks.pen(ink, radius * 0.7))
            painter.drawLine(start, end)
        home = board.GOAL in squares
        painter.setPen(marks.pen(seat.edge if home else colours.muted, radius / 9))
        painter.setBrush(theme.Materials.glow if home else colours.field)
        painter.drawPath(marks.star(goal, radius * (1.1 if home else 0.85)))
        for square in squares:
            if square != board.GOAL:
                draw_badge(painter, self._colour, at(square), radius)
