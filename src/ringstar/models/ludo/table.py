"""What Ludo's model tells its views: the table, and what lies on it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import reduce

from ringstar.core.game import Event, GameEnded
from ringstar.core.seats import Colour
from ringstar.games.ludo import events
from ringstar.games.ludo.board import GOAL
from ringstar.games.ludo.events import Finished
from ringstar.games.ludo.game import Ludo, LudoStep
from ringstar.games.ludo.house_rules import Die, Face
from ringstar.games.ludo.state import TRIES, Awaiting, LudoState
from ringstar.models.ludo.highlights import Highlight
from ringstar.models.table import Activity, Table

Standstill = events.TryFailed | events.CouldNotMove | events.Forfeited


@dataclass(frozen=True)
class Traces:
    """The last throw and what came of it, and the latest captures."""

    faces: Mapping[Colour, Face] = field(default_factory=dict)
    """What each player rolled in the roll-off."""
    thrown: Counter[tuple[Colour, Face]] = field(default_factory=Counter)
    """How often each has thrown each face since."""
    captures: tuple[events.Captured, ...] = ()
    """Those whose victim has not thrown since."""
    throw: events.Threw | None = None
    latest: Event | None = None
    trail: tuple[events.Travel, ...] = ()
    """The last move, with any counters that it sent back."""
    standstill: Standstill | None = None
    """What came of the last throw, if a move did not."""

    @classmethod
    def of(cls, steps: Iterable[LudoStep]) -> "Traces":
        return reduce(cls.after, (event for step in steps for event in step.events), cls())

    def after(self, event: Event) -> "Traces":
        traces = replace(self, latest=event)
        if isinstance(event, events.Threw):
            faces = {**self.faces, event.colour: event.face} if event.roll_off else {}
            fresh = tuple(each for each in self.captures if each.colour is not event.colour)
            thrown = self.thrown + Counter([] if event.roll_off else [(event.colour, event.face)])
            return replace(traces, throw=event, faces=faces, captures=fresh, thrown=thrown)
        if isinstance(event, GameEnded | events.Left):
            return replace(traces, trail=(), standstill=None)
        if isinstance(event, Standstill):
            return replace(traces, standstill=event)
        if not isinstance(event, events.Travel):
            return traces
        captured = (event,) if isinstance(event, events.Captured) else ()
        return replace(
            traces,
            trail=(*self.trail, event) if isinstance(self.latest, events.Travel) else (event,),
            standstill=None,
            captures=self.captures + captured,
        )


@dataclass(frozen=True)
class LudoTable(Table[Ludo, LudoState]):
    """A game of Ludo as far as it has been shown, with what lies on the table beside it."""

    real_die: bool = False
    """Whether people throw a die of their own, and say what it shows."""
    traces: Traces = field(default_factory=Traces)
    highlights: tuple[Highlight, ...] = ()
    """Once the game is over."""

    @property
    def throws_by_hand(self) -> bool:
        turn = self.state.turn
        return self.real_die and turn is not None and self.player(turn).computer is None

    @property
    def tap_throws(self) -> bool:
        """Whether no counter is to be chosen, and the die is the one on the screen."""
        return not (self.state.routes or self.real_die)

    @property
    def shows_pad(self) -> bool:
        """Whether the faces of a real die are on offer."""
        return self.real_die and self.ready and not self.state.routes

    @property
    def die(self) -> Die:
        return self.game.die(self.state)

    def is_placing(self, event: Event) -> bool:
        """Whether a player takes a place by it, and others play on for the rest."""
        if not (isinstance(event, Finished) and event.place and self.game.rules.play_for_places):
            return False
        return event.place < len(self.state.counters) - 1

    @property
    def may_take_a_place(self) -> bool:
        """Whether the move in hand is with a player's last counter, in a game for places."""
        state = self.state
        if not (self.game.rules.play_for_places and state.turn and state.awaiting is Awaiting.MOVE):
            return False
        return sum(square != GOAL for square in state.counters[state.turn]) == 1

    @property
    def face_up(self) -> Face | None:
        """What the die shows for the player in turn; None while it is in their hand."""
        state, throw = self.state, self.traces.throw
        if throw is None or throw.colour is not state.turn:
            return None
        in_use = self.activity is Activity.SHOWING or state.routes or 0 < state.tries_left < TRIES
        return throw.face if in_use else None
