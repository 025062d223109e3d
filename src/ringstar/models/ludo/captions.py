"""Which short text belongs under a player's die, and which beside a move. Views word them."""

from enum import Enum, auto

from ringstar.core.game import Event
from ringstar.core.seats import Colour
from ringstar.games.ludo import board, events
from ringstar.games.ludo.moves import Route
from ringstar.games.ludo.state import Awaiting, has_finished
from ringstar.models.ludo.table import LudoTable


class Caption(Enum):
    """What a player's start area has to tell."""

    FINISHED = auto()
    PARTNER = auto()
    NO_MOVE = auto()
    ROLL_OFF = auto()
    PICK = auto()
    TRIES = auto()
    EXTRA_THROW = auto()
    THROW = auto()


class Outcome(Enum):
    """The most telling thing that a move leads to."""

    CAPTURES_BUT_SENT_BACK = auto()
    SENT_BACK_BY_GLOBE = auto()
    SENT_BACK_BY_BLOCK = auto()
    CAPTURES_AND_GOAL = auto()
    GOAL = auto()
    CAPTURES = auto()
    JUMPS = auto()
    COMES_OUT = auto()
    BOUNCES = auto()
    GLOBE = auto()
    GOAL_PATH = auto()
    MOVES = auto()


def caption(table: LudoTable, colour: Colour, showing: Event | None) -> Caption | None:
    state = table.state
    if has_finished(state.counters, colour):
        return Caption.FINISHED
    if colour is not state.turn:
        return Caption.PARTNER if table.game.rules.teams else None
    match showing:
        case events.CouldNotMove() | events.TryFailed(tries_left=0):
            return Caption.NO_MOVE
        case events.RollOffTied() | events.RollOffWon():
            return None
    if state.awaiting is Awaiting.ROLL_OFF:
        return Caption.ROLL_OFF
    if state.awaiting is Awaiting.MOVE:
        return Caption.PICK if table.ready else None
    if state.tries_left:
        return Caption.TRIES
    if state.extra_throw:
        return Caption.EXTRA_THROW
    return Caption.THROW if table.ready else None


def outcome(route: Route) -> Outcome:
    first, back, captures = route.travels[0], route.sent_back, bool(route.captures)
    home = route.destination == board.GOAL
    applies = {
        Outcome.CAPTURES_BUT_SENT_BACK: back and captures,
        Outcome.SENT_BACK_BY_GLOBE: back and back.defence is events.Defence.GLOBE,
        Outcome.SENT_BACK_BY_BLOCK: back,
        Outcome.CAPTURES_AND_GOAL: home and captures,
        Outcome.GOAL: home,
        Outcome.CAPTURES: captures,
        Outcome.JUMPS: isinstance(route.travels[-1], events.Jumped),
        Outcome.COMES_OUT: isinstance(first, events.Entered),
        Outcome.BOUNCES: isinstance(first, events.Hopped) and first.bounced,
        Outcome.GLOBE: route.destination in board.GLOBES,
        Outcome.GOAL_PATH: route.origin in board.TRACK and route.destination in board.GOAL_PATH,
    }
    return next((kind for kind, holds in applies.items() if holds), Outcome.MOVES)


def victims(route: Route) -> tuple[Colour, ...]:
    return tuple(dict.fromkeys(leg.colour for leg in route.captures))
