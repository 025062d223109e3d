"""The words that tell a better move from a lesser one."""

import random
from itertools import permutations

import pytest

from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.reasons import ExplainedMove, Reason, contrasted, reasons
from ringstar.views.ludo.coach_panels import reason_text
from tests.games.ludo.computer.positions import FOUR, GREEN, RED, RULE_SETS, played, position


def said(advice):
    return reason_text(advice, " and ".join)


def told(game, state):
    return [ExplainedMove(route, 0, reasons(game, state, route)) for route in state.routes]


@pytest.mark.slow
def test_two_moves_never_get_the_same_words_in_forty_games(qapp):
    alike = 0
    for seed, rules in enumerate([*RULE_SETS.values()] * 4):
        game = Ludo(FOUR if rules.teams else (RED, GREEN), rules)
        choices = [step.state for step in played(game, seed) if len(step.state.routes) > 1]
        for state in random.Random(seed).sample(choices, min(len(choices), 3)):
            # Whichever of the two the expert prefers.
            for pair in permutations(told(game, state)[:2]):
                better, lesser = contrasted(game, state, *pair)
                assert said(better) != said(lesser)
                assert better.reason not in lesser.reasons
                assert lesser.reason not in better.reasons
                alike += said(pair[0]) == said(pair[1])
    assert alike > 20


def test_every_reason_has_words_of_its_own(qapp):
    _, state = position(face="1", red=[2, 57, 57, 57], green=[0] * 4)
    assert len({said(ExplainedMove(state.routes[0], 0, (each,))) for each in Reason}) == len(Reason)


# Green's square is red's less 26. The better move is that of red's second counter.
@pytest.mark.parametrize(
    ("red", "green", "expected"),
    [
        ([28, 15], [4, 43], (Reason.CAPTURES_FURTHER, Reason.CAPTURES_NEARER)),
        ([2, 30], [3, 57], (Reason.ESCAPES_DANGER, Reason.LEAVES_IN_DANGER)),
        ([2, 6], [55, 57], (Reason.MOVES_FRONT, Reason.MOVES_BACK)),
        ([33, 2], [9, 57], (Reason.KEEPS_SAFER, Reason.SENT_BACK)),
    ],
)
def test_the_reasons_are_what_sets_the_moves_apart(red, green, expected):
    game, state = position(face="2", red=[*red, 57, 57], green=[*green, 57, 57])
    by_origin = {advice.route.origin: advice for advice in told(game, state)}
    pair = contrasted(game, state, by_origin[red[1]], by_origin[red[0]])
    assert tuple(advice.reason for advice in pair) == expected
