"""Saturn in words: the log, the banner and the result."""

from ringstar.core.game import Event, GameEnded
from ringstar.core.seats import Colour
from ringstar.games.saturn import events
from ringstar.games.saturn.rig import Size
from ringstar.models.saturn.model import SaturnTable
from ringstar.views.common.page.narrator import Line, Narrator, Prompt, Result
from ringstar.views.saturn import terms


class SaturnNarrator(Narrator[SaturnTable]):
    ball_in_hand: Size | None = None
    ring_to_level: Size | None = None
    """None once all are level."""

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
            case GameEnded(winners) if self.table.game.match:
                return Line(winners[0], self._game_victory(winners), notable=True)
        return super().line(event)

    def prompt(self) -> Prompt:
        game = self.table.game
        if game.levelling:
            return Prompt(None, self.tr("First, level the rings"), self._levelling_instruction())
        if self.table.state.turn is None and game.match:
            leaders = game.match.leaders(game.scores(self.table.state))
            if self._match_is_over():
                alone = leaders[0] if len(leaders) == 1 else None
                return Prompt(alone, self._match_victory(), self.tr("The match is over."))
            headline = self._game_victory(game.winners(self.table.state))
            return Prompt(super().prompt().colour, headline, self._standing())
        return super().prompt()

    def instruction(self) -> str:
        if self.ball_in_hand is None:
            return self.tr("Pick a ball from your tray, or drag it to a hole.")
        return (
            self.tr("Choose a hole for the small ball."),
            self.tr("Choose a hole for the medium ball."),
            self.tr("Choose a hole for the large ball."),
        )[self.ball_in_hand]

    def result(self) -> Result:
        game, state = self.table.game, self.table.state
        scores = game.scores(state)
        totals = game.match.totals(scores) if game.match else scores
        columns = (*map(terms.size_name, Size), self.tr("Total"))
        ranking = totals if self._match_is_over() else scores
        rows = {
            colour: (*self._by_ring(colour), str(scores[colour]))
            for colour in sorted(scores, key=lambda colour: -ranking[colour])
        }
        next_up = self.name(game.following(state).first)
        if not game.match:
            note = self.tr("Points by ring. In a rematch, {name} begins.").format(name=next_up)
            return Result(columns, rows, note=note)
        columns = (*columns, self.tr("Match"))
        rows = {colour: (*cells, str(totals[colour])) for colour, cells in rows.items()}
        if self._match_is_over():
            note = self.tr("The last game by ring, and the totals of the match.")
            leaders = game.match.leaders(scores)
            return Result(columns, rows, self._match_victory(), note, self.tr("New match"), leaders)
        note = self.tr("Points by ring. {name} begins the next game.").format(name=next_up)
        headline = self._game_victory(game.winners(state))
        return Result(columns, rows, headline, note, self.tr("Next game"))

    def _by_ring(self, colour: Colour) -> list[str]:
        placed = self.table.state.placements(colour)
        return [
            str(sum(each.points for each in placed if each.ring is ring) or "–") for ring in Size
        ]

    def _levelling_instruction(self) -> str:
        if self.ring_to_level is None:
            return self.tr("All three are level. Start the game when you are ready.")
        return (
            self.tr("Last, the small ring: drag it up or down, or use its slider."),
            self.tr("Next, the medium ring: drag it up or down, or use its slider."),
            self.tr("Drag the large ring up or down, or use its slider."),
        )[self.ring_to_level]

    def _match_is_over(self) -> bool:
        game = self.table.game
        return game.match is not None and game.match.is_last_game(game.scores(self.table.state))

    def _match_leaders(self) -> tuple[Colour, ...]:
        game = self.table.game
        return game.match.leaders(game.scores(self.table.state)) if game.match else ()

    def _match_victory(self) -> str:
        leaders = self._match_leaders()
        if len(leaders) == 1:
            return self.tr("{name} wins the match!").format(name=self.names(leaders))
        return self.tr("{names} share the match!").format(names=self.names(leaders))

    def _game_victory(self, winners: tuple[Colour, ...]) -> str:
        game = self.table.game
        text = (
            self.tr("{names} wins game {number} of {length}")
            if len(winners) == 1
            else self.tr("{names} share game {number} of {length}")
        )
        number = game.match.game_number if game.match else 1
        return text.format(names=self.names(winners), number=number, length=len(game.colours))

    def _standing(self) -> str:
        leaders = self._match_leaders()
        if len(leaders) == 1:
            return self.tr("{name} leads the match.").format(name=self.names(leaders))
        return self.tr("{names} share the lead in the match.").format(names=self.names(leaders))
