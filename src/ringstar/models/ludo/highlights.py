"""What was worth remembering in a finished game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby

from ringstar.core.seats import Colour
from ringstar.games.ludo import board, events
from ringstar.games.ludo.game import LudoRecord


class Feat(Enum):
    """The kinds of highlight, the most telling first, each with what its `count` counts."""

    COMEBACK = auto()
    """Squares that the winner was once behind."""
    NEAR_MISS = auto()
    """Squares that a loser had left."""
    UNTOUCHED = auto()
    """The winner was never sent back, though others were so many times."""
    LATE_CAPTURE = auto()
    """Squares that the victim had left to the goal."""
    MOST_CAPTURES = auto()
    UNDAUNTED = auto()
    """Times that the winner was sent back."""
    FIRST_HOME = auto()
    LONGEST_TURN = auto()
    """Squares gained in one turn."""


@dataclass(frozen=True)
class Highlight:
    """One true thing that a player did."""

    feat: Feat
    colour: Colour
    count: int = 0
    victim: Colour | None = None


_COMEBACK_SQUARES = 40
_NEAR_SQUARES = 10
_MANY = 3


def highlights(record: LudoRecord) -> tuple[Highlight, ...]:
    """The best of the winners', and the best of the others', for which people come first."""
    winners = record.game.winners(record.history.state)
    if not winners:
        return ()
    found = [*_of_the_race(record, winners), *_of_clashes(record, winners), *_of_moves(record)]
    found.sort(
        key=lambda each: (
            each.feat.value,
            each.count * (1 if each.feat is Feat.NEAR_MISS else -1),
        )
    )
    chosen = [each for each in found if each.colour in winners][:1]
    others = [each for each in found if each.colour not in winners]
    others.sort(key=lambda each: record.player(each.colour).computer is not None)
    return (*chosen, *others[:1])


def _of_the_race(record: LudoRecord, winners: Sequence[Colour]) -> Iterator[Highlight]:
    if len(winners) > 1:  # in a team, nobody's own lead is a lead
        return
    history, (winner,) = record.history, winners
    states = [history.state_at(position) for position in range(history.position + 1)]
    won = next(state for state in states if state.ranking)
    behind = max(
        max(map(sum, state.counters.values())) - sum(state.counters[winner]) for state in states
    )
    if behind >= _COMEBACK_SQUARES:
        yield Highlight(Feat.COMEBACK, winner, behind)
    for colour, squares in won.counters.items():
        if 0 < (left := board.GOAL * len(squares) - sum(squares)) <= _NEAR_SQUARES:
            yield Highlight(Feat.NEAR_MISS, colour, left)


def _of_clashes(record: LudoRecord, winners: Sequence[Colour]) -> Iterator[Highlight]:
    seen = [event for step in record.history.in_force for event in step.events]
    captures = [event for event in seen if isinstance(event, events.Captured)]
    setbacks = Counter(e.colour for e in seen if isinstance(e, events.Captured | events.SentBack))
    for winner in winners:
        if setbacks[winner] >= _MANY:
            yield Highlight(Feat.UNDAUNTED, winner, setbacks[winner])
        elif not setbacks[winner] and setbacks.total() >= _MANY:
            yield Highlight(Feat.UNTOUCHED, winner, setbacks.total())
    if captures:
        latest = max(captures, key=lambda capture: capture.origin)
        if (left := board.GOAL - latest.origin) <= _NEAR_SQUARES:
            yield Highlight(Feat.LATE_CAPTURE, latest.by, left, latest.colour)
        (captor, most), *rest = Counter(capture.by for capture in captures).most_common()
        if most >= _MANY and all(count < most for _, count in rest):
            yield Highlight(Feat.MOST_CAPTURES, captor, most)


def _of_moves(record: LudoRecord) -> Iterator[Highlight]:
    history = record.history
    home = (
        event.colour
        for step in history.in_force
        for event in step.events
        if isinstance(event, events.Travel) and event.target == board.GOAL
    )
    from_scratch = all(board.GOAL not in own for own in history.state_at(0).counters.values())
    several = len(history.state.counters[record.players[0].colour]) > 1
    if from_scratch and several and (first := next(home, None)):
        yield Highlight(Feat.FIRST_HOME, first)
    for colour, turn in groupby(range(history.position), lambda n: history.state_at(n).turn):
        if colour is not None:
            positions = list(turn)
            before, after = history.state_at(positions[0]), history.state_at(positions[-1] + 1)
            if (gained := sum(after.counters[colour]) - sum(before.counters[colour])) > 6:
                yield Highlight(Feat.LONGEST_TURN, colour, gained)
