"""Saturn's review in words."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ringstar.games.saturn.review import Better, Turn, review
from ringstar.games.saturn.rig import Placement
from ringstar.games.saturn.stability import rest_pose
from ringstar.views.common.review.reviewer import Chart, Findings, Moment, Reviewer
from ringstar.views.saturn.terms import ball_name, hole_name

if TYPE_CHECKING:
    from ringstar.views.saturn.page import SaturnPage


class SaturnReviewer(Reviewer):
    def __init__(self, page: "SaturnPage") -> None:
        super().__init__(page)
        self._page = page
        self.analysis = review
        self.moments_title = self.tr("Better placements")

    def findings(self, result: Sequence[Turn]) -> Findings:
        game = self._page.narrator.table.game
        clearances = [min(rest_pose(game.rig).clearances), *(t.clearance_mm for t in result)]
        charts = [
            Chart(self.tr("Score"), {c: [0, *(t.scores[c] for t in result)] for c in game.colours}),
            Chart(
                self.tr("Clearance in mm (0: the ball tipped)"),
                {None: [max(0.0, clearance) for clearance in clearances]},
            ),
        ]
        moments = [
            Moment(position, turn.colour, self._told(position, turn, better), better.placement)
            for position, turn in enumerate(result)
            if (better := turn.better)
        ]
        return Findings(charts, moments)

    def point_out(self, better: Placement | None) -> None:
        self._page.point_out(better)

    def _told(self, position: int, turn: Turn, better: Better) -> str:
        if better.exact:
            gain = self.tr("Turn {turn}: {name} gave away %n point(s)", "", better.gain)
        else:
            gain = self.tr("Turn {turn}: {name} gave away about %n point(s)", "", better.gain)
        ball, ring, hole = better.placement
        return "\n".join((gain, self.tr("Better: {ball} · {hole}"))).format(
            turn=position + 1,
            name=self._page.narrator.name(turn.colour),
            ball=ball_name(ball),
            hole=hole_name(ring, hole),
        )
