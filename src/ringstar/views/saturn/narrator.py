"""Saturn in words: the log, the banner and the result."""

from ringstar.core.game import Event, GameEnded
from ringstar.core.seats import Colour
from ringstar.games.saturn import events
from ringstar.games.saturn.rig import Size
from ringstar.models.saturn.model import SaturnModel, SaturnTable
from ringstar.models.saturn.scoreboard import MatchStanding
from ringstar.views.common.page.narrator import Line, Narrator, Prompt, Result
from ringstar.views.saturn import terms


class SaturnNarrator(Narrator[SaturnTable]):
    """Puts Saturn's events, next step and result into words."""

    def __init__(self, model: SaturnModel) -> None:
        super().__init__()
        self._model = model

    def line(self, event: Event) -> Line | None:
        match event:
            case events.Placed(colour, placement):
                text = self.tr("{name} tries the {placement}.")
                tried = text.format(
                    name=self.name(colour), placement=terms.placement_name(placement)
                )
                return Line(colour, tried)
            case events.Held(colour, placement, clearance_mm):
                text = self.tr(
                    "It holds with {length} to spare: %n point(s).", "", placement.points
                )
                return Line(None, text.format(length=terms.millimetres(clearance_mm)))
            case events.Tipped(colour, _, ring):
                text = (
                    self.tr("Tipped! The small ring stays down, so {name} takes the ball back."),
                    self.tr("Tipped! The medium ring stays down, so {name} takes the ball back."),
                    self.tr("Tipped! The large ring stays down, so {name} takes the ball back."),
                )[ring]
                return Line(None, text.format(name=self.name(colour)), notable=True)
            case events.Skipped(colour):
                text = self.tr("{name} is skipped: none of their balls would hold anywhere.")
                return Line(colour, text.format(name=self.name(colour)), notable=True)
            case events.TrayEmptied(colour, round_goes_on):
                text = (
                    self.tr("{name} has placed every ball. The round is played out.")
                    if round_goes_on
                    else self.tr("{name} has placed every ball, which ends the game.")
                )
                return Line(colour, text.format(name=self.name(colour)))
            case events.NothingHolds():
                return Line(None, self.tr("No ball would hold anywhere, so the game ends."), True)
            case GameEnded(winners) if match := self._model.scoreboard.match:
                return Line(winners[0], self._game_victory(winners, match), notable=True)
        return super().line(event)

    def prompt(self) -> Prompt:
        board = self._model.scoreboard
        if self.table.game.levelling:
            return Prompt(None, self.tr("First, level the rings"), self._levelling_instruction())
        if board.winners and (match := board.match):
            if match.is_last_game:
                alone = match.leaders[0] if len(match.leaders) == 1 else None
                return Prompt(alone, self._match_victory(match), self.tr("The match is over."))
            headline = self._game_victory(board.winners, match)
            return Prompt(super().prompt().colour, headline, self._standing(match))
        return super().prompt()

    def instruction(self) -> str:
        if (ball := self._model.hand.ball) is None:
            return self.tr("Pick a ball from your tray, or drag it to a hole.")
        return (
            self.tr("Choose a hole for the small ball."),
            self.tr("Choose a hole for the medium ball."),
            self.tr("Choose a hole for the large ball."),
        )[ball]

    def result(self) -> Result:
        board = self._model.scoreboard
        columns = (*map(terms.size_name, Size), self.tr("Total"))
        rows = {
            colour: (
                *(str(each or "–") for each in board.by_ring[colour]),
                str(board.scores[colour]),
            )
            for colour in board.ranking
        }
        next_up, match = self.name(board.begins_next), board.match
        if not match:
            note = self.tr("Points by ring. In a rematch, {name} begins.").format(name=next_up)
            return Result(columns, rows, note=note)
        columns = (*columns, self.tr("Match"))
        rows = {colour: (*cells, str(match.totals[colour])) for colour, cells in rows.items()}
        if match.is_last_game:
            note = self.tr("The last game by ring, and the totals of the match.")
            headline = self._match_victory(match)
            return Result(columns, rows, headline, note, self.tr("New match"), match.leaders)
        note = self.tr("Points by ring. {name} begins the next game.").format(name=next_up)
        headline = self._game_victory(board.winners, match)
        return Result(columns, rows, headline, note, self.tr("Next game"))

    def _levelling_instruction(self) -> str:
        if (ring := self._model.leveller.ring) is None:
            return self.tr("All three are level. Start the game when you are ready.")
        return (
            self.tr("Last, the small ring: drag it up or down, or use its slider."),
            self.tr("Next, the medium ring: drag it up or down, or use its slider."),
            self.tr("Drag the large ring up or down, or use its slider."),
        )[ring]

    def _match_victory(self, match: MatchStanding) -> str:
        leaders = match.leaders
        if len(leaders) == 1:
            return self.tr("{name} wins the match!").format(name=self.names(leaders))
        return self.tr("{names} share the match!").format(names=self.names(leaders))

    def _game_victory(self, winners: tuple[Colour, ...], match: MatchStanding) -> str:
        text = (
            self.tr("{names} wins game {number} of {length}")
            if len(winners) == 1
            else self.tr("{names} share game {number} of {length}")
        )
        return text.format(names=self.names(winners), number=match.game_number, length=match.length)

    def _standing(self, match: MatchStanding) -> str:
        leaders = match.leaders
        if len(leaders) == 1:
            return self.tr("{name} leads the match.").format(name=self.names(leaders))
        return self.tr("{names} share the lead in the match.").format(names=self.names(leaders))
