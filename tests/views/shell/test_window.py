import pytest
from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QMenu

from ringstar.core.seats import Colour, Level, Player
from ringstar.models.settings import APPEARANCE, Appearance
from ringstar.views.common import theme
from ringstar.views.shell.crash import CrashReporter
from ringstar.views.shell.menus import SettingsMenu
from ringstar.views.shell.styler import zoom_for
from tests.household_games import last_lap
from tests.support import played_out, record
from tests.views.driving import act, at_seat, dialog, ludo, press

ONE_HOME = {"turn": "red", "counters": {"red": [0, 0, 0, 56], "green": [0, 0, 3, 7]}}


@pytest.mark.parametrize("title", ["Saturn", "Ludo"])
def test_two_clicks_start_a_game(window, title):
    press(window.start_page, title)
    press(dialog(window), "Start the game")
    assert window.open_page.model.game.kind == title.lower()
    assert window.open_page.page.isVisible()
    assert window.open_page.page.banner.prompt.instruction


@pytest.mark.slow
def test_the_new_game_dialog_remembers_the_last_choice(launch):
    window = launch()
    places = window.new_game("ludo").seats.places
    places[Colour.BLUE].sit.click()
    QTest.keyClicks(places[Colour.BLUE].name, "Ida")
    places[Colour.GREEN].level.setCurrentText("Computer: easy")
    press(dialog(window), "Start the game")
    chosen = (Player(Colour.RED), Player(Colour.GREEN, "", Level.EASY), Player(Colour.BLUE, "Ida"))
    assert window.open_page.model.record.players == chosen
    assert launch().new_game("ludo").seats.players == chosen


def test_one_player_is_not_enough(window):
    new_game = window.new_game("saturn")
    new_game.seats.places[Colour.GREEN].leave.click()
    assert not new_game.start_button.isEnabled()
    assert "at least two" in new_game.findChild(QLabel, "problem").text()


def test_undo_and_redo_by_their_shortcuts(window):
    window.play(ludo())
    played = act(window, 4).history
    QTest.keySequence(window, "Ctrl+Z")
    assert window.open_page.model.record.history.position < played.position
    QTest.keySequence(window, "Ctrl+Shift+Z")
    assert window.open_page.model.record.history == played


@pytest.mark.slow
def test_the_tools_outlive_the_page_that_showed_them(window, qapp):
    window.play(ludo())
    window.go_to_start_page()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    window.play(ludo())
    act(window)
    press(window.open_page.page, "Undo")
    assert window.open_page.model.record.history.position == 0


@pytest.mark.slow
def test_rematch_passes_saturns_start_on_and_keeps_the_finished_game(window):
    window.play(played_out(record("saturn")))
    finished = window.open_page.document.autosave
    press(window.open_page.page.ending, "Rematch")
    assert window.open_page.model.table.state.turn is Colour.GREEN
    assert window.open_page.document.autosave != finished
    assert finished.exists()


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["saturn", "ludo"])
def test_f1_opens_the_rules_of_the_game_in_play(window, kind):
    window.play(record(kind))
    QTest.keyClick(window, Qt.Key.Key_F1)
    tabs = dialog(window).tabs
    assert tabs.tabText(tabs.currentIndex()) == kind.title()
    assert len(tabs.currentWidget().findChildren(QLabel)) > 8


@pytest.mark.usefixtures("inline_workers")
@pytest.mark.parametrize(
    "begun",
    [record("saturn"), last_lap(["throw 1"], start=ONE_HOME)],  # Ludo logs no routine move
    ids=["saturn", "ludo"],
)
def test_a_seat_is_renamed_and_handed_to_the_computer_during_play(window, begun):
    window.play(begun)
    name = begun.players[0].name or "Red"
    at_seat(window, name, "Someone else takes this seat…", "Another name…")
    QTest.keyClicks(dialog(window).field, "<b>Robo</b>\r")
    at_seat(window, "<b>Robo</b>", "Let the computer stand in")
    assert window.open_page.model.table.state.turn is Colour.GREEN
    assert "<b>Robo</b>" in window.open_page.page.log.toPlainText()
    assert window.open_page.document.record.players[0].computer is Level.MEDIUM


