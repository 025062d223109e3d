"""The side of a position that has nothing to do with balance: trays, scores and the turn.

Thousands of loads share each ledger, so the search works out its consequences only once.
"""

from functools import cached_property
from typing import NamedTuple

from ringstar.core.seats import Colour
from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.state import SaturnState

USUAL_RING = Size.MEDIUM


class Standing(NamedTuple):
    """The trays, the scores and the turn. Seats are counted from the game's first player."""

    trays: tuple[tuple[Size, ...], ...]
    scores: tuple[int, ...]
    seat: int | None
    skips: int = 0
    """Players skipped in a row."""


class Ledgers:
    """All the ledgers of one game, as one player sees them."""

    def __init__(self, game: Saturn, player: Colour) -> None:
        first = game.colours.index(game.first)
        self._order = game.colours[first:] + game.colours[:first]
        self._game = game
        self._known: dict[Standing, Ledger] = {}
        self.player = self._order.index(player)
        self.finish_round = game.rules.finish_round

    def at(self, state: SaturnState) -> "Ledger":
        trays = tuple(tuple(self._game.tray(state, colour)) for colour in self._order)
        seat = None if state.turn is None else self._order.index(state.turn)
        return self.of(Standing(trays, tuple(map(state.score, self._order)), seat))

    def of(self, standing: Standing) -> "Ledger":
        if standing not in self._known:
            self._known[standing] = Ledger(self, standing)
        return self._known[standing]


class Ledger:
    """A standing, with the margins that it allows and the standings that can follow it.

    A margin is the player's final score less the best of the others'.
    """

    def __init__(self, ledgers: Ledgers, standing: Standing) -> None:
        self._ledgers = ledgers
        self._standing = standing
        trays, scores, seat, _ = standing
        self.own_turn = seat == ledgers.player
        self.balls_left = 0 if seat is None else sum(map(len, trays))
        most = [
            score + Size.LARGE.worth * (sum(tray) + len(tray)) * self._may_play(other)
            for other, (tray, score) in enumerate(zip(trays, scores, strict=True))
        ]
        self.lowest = scores[ledgers.player] - self._best_other(most)
        self.highest = most[ledgers.player] - self._best_other(list(scores))
        """No balance can take the margin outside these two, which meet when the game is over."""

    @cached_property
    def estimate(self) -> int:
        """The margin if nobody is skipped, and all put their heaviest balls on the usual ring."""
        trays, scores, seat, _ = self._standing
        left, totals = [list(tray) for tray in trays], list(scores)
        while seat is not None:
            totals[seat] += left[seat].pop().worth * USUAL_RING.worth
            seat = self._next_seat(seat, last_round=not all(left))
        return totals[self._ledgers.player] - self._best_other(totals)

    @cached_property
    def placed(self) -> dict[tuple[Size, Size], "Ledger"]:
        """What follows each ball on each ring, the most promising for the mover first."""
        trays, _, seat, _ = self._standing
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
        trays, scores, seat, skips = self._standing
        assert seat is not None
        nothing_holds = skips + 1 == len(trays)
        seat = None if nothing_holds else self._next_seat(seat, last_round=not all(trays))
        return self._ledgers.of(Standing(trays, scores, seat, skips + 1))

    def _after(self, seat: int, ball: Size, ring: Size) -> "Ledger":
        trays, scores = list(self._standing.trays), list(self._standing.scores)
        index = trays[seat].index(ball)
        trays[seat] = trays[seat][:index] + trays[seat][index + 1 :]
        scores[seat] += ball.worth * ring.worth
        following = self._next_seat(seat, last_round=not all(trays))
        return self._ledgers.of(Standing(tuple(trays), tuple(scores), following))

    def _next_seat(self, seat: int, *, last_round: bool) -> int | None:
        following = (seat + 1) % len(self._standing.trays)
        if last_round and not (self._ledgers.finish_round and following):
            return None
        return following

    def _may_play(self, other: int) -> bool:
        trays, _, seat, _ = self._standing
        return seat is not None and (all(trays) or other >= seat)

    def _best_other(self, scores: list[int]) -> int:
        player = self._ledgers.player
        return max(scores[:player] + scores[player + 1 :])
