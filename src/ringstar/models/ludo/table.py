"""What Ludo's model tells its views."""

from dataclasses import dataclass, field

from ringstar.core.seats import Colour
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import Die
from ringstar.games.ludo.state import LudoState
from ringstar.models.ludo.traces import Traces
from ringstar.models.table import Table


@dataclass(frozen=True)
class LudoTable(Table[Ludo, LudoState]):
    """A game of Ludo as far as it has been shown, with what lies on the table beside it."""

    real_die: bool = False
    """Whether people throw a die of their own, and say what it shows."""
    captures: tuple[Colour, ...] = ()
    """Who made each capture so far."""
    traces: Traces = field(default_factory=Traces)

    @property
    def throws_by_hand(self) -> bool:
        turn = self.state.turn
        return self.real_die and turn is not None and self.player(turn).computer is None

    @property
    def die(self) -> Die:
        return self.game.die(self.state)
