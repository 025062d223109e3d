import json
import shutil

import pytest

from ringstar.core.jsonfile import write_file
from ringstar.core.record import write_record
from ringstar.core.seats import Colour, Level, Player
from ringstar.models import failures
from ringstar.models.household import results, seating
from ringstar.models.household.roster import Person
from ringstar.models.settings import RECENT_FILES, last_game
from ringstar.models.summary import summary_fields
from tests.household_games import GREEN_WINS, RED_WINS, files_with, last_lap, seats
from tests.support import DATA, record, written


def names(home):
    return [person.name for person in home.known]


def test_no_new_game_erases_a_name_or_a_help(home, start):
    family = seats(red="Ida", yellow="Liv", blue="Bo")
    home.people.note_new_game(record("saturn", players=family, assistance={"yellow": "guide"}))
    home.people.note_new_game(record("saturn"))
    home.people.note_new_game(record("ludo", players=seats(red="Tom", green="Liv")))
    home.people.note_new_game(record("ludo", rules={"counters": 2}))
    assert names(start()) == ["Tom", "Liv", "Ida", "Bo"]
    assert start().person("liv") == Person("Liv", Colour.GREEN, {"saturn": "guide", "ludo": "none"})


def test_the_first_releases_names_are_offered_and_outlast_the_next_game(start, own_folders):
    own_folders.mkdir()
    shutil.copyfile(DATA / "formats" / "settings-v1.json", own_folders / "settings.json")
    home = start()
    assert names(home) == ["Åse"]
    for kind in ("saturn", "ludo"):
        home.people.note_new_game(record(kind))
    assert names(start()) == ["Åse"]


@pytest.mark.parametrize(
    ("version", "word", "level"),
    [(1, "none", "gauge"), (1, " Gauge", "feel"), (1, "guide", "guide"), (2, "gauge", "gauge")],
)
def test_version_1_had_its_own_words_for_help(start, own_folders, version, word, level):
    own_folders.mkdir()
    ida = {"name": "Ida", "colour": "red", "id": "1", "help": {"saturn": word, "ludo": "none"}}
    fields = {"format": "ringstar-people", "version": version, "people": [ida]}
    written(own_folders / "people.json", fields)
    assert start().person("Ida").help == {"saturn": level, "ludo": "none"}


def test_the_first_release_kept_help_in_the_last_game_alone(start):
    last = record("saturn", players=seats(red="Ida", green="Bo"), assistance={"green": "guide"})
    start().settings.set(last_game("saturn"), write_record(last))
    start().people.note_new_game(record("saturn"))
    assert [start().person(name).help for name in ("Ida", "Bo")] == [{}, {"saturn": "guide"}]


def test_two_copies_keep_each_others_people(start):
    one, other = start(), start()
    one.people.note_new_game(record("ludo", players=seats(red="Ida", green="Bo")))
    other.people.note_new_game(record("ludo", players=seats(red="Liv", green="Tom")))
    one.rename(one.person("Bo"), "Bob")
    other.reload()
    assert names(start()) == names(other) == ["Liv", "Tom", "Ida", "Bob"]


def test_a_renamed_person_keeps_their_results_seat_and_games(home, start):
    home.people.note_new_game(last_lap())
    home.play(last_lap(RED_WINS))
    unfinished = home.play(last_lap(["throw 4"])).autosave
    home.rename(home.person("Ida"), "Ida Marie")
    home = start()
    assert home.scores() == {"Ida Marie": (1, 1), "Bo": (0, 1)}
    assert home.people.last_players("ludo")[0].name == "Ida Marie"
    assert home.unfinished()[0].players[0].name == "Ida Marie"
    assert home.open(unfinished).record.players[0].name == "Ida Marie"


def test_taking_anothers_name_joins_the_two(home):
    home.play(last_lap(RED_WINS))
    home.play(last_lap(RED_WINS, players=seats(red="Idq", green="Bo")))
    home.rename(home.person("Idq"), "Ida")
    assert home.scores() == {"Ida": (2, 2), "Bo": (0, 2)}


def test_a_forgotten_person_is_gone_and_a_namesake_starts_afresh(home, start):
    home.play(last_lap(RED_WINS))
    home.forget(home.person("Ida"))
    assert start().scores() == {"Bo": (0, 1)}
    home.play(last_lap(GREEN_WINS))
    assert start().scores() == {"Bo": (1, 2), "Ida": (0, 1)}


def test_forgetting_takes_every_name_of_theirs_from_every_file(home, start, own_folders, tmp_path):
    players = seats(red="Åsmund", green="Bo")
    home.people.note_new_game(last_lap(players=players))
    home.play(last_lap(RED_WINS, players=players)).autosave.unlink()
    home.play(last_lap(GREEN_WINS, players=players))
    saved = tmp_path / "Bo vs åsmund.ringstar"
    home.play(last_lap(players=players)).save_as(saved)
    home.settings.set(RECENT_FILES, [str(saved), "Bo.ringstar"])
    home.rename(home.person("Åsmund"), "Osmund")
    failures.log(f"Osmund, {json.dumps('Åsmund')} and Bo\n")
    shutil.copy(own_folders / "errors.log", own_folders / "errors.old")
    damaged = own_folders / "results.json.damaged-1"
    damaged.write_text('{"name": "ÅSMUND"}, {"name": "Bo', "utf-16")
    results = json.loads((own_folders / "results.json").read_bytes())
    results["games"].append({"players": players})
    written(own_folders / "results.json", results)
    settings = json.loads((own_folders / "settings.json").read_bytes())
    broken = {"last_saturn": {"players": players}, "people_unreadable": "Osmund"}
    written(own_folders / "settings.json", settings | broken)
    home = start()

    home.forget(home.person("Osmund"))
    assert files_with(own_folders, "smund") == []
    assert damaged.read_text("utf-16") == '{"name": "..."}, {"name": "Bo'
    assert "and Bo" in (own_folders / "errors.log").read_text("utf-8")
    assert (home.scores(), home.settings.get(RECENT_FILES)) == ({"Bo": (1, 2)}, ["Bo.ringstar"])
    assert "Åsmund" in saved.read_text("utf-8")
    assert [player.name for player in home.open(saved).record.players] == ["", "Bo"]


