"""A `Simulator` compiled by Numba. It judges only the holes that a player gets round to."""

from collections.abc import Callable, Sequence
from dataclasses import astuple
from typing import Any

import numba
import numpy as np

from ringstar.games.saturn.computer.by_eye import Eye
from ringstar.games.saturn.computer.ledger import USUAL_RING
from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.tuning import hanging
from ringstar.games.saturn.tuning.hanging import ARRIVED, MOST_STRIDES, RigArrays, rig_arrays
from ringstar.games.saturn.tuning.simulator import MOST_TURNS, Array, tally
from ringstar.games.saturn.tuning.styles import Tally

_Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]
_OPTIONS: dict[str, Any] = {"fastmath": True, "error_model": "numpy"}
_compiled: _Decorator = numba.njit(**_OPTIONS)
# Counting references to arrays would take longer than the sums themselves.
_UNCOUNTED: dict[str, Any] = {"forceinline": True, "_nrt": False}
_lean: _Decorator = numba.njit(**_OPTIONS, **_UNCOUNTED)

_stride = _lean(hanging.stride)
_least_clearance = _lean(hanging.least_clearance)
_BLIND = 1e3  # a blur that hides any clearance
_USUAL_POINTS = USUAL_RING.worth


def simulate(game: Saturn, eyes: Sequence[Eye], games: int, seed: int) -> tuple[Tally, ...]:
    rig, rules = rig_arrays(game.rig), game.rules
    tray = np.full((len(game.colours), 3), rules.balls_per_size)
    _seed(seed)
    return tuple(
        tally(*_play(rig, tray, rules.finish_round, tuple(map(float, astuple(eye))), games))
        for eye in eyes
    )


@_compiled
def _seed(seed: int) -> None:
    np.random.seed(seed)


@_compiled
def _play(rig: RigArrays, full: Array, finish_round: bool, eye: Any, games: int) -> Any:
    players = len(full)
    scores, balls = np.zeros((games, players), np.int64), np.zeros((games, 3), np.int64)
    tries = np.zeros(games, np.int64)
    liking = np.zeros((3, 3), np.int64)
    for game in range(games):
        trays, empty, weights = full.copy(), np.ones(len(rig.rings), np.bool_), rig.weights.copy()
        tilt = rig.tilt[0], rig.tilt[1], rig.tilt[2], rig.tilt[3]
        skips, last_round = 0, False
        for turn in range(MOST_TURNS):
            seat = turn % players
            _rank(liking, trays, seat, finish_round, eye)
            if eye[1] > _BLIND:
                ball, hole = _choose_blindly(empty, liking)
            else:
                ball, hole = _choose(rig, weights, tilt, empty, liking, eye)
            clearance, rest = _try(rig, weights, tilt, ball, hole) if hole >= 0 else (0.0, tilt)
            if clearance > 0:
                for index in range(len(weights)):
                    weights[index] += rig.added[ball, hole, index]
                tilt, empty[hole] = rest, False
                trays[seat, ball] -= 1
                scores[game, seat] += (ball + 1) * (rig.rings[hole] + 1)
                balls[game, rig.rings[hole]] += 1
                last_round |= trays[seat].sum() == 0
            able = clearance > 0 or _can_place(rig, weights, tilt, empty, trays[seat])
            tries[game] += able
            skips = 0 if able else skips + 1
            if skips == players or (last_round and (not finish_round or seat == players - 1)):
                break
    return scores, tries, balls


@_compiled
def _rank(liking: Array, trays: Array, seat: int, finish_round: bool, eye: Any) -> None:
    """How much the mover likes each ball on each ring; 0 for a ball that is not in the tray."""
    _, _, _, plans, greedy = eye
    turns = trays[seat].sum() - 1
    for other in range(len(trays)):
        turns = min(turns, trays[other].sum() - 1 + (finish_round and other < seat))
    for ball in range(3):
        to_come, left = 0, max(0, turns)
        for kept in range(2, -1, -1):
            played = min(left, max(0, trays[seat, kept] - (kept == ball)))
            to_come += played * (kept + 1) * _USUAL_POINTS
            left -= played
        whim = 0 if plans else np.random.randint(1 << 40)
        for ring in range(3):
            points = (ball + 1) * (ring + 1)
            planned = points if greedy else 10 * (points + to_come) + points
            liking[ball, ring] = (planned if plans else 4 * whim + ring + 1) * (
                trays[seat, ball] > 0
            )


@_lean
def _choose(
    rig: RigArrays, weights: Array, tilt: Any, empty: Array, liking: Array, eye: Any
) -> Any:
    """As `choose_by_eye` does. Uses up `liking`. The hole is -1 if none is empty."""
    mood, blur, caution, plans, _ = eye
    bold = mood * np.random.randn()
    chosen, safest, safe = (0, -1), -1e300, 0
    while safe == 0:
        best = 0
        for each in liking.flat:
            best = max(best, each)
        if best == 0:
            break
        for ball in range(3):
            for hole in range(len(empty)):
                if not empty[hole] or liking[ball, rig.rings[hole]] != best:
                    continue
                error = bold + blur * np.random.randn()
                if _most_clearance(rig, weights, ball, hole) / rig.headroom + error < min(
                    caution, safest
                ):
                    continue
                seems = _try(rig, weights, tilt, ball, hole)[0] / rig.headroom + error
                taken = seems > safest
                if seems > caution:
                    safe += 1
                    if not plans:  # any safe hole will do, each as likely as the next
                        taken = np.random.random() * safe < 1
                if taken:
                    chosen = ball, hole
                safest = max(safest, seems)
            for ring in range(3):
                liking[ball, ring] *= liking[ball, ring] != best
    return chosen


@_compiled
def _choose_blindly(empty: Array, liking: Array) -> Any:
    while empty.any():
        ball, hole = np.random.randint(3), np.random.randint(len(empty))
        if empty[hole] and liking[ball, 0]:
            return ball, hole
    return 0, -1


@_lean
def _can_place(rig: RigArrays, weights: Array, tilt: Any, empty: Array, tray: Array) -> bool:
    for ball in range(3):
        for hole in range(len(empty)):
            if tray[ball] and empty[hole] and _try(rig, weights, tilt, ball, hole)[0] > 0:
                return True
    return False


@_lean
def _most_clearance(rig: RigArrays, weights: Array, ball: int, hole: int) -> Any:
    """What the large ring would have if it alone swung. Many holes need no more than this."""
    across, up = weights[7] + rig.added[ball, hole, 7], weights[8] + rig.added[ball, hole, 8]
    pivot, bottom, radius = rig.shape[4], rig.shape[9], rig.shape[10]
    height = pivot - (up * bottom + radius * abs(across)) / np.sqrt(across * across + up * up)
    return max(height, -2 * rig.headroom) if up < 0 else 0.0  # it rises again near upright


@_lean
def _try(rig: RigArrays, w: Array, tilt: Any, ball: int, hole: int) -> Any:
    """The least clearance and the tilt at rest, with one more ball."""
    a = rig.added[ball, hole]
    small = w[0] + a[0], w[1] + a[1], w[2] + a[2]
    medium = w[3] + a[3], w[4] + a[4], w[5] + a[5]
    weights = small + medium + (w[6] + a[6], w[7] + a[7], w[8] + a[8])
    for _ in range(MOST_STRIDES):
        tilt, error = _stride(rig.shape, weights, tilt)
        if error <= ARRIVED:
            break
    return _least_clearance(rig.shape, weights, tilt), tilt
