"""What the scene draws to explain the balance, and how its camera comes home."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QLineF, Qt
from PySide6.QtTest import QTest

from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.views.saturn.motion import Motion
from ringstar.views.saturn.render.camera import Camera
from ringstar.views.saturn.scene_view import SceneView


@pytest.fixture
def scene(qtbot):
    view = SceneView()
    qtbot.addWidget(view)
    view.resize(900, 620)
    return view


@pytest.mark.parametrize("ring", Size)
@pytest.mark.parametrize("way", [1, -1])
def test_the_light_on_the_felt_tells_leaning_from_lying_and_the_side(scene, ring, way):
    rig = replace(standard_rig(), pivot_height_mm=45.0)
    scene.set_camera(Camera(elevation_deg=90))

    def beyond_the_rim(pose, side):
        scene.show_pose(pose)
        scene.findChild(Motion).under_way = False
        out = QLineF(0, 0, *down.normal(ring)[:2]).unitVector().p2() * side * 168
        return scene.grab().toImage().pixelColor(scene.sketch.felt.map(out).toPoint())

    # The rings outside it turn back, so that it alone sinks.
    rig = replace(rig, rings=tuple(replace(each, hinge_deg=0) for each in rig.rings))
    tilts = [way * (size is ring) - way * (size == ring + 1) for size in Size]
    down = Pose(rig, tuple(tilts)).above_table()
    leaning = Pose(rig, tuple(0.7 * angle for angle in down.angles))
    assert down.touching == (ring,)
    level, amber, red = (beyond_the_rim(pose, 1) for pose in (Pose(rig), leaning, down))
    assert level.red() < level.green() - 20
    assert amber.red() > level.red() + 50
    assert red.red() - red.green() > max(30, amber.red() - amber.green() + 30)
    assert beyond_the_rim(down, -1).red() < level.red() + 10


def test_reset_view_is_offered_once_the_camera_has_moved(scene):
    scene.show()
    assert scene.reset_button.isHidden()
    scene.set_camera(Camera().orbited(40, -20).zoomed(1.5))
    assert scene.reset_button.isVisible()
    assert scene.rect().contains(scene.reset_button.geometry())
    QTest.mouseClick(scene.reset_button, Qt.MouseButton.LeftButton)
    assert scene.camera == Camera()
    assert scene.reset_button.isHidden()
