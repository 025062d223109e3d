"""The game file's optional `match` and `assistance`."""

from dataclasses import replace

import pytest

from ringstar.core.errors import InputError
from ringstar.core.record import write_record
from ringstar.core.seats import Colour
from ringstar.games.catalogue import read_game
from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.match import Match
from ringstar.games.saturn.state import SaturnState
from ringstar.games.saturn.stock import Stock, fresh_rig
from tests.saturn_positions import WHOLE_GAME, saturn

OVER = SaturnState({}, None)


def games_of(game):
    games = [game]
    while not games[-1].concluded(OVER):
        games.append(games[-1].rematch(OVER, len(games)))
    return games


@pytest.mark.parametrize("stock", Stock)
@pytest.mark.parametrize(("players", "length"), [(2, 4), (3, 3), (4, 4)])
def test_all_begin_equally_often_and_no_rig_comes_twice(stock, players, length):
    colours = tuple(Colour)[:players]
    for seed in range(20):
        rig, match = fresh_rig(stock, players, seed), Match.between(players)
        games = games_of(Saturn(colours, colours[0], rig=rig, match=match, stock=stock))
        assert [game.first for game in games] == list(colours) * (length // players)
        assert len({game.rig for game in games}) == length
        assert games[0].progress(OVER) == 1 / length
        assert games[-1].rematch(OVER, 0).match == match


def test_a_chosen_rig_is_kept_and_so_is_the_rig_and_length_of_a_match_with_no_games():
    chosen = saturn(match={"games": 4}).game
    assert [game.rig for game in games_of(chosen)] == [chosen.rig] * 4
    old = replace(Saturn.new(chosen.colours, {}, 1), match=saturn(match={}).game.match)
    assert [game.rig for game in games_of(old)] == [old.rig] * 2


def test_neither_key_is_written_unless_it_is_used():
    written = write_record(saturn(assistance={"red": "gauge"}))
    assert not written.keys() & {"match", "assistance"}


def test_both_survive_an_ordinary_re_save():
    match = {"games": "4", "earlier": [{" Green": 18, "RED": "0"}]}
    written = write_record(saturn(match=match, assistance={"Red ": " GUIDE"}))
    assert written["match"] == {"games": 4, "earlier": [{"red": 0, "green": 18}]}
    assert written["assistance"] == {"red": "guide"}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"match": True}, "match must be a JSON object"),
        ({"match": {"games": 0}}, "match.games must be from 2 to 12, not 0"),
        ({"match": {"games": 3}}, "2 players cannot begin equally often"),
        ({"match": {"games": 4, "earlier": [{"red": 1, "green": 1}] * 4}}, "the match has only 4"),
        ({"match": {"earlier": 3}}, "match.earlier must be a list"),
        ({"match": {"earlier": [{"red": 1, "green": 1}] * 2}}, "the match has only 2"),
        ({"match": {"earlier": [{"red": 1}]}}, r"match.earlier\[0\].green is missing"),
        ({"match": {"earlier": [{"red": 1, "green": 19}]}}, "must be from 0 to 18, not 19"),
        ({"match": {"earlier": [{"red": 1, "green": 1, "blue": 1}]}}, "nobody plays blue"),
        ({"assistance": ["guide"]}, "assistance must be a JSON object"),
        ({"assistance": {"blue": "guide"}}, "nobody plays blue"),
        (
            {"assistance": {"red": "all"}},
            "assistance.red must be one of gauge, feel, preview, guide",
        ),
    ],
)
def test_a_bad_value_is_named(keys, message):
    with pytest.raises(InputError, match=message):
        saturn(**keys)


def test_a_match_can_end_after_the_game_in_hand_and_its_file_says_so():
    record = saturn(WHOLE_GAME, match={"games": 4, "earlier": [{"red": 4, "green": 14}]})
    game, over = record.game, record.history.state
    assert (game.can_end_early, game.concluded(over)) == (True, False)
    assert game.places(over) == {"red": 1, "green": 2}
    written = write_record(
        replace(record, history=replace(record.history, game=game.ending_early()))
    )
    assert written["match"]["last"] is True
    ended = read_game(written).game
    assert (ended.can_end_early, ended.overall_winners(over)) == (False, ("green",))
    assert (list(ended.places(over).items()), ended.progress(over)) == (
        [("green", 1), ("red", 2)],
        1,
    )
    assert ended.following(over).match == Match(4)


def test_equal_scores_share_a_place_and_there_are_none_before_the_end():
    history = saturn(WHOLE_GAME, match={"earlier": [{"red": 0, "green": 3}]}).history
    assert history.game.places(history.state) == {"red": 1, "green": 1}
    assert history.game.places(history.game.opening()) == {}
