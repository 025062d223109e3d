import re
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel

from ringstar.core.seats import Colour
from ringstar.games.saturn.assistance import Assistance
from ringstar.games.saturn.feel import felt_pose
from ringstar.games.saturn.rig import EMPTY, Placement
from ringstar.models.playback import Speed, pace
from ringstar.views.saturn import board
from ringstar.views.saturn.render.sketch import Hole
from tests.saturn_positions import BRUSHES, HOLDS, LARGE, SMALL, TIPS, saturn

RED, Key = Colour.RED, Qt.Key
FEEL = {"red": "feel", "green": "feel"}


@pytest.fixture
def table(saturn_table):
    return saturn_table(saturn(assistance=FEEL))


def leans_under(table, placement):
    return table.board.pose == felt_pose(table.model.game.rig, EMPTY, placement)


def played(table):
    return [step.action for step in table.model.record.history.steps]


def names(table):
    return {target.key: target.name for target in table.board.targets}


class Finger:
    def __init__(self, table):
        self._window, self._device = table.window, QTest.createTouchDevice()

    def _send(self, act, point):
        touch = QTest.touchEvent(self._window, self._device, False)
        getattr(touch, act)(0, point, self._window).commit()

    def press(self, point):
        self._send("press", point)

    def slide(self, point):
        self._send("move", point)

    def lift(self, point):
        self._send("release", point)

    def tap(self, point):
        self.press(point)
        self.lift(point)


def by_mouse(table, hole):
    table.click(table.hole(*hole))


def by_finger(table, hole):
    """Again by the button, since Qt takes two taps on one spot with no wait for a double tap."""
    again = table.model.feeler.aimed and table.model.feeler.aimed[1:] == hole
    Finger(table).tap(
        table.on_board(table.board.let_go_box.center()) if again else table.hole(*hole)
    )


def by_keyboard(table, hole):
    table.board.point_with_keyboard(Hole(*hole))
    table.press(Key.Key_Return)


def by_screen_reader(table, hole):
    name = names(table)[hole]
    (button,) = (b for b in table.board.findChildren(QAbstractButton) if b.accessibleName() == name)
    button.click()


def by_drag(table, hole):
    """From the tray the first time. Once the ball is in the hole, it is pressed there."""
    if table.model.feeler.aimed and table.model.feeler.aimed[1:] == hole:
        by_mouse(table, hole)
    else:
        table.model.lift()
        table.drag(table.ball(table.page.hand.ball), table.hole(*hole))


WAYS = [by_mouse, by_drag, by_finger, by_keyboard, by_screen_reader]


@pytest.mark.slow
@pytest.mark.parametrize("press", WAYS)
def test_three_new_holes_are_touched_the_fourth_is_only_aimed_at_and_again_lets_go(table, press):
    table.click(table.ball(SMALL))
    first, *_, fourth = tried = [Placement(SMALL, LARGE, hole) for hole in (2, 5, 9, 12)]
    for left, placement in zip((2, 1, 0), tried, strict=False):
        press(table, placement[1:])
        assert leans_under(table, placement)
        assert table.model.feeler.left == left
    press(table, first[1:])
    assert leans_under(table, first)
    press(table, fourth[1:])
    assert table.board.pose == table.model.rest_pose
    assert set(table.board.marks) == {each[1:] for each in tried[:3]}
    assert not played(table)
    press(table, fourth[1:])
    assert played(table) == [fourth]
    assert (table.board.marks, table.model.feeler.left) == ({}, 3)


@pytest.mark.parametrize("press", WAYS)
def test_a_press_that_follows_at_once_never_lets_go(table, press, monkeypatch):
    monkeypatch.setattr(board, "STEADY_MS", 60_000)
    table.click(table.ball(HOLDS.ball))
    for _ in range(4):
        press(table, HOLDS[1:])
    QTest.mouseDClick(table.window, Qt.MouseButton.LeftButton, pos=table.hole(*HOLDS[1:]))
    assert leans_under(table, HOLDS)
    assert (played(table), table.model.feeler.left) == ([], 2)


def test_a_double_click_on_a_ball_that_is_already_lowered_keeps_hold(table, qtbot, monkeypatch):
    table.click(table.ball(HOLDS.ball))
    by_mouse(table, HOLDS[1:])
    monkeypatch.setattr(board, "STEADY_MS", 400)
    with qtbot.waitSignal(table.board._steady.timeout):
        QTest.mouseDClick(table.window, Qt.MouseButton.LeftButton, pos=table.hole(*HOLDS[1:]))
    assert (played(table), table.model.feeler.held) == ([], HOLDS)
    by_mouse(table, HOLDS[1:])
    qtbot.waitUntil(lambda: played(table) == [HOLDS])


def test_a_ball_that_is_lifted_just_after_its_click_is_not_let_go(table, qtbot, monkeypatch):
    table.click(table.ball(HOLDS.ball))
    by_mouse(table, HOLDS[1:])
    monkeypatch.setattr(board, "STEADY_MS", 400)
    with qtbot.waitSignal(table.board._steady.timeout):
        by_mouse(table, HOLDS[1:])
        table.press(Key.Key_Escape)
    assert (played(table), table.model.feeler.aimed) == ([], None)


