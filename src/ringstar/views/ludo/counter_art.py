"""The counters."""

from bisect import bisect
from collections.abc import Container

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QRadialGradient

from ringstar.core.seats import Colour
from ringstar.games.ludo import board
from ringstar.games.ludo.moves import Counters
from ringstar.views.common import theme
from ringstar.views.common.shapes import seat_shape
from ringstar.views.common.theme import Materials, faded, mix
from ringstar.views.ludo import marks
from ringstar.views.ludo.geometry import Stack, stacks
from ringstar.views.ludo.marks import ORIGIN, disc, pen, placed
from ringstar.views.ludo.narrator import percent

_RADIUS = 0.41
_THICKNESS = 0.1
_DANGERS = (0, 0.1, 0.25)
"""The chances of capture that earn one, two and three exclamation marks."""


def paint_counters(
    painter: QPainter, counters: Counters, movable: Container[tuple[Colour, int]] = ()
) -> None:
    """Those that are `movable`, by colour and square, are ringed and drawn over the rest."""
    for stack in sorted(stacks(counters), key=lambda s: (s.colour, s.square) in movable):
        if (stack.colour, stack.square) in movable:
            _paint_halo(painter, stack)
        paint_stack(painter, stack)
        if stack.square in board.GLOBES and stack.size == 1:
            _paint_globe_badge(painter, stack.centre + QPointF(-0.33, 0.3))


def paint_stack(painter: QPainter, stack: Stack, lift: float = 0.0, degrees: float = 0.0) -> None:
    """`lift` is its height above the board."""
    with placed(painter, stack.centre, stack.size):
        shadow = faded(Materials.shadow, 0.5 / (1 + lift))
        marks.paint_glow(painter, QPointF(0.02, 0.11), _RADIUS + 0.12, shadow, 0.65)
        with placed(painter, QPointF(0, -lift), 1 + 0.3 * lift):
            for level in range(stack.count):
                with placed(painter, QPointF(0, -0.04 - _THICKNESS * level)):
                    _paint_counter(painter, stack.colour, degrees)
        if stack.count > 1:
            marks.paint_tag(painter, QPointF(0.36, 0.24), str(stack.count), 0.33)


def paint_danger(
    painter: QPainter, stack: Stack, chance: float, height: float, *, figures: bool
) -> None:
    fill = mix(Materials.glow, Materials.alarm, min(1.0, chance * 3))
    text = percent(chance) if figures else "!" * bisect(_DANGERS, chance)
    marks.paint_tag(painter, stack.centre + QPointF(0, 0.6), text, height, fill)


def paint_rank(painter: QPainter, stack: Stack, rank: int) -> None:
    fill = Materials.safe if rank == 1 else Materials.paper
    marks.paint_tag(painter, stack.centre + QPointF(-0.42, -0.45), f"{rank}.", 0.34, fill)


def _paint_counter(painter: QPainter, colour: Colour, degrees: float) -> None:
    seat = theme.seat(colour)
    # Outlines are larger discs underneath, since stroking is far slower than filling.
    # The pale rim sets a counter off from squares of its own colour.
    outline = mix(seat.edge, Materials.shadow, 0.4)
    for at, fill in ((QPointF(0, _THICKNESS), seat.edge), (ORIGIN, Materials.paper)):
        painter.fillPath(disc(at, _RADIUS + 0.012), outline)
        painter.fillPath(disc(at, _RADIUS - 0.012), fill)
    gloss = QRadialGradient(QPointF(-0.14, -0.2), 0.62)
    gloss.setColorAt(0.0, mix(seat.fill, Materials.highlight, 0.35))
    gloss.setColorAt(0.45, seat.fill)
    gloss.setColorAt(1.0, mix(seat.fill, seat.edge, 0.55))
    painter.fillPath(disc(ORIGIN, _RADIUS - 0.055), gloss)
    with placed(painter, degrees=degrees):
        painter.fillPath(seat_shape(colour, ORIGIN, 0.22), seat.ink)


def _paint_globe_badge(painter: QPainter, at: QPointF) -> None:
    """In place of the globe that the counter hides."""
    painter.fillPath(disc(at, 0.2), Materials.felt_edge)
    marks.paint_globe(painter, at, 0.15, Materials.paper)


def _paint_halo(painter: QPainter, stack: Stack) -> None:
    with placed(painter, stack.centre, stack.size):
        marks.paint_glow(painter, ORIGIN, 0.9, Materials.glow)
        painter.strokePath(disc(ORIGIN, 0.56), pen(Materials.print, 0.15))
        painter.strokePath(disc(ORIGIN, 0.56), pen(Materials.glow, 0.08))
