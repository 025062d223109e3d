"""What the events seen so far have left lying on the table."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import reduce

from ringstar.core.game import Event
from ringstar.core.seats import Colour
from ringstar.games.ludo import events
from ringstar.games.ludo.game import LudoStep
from ringstar.games.ludo.house_rules import Face


@dataclass(frozen=True)
class Traces:
    """Each player's last throw and last move, and the captures made so far."""

    faces: Mapping[Colour, Face] = field(default_factory=dict)
    moves: Mapping[Colour, tuple[events.Travel, ...]] = field(default_factory=dict)
    """The legs of the move that each made with that throw, if any."""
    captors: tuple[Colour, ...] = ()
    rolling_off: bool = True
    """Whether `faces` are still those of the roll-off."""

    @classmethod
    def of(cls, steps: Iterable[LudoStep]) -> "Traces":
        return reduce(cls.after, (event for step in steps for event in step.events), cls())

    def after(self, event: Event) -> "Traces":
        match event:
            case events.Threw(colour, face, roll_off):
                faces = self.faces if roll_off == self.rolling_off else {}
                moves = {other: legs for other, legs in self.moves.items() if other is not colour}
                return Traces({**faces, colour: face}, moves, self.captors, roll_off)
            case events.Captured(colour, by=by):
                moves = {**self.moves, colour: (event,)}
                return replace(self, moves=moves, captors=(*self.captors, by))
            case events.Travel(colour):
                legs = (*self.moves.get(colour, ()), event)
                return replace(self, moves={**self.moves, colour: legs})
        return self
