"""Ordinary acts at the table, in the window, and what they leave of the results."""

import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialogButtonBox, QLabel, QToolButton

from ringstar.core.seats import Colour, Level, Player
from ringstar.games.ludo.house_rules import Face
from ringstar.models.settings import REAL_DIE
from ringstar.views.shell.name_field import FaceButton
from tests.household_games import GREEN_WINS, RED_WINS, last_lap, saturn, seats
from tests.support import DATA, played_out
from tests.views.driving import act, at_seat, dialog, press

pytestmark = pytest.mark.usefixtures("inline_workers")
RED, YELLOW, GREEN, BLUE = Colour
FAULTS = DATA / "faults"


def type_name(window, name):
    QTest.keyClicks(dialog(window).field, name)
    QTest.keyClick(dialog(window).field, Qt.Key.Key_Return)


def ending(window):
    labels = window.open_page.page.ending.findChildren(QLabel)
    return "\n".join(label.text() for label in labels if label.isVisible()).replace("\xa0", " ")


def sheet(window):
    """Each result's places, by name, the latest first."""
    window.household.reload()
    games = window.household.games
    return [{seat.name: game.places[seat.colour] for seat in game.players} for game in games]


def play_out(window):
    model = window.open_page.model
    while model.table.state.turn:
        act(window)


def throw(window, *faces):
    window.settings.set(REAL_DIE, True)
    for face in faces:
        window.open_page.model.enter_throw(face)


def test_the_winner_keeps_her_win_and_a_newcomer_plays_the_rematch(window):
    window.files.open(FAULTS / "one-throw-from-a-win.ringstar")
    play_out(window)
    at_seat(window, "Ida", "Someone else takes this seat…", "Another name…")
    type_name(window, "Cy")
    assert "Wins tonight: Ida 1, Bo 0\nNext game: Cy and Bo" in ending(window)
    assert window.open_page.model.table.players[0].name == "Ida"
    press(window.open_page.page, "Rematch")
    assert window.open_page.model.table.players == (Player(RED, "Cy"), Player(GREEN, "Bo"))
    assert sheet(window) == [{"Ida": 1, "Bo": 2}]


def test_a_stand_in_after_the_win_is_for_the_next_game(window):
    window.play(last_lap(RED_WINS))
    at_seat(window, "Ida", "Let the computer stand in")
    assert "Next game: Ida (computer) and Bo" in ending(window)
    assert sheet(window) == [{"Ida": 1, "Bo": 2}]


def test_seating_someone_whose_help_is_unknown_names_the_word_and_keeps_it(launch, own_folders):
    own_folders.mkdir()
    file = shutil.copyfile(FAULTS / "people-unknown-help.json", own_folders / "people.json")
    window = launch()
    set_up = window.new_game("saturn")
    press(set_up, "Ida")
    set_up.accept()
    assert window.open_page.model.table.players[0].name == "Ida"
    assert '"guides"' in window.notices.text
    assert '"saturn": "guides"' in file.read_text("utf-8")


def test_a_lone_loser_gets_no_tally(window):
    window.files.open(FAULTS / "lone-loser.ringstar")
    play_out(window)
    assert (sheet(window), "Ida 0" in ending(window)) == ([{"Ida": 2, "": 1}], False)


def test_the_computer_stands_in_until_she_is_back(window):
    window.play(last_lap(GREEN_WINS[:2]))
    at_seat(window, "Ida", "Let the computer stand in")
    assert window.open_page.model.table.players[0].computer is Level.MEDIUM
    at_seat(window, "Ida", "I'm back")
    assert window.open_page.model.table.players[0] == Player(RED, "Ida")


def test_a_correction_says_what_it_will_do_and_refuses_a_neighbours_name(window):
    window.play(last_lap(RED_WINS, players=seats(red="Liv", green="Tom")))
    window.play(last_lap(players=seats(red="Olliver", green="Bo")))
    at_seat(window, "Olliver", "Correct my name…")
    asked = dialog(window)
    ok = asked.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Ok)
    for name, words, allowed in (("bo", "Change seats", False), ("Liv", "one person", True)):
        asked.field.setText(name)
        assert (words in asked.note.text(), ok.isEnabled()) == (True, allowed)
    asked.field.clear()
    type_name(window, "Oliver")
    assert sorted(person.name for person in window.household.known) == [
        "Bo",
        "Liv",
        "Oliver",
        "Tom",
    ]


