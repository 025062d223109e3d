"""What was rare in a finished game. Each feat comes in about one game in ten, or fewer."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from ringstar.core.seats import Colour
from ringstar.games.ludo import board, events
from ringstar.games.ludo.game import LudoRecord
from ringstar.games.ludo.state import has_finished

_LATE_SQUARE = 49
_MANY_SETBACKS = 10
_OTHERS_SETBACKS = 6


class Feat(Enum):
    """The kinds of highlight, the most telling first, each with what its `count` counts."""

    COMEBACK = auto()
    """Squares that the winner was once behind: half the whole way, or more."""
    NEAR_MISS = auto()
    """A loser had one square left."""
    UNTOUCHED = auto()
    """The winner was never sent back, though others were so many times."""
    UNDAUNTED = auto()
    """Times that the winner was sent back."""
    LATE_CAPTURE = auto()
    """Squares that the victim had left to the goal."""


@dataclass(frozen=True)
class Highlight:
    """One true thing that a player did."""

    feat: Feat
    colour: Colour
    count: int = 0
    victim: Colour | None = None


def highlights(record: LudoRecord) -> tuple[Highlight, ...]:
    """The best of the winners', and the best of the others', for which people come first."""
    winners = record.game.winners(record.history.state)
    found = sorted(_found(record, winners) if winners else (), key=lambda each: each.feat.value)
    others = [each for each in found if each.colour not in winners]
    others.sort(key=lambda each: record.player(each.colour).computer is not None)
    return (*[each for each in found if each.colour in winners][:1], *others[:1])


def _found(record: LudoRecord, winners: tuple[Colour, ...]) -> Iterator[Highlight]:
    history = record.history
    states = [history.state_at(position) for position in range(history.position + 1)]
    won = next((state for state in states if state.ranking), history.state)
    if len(winners) == 1 and has_finished(won.counters, winner := winners[0]):
        way = board.GOAL * len(won.counters[winner])
        sums = ({c: sum(own) for c, own in state.counters.items()} for state in states)
        behind = max(max(each.values()) - each[winner] for each in sums if winner in each)
        if 2 * behind >= way:
            yield Highlight(Feat.COMEBACK, winner, behind)
        for colour, own in won.counters.items():
            if sum(own) == way - 1:
                yield Highlight(Feat.NEAR_MISS, colour, 1)
    seen = [event for step in history.in_force for event in step.events]
    setbacks = Counter(e.colour for e in seen if isinstance(e, events.Captured | events.SentBack))
    for winner in winners:
        if setbacks[winner] >= _MANY_SETBACKS:
            yield Highlight(Feat.UNDAUNTED, winner, setbacks[winner])
        elif not setbacks[winner] and setbacks.total() >= _OTHERS_SETBACKS:
            yield Highlight(Feat.UNTOUCHED, winner, setbacks.total())
    for event in seen:
        if isinstance(event, events.Captured) and event.origin >= _LATE_SQUARE:
            yield Highlight(Feat.LATE_CAPTURE, event.by, board.GOAL - event.origin, event.colour)
