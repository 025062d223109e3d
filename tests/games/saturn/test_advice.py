import random
from dataclasses import replace

from ringstar.core.seats import Colour
from ringstar.games.saturn.advice import advise
from ringstar.games.saturn.computer.search import Limits, analyse
from ringstar.games.saturn.game import tipped
from tests.games.saturn.computer.tables import played, saturn


def test_the_opening_is_explained():
    game = saturn()
    advice = advise(game, game.opening())
    step = game.apply(game.opening(), advice.placement)
    assert (advice.points, advice.wins, advice.passes_up) == (9, False, None)
    assert advice.denies.colour is Colour.GREEN
    assert advice.placement in advice.denies.closed
    for placement in advice.denies.closed:
        assert not tipped(game.apply(game.opening(), placement))
        assert placement[1:] == advice.placement[1:] or tipped(game.apply(step.state, placement))


def test_advice_names_the_points_that_it_passes_up():
    history = played(saturn(), "large medium 5")
    advice = advise(history.game, history.state)
    assert (advice.points, history.game.points(advice.passes_up)) == (6, 9)
    greedy = history.after(advice.passes_up)
    assert not tipped(greedy.steps[-1])
    mine, theirs = (analyse(e.game, e.state, random.Random(0), Limits()) for e in (history, greedy))
    assert -theirs.margin < mine.margin


def test_a_last_ball_denies_nothing():
    history = played(saturn(), "large large 0", "large large 7", "medium small 0", "medium small 5")
    advice = advise(history.game, history.state)
    assert (advice.wins, advice.denies) == (True, None)


def test_no_advice_when_cancelled_or_without_a_choice():
    levelling = replace(saturn(), levelling=True)
    assert advise(levelling, levelling.opening()) is None
    assert advise(saturn(), saturn().opening(), cancelled=lambda: True) is None
