"""Every game counts rightly, and once. A score is (wins, games)."""

import json
import os
import shutil

import pytest

from ringstar.core.record import write_record
from ringstar.core.seats import Colour
from ringstar.models.household.scorekeeper import NotCounted
from ringstar.models.household.upgrade import autosaves
from ringstar.models.worker import Worker
from tests.household_games import (
    GREEN_WINS,
    RED_WINS,
    RED_WINS_LATE,
    last_lap,
    moves,
    saturn,
    seats,
    shelve_old,
)
from tests.support import DATA, played_out, written

RED, YELLOW, GREEN, BLUE = Colour
IDA_WON = {"Ida": (1, 1), "Bo": (0, 1)}
BO_WON = {"Ida": (0, 1), "Bo": (1, 1)}
FAULTS = DATA / "faults"


def won_by(colour):
    return lambda record: record.game.overall_winners(record.history.state) == (colour,)


def test_wins_and_games_are_counted_by_game(home):
    for actions in (RED_WINS, GREEN_WINS, GREEN_WINS, ["throw 1"]):
        home.play(last_lap(actions))
    assert home.scores() == {"Bo": (2, 3), "Ida": (1, 3)}
    assert home.scores("saturn") == {"Bo": (0, 0), "Ida": (0, 0)}


def test_a_result_has_its_places_its_kind_and_its_feats(home, start):
    won = home.play(last_lap(GREEN_WINS, rules={"die": "pips"})).record
    (result,) = start().games
    assert (result.places, result.variant) == ({GREEN: 1, RED: 2}, ("house",))
    assert result.feats == won.game.feats(won.history.state, won.history.steps) != {}


def test_a_name_is_one_person_however_it_is_typed_and_whatever_their_colour(home):
    home.play(last_lap(RED_WINS, players=seats(red="Åse", green="Bo")))
    home.play(last_lap(GREEN_WINS, players=seats(red="bo", green=" a\u030aSE")))
    assert home.scores() == {"Åse": (2, 2), "Bo": (0, 2)}


def test_computers_and_nameless_seats_are_not_people(home):
    players = [*seats(red="", green="Bo"), {"colour": "blue", "name": "Robo", "computer": "easy"}]
    home.play(last_lap(RED_WINS, players=players))
    assert home.scores() == {"Bo": (0, 1)}


def test_an_undone_win_is_taken_back_even_if_the_game_is_then_removed(home, start):
    game = home.begin(last_lap(RED_WINS)).undo()
    assert home.scores() == {}
    game.model.go_to(len(RED_WINS))
    assert home.scores() == IDA_WON
    game.undo().play(GREEN_WINS)
    assert home.scores() == BO_WON
    game.undo().close().path.unlink()
    assert start().scores() == {}


def test_a_shared_win_counts_for_each(home):
    home.begin(saturn()).finish(lambda end: len(end.game.winners(end.history.state)) == 2)
    assert home.scores("saturn") == {"Ida": (1, 1), "Bo": (1, 1)}


@pytest.mark.parametrize(
    ("partner", "expected"), [("Bo", {"Ida": (1, 1), "Bo": (1, 1)}), ("Ida", {"Ida": (1, 1)})]
)
def test_a_team_wins_together_and_one_who_plays_both_colours_wins_once(home, partner, expected):
    players = seats(red="Ida", yellow="Liv", green=partner, blue="Tom")
    counters = {each["colour"]: [56, 57, 57, 57] for each in players} | {"green": [57] * 4}
    start = {"turn": "red", "counters": counters}
    home.play(last_lap(RED_WINS, players=players, start=start, rules={"teams": True}))
    assert home.scores() == expected | {"Liv": (0, 1), "Tom": (0, 1)}


def test_of_several_lines_the_first_to_end_counts(home):
    first = home.open(FAULTS / "not-begun.ringstar")
    first.play(step.action for step in played_out(first.record, most=2).history.steps)
    first.branch(0).finish(won_by(GREEN)).close()
    first = home.open(first.path).finish(won_by(RED))
    assert (home.scores("saturn"), first.not_counted) == (BO_WON, NotCounted.ENDED_BEFORE)


def test_a_file_played_again_from_its_first_action_is_a_new_game(home, tmp_path):
    for winner in (RED, GREEN):
        game = home.open(FAULTS / "not-begun.ringstar").finish(won_by(winner))
        game.document.save_as(tmp_path / "ours.ringstar")
        game.close().path.unlink()
    assert home.scores("saturn") == {"Ida": (1, 2), "Bo": (1, 2)}
    home.open(tmp_path / "ours.ringstar").undo().finish(won_by(RED))
    assert home.scores("saturn") == {"Ida": (2, 3), "Bo": (1, 3)}


