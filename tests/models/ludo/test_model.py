import random
from dataclasses import replace
from itertools import groupby

import pytest
from PySide6.QtCore import QDeadlineTimer

from ringstar.core.seats import Colour, Level, Player
from ringstar.games.ludo import events
from ringstar.games.ludo.house_rules import PRESETS, Face, HouseRules
from ringstar.games.ludo.state import Awaiting, Move
from ringstar.models.ludo import model as ludo_model
from ringstar.models.ludo.captions import captors
from ringstar.models.ludo.model import LudoModel
from ringstar.models.playback import Speed, pace
from ringstar.models.table import Activity
from tests.ludo_positions import actions, new_game, position, settle

pytestmark = pytest.mark.usefixtures("qapp", "inline_workers")

RED, YELLOW, GREEN, BLUE = Colour


def begun(record, *, autoplay=True, real_die=False):
    model = LudoModel(record)
    model.set_habits(autoplay=autoplay, real_die=real_die)
    model.begin()
    settle(model)
    return model


def act(model, rng):
    routes = model.table.state.routes
    if routes:
        model.move(rng.choice(routes).origin)
    else:
        model.throw()
    settle(model)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_whole_game_shows_each_event_once_and_in_order(preset):
    model, rng = LudoModel(new_game(rules=PRESETS[preset])), random.Random(0)
    shown = []
    model.event_shown.connect(shown.append)
    model.begin()
    while model.table.activity is not Activity.OVER:
        assert model.table.ready
        act(model, rng)
        assert model.table.state == model.record.history.state
    assert shown == [event for step in model.record.history.steps for event in step.events]
    traces = model.table.traces
    assert traces.thrown.total() == sum(
        isinstance(e, events.Threw) and not e.roll_off for e in shown
    )
    model.go_to(0)
    assert not model.table.traces.thrown
    model.go_to(10_000)
    assert model.table.traces == traces


def test_computers_play_a_whole_game_by_themselves():
    model = begun(new_game((RED, BLUE), PRESETS["quick"], red=Level.MEDIUM, blue=Level.RANDOM))
    assert model.table.activity is Activity.OVER


def test_a_throw_is_saved_at_once_but_not_on_the_table_until_it_lands():
    model = begun(position(red=(3, 10), green=()))
    model.throw()
    model.playback.advance(0.3)
    assert model.record.history.state.face is not None
    assert model.table.state.face is None
    settle(model)
    assert model.table.state.face is model.record.history.state.face


def test_nothing_acts_while_something_is_being_shown():
    model = begun(position(Face.ONE, red=(3, 10), green=(2,)))
    model.move(3)
    model.move(10)
    model.throw()
    settle(model)
    assert actions(model) == ["throw 1", "move 3"]


def test_what_is_not_due_is_ignored():
    model = begun(position(Face.ONE, red=(3, 10), green=()))
    model.throw()
    model.move(0)
    model.move(4)
    assert actions(model) == ["throw 1"]
    assert model.table.ready


def test_a_forced_move_plays_itself_only_with_autoplay():
    model = begun(position(Face.ONE, red=(3,), green=(2,)), autoplay=False)
    assert model.table.state.awaiting is Awaiting.MOVE
    model.set_habits(autoplay=True)
    settle(model)
    assert actions(model) == ["throw 1", "move 3"]


def test_every_throw_of_a_person_waits_for_them():
    model, rng = begun(new_game((RED, GREEN), PRESETS["quick"])), random.Random(0)
    asked = 0
    while model.table.ready:
        asked += not model.table.state.routes
        act(model, rng)
    assert model.table.activity is Activity.OVER
    assert asked == model.table.state.throws


def test_throwing_for_people_stops_only_at_their_choices():
    model, rng = begun(new_game((RED, GREEN), PRESETS["quick"])), random.Random(0)
    model.set_habits(auto_throw=True)
    settle(model)
    while model.table.ready:
        assert len(model.table.state.routes) > 1
        act(model, rng)
    assert model.table.activity is Activity.OVER


def test_a_real_die_is_never_thrown_for_people():
    model = begun(new_game(), real_die=True)
    model.set_habits(auto_throw=True, real_die=True)
    settle(model)
    assert actions(model) == []


def test_settings_made_before_begin_play_nothing():
    model = LudoModel(position(red=(), green=(2,)))
    pace.speed = Speed.NONE
    model.set_habits(auto_throw=True)
    assert actions(model) == []


def test_undo_returns_to_the_last_real_choice_and_waits():
    model, rng = begun(position(Face.ONE, red=(3, 10), green=())), random.Random(0)
    model.move(3)
    settle(model)
    while len(model.table.state.routes) < 2:
        act(model, rng)
    played = actions(model)
    assert len(played) > 3
    model.undo()
    assert not model.playback.busy
    assert model.table.ready
    assert actions(model) == ["throw 1"]
    model.redo()
    assert actions(model) == played


def test_undo_before_any_choice_goes_back_one_throw_of_a_person():
    model = begun(position(red=(), green=(), blue=()))
    model.set_player(Player(GREEN, computer=Level.EASY))
    stops = []
    while len(model.table.state.routes) < 2:
        stops.append(model.record.history.position)
        act(model, random.Random(0))
    end = model.record.history.position
    assert len(stops) > 3
    for stop in reversed(stops):
        model.undo()
        assert (model.record.history.position, model.table.ready) == (stop, True)
    for stop in (*stops[1:], end):
        model.redo()
        assert model.record.history.position == stop


