import json
import shutil
from dataclasses import replace

import pytest

from ringstar.core.jsonfile import write_file
from ringstar.core.record import write_record
from ringstar.core.seats import Colour, Level, Player
from ringstar.games.ludo.house_rules import HouseRules
from ringstar.games.saturn.rigfile import standard_rig, write_rig
from ringstar.models import failures
from ringstar.models.household import seating
from ringstar.models.household.roster import Person
from ringstar.models.household.upgrade import autosaves
from ringstar.models.ludo.rule_sets import RuleSets
from ringstar.models.saturn.my_rigs import MyRigs
from ringstar.models.settings import RECENT_FILES, WORKSHOP_RIG, last_game
from ringstar.models.worker import Worker
from tests.household_games import GREEN_WINS, RED_WINS, files_with, last_lap, saturn, seats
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
    unfinished = home.play(last_lap(["throw 4"])).path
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
    home.play(last_lap(RED_WINS, players=players)).path.unlink()
    home.play(last_lap(GREEN_WINS, players=players))
    saved = tmp_path / "Bo vs åsmund.ringstar"
    home.play(last_lap(RED_WINS[:1], players=players)).document.save_as(saved)
    home.settings.set(RECENT_FILES, [str(saved), "Bo.ringstar"])
    home.rename(home.person("Åsmund"), "Osmund")
    failures.log(f"Osmund, {json.dumps('Åsmund')} and Bo\n")
    shutil.copy(own_folders / "errors.log", own_folders / "errors.old")
    damaged = own_folders / "results.json.damaged-1"
    damaged.write_text('{"name": "ÅSMUND"}, {"name": "Bo', "utf-16")
    results = json.loads((own_folders / "results.json").read_bytes())
    results["results"].append({"players": players})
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
    home.play(last_lap(RED_WINS, players=players)).path.unlink()
    home.play(last_lap(RED_WINS, players=players))
    unfinished = home.play(last_lap(RED_WINS[:1], players=players)).path
    home.forget(home.person('Åsa "Ace"'))
    assert (files_with(own_folders, "Åsa"), home.scores()) == ([], {"Bo": (3, 3)})
    assert home.open(unfinished).record.players[1:] == (
        Player(GREEN, "", Level.EASY),
        Player(BLUE, "Robo", Level.EASY),
    )


def test_forgetting_takes_the_name_from_titles_having_said_which(home, start, own_folders):
    for name in ("Ida", "Ida Marie", "Bo"):
        home.play(last_lap(RED_WINS, players=seats(red=name, green="Liv")))
    rig = MyRigs().keep(replace(standard_rig(), pivot_height_mm=60.0), "Ida's rig")
    on_it = home.play(saturn(["place small small 0"], rig=write_rig(rig)))
    home.people.note_new_game(on_it.record)
    home.settings.set(WORKSHOP_RIG, {"start": write_rig(rig), "name": "Wobbly IDA"})
    sets = RuleSets(home.settings)
    for counters, title in enumerate(("Bo's rules", "Ida Marie's", "Idas rules"), start=1):
        sets.keep(title, HouseRules(counters=counters))
    sets.use()
    assert home.titles_naming(home.person("Ida")) == ["Ida's rig", "Idas rules", "Wobbly IDA"]
    for name in ("Ida", "Bo"):
        home.forget(home.person(name))
    kept = [(s.name, s.rules.counters) for s in RuleSets(start().settings).offered if s.is_named]
    assert kept == [("... rules", 3), ("... rules 2", 1), ("Ida Marie's", 2)]
    assert MyRigs().rigs == (replace(rig, name="... rig"),)
    home.forget(home.person("Ida Marie"))
    assert [*files_with(own_folders, "Ida"), *files_with(own_folders, "IDA")] == []
    assert list(own_folders.rglob("*Ida*")) == []
    assert home.open(on_it.path).record.history.position == 1


@pytest.mark.parametrize("killed", [False, True])
def test_many_games_lose_the_name_between_events(
    home, start, own_folders, qtbot, monkeypatch, killed
):
    monkeypatch.setattr("ringstar.models.household.model._SWEPT_AT_ONCE", 1)
    for _ in range(4):
        home.begin(last_lap(RED_WINS)).change_seats(RED, GREEN)
    home.forget(home.person("Ida"))
    assert len(files_with(own_folders, "Ida")) == 3
    if killed:
        home._sweeper.stop()
        (home := start()).reload()
    qtbot.waitUntil(lambda: files_with(own_folders, "Ida") == [])
    assert (home.scores(), files_with(own_folders, '"forgetting": true')) == ({"Bo": (0, 4)}, [])


