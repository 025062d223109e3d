import math

import pytest

from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.models.saturn.gauge import Finding, Reading


def large_ring_at(degrees):
    return Reading.of(Pose(standard_rig(), (0.0, 0.0, math.radians(degrees))))


@pytest.mark.parametrize(
    ("degrees", "named", "finding"),
    [
        (0, Size.MEDIUM, Finding.ALL_LEVEL),
        (2, Size.MEDIUM, Finding.HANGS_LOWEST),
        (10, Size.LARGE, Finding.LOW),
        (17, Size.LARGE, Finding.TOUCHES),
    ],
)
def test_the_sentence_is_about_the_ring_nearest_the_table(degrees, named, finding):
    reading = large_ring_at(degrees)
    assert (reading.named, reading.finding) == (named, finding)


def test_a_ring_has_all_its_room_when_level_and_none_at_its_limit():
    level = large_ring_at(0).rings[Size.LARGE]
    assert (level.clearance_mm, level.room) == (41, 1)
    assert large_ring_at(level.limit_deg).rings[Size.LARGE].room == pytest.approx(0, abs=1e-9)
