import random
from dataclasses import replace

import pytest

from ringstar.games.saturn.feel import dip, felt_pose
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import EMPTY, Placement, Size
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.games.saturn.stability import rest_pose
from ringstar.games.saturn.stock import Stock, stock_rigs
from tests.saturn_positions import BRUSHES, TIPS


def test_the_rings_carry_a_third_of_the_held_ball():
    rig, load = standard_rig(), frozenset({Placement(Size.SMALL, Size.MEDIUM, 2)})
    balls = list(rig.balls)
    balls[BRUSHES.ball] = replace(balls[BRUSHES.ball], mass_g=balls[BRUSHES.ball].mass_g / 3)
    lighter = rest_pose(replace(rig, balls=tuple(balls)), load | {BRUSHES})
    assert felt_pose(rig, load, BRUSHES).angles == pytest.approx(lighter.angles)


def test_a_lean_stops_at_the_table():
    rig = replace(standard_rig(), pivot_height_mm=30.0)
    felt = felt_pose(rig, EMPTY, TIPS)
    assert min(felt.clearances) == pytest.approx(0, abs=0.01)
    assert dip(Pose(rig), felt).share == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_dip_of_a_third_of_the_way_tells_what_holds(players):
    rng, right = random.Random(players), []
    for rig in stock_rigs(Stock.ORDINARY, players)[:6]:
        load = EMPTY
        for _ in range(4):
            rest, holding = rest_pose(rig, load), []
            for held in rng.sample([p for ball in Size for p in rig.placements(load, ball)], 40):
                holds = rest_pose(rig, load | {held}).hangs_free
                right.append(holds == (dip(rest, felt_pose(rig, load, held)).share < 1 / 3))
                holding += [held] * holds
            load |= set(holding[:1])
    assert sum(right) / len(right) > 0.96
