"""Known players, their results, and the field in which they are named."""

from itertools import pairwise

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from ringstar.core.seats import Colour, Player
from ringstar.models.settings import LANGUAGE, Language
from ringstar.views.shell.name_field import NameField
from ringstar.views.shell.seat_acts import SeatActs
from tests.household_games import GREEN_WINS, RED_WINS, files_with, last_lap, seats
from tests.support import played_out, record, written
from tests.views.driving import at_seat, dialog, press

TONIGHT, ALL_TIME = 0, 1
FAMILY = "👨‍👩‍👧‍👦"


def results(window, tab, name=None):
    """With that person chosen."""
    page = window.open_page.page
    page.tabs.setCurrentIndex(tab)
    for block in page.podium.blocks:
        if block.standing.person.name == name and not block.isChecked():
            block.click()
    return page


def figures(page):
    return [(each.standing.person.name, each.standing.places[1]) for each in page.podium.blocks]


def card(window):
    labels = window.open_page.page.ending.findChildren(QLabel)
    return "\n".join(label.text() for label in labels if label.isVisible()).replace("\xa0", " ")


@pytest.mark.slow
def test_a_click_on_a_name_seats_that_person_with_their_colour_and_help(launch):
    window = launch()
    people = window.household.people
    players = seats(red="Ida", blue="Liv")
    people.note_new_game(record("saturn", players=players, assistance={"blue": "guide"}))
    people.note_new_game(record("saturn", players=seats(red="Ida", green="Bo")))
    window = launch()
    new_game = window.new_game("saturn")
    press(new_game.seats, "Liv")
    press(new_game.seats, "Bo")
    press(new_game, "Start the game")
    game = window.open_page.model.record
    assert game.players == (Player(Colour.RED, "Ida"), Player(Colour.BLUE, "Liv"))
    assert [game.game.assistance_for(colour) for colour in game.game.colours] == ["feel", "guide"]


def test_help_follows_a_typed_name_and_can_still_be_changed(window):
    players = seats(red="Liv", green="Bo")
    window.household.people.note_new_game(
        record("saturn", players=players, assistance={"red": "guide"})
    )
    new_game = window.new_game("saturn")
    for colour, name in ((Colour.RED, "Bo"), (Colour.GREEN, "Liv")):
        new_game.seats.places[colour].name.setText(name)
    new_game.options.use_help(Colour.RED, "preview")
    new_game.seats.places[Colour.BLUE].sit.click()
    press(new_game, "Start the game")
    game = window.open_page.model.game
    assert [game.assistance_for(colour) for colour in game.colours[:2]] == ["preview", "guide"]


@pytest.mark.slow
def test_a_rename_and_a_help_chosen_during_play_are_remembered(launch):
    window = launch()
    window.new_game("saturn").accept()
    at_seat(window, "Green", "Give my name…")
    dialog(window).field.setText("Bo")
    press(dialog(window), "OK")
    model = window.open_page.model
    model.set_assistance(Colour.GREEN, type(model.game.assistance_for(Colour.GREEN)).GUIDE)
    window = launch()
    assert window.household.person("Bo").help == {"saturn": "guide"}
    for kind in ("saturn", "ludo"):
        assert window.new_game(kind).seats.players[1] == Player(Colour.GREEN, "Bo")


def test_the_one_dialog_switches_game_and_keeps_the_names_typed(window):
    window.menus.new.trigger()
    new_game = dialog(window)
    QTest.keyClicks(new_game.seats.places[Colour.RED].name, "Ida")
    new_game.games.setCurrentIndex(1)
    press(new_game, "Start the game")
    game = window.open_page.model.record
    assert (game.game.kind, game.players[0].name) == ("ludo", "Ida")


@pytest.mark.slow
def test_the_result_card_gives_the_running_tally_and_undo_takes_a_win_back(window):
    for ending in (GREEN_WINS, RED_WINS, GREEN_WINS):
        window.play(last_lap(ending))
    assert "Bo 2, Ida 1" in card(window)
    model = window.open_page.model
    model.go_to(0)
    assert [game.winners for game in window.household.games] == [("red",), ("green",)]
    model.go_to(len(GREEN_WINS))
    assert "Bo 2, Ida 1" in card(window)


