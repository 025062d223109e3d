"""Plays hundreds of games side by side in NumPy, many times faster than the rules can."""

from collections.abc import Sequence
from dataclasses import astuple
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ringstar.games.saturn.computer.by_eye import Eye, later_points
from ringstar.games.saturn.computer.ledger import after_placing
from ringstar.games.saturn.game import Saturn, SaturnRules, Trays
from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.tuning import hanging
from ringstar.games.saturn.tuning.styles import GameSums

Array = NDArray[Any]

MOST_TURNS = 500
"""A game that is still tipping by then is scored as it stands."""

_LAST_RESORT = 1e10  # more than any misjudgement
_SIZES = tuple(Size)
_LOADS_AT_ONCE = 6_000  # so that the arrays stay in the processor's cache


def simulate(game: Saturn, eyes: Sequence[Eye], games: int, seed: int) -> tuple[GameSums, ...]:
    """Plays so many games with each eye, from a seed. The game's first colour must begin."""
    batch = _Batch(game, np.repeat([astuple(eye) for eye in eyes], games, axis=0), seed)
    batch.play()
    parts = (np.split(part, len(eyes)) for part in (batch.scores, batch.tries, batch.balls))
    return tuple(map(tally, *parts))


def tally(scores: Array, tries: Array, balls: Array) -> GameSums:
    """From each game's scores by seat, its tries, and its balls by ring."""
    won = scores == scores.max(axis=1, keepdims=True)
    winners = won.sum(axis=1, keepdims=True)
    return GameSums(
        len(scores),
        tuple((won / winners).sum(axis=0).tolist()),
        int((winners > 1).sum()),
        int(tries.sum()),
        tuple(balls.sum(axis=0).tolist()),
    )


def settle(shape: tuple[float, ...], weights: Array, tilt: Array) -> Array:
    """Moves `tilt` to rest, and gives the least clearances. There is a column for each load."""
    moving = np.arange(tilt.shape[1])
    pulls, turned = weights, tilt
    for _ in range(hanging.MOST_STRIDES):
        ahead, error = hanging.stride(shape, pulls, turned)
        tilt[:, moving] = turned = np.array(ahead)
        on = np.flatnonzero(error > hanging.ARRIVED)
        if not on.size:
            break
        if on.size < moving.size:
            moving, pulls, turned = moving[on], pulls.take(on, 1), turned.take(on, 1)
    return np.asarray(hanging.least_clearance(shape, weights, tilt))


@lru_cache(maxsize=1 << 14)
def _in_hand(rules: SaturnRules, trays: Trays, seat: int) -> list[int]:
    """By ball: its `later_points`, or -1 if the mover has none."""
    return [later_points(rules, trays, seat, ball) if ball in trays[seat] else -1 for ball in Size]


