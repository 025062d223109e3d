"""Both simulators against the rules and computer players themselves."""

import random
from dataclasses import replace

import numpy as np
import pytest

from ringstar.games.saturn.game import SaturnRules
from ringstar.games.saturn.levelling import levelled, uneven
from ringstar.games.saturn.rig import Ball
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.games.saturn.shipped import shipped_rigs
from ringstar.games.saturn.stability import rest_pose
from ringstar.games.saturn.tuning import hanging, simulator
from ringstar.games.saturn.tuning.report import seated
from ringstar.games.saturn.tuning.styles import CARELESS, STYLE_EYES, Style, play_by_the_rules
from tools.saturn_odd_rigs import odd_rig, some_turn

KNIFE_EDGE = shipped_rigs()["knife-edge"]
SURE_EYES = [replace(style.eye, mood=0.0, blur=0.0) for style in (Style.MEDIUM, Style.GREEDY)]


@pytest.fixture(scope="module")
def compiled():
    pytest.importorskip("numba")
    from tools.saturn_stock.compiled import simulate

    return simulate


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("rules", [SaturnRules(), SaturnRules(1, True), SaturnRules(2, True)])
def test_players_who_never_err_play_the_same_game_in_all_three(players, rules, compiled):
    # Uneven wood leaves no two holes alike, and heavy balls get players skipped.
    balls = tuple(replace(ball, mass_g=ball.mass_g * players / 2) for ball in KNIFE_EDGE.balls)
    game = seated(levelled(uneven(replace(KNIFE_EDGE, balls=balls), players)), players, rules)
    real = play_by_the_rules(game, SURE_EYES, 1, 0)
    assert simulator.simulate(game, SURE_EYES, 1, 0) == real
    assert compiled(game, SURE_EYES, 1, 0) == real


def test_players_who_err_fare_alike_in_all_three(compiled):
    game, eyes = seated(KNIFE_EDGE, 2, SaturnRules()), (*STYLE_EYES, CARELESS)
    quick = simulator.simulate(game, eyes, 800, 0)
    for other, within in (
        (compiled(game, eyes, 4000, 0), 0.04),
        (play_by_the_rules(game, eyes[:1], 120, 0), 0.1),
    ):
        for ours, theirs in zip(quick, other, strict=False):
            assert ours.seat_shares == pytest.approx(theirs.seat_shares, abs=within)
            assert ours.ring_use == pytest.approx(theirs.ring_use, abs=within / 2)
            assert ours.tipped_tries == pytest.approx(theirs.tipped_tries, abs=within / 2)


def test_verdicts_are_the_rules_own_on_odd_rigs():
    rng, tips = random.Random(1), 0
    for _ in range(150):
        rig = odd_rig(rng)
        _, load = some_turn(rig, rng)
        arrays, holes = hanging.rig_arrays(rig), list(rig.holes())
        weights = arrays.weights + sum(arrays.added[p.ball, holes.index(p[1:])] for p in load)
        (quick,) = simulator.settle(arrays.shape, weights[:, None], np.array(arrays.tilt[:, None]))
        real = min(rest_pose(rig, load).clearances)
        assert quick == pytest.approx(real, abs=0.1) if real > 0 else quick <= 0
        tips += real <= 0
    assert 30 < tips < 120


def test_a_game_ends_when_nothing_holds():
    game = seated(replace(standard_rig(), balls=(Ball(900, 40),) * 3), 3, SaturnRules())
    assert simulator.simulate(game, STYLE_EYES, 2, 0) == play_by_the_rules(game, STYLE_EYES, 2, 0)
