import json
import math
import random

import pytest

from ringstar.games.saturn import levelling
from ringstar.games.saturn.dynamics import Dynamics, hinge_damping
from ringstar.games.saturn.pose import Pose, tilt_limit_deg
from ringstar.games.saturn.rig import EMPTY, Ball, Placement, Rig, Size
from ringstar.games.saturn.rigfile import read_rig, standard_rig
from ringstar.games.saturn.stability import moments, rest_pose
from ringstar.games.saturn.stock import Stock, stock_rigs
from ringstar.games.saturn.swing import STEP_S, Swing
from ringstar.games.saturn.vectors import ZERO, add, dot
from tests.support import DATA

RIG = standard_rig()


def simulated(name):
    data = json.loads((DATA / "saturn" / name).read_text())
    rigs = [read_rig(rig) for rig in data["rigs"]]
    return [(rigs[case["rig"]], load_of(*case["load"]), case) for case in data["cases"]]


def load_of(*balls):
    return frozenset(Placement(Size[b.upper()], Size[r.upper()], hole) for b, r, hole in balls)


def degrees(angles):
    return [math.degrees(angle) for angle in angles]


def energy(rig, load, angles):
    return sum(map(dot, Pose(rig, angles).ups, moments(rig, load)))


def swung(rig, load, frame_s=1 / 60):
    swing = Swing(rig, load)
    while not swing.done:
        swing.advance(frame_s)
    return swing


@pytest.mark.parametrize(("rig", "load", "case"), simulated("rest-poses.json"))
def test_rest_pose_verdict_and_swing_match_the_simulation(rig, load, case):
    pose, valid = rest_pose(rig, load), case["verdict"] == "valid"
    assert pose.hangs_free == valid
    end = swung(rig, load).pose
    if valid:
        assert degrees(pose.angles) == pytest.approx(case["angles_deg"], abs=0.01)
        assert end == pose
    else:
        assert min(end.clearances) == pytest.approx(0, abs=0.06)


@pytest.mark.parametrize(("rig", "load", "case"), simulated("swings.json"))
def test_free_swings_match_the_simulation(rig, load, case):
    dynamics, angles, speeds, steps = Dynamics(rig, load), ZERO, ZERO, 0
    for seconds, expected in zip(case["times_s"], case["angles_deg"], strict=True):
        while steps < round(seconds / STEP_S):
            angles, speeds = dynamics.step(angles, speeds, STEP_S)
            steps += 1
        assert degrees(angles) == pytest.approx(expected, abs=0.1)


@pytest.mark.parametrize(("ball", "holes"), [(Size.LARGE, 2), (Size.MEDIUM, 6), (Size.SMALL, 14)])
def test_holes_of_the_large_ring_that_hold(ball, holes):
    loads = (frozenset({Placement(ball, Size.LARGE, hole)}) for hole in range(14))
    assert sum(rest_pose(RIG, load).hangs_free for load in loads) == holes


def test_a_top_heavy_balance_is_no_rest_pose():
    heavy = Rig("", 52, 12, (Ball(200, 26),) * 3, RIG.rings)
    on_the_hinge = load_of(("large", "large", 0), ("large", "large", 7))
    pose = rest_pose(heavy, on_the_hinge)
    assert not pose.hangs_free
    assert energy(heavy, on_the_hinge, pose.angles) < energy(heavy, on_the_hinge, ZERO)
    assert swung(heavy, on_the_hinge).pose.touching


def test_no_nudge_lowers_a_rest_pose():
    draw = random.Random(5)
    for _ in range(200):
        holes = draw.sample(list(RIG.holes()), draw.randint(1, 30))
        load = frozenset(Placement(draw.choice(list(Size)), *hole) for hole in holes)
        rest = rest_pose(RIG, load).angles
        for _ in range(10):
            nudge = tuple(draw.gauss(0, 1e-3) for _ in Size)
            assert energy(RIG, load, add(rest, nudge)) > energy(RIG, load, rest)


def test_a_ring_past_upright_has_no_clearance_even_on_a_tall_stand():
    tall = Rig("", 500, 12, RIG.balls, RIG.rings)
    assert Pose(tall, (0, 0, 1.5)).hangs_free
    assert not Pose(tall, (0, 0, 1.6)).hangs_free


def test_the_tilt_limit_is_where_clearance_runs_out():
    limit = math.radians(tilt_limit_deg(RIG, Size.LARGE))
    pose = Pose(RIG, (0, 0, limit))
    assert pose.clearances[Size.LARGE] == pytest.approx(0, abs=1e-9)
    assert pose.lowest_point(Size.LARGE)[2] == pytest.approx(-RIG.pivot_height_mm)


def test_the_standard_rig_has_the_documented_damping():
    assert hinge_damping(RIG) == pytest.approx((0.0106, 0.0101, 0.0043), abs=5e-5)


def test_a_ring_can_brush_the_table_and_come_free():
    swing = swung(RIG, load_of(("medium", "large", 1)))
    assert swing.touched == {Size.LARGE}
    assert swing.pose.hangs_free


def test_the_frame_rate_does_not_change_a_swing():
    load = load_of(("large", "large", 3))
    assert swung(RIG, load, 1 / 144).pose == swung(RIG, load, 0.1).pose


@pytest.mark.parametrize("seed", range(20))
def test_an_uneven_rig_can_be_levelled_exactly(seed):
    rig = levelling.uneven(RIG, seed)
    assert rig == levelling.uneven(RIG, seed)
    assert rest_pose(levelling.levelled(rig), EMPTY).angles == pytest.approx(ZERO, abs=1e-9)


@pytest.mark.parametrize("stock", Stock)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_stock_rig_hangs_plainly_crooked_and_levels_to_its_own_balance(stock, players):
    for seed, made in enumerate(stock_rigs(stock, players)):
        pose = rest_pose(rig := levelling.uneven(made, seed))
        assert pose.hangs_free
        assert min(abs(pose.lean_deg(ring)) for ring in Size) >= 3
        level = levelling.levelled(rig)
        assert all(abs(levelling.weight_share(level, ring)) < 0.9 for ring in Size)
        for ring, own in zip(level.rings, made.rings, strict=True):
            assert ring.centre_of_mass == pytest.approx(own.centre_of_mass, abs=1e-9)


def test_trimming_an_inner_ring_leaves_the_large_one_level():
    rig = levelling.with_trim(levelling.levelled(levelling.uneven(RIG, 3)), Size.MEDIUM, 3)
    pose = rest_pose(rig)
    assert levelling.is_level(pose, Size.LARGE)
    assert not levelling.is_level(pose, Size.MEDIUM)


def test_the_bias_shrinks_where_the_trims_would_be_out_of_range():
    rig = RIG.with_ring(Size.SMALL, mass_g=2, drop_mm=1)
    for seed in range(10):
        level = levelling.levelled(levelling.uneven(rig, seed))
        assert rest_pose(level).angles == pytest.approx(ZERO, abs=1e-9)
