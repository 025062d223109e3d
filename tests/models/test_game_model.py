"""Pausing, stepping and failing, which all games share."""

from itertools import pairwise

import pytest

from ringstar.core.seats import Colour
from ringstar.games.ludo.house_rules import Face
from ringstar.models.ludo.model import LudoModel
from ringstar.models.playback import Speed, pace
from ringstar.models.saturn.model import SaturnModel
from ringstar.models.table import Activity, Wait
from ringstar.models.worker import Worker
from tests.ludo_positions import position, settle
from tests.support import record

pytestmark = pytest.mark.usefixtures("qapp", "inline_workers")

COMPUTERS = [{"colour": colour, "computer": "random"} for colour in ("red", "green")]


@pytest.fixture(params=[("ludo", LudoModel), ("saturn", SaturnModel)], ids=["ludo", "saturn"])
def model(request):
    kind, model_class = request.param
    # A computer throws at once, so Ludo begins with a move due.
    start = {"turn": "red", "counters": {"red": [0, 0, 2, 6], "green": [0, 0, 3, 7]}}
    begun = {"start": start, "actions": ["throw 1"]} if kind == "ludo" else {}
    model = model_class(record(kind, players=COMPUTERS, **begun))
    model.began_at = model.record.history.position
    yield model
    model.close()


def played(model):
    return model.record.history.position - getattr(model, "began_at", 0)


def test_a_pause_drops_the_action_that_was_about_to_be_played(model):
    model.begin()
    model.set_paused(True)
    settle(model)
    assert (played(model), model.table.activity) == (0, Activity.PAUSED)
    model.set_paused(False)
    model.playback.skip()
    assert played(model) >= 1
    assert model.table.activity is Activity.SHOWING


def test_a_pause_lets_the_action_on_show_finish(model):
    model.begin()
    while not played(model):
        model.playback.advance(0.05)
    model.set_paused(True)
    assert model.table.activity is Activity.SHOWING
    settle(model)
    assert (played(model), model.table.state) == (1, model.record.history.state)


def test_each_step_or_skip_plays_one_action_and_stays_paused(model):
    model.set_paused(True)
    model.begin()
    for count, go in enumerate((model.step, model.skip, model.step), start=1):
        go()
        settle(model)
        assert (played(model), model.table.wait) == (count, Wait.PAUSED)


def test_a_dialog_holds_play_and_leaves_a_pause_as_it_was(model):
    model.begin()
    model.set_held(True)
    model.step()
    settle(model)
    assert played(model) == 0
    model.set_paused(True)
    model.set_held(False)
    settle(model)
    assert (played(model), model.table.wait) == (0, Wait.PAUSED)


def test_no_table_is_told_twice_running(model):
    model.begin()
    told = []
    model.table_changed.connect(told.append)
    for _ in range(3):
        model.playback.skip()
    assert len(told) > 3
    assert all(first != second for first, second in pairwise(told))


@pytest.mark.parametrize("by_hand", [True, False])
def test_a_forced_move_waits_for_a_step_or_for_its_player(by_hand):
    model = LudoModel(position(Face("2"), red=[4], green=[]))
    model.set_paused(True)
    model.begin()
    settle(model)
    assert model.table.ready
    assert model.table.can_step
    model.move(4) if by_hand else model.step()
    settle(model)
    assert 6 in model.table.state.counters[Colour.RED]


def test_a_computer_that_fails_says_so_and_can_try_again(monkeypatch):
    model = SaturnModel(record("saturn", players=COMPUTERS))
    with monkeypatch.context() as broken:
        broken.setattr("ringstar.games.computers.choose", lambda *arguments: 1 / 0)
        model.begin()
    assert (model.table.activity, model.table.wait) == (Activity.PAUSED, Wait.FAILED)
    model.step()
    model.playback.skip()
    assert (played(model), model.table.wait) == (1, None)
    model.close()


def test_computers_with_no_animation_still_leave_time_to_pause(monkeypatch):
    monkeypatch.setattr(Worker, "inline", False)
    model = LudoModel(record("ludo", players=COMPUTERS))
    pace.speed = Speed.NONE
    model.begin()
    assert model.table.activity is Activity.THINKING
    model.close()
