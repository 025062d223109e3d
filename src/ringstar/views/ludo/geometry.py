"""Where things lie on the board, in cells from its top left corner."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from ringstar.core.seats import Colour
from ringstar.games.ludo import board
from ringstar.games.ludo.moves import Counters

MIDDLE = QPointF(board.SIDE / 2, board.SIDE / 2)
FRAME = QRectF(0, 0, board.SIDE, board.SIDE).adjusted(-0.3, -0.3, 0.3, 0.3)
TABLE = FRAME.adjusted(-0.2, -0.2, 0.2, 0.3)
"""The board with the least felt that shows its shadow."""

_SOCKETS = (QPointF(-2, -1.05), QPointF(2, -1.05), QPointF(-2, 1.05), QPointF(2, 1.05))
_SHARED = (QPointF(-0.22, -0.2), QPointF(0.22, 0.22), QPointF(0.22, -0.2), QPointF(-0.22, 0.22))


@dataclass(frozen=True)
class Stack:
    """The counters of one colour in one place. Each in a start area is a stack of its own."""

    colour: Colour
    square: int
    count: int
    centre: QPointF
    size: float = 1.0


def fit(area: QRectF, part: QRectF = TABLE) -> QTransform:
    """From cells to `area`, with that `part` of the board as large as fits, in its middle."""
    scale = min(area.width() / part.width(), area.height() / part.height())
    shift = area.center() - part.center() * scale
    return QTransform(scale, 0, 0, scale, shift.x(), shift.y())


def around(middle: QPointF, width: float, height: float | None = None) -> QRectF:
    area = QRectF(0, 0, width, width if height is None else height)
    area.moveCenter(middle)
    return area


def centre(colour: Colour, square: int, socket: int = 0) -> QPointF:
    """`socket` tells apart the places in the start area."""
    if square == board.START_AREA:
        return start_area(colour).center() + _SOCKETS[socket]
    return QPointF(*board.grid_place(colour, square)) + QPointF(0.5, 0.5)


def start_area(colour: Colour) -> QRectF:
    return around(quarter_turns(colour).map(QPointF(2.95, 12.05)), 5.7)


def quarter_turns(colour: Colour) -> QTransform:
    """Takes Red's part of the board to this colour's."""
    about_middle = QTransform.fromTranslate(MIDDLE.x(), MIDDLE.y()).rotate(90 * colour.seat)
    return about_middle.translate(-MIDDLE.x(), -MIDDLE.y())


def seen_by(colour: Colour, point: QPointF) -> QPointF:
    """Where it lies with the board turned so that this colour sits where Red does."""
    turned: QPointF = quarter_turns(colour).inverted()[0].map(point)
    return turned


def waiting(counters: Counters, colour: Colour) -> int:
    return counters[colour].count(board.START_AREA)


def stacks(counters: Counters) -> list[Stack]:
    """From the top of the board down, so that each is drawn over those behind it."""
    found = [
        Stack(colour, board.START_AREA, 1, centre(colour, board.START_AREA, socket), 1.15)
        for colour in counters
        for socket in range(waiting(counters, colour))
    ]
    cells: defaultdict[board.GridPlace, list[tuple[Colour, int, int]]] = defaultdict(list)
    for colour, squares in counters.items():
        for square, count in Counter(squares).items():
            if square != board.START_AREA:
                cells[board.grid_place(colour, square)].append((colour, square, count))
    for sharing in cells.values():
        for (colour, square, count), offset in zip(sharing, _SHARED, strict=False):
            middle = centre(colour, square)
            if len(sharing) == 1:
                found.append(Stack(colour, square, count, middle))
            else:
                found.append(Stack(colour, square, count, middle + offset, 0.68))
    return sorted(found, key=lambda stack: stack.centre.y())
