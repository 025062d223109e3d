"""The table and the empty board, and then what changes in a start area: name, die and caption."""

import math
import random
from collections.abc import Container, Iterable

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QRadialGradient

from ringstar.core.seats import Colour
from ringstar.games.ludo import board
from ringstar.games.ludo.house_rules import TOO_MANY_IN_A_ROW, Die, Face, HouseRules
from ringstar.games.ludo.state import TRIES
from ringstar.views.common import theme
from ringstar.views.common.shapes import seat_shape
from ringstar.views.common.theme import Materials, faded, mix
from ringstar.views.ludo import die_art, marks
from ringstar.views.ludo.geometry import FRAME, MIDDLE, around, centre, quarter_turns, start_area
from ringstar.views.ludo.marks import pen, placed, rounded

DISH_RADIUS = 1.42
"""Of the hollow in each start area that its player's die is thrown in."""
DIE_SIDE = 1.85
_BAND = QPointF(0, 2.2)  # from the middle to the name above and the caption below
_WIDEST = 5.1
_TOKEN = 0.45


def paint_felt(painter: QPainter, area: QRectF, corner: float = 0.0) -> None:
    light = QRadialGradient(area.center(), math.hypot(area.width(), area.height()) / 2)
    light.setStops([(0.45, Materials.felt), (1.0, mix(Materials.felt, Materials.felt_edge, 0.8))])
    with placed(painter):
        painter.fillPath(rounded(area, corner), light)


def paint_board(painter: QPainter, rules: HouseRules, playing: Container[Colour]) -> None:
    with placed(painter):
        _paint_wood(painter)
        for colour in Colour:
            seat = theme.seat(colour) if colour in playing else _unused(theme.seat(colour))
            _paint_start_area(painter, colour, seat, rules.counters * (colour in playing))
            _paint_track(painter, colour, seat)
            _paint_way_home(painter, colour, seat)
        _paint_boss(painter)


def _unused(seat: theme.SeatColours) -> theme.SeatColours:
    fill = mix(seat.fill, Materials.paper, 0.62)
    return theme.SeatColours(fill, mix(fill, Materials.print, 0.75), mix(fill, seat.edge, 0.3))


def _paint_wood(painter: QPainter) -> None:
    for step in range(8):
        spread = 0.035 * step
        shadow = FRAME.adjusted(-spread, 0.1 - spread, spread, 0.16 + spread)
        painter.fillPath(rounded(shadow, 0.6 + spread), faded(Materials.shadow, 0.07))
    painter.fillPath(rounded(FRAME.translated(0, 0.13), 0.6), Materials.wood_dark)
    top = rounded(FRAME, 0.6)
    sheen = QLinearGradient(FRAME.topLeft(), FRAME.bottomRight())
    sheen.setStops([(0.0, mix(Materials.wood, Materials.wood_light, 0.6)), (1.0, Materials.wood)])
    painter.fillPath(top, sheen)
    chance = random.Random(0)
    for _ in range(90):
        height = chance.uniform(FRAME.top() + 0.1, FRAME.bottom() - 0.1)
        inset = 0.5 if abs(height - MIDDLE.y()) > MIDDLE.y() - 0.2 else 0.05
        grain = QPainterPath(QPointF(FRAME.left() + inset, height))
        bends = (QPointF(along, height + chance.uniform(-0.2, 0.2)) for along in (5, 10))
        grain.cubicTo(next(bends), next(bends), QPointF(FRAME.right() - inset, height))
        ink = faded(Materials.wood_dark, chance.uniform(0.04, 0.16))
        painter.strokePath(grain, pen(ink, chance.uniform(0.01, 0.05)))
    painter.strokePath(top, pen(faded(Materials.highlight, 0.35), 0.035))


