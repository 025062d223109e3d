"""The expert's search for the best final margin, with nobody tipping on purpose.

Each pass asks only whether a target can be reached, which prunes harder than asking for a value.
With three or four players it assumes the worst: that all the others play against the mover.
"""

import math
import random
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from ringstar.games.saturn.computer.balance import Balance, Hang, Option
from ringstar.games.saturn.computer.ledger import Ledger, Ledgers
from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.holemap import clearance_after
from ringstar.games.saturn.rig import Placement, Size
from ringstar.games.saturn.state import SaturnState

LONGEST_S = 2.5

_SOLVABLE_BALLS = 6
_EFFORT_TO_SOLVE = 400_000
_EFFORT_TO_ESTIMATE = 100_000
_EFFORT_A_POLL = 250
_EFFORT_A_LEDGER = 20  # a position or a verdict counts 1


@dataclass(frozen=True)
class Limits:
    """When a search must stop.

    It normally stops by effort, so that a seed repeats a game. The clock is a backstop.
    """

    seconds: float = LONGEST_S
    cancelled: Callable[[], bool] = lambda: False
    patience: float = 1.0
    """Scales the effort that may be spent."""
    progress: Callable[[float], None] = lambda share: None


@dataclass(frozen=True)
class Analysis:
    """The placement that a search found best, and how the game ends after it."""

    placement: Placement
    margin: int
    """The mover's final score less the best of the others'."""
    exact: bool
    played_margin: int | None = None
    """Of the try that was asked about, judged just as deeply."""


def analyse(
    game: Saturn,
    state: SaturnState,
    rng: random.Random,
    limits: Limits,
    played: Placement | None = None,
) -> Analysis:
    """The best placement, which always holds. Of equals, one that scores most, picked by `rng`."""
    return _Search(game, state, limits).run(rng, played)


class _OutOfTimeError(Exception):
    pass


class _Search:
    def __init__(self, game: Saturn, state: SaturnState, limits: Limits) -> None:
        assert state.turn is not None
        self._game, self._state, self._limits = game, state, limits
        self._deadline = time.monotonic() + limits.seconds
        self._balance = Balance(game.rig)
        self._ledgers = Ledgers(game, state.turn)
        self._root = self._ledgers.at(state)
        self._solvable = self._root.balls_left <= _SOLVABLE_BALLS
        effort = _EFFORT_TO_SOLVE if self._solvable else _EFFORT_TO_ESTIMATE
        self._most_effort = effort * limits.patience
        self._positions = 0
        self._next_poll = 0
        self._guessed = False
        self._options: dict[tuple[Size, Size], list[Option]] = {}
        for option in self._balance.options.values():
            self._options.setdefault(option.placement[:2], []).append(option)
        self._moves: dict[Ledger, list[tuple[Option, Ledger]]] = {}
        self._bounds: dict[tuple[int, Ledger, int], tuple[float, float]] = {}

    def run(self, rng: random.Random, played: Placement | None) -> Analysis:
        game, state = self._game, self._state
        # The rules themselves judge the move that will be made.
        load = state.load
        valid = [p for p in game.choices(state) if clearance_after(game.rig, load, p) > 0]
        rng.shuffle(valid)
        valid.sort(key=lambda p: (self._root.placed[p[:2]].estimate, game.points(p)), reverse=True)
        ahead = {p: (self._balance.hang(load | {p}), self._root.placed[p[:2]]) for p in valid}
        if played is not None and played not in ahead:
            passed = game.apply(state, played).state
            ahead[played] = self._balance.hang(load), self._ledgers.at(passed)
        # The first depth looks at no reply, so it is never cut short and always leaves a result.
        with suppress(_OutOfTimeError):
            for depth in self._depths():
                self._bounds.clear()
                self._guessed = False
                best, margin = valid[0], self._margin(*ahead[valid[0]], depth)
                for placement in valid[1:]:
                    to_win = margin if game.points(placement) > game.points(best) else margin + 1
                    if self._reaches(*ahead[placement], depth, to_win):
                        best, margin = placement, self._margin(*ahead[placement], depth)
                played_margin = None if played is None else self._margin(*ahead[played], depth)
                exact = not self._guessed and (len(game.colours) == 2 or depth == 0)
                found = Analysis(best, margin, exact, played_margin)
                if not self._guessed:
                    break
                valid.insert(0, valid.pop(valid.index(best)))
        return found

    def _depths(self) -> Iterator[int]:
        """How many placements to look at after the mover's own."""
        balls = self._root.balls_left
        yield from range(min(balls, 3) if self._solvable else balls)
        yield balls

    def _margin(self, hang: Hang, ledger: Ledger, depth: int) -> int:
        low, high = ledger.lowest, ledger.highest
        while low < high:
            middle = (low + high + 1) // 2
            if self._reaches(hang, ledger, depth, middle):
                low = middle
            else:
                high = middle - 1
        return low

    def _reaches(self, hang: Hang, ledger: Ledger, depth: int, target: int) -> bool:
        """Whether the player can force a margin of `target` or more."""
        if ledger.lowest >= target or ledger.highest < target:
            return ledger.lowest >= target
        if depth == 0:
            self._guessed = True
            return ledger.estimate >= target
        key = hang.bits, ledger, depth
        low, high = self._bounds.get(key, (-math.inf, math.inf))
        if low >= target or high < target:
            return low >= target
        self._count_position()
        reached = self._mover_prevails(hang, ledger, depth, target) == ledger.own_turn
        self._bounds[key] = (target, high) if reached else (low, target - 1)
        return reached

    def _mover_prevails(self, hang: Hang, ledger: Ledger, depth: int, target: int) -> bool:
        own_turn, bits, after = ledger.own_turn, hang.bits, self._balance.after
        moves = self._moves.get(ledger) or self._list_moves(ledger)
        can_place = False
        for index, (option, following) in enumerate(moves):
            hopeless = following.highest < target if own_turn else following.lowest >= target
            if hopeless or bits & option.blockers or not (held := after(hang, option)):
                continue
            if self._reaches(held, following, depth - 1, target) == own_turn:
                moves.insert(0, moves.pop(index))  # it will often work on the next load too
                return True
            can_place = True
        # The last moves score least, and so are the likeliest to hold.
        if can_place or any(
            after(hang, option) for option, _ in reversed(moves) if not bits & option.blockers
        ):
            return False
        return self._reaches(hang, ledger.skipped, depth, target) == own_turn

    def _list_moves(self, ledger: Ledger) -> list[tuple[Option, Ledger]]:
        self._moves[ledger] = [
            (option, following)
            for ball_and_ring, following in ledger.placed.items()
            for option in self._options[ball_and_ring]
        ]
        return self._moves[ledger]

    def _count_position(self) -> None:
        self._positions += 1
        effort = self._positions + len(self._balance.known) + _EFFORT_A_LEDGER * len(self._moves)
        if effort < self._next_poll:
            return
        self._next_poll = effort + _EFFORT_A_POLL
        if (
            effort >= self._most_effort
            or time.monotonic() > self._deadline
            or self._limits.cancelled()
        ):
            raise _OutOfTimeError
        self._limits.progress(effort / self._most_effort)
