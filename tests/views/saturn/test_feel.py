import re
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from ringstar.core.seats import Colour, Level, Player
from ringstar.games.saturn.assistance import Assistance
from ringstar.games.saturn.feel import felt_pose
from ringstar.games.saturn.rig import EMPTY, Placement
from ringstar.models.playback import Speed, pace
from ringstar.views.saturn import board
from ringstar.views.saturn.render.sketch import Hole
from tests.saturn_positions import BRUSHES, HOLDS, LARGE, TIPS, saturn

RED = Colour.RED
FEEL = {"red": "feel", "green": "feel"}


@pytest.fixture
def table(saturn_table):
    return saturn_table(saturn(assistance=FEEL))


def leans_under(table, placement):
    return table.board.pose == felt_pose(table.model.game.rig, EMPTY, placement)


def test_the_rings_lean_under_a_hovered_ball_and_nothing_is_recorded(table):
    table.click(table.ball(TIPS.ball))
    table.hover(table.hole(*TIPS[1:]))
    assert leans_under(table, TIPS)
    assert table.model.meter.frame.touch[1].rings[LARGE].tilt_share > 1 / 3
    table.hover(table.bare_felt())
    assert table.board.pose == table.model.rest_pose
    assert not table.model.record.history.steps


def test_the_rings_lean_under_a_dragged_ball_and_under_the_keyboard(table):
    table.drag(table.ball(BRUSHES.ball), table.hole(*BRUSHES[1:]), release=False)
    assert leans_under(table, BRUSHES)
    QTest.mouseRelease(table.window, Qt.MouseButton.LeftButton, pos=table.bare_felt())
    table.press(Qt.Key.Key_3, Qt.Key.Key_Right, Qt.Key.Key_Right)
    assert leans_under(table, Placement(LARGE, *table.board.pointed))


def test_a_game_that_names_no_help_does_not_lean(saturn_table):
    table = saturn_table(saturn())
    table.click(table.ball(TIPS.ball))
    table.hover(table.hole(*TIPS[1:]))
    assert table.board.pose == table.model.rest_pose


def test_a_hole_does_not_run_away_from_the_pointer(table):
    table.click(table.ball(TIPS.ball))
    at_rest = table.hole(*TIPS[1:])
    table.hover(at_rest)
    assert (table.hole(*TIPS[1:]) - at_rest).manhattanLength() > 30
    table.click(at_rest)
    assert [step.action for step in table.model.record.history.steps] == [TIPS]


def test_a_felt_ball_gets_graded_words_but_no_figure_and_no_verdict(table):
    table.click(table.ball(TIPS.ball))
    table.hover(table.hole(*TIPS[1:]))
    names = {target.key: target.name for target in table.board.targets}
    shown = [label.text() for label in table.page.findChildren(QLabel) if label.isVisible()]
    assert not re.search(r"\bmm\b|would", " ".join([*names.values(), *shown]))
    assert names[Hole(LARGE, 0)].split(". ")[1] != names[Hole(*TIPS[1:])].split(". ")[1]


@pytest.mark.slow
def test_the_lean_eases_in_and_the_swing_goes_on_from_it(saturn_table):
    table, tilts = saturn_table(saturn(assistance=FEEL), Speed.NORMAL), []
    table.click(table.ball(BRUSHES.ball))
    table.model.pose_changed.connect(lambda pose: tilts.append(pose.tilt_deg(LARGE)))
    table.hover(at := table.hole(*BRUSHES[1:]))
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
    table.hover(table.hole(*TIPS[1:]))
    assert leans_under(table, TIPS)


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


@pytest.fixture
def finger(table):
    finger = Finger(table)
    finger.tap(table.ball(HOLDS.ball))
    return finger


def test_a_tap_feels_and_another_lets_go(table, finger, monkeypatch):
    monkeypatch.setattr(board, "_FELT_AFTER_MS", 60_000)
    finger.tap(table.hole(LARGE, 3))
    assert leans_under(table, HOLDS._replace(ring=LARGE, hole=3))
    finger.tap(at := table.on_board(table.board.steady.hole_point(Hole(*HOLDS[1:]))))
    assert leans_under(table, HOLDS)
    assert not table.state.placed
    finger.tap(at)
    assert table.state.placed == {HOLDS: RED}


def test_a_finger_that_has_felt_lets_go_by_lifting_unless_it_slides_off(table, finger, monkeypatch):
    monkeypatch.setattr(board, "_FELT_AFTER_MS", 0)
    at = table.hole(*HOLDS[1:])
    finger.press(at)
    assert leans_under(table, HOLDS)
    finger.slide(table.bare_felt())
    finger.lift(table.bare_felt())
    assert table.board.pose == table.model.rest_pose
    assert not table.state.placed
    finger.tap(at)
    assert table.state.placed == {HOLDS: RED}


def test_a_computer_feels_a_hole_or_two_before_it_lets_go(saturn_table):
    table, felt = saturn_table(saturn(assistance=FEEL), Speed.NORMAL), []
    table.model.feeler.changed.connect(lambda: felt.append(table.model.feeler.held))
    table.model.set_player(Player(RED, computer=Level.MEDIUM))
    for _ in table.frames():
        pass
    (step,) = table.model.record.history.steps
    assert felt[-2:] == [step.action, None]
    assert len(felt) <= 3


def test_a_ball_on_its_own_rings_hinge_is_seen_to_be_too_heavy(window, qtbot):
    window.files.open(Path(__file__).parents[2] / "data" / "on-the-hinge.ringstar")
    model = window.open_page.model
    model.set_assistance(model.table.state.turn, Assistance.FEEL)
    model.hand.pick(LARGE)
    model.feel(Placement(LARGE, LARGE, 0))
    qtbot.waitUntil(lambda: model.meter.frame.now.rings[LARGE].tilt_share > 0.4)