class _Batch:
    """Games in step. Balance and choice are worked out for all at once; the rules pass the turn."""

    def __init__(self, game: Saturn, eyes: Array, seed: int) -> None:
        games = len(eyes)
        self._rig = rig = hanging.rig_arrays(game.rig)
        self._rules = game.rules
        self._points = np.array([[game.rules.points(ball, ring) for ring in Size] for ball in Size])
        self._eyes = eyes
        self._rng = np.random.default_rng(seed)
        self._added = rig.added.reshape(-1, len(rig.weights)).T.astype(np.float32, order="C")
        self._weights = np.tile(rig.weights[:, None], games).astype(np.float32)
        self._tilt = np.tile(rig.tilt[:, None], games).astype(np.float32)
        self._empty = np.ones((games, len(rig.rings)), dtype=bool)
        self._tipped = np.zeros((games, len(Size), len(rig.rings)), dtype=bool)
        self._going = dict.fromkeys(range(games), (game.trays(game.opening()), 0, 0))
        """By game, until it is over: the trays, the seat that is due, and the skips in a row."""
        self.scores = np.zeros((games, len(game.colours)), dtype=int)
        self.tries = np.zeros(games, dtype=int)
        self.balls = np.zeros((games, len(Size)), dtype=int)

    def play(self) -> None:
        at_once = max(1, _LOADS_AT_ONCE // len(self._rig.rings))
        for _ in range(MOST_TURNS):
            going = list(self._going)
            for start in range(0, len(going), at_once):
                with np.errstate(all="ignore"):  # a load whose sums overflow counts as a tip
                    self._take_turn(going[start : start + at_once])

    def _take_turn(self, numbers: list[int]) -> None:
        """A choice is a ball and a hole as one number, and has a column in each table."""
        games, due = np.array(numbers), [self._going[number] for number in numbers]
        seats = np.array([seat for _, seat, _ in due])
        later = np.array([_in_hand(self._rules, trays, seat) for trays, seat, _ in due])
        offered = ((later[:, :, None] >= 0) & self._empty[games, None, :]).reshape(games.size, -1)
        rows, choices = np.nonzero(offered)
        weights = self._weights.take(games[rows], 1) + self._added.take(choices, 1)
        tilt = self._tilt.take(games[rows], 1)
        clearances = np.full(offered.shape, -np.inf)
        clearances[offered] = np.fmax(settle(self._rig.shape, weights, tilt), -1e9)
        able: Array = np.any(clearances > 0, axis=1)
        self.tries[games] += able

        chosen = self._choose(games, later, clearances)
        held = clearances[np.arange(games.size), chosen] > 0
        ball, hole = np.divmod(chosen, len(self._rig.rings))
        for turn in zip(numbers, able.tolist(), held.tolist(), ball.tolist(), strict=True):
            self._pass_turn(*turn)
        self._tipped[games, ball, hole] |= able
        self._tipped[games[held]] = False
        column = offered.cumsum().reshape(offered.shape)[held, chosen[held]] - 1
        games, ring = games[held], self._rig.rings[hole[held]]
        self._weights[:, games], self._tilt[:, games] = weights[:, column], tilt[:, column]
        self._empty[games, hole[held]] = False
        self.scores[games, seats[held]] += self._points[ball[held], ring]
        self.balls[games, ring] += 1

    def _pass_turn(self, game: int, able: bool, held: bool, ball: int) -> None:
        trays, seat, skips = self._going[game]
        skips = 0 if able else skips + 1
        if held:
            trays, due = after_placing(self._rules, trays, seat, _SIZES[ball])
        else:
            due = self._rules.next_seat(tuple(map(len, trays)), seat, skips)
        if due is None:
            del self._going[game]
        else:
            self._going[game] = trays, due, skips

    def _choose(self, games: Array, later: Array, clearances: Array) -> Array:
        """As `choose_by_eye` does."""
        mood, blur, caution, plans, greedy = self._eyes[games].T[:, :, None]
        normal = self._rng.standard_normal
        seems = clearances / self._rig.headroom + mood * normal(mood.shape)
        seems += blur * normal(seems.shape, dtype=np.float32)
        points = self._points
        tipped = self._tipped[games]
        barred = np.logical_or.accumulate(tipped, axis=1).reshape(seems.shape)
        shunned = np.tile(tipped.any(axis=1), len(Size))
        seems = np.where(tipped.reshape(seems.shape), -np.inf, seems - _LAST_RESORT * barred)
        planned = (points.max() + 1) * (points + later[:, :, None]) + points
        shuffled = self._rng.random((games.size, len(Size))).argsort(axis=1)
        picked_up = len(Size) * shuffled[:, :, None] + _SIZES
        liking = np.where(plans[:, None], np.where(greedy[:, None], points, planned), picked_up)
        liking = liking[:, :, self._rig.rings].reshape(seems.shape)
        liking = np.where((seems > caution) & ~shunned, liking, -1)
        best = liking.max(axis=1, keepdims=True)
        rank = np.where((plans == 0) & (best >= 0), self._rng.random(seems.shape), seems)
        return np.asarray(np.where(liking == best, rank, -np.inf).argmax(axis=1))
