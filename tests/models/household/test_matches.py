"""A match counts once, and a correction of one of its games reaches the rest."""

import json

import pytest

from ringstar.core.seats import Colour
from ringstar.games.catalogue import open_game
from tests.household_games import (
    RED_WINS,
    last_lap,
    saturn,
)
from tests.models.household.test_tally import BO_WON, FAULTS, IDA_WON
from tests.support import played_out

RED, GREEN = Colour.RED, Colour.GREEN


def points(game):
    return game.record.game.scores(game.record.history.state)


def lead(by):
    def fits(record):
        scores = record.game.scores(record.history.state)
        return scores[RED] - scores[GREEN] in by

    return fits


@pytest.fixture
def first(home):
    """The first game of two, which Bo has won by 4 points."""
    return home.begin(saturn(match={"games": 2})).finish(lead([-4]))


def test_a_match_counts_once_for_its_overall_winner(home, first):
    assert home.scores("saturn") == {}
    second = first.next().finish(lead(range(1, 4))).close()  # not by enough
    assert home.open(first.path).next().path == second.path
    assert (home.scores("saturn"), home.games[0].places) == (BO_WON, {GREEN: 1, RED: 2})


def test_each_game_of_a_match_can_be_reviewed_and_all_go_with_it(home, first):
    second, single = first.next().finish().close(), home.play(last_lap(RED_WINS))
    match = home.games[1]
    found = home.reviewable(match)
    assert {number: game.path for number, game in found.items()} == {1: first.path, 2: second.path}
    home.delete(match)
    assert [each.path for each in home.shelf.autosaves()] == [single.path]
    assert [each.autosave for each in home.games] == [single.path.name]


def test_correcting_an_earlier_game_corrects_its_match_and_does_not_fork_it(home):
    first = home.open(FAULTS / "match-last-ball.ringstar")
    position, before = first.record.history.position, points(first.finish())
    second = first.next()
    second.play([second.record.game.choices(second.record.history.state)[0]]).close()
    first = home.open(first.path).undo(position)
    assert [game.path for game in home.unfinished()] == [first.path]
    first.finish(lambda end: end.game.scores(end.history.state) != before)
    assert [game.path for game in home.unfinished()] == [second.path]
    again = first.next()
    assert (again.path, again.record.history.position) == (second.path, 1)
    assert again.record.game.match.earlier == (points(first),) != (before,)


def test_and_its_result_though_seats_were_changed_since(home, start, first):
    second = first.next()
    second.change_seats(RED, GREEN)
    second.finish(lead([-1])).close()  # Ida, on green, gains one
    date = home.games[0].played_at
    assert home.scores("saturn") == BO_WON
    home.open(first.path).undo().finish(lead([2])).close()
    assert (start().scores("saturn"), home.games[0].played_at) == (IDA_WON, date)
    assert home.unfinished() == []


@pytest.mark.parametrize("act", ["play on", "change seats", "save"])
def test_a_correction_reaches_a_later_game_that_is_open_in_another_copy(
    home, start, first, tmp_path, act
):
    second = first.next()
    start().open(first.path).undo().finish(lead([2])).close()
    if act == "change seats":
        second.change_seats(RED, GREEN)
    elif act == "save":
        second.document.save_as(tmp_path / "ours.ringstar")
    second.finish(lead([0]))
    assert second.record == open_game(second.path)
    assert home.scores("saturn") == IDA_WON


def test_and_the_game_that_it_begins_next(home, start):
    first = home.begin(saturn(match={"games": 4})).finish(lead([-4]))
    second = first.next().finish()
    first = start().open(first.path).undo().finish(lead([2])).close()
    assert second.next().record.game.match.earlier == (points(first), points(second))


def test_a_saved_first_game_that_is_played_all_over_stays_in_its_match(home, first, tmp_path):
    first.document.save_as(tmp_path / "ours.ringstar")
    second = first.next().close()
    first = home.open(first.path).undo().finish(lead([2]))
    assert [game.path for game in home.unfinished()] == [second.path]
    assert first.next().record.game.match.earlier == (points(first),)


def test_a_match_goes_on_from_the_line_that_ended_first(home):
    slow = home.begin(played_out(saturn(match={"games": 2}), most=2))
    quick = slow.branch(1).finish(lead([-4])).close()
    second = home.open(slow.path).finish(lead([2])).next()
    assert second.record.game.match.earlier == (points(quick),)
    assert [game.path for game in home.unfinished()] == [second.path]


def test_practice_from_a_matchs_game_corrects_nothing(home, first):
    second = first.next().close()
    home.open(first.path).branch(0).finish(lead([2])).next().finish()
    assert open_game(second.path).game.match.earlier == (points(first),)
    assert home.scores("saturn") == {}


def test_a_game_that_is_looked_at_after_a_renaming_keeps_its_list_and_its_date(home, first):
    first.next().finish().close()
    played_at = json.loads(first.path.read_bytes())["played_at"]
    home.rename(home.person("Ida"), "Ada")
    looked_at = home.open(first.path)
    looked_at.set_away(GREEN, True)
    assert (looked_at.close().names, home.unfinished()) == (["Ada", "Bo"], [])
    assert json.loads(first.path.read_bytes())["played_at"] == played_at