def test_whoever_takes_a_computers_seat_has_it_in_the_next_set_up(window):
    window.play(last_lap(RED_WINS, players=seats(red="Dad", green="Bo")))
    begun = last_lap(players=[*seats(red="Ida"), {"colour": "green", "computer": "easy"}])
    window.household.people.note_new_game(begun)
    window.play(begun)
    at_seat(window, "Gizmo", "Someone else takes this seat…", "Dad")
    play_out(window)
    window.menus.new.trigger()
    assert dialog(window).seats.players == (Player(RED, "Ida"), Player(GREEN, "Dad"))


def test_points_go_with_people_who_change_seats(window):
    window.play(saturn(match={"games": 4, "earlier": [{"red": 14, "green": 3}]}))
    at_seat(window, "Ida", "Change seats…", "Bo")
    table = window.open_page.model.table
    totals = table.game.match.totals(table.game.scores(table.state))
    assert {seat.name: totals[seat.colour] for seat in table.players} == {"Ida": 14, "Bo": 3}


@pytest.mark.slow
def test_practice_from_the_review_says_that_it_is_not_counted(window):
    window.play(last_lap(GREEN_WINS))
    window.menus.review.trigger()
    window.open_page.review_panel.slider.setValue(0)
    window.open_page.review_panel.play_on.click()
    at_seat(window, "Bo", "Let the computer stand in")
    throw(window, Face.ONE)
    assert ("practice" in ending(window), sheet(window)) == (True, [{"Ida": 2, "Bo": 1}])


@pytest.mark.slow
def test_a_game_that_another_window_deletes_during_its_review_stays_deleted(launch, own_folders):
    first, second = launch(), launch()
    first.play(last_lap(RED_WINS))
    first.menus.review.trigger()
    second.household.reload()
    second.household.delete(second.household.games[0])
    first.go_to_start_page()
    assert (sheet(first), sheet(launch()), list(own_folders.rglob("*.ringstar"))) == ([], [], [])


def test_a_latecomer_and_a_leaver_have_their_places_and_only_those_who_stay_play_again(window):
    window.play(last_lap(players=seats(red="Ida", green="Bo")))
    window.open_page.page.seat_menu.seat_requested.emit(BLUE)
    press(window.open_page.page.seat_menu.sheet, "Another name…")
    type_name(window, "Dad")
    window.open_page.model.leave(GREEN)
    throw(window, Face.ONE)
    assert sheet(window) == [{"Ida": 1, "Bo": 3, "Dad": 2}]
    assert [seat.name for seat in window.household.people.last_players("ludo")] == ["Ida", "Dad"]


def test_playing_on_for_second_place_keeps_the_win_and_asks_before_an_undo_takes_it(window):
    players = seats(red="Ida", yellow="Liv", green="Bo")
    window.play(last_lap(RED_WINS, players=players))
    model, (before,) = window.open_page.model, window.household.games
    model.play_on()
    assert sheet(window) == [{"Ida": 1, "Liv": 2, "Bo": 2}]
    window.menus.undo.trigger()
    press(window.open_page.page.seat_menu.sheet, "Cancel")
    throw(window, Face.FOUR, Face.ONE)
    assert sheet(window) == [{"Ida": 1, "Liv": 3, "Bo": 2}]
    assert window.household.games[0].played_at == before.played_at
    window.open_page.model.go_to(0)
    assert sheet(window) == []


def test_a_match_that_is_ended_between_games_counts(window):
    window.play(played_out(saturn(match={"games": 4}), 5))
    assert sheet(window) == []
    window.open_page.model.call_last_round()
    assert sheet(window) == [{"Ida": 2, "Bo": 1}]
    window.go_to_start_page()
    assert window.household.unfinished() == []


def test_a_newcomer_is_offered_no_picture_that_is_at_the_table(window):
    ida, bo = seats(red="Ida", green="Bo")
    window.play(last_lap(players=[ida | {"picture": "fox"}, bo | {"picture": "owl"}]))
    at_seat(window, "Bo", "Someone else takes this seat…", "Another name…")
    dialog(window).findChild(FaceButton).click()
    buttons = dialog(window).findChildren(QToolButton)
    assert [button.text() for button in buttons if not button.isEnabled()] == ["Fox"]
