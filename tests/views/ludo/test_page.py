import random
import subprocess
import sys
from itertools import product

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from ringstar.core.seats import Colour
from ringstar.games.ludo import coach as analysis
from ringstar.games.ludo.house_rules import PRESETS, Face
from ringstar.games.ludo.moves import legal_routes
from ringstar.models.ludo import model as ludo_model
from ringstar.models.playback import Speed
from ringstar.models.settings import AUTOPLAY, LUDO_COACH, REAL_DIE
from ringstar.models.table import Activity
from ringstar.views.common import theme
from ringstar.views.ludo.board_art import face_buttons
from ringstar.views.ludo.geometry import (
    FRAME,
    MIDDLE,
    around,
    centre,
    quarter_turns,
    stacks,
    start_area,
)
from ringstar.views.ludo.route_art import destination, label_area
from tests.ludo_positions import actions, new_game, position
from tests.support import played_out, record
from tests.views.driving import press

RED, YELLOW, GREEN, BLUE = Colour
Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton


@pytest.mark.slow
def test_a_whole_game_by_mouse(seated):
    table, rng = seated(new_game((RED, YELLOW, BLUE)), Speed.NONE), random.Random(0)
    while table.model.table.ready:
        routes, before = table.model.table.state.routes, len(actions(table.model))
        route = rng.choice(routes) if routes else None
        table.click(table.square(route.origin) if route else table.die())
        (made,) = actions(table.model)[before:]
        assert made == f"move {route.origin}" if route else made.startswith("throw")
    (winner,) = table.model.game.winners(table.model.table.state)
    assert table.page.ending.isVisible()
    assert table.log()[-1] == table.page.banner.prompt.headline == f"{winner.title()} wins!"
    assert table.page.cards[winner].figure == "4/4"


@pytest.mark.slow
def test_a_whole_game_by_the_space_bar_with_its_animations_painted(seated):
    table = seated(new_game((RED, GREEN), PRESETS["quick"]), autoplay=True)
    while table.model.table.activity is not Activity.OVER:
        if table.model.table.ready:
            table.press(Key.Key_Space)
        table.model.playback.advance(0.45)
        table.board.repaint()
    assert table.page.ending.isVisible()


def test_the_arrow_keys_go_from_counter_to_counter(seated):
    table = seated(position(Face.ONE, red=(3, 10, 20), green=()))
    for key in (Key.Key_Right, Key.Key_Right, Key.Key_Return):
        table.press(key)
    assert actions(table.model)[-1] == "move 10"


@pytest.mark.parametrize(
    ("face", "red", "clicked", "moved"),
    [
        (Face.FOUR, (2, 20), 24, 20),
        (Face.GLOBE, (0, 20), 1, 0),
        (Face.TWO, (10, 20), 12, 10),  # the first star of a jump
        (Face.TWO, (10, 20), 18, 10),
        (Face.FOUR, (2, 6), 6, 6),  # a counter comes before another's destination
        (Face.STAR, (6, 10), 18, 6),  # both end there
        (Face.TWO, (10, 16), 18, 10),  # the other only passes over it
    ],
)
def test_a_click_on_a_destination_makes_the_move(seated, face, red, clicked, moved):
    table = seated(position(face, red=red, green=()))
    table.click(table.square(clicked))
    assert actions(table.model)[-1] == f"move {moved}"


def test_a_click_elsewhere_does_nothing(seated):
    table = seated(position(Face.ONE, red=(3, 10), green=(2,)))
    for point in (table.square(0), table.square(28), table.square(40), table.die()):
        table.click(point)
    assert actions(table.model) == ["throw 1"]


@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.NONE])
def test_a_double_click_throws_once(seated, speed):
    table = seated(position(red=(), green=()), speed)
    point = table.board.mapTo(table.page, table.die())
    QTest.mouseDClick(table.page.windowHandle(), LEFT, pos=point)
    assert table.model.playback.busy == (speed is Speed.NORMAL)
    table.settle()
    assert len(actions(table.model)) == 1


@pytest.mark.parametrize("real_die", [False, True])
def test_a_held_key_throws_once(seated, real_die):
    table = seated(new_game(), Speed.NONE)
    table.settings.set(REAL_DIE, real_die)
    key = Key.Key_4 if real_die else Key.Key_Space
    for repeat in (False, True, True, True):
        held = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, "", repeat)
        QApplication.sendEvent(table.page.focusWidget(), held)
    assert len(actions(table.model)) == 1


def test_a_click_skips_the_animation_and_does_no_more(seated):
    table = seated(new_game())
    table.click(table.die())
    table.click(table.board.to_widget.map(centre(YELLOW, 0)).toPoint())  # where the die comes next
    assert table.model.table.ready
    assert len(actions(table.model)) == 1


def test_presses_that_skip_never_throw_for_the_next_player(seated, monkeypatch):
    monkeypatch.setattr(ludo_model, "QUIET_MS", 60_000)
    table = seated(position(Face.ONE, red=(3, 10), green=()))
    table.click(table.square(3))
    for _ in range(5):
        table.press(Key.Key_Space)
    table.click(table.die())
    assert table.model.table.ready
    assert actions(table.model) == ["throw 1", "move 3"]


