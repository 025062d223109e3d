"""What every game provides: immutable states, and actions that lead from one to the next."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Generic, Protocol, Self, TypeVar

from ringstar.core.fields import JsonObject
from ringstar.core.seats import Colour, SeatMoves


class Event:
    """Something that happened on the table. Events are data; views put them into words."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class GameEnded(Event):
    """The last event of a game."""

    winners: tuple[Colour, ...]


class State(Protocol):
    """A position, of which the shared code needs only whose turn it is."""

    @property
    def turn(self) -> Colour | None:
        """Who acts next, or None once the game is over."""


StateT = TypeVar("StateT", bound=State)
ActionT = TypeVar("ActionT")
Feats = dict[Colour, dict[str, int]]


@dataclass(frozen=True, slots=True)
class Step(Generic[StateT, ActionT]):
    """An action, what it made happen, and the state that it left."""

    action: ActionT
    events: tuple[Event, ...]
    state: StateT


@dataclass(frozen=True)
class Game(ABC, Generic[StateT, ActionT]):
    """A game as set up: its seats, clockwise, and its rules. `str(action)` is the file's form."""

    kind: ClassVar[str]
    help_words: ClassVar[tuple[str, ...]] = ()
    """Those of `help_to_remember`, with that of a person who has not chosen first."""
    colours: tuple[Colour, ...]
    late: frozenset[Colour] = field(default=frozenset(), kw_only=True)
    """Those of `colours` who are not there at the opening, and may join."""

    @classmethod
    @abstractmethod
    def read_setup(cls, colours: tuple[Colour, ...], fields: JsonObject) -> Self:
        """The set-up in a game file's `fields`. Raises InputError."""

    @classmethod
    def new(cls, colours: tuple[Colour, ...], rules: JsonObject, seed: int) -> Self:
        """As the window's defaults would begin it, under `rules` as a game file has them."""
        return cls.read_setup(colours, {"rules": rules})

    @abstractmethod
    def write_setup(self) -> JsonObject: ...

    @abstractmethod
    def read_action(self, words: list[str]) -> ActionT:
        """The action that these lower-case words name. Raises InputError."""

    @abstractmethod
    def opening(self) -> StateT: ...

    @abstractmethod
    def choices(self, state: StateT) -> tuple[ActionT, ...]:
        """What the player to act may choose from; empty when a throw is due or play is over."""

    def chance(self, state: StateT, seed: int) -> ActionT | None:
        """The action that the seed decides here, if chance is to act."""
        return None

    @abstractmethod
    def apply(self, state: StateT, action: ActionT) -> Step[StateT, ActionT]:
        """Raises IllegalActionError."""

    @abstractmethod
    def winners(self, state: StateT) -> tuple[Colour, ...]:
        """In seat order; empty until the game is over."""

    @abstractmethod
    def report(self, state: StateT, steps: Sequence[Step[StateT, ActionT]]) -> JsonObject:
        """The game's own keys in `ringstar replay --json`."""

    @property
    def variant(self) -> tuple[str, ...]:
        """Words for the kind of game, such as "quick", where it is not the standard one."""
        return ()

    def feats(self, state: StateT, steps: Sequence[Step[StateT, ActionT]]) -> Feats:
        """What each player could boast of, once these steps have ended the game in `state`."""
        return {}

    def places(self, state: StateT) -> dict[Colour, int]:
        """From 1, for all who took part, best first; empty until the game is over."""
        winners = self.winners(state)
        return {c: 1 if c in winners else 2 for c in (*winners, *self.colours)} if winners else {}

    def at_table(self, state: StateT) -> tuple[Colour, ...]:
        """All but those who have left, or are yet to join."""
        return self.colours

    def partner(self, colour: Colour) -> Colour | None:
        return None

    def concluded(self, state: StateT) -> bool:
        """Whether it is over, and no further game of a match is due."""
        return state.turn is None

    def overall_winners(self, state: StateT) -> tuple[Colour, ...]:
        """Who has won the game, or the match that it ends; empty until it is `concluded`."""
        places = self.places(state) if self.concluded(state) else {}
        return tuple(colour for colour in self.colours if places.get(colour) == 1)

    def progress(self, state: StateT) -> float:
        """Roughly how far play has got, from 0 to 1."""
        return float(self.concluded(state))

    def following(self, state: StateT) -> Self:
        """The set-up of the next game, once this one has ended in `state`."""
        return self

    @property
    def number(self) -> int:
        """In its match."""
        return 1

    def reseated(self, moves: SeatMoves, *, begun: bool) -> Self:
        """With what belongs to people, rather than to colours, where they have gone."""
        return self

    def corrected(self, earlier: Self, state: StateT, moves: SeatMoves) -> Self:
        """Now that an `earlier` game of its match has ended in `state` after all."""
        return self

    def help_to_remember(self, colour: Colour) -> str:
        """The word to keep with that person for their next game. Empty if they did not choose."""
        return ""

    def begun_by(self, colour: Colour) -> Self:
        """The same set-up with that player to begin, as far as the rules let anyone choose."""
        return self
