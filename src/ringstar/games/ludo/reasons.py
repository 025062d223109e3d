"""What a move does, and what sets it apart from another, in terms that a player would use."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property

from ringstar.core.seats import Colour
from ringstar.games.ludo import board
from ringstar.games.ludo.danger import capture_chances
from ringstar.games.ludo.events import Hopped, Jumped
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import Captures
from ringstar.games.ludo.moves import Counters, Route, allies_on
from ringstar.games.ludo.state import LudoState, has_finished

NOTABLE_RISK = 0.1
"""A change in the chance of being captured that is worth a mention."""


class Reason(Enum):
    """What a move does, the most telling first."""

    FINISHES = auto()
    """The player's last counter reaches the goal."""
    SENT_BACK = auto()
    CAPTURES = auto()
    REACHES_GOAL = auto()
    ENTERS = auto()
    ESCAPES_DANGER = auto()
    REACHES_GOAL_PATH = auto()
    FORMS_BLOCK = auto()
    LANDS_SAFE = auto()
    """On a globe that protects it."""
    EXPOSES_ITSELF = auto()
    BREAKS_BLOCK = auto()
    """It leaves the other counter of a block in danger."""
    JUMPS = auto()
    BOUNCES = auto()
    ADVANCES = auto()
    """Only when nothing else applies."""

    # These only tell one move from another.
    CAPTURES_FURTHER = auto()
    """Its victim has come further than the other move's."""
    CAPTURES_NEARER = auto()
    KEEPS_SAFER = auto()
    """The player's counters, taken together, have less to lose."""
    LEAVES_IN_DANGER = auto()
    LEAVES_GLOBE = auto()
    CHASES = auto()
    """It leaves the opponents with more to lose."""
    GOES_FURTHER = auto()
    MOVES_FRONT = auto()
    """Its counter is ahead of the other move's."""
    MOVES_BACK = auto()


@dataclass(frozen=True, slots=True)
class ExplainedMove:
    """A legal move, with its chance of winning and what it does."""

    route: Route
    chance: float
    """Of winning after this move; when playing for places, of the best place still open."""
    reasons: tuple[Reason, ...]
    """All that apply, the most telling first. Never empty."""
    stressed: Reason | None = field(default=None, compare=False)
    """What sets it apart from a move that it is shown beside."""

    @property
    def reason(self) -> Reason:
        return self.stressed or self.reasons[0]


def reasons(game: Ludo, state: LudoState, route: Route) -> tuple[Reason, ...]:
    colour, origin, end = route.colour, route.origin, route.destination
    if route.sent_back:
        return (Reason.SENT_BACK, Reason.CAPTURES) if route.captures else (Reason.SENT_BACK,)
    after = route.played(state.counters)
    risks_before = capture_chances(game, state.counters, colour)
    risks_after = capture_chances(game, after, colour)
    added_risk = risks_after[end] - risks_before[origin]
    contested = game.rules.captures is not Captures.NONE
    applies = {
        Reason.FINISHES: has_finished(after, colour),
        Reason.CAPTURES: bool(route.captures),
        Reason.REACHES_GOAL: end == board.GOAL,
        Reason.ENTERS: origin == board.START_AREA,
        Reason.ESCAPES_DANGER: added_risk <= -NOTABLE_RISK,
        Reason.REACHES_GOAL_PATH: end in board.GOAL_PATH and origin in board.TRACK,
        Reason.FORMS_BLOCK: contested and allies_on(game.rules, after, colour, end) > 1,
        Reason.LANDS_SAFE: contested and end in board.GLOBES and not risks_after[end],
        Reason.EXPOSES_ITSELF: added_risk >= NOTABLE_RISK,
        Reason.BREAKS_BLOCK: risks_after.get(origin, 0) - risks_before[origin] >= NOTABLE_RISK,
        Reason.JUMPS: any(isinstance(leg, Jumped) for leg in route.travels),
        Reason.BOUNCES: any(isinstance(leg, Hopped) and leg.bounced for leg in route.travels),
    }
    return tuple(reason for reason in Reason if applies.get(reason)) or (Reason.ADVANCES,)


