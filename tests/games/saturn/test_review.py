import pickle
from dataclasses import replace

from ringstar.core.seats import Colour
from ringstar.games.saturn.review import review, turns
from tests.games.saturn.computer.tables import played, saturn

GAME = saturn()
STEPS = played(GAME, "large large 0", "large large 3", "small small 0").steps


def test_turns_give_scores_and_clearances():
    first, second, third = turns(GAME, STEPS)
    assert (first.colour, second.colour) == (Colour.RED, Colour.GREEN)
    assert (first.tipped, second.tipped) == (False, True)
    assert second.clearance_mm < 0 < first.clearance_mm
    assert third.scores == {Colour.RED: 10, Colour.GREEN: 0}


def test_only_mistakes_have_a_better_placement():
    shares = []
    reviewed = review(GAME, STEPS, shares.append)
    assert reviewed[0].better is None
    better = reviewed[1].better
    assert (str(better.placement), better.exact) == ("place large large 7", True)
    assert tuple(replace(turn, better=None) for turn in reviewed) == turns(GAME, STEPS)
    assert pickle.loads(pickle.dumps(reviewed)) == reviewed
    assert shares == [1 / 3, 2 / 3, 1]


def test_the_gain_of_a_last_ball_is_the_points_missed():
    actions = "large large 0", "large large 7", "medium small 0", "medium small 5", "small small 1"
    assert review(GAME, played(GAME, *actions).steps)[-1].better.gain == 2


def test_no_steps_and_cancelling():
    assert review(GAME, ()) == ()
    assert review(GAME, STEPS, cancelled=lambda: True) is None