@pytest.mark.parametrize("fate", ["kept", "undone", "deleted"])
def test_practice_never_counts(home, start, tmp_path, fate):
    original = home.begin(last_lap(RED_WINS))
    practice = original.branch(0).play(GREEN_WINS[:2])
    practice.document.save_as(tmp_path / "practice.ringstar")
    if fate == "undone":
        home.open(original.path).undo()
    elif fate == "deleted":
        home.delete(home.games[0])
    practice.set_away(RED, True)
    assert practice.play(GREEN_WINS[2:]).not_counted is NotCounted.PRACTICE
    home.open(tmp_path / "practice.ringstar").play(GREEN_WINS[2:])
    assert start().scores() == (IDA_WON if fate == "kept" else {})


def test_nor_does_practice_from_a_game_that_was_only_looked_at(home, tmp_path):
    file = written(tmp_path / "theirs.ringstar", write_record(last_lap(RED_WINS)))
    home.open(file).branch(0).play(GREEN_WINS)
    assert home.scores() == {}


@pytest.mark.parametrize("source", ["shelf", "file", "file with no seed"])
def test_a_reopened_game_counts_once_and_its_win_can_be_undone(home, tmp_path, source):
    fields = write_record(last_lap(RED_WINS))
    if source == "file with no seed":
        del fields["seed"]
    game = home.open(file := written(tmp_path / "ours.ringstar", fields))
    for _ in range(3):
        game.undo()
        assert home.scores() == {}
        game.model.go_to(len(RED_WINS))
        assert home.scores() == IDA_WON
        game = home.open(game.close().path if source == "shelf" else game.close() and file)


@pytest.mark.parametrize("saved_by", ["Ringstar", "hand"])
def test_a_saved_game_that_is_finished_twice_counts_once(home, tmp_path, saved_by):
    file, begun = tmp_path / "ours.ringstar", last_lap(GREEN_WINS[:2])
    if saved_by == "hand":
        written(file, write_record(begun))
    else:
        home.play(begun).document.save_as(file)
    home.open(file).play(GREEN_WINS[2:]).close()
    home.rename(home.person("Bo"), "Bob")
    assert home.open(file).play(RED_WINS_LATE).not_counted is NotCounted.ENDED_BEFORE
    assert home.scores() == {"Ida": (0, 1), "Bob": (1, 1)}


def test_the_same_file_played_by_other_people_is_another_game(home, tmp_path):
    for green in ("Bo", "Liv") * 2:
        begun = last_lap(RED_WINS[:1], 7, seats(red="Ida", green=green))
        home.open(written(tmp_path / "ours.ringstar", write_record(begun))).play(RED_WINS[1:])
    for name in ("Bo", "Liv"):
        home.forget(home.person(name))
    assert home.scores() == {"Ida": (2, 2)}


def test_two_copies_that_finish_one_game_count_it_once(start):
    one, other = start(), start()
    ours = one.begin(last_lap(GREEN_WINS[:2]))
    theirs = other.open(ours.path).play(GREEN_WINS[2:])
    ours.undo().play(RED_WINS)
    assert ours.path != theirs.path
    assert one.scores() == other.scores() == BO_WON


def test_two_copies_keep_each_others_results_after_the_games_have_gone(start, own_folders):
    one, other = start(), start()
    for copy, ending in ((one, RED_WINS), (other, GREEN_WINS), (one, RED_WINS)):
        copy.play(last_lap(ending))
        shutil.rmtree(own_folders / "games")
    assert one.scores() == other.scores() == start().scores() == {"Ida": (2, 3), "Bo": (1, 3)}


def test_a_result_does_not_follow_an_autosave_that_was_edited(home, start):
    path = home.play(last_lap(RED_WINS)).path
    written(path, json.loads(path.read_bytes()) | {"actions": GREEN_WINS})
    assert start().scores() == IDA_WON


@pytest.mark.slow
def test_the_first_releases_games_count_and_stay_whole(start, own_folders, qtbot, monkeypatch):
    monkeypatch.setattr(Worker, "inline", False)
    folder = shelve_old(own_folders, "ludo", "match-game-1", "match-game-2")
    before = moves(folder)
    home = start()
    home.reload()
    qtbot.waitUntil(lambda: not home.counting, timeout=60_000)
    assert (home.scores("ludo"), home.scores("saturn")) == (BO_WON, IDA_WON)
    assert moves(folder) == before


