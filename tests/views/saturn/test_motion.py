import pytest
from PySide6.QtCore import QPoint

from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.views.saturn.motion import Motion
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
