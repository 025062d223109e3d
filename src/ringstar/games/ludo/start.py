"""Set positions: one to begin from in place of the roll-off, and examples for the rules."""

import math
from collections.abc import Collection
from dataclasses import dataclass

from ringstar.core import fields as read
from ringstar.core.errors import InputError
from ringstar.core.record import read_seated
from ringstar.core.seats import Colour
from ringstar.games.ludo import board
from ringstar.games.ludo.events import Wall
from ringstar.games.ludo.house_rules import Face, HouseRules
from ringstar.games.ludo.moves import Counters, Route, legal_routes, opponents_on, walls
from ringstar.games.ludo.state import has_finished
from ringstar.games.ludo.turns import is_won


@dataclass(frozen=True)
class Start:
    """A set position and the player to throw, from a game file's `start`."""

    turn: Colour
    counters: Counters


def chosen_start(
    colours: tuple[Colour, ...], rules: HouseRules, first: Colour, ahead: Collection[Colour] = ()
) -> Start:
    """The usual opening, but those `ahead` have a quarter of their whole way behind them.

    One counter has gone all of that, which takes it to nobody's start globe.
    """
    usual = rules.opening_squares
    helped = (*usual[1:], math.ceil(rules.counters * board.GOAL / 4))
    return Start(first, {colour: helped if colour in ahead else usual for colour in colours})


def who_is_ahead(start: Start | None, rules: HouseRules) -> frozenset[Colour]:
    """Nobody, unless it is a `chosen_start`."""
    if start is None:
        return frozenset()
    ahead = frozenset(c for c, at in start.counters.items() if at != rules.opening_squares)
    chosen = chosen_start(tuple(start.counters), rules, start.turn, ahead)
    return ahead if start == chosen else frozenset()


def read_start(value: object, colours: tuple[Colour, ...], rules: HouseRules) -> Start:
    fields = read.as_object(value, "start")
    turn = read_seated(read.required(fields, "turn", "start.turn"), "start.turn", colours)
    counters = _read_counters(read.required(fields, "counters", "start.counters"), colours, rules)
    for colour, squares in counters.items():
        for square in squares:
            for other, _ in opponents_on(rules, counters, colour, square):
                raise InputError(
                    "start: {colour} on {square} shares a cell with {other}",
                    colour=colour,
                    square=square,
                    other=other,
                )
    if is_won(rules, counters):
        raise InputError("start: the game is already won")
    if has_finished(counters, turn):
        raise InputError("start: {colour} has the turn but has already finished", colour=turn)
    return Start(turn, counters)


def write_start(start: Start) -> read.JsonObject:
    counters = {colour: list(squares) for colour, squares in start.counters.items()}
    return {"turn": start.turn, "counters": counters}


def _read_counters(value: object, colours: tuple[Colour, ...], rules: HouseRules) -> Counters:
    found: dict[Colour, tuple[int, ...]] = {}
    for key, listed in read.as_object(value, "start.counters").items():
        colour = read_seated(key, "start.counters", colours)
        name = f"start.counters.{colour}"
        if colour in found:
            raise InputError("{name} is given twice", name=name)
        squares = read.as_list(listed, name)
        if len(squares) != rules.counters:
            raise InputError(
                "{name} must have {expected} entries, not {count}",
                name=name,
                expected=rules.counters,
                count=len(squares),
            )
        on_board = range(board.GOAL + 1)
        found[colour] = tuple(sorted(read.as_whole(square, name, on_board) for square in squares))
    for colour in colours:
        if colour not in found:
            raise InputError("{name} is missing", name=f"start.counters.{colour}")
    return {colour: found[colour] for colour in colours}


@dataclass(frozen=True)
class Example:
    """A position, a throw of Red's, and what the rules really do with Red's first counter."""

    rules: HouseRules
    counters: Counters
    face: Face | None
    route: Route | None
    wall: Wall | None


def example(rules: HouseRules, face: Face | None, **squares: tuple[int, ...]) -> Example:
    """`squares` are by colour. Counters that are not listed wait in their start areas."""
    filler = (board.START_AREA,) * rules.counters
    counters = {colour: (*squares.get(colour, ()), *filler)[: rules.counters] for colour in Colour}
    legal = legal_routes(rules, counters, Colour.RED, face) if face else ()
    route = next((route for route in legal if route.origin == counters[Colour.RED][0]), None)
    stops = walls(rules, counters, Colour.RED, face) if face else ()
    return Example(rules, counters, face, route, stops[0] if stops else None)
