"""Ludo in words."""

from ringstar.core.game import Event
from ringstar.core.seats import Colour
from ringstar.games.ludo import board, events, turns
from ringstar.games.ludo.events import Defence
from ringstar.games.ludo.house_rules import Captures, Die, Face
from ringstar.games.ludo.moves import Route
from ringstar.games.ludo.state import Awaiting, has_finished
from ringstar.models.ludo import captions
from ringstar.models.ludo.captions import Caption
from ringstar.models.ludo.highlights import Feat, Highlight
from ringstar.models.ludo.table import LudoTable
from ringstar.views.common import wording
from ringstar.views.common.page.narrator import Line, Narrator, Prompt, Result
from ringstar.views.common.speech import sentences
from ringstar.views.common.wording import translate
from ringstar.views.ludo.describer import Describer


def face_name(face: Face) -> str:
    return {
        Face.STAR: translate("LudoNarrator", "Star"),
        Face.GLOBE: translate("LudoNarrator", "Globe"),
    }.get(face, face.value)


def percent(share: float, decimals: int = 0) -> str:
    template = translate("LudoNarrator", "{number}%")
    return template.format(number=wording.number(100 * share, decimals))


class LudoNarrator(Narrator[LudoTable]):
    """Words for the banner, the log, the board and the result."""

    def __init__(self) -> None:
        super().__init__()
        self._describer = Describer(self.name, self)

    def line(self, event: Event) -> Line | None:
        """A throw is told with what came of it. Only news is kept in the log."""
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
            case events.CouldNotMove(colour, face, walls=(wall, *_)):
                text = self.tr("{name} throws {face}, but cannot pass the wall of {others}")
                others = self.names(wall.defenders)
                return self._say(colour, text, notable=True, face=face, others=others)
            case events.CouldNotMove(colour, face):
                text = {
                    Face.STAR: self.tr("{name} throws a star, but no counter can use it"),
                    Face.GLOBE: self.tr("{name} throws a globe, but no counter can use it"),
                }.get(face, self.tr("{name} throws {face}, but no counter can use it"))
                return self._say(colour, text, face=face)
            case events.Forfeited(colour, Face.GLOBE):
                text = self.tr("{name} throws a third globe in a row, and the turn is over")
                return self._say(colour, text, notable=True)
            case events.Forfeited(colour):
                text = self.tr("{name} throws a third six in a row, and the turn is over")
                return self._say(colour, text, notable=True)
            case events.EarnedThrow(colour, bonus=events.Bonus.CAPTURE):
                return self._say(colour, self.tr("The capture earns {name} a bonus throw"))
            case events.EarnedThrow(colour, bonus=events.Bonus.GOAL):
                return self._say(colour, self.tr("The goal earns {name} a bonus throw"))
            case events.EarnedThrow(colour, Face.GLOBE):
                return self._say(colour, self.tr("The globe earns {name} an extra throw"))
            case events.EarnedThrow(colour):
                return self._say(colour, self.tr("The six earns {name} an extra throw"))
            case events.Finished(colour):
                return self._say(colour, self.tr("{name} has every counter home"), notable=True)
            case events.LastRoundCalled():
                return Line(
                    None, self.tr("Last round! Whoever has come furthest wins"), notable=True
                )
            case events.Joined(colour):
                return self._say(colour, self.tr("{name} joins the game"), notable=True)
            case events.Left(colour):
                return self._say(colour, self.tr("{name} leaves the game"), notable=True)
            case events.Captured(colour, by=by):
                text = self.tr("{name} captures {victim}")
                return self._say(by, text, notable=True, victim=self.name(colour))
            case events.SentBack(colour, defenders=defenders):
                text = self._why_sent_back(event)
                return self._say(colour, text, notable=True, others=self.names(defenders))
            case events.Entered(colour):
                text = self.tr("{name} brings a counter out")
                return Line(colour, text.format(name=self.name(colour)))
            case events.Travel(colour):
                steps = len(event.path) if isinstance(event, events.Hopped) else 0
                home = event.target == board.GOAL
                return self._say(colour, self._travelled(event), notable=home, steps=steps)
        return super().line(event)

    def instruction(self) -> str:
        """It holds for mouse, finger and keys alike."""
        return " ".join(filter(None, (self._news(), self._next_step())))

    def spoken_instruction(self) -> str:
        table, face = self.table, self.table.state.face
        if not table.ready:
            return super().spoken_instruction()
        if table.state.routes and face:
            threw = self.tr("Your throw: {face}").format(face=face_name(face))
            must = self.tr("You must capture") if self._must_capture() else ""
            return sentences(threw, must, self.tr("Choose with the arrow keys and Enter."))
        if not table.real_die:
            keys = self.tr("To throw, press Space.")
        elif table.die is Die.PIPS:
            keys = self.tr("Throw your die, and press 1 to 6.")
        else:
            keys = self.tr("Throw your die, and press 1 to 6: 3 is the star, and 5 the globe.")
        return sentences(self._news(), keys)

    def cheer(self, event: Event) -> Prompt | None:
        if not (isinstance(event, events.Finished) and self.table.is_placing(event)):
            return None
        first = event.place == 1
        headline = self.tr("{name} wins!") if first else self.tr("{name} is second!")
        rest = self.tr("The others play on for the next place.")
        return Prompt(event.colour, headline.format(name=self.name(event.colour)), rest)

    def caption(self, colour: Colour, showing: Event | None) -> str:
        """A word or two under a player's die."""
        caption = captions.caption(self.table, colour, showing)
        match caption:
            case None:
                return ""
            case Caption.FINISHED:
                return self._place(colour)
            case Caption.PARTNER:
                return self.tr("With {partner}").format(partner=self.name(board.partner(colour)))
            case Caption.ROLLED:
                return self.tr("Rolled {face}").format(face=self.table.traces.faces[colour])
            case Caption.DEED:
                return self._deed()
        return {
            Caption.NO_MOVE: self.tr("No move"),
            Caption.ROLL_OFF: self.tr("Who begins?"),
            Caption.PICK: self.tr("Pick a counter"),
            Caption.WALL: self.tr("A wall is in the way"),
            Caption.BONUS_THROW: self.tr("Bonus throw!"),
            Caption.EXTRA_THROW: self.tr("Extra throw!"),
            Caption.THROW: self.tr("Throw!"),
            Caption.FORFEIT: self.tr("Three in a row!"),
        }[caption]

    def outcome(self, route: Route) -> str:
        """The most telling thing that a move would lead to."""
        first, back, captures = route.travels[0], route.sent_back, route.captures
        home, bounces = route.end == board.GOAL, isinstance(first, events.Hopped) and first.bounced
        turns_in = route.origin in board.TRACK and route.end in board.GOAL_PATH
        holds = {
            self.tr("Captures {victims}, but is then sent back!"): back and captures,
            self.tr("Sent back! The globe keeps them safe"): back and back.defence is Defence.GLOBE,
            self.tr("Sent back! That is a block"): back,
            self.tr("Captures {victims} and reaches the goal"): home and captures,
            self.tr("Reaches the goal"): home,
            self.tr("Captures {victims}"): captures,
            self.tr("Jumps from star to star"): isinstance(route.travels[-1], events.Jumped),
            self.tr("Comes out"): isinstance(first, events.Entered),
            self.tr("Bounces back from the goal"): bounces,
            self.tr("Lands on a globe"): route.end in board.GLOBES,
            self.tr("Turns into the goal path"): turns_in,
        }
        text = next(filter(holds.get, holds), self.tr("Moves {steps}"))
        victims = self.names(route.victims)
        text = text.format(victims=victims, steps=route.destination - route.origin)
        if captions.earns_bonus(self.table, route):
            return sentences(text, self.tr("Bonus throw!"))
        return text

    def move_name(self, route: Route) -> str:
        if route.origin == board.START_AREA:
            text = self.tr("Counter in the start area. {outcome}")
        else:
            text = self.tr("Counter on square {origin}, to {target}. {outcome}")
        text = text.format(
            origin=route.origin, target=route.destination, outcome=self.outcome(route)
        )
        rules, counters = self.table.game.rules, self.table.state.counters
        return sentences(text, self._describer.after(rules, counters, route))

    def counters(self, colour: Colour) -> str:
        return self._describer.player(self.table.game.rules, self.table.state.counters, colour)

    def position(self) -> str:
        return self._describer.position(self.table, map(self.move_name, self.table.state.routes))

    def victory(self, winners: tuple[Colour, ...]) -> str:
        if self.table.game.rules.teams and len(winners) == 2:
            return self.tr("{names} win as a team!").format(names=self.names(winners))
        return super().victory(winners)

    def squares(self, colour: Colour) -> str:
        """What places go by: the squares that the player's side has gone."""
        gone = turns.side_sum(self.table.game.rules, self.table.state.counters, colour)
        return self.tr("%n square(s)", "", gone)

    def result(self) -> Result:
        state = self.table.state
        figures = dict.fromkeys(state.left, self.tr("Left"))
        for colour in state.counters:
            home = colour in state.ranking and has_finished(state.counters, colour)
            figures[colour] = self.tr("All home") if home else self.squares(colour)
        if state.ranking and has_finished(state.counters, state.ranking[0]):
            reason = ""
        elif len(state.counters) == 1:
            reason = self.tr("Everyone else has left.")
        else:
            reason = self.tr("The last round is over, and places go by squares.")
        return Result(figures, reason, tuple(map(self._highlight, self.table.highlights)))

    def _highlight(self, highlight: Highlight) -> str:
        count = highlight.count
        text = {
            Feat.COMEBACK: self.tr("{name} was {count} squares behind, and still won."),
            Feat.NEAR_MISS: self.tr("{name} had only %n square(s) to go.", "", count),
            Feat.UNTOUCHED: self.tr("{name} was never sent back."),
            Feat.LATE_CAPTURE: self.tr(
                "{name} captured {victim} only {count} squares from the goal."
            ),
            Feat.UNDAUNTED: self.tr("{name} was sent back {count} times, and still won."),
        }[highlight.feat]
        victim = self.name(highlight.victim) if highlight.victim else ""
        return text.format(name=self.name(highlight.colour), victim=victim, count=count)

    def _deed(self) -> str:
        """The last thing that happened, in few enough words for a start area."""
        traces, pips = self.table.traces, self.table.die is Die.PIPS
        match traces.standstill:
            case events.Forfeited():
                return self.tr("Three in a row!")
            case events.TryFailed():
                return self.tr("Threw no six") if pips else self.tr("Threw no globe")
            case events.CouldNotMove(walls=walls):
                return self.tr("Stopped by a wall") if walls else self.tr("Could not move")
        route = Route(traces.trail)
        if route.sent_back:
            return self.tr("Was sent back")
        if route.captures:
            return self.tr("Captured {victims}").format(victims=self.names(route.victims))
        match traces.trail[-1]:
            case events.Travel(target=board.GOAL):
                return self.tr("Reached the goal")
            case events.Jumped():
                return self.tr("Jumped to a star")
            case events.Hopped(bounced=True):
                return self.tr("Bounced back")
            case events.Hopped(face=Face.GLOBE):
                return self.tr("Went to a globe")
            case events.Hopped(path=path):
                return self.tr("Moved {steps}").format(steps=len(path))
        return self.tr("Came out")

    def _place(self, colour: Colour) -> str:
        """Of one who has finished."""
        rules, ranking = self.table.game.rules, self.table.state.ranking
        if rules.teams or not rules.play_for_places or colour not in ranking:
            return self.tr("All home")
        return (self.tr("First"), self.tr("Second"), self.tr("Third"))[ranking.index(colour)]

    def _news(self) -> str:
        """What the player in turn should know before they act."""
        table, pips = self.table, self.table.die is Die.PIPS
        if table.state.awaiting is Awaiting.ROLL_OFF:
            return self.tr("The highest roll begins.")
        if table.state.routes:
            return self._thrown()
        if captors := captions.captors(table):
            return self.tr("You were captured by {names}.").format(names=self.names(captors))
        if captions.forfeit_threatens(table):
            if pips:
                return self.tr("One more six, and your turn is over!")
            return self.tr("One more globe, and your turn is over!")
        if left := table.state.tries_left:
            if pips:
                return self.tr("You need a six, and have %n try(s) left.", "", left)
            return self.tr("You need a globe, and have %n try(s) left.", "", left)
        if earned := captions.earned_throw(table):
            return self.tr("Bonus throw!") if earned.bonus else self.tr("Extra throw!")
        return self.tr("This is your last turn.") if table.state.last_round else ""

    def _next_step(self) -> str:
        if self.table.state.routes:
            return self.tr("Move a glowing counter.")
        if not self.table.real_die:
            return self.tr("Throw the die.")
        if self.table.die is Die.PIPS:
            return self.tr("What does your die show?")
        return self.tr("What does your die show? 3 is the star, 5 the globe.")

    def _must_capture(self) -> bool:
        forced = self.table.game.rules.captures is Captures.FORCED
        return forced and bool(self.table.state.routes[0].captures)

    def _thrown(self) -> str:
        if self._must_capture():
            return sentences(self.tr("You must capture"))
        match face := self.table.state.face:
            case Face.STAR:
                return self.tr("You threw a star.")
            case Face.GLOBE:
                return self.tr("You threw a globe.")
        return self.tr("You threw {face}.").format(face=face)

    def _travelled(self, leg: events.Travel) -> str:
        match leg:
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
        if event.defence is Defence.GLOBE:
            if alone:
                return self.tr("{others} was safe on a globe: {name} goes back")
            return self.tr("{others} were safe on a globe: {name} goes back")
        if alone:
            return self.tr("{others} had a block there: {name} goes back")
        return self.tr("{others} had a block together: {name} goes back")

    def _say(self, colour: Colour, text: str, *, notable: bool = False, **fields: object) -> Line:
        return Line(
            colour, text.format(name=self.name(colour), **fields), notable, routine=not notable
        )
