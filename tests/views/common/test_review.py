import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from ringstar.games.catalogue import open_game
from ringstar.models.table import Activity
from tests.support import played_out, record
from tests.views.driving import ownerless_widgets, press

GAMES = {
    "saturn": played_out(record("saturn"), seed=2),
    "ludo": played_out(record("ludo", rules={"counters": 2})),
}


@pytest.fixture(params=GAMES)
def open_page(request, window, inline_workers):
    window.play(GAMES[request.param])
    press(window.open_page.page.result_panel, "Review the game")
    return window.open_page


def position(open_page):
    return open_page.model.record.history.position


def test_stepping_by_key_button_and_chart_saves_nothing(open_page):
    panel, whole = open_page.review_panel, open_page.document.record
    length = len(whole.history.steps)
    assert all(len(line) == length + 1 for chart in panel.charts for line in chart.series.values())
    QTest.keyClick(panel.slider, Qt.Key.Key_Left)
    assert position(open_page) == length - 1
    assert open_page.page.banner.prompt.instruction
    press(panel, "To the beginning")
    assert open_page.page.narrator.table.state == whole.game.opening()
    QTest.mouseClick(panel.charts[0], Qt.MouseButton.LeftButton)
    assert 0.3 * length < position(open_page) < 0.6 * length
    assert open_game(open_page.document.autosave) == whole
    press(panel, "Done")
    assert open_page.model.record == whole
    assert open_page.model.table.activity is Activity.OVER


@pytest.mark.parametrize("kind", GAMES)
def test_a_review_leaves_no_widget_to_the_garbage_collector(window, inline_workers, kind):
    before = ownerless_widgets()
    window.play(GAMES[kind])
    press(window.open_page.page.result_panel, "Review the game")
    assert window.open_page.review_panel.charts
    assert ownerless_widgets() <= before


def test_a_listed_moment_goes_to_its_choice_and_marks_the_board(open_page):
    panel = open_page.review_panel
    texts = [panel.moments.item(row).text() for row in range(panel.moments.count())]
    panel.moments.setCurrentRow(["Better" in text for text in texts].index(True))
    assert len(open_page.model.game.choices(open_page.model.table.state)) > 1
    board = open_page.page.board
    marked = board.grab().toImage()
    panel.end()
    assert board.grab().toImage() != marked


def test_playing_on_begins_a_new_game_and_keeps_the_old(window, open_page):
    whole, kept = open_page.document.record, open_page.document.autosave
    open_page.review_panel.slider.setValue(3)
    press(open_page.review_panel, "Play on from here")
    assert window.open_page.model.table.ready
    assert window.open_page.model.record.history.steps[:3] == whole.history.steps[:3]
    assert not window.open_page.model.table.can_redo
    assert open_game(kept) == whole
