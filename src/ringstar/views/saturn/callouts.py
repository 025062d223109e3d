"""The labels that point at things on the rings and the felt."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from ringstar.core.seats import Colour
from ringstar.games.saturn.rig import Placement
from ringstar.games.saturn.tips import Tip
from ringstar.views.common import theme
from ringstar.views.common.theme import Materials
from ringstar.views.saturn.render import marks, textures
from ringstar.views.saturn.render.sketch import Hole, Sketch

ALARM = theme.mix(Materials.alarm, Materials.highlight, 0.55)
"""Pale enough for small print."""


def hole_of(placement: Placement) -> Hole:
    return Hole(placement.ring, placement.hole)


class Callouts:
    """Paints labels over one sketch of the rig, and keeps them within `area`."""

    def __init__(self, painter: QPainter, sketch: Sketch, area: QRectF) -> None:
        self._painter, self._sketch, self._area = painter, sketch, area

    def label(
        self, placement: Placement, lines: Sequence[str], fill: QColor, *, below: bool = False
    ) -> None:
        ball = self._sketch.ball(placement)
        edge = ball.centre + QPointF(0, ball.radius * (1.1 if below else -1.1))
        marks.draw_tag(self._painter, edge, list(lines), self._area, fill, below=below)

    def ball(self, placement: Placement, colour: Colour | None, halo: QColor | None = None) -> None:
        """A ball that is not there, as it would sit."""
        if halo:
            marks.draw_halo(self._painter, self._sketch, hole_of(placement), halo)
        ball = self._sketch.ball(placement)
        self._painter.setOpacity(0.72)
        textures.draw_ball(self._painter, colour, ball.centre, ball.radius, ball.outline)
        self._painter.setOpacity(1)

    def compare(
        self,
        colour: Colour | None,
        tried: tuple[Placement, Sequence[str]],
        better: tuple[Placement, Sequence[str]],
    ) -> None:
        """Their labels point away from each other, so that both can be read."""
        heights = [self._sketch.hole_point(hole_of(each)).y() for each, _ in (tried, better)]
        if hole_of(tried[0]) != hole_of(better[0]):
            self.ball(tried[0], colour, ALARM)
        self.ball(better[0], colour, Materials.safe)
        self.label(*tried, ALARM, below=heights[0] >= heights[1])
        self.label(*better, Materials.safe, below=heights[0] < heights[1])

    def explain(self, tip: Tip, lines: Sequence[str]) -> None:
        """Where the ring lay down, with a tick on another hole that would have held."""
        sketch = self._sketch
        if tip.instead and tip.instead.ball is tip.placement.ball:
            spot = sketch.hole_point(hole_of(tip.instead))
            marks.draw_sign(self._painter, True, spot, theme.em(0.75))
        if tip.lay_at is None:
            self.label(tip.placement, lines, ALARM)
            return
        at, middle = sketch.projection.point(tip.lay_at), sketch.projection.pivot[1]
        below = at.y() > middle
        # Behind the rig, the spot is seen through the ring, which the label must clear.
        clear = (
            theme.em(0.6) if below else -sketch.pose.rig.pivot_height_mm * sketch.projection.scale
        )
        marks.draw_tag(
            self._painter, at + QPointF(0, clear), list(lines), self._area, ALARM, below=below
        )
