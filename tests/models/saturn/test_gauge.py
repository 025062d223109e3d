import math
import random
from dataclasses import replace

import pytest
from PySide6.QtCore import QObject, QTimer

from ringstar.games.saturn.feel import felt_pose
from ringstar.games.saturn.levelling import is_level
from ringstar.games.saturn.pose import Pose, tilt_limit_deg
from ringstar.games.saturn.rig import Placement, Size
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.games.saturn.stability import rest_pose
from ringstar.games.saturn.vectors import dot
from ringstar.models.playback import pace
from ringstar.models.saturn.gauge import Finding, Reading
from ringstar.models.saturn.meter import Frame, Meter
from tests.saturn_positions import BRUSHES, saturn
from tools.saturn_odd_rigs import odd_rig, some_turn

LIMIT_DEG = tilt_limit_deg(standard_rig(), Size.LARGE)


def large_ring_at(degrees, **changes):
    return Pose(replace(standard_rig(), **changes), (0.0, 0.0, math.radians(degrees)))


@pytest.mark.parametrize(
    ("degrees", "finding", "alarmed"),
    [
        (0, Finding.LEVEL, False),
        (2, Finding.LOW, False),
        (12, Finding.LOW, True),
        (17, Finding.TOUCHES, True),
    ],
)
def test_what_is_said_of_the_nearest_ring(degrees, finding, alarmed):
    reading = Reading.of(large_ring_at(degrees))
    ring = reading.rings[reading.nearest]
    assert (reading.nearest, ring.finding, ring.alarm > 0) == (Size.LARGE, finding, alarmed)


@pytest.mark.parametrize("share", [0, 0.5, 1])
def test_a_tilt_is_read_as_a_share_of_the_way_to_the_table(share):
    reading = Reading.of(large_ring_at(share * LIMIT_DEG))
    assert reading.rings[Size.LARGE].tilt_share == pytest.approx(share)


def test_a_ring_past_upright_has_turned_over_and_touches_nothing():
    pose = large_ring_at(120, pivot_height_mm=200).above_table()
    reading = Reading.of(pose)
    assert (reading.nearest, reading.rings[Size.LARGE].finding) == (Size.LARGE, Finding.TURNED_OVER)


def test_all_are_level_exactly_when_levelling_says_so():
    draw = random.Random(1)
    poses = [
        Pose(standard_rig(), tuple(draw.uniform(-0.012, 0.012) for _ in Size)) for _ in range(300)
    ]
    readings = map(Reading.of, poses)
    by_levelling = [all(is_level(pose, ring) for ring in Size) for pose in poses]
    assert [
        {ring.finding for ring in each.rings} == {Finding.LEVEL} for each in readings
    ] == by_levelling
    assert 30 < sum(by_levelling) < 270


def test_no_ring_near_the_table_looks_safe():
    poses = [rest_pose(*each).above_table() for each in map(odd_load, range(200))]
    poses.append(Pose(replace(standard_rig(), pivot_height_mm=24)))  # level, and 1 mm clear
    near = [Reading.of(pose) for pose in poses if min(pose.clearances) < 3]
    assert len(near) > 50
    assert all(reading.rings[reading.nearest].alarm >= 0.5 for reading in near)


def odd_load(seed):
    rig = odd_rig(rng := random.Random(seed))
    return rig, some_turn(rig, rng)[1]


def test_a_counterweight_draws_the_mark_back_towards_the_middle():
    rig, heavy = standard_rig(), frozenset({Placement(Size.SMALL, Size.LARGE, 3)})
    lowered = Placement(Size.MEDIUM, Size.LARGE, 10)
    rest, lean = (
        Reading.of(pose).rings[Size.LARGE].mark
        for pose in (
            rest_pose(rig, heavy),
            felt_pose(rig, heavy, lowered),
        )
    )
    assert 0 < dot(rest, lean) < dot(rest, rest)


def test_the_line_of_a_touch_stays_through_the_swing_and_goes_with_the_verdict(begun):
    model = begun(saturn(assistance={"red": "feel"}))
    model.hand.pick(BRUSHES.ball)
    model.press(BRUSHES)
    model.feeler.playback.skip()
    model.press(BRUSHES)
    lean, lines = Reading.of(model.pose), set()
    while not model.table.state.placed:
        model.playback.advance(0.1)
        model.meter.findChild(QTimer).timeout.emit()
        lines.add(model.meter.frame.touch)
    assert lines - {None} == {(Reading.of(Pose(standard_rig())), lean)}
    model.skip()
    assert model.meter.frame.touch is None


def test_with_reduced_motion_a_mark_moves_at_once_and_leaves_no_trail(qapp):
    pace.reduced = True
    meter = Meter(large_ring_at(0), owner := QObject())
    meter.follow(large_ring_at(9))
    assert meter.frame == Frame(Reading.of(large_ring_at(9)))
    assert not owner.findChild(QTimer).isActive()
