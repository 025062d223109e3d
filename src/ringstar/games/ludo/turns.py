"""The flow of play: the roll-off, tries, extra throws, whose turn is next, and the places."""

from dataclasses import replace

from ringstar.core.errors import IllegalActionError
from ringstar.core.game import Event, GameEnded
from ringstar.core.seats import Colour, clockwise_after, in_seat_order
from ringstar.games.ludo import board, events
from ringstar.games.ludo.house_rules import TOO_MANY_IN_A_ROW, Face, HouseRules
from ringstar.games.ludo.moves import Counters, bonus, legal_routes, walls
from ringstar.games.ludo.state import (
    Awaiting,
    Change,
    Join,
    LastRound,
    Leave,
    LudoState,
    has_finished,
    tries_due,
)

Outcome = tuple[LudoState, list[Event]]
_SEATS = tuple(Colour)


def due_a_throw(state: LudoState, colour: Colour, *, extra: bool = False) -> LudoState:
    return replace(
        state,
        turn=colour,
        awaiting=Awaiting.THROW,
        tries_left=tries_due(state.counters, colour),
        routes=(),
        in_a_row=state.in_a_row if extra else 0,
    )


def _roll_off(state: LudoState, colour: Colour, face: Face) -> Outcome:
    rolls = {**state.roll_off, colour: face}
    happened: list[Event] = [events.Threw(colour, face, roll_off=True)]
    to_roll = [other for other, rolled in rolls.items() if rolled is None]
    if to_roll:
        return replace(state, roll_off=rolls, turn=to_roll[0]), happened
    highest = max(rolled for rolled in rolls.values() if rolled)
    leaders = tuple(other for other, rolled in rolls.items() if rolled is highest)
    if len(leaders) > 1:
        again = replace(state, roll_off=dict.fromkeys(leaders), turn=leaders[0])
        return again, [*happened, events.RollOffTied(leaders)]
    begun = due_a_throw(replace(state, roll_off={}, first=leaders[0]), leaders[0])
    return begun, [*happened, events.RollOffWon(leaders[0])]


def throw(rules: HouseRules, state: LudoState, colour: Colour, face: Face) -> Outcome:
    state = replace(state, face=face, throws=state.throws + 1)
    if state.awaiting is Awaiting.ROLL_OFF:
        return _roll_off(state, colour, face)
    happened: list[Event] = [events.Threw(colour, face)]
    if (in_a_row := rules.in_a_row(state.in_a_row, face)) == TOO_MANY_IN_A_ROW:
        return _pass_turn(rules, state, colour, [*happened, events.Forfeited(colour, face)])
    if in_a_row != state.in_a_row:
        state = replace(state, in_a_row=in_a_row)
    routes = legal_routes(rules, state.counters, colour, face)
    if routes:
        return replace(state, awaiting=Awaiting.MOVE, routes=routes, tries_left=0), happened
    if not state.tries_left:
        stuck = events.CouldNotMove(colour, face, walls(rules, state.counters, colour, face))
        return _spend_throw(rules, state, colour, [*happened, stuck])
    left = state.tries_left - 1
    happened.append(events.TryFailed(colour, left))
    if left:
        return replace(state, tries_left=left), happened
    return _pass_turn(rules, state, colour, happened)


def move(rules: HouseRules, state: LudoState, colour: Colour, square: int) -> Outcome:
    route = next((route for route in state.routes if route.origin == square), None)
    if route is None:
        raise _refusal(state, colour, square)
    state = replace(state, counters=route.played(state.counters))
    happened: list[Event] = list(route.travels)
    if not has_finished(state.counters, colour):
        return _spend_throw(rules, state, colour, happened, bonus(rules, route))

    ranking = state.ranking if rules.teams else (*state.ranking, colour)
    happened.append(events.Finished(colour, len(ranking) or None))
    state = replace(state, ranking=ranking)
    if not is_won(rules, state.counters):
        return _pass_turn(rules, state, colour, happened)
    if rules.teams:
        state = replace(state, ranking=in_seat_order((colour, board.partner(colour))))
    return _end(rules, state, happened)


def objection(rules: HouseRules, state: LudoState, change: Change) -> IllegalActionError | None:
    """Why that could not be done at the next throw, if it could not."""
    if state.first is None or state.turn is None:
        return IllegalActionError("it is not yet settled who begins")
    if state.last_round and not isinstance(change, Leave):
        return IllegalActionError("the last round has been called")
    if isinstance(change, LastRound):
        return None
    colour = change.colour
    if rules.teams:
        return IllegalActionError("nobody may join or leave a game of teams")
    if colour in state.left:
        return IllegalActionError("{colour} has left", colour=colour)
    if isinstance(change, Join):
        playing = colour in state.counters
        return IllegalActionError("{colour} is already playing", colour=colour) if playing else None
    if colour not in state.counters:
        return IllegalActionError("{colour} is not playing", colour=colour)
    if has_finished(state.counters, colour):
        return IllegalActionError("{colour} has finished", colour=colour)
    return None


