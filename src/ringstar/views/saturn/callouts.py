"""The labels that point at things on the rings and the felt."""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from ringstar.core.seats import Colour
from ringstar.games.saturn.rig import Placement
from ringstar.views.common import theme
from ringstar.views.common.page.facing import frame
from ringstar.views.common.theme import Materials, faded
from ringstar.views.saturn.render import marks, textures
from ringstar.views.saturn.render.outlines import circle
from ringstar.views.saturn.render.sketch import Hole, Sketch

Labelled = tuple[Placement, Sequence[str]]

ALARM = theme.mix(Materials.alarm, Materials.highlight, 0.55)
"""Pale enough for small print."""
_READS_UPSIDE_DOWN = re.compile(r"\W*[689]+")


def hole_of(placement: Placement) -> Hole:
    return Hole(placement.ring, placement.hole)


class Callouts:
    """Paints labels over one sketch of the rig, and keeps them within `area`.

    On a screen that lies flat, they face the seat that is so many quarter `turns` round.
    """

    def __init__(
        self, painter: QPainter, sketch: Sketch, area: QRectF, turns: int | None = None
    ) -> None:
        self._painter, self._sketch, self._flat = painter, sketch, turns is not None
        self._area, self._onto = frame(area.toRect(), turns or 0)
        self._seen = self._onto.inverted()[0]

    def label(
        self, placement: Placement, lines: Sequence[str], fill: QColor, *, below: bool = False
    ) -> None:
        """On the other side of the ball if there is no room on that one."""
        ball = self._sketch.ball(placement)
        underlined = self._flat and bool(_READS_UPSIDE_DOWN.fullmatch(lines[0]))
        tag = partial(marks.draw_tag, below=below, underlined=underlined, clear=1.4 * ball.radius)
        with self._turned() as painter:
            tag(painter, self._seen.map(ball.centre), list(lines), self._area, fill)

    def point_beyond(self, target: QPointF, text: str) -> None:
        """At the edge of the felt, with an arrow towards something outside it."""
        target = self._seen.map(target)
        sideways = "←" if target.x() < 0 else "→"
        arrow = "↑" if target.y() < 0 else "↓" if target.y() > self._area.height() else sideways
        top = max(0.0, min(target.y() - theme.em(1.5), self._area.height() - theme.em(3)))
        at, lines = QPointF(target.x(), top), [f"{arrow} {text}"]
        with self._turned() as painter:
            marks.draw_tag(
                painter, at, lines, self._area, Materials.glow, below=True, pointed=False
            )

    def ball(self, placement: Placement, colour: Colour | None, halo: QColor) -> None:
        """A ball that is not there, as it would sit."""
        marks.draw_halo(self._painter, self._sketch, hole_of(placement), halo)
        ball = self._sketch.ball(placement)
        self._painter.setOpacity(0.72)
        textures.draw_ball(self._painter, colour, ball.centre, ball.radius, ball.outline)
        self._painter.setOpacity(1)

    def held_ball(
        self, placement: Placement, colour: Colour, *, lowered: bool = False, loose: bool = False
    ) -> None:
        """Above its hole, or `lowered` into it by a hand, whose grip may be `loose`."""
        ball = self._sketch.ball(placement)
        centre = self._seen.map(ball.centre) - QPointF(0, 0 if lowered else 0.45 * ball.radius)
        outline = ball.outline if lowered else None
        textures.draw_ball(self._painter, colour, self._onto.map(centre), ball.radius, outline)
        if lowered:
            with self._turned() as painter:
                grip = centre - QPointF(0, 0.5 * ball.radius * loose)
                marks.draw_hand(painter, colour, grip, ball.radius)

    def support(self, helper: Placement, ball: Placement) -> None:
        """A thread of gold that arches from a counterweight to the ball that it holds up."""
        start, end = self._sketch.ball(helper), self._sketch.ball(ball)
        span, width = QLineF(start.centre, end.centre), max(2.5, theme.em(0.22))
        bow = span.normalVector().p2() - span.p1()
        top = span.center() + bow * math.copysign(0.42, -bow.y())
        ends = [QLineF(each.centre, top) for each in (start, end)]
        ends[0].setLength(1.3 * start.radius)
        ends[1].setLength(1.15 * end.radius + width)
        thread = circle(1.3 * start.radius, start.centre)
        thread.moveTo(ends[0].p2())
        thread.quadTo(top, tip := ends[1].p2())
        barbs = [tip + QLineF.fromPolar(3.6 * width, ends[1].angle() + by).p2() for by in (-30, 30)]
        thread.addPolygon([barbs[0], tip, barbs[1]])
        for tint, times in ((faded(Materials.shadow, 0.55), 1.9), (Materials.glow, 1)):
            self._painter.strokePath(thread, QPen(tint, width * times, c=Qt.PenCapStyle.RoundCap))

    def compare(self, colour: Colour | None, tried: Labelled, better: Labelled) -> None:
        """Their labels point away from each other, so that both can be read."""
        heights = [
            self._seen.map(self._sketch.ball(each).centre).y() for each, _ in (tried, better)
        ]
        if hole_of(tried[0]) != hole_of(better[0]):
            self.ball(tried[0], colour, ALARM)
        self.ball(better[0], colour, Materials.safe)
        self.label(*tried, ALARM, below=heights[0] >= heights[1])
        self.label(*better, Materials.safe, below=heights[0] < heights[1])

    @contextmanager
    def _turned(self) -> Iterator[QPainter]:
        self._painter.save()
        self._painter.setTransform(self._onto, combine=True)
        yield self._painter
        self._painter.restore()
