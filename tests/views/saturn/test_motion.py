from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint

from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Placement, Size
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.views.saturn.motion import Motion
from ringstar.views.saturn.render.sketch import Hole
from ringstar.views.saturn.scene_view import SceneView


@pytest.mark.parametrize("size", [(700, 600), (1800, 1100)], ids=["small", "enlarged"])
def test_a_moving_picture_is_close_to_the_full_one_which_follows_it(qtbot, size):
    still, moved = SceneView(), SceneView()
    pose = Pose(standard_rig(), (0.1, 0.05, -0.1))
    for view, poses in ((still, [pose]), (moved, [Pose(pose.rig, (0.09, 0, 0)), pose])):
        qtbot.addWidget(view)
        view.resize(*size)
        for each in poses:
            view.show_pose(each)
    full, draft = still.grab().toImage(), moved.grab().toImage()
    assert draft != full
    grid = [QPoint(x, y) for x in range(0, size[0], 20) for y in range(0, size[1], 20)]
    off = [
        at for at in grid if abs(full.pixelColor(at).value() - draft.pixelColor(at).value()) > 40
    ]
    assert len(off) < 0.02 * len(grid)
    qtbot.waitUntil(lambda: not moved.findChild(Motion).under_way)
    assert moved.grab().toImage() == full


@pytest.mark.slow
def test_a_long_swing_keeps_its_holes_balls_and_shadows_up_to_date(qtbot):
    still, moved = SceneView(), SceneView()
    rig, balls = standard_rig(), {Placement(Size.LARGE, Size.LARGE, 9): None}
    poses = [Pose(rig, (0.005 * n, -0.004 * n, 0.003 * n)) for n in range(1, 25)]
    for view in (still, moved):
        qtbot.addWidget(view)
        view.resize(500, 440)
    for number, pose in enumerate(poses):
        moved.show_rig(pose, balls if number < 12 else {}, {})
        draft = moved.grab().toImage()
    still.show_pose(poses[-1])
    full = still.grab().toImage()
    assert draft != full
    holes = [still.sketch.hole_point(Hole(*hole)).toPoint() for hole in rig.holes()]
    grid = [QPoint(x, y) for x in range(0, 500, 9) for y in range(0, 440, 9)]
    felt = [at for at in grid if still.sketch.part_at(at.toPointF()) is None]

    def off(points, by):
        values = ((full.pixelColor(at).value(), draft.pixelColor(at).value()) for at in points)
        return sum(abs(one - other) > by for one, other in values)

    assert off(holes, 25) == 0
    assert off(felt, 12) < 0.02 * len(felt)


@pytest.mark.parametrize("rise_mm", [12, 70])
def test_the_felt_follows_a_dragged_pivot(qtbot, rise_mm):
    still, moved = SceneView(), SceneView()
    rig = standard_rig()
    poses = [Pose(replace(rig, pivot_height_mm=rig.pivot_height_mm + n)) for n in (1, 2, rise_mm)]
    for view, shown in ((still, poses[-1:]), (moved, poses)):
        qtbot.addWidget(view)
        view.resize(500, 440)
        view._framed = rig
        for pose in shown:
            view.show_pose(pose)
            view.grab()
    full, draft = still.grab().toImage(), moved.grab().toImage()
    felt = [QPoint(x, y) for x in (20, 480) for y in range(440)]
    off = (abs(full.pixelColor(at).red() - draft.pixelColor(at).red()) > 20 for at in felt)
    assert sum(off) < 4
    qtbot.waitUntil(lambda: not moved.findChild(Motion).under_way)
    assert moved.grab().toImage() == full
