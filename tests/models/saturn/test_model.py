import random
from dataclasses import replace

import pytest

from ringstar.core.history import History
from ringstar.core.record import write_record
from ringstar.core.seats import Colour, Level, Player
from ringstar.games.catalogue import read_game
from ringstar.games.saturn import events
from ringstar.games.saturn.advice import advise
from ringstar.games.saturn.assistance import Assistance
from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.match import Match
from ringstar.models.playback import Speed, pace
from ringstar.models.table import Activity
from ringstar.models.worker import Worker
from tests.saturn_positions import BRUSHES, HOLDS, LARGE, TIPS, WHOLE_GAME, saturn
from tests.support import played_out

RED, GREEN = Colour.RED, Colour.GREEN


def heard(signal):
    values = []
    signal.connect(lambda value, *rest: values.append(value))
    return values


def settle(model):
    while model.playback.busy:
        model.playback.advance(0.1)


@pytest.mark.parametrize("seed", range(3))
def test_a_whole_game_with_no_view(begun, seed):
    model, draw = begun(saturn(colours=tuple(Colour)[: seed + 2])), random.Random(seed)
    poses = heard(model.pose_changed)
    while model.table.activity is not Activity.OVER:
        model.place(draw.choice(model.game.choices(model.table.state)))
        settle(model)
        assert model.table.state == model.record.history.state
        assert poses[-1] == model.game.rest_pose(model.table.state)
    assert model.game.winners(model.table.state)


def test_a_computer_takes_its_turns(begun):
    model = begun(saturn())
    pace.speed = Speed.NONE
    model.set_player(Player(GREEN, computer=Level.MEDIUM))
    model.place(HOLDS)
    assert (model.table.state.turn, len(model.record.history.steps)) == (RED, 2)


def test_a_try_is_saved_at_once_but_told_only_after_the_swing(begun):
    model = begun(saturn())
    started, poses = heard(model.event_started), heard(model.pose_changed)
    model.place(TIPS)
    model.place(HOLDS)
    assert [step.action for step in model.record.history.steps] == [TIPS]
    while not isinstance(started[-1], events.Tipped):
        assert model.table.state.turn is RED
        model.playback.advance(1 / 60)
    assert len(poses) > 30
    assert poses[-1].touching == (LARGE,)
    settle(model)
    assert [type(event) for event in started] == [events.Placed, events.Tipped, events.Returned]


def test_a_brush_is_reported_once(begun):
    model = begun(saturn())
    touched = heard(model.swinging.ring_touched)
    model.place(BRUSHES)
    settle(model)
    assert (touched, model.table.state.placed) == ([LARGE], {BRUSHES: RED})


def test_assistance_changed_during_a_swing_is_saved_and_disturbs_nothing(begun):
    model = begun(saturn())
    saved = heard(model.record_changed)
    model.place(BRUSHES)
    model.playback.advance(0.5)
    model.set_assistance(GREEN, Assistance.GUIDE)
    assert model.playback.busy
    settle(model)
    loaded = read_game(write_record(saved[-1]))
    assert loaded.game.assistance_for(GREEN) is Assistance.GUIDE
    assert loaded.history.state == model.table.state


def test_a_match_carries_its_scores_forward_and_then_starts_afresh(begun):
    second = begun(saturn(WHOLE_GAME, match={})).rematch()
    assert (second.game.first, second.game.match) == (
        GREEN,
        Match(2, ({RED: 14, GREEN: 11},), one_rig=True),
    )
    model = begun(read_game(write_record(second)))
    for placement in WHOLE_GAME:
        model.place(placement)
        model.skip()
    scores = model.game.scores(model.table.state)
    assert model.game.match.totals(scores) == {RED: 25, GREEN: 25}
    assert model.game.match.leaders(scores) == (RED, GREEN)
    assert (model.rematch().game.first, model.rematch().game.match) == (RED, Match(2, one_rig=True))


def test_a_hint_asked_for_before_a_move_never_arrives_after_it(begun, qtbot, monkeypatch):
    monkeypatch.setattr(Worker, "inline", False)
    model = begun(saturn())
    pace.speed = Speed.NONE
    hints = heard(model.hint_changed)
    stale = advise(model.game, model.table.state)
    model.ask_for_hint()
    model.place(WHOLE_GAME[0])
    model.ask_for_hint()
    qtbot.waitUntil(lambda: any(hints), timeout=30_000)
    (advice,) = filter(None, hints)
    assert advice == advise(model.game, model.table.state) != stale


def test_a_fresh_rig_changes_for_a_rematch_but_not_for_a_repeat_or_within_a_match(begun):
    game = Saturn.new((RED, GREEN), {}, 1)
    for match, same_next in ((None, False), (Match(2, one_rig=True), True)):
        record = replace(saturn(), history=History(replace(game, match=match)))
        model = begun(played_out(record))
        assert model.game.rematch_draws_rig(model.table.state) is not same_next
        assert (model.rematch().game.rig == game.rig) is same_next
        assert (model.repeat().game.rig, model.repeat().game.first) == (game.rig, GREEN)
        assert not model.rematch().game.levelling
