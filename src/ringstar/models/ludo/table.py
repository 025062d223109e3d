"""What Ludo's model tells its views."""

from dataclasses import dataclass, field

from ringstar.core.game import Event
from ringstar.core.seats import Colour
from ringstar.games.ludo.board import GOAL
from ringstar.games.ludo.events import Finished
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import Die, Face
from ringstar.games.ludo.state import TRIES, Awaiting, LudoState
from ringstar.models.ludo.highlights import LudoHighlight
from ringstar.models.ludo.traces import Traces
from ringstar.models.table import Activity, Table


@dataclass(frozen=True)
class LudoTable(Table[Ludo, LudoState]):
    """A game of Ludo as far as it has been shown, with what lies on the table beside it."""

    real_die: bool = False
    """Whether people throw a die of their own, and say what it shows."""
    captures: tuple[Colour, ...] = ()
    """Who made each capture so far."""
    traces: Traces = field(default_factory=Traces)
    highlights: tuple[LudoHighlight, ...] = ()
    """Once the game is over."""

    @property
    def throws_by_hand(self) -> bool:
        turn = self.state.turn
        return self.real_die and turn is not None and self.player(turn).computer is None

    @property
    def die(self) -> Die:
        return self.game.die(self.state)

    def is_placing(self, event: Event) -> bool:
        """Whether a player takes a place by it, and others play on for the rest."""
        if not (isinstance(event, Finished) and event.place and self.game.rules.play_for_places):
            return False
        return event.place < len(self.players) - 1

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
