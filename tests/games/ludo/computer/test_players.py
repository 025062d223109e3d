import inspect
import random
import subprocess
import sys
from collections import Counter
from dataclasses import replace

import pytest

from ringstar.core.seats import Level
from ringstar.games import computers
from ringstar.games.ludo import computer
from ringstar.games.ludo import game as game_module
from ringstar.games.ludo.computer.lookahead import rate_moves
from ringstar.games.ludo.computer.network import network_path
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import PRESETS, HouseRules
from ringstar.games.ludo.state import Move
from tests.games.ludo.computer.positions import FOUR, RED, RULE_SETS, played, position

WAITING = [0, 0, 0, 0]


def choice(level, game, state, seed=1):
    return computer.choose(game, state, level, random.Random(seed))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "players"),
    [(name, n) for name in RULE_SETS for n in (2, 3, 4) if n == 4 or not RULE_SETS[name].teams],
)
def test_every_level_plays_a_game_out_legally(name, players):
    game = Ludo(FOUR[-players:], RULE_SETS[name])
    steps = played(game, players, dict(zip(game.colours, reversed(Level), strict=False)))
    assert game.winners(steps[-1].state)


# Green's square is red's less 26.
@pytest.mark.parametrize(
    ("face", "red", "green", "square"),
    [
        pytest.param("2", [3, 33, 57, 57], [0, 0, 0, 9], 3, id="is not sent back"),
        pytest.param("2", [28, 55, 57, 57], [0, 0, 0, 4], 28, id="captures before the goal"),
        pytest.param("2", [7, 55, 57, 57], WAITING, 55, id="reaches the goal"),
        pytest.param("globe", [0, 41, 57, 57], WAITING, 0, id="enters"),
        pytest.param("2", [2, 53, 57, 57], WAITING, 2, id="leaves the goal path alone"),
        pytest.param("2", [7, 30, 57, 57], WAITING, 7, id="ends on a globe"),
        pytest.param("2", [46, 50, 57, 57], WAITING, 50, id="ends on the goal path"),
        pytest.param("2", [2, 30, 57, 57], WAITING, 30, id="is furthest ahead"),
        pytest.param("2", [33, 34, 57, 57], [0, 9, 10, 10], 34, id="sent back ends on no globe"),
    ],
)
def test_medium_is_the_priority_yardstick(face, red, green, square):
    assert choice(Level.MEDIUM, *position(face=face, red=red, green=green)) == Move(square)


def test_random_picks_evenly_among_squares_and_easy_leans_to_medium():
    game, state = position(face="2", red=[2, 2, 2, 30], green=WAITING)
    for level, share in (Level.RANDOM, 1 / 2), (Level.EASY, 3 / 4):
        picks = Counter(choice(level, game, state, seed) for seed in range(2000))
        assert picks[Move(30)] / 2000 == pytest.approx(share, abs=0.04)


@pytest.mark.parametrize("level", Level)
def test_no_level_can_see_a_future_throw(level, monkeypatch):
    game = Ludo(FOUR)
    states = [step.state for step in played(game, 1) if len(step.state.routes) > 1][:40]
    before = [choice(level, game, state) for state in states]

    # A throw comes from the seed and its number. The seed is in nothing that a player is given,
    assert list(inspect.signature(computer.choose).parameters) == [
        *("game", "state", "level", "rng", "cancelled", "timed")
    ]
    assert "seed" not in repr((game, states))
    # no player asks for a throw,
    monkeypatch.setattr(game_module, "seeded_face", lambda *_: pytest.fail("looked at the die"))
    with pytest.raises(pytest.fail.Exception):
        game.chance(game.opening(), 1)
    # and with other throws to come, each chooses as before.
    renumbered = [replace(state, throws=state.throws + 1000) for state in states]
    assert [choice(level, game, state) for state in renumbered] == before
    hints = [computers.hint(game, state, level, random.Random(1)) for state in renumbered]
    assert [hint["action"] for hint in hints] == [str(move) for move in before]


def test_expert_captures_the_counter_that_is_about_to_win():
    game, state = position(face="1", red=[0, 20, 47, 56], green=[47, 57, 57, 57])
    assert choice(Level.EXPERT, game, state) == Move(20)


def test_expert_still_fights_for_second_place():
    rules = HouseRules(play_for_places=True)
    game, state = position(rules, "1", red=[0, 20, 47, 56], yellow=[57] * 4, green=[47, 57, 57, 57])
    best, *others = rate_moves(game, state)
    assert best.move == Move(20)
    assert best.chance > others[0].chance + 0.05


def test_expert_counts_a_partners_win_as_its_own():
    game, state = position(
        PRESETS["teams"], "2", red=[55, 57, 57, 57], yellow=WAITING, green=[57] * 4, blue=WAITING
    )
    (rated,) = rate_moves(game, state)
    assert list(rated.chances.values()) == [1, 0, 1, 0]


def test_a_cancelled_choice_is_legal():
    game, state = position(face="2", red=[2, 30, 57, 57], green=WAITING)
    move = computer.choose(game, state, Level.EXPERT, random.Random(), lambda: True)
    assert move in game.choices(state)


@pytest.mark.parametrize("level", Level)
def test_there_is_no_hint_without_a_choice(level):
    game = Ludo(FOUR, PRESETS["quick"])
    for state in game.opening(), played(game, 1)[-1].state:
        assert computers.hint(game, state, level, random.Random()) == {"action": None}


def test_the_experts_hint_ranks_every_move():
    game, state = position(face="2", red=[2, 20, 30, 55], green=WAITING)
    hint = computers.hint(game, state, Level.EXPERT, random.Random())
    chances = [move["win_chance"] for move in hint["moves"]]
    assert {move["action"] for move in hint["moves"]} == set(map(str, game.choices(state)))
    assert chances == sorted(chances, reverse=True)
    assert hint["action"] == hint["moves"][0]["action"]
    assert chances[0] == pytest.approx(rate_moves(game, state)[0].chances[RED], abs=1e-4)


def test_the_weights_are_under_a_megabyte():
    assert sum(network_path(name).stat().st_size for name in ("standard", "house")) < 1_000_000


def test_only_the_expert_needs_numpy_and_nobody_needs_numba():
    script = """
import sys
from ringstar.games import computers
from ringstar.games.ludo import coach, computer, danger, review
assert "numpy" not in sys.modules
from ringstar.games.ludo.computer import network
assert "numba" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
