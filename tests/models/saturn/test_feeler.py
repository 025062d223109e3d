import math

import pytest

from ringstar.core.seats import Colour, Level, Player
from ringstar.games.saturn.rig import Placement
from ringstar.models.playback import Speed
from tests.saturn_positions import HOLDS, LARGE, SMALL, TIPS, saturn

FEEL = {"red": "feel", "green": "feel"}


def touch(model, ball, *holes):
    model.hand.pick(ball)
    for hole in holes:
        model.press(Placement(ball, LARGE, hole))


@pytest.fixture
def model(begun):
    return begun(saturn(assistance=FEEL), Speed.NONE)


def test_a_hole_that_anybody_has_touched_is_free_with_any_ball_until_a_ball_holds(model):
    touch(model, LARGE, 1, 2, TIPS.hole, TIPS.hole)
    assert (model.table.state.turn, model.feeler.left) == (Colour.GREEN, 3)
    touch(model, SMALL, 1, 2, TIPS.hole)
    assert model.feeler.left == 3
    touch(model, SMALL, 0, 0)
    touch(model, SMALL, 1)
    assert (model.feeler.left, list(model.leans)) == (2, [Placement(SMALL, LARGE, 1)])


def test_a_mark_is_for_the_ball_in_hand_and_is_full_where_that_ball_tipped(model):
    touch(model, LARGE, TIPS.hole, TIPS.hole)
    assert model.leans[TIPS].share == 1
    model.hand.pick(SMALL)
    assert 0 < model.leans[TIPS._replace(ball=SMALL)].share < 1 / 3


def test_a_tip_is_marked_once_it_is_seen_and_again_after_undo_or_reopening(begun):
    model = begun(saturn())
    model.place(TIPS)
    while model.table.state.trying or model.hand.balls.in_flight:
        assert not model.leans
        model.playback.advance(0.1)
    model.skip()
    model.place(HOLDS)
    model.skip()
    assert not model.leans
    model.undo()
    assert list(model.leans) == list(begun(saturn([TIPS])).leans) == [TIPS]


def test_a_review_a_new_name_or_a_pause_gives_no_new_touches(model):
    model.place(HOLDS)
    touch(model, SMALL, 1, 2)
    model.set_reviewing(True)
    model.go_to(0)
    assert not model.leans
    model.set_reviewing(False)
    model.set_player(Player(Colour.GREEN, "Bo"))
    model.set_paused(True)
    assert (model.feeler.left, len(model.leans)) == (1, 2)


def test_a_touch_is_not_recorded(model):
    saved = []
    model.record_changed.connect(saved.append)
    touch(model, SMALL, 1, 2, 3, 4)
    assert not saved


@pytest.mark.parametrize("level", ["preview", "guide"])
def test_the_higher_helps_have_no_limit(begun, level):
    model = begun(saturn(assistance={"red": level}), Speed.NONE)
    touch(model, SMALL, *range(8))
    assert (len(model.leans), model.feeler.left) == (8, math.inf)


@pytest.mark.parametrize("choice", [HOLDS, TIPS])
def test_a_computer_touches_within_the_limit_and_never_a_blunder(begun, monkeypatch, choice):
    monkeypatch.setattr("ringstar.games.computers.choose", lambda *position: choice)
    monkeypatch.setattr("ringstar.models.saturn.model._OTHER_TOUCHES", [0])
    model, touched = begun(saturn()), []
    model.feeler.touched.connect(lambda: touched.append(model.feeler.held))
    model.set_player(Player(Colour.RED, computer=Level.EASY))
    while model.playback.busy:
        model.playback.advance(0.1)
    assert [step.action for step in model.record.history.steps] == [choice]
    assert (len(touched), choice in touched) == ((1, True) if choice == HOLDS else (3, False))
