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
def sitting(request, window, inline_workers):
    window.play(GAMES[request.param])
    press(window.sitting.page.result_panel, "Review the game")
    return window.sitting


def position(sitting):
    return sitting.model.record.history.position


def test_stepping_by_key_button_and_chart_saves_nothing(sitting):
    panel, whole = sitting.review_panel, sitting.document.record
    length = len(whole.history.steps)
    assert all(len(line) == length + 1 for chart in panel.charts for line in chart.series.values())
    QTest.keyClick(panel.slider, Qt.Key.Key_Left)
    assert position(sitting) == length - 1
    assert sitting.page.banner.prompt.instruction
    press(panel, "To the beginning")
    assert sitting.page.narrator.table.state == whole.game.opening()
    QTest.mouseClick(panel.charts[0], Qt.MouseButton.LeftButton)
    assert 0.3 * length < position(sitting) < 0.6 * length
    assert open_game(sitting.document.autosave) == whole
    press(panel, "Done")
    assert sitting.model.record == whole
    assert sitting.model.table.activity is Activity.OVER


@pytest.mark.parametrize("kind", GAMES)
def test_a_review_leaves_no_widget_to_the_garbage_collector(window, inline_workers, kind):
    before = ownerless_widgets()
    window.play(GAMES[kind])
    press(window.sitting.page.result_panel, "Review the game")
    assert window.sitting.review_panel.charts
    assert ownerless_widgets() <= before


def test_a_listed_moment_goes_to_its_choice_and_marks_the_board(sitting):
    panel = sitting.review_panel
    assert "Better" in panel.moments.item(0).text()
    panel.moments.setCurrentRow(0)
    assert len(sitting.model.game.choices(sitting.model.table.state)) > 1
    board = sitting.page.board
    marked = board.grab().toImage()
    panel.end()
    assert board.grab().toImage() != marked


def test_playing_on_begins_a_new_game_and_keeps_the_old(window, sitting):
    whole, kept = sitting.document.record, sitting.document.autosave
    sitting.review_panel.slider.setValue(3)
    press(sitting.review_panel, "Play on from here")
    assert window.sitting.model.table.ready
    assert window.sitting.model.record.history.steps[:3] == whole.history.steps[:3]
    assert not window.sitting.model.table.can_redo
    assert open_game(kept) == whole
