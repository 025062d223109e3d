"""A move drawn before it is made, or after."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from ringstar.games.ludo import board, events
from ringstar.games.ludo.moves import Counters, Route
from ringstar.views.common import theme
from ringstar.views.common.shapes import seat_shape
from ringstar.views.common.theme import Materials, faded, mix
from ringstar.views.ludo import marks, motion
from ringstar.views.ludo.geometry import FRAME, centre, stacks
from ringstar.views.ludo.marks import disc, pen, placed

_LABEL_HEIGHT = 0.4


def destination(route: Route) -> QPointF:
    return centre(route.travels[0].colour, route.destination)


def paint_way(painter: QPainter, counters: Counters, route: Route) -> None:
    """To go under the counters: every square touched, each jump, and who goes back."""
    colour = route.travels[0].colour
    seat = theme.seat(colour)
    with placed(painter):
        for leg in route.travels:
            start, end = motion.ends(counters, leg)
            if isinstance(leg, events.Hopped):
                _paint_line(painter, _steps(leg), seat.edge)
                for square in leg.path:
                    step = disc(centre(leg.colour, square), 0.17)
                    painter.fillPath(step, Materials.paper)
                    painter.strokePath(step, pen(seat.edge, 0.08))
            elif isinstance(leg, events.Captured | events.SentBack):
                _paint_leap(painter, start, end, Materials.print, Qt.PenStyle.DotLine)
                if isinstance(leg, events.Captured):
                    motion.paint_burst(painter, start, 0.8)
                else:
                    motion.paint_defence(painter, start, leg.defence, 0.9)
            else:
                _paint_leap(painter, start, end, seat.edge, Qt.PenStyle.SolidLine)
        if not route.sent_back:
            painter.fillPath(disc(destination(route), 0.42), faded(seat.fill, 0.8))
            painter.fillPath(seat_shape(colour, destination(route), 0.22), seat.ink)


def paint_destination(painter: QPainter, route: Route, *, pointed: bool = False) -> None:
    """To go over the counters. It warns without being pointed at, since fingers cannot hover."""
    at, seat = destination(route), theme.seat(route.travels[0].colour)
    with placed(painter):
        if not (pointed and route.sent_back):
            painter.strokePath(disc(at, 0.46), pen(Materials.highlight, 0.14))
            style = Qt.PenStyle.SolidLine if pointed else Qt.PenStyle.DotLine
            painter.strokePath(disc(at, 0.46), pen(seat.edge, 0.08, style))
        if route.sent_back:
            marks.paint_warning(painter, at + QPointF(-0.4, -0.36), 0.28)


def paint_label(painter: QPainter, counters: Counters, route: Route, text: str) -> None:
    """Above or below the destination, wherever it hides the fewest counters."""
    at, widest = destination(route), FRAME.width() - 0.2
    area = marks.tag_area(at, text, _LABEL_HEIGHT, widest)
    area.moveLeft(min(max(area.left(), FRAME.left()), FRAME.right() - area.width()))
    centres = [stack.centre for stack in stacks(counters)]

    def hidden(place: QRectF) -> int:
        return sum(map(place.adjusted(-0.35, -0.35, 0.35, 0.35).contains, centres))

    places = (area.translated(0, rows) for rows in (-1.05, 1.05, -2.05, 2.05))
    best = min((place for place in places if 0 < place.center().y() < board.SIDE), key=hidden)
    fill = mix(Materials.alarm, Materials.paper, 0.4) if route.sent_back else Materials.paper
    marks.paint_tag(painter, best.center(), text, _LABEL_HEIGHT, fill, widest)


def paint_trail(painter: QPainter, legs: tuple[events.Travel, ...]) -> None:
    """Where a counter has just been, for those who saw no animation."""
    colour = legs[0].colour
    ink = faded(theme.seat(colour).edge, 0.75)
    with placed(painter):
        for leg in legs:
            ends = centre(colour, leg.origin), centre(colour, leg.target)
            line = _steps(leg) if isinstance(leg, events.Hopped) else _arc(*ends)
            painter.strokePath(line, pen(ink, 0.08, Qt.PenStyle.DotLine))
        left = centre(colour, legs[0].origin)
        painter.fillPath(disc(left, 0.24), Materials.paper)
        painter.fillPath(seat_shape(colour, left, 0.17), theme.seat(colour).edge)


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
    painter.strokePath(line, pen(ink, 0.11, style))


def _paint_leap(
    painter: QPainter, start: QPointF, end: QPointF, ink: QColor, style: Qt.PenStyle
) -> None:
    line = _arc(start, end)
    _paint_line(painter, line, ink, style)
    marks.paint_chevron(painter, line.pointAtPercent(0.55), line.pointAtPercent(0.6), 0.22, ink)
