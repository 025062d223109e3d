"""Which parts of the board stand for which move."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainterPath

from ringstar.games.ludo import board, events
from ringstar.games.ludo.moves import Counters, Route
from ringstar.views.ludo.geometry import around, centre, waiting


def move_shapes(counters: Counters, routes: tuple[Route, ...]) -> dict[Route, QPainterPath]:
    """A move is chosen by its counter, or by a square that it lands on.

    A square that holds a movable counter means that counter. One that several moves reach means
    the move that ends there rather than jumps on, and then the counter that gains the most.
    """
    owners = {route.origin: route for route in routes}
    for route in routes:
        owners.setdefault(route.destination, route)
    for route in routes:
        for leg in route.travels:
            if isinstance(leg, events.Jumped):
                owners.setdefault(leg.origin, route)

    shapes = {route: QPainterPath() for route in routes}
    for square, route in owners.items():
        colour, shape = route.travels[0].colour, shapes[route]
        shape.setFillRule(Qt.FillRule.WindingFill)
        if square == board.START_AREA:
            for socket in range(waiting(counters, colour)):
                shape.addEllipse(centre(colour, square, socket), 0.75, 0.75)
        else:
            shape.addRoundedRect(around(centre(colour, square), 1), 0.25, 0.25)
    return shapes
