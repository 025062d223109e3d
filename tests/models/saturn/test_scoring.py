"""A trial rule of one point a ball must reach everything that counts points."""

import random
from dataclasses import replace

from ringstar.core.history import History
from ringstar.core.seats import Colour
from ringstar.games.saturn.advice import advise
from ringstar.games.saturn.computer.search import Limits, analyse
from ringstar.games.saturn.events import Held
from ringstar.games.saturn.game import SaturnRules
from ringstar.games.saturn.review import turns
from ringstar.games.saturn.tuning.simulator import simulate
from tests.games.saturn.tuning.test_simulators import SURE_EYES, touchy
from tests.saturn_positions import WHOLE_GAME, saturn
from tools.saturn_stock.real_games import play_by_the_rules

RED, GREEN = Colour.RED, Colour.GREEN


class OnePointABall(SaturnRules):
    def points(self, ball, ring):
        return 1


GAME = replace(saturn(match={}).game, rules=OnePointABall())


def played(placements):
    history = History(GAME)
    for placement in placements:
        history = history.after(placement)
    return history


def test_it_reaches_every_sum_of_a_played_game():
    history, scores = played(WHOLE_GAME), {RED: 3, GREEN: 2}
    assert GAME.report(history.state, history.steps)["scores"] == scores
    assert turns(GAME, history.steps)[-1].scores == scores
    assert GAME.match.totals(GAME.scores(history.state)) == scores
    told = [each.points for step in history.steps for each in step.events if type(each) is Held]
    assert (told, GAME.rules.best_score) == ([1] * 5, 3)


def test_it_reaches_the_expert_and_its_advice():
    state = played(WHOLE_GAME[:2]).state
    assert analyse(GAME, state, random.Random(0), Limits()).margin == 1
    advice = advise(GAME, state)
    assert (advice.points, advice.passes_up) == (1, None)


def test_it_reaches_the_simulator():
    for players in 2, 3, 4:
        game = touchy(players, OnePointABall(finish_round=True))
        assert simulate(game, SURE_EYES, 1, 0) == play_by_the_rules(game, SURE_EYES, 1, 0)
