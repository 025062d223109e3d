"""What the whole-game cases cannot show: the events that tell players why."""

from dataclasses import replace

import pytest

from ringstar.games.ludo import events
from ringstar.games.ludo.coach import win_chances
from ringstar.games.ludo.events import Bonus, CouldNotMove, EarnedThrow, Wall
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import Blocks, Captures, Face, HouseRules
from ringstar.games.ludo.moves import walls
from ringstar.games.ludo.state import Move, Throw
from tests.games.ludo.computer.positions import (
    BLUE,
    FORFEITS,
    FOUR,
    GREEN,
    RED,
    RULE_SETS,
    STANDARD,
    after,
    played,
    position,
    two_globes,
)

WALLS = HouseRules(blocks=Blocks.WALL)
BONUS = HouseRules(bonus_throw=True)


# Green's square is red's less 26.
def test_a_spent_throw_names_the_wall_that_was_in_the_way():
    game, state = position(WALLS, red=[0, 0, 0, 28], green=[0, 0, 4, 4])
    stuck = game.apply(state, Throw(Face.FOUR)).events[-1]
    assert stuck == CouldNotMove(RED, Face.FOUR, (Wall(28, 30, (GREEN,)),))


@pytest.mark.parametrize(
    ("rules", "face", "stopped"),
    [
        (WALLS, Face.FOUR, [28]),
        (WALLS, Face.TWO, []),
        (WALLS, Face.STAR, []),
        (replace(WALLS, captures=Captures.NONE), Face.FOUR, []),
    ],
)
def test_only_a_number_that_would_pass_is_stopped(rules, face, stopped):
    _, state = position(rules, red=[0, 0, 10, 28], green=[0, 0, 4, 4])
    assert [wall.origin for wall in walls(rules, state.counters, RED, face)] == stopped


@pytest.mark.parametrize(
    ("face", "square", "earned"),
    [("2", 28, [Bonus.CAPTURE]), ("2", 55, [Bonus.GOAL]), ("globe", 0, [None]), ("1", 28, [])],
)
def test_an_extra_throw_says_what_earned_it(face, square, earned):
    game, state = position(BONUS, face, red=[0, 0, 28, 55], green=[0, 0, 4, 27])
    events = game.apply(state, Move(square)).events
    assert [event.bonus for event in events if isinstance(event, EarnedThrow)] == earned


@pytest.mark.parametrize(("counters", "squares"), [(4, (0, 0, 0, 1)), (1, (1,))])
def test_a_head_start_puts_one_counter_out(counters, squares):
    game = Ludo((RED, GREEN), HouseRules(counters=counters, head_start=True))
    assert game.opening().counters == {RED: squares, GREEN: squares}


@pytest.mark.parametrize("name", RULE_SETS)
def test_progress_is_whole_only_at_the_end_and_the_winners_are_the_first_side_home(name):
    game = Ludo(FOUR, RULE_SETS[name])
    *before, last = [game.opening(), *(step.state for step in played(game, 1))]
    assert game.progress(before[0]) < 0.01
    assert all(0 <= game.progress(state) < 1 for state in before)
    assert game.progress(last) == 1
    assert game.concluded(last)
    assert game.overall_winners(last) == last.ranking[: 2 if game.rules.teams else 1]


@pytest.mark.parametrize("tries", [False, True])
def test_a_third_globe_in_a_row_moves_nothing_and_ends_the_turn(tries):
    game, state = two_globes(tries=tries)
    step = game.apply(state, Throw(Face.GLOBE))
    assert step.events[1:] == (events.Forfeited(RED, Face.GLOBE),)
    assert (step.state.turn, step.state.in_a_row) == (BLUE, 0)
    assert step.state.counters == state.counters


def test_a_failed_try_starts_the_count_again():
    game, state = two_globes(tries=True)
    state = after(game, state, "throw 1", "throw globe")
    assert (state.turn, state.in_a_row, len(state.routes)) == (RED, 1, 1)


def test_the_expert_knows_that_a_third_globe_is_of_no_use():
    usual, forfeits = (
        win_chances(*two_globes(rules, tries=False))[RED] for rules in (STANDARD, FORFEITS)
    )
    assert forfeits < usual