_FAULTS = {Reason.SENT_BACK, Reason.EXPOSES_ITSELF, Reason.BREAKS_BLOCK, Reason.BOUNCES}
_NOTABLE_SQUARES = 1
"""A difference in the squares that are expected to be lost to captures."""
_COMING_OUT = 8
"""About how many squares it costs to bring a captured counter out again."""


def contrasted(
    game: Ludo, state: LudoState, better: ExplainedMove, lesser: ExplainedMove
) -> tuple[ExplainedMove, ExplainedMove]:
    """The two moves, each stressing a reason that is true of it and not of the other."""
    comparison = _Comparison(game, state, better, lesser)
    merit = next(comparison.merits())
    # "Safer" beside "in danger" would say one thing twice.
    repeat = Reason.LEAVES_IN_DANGER if merit is Reason.KEEPS_SAFER else None
    fault = next(reason for reason in comparison.faults() if reason is not repeat)
    return replace(better, stressed=merit), replace(lesser, stressed=fault)


class _Comparison:
    """Yields the most telling differences first, so that the slow ones are seldom worked out."""

    def __init__(
        self, game: Ludo, state: LudoState, better: ExplainedMove, lesser: ExplainedMove
    ) -> None:
        self._game, self._counters = game, state.counters
        self._better, self._lesser = better.route, lesser.route
        self._colour = better.route.colour
        self._of_better = [r for r in better.reasons if r not in (*lesser.reasons, Reason.ADVANCES)]
        self._of_lesser = [r for r in lesser.reasons if r not in (*better.reasons, Reason.ADVANCES)]

    def merits(self) -> Iterator[Reason]:
        better, lesser = self._better, self._lesser
        yield from (reason for reason in self._of_better if reason not in _FAULTS)
        if _taken(better) > _taken(lesser) > 0:
            yield Reason.CAPTURES_FURTHER
        if self._is_safer:
            yield Reason.KEEPS_SAFER
        if self._chases():
            yield Reason.CHASES
        if not lesser.sent_back and _gained(better) > max(_gained(lesser), 1):
            yield Reason.GOES_FURTHER
        yield _which(better, lesser)

    def faults(self) -> Iterator[Reason]:
        """After its faults, whatever else the lesser move does."""
        better, lesser = self._better, self._lesser
        yield from (reason for reason in self._of_lesser if reason in _FAULTS)
        if _taken(better) > _taken(lesser) > 0:
            yield Reason.CAPTURES_NEARER
        yield from self._of_lesser
        if lesser.origin in board.GLOBES and self._is_safer:
            yield Reason.LEAVES_GLOBE
        if self._is_safer:
            yield Reason.LEAVES_IN_DANGER
        yield _which(lesser, better)

    @cached_property
    def _is_safer(self) -> bool:
        if self._better.sent_back or self._lesser.sent_back:
            return not self._better.sent_back
        return self._spared(self._colour) >= _NOTABLE_SQUARES

    def _chases(self) -> bool:
        if self._better.captures or self._lesser.captures or self._better.sent_back:
            return False
        rivals = (c for c in self._counters if self._game.rules.opposed(self._colour, c))
        return -sum(map(self._spared, rivals)) >= _NOTABLE_SQUARES

    def _spared(self, colour: Colour) -> float:
        """How much less that player has at stake after the better move."""
        better, lesser = (
            _at_stake(self._game, route.played(self._counters), colour)
            for route in (self._better, self._lesser)
        )
        return lesser - better


def _which(route: Route, other: Route) -> Reason:
    """No two moves start on one square, so this always tells them apart."""
    return Reason.MOVES_FRONT if route.origin > other.origin else Reason.MOVES_BACK


def _taken(route: Route) -> int:
    """How far the foremost victim had come."""
    return max((captured.origin for captured in route.captures), default=0)


def _gained(route: Route) -> int:
    return route.end - route.origin


def _at_stake(game: Ludo, counters: Counters, colour: Colour) -> float:
    """The squares that the player can expect to lose within a round."""
    chances = capture_chances(game, counters, colour)
    return sum(chances[square] * (square + _COMING_OUT) for square in counters[colour])
