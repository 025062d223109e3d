"""Puts a game's events and positions into words."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject

from ringstar.core.game import Event, GameEnded
from ringstar.core.seats import Colour
from ringstar.models.table import Activity, Table
from ringstar.views.common import wording

TableT = TypeVar("TableT", bound=Table[Any, Any])


@dataclass(frozen=True)
class Line:
    """A line of the log.

    A `notable` one is stressed, and is in the banner from the moment that its event starts, so it
    must not be one whose animation holds a surprise.
    """

    colour: Colour | None
    text: str
    notable: bool = False


@dataclass(frozen=True)
class Prompt:
    """What the banner says: whose turn it is, and what to do next."""

    colour: Colour | None
    headline: str
    instruction: str = ""


@dataclass(frozen=True)
class Result:
    """What the result card says. `rows` has one text for each of `columns`, best player first."""

    columns: tuple[str, ...]
    rows: dict[Colour, tuple[str, ...]]
    headline: str = ""
    """In place of the usual "… wins!"."""
    note: str = ""
    rematch: str = ""
    """In place of the usual "Rematch" on the button."""
    winners: tuple[Colour, ...] = ()
    """Whose rows to stress, in place of the game's winners."""


class Narrator(QObject, Generic[TableT]):
    """Puts a game into words, as it stands in `table`, which the page keeps up to date."""

    table: TableT

    def name(self, colour: Colour) -> str:
        return wording.player_name(self.table.player(colour))

    def names(self, colours: tuple[Colour, ...]) -> str:
        return wording.listed(map(self.name, colours))

    def line(self, event: Event) -> Line | None:
        """Must depend on the event alone, since the whole log is retold after an undo."""
        if isinstance(event, GameEnded):
            return Line(event.winners[0], self.victory(event.winners), notable=True)
        return None

    def instruction(self) -> str:
        """What the person whose turn it is should do."""
        raise NotImplementedError

    def result(self) -> Result:
        raise NotImplementedError

    def prompt(self) -> Prompt:
        table = self.table
        colour = table.state.turn
        if colour is None:
            winners = table.game.winners(table.state)
            alone = winners[0] if len(winners) == 1 else None
            return Prompt(alone, self.victory(winners), self.tr("The game is over."))
        match table.activity:
            case Activity.READY:
                instruction = self.instruction()
            case Activity.THINKING:
                instruction = self.tr("The computer is thinking…")
            case Activity.PAUSED:
                instruction = self.tr("Paused. Click the table or press Space to play on.")
            case _:
                instruction = ""
        return Prompt(colour, self.tr("{name}’s turn").format(name=self.name(colour)), instruction)

    def victory(self, winners: tuple[Colour, ...]) -> str:
        if len(winners) == 1:
            return self.tr("{name} wins!").format(name=self.name(winners[0]))
        return self.tr("{names} share the win!").format(names=self.names(winners))
