"""The die: a rounded cube in its thrower's colour."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QQuaternion, QTransform, QVector3D

from ringstar.core.seats import Colour
from ringstar.games.ludo.house_rules import Die, Face
from ringstar.views.common import theme
from ringstar.views.common.theme import Materials, faded, mix
from ringstar.views.ludo import marks
from ringstar.views.ludo.geometry import around
from ringstar.views.ludo.marks import ORIGIN, placed

LANDING = 0.8
"""The share of a throw after which the die lies still and shows its face."""

_X, _Y, _Z = QVector3D(1, 0, 0), QVector3D(0, 1, 0), QVector3D(0, 0, 1)
# Each side's across, down and outward directions; the first is the side that lands upward.
_SIDES = ((_X, _Y, _Z), (-_Z, _Y, _X), (_X, -_Z, _Y), (_X, _Z, -_Y), (_Z, _Y, -_X), (-_X, _Y, -_Z))
_LIGHT = QVector3D(-0.35, -0.5, 0.8)
_CORE = 0.72  # the cube is this core with a round coat
_LYING = QQuaternion.fromAxisAndAngle(_X, 6)
_IN_HAND = QQuaternion.fromAxisAndAngle(_X, -32) * QQuaternion.fromAxisAndAngle(_Y, -42)

_DIAGONAL = ((-1, 1), (1, -1))
_CORNERS = (*_DIAGONAL, (-1, -1), (1, 1))
_PIPS = {
    Face.ONE: ((0, 0),),
    Face.TWO: _DIAGONAL,
    Face.THREE: (*_DIAGONAL, (0, 0)),
    Face.FOUR: _CORNERS,
    Face.FIVE: (*_CORNERS, (0, 0)),
    Face.SIX: (*_CORNERS, (-1, 0), (1, 0)),
}


def paint_die(painter: QPainter, colour: Colour, at: QPointF, side: float, face: Face) -> None:
    """Lying with `face` up."""
    with placed(painter, at, side / 2):
        _paint_shadow(painter, 0)
        _paint_cube(painter, colour, _LYING, (face,))


def paint_die_in_hand(
    painter: QPainter, colour: Colour, at: QPointF, side: float, die: Die
) -> None:
    """On a corner, with no face up."""
    one, two, third, four, fifth, six = die.faces
    with placed(painter, at, side * 0.42, -8):
        _paint_shadow(painter, 0.3)
        _paint_cube(painter, colour, _IN_HAND, (third, six, one, fifth, two, four))


def paint_tumble(
    painter: QPainter, colour: Colour, at: QPointF, side: float, die: Die, share: float
) -> None:
    """In the air. It is not told what it will show, so the side that lands upward is blank."""
    left = 1 - share
    height = abs(math.sin(2 * math.pi * share**1.3)) * left
    spin = QQuaternion.fromAxisAndAngle(QVector3D(1, 0.7, 0.35), -640 * left**1.25)
    drift = marks.polar(0.5 * math.sin(math.pi * share), 200 - 300 * share)
    with placed(painter, at + drift * side / 2, side / 2 * (1 - 0.16 * left)):
        _paint_shadow(painter, height)
        with placed(painter, QPointF(0, -height * 0.9), 1 + 0.4 * height):
            _paint_cube(painter, colour, spin * _LYING, (None, *die.faces[1:]))


def paint_face(painter: QPainter, face: Face, ink: QColor) -> None:
    """The marks alone, on a side that reaches from -1 to 1."""
    if face is Face.GLOBE:
        marks.paint_globe(painter, ORIGIN, 0.64, ink)
    elif face is Face.STAR:
        painter.fillPath(marks.star(QPointF(0, 0.06), 0.76), ink)
    else:
        radius = 0.26 if face is Face.ONE else 0.175
        for column, row in _PIPS[face]:
            painter.fillPath(marks.disc(QPointF(column * 0.44, row * 0.48), radius), ink)


def _paint_shadow(painter: QPainter, height: float) -> None:
    shadow = faded(Materials.shadow, 0.45 / (1 + height))
    marks.paint_glow(painter, QPointF(0.05, 0.25 + height / 3), 1.45, shadow)


def _paint_cube(
    painter: QPainter, colour: Colour, attitude: QQuaternion, faces: Sequence[Face | None]
) -> None:
    seat = theme.seat(colour)
    turned = ([attitude.rotatedVector(axis) for axis in side] for side in _SIDES)
    seen = {index: side for index, side in enumerate(turned) if side[2].z() > 0.01}
    for coat, width in ((seat.edge, 0.62), (mix(seat.fill, seat.edge, 0.4), 0.54)):
        painter.setPen(marks.pen(coat, width))
        painter.setBrush(coat)
        for across, down, out in seen.values():
            corners = (
                out + across + down,
                out + across - down,
                out - across - down,
                out - across + down,
            )
            painter.drawPolygon([(corner * _CORE).toPointF() for corner in corners])
    for index, (across, down, out) in seen.items():
        shade = max(0.0, 0.75 - QVector3D.dotProduct(out, _LIGHT))
        fill = mix(seat.fill, seat.edge, min(1.0, shade * 0.5))
        sheen = QLinearGradient(-1, -1, 0, 0)
        sheen.setStops([(0.0, mix(fill, Materials.highlight, 0.25)), (0.6, fill)])
        middle = out * 0.96
        with placed(painter):
            onto = QTransform(across.x(), across.y(), down.x(), down.y(), middle.x(), middle.y())
            painter.setTransform(onto, combine=True)
            painter.fillPath(marks.rounded(around(ORIGIN, 1.76), 0.3), sheen)
            if index < len(faces) and (face := faces[index]):
                paint_face(painter, face, seat.ink)
