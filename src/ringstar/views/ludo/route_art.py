"""A move drawn before it is made, or after."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from ringstar.core.seats import Colour
from ringstar.games.ludo import events
from ringstar.games.ludo.moves import Counters, Route
from ringstar.views.common import theme
from ringstar.views.common.shapes import seat_shape
from ringstar.views.common.theme import Materials, faded, mix
from ringstar.views.ludo import counter_art, marks
from ringstar.views.ludo.board_art import DIE_SIDE
from ringstar.views.ludo.geometry import (
    FRAME,
    MIDDLE,
    around,
    centre,
    seen_by,
    stacks,
    start_area,
    waiting,
)
from ringstar.views.ludo.marks import disc, pen, placed

_CLEARANCE = 1.2  # the side of the square about a counter that a label should keep off
_GOAL = around(MIDDLE, 3)


def destination(route: Route) -> QPointF:
    return centre(route.colour, route.destination)


def paint_way(painter: QPainter, counters: Counters, route: Route) -> None:
    """To go under the counters: every square touched, each jump, and who goes back."""
    colour = route.colour
    seat = theme.seat(colour)
    with placed(painter):
        for leg in route.travels:
            start, end = counter_art.ends(counters, leg)
            if isinstance(leg, events.Hopped):
                _paint_line(painter, _steps(leg), seat.edge)
                for square in leg.path:
                    step = disc(centre(leg.colour, square), 0.17)
                    painter.fillPath(step, Materials.paper)
                    painter.strokePath(step, pen(seat.edge, 0.08))
            elif isinstance(leg, events.Captured | events.SentBack):
                _paint_leap(painter, start, end, Materials.print, Qt.PenStyle.DotLine)
                if isinstance(leg, events.Captured):
                    counter_art.paint_burst(painter, start, 0.8)
                else:
                    counter_art.paint_defence(painter, start, leg.defence, 0.9)
            else:
                _paint_leap(painter, start, end, seat.edge, Qt.PenStyle.SolidLine)
        if not route.sent_back:
            painter.fillPath(disc(destination(route), 0.42), faded(seat.fill, 0.8))
            painter.fillPath(seat_shape(colour, destination(route), 0.22), seat.ink)


def paint_destination(painter: QPainter, route: Route, *, pointed: bool = False) -> None:
    """To go over the counters. It warns without being pointed at, since fingers cannot hover."""
    at, seat = destination(route), theme.seat(route.colour)
    with placed(painter):
        if not (pointed and route.sent_back):
            painter.strokePath(disc(at, 0.46), pen(Materials.highlight, 0.14))
            style = Qt.PenStyle.SolidLine if pointed else Qt.PenStyle.DotLine
            marks.stroke(painter, disc(at, 0.46), pen(seat.edge, 0.08, style))
        if route.sent_back:
            marks.paint_warning(painter, at + QPointF(-0.4, -0.36), 0.28)


def paint_label(
    painter: QPainter, counters: Counters, route: Route, text: str, height: float, reader: Colour
) -> None:
    area = label_area(counters, route, text, height, reader)
    fill = mix(Materials.alarm, Materials.paper, 0.4) if route.sent_back else Materials.paper
    marks.paint_tag(painter, area.center(), text, height, fill, area.width())


def label_area(
    counters: Counters, route: Route, text: str, height: float, reader: Colour = Colour.RED
) -> QRectF:
    """Never over the move's counter or end, nor under a pause's sign; near, and hiding little.

    On the board as `reader` sees it.
    """
    colour, seen = route.colour, partial(seen_by, reader)
    end, first = seen(destination(route)), route.travels[0]
    area = marks.tag_area(end, text, height, FRAME.width())
    standing = [replace(stack, centre=seen(stack.centre)) for stack in stacks(counters)]
    own = [end, *(s.centre for s in standing if (s.colour, s.square) == (colour, route.origin))]
    squares = [leg.target for leg in route.travels if leg.colour is colour]
    squares += first.path if isinstance(first, events.Hopped) else ()
    way = [seen(centre(colour, square)) for square in squares]
    die = around(seen(start_area(colour).center()), DIE_SIDE)

    def cost(place: QRectF) -> tuple[int, bool, float]:
        def hidden(points: Iterable[QPointF]) -> int:
            return sum(place.intersects(around(point, _CLEARANCE)) for point in points)

        gap = max(place.left() - end.x(), end.x() - place.right(), 0)
        away = gap + abs(place.center().y() - end.y()) + abs(place.center().x() - end.x()) / 20
        pieces = hidden(s.centre for s in standing) + place.intersects(die)
        return hidden(own), place.intersects(_GOAL), away + 3 * pieces + hidden(way) / 2

    across, down = (area.width() + _CLEARANCE) / 2 + 0.02, (area.height() + _CLEARANCE) / 2 + 0.02
    rows = (0, *(sign * (down + row) for row in range(4) for sign in (-1, 1)))
    places = (area.translated(column, row) for row in rows for column in (0, -across, across))
    return min(map(_within_frame, places), key=cost)


def paint_trail(painter: QPainter, counters: Counters, legs: Iterable[events.Travel]) -> None:
    """Where counters have just been, for whoever looked away."""
    with placed(painter):
        for leg in legs:
            seat = theme.seat(leg.colour)
            full = waiting(counters, leg.colour)
            left = centre(leg.colour, leg.origin, min(full, len(counters[leg.colour]) - 1))
            reached = centre(leg.colour, leg.target, max(0, full - 1))
            line = _steps(leg) if isinstance(leg, events.Hopped) else _arc(left, reached)
            dots = pen(seat.edge, 0.12)
            dots.setDashPattern([0.01, 2.1])
            painter.strokePath(line, pen(faded(Materials.highlight, 0.5), 0.2))
            marks.stroke(painter, line, dots)
            if isinstance(leg, events.Captured | events.SentBack):
                counter_art.paint_burst(painter, left, 0.7)
            elif not isinstance(leg, events.Jumped):
                painter.fillPath(disc(left, 0.24), Materials.paper)
                painter.fillPath(seat_shape(leg.colour, left, 0.17), seat.edge)


def paint_walls(painter: QPainter, walls: Iterable[tuple[Colour, int]]) -> None:
    """To go under the counters: bricks about each block that may not be passed."""
    for colour, square in walls:
        counter_art.paint_bricks(painter, centre(colour, square) - QPointF(0, 0.62), (3,) * 5)


def paint_stopped(painter: QPainter, colour: Colour, wall: events.Wall) -> None:
    """To go over the counters: how far one would get, and a no-entry sign at the wall."""
    way = [centre(colour, square) for square in range(wall.origin, wall.square + 1)]
    stop = way[-2] if len(way) > 2 else (way[0] + way[1]) / 2
    with placed(painter):
        if len(way) > 2:
            line = QPainterPath((way[0] + way[1]) / 2)
            for point in way[1:-1]:
                line.lineTo(point)
            _paint_line(painter, line, Materials.alarm, Qt.PenStyle.DotLine)
        painter.fillPath(disc(stop, 0.3), Materials.highlight)
        painter.fillPath(disc(stop, 0.26), Materials.alarm)
        painter.fillRect(around(stop, 0.34, 0.1), Materials.highlight)


def _within_frame(area: QRectF) -> QRectF:
    left = min(max(area.left(), FRAME.left()), FRAME.right() - area.width())
    top = min(max(area.top(), FRAME.top()), FRAME.bottom() - area.height())
    return QRectF(left, top, area.width(), area.height())


def _steps(hop: events.Hopped) -> QPainterPath:
    line = QPainterPath(centre(hop.colour, hop.origin))
    for square in hop.path:
        line.lineTo(centre(hop.colour, square))
    return line


def _arc(start: QPointF, end: QPointF) -> QPainterPath:
    chord = QLineF(start, end)
    line = QPainterPath(start)
    line.quadTo(chord.center() + QPointF(-chord.dy(), chord.dx()) * 0.25, end)
    return line


def _paint_line(
    painter: QPainter, line: QPainterPath, ink: QColor, style: Qt.PenStyle = Qt.PenStyle.SolidLine
) -> None:
    painter.strokePath(line, pen(faded(Materials.highlight, 0.85), 0.22))
    marks.stroke(painter, line, pen(ink, 0.11, style))


def _paint_leap(
    painter: QPainter, start: QPointF, end: QPointF, ink: QColor, style: Qt.PenStyle
) -> None:
    line = _arc(start, end)
    _paint_line(painter, line, ink, style)
    marks.paint_chevron(painter, line.pointAtPercent(0.55), line.pointAtPercent(0.6), 0.22, ink)
