from PySide6.QtGui import QAccessible

from ringstar.core.seats import Colour
from ringstar.games.saturn.rig import Placement
from ringstar.views.saturn.render.camera import Camera
from tests.saturn_positions import (
    HOLDS,
    LARGE,
    MEDIUM,
    SMALL,
    TIPS,
    WHOLE_GAME,
    past_upright,
    saturn,
    uneven,
)


def spoken(widget):
    """The names of all that a screen reader finds in it."""
    inside = QAccessible.queryAccessibleInterface(widget)
    children = (inside.child(index) for index in range(inside.childCount()))
    return [child.text(QAccessible.Text.Name) for child in children if not child.state().invisible]


def test_a_tip_is_told_without_what_would_have_held(saturn_table):
    table = saturn_table(saturn([Placement(LARGE, LARGE, 1)]))
    assert table.log()[1:] == ["Tipped! The large ring stays down."]
    assert [mark.share for mark in table.board.marks.values()] == [1]


def test_a_ring_that_turns_over_is_not_said_to_stay_down(saturn_table):
    table = saturn_table(past_upright())
    table.model.redo()
    assert table.log()[1] == "Tipped! The large ring turned over."


def test_every_hole_stays_in_the_tree_with_its_place_and_its_ball(saturn_table):
    table = saturn_table(saturn([WHOLE_GAME[0], TIPS]))
    names = [name.replace("\N{NO-BREAK SPACE}", " ") for name in spoken(table.board)]
    assert sum(", hole " in name for name in names) == 36
    assert "Large ring, hole 1, at 1 o’clock. Large ball, placed by Red" in names
    assert "Large ring, hole 4, at 10 o’clock. Empty. The large ball tipped here" in names
    assert "Large ring, hole 11, at 4 o’clock. Empty" in names
    assert len(spoken(table.page.trays[Colour.GREEN])) == 3


def test_the_places_of_the_holes_and_the_low_side_turn_with_the_camera(saturn_table):
    table = saturn_table(saturn([Placement(SMALL, LARGE, 3)]))
    for azimuth, hour, side in ((-18, 10, "left"), (162, 4, "right")):
        table.board.set_camera(Camera(azimuth_deg=azimuth))
        assert f"at {hour} o’clock. Small ball" in table.page.narrator.position()
        assert f"Large ring low on the {side}" in table.page.narrator.position()


def test_the_position_is_told_whole(saturn_table):
    table = saturn_table(saturn([WHOLE_GAME[0], TIPS]))
    red, green, *gauge, placed, tried = table.page.narrator.position().splitlines()
    assert red == "Red: 9 point(s). Balls left, by weight: 1 and 2."
    assert green == "Green: 0 point(s). Balls left, by weight: 1, 2 and 3."
    assert gauge[0].startswith("Large ring")
    assert placed.endswith("Large ball, placed by Red.")
    assert tried.endswith("The large ball tipped here.")


def test_uneven_rings_are_not_called_level(saturn_table):
    page = saturn_table(uneven(seed=5)).page
    assert page.narrator.position().count(" leans ") == 3
    assert "arrow keys" in page.narrator.spoken_instruction()


def test_the_result_says_why_the_game_ended_and_what_stood_out(saturn_table):
    result = saturn_table(saturn(WHOLE_GAME)).page.narrator.result()
    assert result.reason == "Red placed every ball, which ended the game."
    assert list(result.highlights) == []
    assert result.repeat == ""
    tip = TIPS._replace(ball=MEDIUM)
    late = HOLDS, WHOLE_GAME[0], tip, tip, WHOLE_GAME[1], tip, WHOLE_GAME[2]
    result = saturn_table(saturn(late)).page.narrator.result()
    assert list(result.highlights) == ["Red came back from 8 point(s) behind."]