def _paint_tile(painter: QPainter, shape: QPainterPath, fill: QColor, edge: QColor) -> None:
    area = shape.boundingRect()
    sheen = QLinearGradient(area.topLeft(), area.bottomLeft())
    sheen.setStops([(0.0, mix(fill, Materials.highlight, 0.1)), (1.0, mix(fill, edge, 0.1))])
    painter.fillPath(shape.translated(0, 0.04), faded(edge, 0.7))
    painter.fillPath(shape, sheen)
    painter.strokePath(shape, pen(faded(edge, 0.55), 0.02))


def _paint_hollow(
    painter: QPainter, at: QPointF, radius: float, fill: QColor, edge: QColor
) -> None:
    depth = QRadialGradient(at + QPointF(0, 0.07), radius + 0.04)
    depth.setStops([(1 - 0.25 / radius, fill), (1.0, mix(fill, edge, 0.45))])
    painter.fillPath(marks.disc(at + QPointF(0, 0.04), radius), faded(Materials.highlight, 0.35))
    painter.fillPath(marks.disc(at, radius), depth)


def _paint_start_area(
    painter: QPainter, colour: Colour, seat: theme.SeatColours, sockets: int
) -> None:
    area = start_area(colour)
    _paint_tile(painter, rounded(area, 0.5), seat.fill, seat.edge)
    inlay = rounded(area.adjusted(0.13, 0.13, -0.13, -0.13), 0.39)
    painter.strokePath(inlay, pen(faded(Materials.highlight, 0.3), 0.03))
    if not sockets:
        painter.fillPath(seat_shape(colour, area.center(), 1.3), faded(seat.edge, 0.6))
        return
    _paint_hollow(painter, area.center(), DISH_RADIUS, Materials.paper, seat.edge)
    painter.fillPath(seat_shape(colour, area.center(), 0.72), faded(seat.fill, 0.25))
    for socket in range(sockets):
        at = centre(colour, board.START_AREA, socket)
        _paint_hollow(painter, at, 0.58, mix(seat.fill, seat.edge, 0.45), Materials.shadow)


def _paint_track(painter: QPainter, colour: Colour, seat: theme.SeatColours) -> None:
    """The quarter of it that begins at this colour's start globe."""
    for square in range(board.START_GLOBE, board.START_GLOBE + board.CELLS_PER_SEAT):
        at, ahead = centre(colour, square), centre(colour, square + 1)
        tile = rounded(around(at, 0.92), 0.16)
        if square == board.START_GLOBE:
            _paint_tile(painter, tile, seat.fill, seat.edge)
            marks.paint_globe(painter, at, 0.32, seat.ink)
        elif square in board.GLOBES:
            _paint_tile(painter, tile, Materials.felt, Materials.felt_edge)
            marks.paint_globe(painter, at, 0.32, Materials.paper)
        elif square in board.STARS:
            _paint_tile(
                painter, tile, mix(Materials.paper, Materials.glow, 0.6), Materials.wood_dark
            )
            _paint_star(painter, at + QPointF(0, 0.03), 0.38)
        else:
            _paint_tile(painter, tile, Materials.paper, Materials.wood_dark)
            if square == board.START_GLOBE + 1:
                marks.paint_chevron(painter, at, ahead, 0.2, mix(seat.fill, seat.edge, 0.3))
            else:
                marks.paint_chevron(painter, at, ahead, 0.1, faded(Materials.wood_dark, 0.28))


def _paint_star(painter: QPainter, at: QPointF, radius: float) -> None:
    shape = marks.star(at, radius)
    gold = QLinearGradient(at - QPointF(0, radius), at + QPointF(0, radius))
    gold.setStops([(0.0, Materials.glow), (0.8, mix(Materials.brass, Materials.alarm, 0.2))])
    painter.fillPath(shape, gold)
    painter.strokePath(shape, pen(Materials.wood_dark, 0.04))


