import math
from itertools import pairwise

import pytest

from ringstar.games.saturn.rig import EMPTY, Size
from ringstar.games.saturn.rolling import roll_off
from ringstar.games.saturn.stability import rest_pose
from ringstar.games.saturn.stock import Stock, stock_rigs


@pytest.mark.parametrize("rig", stock_rigs(Stock.ORDINARY, 3)[::4], ids=lambda rig: rig.name)
def test_a_ball_rolls_from_any_hole_to_the_open_table_without_a_jump(rig):
    poses = {each: rest_pose(rig, frozenset([each])) for each in rig.placements(EMPTY, Size.LARGE)}
    tips = {each: pose.above_table() for each, pose in poses.items() if not pose.hangs_free}
    assert tips
    radius = rig.balls[Size.LARGE].diameter_mm / 2
    for placement, pose in tips.items():
        way = [ball.centre for ball in roll_off(pose, placement)]
        assert way[0] == pose.to_world(placement.ring, rig.ball_centre(placement))
        assert max(math.dist(*pair) for pair in pairwise(way)) < radius / 2
        assert min(z for _, _, z in way) >= radius - rig.pivot_height_mm
        assert math.hypot(*way[-1][:2]) > rig.rings[-1].outer_radius_mm + radius
        assert way[-1][2] < 2 * radius - rig.pivot_height_mm
