import pickle
from dataclasses import replace

import pytest

from ringstar.core.seats import Level
from ringstar.games.ludo import coach
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import PRESETS, HouseRules
from ringstar.games.ludo.review import LEAST_COST, Fortune, review
from tests.games.ludo.computer.positions import FOUR, GREEN, RED, played


@pytest.fixture(scope="module")
def reviewed():
    """An expert, red, against a player who moves at random."""
    game = Ludo((RED, GREEN))
    steps = played(game, 1, {RED: Level.EXPERT})
    return game, steps, review(game, steps)


def test_there_are_chances_for_every_position(reviewed):
    game, steps, found = reviewed
    states = [game.opening(), *(step.state for step in steps)]
    assert list(found.chances) == [coach.win_chances(game, state) for state in states]


def test_the_experts_result_is_luck_and_what_the_other_gives_away(reviewed):
    found = reviewed[2]
    expert, novice = found.splits.values()
    assert expert.best_moves == expert.decisions > 0
    assert novice.best_moves < novice.decisions
    given = found.chances[-1][RED] - found.chances[0][RED] - expert.luck
    assert given >= sum(mistake.difference for mistake in found.mistakes) > 0.05
    assert novice.luck == pytest.approx(-expert.luck, abs=1e-3)


def test_mistakes_are_costliest_first_with_the_better_move(reviewed):
    game, steps, found = reviewed
    costs = [mistake.difference for mistake in found.mistakes]
    assert costs == sorted(costs, reverse=True)
    assert min(costs) >= LEAST_COST
    for mistake in found.mistakes:
        assert mistake.colour is GREEN
        assert mistake.lesser.route.origin == steps[mistake.position].action.square
        assert mistake.better == coach.advice(game, steps[mistake.position - 1].state)[0]


@pytest.mark.slow
@pytest.mark.parametrize("rules", [PRESETS["teams"], HouseRules(counters=2, play_for_places=True)])
def test_the_chances_end_at_the_result(rules):
    game = Ludo(FOUR, rules)
    steps = played(game, 2, {RED: Level.MEDIUM})
    winners = game.winners(steps[-1].state)
    assert review(game, steps).chances[-1] == {colour: colour in winners for colour in FOUR}


def test_an_unfinished_game_can_be_reviewed(reviewed):
    game, steps, found = reviewed
    for length in 0, found.mistakes[0].position:
        assert review(game, steps[:length]).chances == found.chances[: length + 1]


def test_progress_rises_to_one_and_cancelling_stops_it(reviewed):
    game, steps, _ = reviewed
    seen = []
    review(game, steps[:30], seen.append)
    assert seen == sorted(seen)
    assert seen[-1] == 1
    seen.clear()
    assert review(game, steps, seen.append, lambda: len(seen) == 3) is None
    assert len(seen) == 3


def test_a_review_can_run_in_another_process(reviewed):
    game, steps, found = pickle.loads(pickle.dumps(reviewed))
    assert review(game, steps) == found == reviewed[2]


def test_the_moves_listed_are_the_peoples_own_with_praise_first(reviewed):
    _, steps, found = reviewed
    praised, *others = found.moves_of([GREEN])
    assert not praised.is_mistake
    assert praised.better.route.origin == steps[praised.position].action.square
    assert praised.better.chance > praised.lesser.chance
    assert others == list(found.mistakes)
    assert [move.colour for move in found.moves_of([RED])] == [RED]
    assert {move.colour for move in found.moves_of([])} == {RED, GREEN}


def test_no_review_gives_two_moves_the_same_reason(reviewed):
    found = reviewed[2]
    assert all(each.better.reason is not each.lesser.reason for each in found.moves_of([]))


@pytest.mark.parametrize(
    ("luck", "fortune"), [(0.3, Fortune.LUCKY), (-0.05, Fortune.EVEN), (-0.3, Fortune.UNLUCKY)]
)
def test_luck_in_a_word(reviewed, luck, fortune):
    assert replace(reviewed[2].splits[RED], luck=luck).fortune is fortune
