import json
import random
import subprocess
import sys
import time
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from ringstar.core.record import write_record
from ringstar.games.catalogue import open_game
from ringstar.models.household.model import Household
from ringstar.models.settings import Settings
from ringstar.models.shelf import Shelf
from tests.support import eventually


def run_and_kill(seed, draw, out):
    """What the app said before it died, by way of the file `out`."""
    command = [sys.executable, "-m", "tests.endurance.victim", str(seed)]
    # Every third kill waits for a review; the rest come at any moment of play.
    cue, longest_s = ('["reviewing"', 0.05) if seed % 3 == 2 else ('["ready"', 0.7)
    with out.open("w") as stdout:
        streams = {"stdout": stdout, "stderr": subprocess.PIPE, "text": True}
        app = subprocess.Popen(command, cwd=Path(__file__).parents[2], **streams)
    try:
        eventually(lambda: cue in out.read_text() or app.poll() is not None, seconds=120)
        time.sleep(draw.uniform(0, longest_s))
        alive = app.poll() is None
    finally:
        app.kill()
    _, errors = app.communicate(timeout=120)  # its workers share the pipe, so they must end too
    assert alive, errors
    # A worker that was starting up may complain that its parent has gone.
    complaints = errors.partition('Traceback (most recent call last):\n  File "<string>"')[0]
    assert [line for line in complaints.splitlines() if "plugin does not support" not in line] == []
    return [json.loads(line) for line in out.read_text().split("\n")[:-1]]


@cache
def game_in(path, content):
    """Replayed once for each content, since most files lie untouched from kill to kill."""
    return open_game(path)


@pytest.mark.slow
def test_every_finished_action_and_result_survives_a_kill(
    own_folders, tmp_path, pytestconfig, qapp, inline_workers
):
    draw, finished, last_words = random.Random(1), {}, Counter()
    unfinished = None
    for seed in range(pytestconfig.getoption("kills")):
        said = run_and_kill(seed, draw, tmp_path / "said")
        if unfinished:
            assert said[0] == ["continued", unfinished.seed, write_record(unfinished)["actions"]]
        finished |= {game: actions for what, game, actions in said if actions}
        last_words[said[-1][0]] += 1

        paths = sorted(own_folders.rglob("*.ringstar"), key=lambda path: path.stat().st_mtime)
        on_disk = {path: game_in(path, path.read_bytes()) for path in paths}
        by_seed = {game.seed: game for game in on_disk.values()}
        assert len(by_seed) == len(on_disk), "a stale lock made a game fork"
        for game, actions in finished.items():
            assert by_seed[game].history.at_end
            assert write_record(by_seed[game])["actions"][: len(actions)] == actions
        # A kill can come between a game's last write and its move to the finished ones.
        listed = [
            game
            for path, game in on_disk.items()
            if path.parent.name == "games" and not game.game.concluded(game.history.state)
        ]
        unfinished = listed[-1] if listed else None
    assert not list(own_folders.rglob("*.damaged-*"))
    assert finished
    shelf = Shelf(own_folders / "games")
    household = Household(Settings(), shelf, own_folders / "results.json")
    household.reload()
    ended = {
        game.seed: (game.players, game.game.winners(game.history.state))
        for game in on_disk.values()
        if game.history.state.turn is None
    }
    assert {game.seed: (game.players, game.winners) for game in household.games} == ended
    assert len(household.games) == len(ended) > 0
    print(f"last reports before a kill: {dict(last_words)}")
