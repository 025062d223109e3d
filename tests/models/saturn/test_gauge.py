import math
import random
from dataclasses import replace

import pytest

from ringstar.games.saturn.levelling import is_level
from ringstar.games.saturn.pose import Pose, tilt_limit_deg
from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.models.saturn.gauge import Finding, Reading

LIMIT_DEG = tilt_limit_deg(standard_rig(), Size.LARGE)


def large_ring_at(degrees, **changes):
    return Pose(replace(standard_rig(), **changes), (0.0, 0.0, math.radians(degrees)))


@pytest.mark.parametrize(
    ("degrees", "named", "finding", "alarmed"),
    [
        (0, Size.MEDIUM, Finding.ALL_LEVEL, False),
        (2, Size.MEDIUM, Finding.HANGS_LOWEST, False),
        (12, Size.LARGE, Finding.LOW, True),
        (17, Size.LARGE, Finding.TOUCHES, True),
    ],
)
def test_the_sentence_is_about_the_ring_nearest_the_table(degrees, named, finding, alarmed):
    reading = Reading.of(large_ring_at(degrees))
    assert (reading.named, reading.finding) == (named, finding)
    assert (reading.rings[named].alarm > 0) == alarmed


@pytest.mark.parametrize("share", [0, 0.5, 1])
def test_a_tilt_is_read_as_a_share_of_the_way_to_the_table(share):
    reading = Reading.of(large_ring_at(share * LIMIT_DEG))
    assert reading.rings[Size.LARGE].tilt_share == pytest.approx(share)


def test_a_ring_past_upright_has_turned_over_and_touches_nothing():
    pose = large_ring_at(120, pivot_height_mm=200).above_table()
    reading = Reading.of(pose)
    assert (reading.named, reading.finding) == (Size.LARGE, Finding.TURNED_OVER)


def test_all_are_level_exactly_when_levelling_says_so():
    draw = random.Random(1)
    poses = [
        Pose(standard_rig(), tuple(draw.uniform(-0.012, 0.012) for _ in Size)) for _ in range(300)
    ]
    by_levelling = [all(is_level(pose, ring) for ring in Size) for pose in poses]
    assert [Reading.of(pose).finding is Finding.ALL_LEVEL for pose in poses] == by_levelling
    assert 30 < sum(by_levelling) < 270