def _paint_way_home(painter: QPainter, colour: Colour, seat: theme.SeatColours) -> None:
    for square in board.GOAL_PATH:
        at = centre(colour, square)
        _paint_tile(painter, rounded(around(at, 0.92), 0.16), seat.fill, seat.edge)
        if square == board.GOAL_PATH.start:
            marks.paint_chevron(painter, at, MIDDLE, 0.2, seat.ink)
        else:
            marks.paint_chevron(painter, at, MIDDLE, 0.12, faded(seat.ink, 0.45))
    wedge = QPainterPath()
    wedge.addPolygon([MIDDLE + QPointF(*to) for to in ((0, 0.06), (1.39, 1.45), (-1.39, 1.45))])
    wedge.closeSubpath()
    _paint_tile(painter, quarter_turns(colour).map(wedge), seat.fill, seat.edge)
    goal = centre(colour, board.GOAL)
    painter.strokePath(marks.disc(goal, 0.33), pen(faded(seat.ink, 0.55), 0.04))
    painter.fillPath(seat_shape(colour, goal, 0.19), faded(seat.ink, 0.8))


def _paint_boss(painter: QPainter) -> None:
    """A brass stud with a crown, to show where everyone is going."""
    _paint_tile(painter, marks.disc(MIDDLE, 0.5), Materials.glow, Materials.wood_dark)
    painter.strokePath(marks.disc(MIDDLE, 0.47), pen(Materials.brass, 0.06))
    half = ((0.75, 0.65), (1, -0.6), (0.42, -0.05), (0, -0.85))
    outline = [*half, *((-x, y) for x, y in reversed(half))]
    with placed(painter, MIDDLE, 0.28):
        painter.setBrush(Materials.wood_dark)
        painter.drawPolygon([QPointF(*corner) for corner in outline])


def paint_name(painter: QPainter, colour: Colour, name: str) -> None:
    """A long name takes two lines, if it has a space to break at."""
    at, ink = start_area(colour).center() - _BAND, theme.seat(colour).ink
    spaces = [index for index, letter in enumerate(name) if letter == " "]
    if not spaces or marks.text_width(name, 0.45) <= _WIDEST:
        marks.paint_text(painter, at, name, 0.55, ink, _WIDEST)
        return
    middle = min(spaces, key=lambda index: abs(index - len(name) / 2))
    for line, down in ((name[:middle], -0.2), (name[middle + 1 :], 0.3)):
        marks.paint_text(painter, at + QPointF(0, down), line, 0.45, ink, _WIDEST)


def paint_caption(
    painter: QPainter, colour: Colour, text: str, height: float, *, has_turn: bool
) -> None:
    at = start_area(colour).center() + _BAND
    if has_turn:
        marks.paint_tag(painter, at, text, height, Materials.glow, _WIDEST)
    else:
        marks.paint_text(painter, at, text, height, theme.seat(colour).ink, _WIDEST)


def paint_tries(painter: QPainter, colour: Colour, needed: Face, left: int) -> None:
    """The face that is needed, once for each try. Those used up are dull and crossed out."""
    for index in range(TRIES):
        with placed(painter, _token_place(colour, index), _TOKEN):
            if index >= TRIES - left:
                _paint_token(painter, needed)
                continue
            painter.fillPath(marks.disc(marks.ORIGIN, 1.04), faded(theme.seat(colour).edge, 0.6))
            painter.setPen(pen(Materials.paper, 0.24))
            painter.drawLines([QLineF(-0.45, -0.45, 0.45, 0.45), QLineF(-0.45, 0.45, 0.45, -0.45)])


def paint_threat(painter: QPainter, colour: Colour, face: Face) -> None:
    """The two in a row that have been thrown, and a third that must not be."""
    for index in range(TOO_MANY_IN_A_ROW):
        with placed(painter, _token_place(colour, index), _TOKEN):
            _paint_token(painter, face)
    marks.paint_ban(painter, _token_place(colour, TOO_MANY_IN_A_ROW - 1), _TOKEN * 1.1)


