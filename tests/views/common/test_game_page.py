"""What the page of every game does: pause, result, failures, and words for a screen reader."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from ringstar.core.history import History
from ringstar.core.record import Record
from ringstar.core.seats import Colour, Player
from ringstar.games.catalogue import open_game
from ringstar.models.playback import Speed
from ringstar.models.settings import AUTO_THROW, LANGUAGE, SPEED, Language
from ringstar.models.table import Activity
from ringstar.views.common import theme, wording
from ringstar.views.common.page.banner import Banner
from ringstar.views.common.page.narrator import Line, Prompt, Result
from ringstar.views.common.wrapped import Paragraph
from tests.ludo_positions import settle
from tests.support import DATA, played_out, record
from tests.tiny_game import Sticks, SticksModel, SticksNarrator, SticksPage, Took
from tests.views.driving import dialog, press

RED, GREEN, BLUE = Colour.RED, Colour.GREEN, Colour.BLUE
COMPUTERS = [{"colour": colour, "computer": "random"} for colour in ("red", "green")]


def type_key(key):
    QTest.keyClick(QApplication.focusWindow(), key)
    QApplication.processEvents()


def readable(widget):
    """The names that a screen reader finds on static text."""
    labels = (label for label in widget.findChildren(QLabel) if label.isVisible())
    found = map(QAccessible.queryAccessibleInterface, labels)
    return [f.text(QAccessible.Text.Name) for f in found if f.role() == QAccessible.Role.StaticText]


@pytest.fixture
def sticks(qtbot):
    players = (Player(RED, "Ida"), Player(GREEN, "Bo"))
    model = SticksModel(Record(players, History(Sticks((RED, GREEN)))))
    page = SticksPage(model, None)
    qtbot.addWidget(page)
    page.resize(1280, 776)
    with qtbot.waitActive(page):
        page.show()
        page.activateWindow()
    page.setFocus()
    model.begin()
    yield model, page
    model.close()


def take(model, *counts):
    for count in counts:
        model.take(count)
        settle(model)
    QApplication.processEvents()


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["ludo", "saturn"])
def test_computers_wait_for_a_dialog_and_for_the_pause_key(window, inline_workers, kind):
    window.settings.set(SPEED, Speed.NORMAL)
    window.play(record(kind, players=COMPUTERS))
    model, page = window.open_page.model, window.open_page.page
    window.menus.rules.trigger()
    settle(model)  # what has begun is shown to its end
    assert model.table.activity is Activity.PAUSED
    dialog(window).close()
    assert model.table.activity is Activity.SHOWING
    QApplication.processEvents()
    type_key(Qt.Key.Key_P)
    settle(model)
    assert "Paused" in page.banner.prompt.instruction
    before = model.record.history.position
    press(page, "One step")
    settle(model)
    assert model.record.history.position == before + 1
    press(page, "Play on")
    assert model.table.activity is Activity.SHOWING


def test_a_failed_computer_is_told_of_and_tries_again(window, inline_workers, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr("ringstar.games.computers.choose", lambda *arguments: 1 / 0)
        window.play(record("saturn", players=[COMPUTERS[0], {"colour": "green"}]))
    page = window.open_page.page
    assert "The computer could not choose a move." in readable(page)
    press(page, "Try again")
    assert window.open_page.model.record.history.position == 1
    assert page.note.isHidden()


def test_the_result_tells_its_story_and_tab_leads_to_rematch(sticks, monkeypatch, qtbot):
    model, page = sticks
    result = Result(
        reason="No stick is left.",
        highlights=["Ida took most."],
        repeat="Same pile again",
    )
    monkeypatch.setattr(SticksNarrator, "result", lambda self: result)
    page.ending.show_tally("Ida 3, Bo 2")
    take(model, 2, 2, 1)
    assert set(readable(page)) >= {
        "Ida wins! No stick is left.",
        "Ida took most.",
        "Ida 3, Bo 2",
        "Place 1: Ida. Place 2: Bo.",
    }
    assert "Place 1: Ida. Place 2: Bo." in page.ending.spoken()
    type_key(Qt.Key.Key_Tab)
    assert QApplication.focusWidget().text() == "Rematch"
    with qtbot.waitSignal(page.ending.repeat.clicked, timeout=1000):
        press(page, "Same pile again")


def test_a_cheer_has_the_banner_for_its_event_and_a_card_for_longer(sticks, monkeypatch):
    model, page = sticks
    cheer = Prompt(RED, "Ida is first!", "The others play on.")
    monkeypatch.setattr(SticksNarrator, "cheer", lambda self, event: cheer)
    model.take(1)
    assert page.banner.prompt == Prompt(RED, "Ida is first!", "The others play on.")
    settle(model)
    assert page.banner.prompt.colour is GREEN
    assert page.cheer.isVisible()
    assert page.cheer.badge.colour is RED
    model.undo()
    assert page.cheer.isHidden()


def test_a_routine_line_is_spoken_and_not_logged(sticks, monkeypatch):
    model, page = sticks
    heard = []
    monkeypatch.setattr("ringstar.views.common.speech.announce", lambda _, text: heard.append(text))

    def line(self, event: Took):
        return Line(event.colour, f"Took {event.sticks}", routine=event.sticks == 1)

    monkeypatch.setattr(SticksNarrator, "line", line)
    take(model, 1, 2)
    assert {"Took 1", "Took 2"} <= set(heard)
    assert page.log.toPlainText().strip() == "Took 2"
    model.go_to(1)
    assert page.log.toPlainText() == ""


def test_the_position_the_banner_the_seats_and_the_log_can_be_read(sticks):
    model, page = sticks
    take(model, 2)
    page.cards[GREEN].show_figure("0", spoken="0 sticks")
    type_key(Qt.Key.Key_D)
    assert set(readable(page)) >= {
        "Bo’s turn.\n3 sticks are left.\nTake one stick or two.",
        "Bo’s turn. Take one stick or two.",
        "Ida, Red",
        "Bo, Green, 0 sticks, to play",
    }
    text = QAccessible.queryAccessibleInterface(page.log).textInterface()
    assert text.text(0, text.characterCount()).strip() == "Ida takes 2"
    take(model, 1)
    assert page.note.isHidden()


def test_a_line_that_begins_with_an_arabic_name_still_reads_from_the_left(window):
    window.play(open_game(DATA / "faults" / "right-to-left.ringstar"))
    window.open_page.page.log_action.trigger()
    log = window.open_page.page.log
    window.open_page.page.log_action.trigger()
    QApplication.processEvents()
    text = log.toPlainText()

    def left_of(word):
        cursor = QTextCursor(log.document())
        cursor.setPosition(text.rindex(word) + 1)
        return log.cursorRect(cursor).left()

    assert left_of("سارة") < left_of("captures") < left_of("דוד")


def test_in_the_dark_a_banner_that_is_nobodys_looks_like_no_seat(qtbot):
    theme.apply(theme.DARK)
    banner = Banner()
    qtbot.addWidget(banner)
    banner.resize(600, 70)
    banner.show_prompt(Prompt(None, "Level"))
    fill = banner.grab().toImage().pixelColor(550, 35).getRgb()
    for colour in Colour:
        seat = theme.seat(colour).fill.getRgb()
        assert sum(abs(a - b) for a, b in zip(fill, seat, strict=True)) > 100


@pytest.mark.slow
def test_a_reviews_failure_is_told_and_it_can_try_again(window, inline_workers, monkeypatch):
    window.play(played_out(record("saturn"), most=2))
    with monkeypatch.context() as broken:
        broken.setattr("ringstar.core.jobs.Job.run", lambda job, tell, _: tell(None, "lost"))
        window.menus.review.trigger()
    panel = window.open_page.review_panel
    assert any("stopped" in text for text in readable(panel))
    assert not panel.progress.isVisible()
    press(panel, "Try again")
    assert panel.charts
    assert not any("stopped" in text for text in readable(panel))


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["ludo", "saturn"])
def test_undo_asks_before_it_takes_a_win_away(window, kind):
    window.play(played_out(record(kind, rules={"counters": 1} if kind == "ludo" else {})))
    model, page = window.open_page.model, window.open_page.page
    QApplication.processEvents()
    press(page, "Undo")
    assert QApplication.focusWidget().text() == "Cancel"
    press(page, "Cancel")
    assert model.table.activity is Activity.OVER
    press(page, "Undo")
    press(page, "Take it back")
    assert model.table.ready
    press(page, "Undo")
    assert page.seat_menu.sheet.isHidden()


@pytest.mark.slow
def test_people_whose_die_is_thrown_for_them_can_pause_and_change_the_language(owner):
    owner.window.show()
    owner.window.play(record("ludo"))
    owner.settings.set(AUTO_THROW, True)
    QApplication.processEvents()
    press(owner.window.open_page.page, "Pause")
    before = owner.window.open_page.model.record.history.position
    owner.settings.set(LANGUAGE, Language.GERMAN)
    QApplication.processEvents()
    model = owner.window.open_page.model
    assert owner.window.menus.undo.text() != "&Undo"
    assert (model.table.paused, model.playback.busy) == (True, False)
    assert model.record.history.position == before


def test_escape_leaves_full_screen_and_the_menu_ticks_it(window):
    window.menus.full_screen.trigger()
    assert (window.isFullScreen(), window.menus.full_screen.isChecked()) == (True, True)
    type_key(Qt.Key.Key_Escape)
    assert (window.isFullScreen(), window.menus.full_screen.isChecked()) == (False, False)
    window.showFullScreen()  # as the window's own button does
    assert window.menus.full_screen.isChecked()


@pytest.mark.parametrize("name", ["Maximiliane", "Anne-Marie", "王小明王小明", "Bo Ek", "W" * 24])
def test_at_no_width_is_a_name_broken_or_parted_from_its_figure(name):
    pair = wording.tallied(name, 12)
    for width in range(60, 400, 7):
        lines = Paragraph(f"Wins: {pair}, {pair}", theme.font(), width).text.split("\n")
        _, *pairs = (word.rstrip(",") for line in lines for word in line.split(" "))
        assert len(pairs) == 2
        for shown in pairs:
            start, _, end = shown.partition("…")
            assert shown == pair or (start and pair.startswith(start) and end.endswith("12"))