def test_each_failed_try_uses_up_a_picture(seated):
    table = seated(position(red=(), green=()), Speed.NONE)
    table.settings.set(REAL_DIE, True)
    corners = [start_area(RED).center() + QPointF(1.12 * n + 0.36, 2.17) for n in (-1, 0, 1)]
    for left in (3, 2, 1):
        image, onto = table.board.grab().toImage(), table.board.to_widget
        lit = [image.pixelColor(onto.map(at).toPoint()) == theme.Materials.paper for at in corners]
        assert lit == [False] * (3 - left) + [True] * left
        table.press(Key.Key_1)


@pytest.mark.parametrize("frames", range(1, 10, 2))
def test_undo_during_an_animation_restores_the_picture(seated, frames):
    table = seated(position(Face.TWO, red=(2, 10), blue=(25, 31, 31)))
    before, log = table.board.grab().toImage(), table.log()
    table.model.move(10)
    for _ in range(frames):
        table.model.playback.advance(0.25)
        assert table.board.grab().toImage() != before
    assert table.model.playback.busy
    table.model.undo()
    assert table.board.grab().toImage() == before
    assert table.log() == log


@pytest.mark.slow
def test_a_tumbling_die_looks_the_same_whatever_it_will_show(seated):
    in_the_air, landed = [], []
    for seed in (1, 3):
        table = seated(position(seed=seed, red=(3, 10), green=()))
        table.model.throw()
        table.model.playback.advance(0.45)
        in_the_air.append(table.page.grab().toImage())
        table.settle()
        landed.append(table.model.table.state.face)
    assert landed[0] is not landed[1]
    assert in_the_air[0] == in_the_air[1]


def test_each_move_has_an_accessible_name_that_warns(seated):
    table = seated(position(Face.TWO, red=(7, 8), blue=(22, 23)))
    assert {button.accessibleName() for button in table.board.findChildren(QAbstractButton)} == {
        "Counter on square 7, to 9. Sent back! The globe keeps them safe.",
        "Counter on square 8, to 10. Captures Blue. Then 47 from the goal."
        " Behind it: Blue at 1. Next star in 2.",
    }


def test_a_screen_reader_can_read_the_whole_position(seated):
    table = seated(position(red=(10, 53, 57), blue=(20, 27)))
    board = QAccessible.queryAccessibleInterface(table.board)
    parts = map(board.child, range(board.childCount()))
    red, blue = (
        part.text(QAccessible.Text.Name).replace("(s)", "")
        for part in parts
        if part.role() is QAccessible.Role.StaticText and not part.state().invisible
    )
    assert red == (
        "Red: 1 counter in the goal."
        " 1 counter on square 53, 4 from the goal. Safe on the goal path."
        " 1 counter on square 10, 47 from the goal. Behind it: Blue at 3."
        " Ahead of it: Blue at 4 (protected). Next star in 2."
        " 1 counter in the start area."
    )
    assert "square 27, 30 from the goal. Protected by a globe." in blue
    assert table.page.narrator.position().replace("(s)", "") == f"{red}\n{blue}"


@pytest.mark.parametrize(
    ("colour", "height", "reader"), [(RED, 0.42, RED), (YELLOW, 0.6, RED), (BLUE, 0.42, BLUE)]
)
def test_a_label_never_covers_the_counter_or_where_it_lands(qapp, colour, height, reader):
    for square, face in product(range(57), (Face.ONE, Face.SIX, Face.GLOBE)):
        counters = {colour: (0, 0, 0, square)}
        for route in legal_routes(PRESETS["standard"], counters, colour, face):
            label = label_area(
                counters, route, "Sent back! The globe keeps them safe", height, reader
            )
            label = quarter_turns(reader).mapRect(label)
            mine = [stack.centre for stack in stacks(counters) if stack.square == route.origin]
            assert FRAME.adjusted(-0.01, -0.01, 0.01, 0.01).contains(label)
            assert not any(label.intersects(around(at, 1)) for at in (*mine, destination(route)))
            assert not label.intersects(around(MIDDLE, 2.9))  # where a pause's sign lies


def test_pointing_at_a_counter_previews_its_move(seated, qtbot):
    table = seated(position(Face.TWO, red=(2, 10), green=()))
    passed = table.square(11)
    before = table.board.grab().toImage().pixelColor(passed)
    qtbot.mouseMove(table.board, table.square(10))
    assert table.board.pointed == 10
    assert table.board.grab().toImage().pixelColor(passed) != before


def test_the_page_follows_the_autoplay_setting(seated):
    table = seated(position(Face.ONE, red=(3,), green=(2,)), Speed.NONE)
    table.settings.set(AUTOPLAY, True)
    assert actions(table.model) == ["throw 1", "move 3"]


