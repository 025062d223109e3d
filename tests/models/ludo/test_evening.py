"""The last round, the clock, joining, leaving and playing on, in a game that is under way."""

import random
from dataclasses import replace

import pytest

from ringstar.core.errors import InputError
from ringstar.core.history import History
from ringstar.core.record import write_record
from ringstar.core.seats import Colour, Level, Player
from ringstar.games.catalogue import read_game
from ringstar.games.ludo import coach, computer
from ringstar.games.ludo.danger import danger
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import PRESETS, Face, HouseRules
from ringstar.games.ludo.review import review
from ringstar.games.ludo.start import chosen_start
from ringstar.games.ludo.state import Move
from ringstar.models.ludo.model import LudoModel
from ringstar.models.table import Activity, Evening
from tests.games.ludo.computer.positions import after
from tests.ludo_positions import actions, new_game, position, settle
from tests.support import cases

RED, YELLOW, GREEN, BLUE = Colour
pytestmark = pytest.mark.usefixtures("qapp", "inline_workers")


def begun(record):
    model = LudoModel(record)
    model.set_habits(real_die=True)
    model.begin()
    settle(model)
    return model


def three(thrown=None, **more):
    return position(thrown, red=(2, 6), green=(3,), blue=(57, 4), **more)


def throw(model, *faces):
    for face in faces:
        model.enter_throw(Face(face))
        settle(model)


def do(model, slot, *arguments):
    slot(*arguments)
    settle(model)
    return model.table


def reopened(model):
    return read_game(write_record(model.record))


def timed(minutes=1):
    record = three()
    return replace(record, history=History(replace(record.game, minutes=minutes)))


def tick(model, seconds):
    for _ in range(seconds):
        model.clock.timeout.emit()
    settle(model)


def test_a_latecomer_is_saved_undone_and_redone():
    model = begun(three())
    assert model.table.evening.open_seats == {YELLOW}
    table = do(model, model.join, Player(YELLOW, "Cy"))
    assert (table.state.counters[YELLOW], table.player(YELLOW).name) == ((0, 0, 0, 0), "Cy")
    assert not table.evening.open_seats
    assert write_record(model.record)["players"][1] == {
        "colour": "yellow",
        "name": "Cy",
        "late": True,
    }
    assert reopened(model) == model.record
    assert do(model, model.undo).evening.open_seats == {YELLOW}
    assert reopened(model) == model.record
    assert YELLOW in do(model, model.redo).state.counters


def test_a_wish_goes_before_the_throw_in_hand_which_stands():
    model = begun(three(Face.ONE))
    model.call_last_round()
    evening = model.table.evening
    assert evening.last_round
    assert not evening.can_call_last_round
    assert not evening.open_seats
    settle(model)
    do(model, model.move, 2)
    assert actions(model) == ["last round", "throw 1", "move 2"]


def test_a_leaver_who_has_thrown_need_not_move():
    model = begun(three(Face.ONE))
    table = do(model, model.leave, RED)
    assert (actions(model), table.state.turn, table.ready) == (["leave red"], GREEN, True)
    assert RED not in table.evening.open_seats


def test_a_wish_is_granted_in_a_pause_and_leaves_the_computers_waiting():
    record = three()
    model = LudoModel(replace(record, players=(Player(RED, "", Level.EASY), *record.players[1:])))
    model.set_paused(True)
    model.begin()
    assert do(model, model.leave, BLUE).activity is Activity.PAUSED
    assert actions(model) == ["leave blue"]


def test_nothing_is_offered_in_the_roll_off_and_teams_have_only_the_last_round():
    assert begun(new_game()).table.evening == Evening()
    teams = begun(three(rules=PRESETS["teams"], yellow=()))
    assert teams.table.evening == Evening(can_call_last_round=True)


def test_the_clock_calls_the_last_round_and_the_result_counts():
    model = begun(timed())
    tick(model, 59)
    assert (model.table.evening.minutes_left, actions(model)) == (1, [])
    tick(model, 1)
    assert actions(model) == ["last round"]
    throw(model, "1")
    do(model, model.move, 2)
    throw(model, "1", "2")
    assert model.game.places(model.table.state) == {BLUE: 1, RED: 2, GREEN: 3}
    assert model.rematch().game.minutes == 1
    assert model.rematch().seconds_played == 0


@pytest.mark.parametrize("stop", ["set_paused", "set_held", "set_reviewing"])
def test_the_clock_stands_while_nobody_plays(stop):
    model = begun(timed())
    getattr(model, stop)(True)
    tick(model, 100)
    assert model.record.seconds_played == 0


def test_the_clock_goes_on_from_where_the_window_closed():
    model, saved = begun(timed(2)), []
    throw(model, "1")
    do(model, model.move, 2)
    model.record_changed.connect(saved.append)
    tick(model, 70)
    model.close()
    assert not model.clock.isActive()
    again = begun(read_game(write_record(saved[-1])))
    assert again.clock.isActive()
    tick(again, 49)
    assert "last round" not in actions(again)
    tick(again, 1)
    assert actions(again)[-1] == "last round"


def test_a_won_game_can_be_played_on_for_second_place():
    model = begun(position(Face.ONE, HouseRules(counters=1), red=(56,), green=(56,), blue=(3,)))
    assert model.table.evening.can_play_on
    assert do(model, model.play_on).state.turn is GREEN
    throw(model, "1")
    assert model.game.places(model.table.state) == {RED: 1, GREEN: 2, BLUE: 3}
    assert not model.table.evening.can_play_on
    assert reopened(model) == model.record
    assert reopened(model).following().game.rules == HouseRules(counters=1)


