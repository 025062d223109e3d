from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from ringstar.games.saturn.rig import Placement
from ringstar.games.saturn.rigfile import standard_rig, write_rig
from ringstar.views.saturn.render.camera import Camera
from tests.saturn_positions import LARGE, SMALL, saturn, uneven


def test_dragging_orbits_between_15_and_90_degrees(saturn_table):
    table = saturn_table(saturn())
    middle = table.on_board(QPointF(table.board.rect().center()))
    table.drag(middle, middle + QPoint(0, 300))
    assert table.board.camera.elevation_deg == 90
    table.drag(middle, middle - QPoint(0, 300))
    assert table.board.camera.elevation_deg == 15


def test_keys_and_the_wheel_move_the_camera(saturn_table):
    table = saturn_table(saturn())
    home = table.board.camera
    table.press(Qt.Key.Key_T)
    assert table.board.camera.elevation_deg == 90
    table.press(Qt.Key.Key_T)
    assert table.board.camera == home
    table.press(Qt.Key.Key_Down, modifier=Qt.KeyboardModifier.ShiftModifier)
    assert table.board.camera.elevation_deg == home.elevation_deg - 10
    at, none = QPointF(50, 50), (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
    wheel = QWheelEvent(
        at, at, QPoint(), QPoint(0, 240), *none, Qt.ScrollPhase.NoScrollPhase, False
    )
    QApplication.sendEvent(table.board, wheel)
    assert table.board.camera.zoom > 1


def test_a_hole_behind_the_hemisphere_cannot_be_clicked_through_it(saturn_table):
    table = saturn_table(saturn())
    table.board.set_camera(Camera(azimuth_deg=-90, elevation_deg=20))
    table.place(Placement(SMALL, SMALL, 0))
    assert not table.state.placed
    table.press(Qt.Key.Key_T)
    table.place(Placement(SMALL, SMALL, 0))
    assert list(table.state.placed) == [Placement(SMALL, SMALL, 0)]


def resized(rig, times):
    def grown(part):
        lengths = {key: value for key, value in vars(part).items() if key.endswith("_mm")}
        lengths.pop("bias_mm", None)
        return replace(part, **{key: value * times for key, value in lengths.items()})

    rings, balls = (tuple(map(grown, parts)) for parts in (rig.rings, rig.balls))
    return replace(grown(rig), rings=rings, balls=balls)


ODD_RIGS = {
    "tiny": resized(standard_rig(), 1e-3),
    "huge": resized(standard_rig(), 1e3),
    "tall": replace(standard_rig(), pivot_height_mm=900.0),
    "low": replace(standard_rig(), pivot_height_mm=26.0),
    "one hole": standard_rig().with_ring(SMALL, holes=1).with_ring(LARGE, holes=1),
    "crowded": replace(standard_rig().with_ring(LARGE, holes=64), hole_diameter_mm=1.0),
    "deep holes": replace(standard_rig(), hole_diameter_mm=17.99),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", ODD_RIGS)
def test_an_odd_rig_is_drawn_and_played_on(saturn_table, name):
    table = saturn_table(uneven(rig=write_rig(ODD_RIGS[name]), assistance={"red": "guide"}))
    table.page.grab()
    table.model.leveller.level()
    table.press(Qt.Key.Key_T)
    table.click(table.ball(SMALL))
    table.hover(table.hole(LARGE, 0))
    table.page.grab()
    table.click(at := table.hole(LARGE, 0))
    table.click(at)
    table.press(Qt.Key.Key_T)
    table.page.grab()
    assert table.model.record.history.steps[0].action == Placement(SMALL, LARGE, 0)
