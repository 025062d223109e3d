import os
import shutil

import pytest

from ringstar.core.seats import Colour, Level, Player
from ringstar.models.document import Document
from ringstar.models.household import seating
from ringstar.models.household.people import PEOPLE, RENAMINGS, Person
from tests.household_games import GREEN_WINS, RED_WINS, last_lap, seats
from tests.support import DATA, record


def names(home):
    return [person.name for person in home.known]


def test_no_new_game_erases_a_name_or_a_help(home, start):
    family = seats(red="Ida", yellow="Liv", blue="Bo")
    home.people.note_new_game(record("saturn", players=family, assistance={"yellow": "guide"}))
    home.people.note_new_game(record("saturn"))
    home.people.note_new_game(record("ludo", players=seats(red="Tom", green="Liv")))
    home.people.note_new_game(record("ludo", rules={"counters": 2}))
    assert names(start()) == ["Tom", "Liv", "Ida", "Bo"]
    assert start().person("liv") == Person("Liv", Colour.GREEN, {"saturn": "guide"})


def test_the_first_releases_names_are_offered_and_outlast_the_next_game(start, own_folders):
    own_folders.mkdir()
    shutil.copyfile(DATA / "formats" / "settings-v1.json", own_folders / "settings.json")
    home = start()
    assert names(home) == ["Åse"]
    for kind in ("saturn", "ludo"):
        home.people.note_new_game(record(kind))
    assert names(start()) == ["Åse"]


def test_two_copies_keep_each_others_people(start):
    one, other = start(), start()
    one.people.note_new_game(record("ludo", players=seats(red="Ida", green="Bo")))
    other.people.note_new_game(record("ludo", players=seats(red="Liv", green="Tom")))
    one.rename("Bo", "Bob")
    other.reload()
    assert names(start()) == names(other) == ["Liv", "Tom", "Ida", "Bob"]


def test_a_renamed_person_keeps_their_results_seat_and_games(home, start):
    home.people.note_new_game(last_lap())
    home.play(last_lap(RED_WINS))
    unfinished = home.play(last_lap(["throw 4"])).autosave
    home.rename("Ida", "Ida Marie")
    home = start()
    assert home.scores() == {"Ida Marie": (1, 1), "Bo": (0, 1)}
    assert home.people.last_players("ludo")[0].name == "Ida Marie"
    assert home.unfinished()[0].players[0].name == "Ida Marie"
    document = Document.from_shelf(home.shelf, unfinished)
    home.update_names(document)
    assert document.record.players[0].name == "Ida Marie"


def test_taking_anothers_name_joins_the_two(home):
    home.play(last_lap(RED_WINS))
    home.play(last_lap(RED_WINS, players=seats(red="Idq", green="Bo")))
    home.rename("Idq", "Ida")
    assert home.scores() == {"Ida": (2, 2), "Bo": (0, 2)}


def test_a_forgotten_person_is_gone_and_a_namesake_starts_afresh(home, start, monkeypatch):
    home.people.note_new_game(last_lap())
    path = home.play(last_lap(RED_WINS)).autosave
    # File times are coarser than the clock, so the forgetting is dated by hand.
    with monkeypatch.context() as patch:
        patch.setattr("time.time", lambda: path.stat().st_mtime)
        home.forget("Ida")
    assert start().scores() == {"Bo": (0, 1)}
    later = Document(home.shelf, last_lap(GREEN_WINS))
    later.store(later.record)
    os.utime(later.autosave, (path.stat().st_mtime + 60,) * 2)
    assert start().scores() == {"Bo": (1, 2), "Ida": (0, 1)}


def test_nonsense_among_the_stored_people_is_passed_over(home):
    good = {"name": "Ida", "colour": "Red"}
    home.settings.set(PEOPLE, [1, {"name": 2}, {"name": " ", "colour": "red"}, good])
    home.settings.set(RENAMINGS, ["Ida", {"old": "Ida", "new": "Bo", "at": "noon"}])
    assert (home.known, home.people.renamings) == ([Person("Ida", Colour.RED)], [])


RED, YELLOW, GREEN, BLUE = Colour


@pytest.mark.parametrize(
    ("seated", "seat"),
    [
        ([Player(RED), Player(GREEN)], BLUE),
        ([Player(RED, "Ida"), Player(BLUE)], BLUE),
        ([Player(GREEN), Player(BLUE, "Ida")], GREEN),
        ([Player(RED, "Tom"), Player(BLUE, "", Level.EASY)], YELLOW),
        ([*(Player(c, c) for c in (RED, GREEN, BLUE)), Player(YELLOW, "", Level.EASY)], YELLOW),
        ([Player(colour, colour) for colour in Colour], None),
    ],
)
def test_a_person_gets_their_own_colour_if_they_can_and_nobodys_seat(seated, seat):
    assert seating.seat_for(Person("Bo", BLUE), tuple(seated)) is seat
