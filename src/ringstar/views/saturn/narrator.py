"""Saturn in words: the log, the banner, the result and the whole position."""

import math
from collections.abc import Iterator

from ringstar.core.game import Event, GameEnded
from ringstar.core.seats import Colour
from ringstar.games.saturn import events
from ringstar.games.saturn.advice import Advice
from ringstar.games.saturn.highlights import Feat, Highlight
from ringstar.games.saturn.match import Match
from ringstar.games.saturn.rig import Size
from ringstar.models.saturn.gauge import Reading
from ringstar.models.saturn.model import SaturnModel, SaturnTable
from ringstar.views.common import speech, wording
from ringstar.views.common.page.narrator import Line, Narrator, Prompt, Result
from ringstar.views.common.wording import translate
from ringstar.views.saturn import terms
from ringstar.views.saturn.callouts import hole_of
from ringstar.views.saturn.gauge.summary import ring_by_ring
from ringstar.views.saturn.hole_words import HoleWords
from ringstar.views.saturn.render.camera import Camera

_ONLY_JUST_MM = 3


class SaturnNarrator(Narrator[SaturnTable]):
    """Puts Saturn's events, next step, position and result into words."""

    def __init__(self, model: SaturnModel) -> None:
        super().__init__()
        self._model = model
        self._camera = Camera()
        self._holes = HoleWords(model, self)

    def set_camera(self, camera: Camera) -> None:
        """Left, right, front and back are as seen from there."""
        self._camera = camera

    def line(self, event: Event) -> Line | None:
        match event:
            case events.Placed(colour, placement):
                text = self.tr("{name} tries the {placement}.")
                what = terms.placement_name(placement)
                return Line(
                    colour, text.format(name=self.name(colour), placement=what), on_board=True
                )
            case events.Held(points=points):
                text = translate("SaturnNarrator", "It holds: %n point(s).", "", points)
                return Line(None, text, on_board=True)
            case events.Tipped():
                return Line(None, self._tipped(event), notable=True)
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
            case GameEnded(winners) if match := self.table.game.match:
                return Line(winners[0], self._game_victory(winners, match), notable=True)
        return super().line(event)

    def prompt(self) -> Prompt:
        game, state = self.table.game, self.table.state
        if game.levelling:
            line = self.tr("Slide each brass weight until its ring clicks.")
            return Prompt(None, self.tr("First, level the rings"), line)
        if state.turn or not (match := game.match):
            return super().prompt()
        leaders = match.leaders(game.scores(state))
        names, alone = self.names(leaders), len(leaders) == 1
        if match.is_last_game:
            text = (
                self.tr("{name} wins the match!") if alone else self.tr("{names} share the match!")
            )
            headline = text.format(name=names, names=names)
            return Prompt(leaders[0] if alone else None, headline, self.tr("The match is over."))
        text = (
            self.tr("{name} leads the match.")
            if alone
            else self.tr("{names} share the lead in the match.")
        )
        headline = self._game_victory(game.winners(state), match)
        return Prompt(super().prompt().colour, headline, text.format(name=names, names=names))

    def instruction(self) -> str:
        if self._model.hand.balls.offer is None:
            return self._in_match(self.tr("Pick a ball from your tray."))
        feeler = self._model.feeler
        if feeler.held:
            return self.tr("Let go, and the rings sink three times as far. Or try another hole.")
        if feeler.aimed and feeler.limit:
            return self.tr("No touches left. Do you dare to let go?")
        if feeler.aimed:
            return self.tr("Let go, or choose another hole.")
        if feeler.left:
            return self.tr("Touch a hole with the ball, to feel how the rings lean.")
        return self.tr("Choose a hole for the ball.")

    def spoken_instruction(self) -> str:
        if self.table.game.levelling:
            return self.tr("The arrow keys slide a weight. Tab goes to the next.")
        if self._model.hand.choosable and self._model.hand.ball is None:
            pick = self.tr("Pick a ball with 1, 2 or 3.")
            begun = self.table.state.turn and self.table.state.placements(self.table.state.turn)
            return pick if begun else self._in_match(pick)
        if self._model.hand.balls.offer:
            return "" if self._model.feeler.aimed else self._keys()
        return super().spoken_instruction()

    def result(self) -> Result:
        game, state = self.table.game, self.table.state
        match, scores, final = game.match, game.scores(state), game.concluded(state)
        if match is None:
            rematch, note = "", self.tr("In a rematch, {name} begins.")
        elif final:
            rematch, note = self.tr("New match"), ""
        elif match.game_number + 1 == match.length:
            rematch, note = self.tr("Next game"), self.tr("{name} begins the last game.")
        else:
            rematch, note = self.tr("Next game"), self.tr("{name} begins the next game.")
        repeatable = game.rematch_draws_rig(state) and not game.changes_rigs
        return Result(
            {c: terms.points(n) for c, n in (match.totals(scores) if match else scores).items()},
            reason=self._reason(),
            highlights=tuple(map(self._highlight, self._model.highlights())),
            note=note.format(name=self.name(game.following(state).first)),
            rematch=rematch,
            repeat=self.tr("Same rig again") if repeatable else "",
            final=final,
        )

    def position(self) -> str:
        if self.table.game.levelling:
            said = [terms.lean(self._model.leveller, ring) for ring in Size]
        else:
            players = map(self._player, self.table.game.colours)
            gauge = ring_by_ring(Reading.of(self._model.rest_pose), self._camera)
            said = [*players, gauge, *self._holes_of_note()]
        return "\n".join(each if each.endswith((".", "!")) else f"{each}." for each in said)

    def advice(self, advice: Advice) -> str:
        """A hint: what to try, and why."""
        text = translate(
            "SaturnNarrator", "Try the {placement}: it holds, for %n point(s).", "", advice.points
        )
        what = text.format(placement=terms.placement_name(advice.placement))
        return f"{what} {self._why(advice)}"

    def last_round_words(self) -> tuple[str, str]:
        question = self.tr("End the match with this game? The highest total wins.")
        return self.tr("Last game"), question

    def touch(self) -> str:
        """After a press: what the ball does to the rings, and how to go on."""
        held = self._model.feeler.held
        return speech.sentences(
            terms.lean_words(self._model.feeler.lean(held)) if held else "", self._keys()
        )

    def support(self) -> str:
        """Of the ball that has just held. Empty if it needed no other."""
        if not (helper := self._model.helper):
            return ""
        text = self.tr("That is only thanks to the {placement}.")
        return text.format(placement=terms.placement_name(helper))

    def _keys(self) -> str:
        feeler = self._model.feeler
        if feeler.aimed:
            keys = self.tr("Enter again lets go.")
        elif feeler.left:
            keys = self.tr("The arrow keys choose a hole, and Enter touches it.")
        else:
            keys = self.tr("The arrow keys choose a hole, and Enter aims at it.")
        counted = 0 < feeler.limit < math.inf
        left = (
            translate("SaturnNarrator", "%n touch(es) left.", "", round(feeler.left))
            if counted
            else ""
        )
        return f"{left} {keys}".strip()

    def _why(self, advice: Advice) -> str:
        denial = advice.denies
        if advice.wins:
            return self.tr("And it wins the game!")
        if advice.skips:
            text = self.tr("It leaves no hole that holds for {names}.")
            return text.format(names=self.names(advice.skips))
        if denial and denial.best_after < denial.best_before:
            lost, what = denial.best_before, terms.placement_name(denial.closed[0])
            text = translate(
                "SaturnNarrator", "It denies {name} the {placement}, worth %n point(s).", "", lost
            )
            return text.format(name=self.name(denial.colour), placement=what)
        if advice.passes_up:
            return self.tr("It looks small, but it serves you well later.")
        most = self.tr("That is the most you can get this turn.")
        if denial:
            text = translate(
                "SaturnNarrator", "It denies {name} %n way(s) to play.", "", len(denial.closed)
            )
            return f"{most} {text.format(name=self.name(denial.colour))}"
        return most

    def _in_match(self, instruction: str) -> str:
        if (match := self.table.game.match) is None:
            return instruction
        game = self.tr("Game {number} of {length}.")
        return f"{game.format(number=match.game_number, length=match.length)} {instruction}"

    def _player(self, colour: Colour) -> str:
        game, tray = self.table.game, self._model.hand.balls.in_trays[colour]
        scores = game.scores(self.table.state)
        said = [f"{self.name(colour)}: {terms.points(scores[colour])}"]
        if game.match:
            said.append(
                translate(
                    "SaturnNarrator", "%n in the match", "", game.match.totals(scores)[colour]
                )
            )
        if tray:
            weights = wording.listed(str(ball.worth) for ball in tray)
            said.append(self.tr("Balls left, by weight: {weights}").format(weights=weights))
        return ". ".join(said)

    def _holes_of_note(self) -> Iterator[str]:
        placed = self._model.hand.balls.on_rings
        if not placed:
            yield self.tr("No ball is on the rings.")
        for hole in sorted(set(map(hole_of, (*placed, *self._model.leans)))):
            yield self._holes.contents(hole, self._camera)

    def _tipped(self, event: events.Tipped) -> str:
        if event.turned_over:
            return (
                self.tr("Tipped! The small ring turned over."),
                self.tr("Tipped! The medium ring turned over."),
                self.tr("Tipped! The large ring turned over."),
            )[event.ring]
        text = (
            self.tr("Tipped! The small ring stays down."),
            self.tr("Tipped! The medium ring stays down."),
            self.tr("Tipped! The large ring stays down."),
        )[event.ring]
        nearly = self.tr("It very nearly held.")
        return f"{text} {nearly}" if event.short_mm < _ONLY_JUST_MM else text

    def _reason(self) -> str:
        if (colour := self.table.game.first_out(self.table.state)) is None:
            return self.tr("No ball would hold anywhere, so the game ends.")
        text = (
            self.tr("{name} placed every ball, and the round was played out.")
            if self._model.game.rules.finish_round
            else self.tr("{name} placed every ball, which ended the game.")
        )
        return text.format(name=self.name(colour))

    def _game_victory(self, winners: tuple[Colour, ...], match: Match) -> str:
        text = (
            self.tr("{names} wins game {number} of {length}")
            if len(winners) == 1
            else self.tr("{names} share game {number} of {length}")
        )
        names = self.names(winners)
        return text.format(names=names, number=match.game_number, length=match.length)

    def _highlight(self, highlight: Highlight) -> str:
        points = round(highlight.figure)
        text = {
            Feat.COMEBACK: translate(
                "SaturnNarrator", "{name} came back from %n point(s) behind.", "", points
            ),
            Feat.CLOSE_CALL: self.tr("One of {name}’s balls held with only {length} to spare."),
        }[highlight.feat]
        name = self.name(highlight.colour)
        return text.format(name=name, length=terms.millimetres(highlight.figure))
