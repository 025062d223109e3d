"""The end of a game or a match, in words."""

from dataclasses import replace

from PySide6.QtCore import QObject

from ringstar.core.seats import Colour
from ringstar.games.saturn.highlights import Feat, Highlight
from ringstar.games.saturn.rig import Size
from ringstar.models.saturn.model import SaturnModel, SaturnTable
from ringstar.models.saturn.scoreboard import MatchStanding
from ringstar.views.common.page.narrator import Narrator, Result
from ringstar.views.saturn import terms


class ResultWords(QObject):
    """Says who won, why the game ended, what was remarkable and what comes next."""

    def __init__(self, model: SaturnModel, narrator: Narrator[SaturnTable]) -> None:
        super().__init__(narrator)
        self._model, self._narrator = model, narrator

    def result(self) -> Result:
        board = self._model.scoreboard
        columns = (*map(terms.size_name, Size), self.tr("Total"))
        rows = {
            colour: (*(str(n or "–") for n in board.by_ring[colour]), str(board.scores[colour]))
            for colour in board.ranking
        }
        next_up, match = self._narrator.name(board.begins_next), board.match
        result = Result(
            columns,
            rows,
            note=self.tr("In a rematch, {name} begins.").format(name=next_up),
            reason=self.reason(),
            highlights=tuple(map(self._highlight, self._model.highlights())),
            places=board.places,
            groups={self.tr("Points on each ring"): range(len(Size))},
            repeat=self.tr("Same rig again") if self._model.rematch_draws_rig else "",
        )
        if not match:
            return result
        result = replace(
            result,
            columns=(*columns, self.tr("Match")),
            rows={colour: (*cells, str(match.totals[colour])) for colour, cells in rows.items()},
        )
        if match.is_last_game:
            return replace(
                result,
                headline=self.match_victory(match),
                note=self.tr("The last game by ring, and the totals of the match."),
                rematch=self.tr("New match"),
                winners=match.leaders,
            )
        return replace(
            result,
            headline=self.game_victory(board.winners, match),
            note=self.tr("{name} begins the next game.").format(name=next_up),
            rematch=self.tr("Next game"),
        )

    def reason(self) -> str:
        if (colour := self._model.scoreboard.first_out) is None:
            return self.tr("No ball would hold anywhere, so the game ends.")
        text = (
            self.tr("{name} placed every ball, and the round was played out.")
            if self._model.game.rules.finish_round
            else self.tr("{name} placed every ball, which ended the game.")
        )
        return text.format(name=self._narrator.name(colour))

    def match_victory(self, match: MatchStanding) -> str:
        names = self._narrator.names(match.leaders)
        if len(match.leaders) == 1:
            return self.tr("{name} wins the match!").format(name=names)
        return self.tr("{names} share the match!").format(names=names)

    def game_victory(self, winners: tuple[Colour, ...], match: MatchStanding) -> str:
        text = (
            self.tr("{names} wins game {number} of {length}")
            if len(winners) == 1
            else self.tr("{names} share game {number} of {length}")
        )
        names = self._narrator.names(winners)
        return text.format(names=names, number=match.game_number, length=match.length)

    def standing(self, match: MatchStanding) -> str:
        names = self._narrator.names(match.leaders)
        if len(match.leaders) == 1:
            return self.tr("{name} leads the match.").format(name=names)
        return self.tr("{names} share the lead in the match.").format(names=names)

    def _highlight(self, highlight: Highlight) -> str:
        points = highlight.placement.points if highlight.placement else round(highlight.figure)
        text = {
            Feat.COMEBACK: self.tr("{name} came back from %n point(s) behind.", "", points),
            Feat.CLOSE_CALL: self.tr("One of {name}’s balls held with only {length} to spare."),
            Feat.COUNTERWEIGHT: self.tr(
                "{name} took %n point(s) in a hole that only a counterweight had opened.",
                "",
                points,
            ),
            Feat.NEVER_TIPPED: self.tr("{name} never tipped."),
            Feat.BEST_BALL: self.tr("{name}’s best ball scored %n point(s).", "", points),
        }[highlight.feat]
        name = self._narrator.name(highlight.colour)
        return text.format(name=name, length=terms.millimetres(highlight.figure))
