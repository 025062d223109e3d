"""What changes in a start area: its player's name, the die, and a word on the throw."""

from collections.abc import Iterable

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from ringstar.core.seats import Colour
from ringstar.games.ludo.house_rules import Die, Face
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
    seat, tile = theme.seat(colour), marks.disc(marks.ORIGIN, 1.04)  # round: not a die to click
    for index in range(TRIES):
        at = start_area(colour).center() + _BAND + QPointF(1.12 * (index - 1), -0.03)
        with placed(painter, at, 0.45):
            if index >= TRIES - left:
                painter.fillPath(tile, Materials.paper)
                painter.strokePath(tile, pen(Materials.print, 0.1))
                die_art.paint_face(painter, needed, Materials.print)
                continue
            painter.fillPath(tile, faded(seat.edge, 0.6))
            painter.setPen(pen(Materials.paper, 0.24))
            painter.drawLines([QLineF(-0.45, -0.45, 0.45, 0.45), QLineF(-0.45, 0.45, 0.45, -0.45)])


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


def paint_thrown(painter: QPainter, colour: Colour, face: Face, *, in_use: bool) -> None:
    """A throw that has been used stays, smaller, until its player throws again."""
    side = DIE_SIDE if in_use else DIE_SIDE * 0.62
    die_art.paint_die(painter, colour, start_area(colour).center(), side, face)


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
