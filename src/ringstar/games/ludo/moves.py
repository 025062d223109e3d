"""Where a throw takes a counter, and what happens to those that it lands on."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import reduce
from itertools import takewhile

from ringstar.core.seats import Colour
from ringstar.games.ludo import board, events
from ringstar.games.ludo.events import Captured, SentBack, Travel, Wall
from ringstar.games.ludo.house_rules import (
    Captures,
    Face,
    HouseRules,
    JumpToLastStar,
    Overshoot,
    StartGlobes,
)

Counters = Mapping[Colour, tuple[int, ...]]
"""Each colour's squares, sorted."""


@dataclass(frozen=True, slots=True)
class Route:
    """A move worked out in full: the mover's legs, and each capture where it is made."""

    travels: tuple[Travel, ...]

    @property
    def colour(self) -> Colour:
        return self.travels[0].colour

    @property
    def origin(self) -> int:
        return self.travels[0].origin

    @property
    def destination(self) -> int:
        """The last square that the mover lands on, even if it is sent back from there."""
        return self.landings[-1]

    @property
    def end(self) -> int:
        """Where the mover comes to rest."""
        return board.START_AREA if self.sent_back else self.destination

    @property
    def landings(self) -> tuple[int, ...]:
        """Each square that the mover lands on, in order."""
        return tuple(leg.target for leg in self.travels if not isinstance(leg, Captured | SentBack))

    def carried_to(self, landing: int) -> tuple[Travel, ...]:
        """The legs up to that landing, or to a clash on the way there."""
        clear = takewhile(lambda leg: not isinstance(leg, Captured | SentBack), self.travels)
        return tuple(clear)[: self.landings.index(landing) + 1]

    @property
    def captures(self) -> tuple[Captured, ...]:
        return tuple(travel for travel in self.travels if isinstance(travel, Captured))

    @property
    def victims(self) -> tuple[Colour, ...]:
        return tuple(dict.fromkeys(leg.colour for leg in self.captures))

    @property
    def sent_back(self) -> SentBack | None:
        last = self.travels[-1]
        return last if isinstance(last, SentBack) else None

    def played(self, counters: Counters) -> Counters:
        return reduce(after_travel, self.travels, counters)


def legal_routes(
    rules: HouseRules, counters: Counters, colour: Colour, face: Face
) -> tuple[Route, ...]:
    """One route for each square that a counter may leave, lowest first."""
    routes = [
        Route(travels)
        for square in dict.fromkeys(counters[colour])
        if (travels := tuple(_travels(rules, counters, colour, face, square)))
    ]
    if rules.captures is Captures.FORCED:
        routes = [route for route in routes if route.captures] or routes
    return tuple(routes)


def walls(rules: HouseRules, counters: Counters, colour: Colour, face: Face) -> tuple[Wall, ...]:
    """For each counter that a wall keeps from using the face, the nearest one."""
    found = (_wall(rules, counters, colour, face, own) for own in dict.fromkeys(counters[colour]))
    return tuple(filter(None, found))


def bonus(rules: HouseRules, route: Route) -> events.Bonus | None:
    """What the move earns a bonus throw for, if it does."""
    if not rules.bonus_throw:
        return None
    if route.captures:
        return events.Bonus.CAPTURE
    return events.Bonus.GOAL if route.destination == board.GOAL else None


def after_travel(counters: Counters, travel: Travel) -> Counters:
    squares = list(counters[travel.colour])
    squares[squares.index(travel.origin)] = travel.target
    return {**counters, travel.colour: tuple(sorted(squares))}


def opponents_on(
    rules: HouseRules, counters: Counters, colour: Colour, square: int
) -> list[tuple[Colour, int]]:
    """Each counter that `colour` would clash with on its `square`, as its owner numbers it."""
    track_cell = board.cell(colour, square)
    if track_cell is None or rules.captures is Captures.NONE:
        return []
    return [
        (other, theirs)
        for other, squares in counters.items()
        if rules.opposed(colour, other) and (theirs := board.square_on(other, track_cell))
        for _ in range(squares.count(theirs))
    ]


