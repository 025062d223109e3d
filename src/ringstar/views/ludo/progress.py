"""How far each of a player's counters has come, for the seat's card."""

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ringstar.core.seats import Colour
from ringstar.games.ludo import board
from ringstar.views import theme
from ringstar.views.ludo import marks
from ringstar.views.shapes import draw_badge


class Progress(QWidget):
    """One lane a counter, from the start area on the left to the goal's star on the right."""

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
        return QSize(theme.em(6), theme.em(2))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, seat = theme.current(), theme.seat(self._colour)
        pitch = self.height() / max(1, len(self.squares))
        radius = min(pitch * 0.48, theme.em(0.75))
        left, right = theme.em(0.9), self.width() - theme.em(0.9)
        with QPainter(self) as painter, marks.placed(painter):
            for lane, square in enumerate(reversed(self.squares)):
                start, goal = (QPointF(x, pitch * (lane + 0.5)) for x in (left, right))
                at = start + (goal - start) * (square / board.GOAL)
                for end, ink in ((goal, theme.faded(colours.line, 0.7)), (at, seat.fill)):
                    painter.setPen(marks.pen(ink, radius * 0.7))
                    painter.drawLine(start, end)
                home = square == board.GOAL
                painter.setPen(marks.pen(seat.edge if home else colours.line, radius / 7))
                painter.setBrush(theme.Materials.glow if home else colours.field)
                painter.drawPath(marks.star(goal, radius * (1.1 if home else 0.9)))
                if not home:
                    draw_badge(painter, self._colour, at, radius)
