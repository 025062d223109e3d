"""Small builders that many tests share."""

import json
import random
import time
from pathlib import Path

from ringstar.core.record import Record
from ringstar.games.catalogue import read_game

DATA = Path(__file__).parent / "data"


def cases(name):
    return [json.loads(line) for line in (DATA / name).read_text("utf-8").splitlines()]


def eventually(condition, seconds=30):
    """For what another process does."""
    for _ in range(100 * seconds):
        if found := condition():
            return found
        time.sleep(0.01)
    raise TimeoutError


def game_file(game, colours=("red", "green"), **keys):
    players = [{"colour": colour} for colour in colours]
    return {"format": "ringstar-game", "version": 1, "game": game, "players": players, **keys}


def record(game, colours=("red", "green"), seed=1, **keys):
    return read_game(game_file(game, colours, seed=seed, **keys))


def written(path, fields):
    path.write_text(json.dumps(fields), "utf-8")
    return path


def played_out(begun, seed=0, most=20_000):
    """The record after random play to the end, or for `most` actions."""
    draw, game, history = random.Random(seed), begun.game, begun.history
    steps, state = list(history.in_force), history.state
    while state.turn is not None and len(steps) < most:
        action = game.chance(state, begun.seed) or draw.choice(game.choices(state))
        steps.append(game.apply(state, action))
        state = steps[-1].state
    return Record(begun.players, type(history)(game, tuple(steps), len(steps)), begun.seed)
