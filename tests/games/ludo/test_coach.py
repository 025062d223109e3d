import pytest

from ringstar.games.ludo import coach
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import PRESETS, Face, HouseRules
from ringstar.games.ludo.reasons import Reason, reasons
from ringstar.games.ludo.state import Throw
from tests.games.ludo.computer.positions import FOUR, GREEN, RED, RULE_SETS, after, played, position

WAITING = [0, 0, 0, 0]


@pytest.mark.parametrize("name", RULE_SETS)
def test_chances_add_up_from_the_roll_off_to_the_end(name):
    game = Ludo(FOUR, RULE_SETS[name])
    states = [game.opening(), *(step.state for step in played(game, 1))]
    for state in states[:10] + states[10::20]:
        chances = coach.win_chances(game, state)
        assert sum(chances.values()) == pytest.approx(2 if game.rules.teams else 1, abs=1e-4)
        assert all(0 <= chance <= 1 for chance in chances.values())
    winners = game.winners(states[-1])
    assert coach.win_chances(game, states[-1]) == {colour: colour in winners for colour in FOUR}


def test_the_roll_off_is_even_until_it_is_won():
    game = Ludo((RED, GREEN))
    rolled = after(game, game.opening(), "throw 6")
    assert coach.win_chances(game, rolled)[RED] == pytest.approx(0.5)
    assert coach.win_chances(game, after(game, rolled, "throw 1"))[RED] > 0.5


def test_a_race_with_a_known_answer():
    # Each finishes with one face in six, and red throws first: 6/11.
    game, state = position(red=[56, 57, 57, 57], green=[56, 57, 57, 57])
    assert coach.win_chances(game, state)[RED] == pytest.approx(6 / 11, abs=0.03)


def test_each_failed_try_lowers_the_chance():
    game, state = position(red=[0, 57, 57, 57], green=[0, 57, 57, 57])
    chances = []
    for _ in range(4):
        chances.append(coach.win_chances(game, state)[RED])
        state = game.apply(state, Throw(Face.ONE)).state
    assert chances == sorted(set(chances), reverse=True)


def test_first_place_stays_won_while_the_others_play_on():
    rules = HouseRules(play_for_places=True)
    game, state = position(rules, red=WAITING, yellow=[57] * 4, green=WAITING)
    assert list(coach.win_chances(game, state).values()) == [0, 1, 0]


def test_advice_is_best_first_and_agrees_with_the_chances():
    game, state = position(face="2", red=[2, 28, 33, 55], green=[0, 0, 4, 9])
    advice = coach.advice(game, state)
    assert {each.route for each in advice} == set(state.routes)
    assert advice[0].chance == coach.win_chances(game, state)[RED]
    assert advice[-1].reason is Reason.SENT_BACK
    assert coach.advice(game, game.opening()) == ()


# Green's square is red's less 26. The move is that of red's first counter.
@pytest.mark.parametrize(
    ("face", "red", "green", "expected"),
    [
        ("2", [55, 57, 57, 57], WAITING, [Reason.FINISHES, Reason.REACHES_GOAL]),
        ("2", [33, 57, 57, 57], [0, 0, 0, 9], [Reason.SENT_BACK]),
        ("1", [30, 57, 57, 57], [0, 5, 12, 12], [Reason.SENT_BACK, Reason.CAPTURES]),
        ("2", [15, 57, 57, 57], [43, 57, 57, 57], [Reason.CAPTURES]),
        ("2", [55, 56, 57, 57], WAITING, [Reason.REACHES_GOAL]),
        ("globe", [0, 57, 57, 57], WAITING, [Reason.ENTERS, Reason.LANDS_SAFE]),
        ("6", [30, 57, 57, 57], [2, 57, 57, 57], [Reason.ESCAPES_DANGER]),
        ("2", [50, 57, 57, 57], WAITING, [Reason.REACHES_GOAL_PATH]),
        ("2", [2, 4, 57, 57], WAITING, [Reason.FORMS_BLOCK]),
        ("2", [7, 57, 57, 57], WAITING, [Reason.LANDS_SAFE]),
        ("1", [26, 57, 57, 57], WAITING, [Reason.EXPOSES_ITSELF]),
        ("6", [30, 30, 57, 57], [2, 57, 57, 57], [Reason.BREAKS_BLOCK]),
        ("star", [2, 57, 57, 57], WAITING, [Reason.JUMPS]),
        ("4", [56, 57, 57, 57], WAITING, [Reason.BOUNCES]),
        ("1", [2, 57, 57, 57], WAITING, [Reason.ADVANCES]),
    ],
)
def test_reasons(face, red, green, expected):
    game, state = position(face=face, red=red, green=green)
    assert list(reasons(game, state, state.routes[0])) == expected


def test_partners_form_a_block():
    game, state = position(
        PRESETS["teams"], "2", red=[0, 0, 0, 28], yellow=WAITING, green=[0, 0, 0, 4], blue=WAITING
    )
    assert coach.advice(game, state)[0].reasons == (Reason.FORMS_BLOCK,)


def test_safety_is_no_reason_where_nobody_captures():
    game, state = position(PRESETS["friendly"], "2", red=[7, 9, 57, 57], green=WAITING)
    assert reasons(game, state, state.routes[0]) == (Reason.ADVANCES,)
