"""The side of a position that has nothing to do with balance: trays, scores and the turn.

Thousands of loads share each ledger, so the search works out its consequences only once.
"""

from functools import cache, cached_property
from typing import NamedTuple

from ringstar.core.seats import Colour
from ringstar.games.saturn.game import Saturn, SaturnRules, Trays, one_fewer
from ringstar.games.saturn.rig import Size, without
from ringstar.games.saturn.state import SaturnState

USUAL_RING = Size.MEDIUM

_most_points = cache(SaturnRules.most_points)


class Account(NamedTuple):
    """The trays, the scores and the turn. Seats are counted from the game's first player."""

    trays: Trays
    scores: tuple[int, ...]
    seat: int | None
    skips: int = 0
    """Players skipped in a row."""


class Ledgers:
    """All the ledgers of one game, as one player sees them."""

    def __init__(self, game: Saturn, player: Colour) -> None:
        self._order = game.order
        self._game = game
        self._known: dict[Account, Ledger] = {}
        self.player = self._order.index(player)
        self.rules = game.rules

    def at(self, state: SaturnState) -> "Ledger":
        seat = None if state.turn is None else self._order.index(state.turn)
        trays, scores = self._game.trays(state), self._game.scores(state)
        return self.of(Account(trays, tuple(scores[colour] for colour in self._order), seat))

    def of(self, account: Account) -> "Ledger":
        if account not in self._known:
            self._known[account] = Ledger(self, account)
        return self._known[account]


class Ledger:
    """An account, with the margins that it allows and the accounts that can follow it.

    A margin is the player's final score less the best of the others'.
    """

    def __init__(self, ledgers: Ledgers, account: Account) -> None:
        self._ledgers = ledgers
        self._account = account
        trays, scores, seat, _ = account
        self._left = tuple(map(len, trays))
        self.own_turn = seat == ledgers.player
        self.balls_left = 0 if seat is None else sum(self._left)
        most = list(scores)
        for other in _still_to_play(ledgers.rules, self._left, seat):
            most[other] += _most_points(ledgers.rules, trays[other])
        self.lowest = scores[ledgers.player] - self._best_other(most)
        self.highest = most[ledgers.player] - self._best_other(list(scores))
        """No balance can take the margin outside these two, which meet when the game is over."""

    @cached_property
    def estimate(self) -> int:
        """The margin if everyone goes on to score their `usual_points`."""
        trays, scores, seat, _ = self._account
        to_come = usual_points(self._ledgers.rules, trays, seat)
        totals = [score + more for score, more in zip(scores, to_come, strict=True)]
        return totals[self._ledgers.player] - self._best_other(totals)

    @cached_property
    def placed(self) -> dict[tuple[Size, Size], "Ledger"]:
        """What follows each ball on each ring, the most promising for the mover first."""
        trays, _, seat, _ = self._account
        assert seat is not None
        following = {
            (ball, ring): self._after(seat, ball, ring)
            for ball in dict.fromkeys(reversed(trays[seat]))
            for ring in reversed(Size)
        }
        sign = -1 if self.own_turn else 1
        return dict(sorted(following.items(), key=lambda entry: sign * entry[1].estimate))

    @cached_property
    def skipped(self) -> "Ledger":
        trays, scores, seat, skips = self._account
        assert seat is not None
        seat = self._ledgers.rules.next_seat(self._left, seat, skips + 1)
        return self._ledgers.of(Account(trays, scores, seat, skips + 1))

    def _after(self, seat: int, ball: Size, ring: Size) -> "Ledger":
        scores = list(self._account.scores)
        scores[seat] += self._ledgers.rules.points(ball, ring)
        trays, following = after_placing(self._ledgers.rules, self._account.trays, seat, ball)
        return self._ledgers.of(Account(trays, tuple(scores), following))

    def _best_other(self, scores: list[int]) -> int:
        player = self._ledgers.player
        return max(scores[:player] + scores[player + 1 :])


def after_placing(
    rules: SaturnRules, trays: Trays, seat: int, ball: Size
) -> tuple[Trays, int | None]:
    """The trays once the ball has held, and who is due."""
    trays = (*trays[:seat], without(trays[seat], ball), *trays[seat + 1 :])
    return trays, rules.next_seat(tuple(map(len, trays)), seat)


def usual_points(rules: SaturnRules, trays: Trays, seat: int | None) -> list[int]:
    """What each seat adds if nobody is skipped, and all put their heaviest on the usual ring."""
    kept = _left_at_the_end(rules, tuple(map(len, trays)), seat)
    return [_heaviest(rules, t, len(t) - n) for t, n in zip(trays, kept, strict=True)]


@cache
def _heaviest(rules: SaturnRules, tray: tuple[Size, ...], balls: int) -> int:
    return sum(rules.points(ball, USUAL_RING) for ball in tray[::-1][:balls])


@cache
def _left_at_the_end(
    rules: SaturnRules, left: tuple[int, ...], seat: int | None
) -> tuple[int, ...]:
    while seat is not None:
        assert left[seat], "the estimate has no rule for a turn with an empty tray"
        left = one_fewer(left, seat)
        seat = rules.next_seat(left, seat)
    return left


@cache
def _still_to_play(rules: SaturnRules, left: tuple[int, ...], seat: int | None) -> tuple[int, ...]:
    """The seats that would be due if all were skipped: no other can score again."""
    seats: list[int] = []
    while seat is not None:
        seats.append(seat)
        seat = rules.next_seat(left, seat, len(seats))
    return tuple(seats)
