"""Ludo in words."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication

from ringstar.core.game import Event
from ringstar.core.seats import Colour
from ringstar.games.ludo import board, events
from ringstar.games.ludo.house_rules import Captures, Die, Face
from ringstar.games.ludo.moves import Route
from ringstar.games.ludo.state import Awaiting, has_finished
from ringstar.models.ludo.model import LudoTable
from ringstar.views.common import wording
from ringstar.views.common.page.narrator import Line, Narrator, Result


def face_name(face: Face) -> str:
    return {
        Face.STAR: QCoreApplication.translate("LudoNarrator", "Star"),
        Face.GLOBE: QCoreApplication.translate("LudoNarrator", "Globe"),
    }.get(face, face.value)


def percent(share: float, decimals: int = 0) -> str:
    template = QCoreApplication.translate("LudoNarrator", "{number}%")
    return template.format(number=wording.number(100 * share, decimals))


class LudoNarrator(Narrator[LudoTable]):
    def line(self, event: Event) -> Line | None:
        """A throw is told with what came of it, so that most turns take one line."""
        match event:
            case events.Threw(colour, face, roll_off=True):
                return self._say(colour, self.tr("{name} rolls {face}"), face=face)
            case events.RollOffTied(colours):
                text = self.tr("{names} tie and roll again").format(names=self.names(colours))
                return Line(None, text, notable=True)
            case events.RollOffWon(colour):
                return self._say(colour, self.tr("{name} rolled highest and begins"), notable=True)
            case events.TryFailed(colour, tries_left=0):
                if self.table.game.rules.die is Die.PIPS:
                    return self._say(colour, self.tr("{name} gets no six in three tries"))
                return self._say(colour, self.tr("{name} gets no globe in three tries"))
            case events.CouldNotMove(colour, face):
                text = {
                    Face.STAR: self.tr("{name} throws a star, but no counter can use it"),
                    Face.GLOBE: self.tr("{name} throws a globe, but no counter can use it"),
                }.get(face, self.tr("{name} throws {face}, but no counter can use it"))
                return self._say(colour, text, face=face)
            case events.EarnedThrow(colour, Face.GLOBE):
                return self._say(colour, self.tr("The globe earns {name} an extra throw"))
            case events.EarnedThrow(colour):
                return self._say(colour, self.tr("The six earns {name} an extra throw"))
            case events.Finished(colour):
                return self._say(colour, self.tr("{name} has every counter home"), notable=True)
            case events.Captured(colour, by=by):
                text = self.tr("{name} captures {victim}")
                return self._say(by, text, notable=True, victim=self.name(colour))
            case events.SentBack(colour, defenders=defenders):
                text = self._why_sent_back(event)
                return self._say(colour, text, notable=True, others=self.names(defenders))
            case events.Travel(colour):
                steps = len(event.path) if isinstance(event, events.Hopped) else 0
                home = event.target == board.GOAL
                return self._say(colour, self._travelled(event), notable=home, steps=steps)
        return super().line(event)

    def instruction(self) -> str:
        state, real = self.table.state, self.table.real_die
        pips = self.table.game.die(state) is Die.PIPS
        if state.awaiting is Awaiting.MOVE:
            return self._choose()
        if real and pips:
            return self.tr("What does your die show? Click it, or press 1 to 6.")
        if real:
            return self.tr("What does your die show? Click it. Keys: 3 star, 5 globe.")
        if state.awaiting is Awaiting.ROLL_OFF:
            return self.tr("The highest roll begins. Click the die or press Space.")
        if state.tries_left and pips:
            return self.tr("You need a six. Click the die or press Space.")
        if state.tries_left:
            return self.tr("You need a globe. Click the die or press Space.")
        if state.extra_throw:
            return self.tr("Extra throw! Click the die or press Space.")
        return self.tr("Click the die or press Space.")

    def caption(self, colour: Colour, showing: Event | None) -> str:
        """A word or two under a player's die."""
        state = self.table.state
        if has_finished(state.counters, colour):
            return self._place(colour) or self.tr("All home")
        if colour is not state.turn:
            team = self.tr("With {partner}") if self.table.game.rules.teams else ""
            return team and team.format(partner=self.name(board.partner(colour)))
        match showing:
            case events.CouldNotMove() | events.TryFailed(tries_left=0):
                return self.tr("No move")
            case events.RollOffTied() | events.RollOffWon():
                return ""
        if state.awaiting is Awaiting.ROLL_OFF:
            return self.tr("Who begins?")
        if state.awaiting is Awaiting.MOVE:
            return self.tr("Pick a counter") if self.table.ready else ""
        if state.tries_left > 1:
            return self.tr("%n tries left", "", state.tries_left)
        if state.tries_left:
            return self.tr("Last try")
        if state.extra_throw:
            return self.tr("Extra throw!")
        return self.tr("Throw!") if self.table.ready else ""

    def outcome(self, route: Route) -> str:
        """What a move would lead to."""
        victims = self.names(tuple(dict.fromkeys(leg.colour for leg in route.captures)))
        first = route.travels[0]
        if route.sent_back and victims:
            text = self.tr("Captures {victims}, but is then sent back!")
        elif route.sent_back and route.sent_back.defence is events.Defence.GLOBE:
            text = self.tr("Sent back! The globe keeps them safe")
        elif route.sent_back:
            text = self.tr("Sent back! That is a block")
        elif route.destination == board.GOAL and victims:
            text = self.tr("Captures {victims} and reaches the goal")
        elif route.destination == board.GOAL:
            text = self.tr("Reaches the goal")
        elif victims:
            text = self.tr("Captures {victims}")
        elif isinstance(route.travels[-1], events.Jumped):
            text = self.tr("Jumps from star to star")
        elif not isinstance(first, events.Hopped):
            text = self.tr("Comes out")
        elif first.bounced:
            text = self.tr("Bounces back from the goal")
        elif route.destination in board.GLOBES:
            text = self.tr("Lands on a globe")
        elif route.origin in board.TRACK and route.destination in board.GOAL_PATH:
            text = self.tr("Turns into the goal path")
        else:
            text = self.tr("Moves {steps}")
        return text.format(victims=victims, steps=route.destination - route.origin)

    def move_name(self, route: Route) -> str:
        if route.origin == board.START_AREA:
            text = self.tr("Counter in the start area. {outcome}")
        else:
            text = self.tr("Counter on square {origin}, to {target}. {outcome}")
        return text.format(
            origin=route.origin, target=route.destination, outcome=self.outcome(route)
        )

    def position(self) -> str:
        """For a screen reader."""
        text = self.tr("{name}: squares {squares} of {goal}.")
        return " ".join(
            text.format(
                name=self.name(colour), squares=wording.listed(map(str, on)), goal=board.GOAL
            )
            for colour, on in self.table.state.counters.items()
        )

    def victory(self, winners: tuple[Colour, ...]) -> str:
        if len(winners) > 1:
            return self.tr("{names} win as a team!").format(names=self.names(winners))
        return super().victory(winners)

    def result(self) -> Result:
        game, state = self.table.game, self.table.state

        def to_go(colour: Colour) -> int:
            return sum(board.GOAL - square for square in state.counters[colour])

        rest = sorted((colour for colour in game.colours if colour not in state.ranking), key=to_go)
        columns: dict[str, Callable[[Colour], int]] = {
            self.tr("Home"): lambda colour: state.counters[colour].count(board.GOAL),
            self.tr("Squares left"): to_go,
        }
        if game.rules.captures is not Captures.NONE:
            columns[self.tr("Captures")] = self.table.captures.count
        rows = {
            colour: tuple(str(figure(colour)) for figure in columns.values())
            for colour in (*state.ranking, *rest)
        }
        if self._place(state.ranking[0]):
            rows = {colour: (self._place(colour), *row) for colour, row in rows.items()}
            return Result((self.tr("Place"), *columns), rows)
        return Result(tuple(columns), rows)

    def _place(self, colour: Colour) -> str:
        rules, ranking = self.table.game.rules, self.table.state.ranking
        if rules.teams or not rules.play_for_places or colour not in ranking:
            return ""
        places = self.tr("First"), self.tr("Second"), self.tr("Third"), self.tr("Fourth")
        return places[ranking.index(colour)]

    def _choose(self) -> str:
        state = self.table.state
        if self.table.game.rules.captures is Captures.FORCED and state.routes[0].captures:
            return self.tr("You must capture. Click a glowing counter.")
        face = state.face or ""
        return {
            Face.STAR.value: self.tr("You threw a star. Click a glowing counter."),
            Face.GLOBE.value: self.tr("You threw a globe. Click a glowing counter."),
        }.get(face, self.tr("You threw {face}. Click a glowing counter.").format(face=face))

    def _travelled(self, leg: events.Travel) -> str:
        match leg:
            case events.Entered():
                return self.tr("{name} brings a counter out")
            case events.Jumped(target=board.GOAL):
                return self.tr("The last star takes {name} to the goal")
            case events.Jumped():
                return self.tr("{name} jumps from star to star")
            case events.Hopped(face=Face.STAR):
                return self.tr("{name} moves to the next star")
            case events.Hopped(face=Face.GLOBE):
                return self.tr("{name} moves to the next globe")
            case events.Hopped(target=board.GOAL):
                return self.tr("{name} reaches the goal")
            case events.Hopped(bounced=True):
                return self.tr("{name} moves {steps}, too far, and bounces back")
        return self.tr("{name} moves {steps}")

    def _why_sent_back(self, event: events.SentBack) -> str:
        alone = len(event.defenders) == 1
        if event.defence is events.Defence.GLOBE:
            if alone:
                return self.tr("{others} was safe on a globe: {name} goes back")
            return self.tr("{others} were safe on a globe: {name} goes back")
        if alone:
            return self.tr("{others} had a block there: {name} goes back")
        return self.tr("{others} had a block together: {name} goes back")

    def _say(self, colour: Colour, text: str, *, notable: bool = False, **fields: object) -> Line:
        return Line(colour, text.format(name=self.name(colour), **fields), notable)
