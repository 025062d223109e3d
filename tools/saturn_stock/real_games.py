"""Games by the real rules, against which the quick simulator is checked."""

import random
from collections.abc import Sequence

from ringstar.games.saturn.computer.by_eye import Eye, choose_by_eye
from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.tuning.styles import GameSums, total

CARELESS = Eye(mood=0.0, blur=1e6, caution=1e12, plans=False)
"""Sees nothing, and so tries any ball in any hole, as a small child may."""


def play_by_the_rules(
    game: Saturn, eyes: Sequence[Eye], games: int, seed: int
) -> tuple[GameSums, ...]:
    """As `simulate`, with the very rules and computer players that people meet."""
    rng = random.Random(seed)
    return tuple(total([_play_one(game, eye, rng) for _ in range(games)]) for eye in eyes)


def _play_one(game: Saturn, eye: Eye, rng: random.Random) -> GameSums:
    state, tries = game.opening(), 0
    while state.turn is not None:
        state = game.apply(state, choose_by_eye(game, state, eye, rng)).state
        tries += 1
    winners = game.winners(state)
    wins = tuple((colour in winners) / len(winners) for colour in game.colours)
    balls = tuple(sum(placement.ring is ring for placement in state.placed) for ring in Size)
    return GameSums(1, wins, int(len(winners) > 1), tries, balls)
