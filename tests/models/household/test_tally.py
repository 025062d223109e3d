"""Every game counts rightly, and once. A score is (wins, games)."""

import json
import os
import shutil
from dataclasses import replace

import pytest

from ringstar.core.record import write_record
from ringstar.games.catalogue import open_game
from ringstar.models import next_game
from ringstar.models.document import Document
from ringstar.models.household.tally import Tally
from ringstar.models.upgrade import autosaves as replay
from ringstar.models.worker import Worker
from tests.household_games import GREEN_WINS, RED_WINS, last_lap, seats, shelve_old
from tests.support import played_out, record, written

IDA_WON = {"Ida": (1, 1), "Bo": (0, 1)}
BO_WON = {"Ida": (0, 1), "Bo": (1, 1)}


def at(game, position):
    return replace(game, history=game.history.at(position))


def saturn(**keys):
    return record("saturn", players=seats(red="Ida", green="Bo"), **keys)


def test_wins_and_games_are_counted_by_game_with_the_leader_first(home):
    for actions in (RED_WINS, GREEN_WINS, GREEN_WINS, []):
        home.play(last_lap(actions))
    assert list(home.scores().items()) == [("Bo", (2, 3)), ("Ida", (1, 3))]
    assert home.scores("saturn") == {"Bo": (0, 0), "Ida": (0, 0)}


def test_a_name_is_one_person_however_it_is_typed_and_whatever_their_colour(home):
    home.play(last_lap(RED_WINS, players=seats(red="Åse", green="Bo")))
    home.play(last_lap(GREEN_WINS, players=seats(red="bo", green=" a\u030aSE")))
    assert sorted(home.scores().values()) == [(0, 2), (2, 2)]


def test_computers_and_nameless_seats_are_not_people(home):
    players = [*seats(red="", green="Bo"), {"colour": "blue", "name": "Robo", "computer": "easy"}]
    home.play(last_lap(RED_WINS, players=players))
    assert home.scores() == {"Bo": (0, 1)}


def test_an_undone_win_is_taken_back_even_if_the_game_is_then_removed(home, start):
    document = home.play(last_lap(RED_WINS))
    won = document.record
    document.store(at(won, 0))
    assert home.scores() == {}
    document.store(won)
    assert home.scores() == IDA_WON
    document.store(last_lap(GREEN_WINS, won.seed))
    assert home.scores() == BO_WON
    document.store(at(won, 0))
    home.results.refresh()
    document.autosave.unlink()
    assert start().scores() == {}


def test_a_shared_win_counts_for_each(home):
    games = (played_out(saturn(), seed) for seed in range(200))
    home.play(next(g for g in games if len(g.game.winners(g.history.state)) == 2))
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


def test_a_match_counts_once_for_its_overall_winner(home):
    first = home.play(played_out(saturn(match={"earlier": []}), 5))  # Ida 7, Bo 11
    assert home.scores("saturn") == {}
    for _ in range(2):  # the second time from the first game, reopened
        second = next_game.go_on_with_match(home.shelf, first)
        endings = (played_out(second.record, seed) for seed in range(200))
        close = (
            each
            for each in endings
            if 0
            < (points := list(each.game.scores(each.history.state).values()))[0] - points[1]
            < 4
        )
        second.store(next(close))  # Ida wins the game, but not by enough
        second.close()
        assert home.scores("saturn") == BO_WON


def test_playing_on_from_a_review_changes_no_result(home):
    original = home.play(last_lap(RED_WINS))
    branch = next_game.follow(home.shelf, original, last_lap([], original.record.seed))
    branch.store(last_lap(GREEN_WINS, original.record.seed))
    assert home.scores() == IDA_WON
    assert [home.running_tally(each).counted_before for each in (original, branch)] == [False, True]


def test_playing_on_from_an_unfinished_game_counts(home):
    original = home.play(last_lap(["throw 1"]))
    branch = next_game.follow(home.shelf, original, last_lap([], original.record.seed))
    branch.store(last_lap(GREEN_WINS, original.record.seed))
    assert home.scores() == BO_WON


