"""Each counter's chance of being captured before its owner's next turn.

The owner's counters stay where they are. Each opponent has one turn, with its tries and extra
throws, and goes for that counter whenever it can. Opponents are taken one at a time, on the board
as it stands, so one does not capture or obstruct another.
"""

from collections.abc import Iterator
from itertools import takewhile

from ringstar.core.seats import Colour, clockwise_after
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import TOO_MANY_IN_A_ROW, Captures, Face, HouseRules
from ringstar.games.ludo.moves import Counters, bonus, legal_routes
from ringstar.games.ludo.state import Awaiting, LudoState, has_finished, tries_due

MOST_THROWS = 4
"""Longer runs of extra throws are left out: 1 turn in 1,296, or 1 in 81 if sixes throw again.

Bonus throws count among them.
"""

_Hits = dict[tuple[Colour, int], float]
"""The chance of capturing each victim on each square."""


def danger(game: Ludo, state: LudoState) -> dict[Colour, dict[int, float]]:
    """For every square that each player has a counter on, the chance that it is captured.

    The player to act faces every opponent; the others face those who come before them.
    """
    turn = state.turn
    if turn is None or state.awaiting is Awaiting.ROLL_OFF:
        return {colour: dict.fromkeys(own, 0.0) for colour, own in state.counters.items()}
    others = clockwise_after(turn, tuple(state.counters))[:-1]
    face = state.face if state.awaiting is Awaiting.MOVE else None
    under_way = _Turn(game.rules, turn).hits(state.counters, state.tries_left, state.in_a_row, face)
    stop = state.first if state.last_round else turn
    seats = takewhile(lambda seat: seat is not stop, clockwise_after(turn, tuple(Colour)))
    still_to_play = [seat for seat in seats if seat in others]
    to_come = [_whole_turn(game.rules, state.counters, other) for other in still_to_play]
    faced = {other: [under_way, *to_come[:n]] for n, other in enumerate(others)} | {turn: to_come}
    return {colour: _combined(state.counters, colour, faced[colour]) for colour in state.counters}


def capture_chances(game: Ludo, counters: Counters, colour: Colour) -> dict[int, float]:
    """By square, for a player who ends a turn with the counters so."""
    opponents = [other for other in counters if game.rules.opposed(colour, other)]
    return _combined(counters, colour, [_whole_turn(game.rules, counters, c) for c in opponents])


def _whole_turn(rules: HouseRules, counters: Counters, colour: Colour) -> _Hits:
    return _Turn(rules, colour).hits(counters, tries_due(counters, colour))


def _combined(counters: Counters, colour: Colour, turns: list[_Hits]) -> dict[int, float]:
    chances = dict.fromkeys(counters[colour], 0.0)
    for hits in turns:
        for square in chances:
            chances[square] += (1 - chances[square]) * hits.get((colour, square), 0.0)
    return chances


class _Turn:
    """One player's turn, searched through its extra throws."""

    def __init__(self, rules: HouseRules, colour: Colour) -> None:
        self._rules = rules
        self._colour = colour
        self._known: dict[tuple[object, ...], _Hits] = {}

    def hits(
        self, counters: Counters, tries: int, in_a_row: int = 0, thrown: Face | None = None
    ) -> _Hits:
        if self._rules.captures is Captures.NONE:
            return {}
        if thrown:
            return self._after(counters, thrown, in_a_row, MOST_THROWS)
        return self._before(counters, tries, in_a_row, MOST_THROWS)

    def _before(self, counters: Counters, tries: int, in_a_row: int, throws: int) -> _Hits:
        if not throws or has_finished(counters, self._colour):
            return {}
        key = (throws, in_a_row, *counters.values())
        if key in self._known:
            return self._known[key]
        hits: _Hits = {}
        for face, before, weight in self._faces(tries, in_a_row):
            now = self._rules.in_a_row(before, face)
            for victim, chance in self._after(counters, face, now, throws).items():
                hits[victim] = hits.get(victim, 0.0) + weight * chance
        self._known[key] = hits
        return hits

    def _faces(self, tries: int, in_a_row: int) -> Iterator[tuple[Face, int, float]]:
        """Each face that may be of use, the count in a row before it, and its chance."""
        die = self._rules.die
        each = 1 / len(die.faces)
        if not tries:
            yield from ((face, in_a_row, each) for face in die.faces)
            return
        yield die.entering_face, in_a_row, each
        yield die.entering_face, 0, 1 - (1 - each) ** tries - each  # after a failed try

    def _after(self, counters: Counters, face: Face, in_a_row: int, throws: int) -> _Hits:
        if in_a_row == TOO_MANY_IN_A_ROW:
            return {}
        routes = legal_routes(self._rules, counters, self._colour, face)
        hits: _Hits = {}
        again = self._rules.throws_again(face)
        onward = [route.played(counters) for route in routes if again or bonus(self._rules, route)]
        for after in onward or ([counters] if again else []):
            later = self._before(after, tries_due(after, self._colour), in_a_row, throws - 1)
            hits |= {victim: max(p, hits.get(victim, 0.0)) for victim, p in later.items()}
        for route in routes:
            hits |= {(captured.colour, captured.origin): 1.0 for captured in route.captures}
        return hits