@pytest.mark.slow
def test_the_results_page_lists_renames_and_forgets(window):
    for ending in (RED_WINS, RED_WINS, GREEN_WINS):
        window.play(last_lap(ending))
    window.go_to_start_page()
    press(window.start_page, "Results")
    page = results(window, ALL_TIME, "Ida")
    assert figures(page) == [("Ida", 2), ("Bo", 1)]
    assert page.findChild(QLabel, "count").text().replace("(s)", "s") == "2 wins at Ludo"
    press(window.open_page.page, "Rename…")
    QTest.keyClicks(dialog(window).field, "<b>Liv & co")
    press(dialog(window), "OK")
    for answer, left in (("Cancel", ["<b>Liv & co", "Bo"]), ("Forget", ["Bo"])):
        press(window.open_page.page, "Forget…")
        press(dialog(window), answer)
        assert [name for name, _ in figures(page)] == left


def test_enter_presses_a_button_of_the_results(window):
    window.open_results()
    QTest.keyClick(window.open_page.page.findChild(QPushButton, "back"), Qt.Key.Key_Return)
    assert window.open_page is None


def test_renaming_warns_of_a_name_that_is_taken_and_refuses_none(window):
    window.play(last_lap(RED_WINS))
    window.open_results()
    results(window, ALL_TIME, "Ida")
    press(window.open_page.page, "Rename…")
    rename = dialog(window)
    for name, warned in (("IDA", False), ("bo", True), (" ", False)):
        rename.field.setText(name)
        assert bool(rename.note.text()) == warned
    QTest.keyClick(rename.field, Qt.Key.Key_Return)
    assert rename.isVisible()


@pytest.fixture
def family(window, monkeypatch):
    """On the Results page. Ida beat Bo twice long ago, and tonight Liv beat each of them."""
    with monkeypatch.context() as patch:
        patch.setattr("time.time", lambda: 1.7e9)
        for _ in range(2):
            window.play(last_lap(RED_WINS))
    for loser in ("Ida", "Bo"):
        window.play(last_lap(GREEN_WINS, players=seats(red=loser, green="Liv")))
    window.open_results()
    return window


@pytest.mark.slow
def test_tonight_and_all_time_each_have_a_champion_and_records(family):
    page = family.open_page.page
    assert (figures(page), len(page.games.items)) == ([("Liv", 2), ("Bo", 0), ("Ida", 0)], 2)
    assert page.headline.text() == "Liv is tonight’s champion!"
    assert [block.crowned for block in page.podium.blocks] == [True, False, False]
    assert page.findChild(QLabel, "noRecords").isHidden()
    assert (
        page.records.model().index(0).data().replace("(s)", "s").startswith("2 wins in a row: Liv")
    )
    results(family, ALL_TIME)
    assert (figures(page), len(page.games.items)) == ([("Liv", 2), ("Ida", 2), ("Bo", 0)], 4)
    assert [best.holder.name for best in page.records.items] == ["Ida"]
    family.play(last_lap(GREEN_WINS, players=seats(red="Bo", green="Liv")))
    family.open_results()
    assert family.open_page.page.records.model().index(0).data().endswith("a new record!")


@pytest.mark.slow
def test_a_chosen_person_has_their_games_and_a_lane_for_each_head_to_head(family):
    page = results(family, ALL_TIME, "Ida")
    assert (len(page.games.items), page.records.isVisible()) == (3, False)
    assert [(lane.figure, lane.caption, lane.line) for lane in page.chart.lanes[1:]] == [
        ("2 – 0", "against Bo", [0, 1, 2, 2]),
        ("0 – 1", "against Liv", [0, 0, 0, -1]),
    ]
    assert page.chart.lanes[0].line == [0, 1, 2, 2]
    curves = [
        item for item in page.chart.box.addedItems if item.opts.get("segmentedLineMode") == "on"
    ]
    assert len(curves) == 3
    assert all(min(upper.yData) > max(lower.yData) for upper, lower in pairwise(curves))
    page.podium.blocks[1].click()
    assert (len(page.games.items), page.records.isVisible()) == (4, True)
    QTest.keyClick(page, Qt.Key.Key_Escape)
    assert family.open_page is None


