"""Ludo's review in words."""

from typing import TYPE_CHECKING

from ringstar.games.ludo.review import Mistake, Review, review
from ringstar.views.common import wording
from ringstar.views.common.page.narrator import Result
from ringstar.views.common.review.reviewer import Chart, Findings, Moment, Reviewer
from ringstar.views.ludo.narrator import percent

if TYPE_CHECKING:
    from ringstar.views.ludo.page import LudoPage


class LudoReviewer(Reviewer):
    """Words the expert's findings, and marks the better move on the board."""

    def __init__(self, page: "LudoPage") -> None:
        super().__init__(page)
        self._page = page
        self.analysis = review
        self.moments_title = self.tr("Costliest moves")

    def findings(self, result: Review) -> Findings:
        chart = Chart(
            self.tr("Chance of winning"),
            {colour: [100 * each[colour] for each in result.chances] for colour in result.splits},
            unit="%",
            top=100,
        )
        moments = [Moment(m.position, m.colour, self._told(m), m) for m in result.mistakes]
        return Findings([chart], moments, self._luck_and_skill(result))

    def point_out(self, better: Mistake | None) -> None:
        moves = (better.better, better.played) if better else ()
        self._page.board.show_ranking([advice.route.origin for advice in moves])

    def _told(self, mistake: Mistake) -> str:
        reason = self._page.hint_panel.reason
        text = self.tr("{name} lost {cost}\n1. Better: {better}\n2. Played: {played}")
        return text.format(
            name=self._page.narrator.name(mistake.colour),
            cost=percent(mistake.cost, 1),
            better=reason(mistake.better),
            played=reason(mistake.played),
        )

    def _luck_and_skill(self, result: Review) -> Result:
        rows = {
            colour: (*map(_points, (split.luck, split.skill, split.others)), percent(split.result))
            for colour, split in result.splits.items()
        }
        return Result(
            (self.tr("Luck"), self.tr("Skill"), self.tr("Gifts"), self.tr("Result")),
            {**rows},
            headline=self.tr("Luck and skill"),
            note=self.tr(
                "What changed each chance of winning, in points. Luck is the die. Skill is"
                " 0 for flawless play. Gifts are the other players’ mistakes."
            ),
        )


def _points(share: float) -> str:
    return wording.signed(100 * share)
