"""The whole window, as a keyboard and a screen reader meet it."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from ringstar.models.table import Activity
from ringstar.views.common.page import game_page
from ringstar.views.shell import catalogue
from tests.household_games import RED_WINS, last_lap
from tests.support import record
from tests.views.driving import dialog, ludo

Key = Qt.Key


def type_keys(*keys):
    for key in keys:
        QTest.keyClick(QApplication.focusWindow(), key)
        QApplication.processEvents()


def tab_stops():
    stops = []
    for _ in range(40):
        type_keys(Key.Key_Tab)
        stops.append(QApplication.focusWidget())
    return stops


def name(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def place_a_ball_that_holds(open_game):
    """Any fixed run of keys could tip for ever."""
    game, state, board = open_game.model.game, open_game.model.table.state, open_game.page.board
    holding = (each for each in game.choices(state) if game.rest_pose_after(state, each).hangs_free)
    ball, ring, hole = next(holding)
    type_keys((Key.Key_1, Key.Key_2, Key.Key_3)[ball], Key.Key_Right)
    keys = [target.key for target in board.targets]
    type_keys(
        *[Key.Key_Right] * ((keys.index((ring, hole)) - keys.index(board.pointed)) % len(keys))
    )
    type_keys(Key.Key_Space, Key.Key_Space)
    assert len(open_game.model.table.state.placed) == len(state.placed) + 1


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["saturn", "ludo"])
def test_from_the_start_page_to_the_result_by_keyboard_alone(window, kind, monkeypatch):
    monkeypatch.setattr("ringstar.views.shell.new_game_dialog.new_seed", lambda: 1)
    card = window.start_page.cards[kind]
    for _ in range(30):
        if not card.hasFocus():
            type_keys(Key.Key_Tab)
    assert card.hasFocus()
    type_keys(Key.Key_Return, Key.Key_Return)
    model = window.open_page.model
    if kind == "saturn":
        type_keys(Key.Key_Space)  # Level for me
    for _ in range(2000):
        if model.table.activity is Activity.OVER:
            break
        if kind == "saturn":
            place_a_ball_that_holds(window.open_page)
        else:
            type_keys(Key.Key_Right, Key.Key_Space)
    assert window.open_page.page.ending.isVisible()
    assert {"saturn": "Next game", "ludo": "Rematch"}[kind] in map(name, tab_stops())


@pytest.mark.slow
def test_tab_reaches_the_tray_and_then_the_holes(window):
    window.play(record("saturn"))
    page = window.open_page.page
    tray = page.hand.open_tray
    assert any(tray.isAncestorOf(stop) for stop in tab_stops())
    type_keys(Key.Key_1)
    assert any("hole 1" in name(stop) for stop in tab_stops())


@pytest.mark.slow
@pytest.mark.parametrize(
    "page",
    [
        lambda window: None,
        lambda window: window.new_game("saturn"),
        lambda window: window.new_game("ludo"),
        lambda window: window.play(record("saturn", levelling=True)),
        lambda window: window.play(record("saturn")),
        lambda window: (window.play(ludo()), window.open_page.page.log_action.trigger()),
        lambda window: window.open_workshop(),
        lambda window: (window.play(last_lap(RED_WINS)), window.open_results()),
    ],
    ids=["start", "new Saturn", "new Ludo", "levelling", "Saturn", "Ludo", "workshop", "results"],
)
def test_everything_that_takes_focus_has_a_name(window, page):
    page(window)
    QApplication.processEvents()
    stops = set(tab_stops())
    assert len(stops) >= 2
    assert [stop for stop in stops if not name(stop)] == []


def test_a_screen_reader_can_throw_the_die_and_hears_the_move(window, monkeypatch):
    heard = []
    monkeypatch.setattr(game_page.GamePage, "announce", lambda _, text: heard.append(text))
    window.play(ludo())
    board = window.open_page.page.board
    for _ in range(2):
        buttons = board.findChildren(QAbstractButton)
        button = next(each for each in buttons if each.isVisible() and each.isEnabled())
        assert name(button) in [t.name for t in board.targets]
        button.click()
    assert window.open_page.model.record.history.position == 2
    assert any(said.startswith("Red move") for said in heard)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["saturn", "ludo"])
def test_tab_has_a_screen_reader_speak_the_rules_section_by_section(window, qtbot, kind):
    game = record(kind)
    window.play(game)
    window.menus.rules.trigger()
    qtbot.waitActive(dialog(window))
    QApplication.processEvents()
    for section in catalogue.views(kind).rules(game.game):
        type_keys(Key.Key_Tab)
        stop = QAccessible.queryAccessibleInterface(QApplication.focusWidget())
        spoken = [stop.text(part) for part in (QAccessible.Text.Name, QAccessible.Text.Description)]
        assert (stop.role(), spoken) == (QAccessible.Role.StaticText, [section.title, section.text])
