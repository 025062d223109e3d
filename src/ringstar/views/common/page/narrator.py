"""Puts a game's events and positions into words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject

from ringstar.core.game import Event, GameEnded
from ringstar.core.seats import Colour
from ringstar.models.table import Activity, Table, Wait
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
    routine: bool = False
    """Spoken and shown in the banner, but not worth keeping in the log."""
    on_board: bool = False
    """The board shows it where it happens, so the banner does not."""


@dataclass(frozen=True)
class Prompt:
    """What the banner says: whose turn it is, and what to do next."""

    colour: Colour | None
    headline: str
    instruction: str = ""
    winners: tuple[Colour, ...] = ()
    """Whose colours to fly, once the game is over."""
    time_left: str = ""


@dataclass(frozen=True)
class Result:
    """What an ending says, besides the banner's headline and the game's places."""

    figures: Mapping[Colour, str] = field(default_factory=dict)
    """Under each name on the podium, such as "21 points"."""
    reason: str = ""
    """Why the game ended."""
    highlights: Sequence[str] = ()
    """A true sentence about this game, if it was a rare one."""
    note: str = ""
    rematch: str = ""
    """In place of the usual "Rematch" on the button."""
    repeat: str = ""
    """The text of a second button, which plays the model's `repeat`."""
    final: bool = True
    """False between the games of a match, where there is no finale."""


class Narrator(QObject, Generic[TableT]):
    """Puts a game into words, as it stands in `table`, which the page keeps up to date."""

    table: TableT
    by_finger = False
    """Whether the players have no mouse or keys to be told of."""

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

    def spoken_instruction(self) -> str:
        """The banner's instruction for a screen reader: keys in place of the mouse."""
        table = self.table
        ending = table.state.turn is None and table.activity is not Activity.OVER
        return "" if ending or table.activity is Activity.THINKING else self.prompt().instruction

    def position(self) -> str:
        """All that is on the table, in sentences, for someone who cannot see it."""
        return ""

    def cheer(self, event: Event) -> Prompt | None:
        """For an event that gives a player a place before the game is over."""
        return None

    def result(self) -> Result:
        return Result()

    def places(self) -> dict[Colour, int]:
        """In a game that is over, or in the match that it ends. The best is first."""
        places = self.table.game.places(self.table.state)
        return dict(sorted(places.items(), key=lambda item: item[1]))

    def winners(self) -> tuple[Colour, ...]:
        return tuple(colour for colour, place in self.places().items() if place == 1)

    def last_round_words(self) -> tuple[str, str]:
        """What ending early is called, and the question that it asks first."""
        question = self.tr("Play this round out, and end the game? Whoever is furthest wins.")
        return self.tr("Last round"), question

    def time_left(self) -> str:
        evening = self.table.evening
        if self.table.state.turn is None or not (evening.last_round or evening.minutes_left):
            return ""
        minutes = self.tr("{minutes} min left").format(minutes=evening.minutes_left)
        return self.last_round_words()[0] if evening.last_round else minutes

    def taken_back(self, movers: Sequence[Colour]) -> str:
        """After an undo of these players' moves, the earliest first."""
        first, *others = dict.fromkeys(movers)
        text = (
            self.tr("{name}’s move is taken back, and what {others} did after it.")
            if others
            else self.tr("{name}’s move is taken back.")
        )
        return text.format(name=self.name(first), others=self.names(tuple(others)))

    def prompt(self) -> Prompt:
        table = self.table
        colour = table.state.turn
        if colour is None:
            winners = table.game.winners(table.state)
            alone = winners[0] if len(winners) == 1 else None
            reason = self.result().reason if table.activity is Activity.OVER else ""
            return Prompt(alone, self.victory(winners), reason or self.tr("The game is over."))
        match table.activity:
            case Activity.READY:
                instruction = self.instruction()
            case Activity.THINKING:
                instruction = self.tr("The computer is thinking…")
            case Activity.PAUSED if self.by_finger and table.wait is not Wait.DIALOG:
                instruction = self.tr("Paused.")
            case Activity.PAUSED if table.wait is Wait.PAUSED:
                instruction = self.tr("Paused. Space plays one step, and P plays on.")
            case Activity.PAUSED if table.wait is not Wait.DIALOG:
                instruction = self.tr("Paused. Click the table or press Space to play on.")
            case _:
                instruction = ""
        return Prompt(colour, self.tr("{name}’s turn").format(name=self.name(colour)), instruction)

    def victory(self, winners: tuple[Colour, ...]) -> str:
        if len(winners) == 1:
            return self.tr("{name} wins!").format(name=self.name(winners[0]))
        return self.tr("{names} share the win!").format(names=self.names(winners))