def test_no_game_is_read_a_second_time(start, own_folders, monkeypatch):
    folder = own_folders / "games" / "finished"
    folder.mkdir(parents=True)
    for number in range(45):
        written(folder / f"{number}.ringstar", write_record(last_lap(RED_WINS)))
    assert start().scores()["Ida"] == (45, 45)
    home = start()
    monkeypatch.setattr(home.shelf, "read", pytest.fail)
    monkeypatch.setattr(Worker, "start", pytest.fail)
    assert home.scores()["Ida"] == (45, 45)


def test_a_failed_replay_is_tried_again(start, own_folders, monkeypatch):
    shelve_old(own_folders, "ludo")
    home = start()
    with monkeypatch.context() as patch:
        patch.setattr(autosaves, "write_summary", None)
        assert (home.scores(), home.counting) == ({}, False)
    assert home.scores() == BO_WON


def test_a_date_in_milliseconds_is_the_same_date(home):
    path = home.play(last_lap(RED_WINS[:1])).path
    written(path, json.loads(path.read_bytes()) | {"played_at": 1_700_000_000_500})
    assert home.unfinished()[0].played_at == 1_700_000_000.5


def test_a_rename_outlasts_a_copy_of_the_folder(home, start):
    path = home.play(last_lap(RED_WINS)).path
    home.rename(home.person("Ida"), "Ida Marie")
    os.utime(path, (path.stat().st_mtime + 3600,) * 2)
    assert start().scores() == {"Ida Marie": (1, 1), "Bo": (0, 1)}


def test_the_card_has_tonights_wins_whoever_they_were_against(home, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("time.time", lambda: 1.7e9)
        home.play(last_lap(GREEN_WINS))
    home.play(last_lap(RED_WINS, players=seats(red="Ida", green="Liv")))
    home.begin(saturn()).finish(won_by(RED))
    game = home.begin(last_lap())
    assert game.wins_tonight == {}
    assert list(game.play(GREEN_WINS).wins_tonight.items()) == [("Ida", 2), ("Bo", 1)]


def test_a_lone_loser_is_not_told_of_no_wins(home):
    game = home.open(FAULTS / "lone-loser.ringstar").finish()
    assert (home.scores(), game.wins_tonight) == ({"Ida": (0, 1)}, {})


def test_a_game_killed_before_its_move_to_the_other_list_is_moved(home, start):
    home.shelf.refile(home.play(last_lap(RED_WINS)).path, finished=False)
    home = start()
    assert (home.unfinished(), home.scores()) == ([], IDA_WON)


def test_a_game_killed_while_its_lock_was_made_goes_on_in_its_own_autosave(home, start):
    path = home.play(last_lap(RED_WINS[:1])).path
    path.with_name(f"{path.name}.lock").touch()
    game = start().open(path).play(RED_WINS[1:])
    assert (game.path.name, home.unfinished()) == (path.name, [])


def test_a_game_killed_before_its_result_was_written_counts(home, start, monkeypatch):
    monkeypatch.setattr(home.results, "put", lambda _: None)
    home.play(last_lap(RED_WINS)).branch(0).play(GREEN_WINS)
    assert start().scores() == IDA_WON


def test_a_deleted_game_goes_with_every_line_that_ended_and_stays_deleted(home, start, tmp_path):
    other = start()
    home.play(last_lap(GREEN_WINS))
    game = home.begin(last_lap(RED_WINS[:1]))
    game.document.save_as(tmp_path / "ours.ringstar")
    game.branch(1).play(RED_WINS[1:]).close()
    looked_at = other.open(game.path).play(RED_WINS[1:])
    home.delete(home.games[0])
    looked_at.change_seats(RED, GREEN)
    looked_at.correct_name(RED, "Ida")
    looked_at.close()
    assert len(home.shelf.autosaves()) == 1
    assert (
        other.open(tmp_path / "ours.ringstar").play(RED_WINS[1:]).not_counted is NotCounted.DELETED
    )
    assert home.scores() == other.scores() == start().scores() == BO_WON


def test_tonight_is_every_game_since_the_last_long_break(home, monkeypatch):
    def at(hour):
        monkeypatch.setattr("time.time", lambda: hour * 3600)
        return home

    for hour in (9000, 25, 23, 18, 11):  # the first was played with the clock far out
        at(hour).play(last_lap(RED_WINS))
    assert [len(at(hour).tonight()) for hour in (24, 26, 32)] == [3, 3, 0]