def test_forgetting_someone_called_red_breaks_no_game(home, start):
    game = home.play(last_lap(GREEN_WINS, players=seats(red="Red", green="Bo")))
    home.forget(home.person("Red"))
    assert (start().scores(), home.open(game.path).names) == ({"Bo": (1, 1)}, ["", "Bo"])


def test_a_picture_stays_with_its_person_until_they_are_forgotten(home, start, own_folders):
    players = [{"colour": "red", "name": "Ida", "picture": "fox"}, *seats(green="Bo")]
    home.people.note_new_game(last_lap(players=players))
    start().play(last_lap(RED_WINS))
    assert [seat.picture for seat in start().games[0].players] == ["fox", ""]
    home.forget(home.person("Ida"))
    assert files_with(own_folders, "fox") == []


def test_an_unknown_word_for_help_is_told_of_and_kept(start, own_folders):
    own_folders.mkdir()
    shutil.copyfile(DATA / "faults" / "people-unknown-help.json", own_folders / "people.json")
    home = start()
    home.people.note_new_game(saturn(assistance={"red": "feel"}))
    (told,) = home.people.store.unreadable
    assert told == 'Ida: help.saturn must be one of feel, gauge, preview, guide, not "guides"'
    assert start().person("Ida").help == {"saturn": "guides", "ludo": "headstart"}
    home.people.note_new_game(saturn(assistance={"red": "guide"}))
    kept = start().person("Ida").help
    assert (kept["saturn"], kept["saturn_unreadable"]) == ("guide", "guides")


def test_a_file_with_names_alone_finds_its_people_by_an_earlier_name_too(home, tmp_path):
    home.play(last_lap(RED_WINS))
    home.rename(home.person("Ida"), "Ida Marie")
    fields = write_record(last_lap(players=seats(red="IDA", green="bo")))
    home.open(written(tmp_path / "ours.ringstar", fields)).play(RED_WINS)
    assert home.scores() == {"Ida Marie": (2, 2), "Bo": (0, 2)}


def test_a_file_from_another_household_finds_its_people_by_name(home, tmp_path):
    home.play(last_lap(RED_WINS))
    players = [seat | {"person": seat["colour"]} for seat in seats(red="Ida", green="Tom")]
    game = home.open(written(tmp_path / "theirs.ringstar", write_record(last_lap(players=players))))
    assert (names(home), game.document.differs_from_file) == (["Ida", "Bo"], True)
    game.play(RED_WINS)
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
def many(own_folders):
    """Finished games with names alone."""
    folder = own_folders / "games" / "finished"
    folder.mkdir(parents=True)
    for number in range(9):
        game = last_lap(RED_WINS, players=seats(red="Idaa", green="Exa"))
        write_file(folder / f"{number}.ringstar", write_record(game))
    return folder


@pytest.fixture
def midway(many, home, monkeypatch):
    """Has two of them taken in, and gives what takes in the rest."""
    jobs, start = [], Worker.start
    monkeypatch.setattr(autosaves, "_AT_A_TIME", 2)
    monkeypatch.setattr(Worker, "start", lambda *job: jobs.append(job))
    monkeypatch.setattr(Worker, "busy", property(lambda _: bool(jobs)))
    home.reload()
    start(*jobs.pop())
    assert (len(home.games), home.counting) == (2, True)

    def finish():
        while jobs:
            start(*jobs.pop())

    return finish


def test_a_renaming_while_many_games_are_taken_in_splits_nobody(home, midway):
    home.rename(home.person("Idaa"), "Ida")
    midway()
    assert home.scores() == {"Ida": (9, 9), "Exa": (0, 9)}


@pytest.mark.parametrize("killed", [False, True])
def test_nor_does_forgetting_miss_any(many, home, start, midway, killed):
    home.forget(home.person("Exa"))
    assert files_with(many.parents[1], "Exa") == []
    if killed:
        (home := start()).reload()
    midway()
    assert home.scores() == {"Idaa": (9, 9)}


def test_many_games_from_a_newer_ringstar_are_not_read_for_ever(many, home):
    for path in many.iterdir():
        write_file(path, json.loads(path.read_bytes()) | {"version": 99})
    assert (home.scores(), home.counting) == ({}, False)
