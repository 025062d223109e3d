"""The four things that a player can do about their seat."""

from dataclasses import replace

import pytest

from ringstar.core.record import write_record
from ringstar.core.seats import Colour, Level, Player
from ringstar.games.catalogue import open_game, read_game
from ringstar.games.ludo.start import chosen_start
from tests.household_games import GREEN_WINS, RED_WINS, last_lap, saturn, seats
from tests.support import DATA, played_out, record

RED, YELLOW, GREEN, BLUE = Colour
IDA_WON = {"Ida": (1, 1), "Bo": (0, 1)}


def next_set_up(home, kind="ludo"):
    return [(seat.name, seat.computer) for seat in home.people.last_players(kind)]


def test_a_corrected_name_is_the_same_person_and_the_misspelling_is_not_offered(home, start):
    begun = last_lap(players=seats(red="Olliver", green="Bo"))
    home.people.note_new_game(begun)
    game = home.begin(begun).play(RED_WINS).next()
    game.correct_name(RED, "Oliver")
    assert game.names == ["Oliver", "Bo"]
    home = start()
    assert ([p.name for p in home.known], next_set_up(home)[0]) == (game.names, ("Oliver", None))
    assert home.scores() == {"Oliver": (1, 1), "Bo": (0, 1)}


@pytest.mark.parametrize("act", ["correct", "take over", "set up"])
def test_another_letter_case_does_not_respell_a_known_person(home, act):
    home.play(last_lap(RED_WINS, players=seats(red="McKay", green="Bo")))
    begun = last_lap(players=seats(red="mckay" if act == "set up" else "Mkay", green="Bo"))
    home.people.note_new_game(begun)
    game = home.begin(begun)
    if act == "correct":
        game.correct_name(RED, "mckay")
    elif act == "take over":
        game.hand_over(Player(RED, "mckay"))
    assert (game.play(RED_WINS).names[0], home.scores()["McKay"]) == ("McKay", (2, 2))


def test_but_people_may_correct_their_own(home):
    game = home.begin(last_lap(players=seats(red="ida", green="Bo")))
    game.correct_name(RED, "Ida")
    assert (game.play(RED_WINS).names, home.scores()) == (["Ida", "Bo"], IDA_WON)


@pytest.mark.parametrize("comes_back", [False, True])
def test_while_the_computer_stands_in_the_seat_and_result_stay_theirs(home, start, comes_back):
    game = home.begin(last_lap())
    game.set_away(RED, True)
    game = (home := start()).open(game.close().path)
    assert game.record.players[0] == Player(RED, "Ida", Level.MEDIUM, away=True)
    if comes_back:
        game.set_away(RED, False)
        assert game.record.players[0] == Player(RED, "Ida")
    game.play(RED_WINS)
    assert (home.scores(), next_set_up(home)) == (IDA_WON, [("Ida", None), ("Bo", None)])


def test_a_seat_that_is_taken_over_is_theirs_from_now_on_and_in_the_next_set_up(home, start):
    begun = last_lap(players=[*seats(red="Ida"), {"colour": "green", "computer": "easy"}])
    home.people.note_new_game(begun)
    game = home.begin(begun)
    game.hand_over(Player(GREEN, "Dad"))
    assert game.play(GREEN_WINS).next().names == ["Ida", "Dad"]
    assert home.scores() == {"Ida": (0, 1), "Dad": (1, 1)}
    assert next_set_up(start()) == [("Ida", None), ("Dad", None)]


@pytest.mark.parametrize(
    ("act", "rematch"),
    [
        (lambda game: game.hand_over(Player(RED, "Cy")), Player(RED, "Cy")),
        (lambda game: game.hand_over(Player(RED, "", Level.EASY)), Player(RED, "", Level.EASY)),
        (lambda game: game.set_away(RED, True), Player(RED, "Ida", Level.MEDIUM, away=True)),
        (lambda game: game.change_seats(RED, GREEN), Player(RED, "Bo")),
    ],
)
def test_once_a_game_is_over_each_act_is_for_the_next_only(home, start, act, rematch):
    game = home.open(DATA / "faults" / "one-throw-from-a-win.ringstar").play(RED_WINS)
    ended = game.record
    act(game)
    assert game.record == open_game(game.path) == ended
    assert start().scores() == IDA_WON
    assert start().open(game.close().path).next().record.players[0] == rematch


@pytest.mark.parametrize("moment", ["between games", "before a ball", "after a ball"])
def test_in_a_match_points_and_help_go_with_the_people(home, start, moment):
    begun = saturn(match={"games": 4}, assistance={"red": "guide", "green": "feel"})
    game = home.begin(played_out(begun, 5))
    scores = game.record.game.scores(game.record.history.state)
    assert scores[RED] != scores[GREEN]
    if moment != "between games":
        game = game.next().play(["place small small 0"] * (moment == "after a ball"))
    game.change_seats(RED, GREEN)
    game = start().open(game.close().path)
    if moment == "between games":
        game = game.next()
    now = game.record.game
    assert game.names == ["Bo", "Ida"]
    assert now.match.earlier == ({RED: scores[GREEN], GREEN: scores[RED]},)
    assert now.assistance == {RED: "feel", GREEN: "guide"}
    assert now.first is RED  # it is Bo's turn to begin
    assert now.scores(game.record.history.state) == {RED: int(moment == "after a ball"), GREEN: 0}


def test_three_in_a_match_change_seats_between_its_games_and_otherwise_take_over_the_balls(home):
    players, ball = seats(red="Ida", yellow="Liv", green="Bo"), ["place small small 0"]
    game = home.begin(saturn([], players, match={"games": 3}))
    assert [game.can_change_seats, game.play(ball).can_change_seats] == [True, False]
    assert game.finish().can_change_seats
    (single := home.begin(saturn(ball, players))).change_seats(RED, GREEN)
    assert (single.names[0], single.record.game.scores(single.record.history.state)[RED]) == (
        "Bo",
        1,
    )


def test_a_head_start_goes_with_its_child_into_the_rematch(home):
    begun = record("ludo", players=seats(red="Ida", green="Bo"), rules={"counters": 1})
    game = replace(begun.game, start=chosen_start((RED, GREEN), begun.game.rules, RED, [RED]))
    game = home.begin(replace(begun, history=replace(begun.history, game=game))).finish()
    game.change_seats(RED, GREEN)
    assert game.next().record.game.children == {GREEN}


def test_a_file_in_which_two_began_in_one_seat_can_still_be_reseated():
    fields = write_record(saturn(match={"games": 2, "earlier": [{"red": 1, "green": 2}]}))
    game = read_game(
        fields | {"players": [seat | {"began_in": "red"} for seat in fields["players"]]}
    )
    assert game.reseated([]).game == game.game
