from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QTextDocumentFragment, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from ringstar.games.catalogue import open_game
from ringstar.models.table import Activity
from ringstar.views.common import theme
from tests.support import played_out, record
from tests.views.driving import ownerless_widgets, press

GAMES = {
    "saturn": played_out(record("saturn"), seed=2),
    "ludo": played_out(record("ludo", rules={"counters": 2})),
}


@pytest.fixture(params=GAMES)
def open_page(request, window, inline_workers):
    window.play(GAMES[request.param])
    press(window.open_page.page.ending, "Review the game")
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


@pytest.mark.slow
@pytest.mark.parametrize("kind", GAMES)
def test_a_review_leaves_no_widget_to_the_garbage_collector(window, inline_workers, kind):
    before = ownerless_widgets()
    window.play(GAMES[kind])
    press(window.open_page.page.ending, "Review the game")
    assert window.open_page.review_panel.charts
    assert ownerless_widgets() <= before


@pytest.mark.slow
def test_a_listed_moment_goes_to_its_choice_and_marks_the_board(open_page):
    panel = open_page.review_panel
    texts = [panel.moments.item(row).text() for row in range(panel.moments.count())]
    panel.moments.setCurrentRow(["Better" in text for text in texts].index(True))
    assert len(open_page.model.game.choices(open_page.model.table.state)) > 1
    board = open_page.page.board
    marked = board.grab().toImage()
    panel.end()
    assert board.grab().toImage() != marked


@pytest.mark.slow
def test_playing_on_begins_a_new_game_and_keeps_the_old(window, open_page):
    whole, kept = open_page.document.record, open_page.document.autosave
    open_page.review_panel.slider.setValue(3)
    press(open_page.review_panel, "Play on from here")
    assert window.open_page.model.table.ready
    assert window.open_page.model.record.history.steps[:3] == whole.history.steps[:3]
    assert not window.open_page.model.table.can_redo
    assert open_game(kept) == whole


def mistakes(panel):
    return [moment for moment in panel._moments if moment.mistake]


@pytest.mark.slow
def test_a_click_on_a_mark_goes_to_its_mistake(open_page):
    panel = open_page.review_panel
    assert mistakes(panel)
    for moment in mistakes(panel):
        mark = panel.charts[0].point(moment.position, moment.colour).toPoint()
        QTest.mouseClick(panel.charts[0], Qt.MouseButton.LeftButton, pos=mark)
        assert position(open_page) == moment.position
        assert panel.moments.currentItem().text() == moment.text


@pytest.mark.slow
def test_the_pointer_tells_the_move_with_names_as_text(open_page):
    panel, model = open_page.review_panel, open_page.model
    player = model.record.players[0]
    model.set_player(replace(player, name="<b>Bo</b>"))
    chart, before = panel.charts[0], position(open_page)
    QTest.mouseMove(chart, QPoint(chart.width() - 1, chart.height() - 1))
    told = QTextDocumentFragment.fromHtml(QToolTip.text()).toPlainText()
    assert f"Step {before} of {before}" in told
    assert open_page.page.narrator.line(model.record.history.steps[-1].events[-1]).text in told
    assert "<b>Bo</b>" in told
    QTest.mouseMove(chart, chart.rect().center())
    assert position(open_page) == before


@pytest.mark.slow
@pytest.mark.parametrize("open_page", ["ludo"], indirect=True)
def test_a_zoomed_chart_follows_the_position_and_has_a_way_back(open_page):
    panel = open_page.review_panel
    chart = panel.charts[0]
    whole = chart.box.viewRange()
    press(panel, "Zoom in")
    for step in (position(open_page), 0, 70):
        panel.slider.setValue(step)
        low, high = chart.box.viewRange()[0]
        assert low <= step <= high
        assert high - low == pytest.approx(40)
    press(panel, "Whole game")
    assert chart.box.viewRange()[0] == pytest.approx(whole[0])
    middle, none = QPointF(chart.rect().center()), Qt.KeyboardModifier.NoModifier
    turn = QPoint(), QPoint(0, 120), Qt.MouseButton.NoButton, none, Qt.ScrollPhase.NoScrollPhase
    QApplication.sendEvent(chart, QWheelEvent(middle, middle, *turn, False))
    assert panel.zoom.text() == "Whole game"
    assert chart.box.viewRange()[1] == pytest.approx(whole[1])


@pytest.mark.slow
def test_play_goes_through_every_position_and_stops(open_page, qtbot, monkeypatch):
    panel, seen, length = open_page.review_panel, [], position(open_page)
    monkeypatch.setattr("ringstar.views.common.review.panel._MOMENT_MS", 0)
    monkeypatch.setattr(panel._reviewer, "step_ms", 0)
    panel.review.position_changed.connect(seen.append)
    press(panel, "Play through the game")
    qtbot.waitUntil(lambda: not panel.play.isChecked(), timeout=60_000)
    assert seen == list(range(length + 1))


@pytest.mark.slow
def test_space_plays_until_a_step_by_hand_or_the_end_of_the_review(open_page):
    panel = open_page.review_panel
    for stop in ("One step on", "Done"):
        QTest.keyClick(panel.slider, Qt.Key.Key_Space)
        assert panel._clock.isActive()
        press(panel, stop)
        assert not panel._clock.isActive()


@pytest.mark.slow
def test_a_chart_follows_the_theme(open_page):
    chart, before = open_page.review_panel.charts[0], theme.current()
    for colours in (theme.DARK, theme.LIGHT, before):
        theme.apply(colours)
        assert chart.left.textPen().color() == colours.muted


@pytest.mark.slow
def test_every_position_has_a_move_to_tell(open_page):
    panel = open_page.review_panel
    for step in range(position(open_page) + 1):
        assert len(panel.charts[0]._describe(step).splitlines()) >= 3


@pytest.mark.slow
def test_the_keys_step_after_a_click_on_the_board_and_escape_closes(open_page):
    length = position(open_page)
    QTest.mouseClick(open_page.page.board, Qt.MouseButton.LeftButton)
    assert open_page.page.board.hasFocus()
    for key, reached in (("Left", length - 1), ("Home", 0), ("Right", 1), ("End", length)):
        QTest.keyClick(QApplication.focusWidget(), Qt.Key[f"Key_{key}"])
        assert position(open_page) == reached
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Escape)
    assert open_page.model.table.activity is Activity.OVER
    assert open_page.review_panel.isHidden()