@pytest.mark.slow
def test_a_game_in_the_list_opens_its_review_and_can_be_deleted(family, inline_workers):
    games = results(family, ALL_TIME).games
    games.setCurrentIndex(games.model().index(1))
    assert games.currentIndex().data().endswith(": 1. Liv, 2. Ida")
    press(family.open_page.page, "Review")
    assert family.document.record.players[0].name == "Ida"
    press(family.open_page.review_panel, "Done")
    for answer, left in (("Cancel", 4), ("Delete", 3)):
        press(family.open_page.page, "Delete…")
        press(dialog(family), answer)
        assert len(family.open_page.page.games.items) == left
    assert figures(results(family, TONIGHT)) == [("Liv", 1), ("Bo", 0)]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["Zoe", "Ida"])
def test_the_selection_stays_on_a_person_who_is_renamed_or_joined(family, name):
    page = results(family, ALL_TIME, "Bo")
    press(page, "Rename…")
    dialog(family).field.setText(name)
    press(dialog(family), "OK")
    assert (page.person.name, family.household.person("Bo")) == (name, None)


@pytest.mark.slow
def test_a_game_in_play_follows_what_a_second_window_does(launch, own_folders, qtbot):
    first, second = launch(), launch()
    for actions in (RED_WINS, []):
        first.play(last_lap(actions, players=seats(red="Idaa", green="Exa")))
    household = second.household
    household.reload()
    household.rename(household.person("Idaa"), "Ida")
    household.forget(household.person("Exa"))
    model = first.open_page.model
    model.throw()
    qtbot.waitUntil(lambda: [player.name for player in model.record.players] == ["Ida", ""])
    assert [person.name for person in first.household.known] == ["Ida"]
    first.close()
    assert files_with(own_folders, "Exa") == []


def test_the_notice_names_every_newer_file_and_an_unknown_word(launch, own_folders):
    own_folders.mkdir()
    written(
        own_folders / "settings.json",
        {"format": "ringstar-settings", "version": 1, "appearance": "drak"},
    )
    assert 'appearance must be one of system, light, dark, not "drak"' in launch().notices.text
    for name in ("settings", "results"):
        written(own_folders / f"{name}.json", {"format": f"ringstar-{name}", "version": 99})
    window = launch()
    window.open_results()
    assert [f"{name}.json" in window.notices.text for name in ("settings", "results")] == [True] * 2


def test_a_change_of_language_stays_on_the_results(owner, qapp):
    owner.window.open_results()
    page = type(owner.window.open_page)
    owner.settings.set(LANGUAGE, Language.DANISH)
    qapp.processEvents()
    assert type(owner.window.open_page) is page


@pytest.mark.parametrize("letter", [FAMILY, "🇩🇰", "e\u0301", "\u0647\u200c", "x"])
def test_a_name_is_cut_between_whole_letters(window, letter):
    field = NameField(window)
    field.insert("a" + letter * 30)
    assert field.name == "a" + letter * 23
    field.setCursorPosition(1)
    QTest.keyClicks(field, "b")
    assert (field.name, field.cursorPosition()) == ("a" + letter * 23, 1)


@pytest.mark.parametrize(("typed", "left"), [(f"Bo{FAMILY}", "Bo"), ("Bo", "B"), ("कि", "क")])
def test_backspace_takes_an_emoji_whole(window, typed, left):
    field = NameField(window)
    field.insert(typed)
    QTest.keyClick(field, Qt.Key.Key_Backspace)
    assert field.name == left


def test_a_long_name_from_a_file_is_not_shortened_by_the_players_dialog(window):
    name = "Ida " * 10 + FAMILY
    window.play(last_lap(players=seats(red=name, green="Bo")))
    window.open_page.page.findChild(SeatActs).acts(Colour.RED)["Correct my name…"]()
    press(dialog(window), "OK")
    assert window.open_page.model.record.players[0].name == name


@pytest.mark.slow
def test_the_review_of_a_match_asks_which_game(window, inline_workers):
    players = seats(red="Ida", green="Bo")
    window.play(played_out(record("saturn", players=players, match={"earlier": []}), 5))
    window.go_to_start_page()
    window.continue_game(window.household.unfinished()[0])
    for step in played_out(window.document.record, 1).history.steps:
        window.open_page.model.place(step.action)
    window.open_results()
    press(window.open_page.page, "Review")
    menu = QApplication.activePopupWidget()
    assert [action.text() for action in menu.actions()] == ["Game 1", "Game 2"]
    QTest.keyClick(menu, Qt.Key.Key_Return)
    assert window.document.record.game.match.game_number == 1
    assert window.open_page.review_panel
