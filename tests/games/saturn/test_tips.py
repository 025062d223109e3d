import random

import pytest

from ringstar.games.saturn.game import tipped
from ringstar.games.saturn.holemap import clearance_after
from ringstar.games.saturn.rig import Placement
from ringstar.games.saturn.tips import explain
from tests.saturn_positions import LARGE, MEDIUM, SMALL, TIPS, past_upright, saturn


def explained(tried, before=()):
    history = saturn(before).history
    return explain(history.game, history.state, tried)


def test_the_heaviest_ball_that_would_have_held_is_named():
    assert explained(Placement(LARGE, LARGE, 1)).instead == Placement(MEDIUM, LARGE, 1)
    assert explained(TIPS).instead == TIPS._replace(ball=SMALL)


def test_a_ball_that_the_player_no_longer_has_is_not_named():
    tip = explained(TIPS, [Placement(SMALL, SMALL, 0), Placement(SMALL, SMALL, 5)])
    assert (tip.instead, tip.holes_away) == (Placement(LARGE, LARGE, 0), 3)


@pytest.mark.parametrize("seed", range(4))
def test_all_that_is_said_of_a_tip_is_true(seed):
    history, draw, tips = saturn(rules={"balls_per_size": 3}).history, random.Random(seed), 0
    game = history.game
    while (state := history.state).turn:
        history = history.after(tried := draw.choice(game.choices(state)))
        if not tipped(history.steps[-1]):
            continue
        tip, tips = explain(game, state, tried), tips + 1
        assert tip.too_far_mm == pytest.approx(-clearance_after(game.rig, state.load, tried))
        assert tip.lay_at[2] == pytest.approx(-game.rig.pivot_height_mm, abs=0.1)
        if tip.instead:
            assert not tipped(game.apply(state, tip.instead))
        else:
            same_ball = (each for each in game.choices(state) if each.ball is tried.ball)
            assert all(tipped(game.apply(state, each)) for each in same_ball)
    assert tips


def test_a_ring_that_turns_over_lies_nowhere():
    game = past_upright().game
    tip = explain(game, game.opening(), TIPS)
    assert (tip.too_far_mm, tip.lay_at, tip.turned_over) == (None, None, LARGE)
