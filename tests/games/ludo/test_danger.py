import random
from collections import Counter

import pytest

from ringstar.core.seats import clockwise_after
from ringstar.games.ludo.danger import MOST_THROWS, danger
from ringstar.games.ludo.events import Captured
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import PRESETS, Blocks, Face, HouseRules
from ringstar.games.ludo.state import Awaiting, Throw
from tests.games.ludo.computer.positions import (
    FORFEITS,
    FOUR,
    GREEN,
    RED,
    STANDARD,
    played,
    position,
    two_globes,
)
from tests.games.options import each_alone, named, some_mixtures

WAITING = [0, 0, 0, 0]
THREE_TRIES = 91 / 216


def alone(square):
    return [square, 57, 57, 57]


# Green's square is red's less 26.
@pytest.mark.parametrize(
    ("rules", "red", "green", "chance"),
    [
        pytest.param(STANDARD, alone(30), alone(2), 1 / 6, id="one face"),
        pytest.param(STANDARD, alone(31), alone(4), 2 / 6, id="a one or a star"),
        pytest.param(STANDARD, alone(38), alone(4), 2 / 6 + 1 / 36, id="jump, or globe and star"),
        pytest.param(STANDARD, alone(36), alone(2), 1 / 36, id="extra throw"),
        pytest.param(STANDARD, alone(28), alone(4), 0, id="behind"),
        pytest.param(STANDARD, alone(35), alone(7), 0, id="globe"),
        pytest.param(STANDARD, [30, 30, 57, 57], alone(2), 0, id="block"),
        pytest.param(STANDARD, [27, 27, 57, 57], WAITING, THREE_TRIES, id="their start globe"),
        pytest.param(STANDARD, alone(28), alone(0), THREE_TRIES / 6, id="enter, then a one"),
        pytest.param(PRESETS["friendly"], alone(30), alone(2), 0, id="no captures"),
        pytest.param(PRESETS["danish"], alone(40), alone(13), 1 / 6, id="owner-only"),
        pytest.param(
            HouseRules(six_throws_again=True), alone(33), alone(0), THREE_TRIES / 6, id="six again"
        ),
    ],
)
def test_chance_of_capture(rules, red, green, chance):
    game, state = position(rules, red=red, green=green)
    assert danger(game, state)[RED][red[0]] == pytest.approx(chance)


@pytest.mark.parametrize(("blocks", "chance"), [(Blocks.PASSABLE, 1 / 6), (Blocks.WALL, 0)])
def test_a_wall_shields_the_counter_beyond_it(blocks, chance):
    rules = HouseRules(blocks=blocks)
    game, state = position(rules, red=[29, 29, 32, 57], green=alone(2))
    assert danger(game, state)[RED][32] == pytest.approx(chance)


def test_a_bonus_throw_brings_a_second_counter_into_reach():
    # Green takes the counter on 30 with a two, and can then take the one on 32 with another.
    plain, bonus = (
        danger(*position(rules, red=[30, 32, 57, 57], green=alone(2)))[RED][32]
        for rules in (STANDARD, HouseRules(bonus_throw=True))
    )
    assert (plain, bonus) == pytest.approx((1 / 6, 1 / 6 + 1 / 36))


@pytest.mark.parametrize(("rules", "chance"), [(STANDARD, 1 / 6**4), (FORFEITS, 0)])
def test_a_counter_that_takes_three_globes_to_reach_is_safe_if_the_third_forfeits(rules, chance):
    # Green goes from 9 by 14, 22 and 27 to 29, which is Red's 3.
    game, state = position(rules, red=alone(3), green=alone(9))
    assert danger(game, state)[RED][3] == pytest.approx(chance)


@pytest.mark.parametrize(
    ("tries", "green", "usual", "forfeits"),
    [
        pytest.param(False, 3, 1 / 36, 0, id="a globe and a two"),
        pytest.param(True, 27, THREE_TRIES, THREE_TRIES - 1 / 6, id="the first try forfeits"),
    ],
)
def test_the_globes_already_thrown_count(tries, green, usual, forfeits):
    found = [
        danger(*two_globes(rules, tries=tries, green=alone(green)))[GREEN][green]
        for rules in (STANDARD, FORFEITS)
    ]
    assert found == pytest.approx([usual, forfeits])


def test_only_those_who_play_before_the_owner_count():
    counters = {"red": alone(30), "yellow": alone(16), "green": alone(2)}
    found = {
        turn: danger(*position(turn=turn, **counters))[RED][30]
        for turn in ("red", "yellow", "green")
    }
    assert found == pytest.approx({"red": 11 / 36, "yellow": 11 / 36, "green": 1 / 6})


@pytest.mark.parametrize(("face", "chance"), [("2", 1), ("1", 0)])
def test_a_face_already_thrown_settles_it(face, chance):
    game, state = position(face=face, turn="green", red=alone(30), green=alone(2))
    assert danger(game, state)[RED][30] == chance


def test_spent_tries_do_not_count():
    game, state = position(turn="green", red=alone(27), green=WAITING)
    state = game.apply(state, Throw(Face.ONE)).state
    assert danger(game, state)[RED][27] == pytest.approx(11 / 36)


def test_a_partner_is_no_danger():
    game, state = position(
        PRESETS["teams"], red=alone(30), yellow=[57] * 4, green=alone(2), blue=alone(55)
    )
    assert danger(game, state)[RED][30] == 0


def test_every_counter_has_a_chance_in_every_state():
    game = Ludo(FOUR, PRESETS["quick"])
    states = [game.opening(), *(step.state for step in played(game, 1))]
    for state in [*states[::10], states[-1]]:
        for colour, chances in danger(game, state).items():
            assert set(chances) == set(state.counters[colour])
            assert all(0 <= chance <= 1 for chance in chances.values())


def captures_by_the_rules(game, state, colour, throws):
    """The chance that `colour` takes each counter in what is left of its turn."""
    chances = Counter()
    for face in game.rules.die.faces if throws and state.turn is colour else ():
        thrown, best = game.apply(state, Throw(face)).state, Counter()
        for step in (game.apply(thrown, move) for move in game.choices(thrown)):
            best |= captures_by_the_rules(game, step.state, colour, throws - 1)
            best |= {(e.colour, e.origin): 1 for e in step.events if isinstance(e, Captured)}
        if not thrown.routes:  # the three tries count as one throw
            best = captures_by_the_rules(game, thrown, colour, throws - (not state.tries_left))
        chances.update({victim: chance / 6 for victim, chance in best.items()})
    return chances


@pytest.mark.parametrize(
    "rules", each_alone(HouseRules) + some_mixtures(HouseRules, 4, random.Random(1)), ids=named
)
def test_danger_is_what_the_rules_give_under_every_option(rules):
    game = Ludo(FOUR, rules)
    due = [step.state for step in played(game, 1) if step.state.awaiting is Awaiting.THROW]
    for state in random.Random(1).sample(due, 8):
        real = captures_by_the_rules(game, state, state.turn, MOST_THROWS)
        victim = clockwise_after(state.turn, FOUR)[0]  # who faces this turn alone
        expected = {square: real[victim, square] for square in state.counters[victim]}
        assert danger(game, state)[victim] == pytest.approx(expected)