def test_forgetting_reaches_a_seat_that_the_computer_took_over_under_their_name(home, own_folders):
    home.play(last_lap(RED_WINS, players=seats(red="Bo", green='Åsa "Ace"')))
    players = [
        *seats(red="Bo"),
        {"colour": "green", "name": 'Åsa "Ace"', "computer": "easy"},
        {"colour": "blue", "name": "Robo", "computer": "easy"},
    ]
    home.people.note_new_game(last_lap(players=players))
    home.play(last_lap(RED_WINS, players=players)).autosave.unlink()
    home.play(last_lap(RED_WINS, players=players))
    unfinished = home.play(last_lap(players=players)).autosave
    home.forget(home.person('Åsa "Ace"'))
    assert (files_with(own_folders, "Åsa"), home.scores()) == ([], {"Bo": (3, 3)})
    assert home.open(unfinished).record.players[1:] == (
        Player(GREEN, "", Level.EASY),
        Player(BLUE, "Robo", Level.EASY),
    )


def test_a_file_with_names_alone_finds_its_people_by_an_earlier_name_too(home, tmp_path):
    home.play(last_lap(RED_WINS))
    home.rename(home.person("Ida"), "Ida Marie")
    fields = write_record(last_lap(players=seats(red="IDA", green="bo")))
    document = home.open(written(tmp_path / "ours.ringstar", fields))
    home.go_on(document, last_lap(RED_WINS))
    assert home.scores() == {"Ida Marie": (2, 2), "Bo": (0, 2)}


def test_a_file_from_another_household_finds_its_people_by_name(home, tmp_path):
    home.play(last_lap(RED_WINS))
    players = [seat | {"person": seat["colour"]} for seat in seats(red="Ida", green="Tom")]
    document = home.open(
        written(tmp_path / "theirs.ringstar", write_record(last_lap(players=players)))
    )
    assert (names(home), document.differs_from_file) == (["Ida", "Bo"], True)
    home.go_on(document, last_lap(RED_WINS))
    assert home.scores() == {"Ida": (2, 2), "Bo": (0, 1), "Tom": (0, 1)}


def test_lost_people_come_back_from_the_results_as_they_are_now(home, start, own_folders):
    home.play(last_lap(RED_WINS))
    home.rename(home.person("Ida"), "Liv")
    home.forget(home.person("Bo"))
    (own_folders / "people.json").unlink()
    assert start().scores() == {"Liv": (1, 1)}


def test_the_sample_opens_whole_and_nonsense_in_it_is_kept_and_told(start, own_folders):
    own_folders.mkdir()
    fields = json.loads((DATA / "formats" / "people-v1.json").read_bytes())
    file = written(own_folders / "people.json", fields | {"people": [*fields["people"], 7]})
    home = start()
    assert home.known == [Person("Åse Marie", Colour.BLUE, {"saturn": "guide"})]
    players = [
        {"colour": "red", "person": "0B77D1E4C2F0"},
        {"colour": "green", "name": "Ex", "person": "9d04be6a7713"},
    ]
    home.people.note_new_game(last_lap())
    home.play(last_lap(RED_WINS, players=players))
    assert home.scores() == {"Åse Marie": (1, 1)}
    assert (json.loads(file.read_bytes())["people"][-1], len(home.people.store.unreadable) > 0) == (
        7,
        True,
    )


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


@pytest.fixture
def many(own_folders, monkeypatch):
    """More finished games with names alone than a refresh takes at once."""
    monkeypatch.setattr(results, "_AT_A_TIME", 2)
    folder = own_folders / "games" / "finished"
    folder.mkdir(parents=True)
    for number in range(9):
        game = last_lap(RED_WINS, players=seats(red="Idaa", green="Exa"))
        write_file(folder / f"{number}.ringstar", write_record(game) | summary_fields(game))
    return folder


def test_many_games_are_taken_in_between_events(many, home, qtbot):
    home.results.refresh()
    assert (len(files_with(many, '"person"')), home.results.counting) == (2, True)
    qtbot.waitUntil(lambda: not home.results.counting)
    assert len(files_with(many, '"person"')) == len(home.tally.games) == 9


def test_a_renaming_in_the_midst_of_that_splits_nobody(many, home):
    home.results.refresh()
    home.rename(home.person("Idaa"), "Ida")
    home.results.finish()
    assert home.scores() == {"Ida": (9, 9), "Exa": (0, 9)}


@pytest.mark.parametrize("killed", [False, True])
def test_forgetting_counts_at_once_and_reaches_the_last_file_later(many, home, start, killed):
    home.results.refresh()
    home.forget(home.person("Exa"))
    assert [(row.person.name, row.total) for row in home.standings] == [("Idaa", (9, 9))]
    assert len(files_with(many, "Exa")) == 7
    if killed:
        home = start()
        home.results.refresh()
    home.results.finish()
    assert files_with(many.parents[1], "Exa") == []
    assert home.scores() == {"Idaa": (9, 9)}


def test_many_games_from_a_newer_ringstar_are_not_read_for_ever(many, home):
    for path in many.iterdir():
        write_file(path, json.loads(path.read_bytes()) | {"version": 99})
    home.results.refresh()
    home.results.finish()
    assert (home.results.counting, home.tally.games) == (False, [])
