"""What changes in a start area: its player's name, the die, and a word on the throw."""

from collections.abc import Iterable

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from ringstar.core.seats import Colour
from ringstar.games.ludo.house_rules import TOO_MANY_IN_A_ROW, Die, Face
from ringstar.games.ludo.state import TRIES
from ringstar.views.common import theme
from ringstar.views.common.theme import Materials, faded
from ringstar.views.ludo import die_art, marks
from ringstar.views.ludo.board_art import DISH_RADIUS
from ringstar.views.ludo.geometry import around, start_area
from ringstar.views.ludo.marks import pen, placed, rounded

DIE_SIDE = 1.85
_BAND = QPointF(0, 2.2)  # from the middle to the name above and the caption below
_WIDEST = 5.1
_TOKEN = 0.45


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


def paint_face_buttons(painter: QPainter, colour: Colour, die: Die, pointed: object) -> None:
    with placed(painter):
        tray = rounded(around(start_area(colour).center(), 2.86, 3.6), 0.3)
        painter.fillPath(tray, Materials.paper)
        painter.strokePath(tray, pen(theme.seat(colour).edge, 0.04))
    for face, area in face_buttons(colour, die).items():
        die_art.paint_die(painter, colour, area.center(), 1.14 if face is pointed else 0.95, face)
