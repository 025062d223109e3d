"""Plays hundreds of games side by side in NumPy, many times faster than the rules can."""

from collections.abc import Sequence
from dataclasses import astuple
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ringstar.games.saturn.computer.by_eye import Eye
from ringstar.games.saturn.computer.ledger import USUAL_RING
from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.tuning import hanging
from ringstar.games.saturn.tuning.styles import Tally

Array = NDArray[Any]

MOST_TURNS = 500
"""A game that is still tipping by then is scored as it stands."""

_WORTH = np.array([size.worth for size in Size])
_LOADS_AT_ONCE = 6_000  # so that the arrays stay in the processor's cache


def simulate(game: Saturn, eyes: Sequence[Eye], games: int, seed: int) -> tuple[Tally, ...]:
    """The app's `Simulator`."""
    batch = _Batch(game, np.repeat([astuple(eye) for eye in eyes], games, axis=0), seed)
    batch.play()
    parts = (np.split(part, len(eyes)) for part in (batch.scores, batch.tries, batch.balls))
    return tuple(map(tally, *parts))


def tally(scores: Array, tries: Array, balls: Array) -> Tally:
    """From each game's scores by seat, its tries, and its balls by ring."""
    won = scores == scores.max(axis=1, keepdims=True)
    winners = won.sum(axis=1, keepdims=True)
    return Tally(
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


class _Batch:
    """Games in step: a seat takes its turn, or is skipped, in all that are still going on."""

    def __init__(self, game: Saturn, eyes: Array, seed: int) -> None:
        games, players = len(eyes), len(game.colours)
        self._rig = rig = hanging.rig_arrays(game.rig)
        self._finish_round = game.rules.finish_round
        self._eyes = eyes
        self._rng = np.random.default_rng(seed)
        self._added = rig.added.reshape(-1, len(rig.weights)).T.astype(np.float32, order="C")
        self._weights = np.tile(rig.weights[:, None], games).astype(np.float32)
        self._tilt = np.tile(rig.tilt[:, None], games).astype(np.float32)
        self._trays = np.full((games, players, len(Size)), game.rules.balls_per_size)
        self._empty = np.ones((games, len(rig.rings)), dtype=bool)
        self._skips = np.zeros(games, dtype=int)
        self.scores = np.zeros((games, players), dtype=int)
        self.tries = np.zeros(games, dtype=int)
        self.balls = np.zeros((games, len(Size)), dtype=int)

    def play(self) -> None:
        games, players = self.scores.shape
        going = np.arange(games)
        at_once = max(1, _LOADS_AT_ONCE // len(self._rig.rings))
        for turn in range(MOST_TURNS):
            seat = turn % players
            for start in range(0, going.size, at_once):
                with np.errstate(all="ignore"):  # a load whose sums overflow counts as a tip
                    self._take_turn(going[start : start + at_once], seat)
            over = self._skips[going] == players
            if not self._finish_round or seat == players - 1:
                over |= (self._trays[going].sum(axis=2) == 0).any(axis=1)
            going = going[~over]
            if not going.size:
                return

    def _take_turn(self, games: Array, seat: int) -> None:
        """A choice is a ball and a hole as one number, and has a column in each table."""
        offered = (self._trays[games, seat, :, None] > 0) & self._empty[games, None, :]
        offered = offered.reshape(games.size, -1)
        rows, choices = np.nonzero(offered)
        weights = self._weights.take(games[rows], 1) + self._added.take(choices, 1)
        tilt = self._tilt.take(games[rows], 1)
        clearances = np.full(offered.shape, -np.inf)
        clearances[offered] = np.fmax(settle(self._rig.shape, weights, tilt), -1e9)
        able = (clearances > 0).any(axis=1)
        self._skips[games] = np.where(able, 0, self._skips[games] + 1)
        self.tries[games] += able

        chosen = self._choose(games, seat, clearances)
        held = np.flatnonzero(clearances[np.arange(games.size), chosen] > 0)
        games, chosen = games[held], chosen[held]
        column = offered.cumsum().reshape(offered.shape)[held, chosen] - 1
        self._weights[:, games], self._tilt[:, games] = weights[:, column], tilt[:, column]
        ball, hole = np.divmod(chosen, len(self._rig.rings))
        ring = self._rig.rings[hole]
        self._trays[games, seat, ball] -= 1
        self._empty[games, hole] = False
        self.scores[games, seat] += _WORTH[ball] * _WORTH[ring]
        self.balls[games, ring] += 1

    def _choose(self, games: Array, seat: int, clearances: Array) -> Array:
        """As `choose_by_eye` does."""
        mood, blur, caution, plans, greedy = self._eyes[games].T[:, :, None]
        normal = self._rng.standard_normal
        seems = clearances / self._rig.headroom + mood * normal(mood.shape)
        seems += blur * normal(seems.shape, dtype=np.float32)
        points = np.outer(_WORTH, _WORTH)
        planned = 10 * (points + self._still_to_score(games, seat)[:, :, None]) + points
        shuffled = self._rng.random((games.size, len(Size))).argsort(axis=1)
        picked_up = 10 * shuffled[:, :, None] + _WORTH
        liking = np.where(plans[:, None], np.where(greedy[:, None], points, planned), picked_up)
        liking = liking[:, :, self._rig.rings].reshape(seems.shape)
        liking = np.where(seems > caution, liking, -1)
        best = liking.max(axis=1, keepdims=True)
        rank = np.where((plans == 0) & (best >= 0), self._rng.random(seems.shape), seems)
        return np.asarray(np.where(liking == best, rank, -np.inf).argmax(axis=1))

    def _still_to_score(self, games: Array, seat: int) -> Array:
        """For each ball played now, what `Ledger.estimate` expects of the mover's other balls."""
        trays = self._trays[games]
        turns = trays.sum(axis=2) - 1
        turns[:, :seat] += self._finish_round
        left = np.maximum(turns.min(axis=1, keepdims=True), 0)
        kept = trays[:, seat, None, :] - np.eye(len(Size), dtype=int)
        worth = np.zeros((games.size, len(Size)), dtype=int)
        for ball in reversed(Size):
            played = np.clip(kept[:, :, ball], 0, left)
            worth += played * ball.worth * USUAL_RING.worth
            left = left - played
        return worth