@pytest.mark.parametrize("kind", ["saturn", "ludo"])
def test_no_label_reads_a_name_as_markup(window, kind):
    players = [{"colour": "red", "name": "<h1>Ida"}, {"colour": "green", "name": "<h1>Bo"}]
    window.play(played_out(record(kind, players=players)))
    named = [label for label in window.findChildren(QLabel) if "<h1>" in label.text()]
    assert {label.textFormat() for label in named} == {Qt.TextFormat.PlainText}


def test_text_grows_with_the_window():
    sizes = [QSize(900, 600), QSize(1280, 800), QSize(1920, 1080), QSize(3840, 2160)]
    assert [zoom_for(size) for size in sizes] == [0.85, 1.0, 1.3, 2.5]


def test_the_theme_follows_the_system_unless_one_is_chosen(window, qapp, monkeypatch):
    hints = qapp.styleHints()
    monkeypatch.setattr(type(hints), "colorScheme", lambda _: Qt.ColorScheme.Dark)
    hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert theme.current() is theme.DARK
    window.settings.set(APPEARANCE, Appearance.LIGHT)
    assert theme.current() is theme.LIGHT


def test_an_unexpected_error_is_logged_and_shown_once(qtbot, tmp_path, capsys):
    reporter = CrashReporter(tmp_path / "errors.log")
    for _ in range(3):
        reporter.report(KeyError, KeyError("lost"), None)
    qtbot.waitUntil(lambda: reporter.box is not None)
    assert str(tmp_path / "errors.log") in reporter.box.text()
    assert (tmp_path / "errors.log").read_text().count("KeyError: 'lost'") == 1
    reporter.box.accept()


@pytest.mark.parametrize(("keys", "title"), [("Ctrl+1", "Saturn"), ("Ctrl+2", "Ludo")])
def test_the_menu_has_one_new_game_and_each_game_its_shortcut(window, keys, title):
    texts = [action.text() for action in window.menuBar().actions()[0].menu().actions()]
    assert [text for text in texts if "New" in text] == ["&New game…"]
    QTest.keySequence(window, keys)
    assert dialog(window).windowTitle() == f"New game of {title}"


@pytest.mark.parametrize(("system", "keys"), [("darwin", "Ctrl+Shift+M"), ("win32", "Ctrl+M")])
def test_mute_leaves_macos_its_minimise(window, monkeypatch, system, keys):
    menu = QMenu(window)
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", system)
        SettingsMenu(menu, window.settings, window.speaker)
    (mute,) = (action for action in menu.actions() if action.text() == "&Mute")
    assert mute.shortcut().toString() == keys


def test_asking_for_the_open_workshop_leaves_it_as_it_is(window):
    window.open_workshop()
    workshop = window.open_page
    workshop.page.model.rename("Ours")
    QTest.keySequence(window, "Ctrl+B")
    assert window.open_page is workshop


@pytest.mark.slow
def test_play_on_this_rig_begins_a_game_on_it(window):
    window.open_workshop()
    window.open_page.page.model.rename("Ours")
    press(window.open_page.page, "Play on this rig")
    press(dialog(window), "Start the game")
    assert window.open_page.model.game.rig.name == "Ours"


def test_help_offers_a_games_lesson_from_the_start_page(window):
    (lesson,) = window.menus.lessons.values()
    assert lesson in window.menuBar().actions()[-1].menu().actions()
    lesson.trigger()
    assert "lesson" in dialog(window).windowTitle().lower()


@pytest.mark.slow
def test_the_workshop_is_laid_out_before_its_first_frame(window):
    window.open_workshop()
    page = window.open_page.page
    assert page.width() / 2 < page.stage.width() < page.width() - page.tray.width()


def test_the_first_window_places_itself_in_the_middle_of_the_screen(owner):
    screen = owner.window.screen().availableGeometry()
    assert owner.window.geometry().center() == screen.center()