def test_no_timer_runs_while_a_person_thinks(seated, qtbot):
    table = seated(position(red=(3, 10), green=(2,)))
    table.click(table.die())
    table.settle()
    timers = [*table.page.findChildren(QTimer), *table.model.findChildren(QTimer)]
    assert timers
    qtbot.waitUntil(lambda: not any(timer.isActive() for timer in timers))  # the layout settles


def test_a_real_die_is_entered_by_key_or_click(seated):
    table = seated(position(red=(), green=()), Speed.NONE)
    table.page.switches[REAL_DIE].trigger()
    table.press(Key.Key_3)
    globe = face_buttons(RED, table.model.game.rules.die)[Face.GLOBE]
    table.click(table.board.to_widget.map(globe.center()).toPoint())
    assert actions(table.model) == ["throw star", "throw globe"]


def test_h_ranks_the_moves_with_reasons(seated):
    table = seated(position(Face.TWO, red=(7, 8), blue=(22, 23)))
    table.press(Key.Key_H)
    rows = [row for row in table.page.hint_panel.rows if row[1].isVisible()]
    assert [reason.text() for _, reason, _ in rows] == ["Captures Blue", "Gets sent back"]
    table.click(table.square(8))
    assert not table.page.hint_panel.isVisible()
    assert not table.page.hint.isEnabled()


def test_h_and_then_enter_plays_the_hinted_move(seated):
    table = seated(position(Face.TWO, red=(7, 8), blue=(22, 23)))
    table.press(Key.Key_H)
    table.press(Key.Key_Return)
    assert actions(table.model)[-1] == "move 8"


def test_a_failed_hint_says_so_and_can_be_tried_again(seated, monkeypatch):
    table = seated(position(Face.TWO, red=(7, 8), blue=(22, 23)))
    with monkeypatch.context() as patch:
        patch.setattr(analysis, "advice", lambda game, state: 1 / 0)
        table.press(Key.Key_H)
    shown = [label.text() for label in table.page.findChildren(QLabel) if label.isVisible()]
    assert "The coach could not work that out." in shown
    assert not table.page.hint_panel.isVisible()
    press(table.page, "Try again")
    assert table.page.hint_panel.rows[0][1].text() == "Captures Blue"


def test_the_coach_starts_off_and_is_one_switch(seated):
    table = seated(position(Face.FOUR, red=(2, 6), blue=(23,)))
    page, plain = table.page, table.board.grab().toImage()
    assert not any(panel.isVisible() for panel in (page.hint_panel, page.chances_panel))
    page.switches[LUDO_COACH].trigger()
    assert table.settings.get(LUDO_COACH)
    assert table.board.grab().toImage() != plain
    assert page.hint_panel.isVisible()
    assert len(page.chances_panel.chart.series[RED]) == 2
    assert "Globes so far: Red 0 of 1, Blue 0 of 0." in " ".join(
        page.chances_panel.note.text().split()
    )


def test_figures_are_only_for_whoever_has_the_coach(seated):
    table = seated(position(Face.TWO, red=(7, 8), blue=(16, 22, 23)))

    def words():
        return " ".join(each.text() for each in table.page.findChildren(QLabel) if each.isVisible())

    table.press(Key.Key_H)
    assert "Number 1 is best." in words()
    assert "%" not in words()
    table.settings.set(LUDO_COACH, True)
    assert words().count("%") == 4  # two moves and two players


@pytest.mark.slow
def test_play_with_a_hint_imports_neither_numpy_nor_pyqtgraph():
    script = """
import sys
from PySide6.QtWidgets import QApplication
from ringstar.models.settings import Settings
from ringstar.views.ludo.game_views import VIEWS
from ringstar.games.ludo import coach as analysis
from ringstar.games.ludo.moves import legal_routes
from ringstar.models.ludo import model as ludo_model
from ringstar.views.ludo.geometry import FRAME, MIDDLE, around, stacks, start_area
from ringstar.views.ludo.route_art import destination, label_area
from PySide6.QtCore import QEventLoop
from ringstar.games.ludo.house_rules import Face
from tests.ludo_positions import position, settle
app = QApplication([])
model = VIEWS.model(position(Face.TWO, red=(7, 8), blue=(22, 23)))
page = VIEWS.page(model, Settings())
model.begin(); page.hint.trigger()
while not page.hint_panel.rows[0][1].text():
    app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
model.move(8); settle(model); page.grab(); VIEWS.options(Settings()); VIEWS.rules(None)
VIEWS.reviewer(page); model.close()
print(sorted({"numpy", "pyqtgraph"} & sys.modules.keys()))
"""
    run = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True, timeout=60
    )
    assert run.stdout.strip() == "[]"


def test_a_jump_from_a_choice_to_the_result_names_no_stale_move(seated):
    table = seated(played_out(record("ludo")), Speed.NONE)
    history, listed_for = table.model.record.history, []
    table.model.go_to(next(n for n in range(999) if len(history.state_at(n).routes) > 1))
    assert len(table.board.targets) > 1
    table.board.set_targets = lambda targets: listed_for.append(table.board.table.state)
    table.model.go_to(len(history.steps))
    assert table.page.ending.isVisible()
    assert listed_for
    assert all(state == history.state for state in listed_for)