@pytest.mark.slow
def test_undo_never_goes_far_and_redo_comes_back():
    model, rng = begun(new_game(rules=PRESETS["quick"], green=Level.EASY)), random.Random(0)
    while model.table.ready:
        act(model, rng)
        end = model.record.history.position
        model.undo()
        undone = range(model.record.history.position + 1, end)
        states = map(model.record.history.state_at, undone)
        turns = [turn for turn, _ in groupby(s.turn for s in states if not s.routes)]
        assert all(turns.count(person) <= 1 for person in (RED, YELLOW, BLUE))
        model.redo()
        assert model.record.history.position == end


def test_undo_among_computers_goes_back_one_throw():
    model = begun(new_game((RED, BLUE), PRESETS["quick"], red=Level.EASY, blue=Level.EASY))
    throws = model.table.state.throws
    model.undo()
    assert model.table.state.throws == throws - 1


def test_the_next_person_may_throw_once_the_pressing_has_stopped(qtbot, monkeypatch):
    monkeypatch.setattr(ludo_model, "QUIET_MS", 1)
    model = begun(position(Face.ONE, red=(3, 10), green=()))
    guard = ludo_model.ThrowGuard(model)
    model.move(3)
    model.skip()
    qtbot.waitUntil(QDeadlineTimer(1).hasExpired)
    guard.throw_by_key()
    assert len(actions(model)) == 3


def test_a_skip_that_comes_just_too_late_is_still_a_skip(monkeypatch):
    monkeypatch.setattr(ludo_model, "QUIET_MS", 60_000)
    model = begun(position(Face.ONE, red=(3, 10), green=()))
    guard = ludo_model.ThrowGuard(model)
    model.move(3)
    while 3 in model.table.state.counters[RED]:
        model.playback.advance(0.05)
    assert not model.table.ready
    model.skip()
    guard.throw()
    assert (model.table.ready, len(actions(model))) == (True, 2)


def test_a_player_who_skips_their_own_try_may_throw_the_next_at_once(monkeypatch):
    monkeypatch.setattr(ludo_model, "QUIET_MS", 60_000)
    model = begun(position(red=(), green=()), real_die=True)
    guard = ludo_model.ThrowGuard(model)
    for _ in range(5):
        guard.enter_throw(Face.ONE)
        model.skip()
    assert actions(model) == ["throw 1"] * 3


def test_skipping_the_last_move_stops_at_the_finishers_moment():
    rules = HouseRules(counters=1, play_for_places=True)
    model = LudoModel(position(Face.ONE, rules, red=(56,), green=(3,), blue=(3,)))
    started = []
    model.event_started.connect(started.append)
    model.begin()
    while events.Finished(RED, 1) not in started:
        model.skip()
    assert (model.table.activity, model.table.state.turn) == (Activity.SHOWING, RED)


def test_a_capture_is_news_until_its_victim_throws():
    model = begun(position(Face.FOUR, red=(6,), blue=(23,)))
    assert captors(model.table) == (RED,)
    model.throw()
    settle(model)
    assert captors(model.table) == ()


def test_undo_cannot_fish_for_a_better_throw():
    def throw_after(square):
        model.move(square)
        settle(model)
        model.throw()
        thrown = actions(model)[2]
        model.go_to(1)
        return thrown

    for seed in range(6):
        model = begun(position(Face.ONE, seed=seed, red=(3, 10), green=(2,)))
        assert throw_after(3) == throw_after(10)


def test_undo_in_the_middle_of_a_capture_puts_the_victim_back():
    record = position(Face.FOUR, red=(2, 6), blue=(23,))
    model = begun(record)
    model.move(6)
    model.playback.advance(1)
    model.playback.advance(0.1)
    assert model.table.state.counters[RED] == (0, 0, 2, 10)
    model.undo()
    assert model.table.state == record.history.state
    assert model.game.choices(model.table.state) == (Move(2), Move(6))


def test_a_real_die_is_entered_in_the_roll_off_and_the_tries():
    model = begun(new_game((RED, GREEN)), real_die=True)
    model.throw()
    model.enter_throw(Face.GLOBE)  # not on the roll-off's die
    for face in (Face.FIVE, Face.THREE, Face.THREE, Face.STAR, Face.GLOBE):
        model.enter_throw(face)
        settle(model)
    assert actions(model) == ["throw 5", "throw 3", "throw star", "throw globe", "move 0"]


def test_views_hear_of_a_real_die_even_while_nobody_is_to_act():
    model, tables = begun(new_game()), []
    model.set_reviewing(True)
    model.table_changed.connect(tables.append)
    model.set_habits(real_die=True)
    assert tables[-1].real_die


def test_undo_takes_back_a_mistyped_throw():
    model = begun(position(red=(3,), green=(2,)), real_die=True)
    for face in (Face.ONE, Face.SIX):
        model.enter_throw(face)
        settle(model)
    model.undo()
    assert actions(model) == ["throw 1", "move 3"]
    assert model.table.ready


def test_a_face_is_not_entered_without_a_real_die_or_while_a_move_is_due():
    seeded = begun(position(red=(3,), green=()))
    seeded.enter_throw(Face.SIX)
    assert actions(seeded) == []
    choosing = begun(position(Face.ONE, red=(3, 10), green=()), real_die=True)
    choosing.enter_throw(Face.SIX)
    assert actions(choosing) == ["throw 1"]


def test_computers_throw_by_the_seed_beside_a_real_die():
    record = new_game((RED, GREEN), red=Level.EASY)
    model = begun(record, real_die=True)
    assert actions(model) == [str(record.game.chance(record.history.state, record.seed))]
    assert model.table.throws_by_hand


def test_a_rematch_starts_from_the_roll_off_with_the_same_rules():
    record = position(rules=PRESETS["danish"], red=(3,), green=())
    again = LudoModel(record).rematch()
    assert again.game == replace(record.game, start=None)
    assert again.players == record.players