def allies_on(rules: HouseRules, counters: Counters, colour: Colour, square: int) -> int:
    """The player's counters, and a partner's, on a square of the track."""
    track_cell = board.cell(colour, square)
    return sum(
        track_cell is not None and board.cell(other, theirs) == track_cell
        for other, squares in counters.items()
        if not rules.opposed(colour, other)
        for theirs in squares
    )


def _travels(
    rules: HouseRules, counters: Counters, colour: Colour, face: Face, square: int
) -> Iterator[Travel]:
    if square == board.START_AREA:
        if face is rules.die.entering_face:
            yield events.Entered(colour, square, board.START_GLOBE)
            for victim, theirs in opponents_on(rules, counters, colour, board.START_GLOBE):
                yield Captured(victim, theirs, board.START_AREA, colour)
        return
    if _wall(rules, counters, colour, face, square):
        return
    for leg in _legs(rules, colour, face, square):
        yield leg
        clash = _clash(rules, counters, colour, leg.target)
        if clash:
            yield clash
        if isinstance(clash, SentBack):
            return


def _wall(
    rules: HouseRules, counters: Counters, colour: Colour, face: Face, square: int
) -> Wall | None:
    if not (rules.has_walls and face.is_number and square in board.TRACK):
        return None
    for passed in range(square + 1, square + int(face)):
        met = opponents_on(rules, counters, colour, passed)
        if len(met) > 1:
            return Wall(square, passed, tuple(dict.fromkeys(other for other, _ in met)))
    return None


def _legs(rules: HouseRules, colour: Colour, face: Face, square: int) -> Iterator[Travel]:
    """The way on an empty board."""
    path = _path(rules, face, square)
    if not path:
        return
    landing = path[-1]
    yield events.Hopped(colour, square, landing, face, path)
    if landing in board.STARS:
        second = board.next_of(board.STARS, landing) or board.GOAL
        yield events.Jumped(colour, landing, second)
        if second == board.LAST_STAR and rules.jump_to_last_star is JumpToLastStar.GOAL:
            yield events.Jumped(colour, second, board.GOAL)


def _path(rules: HouseRules, face: Face, square: int) -> tuple[int, ...]:
    if square == board.GOAL:
        return ()
    if not face.is_number:
        ahead = board.next_of(board.GLOBES if face is Face.GLOBE else board.STARS, square)
        return tuple(range(square + 1, ahead + 1)) if ahead else ()
    reach = square + int(face)
    forward = tuple(range(square + 1, min(reach, board.GOAL) + 1))
    surplus = reach - board.GOAL
    if surplus <= 0 or rules.overshoot is Overshoot.ALLOW:
        return forward
    if rules.overshoot is Overshoot.EXACT:
        return ()
    return forward + tuple(board.GOAL - back for back in range(1, surplus + 1))


def _clash(
    rules: HouseRules, counters: Counters, colour: Colour, square: int
) -> Captured | SentBack | None:
    met = opponents_on(rules, counters, colour, square)
    if not met:
        return None
    defenders = tuple(dict.fromkeys(other for other, _ in met))
    if any(is_safe(rules, theirs) for _, theirs in met):
        return SentBack(colour, square, board.START_AREA, events.Defence.GLOBE, defenders)
    if len(met) > 1:
        return SentBack(colour, square, board.START_AREA, events.Defence.BLOCK, defenders)
    victim, theirs = met[0]
    return Captured(victim, theirs, board.START_AREA, colour)


def is_safe(rules: HouseRules, square: int) -> bool:
    """Whether a counter on this square, as its owner numbers it, is protected by a globe."""
    anothers_start = square != board.START_GLOBE and square % board.CELLS_PER_SEAT == 1
    if anothers_start and rules.start_globes is StartGlobes.OWNER_ONLY:
        return False
    return square in board.GLOBES
