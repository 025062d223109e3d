"""What the events seen so far have left lying on the table."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import reduce

from ringstar.core.game import Event, GameEnded
from ringstar.core.seats import Colour, clockwise_after
from ringstar.games.ludo import events
from ringstar.games.ludo.game import LudoStep
from ringstar.games.ludo.house_rules import Face

Trail = tuple[events.Travel, ...]
Standstill = events.TryFailed | events.CouldNotMove | events.Forfeited


@dataclass(frozen=True)
class Traces:
    """The last throw and what came of it, each player's last turn, and the captures so far."""

    faces: Mapping[Colour, Face] = field(default_factory=dict)
    moves: Mapping[Colour, Trail] = field(default_factory=dict)
    """The way that each one's counters have gone since their turn last began."""
    skipped: frozenset[Colour] = frozenset()
    """Those of whose `moves` some part was not watched."""
    captors: tuple[Colour, ...] = ()
    throw: events.Threw | None = None
    latest: Event | None = None
    trail: Trail = ()
    """The last move, with any counters that it sent back."""
    standstill: Standstill | None = None
    """What came of the last throw, if a move did not."""

    @classmethod
    def of(cls, steps: Iterable[LudoStep]) -> "Traces":
        return reduce(cls.after, (event for step in steps for event in step.events), cls())

    def after(self, event: Event, *, skipped: bool = False) -> "Traces":
        traces = replace(self, latest=event)
        if isinstance(event, events.Threw):
            return traces._thrown(event)
        if isinstance(event, GameEnded):
            return replace(traces, moves={}, skipped=frozenset(), trail=())
        if isinstance(event, Standstill):
            return replace(traces, standstill=event)
        if not isinstance(event, events.Travel):
            return traces
        colour = event.colour
        return replace(
            traces,
            trail=(*self.trail, event) if isinstance(self.latest, events.Travel) else (event,),
            standstill=None,
            moves={**self.moves, colour: (*self.moves.get(colour, ()), event)},
            skipped=self.skipped | {colour} if skipped else self.skipped,
            captors=self.captors + ((event.by,) if isinstance(event, events.Captured) else ()),
        )

    def _thrown(self, throw: events.Threw) -> "Traces":
        before, colour = self.throw, throw.colour
        faces = self.faces if before and before.roll_off == throw.roll_off else {}
        traces = replace(self, throw=throw, faces={**faces, colour: throw.face})
        if before is None or before.colour is colour:
            return traces
        # Seats that the turn has passed over have finished, and will never begin another.
        order = clockwise_after(before.colour, tuple(Colour))
        stale = order[: order.index(colour) + 1]
        moves = {other: trail for other, trail in self.moves.items() if other not in stale}
        return replace(traces, moves=moves, skipped=self.skipped.difference(stale))
