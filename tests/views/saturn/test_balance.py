"""What the scene draws to explain the balance, and how its camera comes home."""

import pytest
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtTest import QTest

from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.views.saturn.motion import Motion
from ringstar.views.saturn.render.camera import Camera
from ringstar.views.saturn.scene_view import SceneView

HIDES_HOLES = Pose(standard_rig(), (0.0, 0.0, -0.25))


@pytest.fixture
def scene(qtbot):
    view = SceneView()
    qtbot.addWidget(view)
    view.resize(900, 620)
    return view


def changes(scene, act):
    """Tells how much `act` changed the picture near a point."""
    before = scene.grab().toImage()
    act()
    scene.findChild(Motion).under_way = False
    after = scene.grab().toImage()

    def near(point, reach=1):
        steps = range(-reach, reach + 1)
        pixels = [(point + QPointF(x, y)).toPoint() for x in steps for y in steps]
        return max(
            abs(before.pixelColor(at).lightness() - after.pixelColor(at).lightness())
            for at in pixels
        )

    return near


def test_the_felt_glows_under_the_lowest_point_and_not_opposite(scene):
    pose = Pose(standard_rig(), (0.0, 0.0, 0.26))
    near = changes(scene, lambda: scene.show_pose(pose))
    x, y, _ = pose.lowest_point(Size.LARGE)
    low, high = (
        scene.sketch.projection.point((way * x, way * y, -pose.rig.pivot_height_mm))
        for way in (1.1, -1.45)
    )
    assert near(low) > 50
    assert near(high) < 10


def test_an_outline_is_hidden_by_the_ring_in_front(scene):
    scene.show_pose(HIDES_HOLES)
    near = changes(scene, lambda: scene.show_outline(Size.MEDIUM))
    sketch, ring = scene.sketch, scene.sketch.rings[Size.MEDIUM]
    face, radius = ring.plane(ring.face_mm), ring.measures.outer_radius_mm
    rim = [face.map(QLineF.fromPolar(radius, angle).p2()) for angle in range(0, 360, 5)]
    margins = [QPointF(x, y) for x in (-5, 5) for y in (-5, 5)]
    behind = [at for at in rim if all(sketch.part_at(at + m) is Size.LARGE for m in margins)]
    assert len(behind) > 5
    assert not any(map(near, behind))
    assert sum(near(at) > 20 for at in rim) > len(rim) / 2


def test_reset_view_is_offered_once_the_camera_has_moved(scene):
    scene.show()
    assert scene.reset_button.isHidden()
    scene.set_camera(Camera().orbited(40, -20).zoomed(1.5))
    assert scene.reset_button.isVisible()
    assert scene.rect().contains(scene.reset_button.geometry())
    QTest.mouseClick(scene.reset_button, Qt.MouseButton.LeftButton)
    assert scene.camera == Camera()
    assert scene.reset_button.isHidden()


@pytest.mark.slow
def test_the_home_view_rises_for_a_hidden_hole_and_comes_down_again(scene, qtbot):
    scene.uncovers_holes = True
    scene.show()
    scene.show_pose(HIDES_HOLES)
    assert scene.camera == Camera()
    qtbot.waitUntil(lambda: scene.camera.elevation_deg > Camera().elevation_deg + 7)
    assert scene.reset_button.isHidden()
    scene.show_pose(Pose(standard_rig()))
    qtbot.waitUntil(lambda: scene.camera == Camera())


def test_a_camera_that_the_player_has_moved_is_left_alone(scene, qtbot):
    scene.uncovers_holes = True
    scene.set_camera(chosen := Camera(30, 40))
    with qtbot.waitSignal(scene.findChild(Motion).stopped):
        scene.show_pose(HIDES_HOLES)
    assert scene.camera == chosen
    scene.reset_button.click()
    assert scene.camera.elevation_deg > Camera().elevation_deg
