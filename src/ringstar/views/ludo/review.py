"""Ludo's review in words."""

from ringstar.core.seats import Colour
from ringstar.games.ludo.reasons import ExplainedMove
from ringstar.games.ludo.review import BIG_COST, Fortune, Remark, Review, review
from ringstar.views.common.review.reviewer import Chart, Figures, Findings, Moment, Reviewer
from ringstar.views.ludo.coach_panels import reason_text
from ringstar.views.ludo.page import LudoPage


class LudoReviewer(Reviewer):
    """Words the expert's findings, and marks the better move on the board."""

    step_ms = 400

    def __init__(self, page: LudoPage) -> None:
        super().__init__(page)
        self._page, self._narrator = page, page.narrator
        self.analysis = review
        self.moments_title = self.tr("Your moves")

    def findings(self, result: Review) -> Findings:
        chart = Chart(
            self.tr("Chance of winning"),
            {colour: [100 * each[colour] for each in result.chances] for colour in result.splits},
            unit="%",
            top=100,
        )
        people = [c for c in result.splits if not self._narrator.table.player(c).computer]
        moments = [self._moment(move) for move in result.moves_of(people)]
        return Findings([chart], moments, self._how_it_went(result, people))

    def point_out(self, better: tuple[ExplainedMove, ExplainedMove] | None) -> None:
        self._page.board.show_ranking([advice.route.origin for advice in better or ()])

    def _moment(self, move: Remark) -> Moment:
        """The two moves are numbered as on the board, the better first."""
        pair = move.better, move.lesser
        if not move.is_mistake:
            headline = self.tr("Well played, {name}!")
            moves = self.tr("1. Played: {better}\n2. Not as good: {lesser}")
        else:
            big = self.tr("{name} missed a big chance")
            headline = big if move.difference >= BIG_COST else self.tr("{name} had a better move")
            moves = self.tr("1. Better: {better}\n2. Played: {lesser}")
        better, lesser = (reason_text(advice, self._narrator.names) for advice in pair)
        name = self._narrator.name(move.colour)
        text = f"{headline}\n{moves}".format(name=name, better=better, lesser=lesser)
        return Moment(move.position, move.colour, text, pair, move.is_mistake)

    def _how_it_went(self, result: Review, people: list[Colour]) -> Figures:
        fortunes = {
            Fortune.LUCKY: self.tr("Lucky"),
            Fortune.EVEN: self.tr("So-so"),
            Fortune.UNLUCKY: self.tr("Unlucky"),
        }
        rows: dict[Colour, tuple[str, ...]] = {}
        for colour in sorted(result.splits, key=lambda colour: colour not in people):
            split = result.splits[colour]
            good = self.tr("{good} of {all}").format(good=split.best_moves, all=split.decisions)
            rows[colour] = good, fortunes[split.fortune]
        return Figures(
            (self.tr("Good moves"), self.tr("The die")),
            rows,
            headline=self.tr("How it went"),
            note=self.tr(
                "A move counts when you had a choice. The die is lucky when the throws, yours and "
                "the others’, helped you."
            ),
        )