def _token_place(colour: Colour, index: int) -> QPointF:
    return start_area(colour).center() + _BAND + QPointF(1.12 * (index - 1), -0.03)


def _paint_token(painter: QPainter, face: Face) -> None:
    tile = marks.disc(marks.ORIGIN, 1.04)  # round: not a die to click
    painter.fillPath(tile, Materials.paper)
    painter.strokePath(tile, pen(Materials.print, 0.1))
    die_art.paint_face(painter, face, Materials.print)


def paint_turn(painter: QPainter, colour: Colour, players: Iterable[Colour] = ()) -> None:
    """A light about this start area, and shade on those of the other `players`."""
    outline = rounded(start_area(colour), 0.5)
    with placed(painter):
        for other in players:
            if other is not colour:
                shade = rounded(start_area(other), 0.5)
                shade.addEllipse(start_area(other).center(), DISH_RADIUS, DISH_RADIUS)  # a hole
                painter.fillPath(shade, faded(theme.seat(other).edge, 0.32))
        painter.strokePath(outline, pen(faded(Materials.glow, 0.55), 0.3))
        painter.strokePath(outline, pen(Materials.highlight, 0.12))


def paint_open_seat(painter: QPainter, colour: Colour, words: str, turned: bool) -> None:
    """A dish with a plus, for a latecomer to press."""
    at, seat = start_area(colour).center(), theme.seat(colour)
    with placed(painter, at, degrees=90 * colour.seat * turned):
        painter.fillPath(
            marks.disc(marks.ORIGIN, DISH_RADIUS), mix(seat.fill, Materials.paper, 0.85)
        )
        marks.stroke(
            painter,
            marks.disc(marks.ORIGIN, DISH_RADIUS),
            pen(seat.edge, 0.06, Qt.PenStyle.DashLine),
        )
        painter.setPen(pen(seat.edge, 0.16))
        painter.drawLines([QLineF(-0.35, -0.35, 0.35, -0.35), QLineF(0, -0.7, 0, 0)])
        marks.paint_text(painter, QPointF(0, 0.5), words, 0.45, Materials.print, 2.3)


def paint_thrown(painter: QPainter, colour: Colour, face: Face) -> None:
    die_art.paint_die(painter, colour, start_area(colour).center(), DIE_SIDE, face)


def paint_invitation(painter: QPainter, colour: Colour, *, pointed: bool) -> None:
    """Rays about the dish: this die waits to be thrown."""
    with placed(painter, start_area(colour).center()):
        painter.setPen(pen(Materials.highlight, 0.04))
        painter.setBrush(Materials.highlight if pointed else Materials.glow)
        painter.drawPath(marks.star(marks.ORIGIN, DISH_RADIUS + 0.3, 18, 0.84))


def face_buttons(colour: Colour, die: Die) -> dict[Face, QRectF]:
    """Where each face is offered when a real die is in use."""
    middle = start_area(colour).center()
    return {
        face: around(middle + QPointF(1.22 * (index % 2 - 0.5), 1.14 * (index // 2 - 1)), 1.12)
        for index, face in enumerate(die.faces)
    }


def paint_face_buttons(
    painter: QPainter, colour: Colour, die: Die, pointed: object, turned: bool
) -> None:
    with placed(painter):
        tray = rounded(around(start_area(colour).center(), 2.86, 3.6), 0.3)
        painter.fillPath(tray, Materials.paper)
        painter.strokePath(tray, pen(theme.seat(colour).edge, 0.04))
    for pips, (face, area) in enumerate(face_buttons(colour, die).items(), start=1):
        die_art.paint_die(painter, colour, area.center(), 1.14 if face is pointed else 0.95, face)
        if not face.is_number:  # what an ordinary die shows for it
            with placed(painter, area.center() - QPointF(0.62, 0), 1, 90 * colour.seat * turned):
                marks.paint_tag(painter, marks.ORIGIN, str(pips), 0.36)
