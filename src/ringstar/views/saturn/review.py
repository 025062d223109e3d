"""Saturn's review in words."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ringstar.games.saturn.review import Better, Turn, review
from ringstar.views.common.review.reviewer import Chart, Findings, Moment, Reviewer
from ringstar.views.saturn.terms import placement_name

if TYPE_CHECKING:
    from ringstar.views.saturn.page import SaturnPage


class SaturnReviewer(Reviewer):
    """Charts a Saturn game, and words the placements that would have been better."""

    def __init__(self, page: "SaturnPage") -> None:
        super().__init__(page)
        self._page = page
        self.analysis = review
        self.moments_title = self.tr("Tips and better holes")

    def findings(self, result: Sequence[Turn]) -> Findings:
        table = self._page.narrator.table
        game = table.game
        scores = {colour: [0, *(turn.scores[colour] for turn in result)] for colour in game.colours}
        at_first = min(game.rest_pose(game.opening()).clearances)
        gaps = [max(0.0, gap) for gap in (at_first, *(turn.clearance_mm for turn in result))]
        charts = [
            Chart(self.tr("Score"), dict(scores.items())),
            Chart(self.tr("Clearance in mm (0: the ball tipped)"), {None: gaps}, decimals=1),
        ]
        moments = [
            Moment(position, turn.colour, self._told(position, turn), turn)
            for position, turn in enumerate(result)
            if turn.better or turn.tipped
        ]
        moments.sort(key=lambda moment: table.player(moment.colour).computer is not None)
        return Findings(charts, moments)

    def point_out(self, better: Turn | None) -> None:
        self._page.board.compare(better)

    def _told(self, position: int, turn: Turn) -> str:
        name, better = self._page.narrator.name(turn.colour), turn.better
        if better is None:
            text = self.tr("Turn {turn}: {name} tipped, but lost nothing by it")
            return text.format(turn=position + 1, name=name)
        if better.exact:
            gain = self.tr("Turn {turn}: {name} gave away %n point(s)", "", better.gain)
        else:
            gain = self.tr("Turn {turn}: {name} gave away about %n point(s)", "", better.gain)
        tried = self.tr("Tipped: {placement}") if turn.tipped else self.tr("Tried: {placement}")
        lines = (
            gain.format(turn=position + 1, name=name),
            tried.format(placement=placement_name(turn.placement)),
            self.tr("Better: {placement}").format(placement=self._better(turn, better)),
        )
        return "\n".join(lines)

    def _better(self, turn: Turn, better: Better) -> str:
        if better.placement[:2] == turn.placement[:2]:
            return self.tr("another hole in that ring")
        return placement_name(better.placement)
