import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ringstar.core.seats import Colour
from ringstar.games.saturn import levelling
from ringstar.games.saturn.rig import Size
from ringstar.models.saturn.leveller import Leveller
from ringstar.models.settings import LEVELLING, Seating
from ringstar.views.saturn.render.camera import Camera
from tests.saturn_positions import HOLDS, LARGE, SMALL, uneven
from tests.views import touch
from tests.views.driving import press


def weight(table, ring, rig=None):
    share = levelling.weight_share(rig or table.model.leveller.rig, ring)
    return table.on_board(table.board.sketch.weight_point(ring, share))


def notch(table, ring):
    trial = Leveller(table.model.game.rig)
    trial.lean(ring, 0)
    return weight(table, ring, trial.rig)


@pytest.mark.parametrize("azimuth", [-18, 90, 200])
@pytest.mark.parametrize("seating", [Seating.DESK, Seating.ROUND])
def test_three_drags_from_any_side_begin_the_game(saturn_table, seating, azimuth):
    table = saturn_table(uneven(seed=5), size=(720, 478))
    table.page.set_seating(seating)
    table.board.set_camera(camera := Camera(azimuth))
    assert table.gauge.isVisible()
    for ring in reversed(Size):
        start, end = weight(table, ring), notch(table, ring)
        QTest.mousePress(table.window, Qt.MouseButton.LeftButton, pos=start)
        for step in range(40):  # on until it clicks
            if not table.model.leveller.is_level(ring):
                table.hover(hand := start + (end - start) * (step / 10))
        assert table.model.game.levelling
        QTest.mouseRelease(table.window, Qt.MouseButton.LeftButton, pos=hand)
    assert table.model.choices
    assert table.board.camera == camera
    assert table.page.levelling.isHidden()
    played = table.model.game.rig
    table.drag(weight(table, LARGE), weight(table, LARGE) + QPoint(40, 40))
    assert table.model.game.rig == table.board.pose.rig == played


def test_a_finger_slides_a_weight_and_that_side_sinks(saturn_table):
    table, screen = saturn_table(uneven()), QTest.createTouchDevice()
    start = weight(table, LARGE) + QPoint(0, 12)
    end = table.on_board(table.board.sketch.weight_point(LARGE, 1)) + QPoint(0, 12)
    across = table.model.game.rig.rings[LARGE].across
    before = table.board.pose.to_world(LARGE, across)[2]
    for step, at in (("press", start), ("move", end), ("release", end)):
        getattr(QTest.touchEvent(table.window, screen, False), step)(0, at, table.window).commit()
    assert levelling.weight_share(table.model.game.rig, LARGE) == pytest.approx(1, abs=0.05)
    assert table.board.pose.to_world(LARGE, across)[2] < before - 0.1


def test_the_keys_that_a_screen_reader_names_level_all_three(saturn_table):
    table, presses = saturn_table(uneven(seed=5)), 0
    while table.model.game.levelling and presses < 30:
        said = QApplication.focusWidget().accessibleDescription()
        assert "leans" in said
        table.press(Qt.Key.Key_Left if "Left levels" in said else Qt.Key.Key_Right)
        presses += 1
    assert table.model.choices


def test_a_held_key_moves_a_weight_its_own_way_and_stops_at_level(saturn_table):
    table = saturn_table(uneven(seed=5))
    grip, leveller = QApplication.focusWidget(), table.model.leveller
    others = leveller.rig.rings[1:]
    way = notch(table, SMALL) - weight(table, SMALL)
    key = Qt.Key.Key_Right if way.x() > way.y() else Qt.Key.Key_Left
    for repeat in (False, *[True] * 30):
        held = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, "", repeat)
        QApplication.sendEvent(QApplication.focusWidget(), held)
    assert (grip.value(), leveller.is_level(SMALL), leveller.rig.rings[1:]) == (0, True, others)


def test_a_screen_reader_sets_a_weight_as_it_would_a_slider(saturn_table):
    table = saturn_table(uneven())
    slider = QAccessible.queryAccessibleInterface(table.page.levelling.weights.grips[LARGE])
    assert slider.text(QAccessible.Text.Name) == "Large ring: weight"
    slider.valueInterface().setCurrentValue(0)
    assert table.model.leveller.is_level(LARGE)


def test_one_button_levels_and_one_tick_ends_the_asking(saturn_table):
    table = saturn_table(uneven())
    press(table.page, "Don’t ask again")
    assert not table.settings.get(LEVELLING)
    press(table.page, "Level for me")
    assert table.model.choices
    assert table.model.pose.angles == pytest.approx((0, 0, 0), abs=1e-9)


def test_any_seat_can_ask_to_have_it_levelled_and_later_space_changes_nothing(saturn_table):
    table = saturn_table(uneven())
    table.page.set_seating(Seating.ROUND)
    touch.choose(table.page, Colour.GREEN, "Level for me")
    table.model.place(HOLDS)
    table.page.space_pressed.emit()
    assert list(table.board.balls) == [HOLDS]
    assert table.board.pose == table.model.rest_pose
