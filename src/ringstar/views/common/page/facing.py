"""How the players sit round the screen, and how to draw for one who is not at its foot."""

from dataclasses import dataclass

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QWidget

from ringstar.core.seats import Colour
from ringstar.models.settings import Seating
from ringstar.views.common import theme
from ringstar.views.common.targets import TargetView

_GAP_EMS = 0.5
_LEAST_WING_EMS = 14
_LEAST_WING_SHARE = 0.22  # of the page's long side, where that is less
_LONGEST_PLATE_SHARE = 0.37  # of its short side, so that two fit along it

CORNERS = dict(zip(Colour, ((1, 0), (0, 0), (0, 1), (1, 1)), strict=True))
"""The row and column of each colour's corner of a square board."""


def frame(area: QRect, turns: int) -> tuple[QRectF, QTransform]:
    """The area as someone sees it who sits that far round, and the way from there to the screen."""
    seen = QRectF(area.transposed() if turns % 2 else area)
    seen.moveTo(0, 0)
    middle = QRectF(area).center()
    onto = QTransform.fromTranslate(middle.x(), middle.y()).rotate(90 * turns)
    return seen, onto.translate(-seen.width() / 2, -seen.height() / 2)


def centre(widget: QWidget, size: QSize, room: QRect) -> None:
    """At that size, or as much of it as there is room for."""
    area = QRect(room.topLeft(), size.boundedTo(room.size()))
    area.moveCenter(room.center())
    widget.setGeometry(area)


class SeatPiece(TargetView):
    """What a player has before them, such as a tray. It draws itself in its `frame`."""

    turns = 0

    def face(self, turns: int) -> None:
        """Subclasses place their targets anew."""
        self.turns = turns
        self.update()

    def frame(self) -> tuple[QRectF, QTransform]:
        return frame(self.rect(), self.turns)


@dataclass(frozen=True)
class Spread:
    """Where things lie on the large table: the board in the middle, and a wing on either side."""

    board: QRect
    plates: dict[Colour, QRect]
    spare: tuple[QRect, QRect]
    """What the plates leave of each wing."""


def spread(size: QSize, seating: Seating, depth_share: float) -> Spread:
    """A plate is `depth_share` as deep as it is long."""
    page, gap = QRect(0, 0, size.width(), size.height()), theme.em(_GAP_EMS)
    short, long = sorted((size.width(), size.height()))
    wing = max((long - short) // 2, min(theme.em(_LEAST_WING_EMS), round(_LEAST_WING_SHARE * long)))
    length = min(wing - 2 * gap, round(_LONGEST_PLATE_SHARE * short))
    wing, depth = length + 2 * gap, round(length * depth_share)
    wide = size.width() >= size.height()
    plates, spare = {}, []
    for colour in Colour:
        seen, onto = frame(page, colour.seat)
        at_an_end = colour.seat % 2 == wide
        foot = seen.bottom() - gap
        # As each player sees it, their corner is on the left, where Ludo has their start area.
        across = colour.seat % 2 and seating is not Seating.ROUND
        along, deep = (depth, length) if across else (length, depth)
        plate = QRectF(gap, foot - deep, along, deep)
        if at_an_end:
            if seating is Seating.ROUND:
                plate.moveLeft((seen.width() - length) / 2)
                left, right = float(gap), plate.left() - gap
            else:
                left, right = plate.right() + gap, seen.width() - plate.right() - gap
            spare.append(onto.mapRect(QRectF(left, foot - length, right - left, length)).toRect())
        plates[colour] = onto.mapRect(plate).toRect()
    board = page.adjusted(wing, 0, -wing, 0) if wide else page.adjusted(0, wing, 0, -wing)
    return Spread(board, plates, (spare[0], spare[1]))