def test_a_game_that_was_set_up_for_places_has_a_rematch_for_places():
    rules = HouseRules(counters=1, play_for_places=True)
    assert begun(position(Face.ONE, rules, red=(56,), green=(3,))).rematch().game.rules == rules


def test_the_rematch_is_for_those_who_stayed():
    model = begun(three())
    do(model, model.join, Player(YELLOW, "Cy"))
    do(model, model.leave, BLUE)
    do(model, model.call_last_round)
    while state := model.table.state.turn and model.table.state:
        do(model, model.move, state.routes[0].origin) if state.routes else throw(model, "1")
    rematch = model.rematch()
    assert [player.colour for player in rematch.players] == [RED, YELLOW, GREEN]
    assert rematch.game == Ludo((RED, YELLOW, GREEN))


@pytest.mark.parametrize(
    ("script", "why"),
    [
        (["last round", "Last  Round"], "the last round has been called"),
        (["last round", "join yellow"], "the last round has been called"),
        (["join yellow", "join yellow"], "yellow is already playing"),
        (["leave red", "join red"], "red has left"),
        (["leave yellow"], "yellow is not playing"),
        (["throw 1", "leave blue"], "red must move first"),
    ],
)
def test_a_file_with_a_change_that_is_not_allowed_says_why(script, why):
    fields = write_record(three())
    fields["players"].append({"colour": "yellow", "late": True})
    with pytest.raises(InputError, match=why):
        read_game(fields | {"actions": script})


def test_two_must_begin():
    fields = write_record(new_game((RED, BLUE)))
    fields["players"][0]["late"] = True
    with pytest.raises(InputError, match="at least two"):
        read_game(fields)


def last_move(face, **squares):
    """Green began, so Red's move with that face ends the game."""
    game = position(**squares).game
    game = replace(game, start=replace(game.start, turn=GREEN))
    return game, after(game, game.opening(), "last round", "throw 4", "move 9", f"throw {face}")


def test_in_the_last_round_the_expert_takes_the_longer_way_rather_than_the_goal():
    game, state = last_move(2, red=(10, 55), green=(57, 9))
    assert computer.choose(game, state, Level.EXPERT, random.Random()) == Move(10)
    assert [each.chance for each in coach.advice(game, state)] == [1, 0]


def test_a_tie_shares_the_chance():
    assert coach.win_chances(*last_move(6, red=(7,), green=(9,))) == {RED: 0.5, GREEN: 0.5}


def test_nobody_is_in_danger_from_a_player_who_will_not_throw_again():
    game = position(red=(28,), green=(4,)).game
    state = after(game, game.opening(), "throw 1", "move 28")
    behind = replace(state, counters={RED: (0, 0, 0, 28), GREEN: (0, 0, 0, 4)})
    assert danger(game, behind)[GREEN][4] > 0
    assert danger(game, replace(behind, last_round=True))[GREEN][4] == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    "case",
    [case for case in cases("ludo/evenings.jsonl") if len(case["record"]["actions"]) < 45],
    ids=lambda case: case["name"],
)
def test_a_changed_evening_can_be_reviewed(case):
    record, places = read_game(case["record"]), case["expect"]["places"]
    found = review(record.game, record.history.steps)
    assert set(found.splits) == set(places)
    assert {colour for colour, chance in found.chances[-1].items() if chance} == {
        colour for colour, place in places.items() if place == 1
    }
    for chances in found.chances:
        assert sum(chances.values()) == pytest.approx(1 + record.game.rules.teams, abs=1e-4)


def test_a_head_start_is_not_progress():
    rules = HouseRules()
    game = Ludo((RED, BLUE), rules, chosen_start((RED, BLUE), rules, RED, [RED]))
    assert game.progress(game.opening()) == 0


@pytest.mark.parametrize("child", [True, False])
def test_only_a_child_is_asked_and_only_once_before_sending_itself_home(monkeypatch, child):
    monkeypatch.setattr(Ludo, "children", {RED} if child else set())
    model, asked = begun(position(Face.TWO, red=(7, 30), blue=(22,))), []
    model.doubted.connect(asked.append)
    do(model, model.move, 7)
    assert ([route.origin for route in asked], len(actions(model))) == (
        ([7], 1) if child else ([], 2)
    )
    do(model, model.move, 7)
    assert actions(model) == ["throw 2", "move 7"]


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_asked_at_whatever_moment_the_game_ends_with_places_and_reopens(seed):
    rng, rules = random.Random(seed), replace(PRESETS["quick"], play_for_places=seed % 2 == 1)
    model = LudoModel(new_game((RED, GREEN, BLUE), rules, seed, blue=Level.MEDIUM))
    model.begin()
    rare = (
        lambda: model.join(Player(YELLOW, computer=rng.choice([None, Level.EASY]))),
        lambda: model.leave(rng.choice(list(Colour))),
        lambda: model.set_paused(not model.table.paused),
        model.call_last_round,
        model.undo,
        model.redo,
    )
    while (table := model.table).activity is not Activity.OVER:
        if rng.random() < 0.06:
            rng.choices(rare, weights=(4, 1, 2, 0.5, 4, 2))[0]()
        elif model.playback.busy:
            model.playback.advance(0.4)
        elif not table.ready:
            model.step()
        elif table.state.routes:
            model.move(rng.choice(table.state.routes).origin)
        else:
            model.throw()
    assert set(model.game.places(table.state)) == {*table.state.counters, *table.state.left}
    assert reopened(model) == model.record
