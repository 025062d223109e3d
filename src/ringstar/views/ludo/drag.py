"""A counter in the hand, and where it may be put down."""

from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF

from ringstar.games.ludo import events
from ringstar.games.ludo.moves import Route
from ringstar.views.ludo.geometry import FRAME, centre

_WOBBLE = 0.6  # cells that a finger may slip and still have tapped
_REACH = 1.3  # cells by which a drop may miss


@dataclass
class Drag:
    """The counter of `route`, which was picked up at `start` and is now `at`, both in cells."""

    route: Route
    start: QPointF
    at: QPointF
    is_tap: bool = True

    def follow(self, finger: QPointF) -> None:
        x = min(max(finger.x(), FRAME.left()), FRAME.right())
        self.at = QPointF(x, min(max(finger.y(), FRAME.top()), FRAME.bottom()))
        self.is_tap &= QLineF(self.start, self.at).length() < _WOBBLE

    @property
    def landing(self) -> int | None:
        """Where a drop would put it. None off its way, or where it came from: it goes back.

        Anywhere on the way will do, so that nobody has to count.
        """
        first, landings = self.route.travels[0], self.route.landings
        passed = first.path if isinstance(first, events.Hopped) else ()
        places: list[tuple[QPointF, int | None]] = [
            *((centre(first.colour, square), square) for square in landings),
            *((centre(first.colour, s), landings[0]) for s in passed if s != first.origin),
            (centre(first.colour, first.origin) if first.origin else self.start, None),
        ]
        nearest, landing = min(places, key=lambda place: QLineF(place[0], self.at).length())
        return landing if QLineF(nearest, self.at).length() <= _REACH else None
