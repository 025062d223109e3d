"""The pictured table of the new-game dialog."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ringstar.core.record import write_record
from ringstar.core.seats import Colour, Level, Player
from ringstar.games.catalogue import read_game
from ringstar.games.saturn.stock import Stock
from tests.household_games import RED_WINS, last_lap, seats
from tests.support import played_out, record
from tests.views.driving import dialog, press
from tests.views.touch import tap, tap_button

RED, YELLOW, GREEN, BLUE = Colour


def started(window, button="Start the game"):
    press(dialog(window), button)
    return window.open_page.model.record


@pytest.mark.slow
def test_a_new_household_gets_a_match_that_is_felt_and_one_game_is_a_click_away(window):
    assert not window.new_game("saturn").again_button.isVisible()
    game = started(window).game
    assert (game.match.games, set(game.assistance.values())) == (4, {"feel"})
    press(window.new_game("saturn"), "One game")
    assert started(window).game.match is None


@pytest.mark.slow
def test_no_help_is_kept_once_it_is_chosen(launch):
    window = launch()
    new_game = window.new_game("saturn")
    new_game.seats.places[RED].name.setText("Ida")
    choices = new_game.options.customise()
    for box in choices.assistance.values():
        box.setCurrentText("No help")
    choices.accept()
    started(window)
    (window := launch()).new_game("saturn")
    assert set(started(window).game.assistance.values()) == {"gauge"}


@pytest.mark.slow
def test_one_choice_sets_a_child_up_for_saturn_and_one_takes_that_back(window):
    for kind, level, stock in (
        ("Child: more help", "guide", Stock.GENTLE),
        ("Person", "feel", Stock.ORDINARY),
    ):
        window.new_game("saturn").seats.places[GREEN].level.setCurrentText(kind)
        game = started(window).game
        assert (game.assistance, game.stock) == ({RED: "feel", GREEN: level}, stock)


@pytest.mark.slow
def test_a_childs_head_start_is_in_the_file_and_lasts_for_a_rematch_and_next_time(window):
    new_game = window.new_game("ludo")
    press(new_game, "Quick")
    new_game.seats.places[GREEN].level.setCurrentText("Child: head start")
    assert new_game.seats.places[GREEN].begins.isChecked()
    new_game.seats.places[RED].begins.click()
    game = started(window)
    assert write_record(game)["start"] == {"turn": RED, "counters": {RED: [0, 0], GREEN: [0, 29]}}
    assert read_game(write_record(game)) == game
    assert window.open_page.model.rematch().game == game.game
    window.new_game("ludo")
    assert started(window).game == game.game


@pytest.mark.slow
def test_ludo_has_a_roll_off_unless_somebody_is_chosen_to_begin(window):
    for expected in GREEN, None:
        window.new_game("ludo").seats.places[GREEN].begins.click()
        start = started(window).game.start
        assert (start and start.turn) is expected


def test_same_as_last_time_starts_at_once_whatever_was_changed(window):
    last = record("ludo", players=seats(red="Ida", blue="Bo"), rules={"captures": "forced"})
    window.household.people.note_new_game(last)
    new_game = window.new_game("ludo")
    new_game.seats.places[BLUE].leave.click()
    press(new_game, "Quick")
    game = started(window, "Same as last time")
    assert (game.players, game.game) == (last.players, last.game)


def test_a_finger_carries_a_person_to_a_seat_and_two_change_places(window):
    window.household.people.note_new_game(record("ludo", players=seats(red="Ida", blue="Bo")))
    new_game, screen = window.new_game("ludo"), QTest.createTouchDevice()
    QApplication.processEvents()
    ida = next(iter(new_game.seats.buttons.values()))
    for colour, other in (BLUE, RED), (YELLOW, RED):
        ends = (w.mapTo(new_game, w.rect().center()) for w in (ida, new_game.seats.places[colour]))
        here, there, handle = *ends, new_game.windowHandle()
        QTest.touchEvent(handle, screen).press(0, here).commit()
        for share in 0.1, 0.5, 1:
            QTest.touchEvent(handle, screen).move(0, here + (there - here) * share).commit()
        QTest.touchEvent(handle, screen).release(0, there).commit()
        assert new_game.seats.players == (Player(other, "Bo"), Player(colour, "Ida"))


@pytest.mark.parametrize("finished", [False, True])
def test_ctrl_n_on_the_start_page_offers_the_game_last_played(window, finished):
    window.play(played_out(record("saturn")))
    window.play(last_lap(RED_WINS if finished else ["throw 4"]))
    window.go_to_start_page()
    QTest.keyClick(window, Qt.Key.Key_N, Qt.KeyboardModifier.ControlModifier)
    assert dialog(window).windowTitle() == "New game of Ludo"


def pick(window, colour, word):
    tap(dialog(window).seats.places[colour].face)
    QApplication.processEvents()
    tap_button(dialog(window), word)
    QApplication.processEvents()


def test_fingers_alone_seat_two_people_by_their_pictures(window):
    new_game = window.new_game("ludo")
    QApplication.processEvents()
    new_game.seats.places[GREEN].name.setText("Bo")
    for colour, word in (RED, "Cat"), (RED, "Fox"), (GREEN, "Owl"):
        pick(window, colour, word)
    pick(window, GREEN, "Fox")  # which is taken
    tap_button(dialog(window), "Cancel")
    tap_button(new_game, "Start the game")
    players = window.open_page.model.record.players
    assert [(p.name, p.picture) for p in players] == [("Fox", "fox"), ("Bo", "owl")]


def test_a_picture_waits_while_the_computer_has_the_seat(window):
    place = window.new_game("ludo").seats.places[RED]
    QApplication.processEvents()
    pick(window, RED, "Pig")
    place.level.setCurrentText("Computer: expert")
    assert (place.player.name, place.player.picture) == ("", "")
    assert place.name.placeholderText() == "Rusty"
    place.level.setCurrentText("Person")
    assert (place.player.name, place.player.picture) == ("Pig", "pig")


def test_a_random_computer_is_not_offered_and_comes_back_as_an_easy_one(window):
    players = [{"colour": "red"}, {"colour": "green", "computer": "random"}]
    window.household.people.note_new_game(record("ludo", players=players))
    assert window.new_game("ludo").seats.places[GREEN].level.findData("random") == -1
    assert started(window).players[1].computer is Level.EASY


def test_a_persons_picture_sits_down_with_them_and_leaves_with_them(window):
    players = [{"colour": "red", "name": "Ida", "picture": "owl"}, {"colour": "green"}]
    window.household.people.note_new_game(record("ludo", players=players))
    places = window.new_game("saturn").seats.places
    assert places[RED].player.picture == "owl"
    places[RED].name.setText("Bo")
    places[GREEN].name.setText("ida")
    assert [(p.name, p.picture) for p in started(window).players] == [("Bo", ""), ("Ida", "owl")]


@pytest.mark.parametrize(("answer", "people"), [("One person", 1), ("Two people", 2)])
def test_two_seats_with_one_name_ask_whether_they_are_one_person(window, answer, people):
    new_game = window.new_game("ludo")
    for colour, name in (RED, "Ida"), (GREEN, "IDA "):
        new_game.seats.places[colour].name.setText(name)
    press(new_game, "Start the game")
    assert window.open_page is None
    press(dialog(window), answer)
    if people == 2:
        assert new_game.seats.places[GREEN].name.text() == "IDA 2"
        started(window)
    assert len({player.person for player in window.document.record.players}) == people
    window.new_game("ludo")
    assert len({p.person for p in started(window, "Same as last time").players}) == people
