"""Swings on odd rigs, and rings that turn over."""

import math
import random
from dataclasses import replace

import pytest

from ringstar.core.jsonfile import read_file
from ringstar.games.catalogue import read_game
from ringstar.games.saturn.events import Tipped
from ringstar.games.saturn.rig import Ball, Placement, Size
from ringstar.games.saturn.stability import rest_pose
from ringstar.games.saturn.swing import LONGEST_S, STEP_S, Swing
from tests.saturn_positions import saturn
from tests.support import DATA
from tools.saturn_odd_rigs import odd_rig, some_turn


def first_step(name):
    history = read_file(DATA / "faults" / f"{name}.ringstar", read_game).history
    return history.game.rig, history.steps[0]


def tip(step):
    (event,) = (event for event in step.events if isinstance(event, Tipped))
    return event


def poses(swing):
    shown = [swing.pose]
    while not swing.done:
        swing.advance(STEP_S)
        shown.append(swing.pose)
    return shown


def assert_dies_away(shown):
    assert len(shown) - 1 <= round(LONGEST_S / STEP_S)
    if shown[-1].hangs_free:  # a tip may end at once, against the table
        assert (
            math.degrees(math.dist(shown[-round(0.3 / STEP_S) :][0].angles, shown[-1].angles)) < 2
        )


def test_a_sluggish_rig_comes_to_rest_by_itself():
    rig, step = first_step("glide")
    swing = Swing(rig, step.state.load)
    assert_dies_away(poses(swing))
    assert not swing.steered
    assert swing.pose == rest_pose(rig, step.state.load)


@pytest.mark.parametrize("seed", range(33))
def test_so_does_any_odd_rig_and_as_its_verdict_says(seed):
    rng = random.Random(seed)
    rig = odd_rig(rng)
    before, load = some_turn(rig, rng)
    swing = Swing(rig, load, rest_pose(rig, before).angles)
    shown = poses(swing)
    assert_dies_away(shown)
    assert swing.glide_deg < 2
    assert min(min(pose.heights) for pose in shown) > -1
    assert rest_pose(rig, load).hangs_free != bool(swing.pose.touching or swing.pose.turned_over)


def test_a_ring_far_above_the_table_is_said_to_turn_over():
    rig, step = first_step("past-upright")
    assert (tip(step).ring, tip(step).turned_over) == (Size.LARGE, True)
    watched, skipped = (Swing(rig, frozenset({step.action})) for _ in range(2))
    watched.advance(LONGEST_S + 1)
    skipped.advance(math.inf)
    for swing in watched, skipped:
        assert (swing.pose.turned_over, swing.pose.touching) == ((Size.LARGE,), ())
        assert not swing.touched


def test_a_ring_that_the_table_stops_on_its_way_over_lies_down():
    game, placement = saturn().game, Placement(Size.LARGE, Size.LARGE, 3)
    game = replace(game, rig=replace(game.rig, balls=(*game.rig.balls[:2], Ball(200, 26))))
    assert game.rest_pose_after(game.opening(), placement).turned_over
    event = tip(game.apply(game.opening(), placement))
    assert (event.ring, event.turned_over) == (Size.LARGE, False)
