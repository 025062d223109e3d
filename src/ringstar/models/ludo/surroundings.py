"""What a glance at the board tells about a counter, for those who cannot take one."""

from collections.abc import Iterator
from dataclasses import dataclass

from ringstar.core.seats import Colour
from ringstar.games.ludo import board
from ringstar.games.ludo.house_rules import Captures, HouseRules
from ringstar.games.ludo.moves import Counters, allies_on, is_safe

NEAR = 13
"""Squares: as far as a star and its jump reach."""


@dataclass(frozen=True)
class Neighbour:
    """The counters of an opponent on one square, so many squares away along the track."""

    colour: Colour
    distance: int
    protected: bool


@dataclass(frozen=True)
class Surroundings:
    """One player's counters on one square, and the opponents near them, nearest first."""

    colour: Colour
    square: int
    count: int
    protected: bool
    """By a globe or as a block, so that whoever lands there is sent back."""
    behind: tuple[Neighbour, ...]
    """Only those whose way leads over this square."""
    ahead: tuple[Neighbour, ...]
    """Only those on this counter's own way."""
    doorstep: Colour | None
    """The opponent whose start globe this is, if they have a counter waiting to come out."""

    @property
    def to_goal(self) -> int:
        return board.GOAL - self.square

    @property
    def to_star(self) -> int | None:
        star = board.next_of(board.STARS, self.square) if self.square in board.TRACK else None
        return star and star - self.square


def survey(rules: HouseRules, counters: Counters, colour: Colour) -> list[Surroundings]:
    """Of each square that the player has a counter on, furthest ahead first."""
    squares = sorted(set(counters[colour]), reverse=True)
    return [surroundings(rules, counters, colour, square) for square in squares]


def surroundings(
    rules: HouseRules, counters: Counters, colour: Colour, square: int
) -> Surroundings:
    behind, ahead, doorstep = [], [], None
    if (cell := board.cell(colour, square)) is not None:
        for other, theirs in _opponents(rules, counters, colour):
            here = board.square_on(other, cell)
            if (their_cell := board.cell(other, theirs)) is None:
                if (theirs, here) == (board.START_AREA, board.START_GLOBE):
                    doorstep = other
                continue
            protected = _is_protected(rules, counters, other, theirs)
            if here and 0 < here - theirs <= NEAR:
                behind.append(Neighbour(other, here - theirs, protected))
            if (there := board.square_on(colour, their_cell)) and 0 < there - square <= NEAR:
                ahead.append(Neighbour(other, there - square, protected))
    return Surroundings(
        colour,
        square,
        counters[colour].count(square),
        _is_protected(rules, counters, colour, square),
        tuple(sorted(behind, key=lambda each: each.distance)),
        tuple(sorted(ahead, key=lambda each: each.distance)),
        doorstep,
    )


def _opponents(
    rules: HouseRules, counters: Counters, colour: Colour
) -> Iterator[tuple[Colour, int]]:
    if rules.captures is not Captures.NONE:
        for other, squares in counters.items():
            if rules.opposed(colour, other):
                yield from ((other, square) for square in dict.fromkeys(squares))


def _is_protected(rules: HouseRules, counters: Counters, colour: Colour, square: int) -> bool:
    if square not in board.TRACK or rules.captures is Captures.NONE:
        return False
    return allies_on(rules, counters, colour, square) > 1 or is_safe(rules, square)
