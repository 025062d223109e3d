"""The flow of play: the roll-off, tries, extra throws, whose turn is next, and who has won."""

from dataclasses import replace

from ringstar.core.errors import IllegalActionError
from ringstar.core.game import Event, GameEnded
from ringstar.core.seats import Colour, clockwise_after, in_seat_order
from ringstar.games.ludo import board, events
from ringstar.games.ludo.house_rules import TOO_MANY_IN_A_ROW, Face, HouseRules
from ringstar.games.ludo.moves import Counters, bonus, legal_routes, walls
from ringstar.games.ludo.state import Awaiting, LudoState, has_finished, tries_due

Outcome = tuple[LudoState, list[Event]]


def due_a_throw(state: LudoState, colour: Colour, *, extra: bool = False) -> LudoState:
    return replace(
        state,
        turn=colour,
        awaiting=Awaiting.THROW,
        tries_left=tries_due(state.counters, colour),
        routes=(),
        in_a_row=state.in_a_row if extra else 0,
    )


def roll_off(state: LudoState, colour: Colour, face: Face) -> Outcome:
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
    begun = due_a_throw(replace(state, roll_off={}), leaders[0])
    return begun, [*happened, events.RollOffWon(leaders[0])]


def throw(rules: HouseRules, state: LudoState, colour: Colour, face: Face) -> Outcome:
    happened: list[Event] = [events.Threw(colour, face)]
    if (in_a_row := rules.in_a_row(state.in_a_row, face)) == TOO_MANY_IN_A_ROW:
        return _pass_turn(state, colour), [*happened, events.Forfeited(colour, face)]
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
    return (replace(state, tries_left=left) if left else _pass_turn(state, colour)), happened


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
    if not is_won(rules, state.counters):
        return _pass_turn(replace(state, ranking=ranking), colour), happened
    if rules.teams:
        ranking = in_seat_order((colour, board.partner(colour)))
    elif rules.play_for_places:
        ranking += tuple(other for other in state.counters if other not in ranking)
    over = LudoState(
        state.counters, None, None, face=state.face, ranking=ranking, throws=state.throws
    )
    return over, [*happened, GameEnded(winners(rules, over))]


def is_won(rules: HouseRules, counters: Counters) -> bool:
    finished = [colour for colour in counters if has_finished(counters, colour)]
    if rules.teams:
        return any(board.partner(colour) in finished for colour in finished)
    return len(finished) >= (len(counters) - 1 if rules.play_for_places else 1)


def winners(rules: HouseRules, state: LudoState) -> tuple[Colour, ...]:
    if state.turn is not None:
        return ()
    return state.ranking if rules.teams else state.ranking[:1]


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
        return _pass_turn(state, colour), happened
    earned = events.EarnedThrow(colour, face, None if rules.throws_again(face) else earns)
    return due_a_throw(state, colour, extra=True), [*happened, earned]


def _pass_turn(state: LudoState, colour: Colour) -> LudoState:
    order = clockwise_after(colour, tuple(state.counters))
    return due_a_throw(state, next(c for c in order if not has_finished(state.counters, c)))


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