def test_a_finger_that_wanders_about_a_hole_touches_it_and_turns_no_table(table):
    finger, camera, at = Finger(table), table.board.camera, table.hole(*HOLDS[1:])
    finger.tap(table.ball(HOLDS.ball))
    finger.press(at)
    finger.slide(at + QPoint(12, 4))
    finger.lift(at + QPoint(12, 4))
    assert leans_under(table, HOLDS)
    assert (played(table), table.board.camera) == ([], camera)


def test_pointing_shows_the_points_and_moves_nothing(table):
    table.click(table.ball(TIPS.ball))
    table.hover(table.hole(*TIPS[1:]))
    assert table.board.pointed == TIPS[1:]
    table.press(Key.Key_Right, Key.Key_Right)
    assert (table.board.pose, table.model.feeler.left) == (table.model.rest_pose, 3)
    assert {name.split(". ", 1)[1] for name in names(table).values()} == {
        f"{points} point(s)" for points in (3, 6, 9)
    }


def test_a_pointer_that_stays_put_lets_go_though_the_hole_has_leant_away(table):
    table.click(table.ball(TIPS.ball))
    table.click(at_rest := table.hole(*TIPS[1:]))
    assert (table.hole(*TIPS[1:]) - at_rest).manhattanLength() > 30
    table.click(at_rest)
    assert played(table) == [TIPS]


def test_the_button_beside_the_ball_lets_go(table):
    assert table.board.let_go_box.isEmpty()
    table.click(table.ball(HOLDS.ball))
    by_mouse(table, HOLDS[1:])
    table.click(table.on_board(table.board.let_go_box.center()))
    assert played(table) == [HOLDS]


@pytest.mark.parametrize("way", ["escape", "felt", "another ball"])
def test_a_touched_ball_can_be_lifted_again(table, way):
    table.click(table.ball(TIPS.ball))
    by_mouse(table, TIPS[1:])
    if way == "escape":
        table.press(Key.Key_Escape)
    else:
        table.click(table.bare_felt() if way == "felt" else table.ball(SMALL))
    assert (table.board.pose, table.model.feeler.aimed) == (table.model.rest_pose, None)
    assert (list(table.board.marks), table.model.feeler.left) == ([TIPS[1:]], 2)


def test_with_no_help_nothing_leans_until_the_second_press(saturn_table):
    table = saturn_table(saturn())
    table.click(table.ball(TIPS.ball))
    by_mouse(table, TIPS[1:])
    assert (table.board.pose, table.board.marks) == (table.model.rest_pose, {})
    by_mouse(table, TIPS[1:])
    assert played(table) == [TIPS]


def test_a_touched_hole_gets_graded_words_but_no_figure_and_no_verdict(table):
    table.click(table.ball(TIPS.ball))
    for hole in (0, TIPS.hole):
        by_mouse(table, (LARGE, hole))
    shown = [label.text() for label in table.page.findChildren(QLabel) if label.isVisible()]
    assert not re.search(r"\bmm\b|would", " ".join([*names(table).values(), *shown]))
    leans = {hole: name.split(". ")[1] for hole, name in names(table).items() if "lean" in name}
    assert leans.keys() == {(LARGE, 0), TIPS[1:]}
    assert len(set(leans.values())) == 2
    assert table.page.narrator.touch().endswith(". 1 touch(es) left. Enter again lets go.")


@pytest.mark.slow
def test_the_lean_eases_in_and_the_swing_goes_on_from_it(saturn_table):
    table, tilts = saturn_table(saturn(assistance=FEEL), Speed.NORMAL), []
    table.click(table.ball(BRUSHES.ball))
    table.model.pose_changed.connect(lambda pose: tilts.append(pose.tilt_deg(LARGE)))
    table.click(at := table.hole(*BRUSHES[1:]))
    while table.model.feeler.playback.busy:
        table.model.feeler.playback.advance(1 / 30)
    assert len(tilts) > 5
    assert tilts == sorted(tilts)
    assert leans_under(table, BRUSHES)
    felt = len(tilts)
    table.click(at)
    for _ in table.frames():
        pass
    assert tilts[felt - 1] <= tilts[felt] < 1.1 * tilts[felt - 1]


def test_with_reduced_motion_the_lean_is_a_still(saturn_table):
    table = saturn_table(saturn(assistance=FEEL), Speed.NORMAL)
    pace.reduced = True
    table.click(table.ball(TIPS.ball))
    table.click(table.hole(*TIPS[1:]))
    assert leans_under(table, TIPS)


def test_a_ball_on_its_own_rings_hinge_is_seen_to_be_too_heavy(window):
    window.files.open(Path(__file__).parents[2] / "data" / "on-the-hinge.ringstar")
    model, on_the_hinge = window.open_page.model, Placement(LARGE, LARGE, 0)
    model.set_assistance(model.table.state.turn, Assistance.FEEL)
    model.hand.pick(LARGE)
    model.press(on_the_hinge)
    assert model.leans[on_the_hinge].share > 0.4
