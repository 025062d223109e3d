import json
import math
import random
from dataclasses import asdict
from pathlib import Path

import pytest

from ringstar.games.catalogue import read_game
from ringstar.games.saturn.computer.search import Limits, analyse
from ringstar.games.saturn.events import Skipped
from ringstar.games.saturn.game import SaturnRules, tipped
from ringstar.games.saturn.shipped import shipped_rigs
from tests.games.options import every_mixture, named
from tests.games.saturn.computer.tables import odd_rig, played, saturn
from tools.saturn_figures import levelled_by_eye

SOLVED = (Path(__file__).parents[3] / "data" / "saturn" / "solved.jsonl").read_text().splitlines()
UNTIMED = Limits(seconds=math.inf)


@pytest.mark.parametrize("line", SOLVED, ids=range(len(SOLVED)))
def test_solved_positions(line):
    case = json.loads(line)
    record = read_game(case["record"])
    found = analyse(record.game, record.history.state, random.Random(line), UNTIMED)
    assert str(found.placement) in case["best"]
    assert (found.margin, found.exact) == (case["margin"], True)


def minimax(game, state, player, events):
    """By the rules alone, with no pruning."""
    if state.turn is None:
        scores = game.scores(state)
        return scores.pop(player) - max(scores.values())
    steps = [game.apply(state, placement) for placement in game.choices(state)]
    events.update(type(event) for step in steps for event in step.events)
    margins = [minimax(game, step.state, player, events) for step in steps if not tipped(step)]
    return max(margins) if state.turn is player else min(margins)


# Plain minimax cannot reach the end of a longer game. test_ledger.py follows those.
SHORT_GAMES = [rules for rules in every_mixture(SaturnRules) if rules.balls_per_size == 1]


@pytest.mark.parametrize("rules", SHORT_GAMES, ids=named)
@pytest.mark.parametrize("players", [2, 3])
def test_margins_agree_with_plain_minimax(players, rules):
    events = set()
    for seed in range(25):
        rng = random.Random(seed)
        game = saturn(players, odd_rig(seed, holes=3), **asdict(rules))
        state = game.opening()
        while state.turn is not None and len(state.placed) < 3 * players - 4:
            state = game.apply(state, rng.choice(game.choices(state))).state
        if state.turn is None:
            continue
        tried = rng.choice(game.choices(state))
        found = analyse(game, state, rng, UNTIMED, played=tried)
        for placement, margin in ((found.placement, found.margin), (tried, found.played_margin)):
            assert margin == minimax(game, game.apply(state, placement).state, state.turn, events)
        assert found.margin == minimax(game, state, state.turn, events)
    assert Skipped in events


@pytest.mark.slow
@pytest.mark.parametrize("finish_round", [False, True])
@pytest.mark.parametrize("key", shipped_rigs())
def test_shipped_rigs_are_solved_when_levelled_by_eye(key, finish_round):
    game = saturn(rig=levelled_by_eye(shipped_rigs()[key], 3), finish_round=finish_round)
    assert analyse(game, game.opening(), random.Random(0), UNTIMED).exact


@pytest.mark.parametrize(
    "limits",
    [Limits(seconds=0), Limits(math.inf, lambda: True), Limits(math.inf, patience=0)],
    ids=["clock", "cancelled", "effort"],
)
def test_a_search_cut_short_still_holds_and_is_called_an_estimate(limits):
    game = saturn()
    found = analyse(game, game.opening(), random.Random(0), limits)
    assert not found.exact
    assert not tipped(game.apply(game.opening(), found.placement))


def test_nothing_more_is_searched_once_cancelled():
    answers = iter([False] * 20 + [True])  # a further poll would raise
    game = saturn(4, balls_per_size=3)
    analyse(game, game.opening(), random.Random(0), Limits(math.inf, answers.__next__))
    assert not list(answers)


def test_the_last_ball_of_a_larger_game_is_exact():
    actions = [f"{ball} small {n}" for n, ball in enumerate(["small"] * 3)]
    actions += ["medium small 5", "medium small 6", "medium small 7"]
    history = played(saturn(3), *actions)
    found = analyse(history.game, history.state, random.Random(0), UNTIMED)
    assert (found.margin, found.exact) == (history.game.points(found.placement), True)