def changed(rules: HouseRules, state: LudoState, change: Change) -> Outcome:
    if refusal := objection(rules, state, change):
        raise refusal
    if isinstance(change, LastRound):
        return replace(state, last_round=True), [events.LastRoundCalled()]
    colour = change.colour
    if isinstance(change, Join):
        home = min(squares.count(board.GOAL) for squares in state.counters.values())
        squares = (board.START_AREA,) * (rules.counters - home) + (board.GOAL,) * home
        joined = events.Joined(colour, squares)
        return reseated(state, joined), [joined]
    state = reseated(state, left := events.Left(colour, state.counters[colour]))
    if len(state.counters) - len(state.ranking) == 1:
        return _end(rules, state, [left])
    return _pass_turn(rules, state, colour, [left]) if colour is state.turn else (state, [left])


def reseated(state: LudoState, event: events.Joined | events.Left) -> LudoState:
    if isinstance(event, events.Left):
        staying = {c: squares for c, squares in state.counters.items() if c is not event.colour}
        return replace(state, counters=staying, left=(*state.left, event.colour))
    counters = {**state.counters, event.colour: event.squares}
    return replace(state, counters={colour: counters[colour] for colour in in_seat_order(counters)})


def is_won(rules: HouseRules, counters: Counters) -> bool:
    finished = [colour for colour in counters if has_finished(counters, colour)]
    if rules.teams:
        return any(board.partner(colour) in finished for colour in finished)
    return len(finished) >= (len(counters) - 1 if rules.play_for_places else 1)


def side_sum(rules: HouseRules, counters: Counters, colour: Colour) -> int:
    """The squares of the player's counters, and of a partner's, added up."""
    return sum(sum(own) for other, own in counters.items() if not rules.opposed(colour, other))


def places(rules: HouseRules, state: LudoState) -> dict[Colour, int]:
    """Best first: those who finished, the rest by their squares, and those who left."""
    if state.turn is not None:
        return {}
    finished = () if rules.teams else state.ranking
    sums = {c: side_sum(rules, state.counters, c) for c in state.counters if c not in finished}
    found = {colour: place for place, colour in enumerate(finished, start=1)}
    for colour in sorted(sums, key=lambda colour: -sums[colour]):
        ahead = sum(other > sums[colour] for other in sums.values())
        found[colour] = 1 + len(finished) + (ahead // 2 if rules.teams else ahead)
    return found | {c: place for place, c in enumerate(reversed(state.left), start=len(found) + 1)}


def holders(rules: HouseRules, state: LudoState, place: int) -> tuple[Colour, ...]:
    """Who has that place; nobody while it is open."""
    if state.turn is not None:
        return state.ranking[place - 1 : place]
    return tuple(colour for colour, own in places(rules, state).items() if own == place)


def _spend_throw(
    rules: HouseRules,
    state: LudoState,
    colour: Colour,
    happened: list[Event],
    earns: events.Bonus | None = None,
) -> Outcome:
    face = state.face
    assert face
    if not (earns or rules.throws_again(face)):
        return _pass_turn(rules, state, colour, happened)
    earned = events.EarnedThrow(colour, face, None if rules.throws_again(face) else earns)
    return due_a_throw(state, colour, extra=True), [*happened, earned]


def _pass_turn(
    rules: HouseRules, state: LudoState, colour: Colour, happened: list[Event]
) -> Outcome:
    for seat in clockwise_after(colour, _SEATS):
        if state.last_round and seat is state.first:
            break
        if seat in state.counters and not has_finished(state.counters, seat):
            return due_a_throw(state, seat), happened
    return _end(rules, state, happened)


def _end(rules: HouseRules, state: LudoState, happened: list[Event]) -> Outcome:
    rest = tuple(colour for colour in state.counters if colour not in state.ranking)
    last = rest if rules.play_for_places and len(rest) == 1 else ()
    over = replace(state, turn=None, awaiting=None, routes=(), tries_left=0, in_a_row=0)
    over = replace(over, ranking=state.ranking + last)
    return over, [*happened, GameEnded(holders(rules, over, 1))]


def _refusal(state: LudoState, colour: Colour, square: int) -> IllegalActionError:
    if square not in state.counters[colour]:
        return IllegalActionError(
            "{colour} has no counter on {square}", colour=colour, square=square
        )
    return IllegalActionError(
        "{colour} may not move from {square} with a {face}, only from {legal}",
        colour=colour,
        square=square,
        face=state.face,
        legal=", ".join(str(route.origin) for route in state.routes),
    )
