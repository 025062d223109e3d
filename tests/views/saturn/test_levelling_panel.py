import pytest
from PySide6.QtCore import QPoint, QPointF, Qt

from ringstar.games.saturn.levelling import INWARD, is_level
from ringstar.games.saturn.rig import Size
from tests.saturn_positions import LARGE, MEDIUM, uneven
from tests.views.driving import dialog, press


def ticks(table):
    return [ring for ring in INWARD if "✓" in table.page.levelling.rows[ring].status.text()]


def test_the_arrow_keys_lead_from_the_large_ring_inward(saturn_table):
    table, led = saturn_table(uneven(seed=5)), []
    assert ticks(table) == []
    for _ in range(300):
        if (ring := table.model.leveller.ring) is None:
            break
        led.append(ring)
        table.press(Qt.Key.Key_Right if table.board.pose.lean_deg(ring) > 0 else Qt.Key.Key_Left)
    assert list(dict.fromkeys(led)) == ticks(table) == list(INWARD)
    table.press(Qt.Key.Key_Return)
    assert not table.model.game.levelling
    assert table.page.levelling.isHidden()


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
    assert table.gauge.bubble.marker(size) != QPointF()
    assert table.board.camera == camera


def test_each_slider_can_reach_level(saturn_table):
    table = saturn_table(uneven())
    for ring in INWARD:
        slider = table.page.levelling.rows[ring].slider
        for _ in range(3):
            slider.setValue(slider.value() + round(10 * table.board.pose.lean_deg(ring)))
        assert is_level(table.board.pose, ring)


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
    assert is_level(table.board.pose, MEDIUM) is level


def test_a_ring_on_the_table_bars_the_start(saturn_table):
    table = saturn_table(uneven())
    table.model.set_trim(LARGE, 4.0)
    assert not table.page.levelling.start_button.isEnabled()
    assert "Large ring touches the table" in table.gauge.summary.text
    table.press(Qt.Key.Key_Return)
    assert table.model.game.levelling
    assert dialog(table.page) is None
