import random
from dataclasses import replace

import pytest

from ringstar.core.seats import Colour, Level
from ringstar.games import tournament
from ringstar.games.computers import choose, hint
from ringstar.games.saturn.game import Saturn, tipped
from ringstar.games.saturn.rigfile import standard_rig
from tests.games.saturn.computer.tables import odd_rig, saturn, with_ball_masses


def play(game, level, seed):
    rng, state, steps = random.Random(seed), game.opening(), []
    while state.turn is not None:
        assert len(steps) < 2000
        steps.append(game.apply(state, choose(game, state, level, rng, cancelled=lambda: True)))
        state = steps[-1].state
    return steps


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_games_end_and_the_expert_never_tips(level, players):
    for seed in range(4):
        game = saturn(players, odd_rig(seed, 5), balls_per_size=1 + seed % 2, finish_round=seed > 1)
        steps = play(game, level, seed)
        assert game.winners(steps[-1].state)
        assert level is not Level.EXPERT or not any(map(tipped, steps))


def test_easy_tips_more_often_than_medium_which_tips_too():
    easy, medium = (
        sum(tipped(step) for seed in range(30) for step in play(saturn(), level, seed))
        for level in (Level.EASY, Level.MEDIUM)
    )
    assert easy > medium > 0


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM])
def test_a_game_ends_where_only_the_least_tempting_holes_hold(level):
    game = saturn(rig=with_ball_masses(standard_rig(), 17, 60, 60))
    assert play(game, level, 0)[-1].state.placed


@pytest.mark.slow
@pytest.mark.parametrize("stronger", [1, 2, 3])
def test_each_level_beats_the_one_below(stronger):
    game, levels = saturn(), tuple(Level)[stronger - 1 : stronger + 1]
    results = list(tournament.Tournament(game, levels, seed=1).results(20, workers=1))
    lower, upper = tournament.wins(game.colours, results)
    assert upper > lower


@pytest.mark.parametrize("level", Level)
def test_no_hint_while_levelling(level):
    game = replace(saturn(), levelling=True)
    assert hint(game, game.opening(), level, random.Random(0)) == {"action": None}


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM])
def test_no_ball_goes_where_one_as_light_has_just_tipped(level):
    after_a_tip = 0
    for seed in range(12):
        tips = []
        for step in play(Saturn.new(tuple(Colour), {}, seed), level, seed):
            ball, *hole = step.action
            assert not any(list(tip[1:]) == hole and tip.ball <= ball for tip in tips)
            after_a_tip += bool(tips)
            tips = [*tips, step.action] if tipped(step) else []
    assert after_a_tip > 5
