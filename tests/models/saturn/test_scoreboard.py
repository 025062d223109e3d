from ringstar.core.seats import Colour
from tests.saturn_positions import WHOLE_GAME, saturn

RED, GREEN = Colour.RED, Colour.GREEN


def test_points_are_counted_only_once_shown(begun):
    model = begun(saturn(WHOLE_GAME[:-1]))
    model.place(WHOLE_GAME[-1])
    assert (model.scoreboard.scores, model.scoreboard.winners) == ({RED: 13, GREEN: 11}, ())
    model.skip()
    board = model.scoreboard
    assert board.scores == {RED: 14, GREEN: 11}
    assert (board.winners, board.begins_next) == ((RED,), GREEN)


def test_the_last_game_of_a_match_is_led_by_the_totals(begun):
    board = begun(saturn(WHOLE_GAME, match={"earlier": [{"red": 4, "green": 14}]})).scoreboard
    assert (board.match.totals, board.match.leaders) == ({RED: 18, GREEN: 25}, (GREEN,))
    assert (board.match.is_last_game, board.winners) == (True, (RED,))
