import pytest
from PySide6.QtCore import QPoint, Qt

from ringstar.games.saturn.levelling import INWARD, is_level
from ringstar.games.saturn.rig import Size
from ringstar.views.saturn import terms
from tests.saturn_positions import LARGE, MEDIUM, uneven
from tests.views.driving import dialog, press


def ticks(table):
    return [ring for ring in INWARD if "✓" in table.page.levelling.rings[ring].text()]


@pytest.mark.slow
@pytest.mark.parametrize("focused", [None, "slider", "button"])
def test_the_arrow_keys_lead_inward_and_all_on_show_agrees(saturn_table, focused):
    table, led = saturn_table(uneven(seed=5)), []
    panel = table.page.levelling
    assert ticks(table) == []
    assert table.gauge.isHidden()
    if focused:
        (panel.slider if focused == "slider" else panel.rings[LARGE]).setFocus()
    while (ring := table.model.leveller.ring) is not None and len(led) < 300:
        led.append(ring)
        tilt = terms.degrees(table.board.pose.tilt_deg(ring))
        assert panel.reading.text() == f"{terms.ring_name(ring)} leans {tilt}"
        assert terms.ring_name(ring).lower() in table.page.banner.prompt.instruction
        table.press(Qt.Key.Key_Right if panel.vial.bubble < 0 else Qt.Key.Key_Left)
    assert list(dict.fromkeys(led)) == ticks(table) == list(INWARD)
    table.press(Qt.Key.Key_Return)
    assert not table.model.game.levelling
    assert panel.isHidden()
    assert table.gauge.isVisible()
    assert "All rings level" in table.gauge.accessibleName()


@pytest.mark.slow
@pytest.mark.parametrize("side", [1, -1])
@pytest.mark.parametrize("size", Size)
def test_the_side_of_a_ring_that_is_dragged_down_goes_down_a_little(saturn_table, size, side):
    table = saturn_table(uneven())
    table.model.level_for_me()
    ring = table.model.game.rig.rings[size]
    x, y, _ = (side * ring.middle_radius_mm * part for part in ring.across)
    held, camera = (x, y, ring.top_mm), table.board.camera
    start = table.on_board(table.board.sketch.projection.point(held))
    table.drag(start, start + QPoint(0, 60))
    assert table.board.pose.to_world(size, held)[2] < ring.top_mm
    assert 1 < abs(table.board.pose.lean_deg(size)) < 3
    assert table.page.levelling.vial.bubble * side > 0
    assert table.board.camera == camera


def test_the_slider_can_level_each_ring_in_turn(saturn_table):
    table = saturn_table(uneven(seed=5))
    slider = table.page.levelling.slider
    for ring in INWARD:
        slider.setValue(slider.value() + round(10 * table.board.pose.lean_deg(ring)))
    assert ticks(table) == list(INWARD)
    assert all(is_level(table.board.pose, ring) for ring in Size)


@pytest.mark.parametrize(
    ("answer", "begun", "level"),
    [
        ("Cancel", False, False),
        ("Start as they are", True, False),
        ("Level them and start", True, True),
    ],
)
def test_starting_unlevel_asks_first(saturn_table, answer, begun, level):
    table = saturn_table(uneven())
    press(table.page, "Start the game")
    assert table.model.game.levelling
    press(dialog(table.page), answer)
    assert table.model.game.levelling is not begun
    assert is_level(table.model.pose, MEDIUM) is level


def test_a_ring_on_the_table_must_be_levelled_before_the_start(saturn_table):
    table = saturn_table(uneven())
    table.model.set_trim(LARGE, 4.0)
    table.press(Qt.Key.Key_Return)
    assert table.model.game.levelling
    answers = {button.text().replace("&", "") for button in dialog(table.page).buttons()}
    assert answers == {"Level them and start", "Cancel"}
