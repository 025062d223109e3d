"""The counters, standing and under way, and what is flung about them."""

import math
from bisect import bisect
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtGui import QPainter, QRadialGradient

from ringstar.core.seats import Colour
from ringstar.games.ludo import board, events
from ringstar.games.ludo.house_rules import Die
from ringstar.games.ludo.moves import Counters, Route
from ringstar.views.common import theme
from ringstar.views.common.shapes import seat_shape
from ringstar.views.common.theme import Materials, faded, mix
from ringstar.views.ludo import die_art, marks
from ringstar.views.ludo.geometry import Stack, around, centre, stacks, start_area, waiting
from ringstar.views.ludo.marks import ORIGIN, disc, pen, placed

_RADIUS = 0.41
_THICKNESS = 0.1
_DANGERS = (0, 0.1, 0.25)
"""The chances of capture that earn one, two and three exclamation marks."""
_STRUCK = 0.35  # the share of a clash that passes before the loser leaves
_smooth = QEasingCurve(QEasingCurve.Type.InOutSine).valueForProgress
_pop = QEasingCurve(QEasingCurve.Type.OutBack).valueForProgress


def paint_counters(painter: QPainter, counters: Counters, moves: Iterable[Route] = ()) -> None:
    """Those that have one of the `moves` are ringed, and drawn over the rest."""
    movable = {(route.colour, route.origin): route for route in moves}
    for stack in sorted(stacks(counters), key=lambda s: (s.colour, s.square) in movable):
        if route := movable.get((stack.colour, stack.square)):
            _paint_halo(painter, stack, warns=bool(route.sent_back))
        paint_stack(painter, stack)
        if stack.square in board.GLOBES and stack.size == 1:
            _paint_globe_badge(painter, stack.centre + QPointF(-0.33, 0.3))
        if route and route.sent_back:
            marks.paint_warning(painter, stack.centre + QPointF(0.42, -0.46), 0.36)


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


def paint_danger(painter: QPainter, stack: Stack, chance: float, height: float) -> None:
    fill = mix(Materials.glow, Materials.alarm, min(1.0, chance * 3))
    text = "!" * bisect(_DANGERS, chance)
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


def _paint_halo(painter: QPainter, stack: Stack, *, warns: bool) -> None:
    """A counter that would send itself home does not glow."""
    with placed(painter, stack.centre, stack.size):
        if not warns:
            marks.paint_glow(painter, ORIGIN, 0.9, Materials.glow)
        painter.strokePath(disc(ORIGIN, 0.56), pen(Materials.print, 0.15))
        painter.strokePath(
            disc(ORIGIN, 0.56), pen(Materials.alarm if warns else Materials.glow, 0.08)
        )


def ends(counters: Counters, travel: events.Travel) -> tuple[QPointF, QPointF]:
    """Counters leave a start area by its last full socket, and return to its first empty one."""
    full = waiting(counters, travel.colour)
    return (
        centre(travel.colour, travel.origin, max(0, full - 1)),
        centre(travel.colour, travel.target, min(full, len(counters[travel.colour]) - 1)),
    )


def staying(counters: Counters, travel: events.Travel | None) -> Counters:
    """All but the counter that is off the board for `travel`."""
    if travel is None:
        return counters
    own = list(counters[travel.colour])
    own.remove(travel.origin)
    return {**counters, travel.colour: tuple(own)}


def struck(share: float) -> float:
    """The size of a sign that springs up as an event begins."""
    return _pop(min(1.0, share / _STRUCK))


def paint_held(painter: QPainter, travel: events.Travel, at: QPointF) -> None:
    """In the hand: lifted and large, so that it shows past a fingertip."""
    paint_stack(painter, Stack(travel.colour, travel.origin, 1, at, 1.25), lift=0.2)


