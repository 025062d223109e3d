"""What a move does, in terms that a player would use."""

from dataclasses import dataclass, field
from enum import Enum, auto
from functools import reduce

from ringstar.core.seats import Colour
from ringstar.games.ludo import board
from ringstar.games.ludo.danger import capture_chances
from ringstar.games.ludo.events import Hopped, Jumped
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import Captures
from ringstar.games.ludo.moves import Counters, Route, after_travel
from ringstar.games.ludo.state import LudoState, Move, has_finished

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
    def move(self) -> Move:
        return Move(self.route.origin)

    @property
    def reason(self) -> Reason:
        return self.stressed or self.reasons[0]


Advice = ExplainedMove  # its released name


def reasons(game: Ludo, state: LudoState, route: Route) -> tuple[Reason, ...]:
    colour, origin, end = route.travels[0].colour, route.origin, route.destination
    if route.sent_back:
        return (Reason.SENT_BACK, Reason.CAPTURES) if route.captures else (Reason.SENT_BACK,)
    after = reduce(after_travel, route.travels, state.counters)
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
        Reason.FORMS_BLOCK: contested and _allies_on(game, after, colour, end) > 1,
        Reason.LANDS_SAFE: contested and end in board.GLOBES and not risks_after[end],
        Reason.EXPOSES_ITSELF: added_risk >= NOTABLE_RISK,
        Reason.BREAKS_BLOCK: risks_after.get(origin, 0) - risks_before[origin] >= NOTABLE_RISK,
        Reason.JUMPS: any(isinstance(leg, Jumped) for leg in route.travels),
        Reason.BOUNCES: any(isinstance(leg, Hopped) and leg.bounced for leg in route.travels),
    }
    return tuple(reason for reason in Reason if applies.get(reason)) or (Reason.ADVANCES,)


def _allies_on(game: Ludo, counters: Counters, colour: Colour, square: int) -> int:
    """The player's counters, and a partner's, on a square of the track."""
    track_cell = board.cell(colour, square)
    return sum(
        track_cell is not None and board.cell(other, theirs) == track_cell
        for other, squares in counters.items()
        if not game.rules.opposed(colour, other)
        for theirs in squares
    )
