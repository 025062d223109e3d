from ringstar.games.saturn import events
from ringstar.games.saturn.rig import Placement
from ringstar.models.playback import Speed
from tests.saturn_positions import HOLDS, LARGE, TIPS, saturn

ALSO_TIPS = Placement(LARGE, LARGE, 9)


def marked(model):
    return [tip.placement for tip in model.outcome.tips]


def test_tips_stay_marked_until_a_ball_holds_and_come_back_with_undo(begun):
    model = begun(saturn(), Speed.NONE)
    model.place(TIPS)
    model.place(ALSO_TIPS)
    assert marked(model) == [TIPS, ALSO_TIPS]
    model.place(HOLDS)
    assert marked(model) == []
    model.undo()
    assert marked(model) == [TIPS, ALSO_TIPS]
    assert marked(begun(saturn([TIPS, HOLDS, ALSO_TIPS]))) == [ALSO_TIPS]


def test_a_tip_is_not_marked_before_it_is_seen(begun):
    model, started = begun(saturn()), []
    model.event_started.connect(started.append)
    model.place(TIPS)
    while not isinstance(started[-1], events.Tipped):
        assert marked(model) == []
        model.playback.advance(0.1)
    assert marked(model) == [TIPS]


def test_the_same_try_is_explained_by_the_load_of_its_own_time(begun):
    model = begun(saturn([TIPS, Placement(LARGE, LARGE, 0), TIPS]))
    first, _, again = (step.events[1] for step in model.record.history.steps)
    assert first == again
    assert model.explain(first).too_far_mm != model.explain(again).too_far_mm
