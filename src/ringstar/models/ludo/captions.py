"""What the board has to point out: under a die, beside a move, at a wall. Views word it."""

from collections import defaultdict
from enum import Enum, auto

from ringstar.core.game import Event
from ringstar.core.seats import Colour
from ringstar.games.ludo import board, events
from ringstar.games.ludo.house_rules import TOO_MANY_IN_A_ROW
from ringstar.games.ludo.moves import Route, bonus, walls
from ringstar.games.ludo.state import Awaiting, has_finished
from ringstar.models.ludo.table import LudoTable
from ringstar.models.table import Activity


class Caption(Enum):
    """What a player's start area has to tell."""

    FINISHED = auto()
    PARTNER = auto()
    NO_MOVE = auto()
    WALL = auto()
    ROLL_OFF = auto()
    PICK = auto()
    EXTRA_THROW = auto()
    BONUS_THROW = auto()
    THROW = auto()
    FORFEIT = auto()
    ROLLED = auto()
    """What they rolled in the roll-off."""
    DEED = auto()
    """The last thing that happened, which was their doing."""


def caption(table: LudoTable, colour: Colour, showing: Event | None) -> Caption | None:
    state = table.state
    if has_finished(state.counters, colour):
        return Caption.FINISHED
    if colour is not state.turn:
        if _has_rolled(table, colour):
            return Caption.ROLLED
        if colour is _doer(table) and not isinstance(showing, events.Travel):
            return Caption.DEED
        return Caption.PARTNER if table.game.rules.teams else None
    match _news(table, showing):
        case events.Forfeited():
            return Caption.FORFEIT
        case events.CouldNotMove(walls=in_the_way):
            return Caption.WALL if in_the_way else Caption.NO_MOVE
        case events.RollOffTied() | events.RollOffWon():
            return None
    if state.awaiting is Awaiting.ROLL_OFF:
        return Caption.ROLL_OFF
    if earned := earned_throw(table, showing):
        return Caption.BONUS_THROW if earned.bonus else Caption.EXTRA_THROW
    if not table.ready:
        return None
    return Caption.PICK if state.routes else Caption.THROW


def _has_rolled(table: LudoTable, colour: Colour) -> bool:
    """Until the first throw of the game itself, for whoever wonders why another begins."""
    if table.state.awaiting is Awaiting.ROLL_OFF:
        return bool(table.state.roll_off.get(colour))
    return colour in table.traces.faces


def _doer(table: LudoTable) -> Colour | None:
    traces = table.traces
    last = traces.standstill or next(iter(traces.trail), None)
    return last.colour if last else None


def captors(table: LudoTable) -> tuple[Colour, ...]:
    """Who has captured a counter of the player in turn since that player's last turn."""
    own = (each for each in table.traces.captures if each.colour is table.state.turn)
    return tuple(dict.fromkeys(each.by for each in own))


def forfeit_threatens(table: LudoTable) -> bool:
    """Whether one more of the same would end the turn."""
    return table.state.in_a_row == TOO_MANY_IN_A_ROW - 1


def tries(table: LudoTable, showing: Event | None) -> int | None:
    """How many of the three tries are left, while the player in turn is using them."""
    news = _news(table, showing)
    if isinstance(news, events.Forfeited):
        return None
    if isinstance(news, events.TryFailed) and news.colour is table.state.turn:
        return news.tries_left
    return table.state.tries_left or None


def earned_throw(table: LudoTable, showing: Event | None = None) -> events.EarnedThrow | None:
    """Why the player in turn throws again, until that throw has landed."""
    event = showing if isinstance(showing, events.EarnedThrow) else table.traces.latest
    return event if isinstance(event, events.EarnedThrow) else None


def earns_bonus(table: LudoTable, route: Route) -> bool:
    """Whether the move, and not the face thrown, earns another throw."""
    rules, state, colour = table.game.rules, table.state, route.colour
    last = route.destination == board.GOAL and all(
        s == board.GOAL for s in state.counters[colour][1:]
    )
    by_face = state.face is not None and rules.throws_again(state.face)
    return bool(bonus(rules, route)) and not (last or by_face)


def standing_walls(table: LudoTable) -> list[tuple[Colour, int]]:
    """Each block that nobody may pass, by one of its owners and that owner's square."""
    rules, counters = table.game.rules, table.state.counters
    cells: defaultdict[int, list[tuple[Colour, int]]] = defaultdict(list)
    for colour, squares in counters.items() if rules.has_walls else ():
        for square in squares:
            if (cell := board.cell(colour, square)) is not None:
                cells[cell].append((colour, square))
    return [sharing[0] for sharing in cells.values() if len(sharing) > 1]


def walls_in_the_way(table: LudoTable, showing: Event | None) -> tuple[events.Wall, ...]:
    """Those that keep a counter from using the throw in hand."""
    state, news = table.state, _news(table, showing)
    if isinstance(news, events.CouldNotMove) and news.colour is state.turn:
        return news.walls
    if state.routes and state.turn and state.face:
        return walls(table.game.rules, state.counters, state.turn, state.face)
    return ()


def _news(table: LudoTable, showing: Event | None) -> Event | None:
    """The event on show, or in the moment after it the last of the throw that is being shown."""
    throw = table.traces.throw
    lingers = table.activity is Activity.SHOWING and throw and throw.colour is table.state.turn
    return showing or (table.traces.latest if lingers else None)


def entering_throws(table: LudoTable, colour: Colour) -> tuple[int, int]:
    """How many of the player's throws showed the face that brings a counter out, of how many."""
    thrown, die = table.traces.thrown, table.game.rules.die
    return thrown[colour, die.entering_face], sum(thrown[colour, face] for face in die.faces)