@pytest.mark.parametrize("source", ["shelf", "file", "file with no seed"])
def test_a_reopened_game_counts_once_and_its_win_can_be_undone(home, tmp_path, source):
    fields = write_record(last_lap(RED_WINS))
    if source == "file with no seed":
        del fields["seed"]
    file = written(tmp_path / "ours.ringstar", fields)
    document = Document.from_file(home.shelf, file)
    for _ in range(3):
        won = document.record
        document.store(at(won, 0))
        assert home.scores() == {}
        document.store(won)
        assert home.scores() == IDA_WON
        document.close()
        if source == "shelf":
            document = Document.from_shelf(home.shelf, document.autosave)
        else:
            document = Document.from_file(home.shelf, file)


def test_a_saved_game_that_is_finished_twice_counts_once(home, tmp_path):
    begun = last_lap()
    file = written(tmp_path / "ours.ringstar", write_record(begun))
    for ending in (RED_WINS, GREEN_WINS):
        Document.from_file(home.shelf, file).store(last_lap(ending, begun.seed))
    assert home.scores() == IDA_WON


def test_two_copies_that_finish_one_game_count_it_once(start):
    one, other = start(), start()
    ours = next_game.begin(one.shelf, last_lap(["throw 1"]))
    theirs = Document.from_shelf(other.shelf, ours.autosave)
    for copy, document in ((one, ours), (other, theirs)):
        document.store(last_lap(RED_WINS, ours.record.seed))
        copy.results.refresh()
    assert ours.autosave != theirs.autosave
    assert one.scores() == other.scores() == IDA_WON


def test_two_copies_keep_each_others_results_after_the_games_have_gone(start, own_folders):
    one, other = start(), start()
    for copy, ending in ((one, RED_WINS), (other, GREEN_WINS), (one, RED_WINS)):
        copy.play(last_lap(ending))
        shutil.rmtree(own_folders / "games")
    assert one.scores() == other.scores() == start().scores() == {"Ida": (2, 3), "Bo": (1, 3)}


def test_the_tally_follows_an_autosave_that_was_edited(home):
    path = home.play(last_lap(RED_WINS)).autosave
    written(path, json.loads(path.read_bytes()) | {"actions": GREEN_WINS})
    assert home.scores() == BO_WON


@pytest.mark.slow
def test_the_first_releases_games_count_and_stay_whole(start, own_folders, qtbot, monkeypatch):
    monkeypatch.setattr(Worker, "inline", False)
    folder = shelve_old(own_folders, "ludo", "match-game-1", "match-game-2")
    before = {path: open_game(path) for path in folder.iterdir()}
    home = start()
    home.results.refresh()
    qtbot.waitUntil(lambda: not home.results.counting, timeout=60_000)
    assert (home.scores("ludo"), home.scores("saturn")) == (BO_WON, IDA_WON)
    assert {path: open_game(path) for path in folder.iterdir()} == before


def test_no_game_is_read_a_second_time(start, own_folders, monkeypatch):
    folder = own_folders / "games" / "finished"
    folder.mkdir(parents=True)
    for number in range(120):
        written(folder / f"{number}.ringstar", write_record(last_lap(RED_WINS)))
    assert start().scores()["Ida"] == (120, 120)
    home = start()
    monkeypatch.setattr(home.shelf, "read", pytest.fail)
    monkeypatch.setattr(replay, "read_game", pytest.fail)
    assert home.scores()["Ida"] == (120, 120)


def test_a_game_counts_at_once_however_many_are_unfinished(home, monkeypatch):
    for _ in range(60):
        next_game.begin(home.shelf, last_lap()).close()
    monkeypatch.setattr(Worker, "start", pytest.fail)
    home.play(last_lap(RED_WINS))
    assert home.scores() == IDA_WON