def paint_travel(
    painter: QPainter, counters: Counters, travel: events.Travel, share: float
) -> None:
    """All the counters, which stand as they did before `travel`, with its own on the way."""
    start, end = ends(counters, travel)
    grown = struck(share)
    leaving = max(0.0, (share - _STRUCK) / (1 - _STRUCK))
    if isinstance(travel, events.Captured):
        paint_burst(painter, start, grown)
    elif isinstance(travel, events.SentBack):
        paint_defence(painter, start, travel.defence, grown)
    paint_counters(painter, staying(counters, travel))

    def fly(along: float, height: float, degrees: float = 0.0) -> None:
        at = start + (end - start) * _smooth(along)
        at.setY(min(max(at.y(), 0), board.SIDE))
        lift = min(height * math.sin(math.pi * along), at.y())  # never out of the picture
        paint_stack(painter, Stack(travel.colour, travel.origin, 1, at), lift, degrees)

    match travel:
        case events.Hopped(path=path):
            done = min(int(share * len(path)), len(path) - 1)
            start = centre(travel.colour, (travel.origin, *path)[done])
            end = centre(travel.colour, path[done])
            fly(share * len(path) - done, 0.38)
        case events.Entered():
            ripple = pen(faded(Materials.glow, share), 0.12)
            painter.strokePath(disc(end, 1.2 - 0.6 * share), ripple)
            fly(share, 0.9)
        case events.Jumped():
            _paint_stardust(painter, start, end, share)
            fly(share, 1.6, 360 * _smooth(share))
        case events.Captured():
            fly(share, 2.0, -1080 * share)
        case events.SentBack(defence=defence):
            if defence is events.Defence.GLOBE:  # glances off the dome
                start += QPointF(0, -0.85 * grown)
                fly(leaving, 1.0)
            else:  # shudders against the wall, and slides home
                start += QPointF(0.12 * math.sin(share * 70) * (not leaving), 1.2 * grown)
                fly(leaving, 0.0)


def paint_seating(
    painter: QPainter, counters: Counters, event: events.Joined | events.Left, share: float
) -> None:
    """All the counters, with a latecomer's being put down or a leaver's lifted off."""
    colour, coming = event.colour, isinstance(event, events.Joined)
    paint_counters(painter, {other: own for other, own in counters.items() if other is not colour})
    away = _smooth(1 - share if coming else share)
    with placed(painter):
        painter.setOpacity(1 - away)
        for stack in stacks({colour: event.squares}):
            paint_stack(painter, stack, 1.5 * away)


def paint_burst(painter: QPainter, at: QPointF, size: float) -> None:
    with placed(painter, at, size, 12):
        painter.setPen(pen(Materials.print, 0.04))
        painter.setBrush(Materials.alarm)
        painter.drawPath(marks.star(ORIGIN, 1.05, 10, 0.62))
        painter.fillPath(marks.star(ORIGIN, 0.78, 10, 0.62), Materials.glow)


def paint_defence(painter: QPainter, at: QPointF, defence: events.Defence, size: float) -> None:
    """A glass dome over a globe; a wall before a block."""
    with placed(painter, at, size):
        if defence is events.Defence.GLOBE:
            painter.fillPath(disc(ORIGIN, 0.76), faded(Materials.safe, 0.25))
            painter.strokePath(disc(ORIGIN, 0.76), pen(Materials.felt_edge, 0.17))
            painter.strokePath(disc(ORIGIN, 0.76), pen(Materials.safe, 0.1))
            painter.setPen(pen(Materials.highlight, 0.09))
            painter.drawArc(around(ORIGIN, 1.16), 10 * 16, 70 * 16)
        else:
            paint_bricks(painter, QPointF(0, 0.34), (3, 4))


def paint_bricks(painter: QPainter, top: QPointF, rows: Sequence[int]) -> None:
    """Rows of so many bricks, downward from the middle of the wall's `top`."""
    with placed(painter, top):
        painter.setPen(pen(Materials.paper, 0.045))
        painter.setBrush(mix(Materials.wood_dark, Materials.alarm, 0.35))
        for row, bricks in enumerate(rows):
            for brick in range(bricks):
                painter.drawRect(QRectF(0.42 * (brick - bricks / 2), 0.22 * row, 0.42, 0.22))


def paint_bonus(painter: QPainter, earned_by: events.Travel, die: Die, share: float) -> None:
    """A die flies from where the bonus was earned to its player's dish."""
    colour = earned_by.colour
    start, end = centre(colour, earned_by.target), start_area(colour).center()
    at = start + (end - start) * _smooth(share)
    marks.paint_glow(painter, at, 1 + share / 2, Materials.glow)
    die_art.paint_die_in_hand(painter, colour, at, 0.9 + 0.95 * share, die)


def _paint_stardust(painter: QPainter, start: QPointF, end: QPointF, share: float) -> None:
    for step in range(1, 12):
        along = step / 12
        if along < share:
            at = (
                start + (end - start) * _smooth(along) - QPointF(0, 1.6 * math.sin(math.pi * along))
            )
            with placed(painter, at, 0.32 * (1 - 0.7 * (share - along)), 200 * share + 40 * step):
                painter.setPen(pen(Materials.wood_dark, 0.12))
                painter.setBrush(Materials.glow)
                painter.drawPath(marks.star(ORIGIN, 1))
