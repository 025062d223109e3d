"""The simulator against the rules and computer players themselves."""

import random
from dataclasses import replace

import numpy as np
import pytest

from ringstar.games.saturn.game import SaturnRules
from ringstar.games.saturn.levelling import levelled, uneven
from ringstar.games.saturn.rig import Ball, Placement, Size
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.games.saturn.shipped import shipped_rigs
from ringstar.games.saturn.stability import rest_pose
from ringstar.games.saturn.tuning import hanging, simulator
from ringstar.games.saturn.tuning.report import seated
from ringstar.games.saturn.tuning.styles import STYLE_EYES, Style
from tests.games.options import every_mixture, named
from tools.saturn_odd_rigs import odd_rig, some_turn
from tools.saturn_stock import real_games
from tools.saturn_stock.real_games import CARELESS, play_by_the_rules

KNIFE_EDGE = shipped_rigs()["knife-edge"]
SURE_EYES = [replace(style.eye, mood=0.0, blur=0.0) for style in (Style.MEDIUM, Style.GREEDY)]


under_every_option = pytest.mark.parametrize("rules", every_mixture(SaturnRules), ids=named)


def touchy(players, rules):
    """Uneven wood leaves no two holes alike, and heavy balls get players skipped."""
    balls = tuple(replace(ball, mass_g=ball.mass_g * players / 2) for ball in KNIFE_EDGE.balls)
    return seated(levelled(uneven(replace(KNIFE_EDGE, balls=balls), players)), players, rules)


@under_every_option
@pytest.mark.parametrize("players", [2, 3, 4])
def test_players_who_never_err_play_the_same_game(players, rules):
    game = touchy(players, rules)
    assert simulator.simulate(game, SURE_EYES, 1, 0) == play_by_the_rules(game, SURE_EYES, 1, 0)


@under_every_option
def test_the_rules_make_the_same_of_the_simulators_tries(rules, monkeypatch):
    tries, choose = [], simulator._Batch._choose

    def noted(batch, games, later, clearances):
        chosen = choose(batch, games, later, clearances)
        if clearances.max() > 0:
            tries.append((batch._going[0][1], int(chosen[0])))
        return chosen

    def repeated(game, state, eye, rng):
        assert tries, "the real game goes on"
        seat, choice = tries.pop(0)
        assert state.turn is game.order[seat]
        return [Placement(ball, *hole) for ball in Size for hole in game.rig.holes()][choice]

    monkeypatch.setattr(simulator._Batch, "_choose", noted)
    monkeypatch.setattr(real_games, "choose_by_eye", repeated)
    tips = 0
    for seed in range(9):
        players, eyes = 2 + seed % 3, [Style.EASY.eye]
        game = touchy(players, rules) if seed % 2 else seated(standard_rig(), players, rules)
        (quick,) = simulator.simulate(game, eyes, 1, seed)
        assert (quick,) == play_by_the_rules(game, eyes, 1, seed)
        tips += quick.tries - sum(quick.balls)
    assert tips


@pytest.mark.parametrize(
    ("eye", "games", "within"),
    [
        pytest.param(Style.EASY.eye, 120, 0.1, id="easy, briefly"),
        *(
            pytest.param(eye, 300, 0.08, id=name, marks=pytest.mark.slow)
            for name, eye in zip([*Style, "careless"], [*STYLE_EYES, CARELESS], strict=True)
        ),
    ],
)
def test_players_who_err_fare_alike(eye, games, within):
    game = seated(KNIFE_EDGE, 2, SaturnRules())
    (quick,) = simulator.simulate(game, [eye], 800, 0)
    (real,) = play_by_the_rules(game, [eye], games, 0)
    assert quick.seat_shares == pytest.approx(real.seat_shares, abs=within)
    assert quick.ring_use == pytest.approx(real.ring_use, abs=within / 2)
    assert quick.tipped_tries == pytest.approx(real.tipped_tries, abs=within / 2)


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