def test_a_failed_replay_is_tried_again(start, own_folders, monkeypatch):
    shelve_old(own_folders, "ludo")
    home = start()
    with monkeypatch.context() as patch:
        patch.setattr(replay, "summarise", None)
        assert (home.scores(), home.results.counting) == ({}, False)
    assert home.scores() == BO_WON


def test_a_rename_outlasts_a_copy_of_the_folder(home, start):
    path = home.play(last_lap(RED_WINS)).autosave
    home.rename(home.person("Ida"), "Ida Marie")
    os.utime(path, (path.stat().st_mtime + 3600,) * 2)
    assert start().scores() == {"Ida Marie": (1, 1), "Bo": (0, 1)}


def test_a_set_up_file_played_by_other_people_is_another_game(home):
    for players in (seats(red="Ida", green="Bo"), seats(red="Ida", green="Liv")) * 2:
        home.play(last_lap(RED_WINS, 7, players))
    for name in ("Bo", "Liv"):
        home.forget(home.person(name))
    assert home.scores() == {"Ida": (2, 2)}


def test_the_card_counts_the_games_among_those_at_the_table(home):
    for players in (seats(red="Ida", green="Bo"), seats(red="Ida", green="Liv", blue="Bo")):
        home.play(last_lap(RED_WINS, players=players))
    tally = home.running_tally(home.play(last_lap(RED_WINS, players=seats(red="Ida", green="Liv"))))
    assert (tally.wins, tally.games) == ({"Ida": 1, "Liv": 0}, 1)


@pytest.mark.parametrize(("actions", "listed"), [(RED_WINS, 0), (["throw 1"], 1)])
def test_a_game_killed_before_its_move_to_the_other_list_is_moved(home, start, actions, listed):
    document = Document(home.shelf, last_lap(actions))
    document.store(document.record)
    home.shelf.refile(document.autosave, finished=bool(listed))
    home = start()
    home.reload()
    assert (len(home.unfinished()), len(home.tally.games)) == (listed, 1 - listed)


def test_a_deleted_game_goes_with_every_line_of_it(home, start):
    other = start()
    for actions, seed in ((GREEN_WINS, 1), (RED_WINS, 2), (GREEN_WINS, 2)):
        home.play(last_lap(actions, seed))
    other.reload()
    home.delete(home.tally.games[0])
    other.rename(other.person("Ida"), "Ida")
    assert home.scores() == other.scores() == start().scores() == BO_WON


def test_tonight_is_every_game_since_the_last_long_break(home):
    home.play(last_lap(RED_WINS))
    hours = (9000, 25, 23, 18, 11)  # the first was played with the clock far out
    tally = Tally(replace(home.tally.games[0], played_at=hour * 3600) for hour in hours)
    assert [len(tally.tonight(hour * 3600).games) for hour in (24, 26, 32)] == [3, 3, 0]


def whole_match(home):
    first = home.play(played_out(saturn(match={"earlier": []}), 5))
    second = next_game.go_on_with_match(home.shelf, first)
    second.store(played_out(second.record, 1))
    second.close()
    home.reload()
    return [home.shelf.find(each.autosave.name) for each in (first, second)]


def test_each_game_of_a_match_can_be_reviewed_and_all_go_with_it(home):
    files, single = whole_match(home), home.play(last_lap(RED_WINS))
    match = home.tally.games[1]
    found = home.reviewable(match)
    assert {number: game.path for number, game in found.items()} == {1: files[0], 2: files[1]}
    home.delete(match)
    assert [each.path for each in home.shelf.autosaves()] == [single.autosave]
    assert list(home.results.entries) == [single.autosave.name]


def test_a_game_that_is_looked_at_after_a_renaming_keeps_its_list_and_its_date(home):
    first, _ = whole_match(home)
    played_at = json.loads(first.read_bytes())["played_at"]
    home.rename(home.person("Ida"), "Ada")
    home.open(first).close()
    assert home.unfinished() == []
    assert json.loads(first.read_bytes())["played_at"] == played_at
    assert open_game(first).players[0].name == "Ada"
