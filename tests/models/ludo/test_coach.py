import random

import pytest

from ringstar.core.seats import Colour
from ringstar.games.ludo import coach as analysis
from ringstar.games.ludo.coach import advice, win_chances
from ringstar.games.ludo.danger import danger
from ringstar.games.ludo.house_rules import Face
from ringstar.models.ludo.captions import entering_throws
from ringstar.models.ludo.coach import LudoCoach
from ringstar.models.ludo.model import LudoModel
from ringstar.models.worker import Worker
from tests.ludo_positions import position, settle

RED, YELLOW, GREEN, BLUE = Colour
CHOICE = position(Face.FOUR, red=(2, 6), blue=(23, 10))


class Coached:
    """A model, its coach, and the last thing that each of the coach's signals said."""

    def __init__(self, record, on=False):
        self.model = LudoModel(record)
        self.coach = LudoCoach(self.model)
        self.said = {}
        for name in ("hint", "dangers", "chances"):
            signal = getattr(self.coach, f"{name}_changed")
            signal.connect(lambda value, name=name: self.said.update({name: value}))
        self.coach.set_on(on)
        self.model.begin()

    def true_chances(self):
        history = self.model.record.history
        states = map(history.state_at, range(history.position + 1))
        return [win_chances(self.model.game, state)[RED] for state in states]


@pytest.fixture
def coached(qapp, inline_workers):
    return Coached


def test_nothing_is_worked_out_while_the_coach_is_off(coached, monkeypatch):
    jobs = []
    monkeypatch.setattr(Worker, "start", lambda *job: jobs.append(job))
    table = coached(CHOICE)
    table.model.move(6)
    settle(table.model)
    assert (jobs, table.said) == ([], {})


def test_a_hint_lasts_until_the_move_is_made(coached):
    table = coached(CHOICE)
    table.coach.toggle_hint()
    assert table.said["hint"] == advice(CHOICE.game, CHOICE.history.state)
    table.model.move(2)
    assert table.said["hint"] == ()


def test_asking_again_puts_the_hint_away(coached):
    table = coached(CHOICE)
    table.coach.toggle_hint()
    table.coach.toggle_hint()
    assert table.said["hint"] == ()


def test_hints_at_every_choice_come_back_after_undo_and_go_when_switched_off(coached):
    table = coached(CHOICE, on=True)
    table.model.move(2)
    table.model.undo()
    assert len(table.said["hint"]) == 2
    table.coach.set_on(False)
    assert table.said["hint"] == ()


def test_hints_leave_the_board_to_a_review(coached):
    table = coached(CHOICE, on=True)
    table.model.set_reviewing(True)
    assert table.said["hint"] == ()


def test_dangers_always_belong_to_the_counters_on_show(coached):
    table = coached(CHOICE, on=True)
    assert table.said["dangers"][BLUE, 23] == 1
    table.model.move(2)
    while table.model.playback.busy:
        counters = table.model.table.state.counters
        assert all(square in counters[colour] for colour, square in table.said["dangers"])
        table.model.playback.advance(0.1)
    expected = danger(table.model.game, table.model.table.state)[RED][6]
    assert table.said["dangers"].get((RED, 6), 0) == pytest.approx(expected, abs=0.005)
    table.coach.set_on(False)
    assert table.said["dangers"] == {}


def test_chart_and_counts_wait_for_the_die_to_land(coached):
    table = coached(position(red=(2, 6), blue=(10,)), on=True)
    table.model.throw()
    table.model.playback.advance(0.3)
    table.coach.set_on(False)
    table.coach.set_on(True)  # switching it on must not peek either
    assert len(table.said["chances"][RED]) == 1
    assert entering_throws(table.model.table, RED)[1] == 0
    settle(table.model)
    assert table.said["chances"][RED] == table.true_chances()
    assert entering_throws(table.model.table, RED)[1] == 1


def test_the_chart_follows_undo_and_another_way_on(coached):
    table, rng = coached(CHOICE, on=True), random.Random(0)
    for first in (2, 6):
        table.model.move(first)
        for _ in range(6):
            settle(table.model)
            routes = table.model.table.state.routes
            table.model.move(rng.choice(routes).origin) if routes else table.model.throw()
        settle(table.model)
        assert table.said["chances"][RED] == table.true_chances()
        table.model.go_to(1)
        assert table.said["chances"][RED] == table.true_chances()


def test_a_failed_chart_waits_to_be_tried_again(coached, monkeypatch):
    table, failures = coached(CHOICE), []
    table.coach.failed.connect(lambda: failures.append("failed"))
    with monkeypatch.context() as patch:
        patch.setattr(analysis, "chances_at", lambda game, states: 1 / 0)
        table.coach.set_on(True)
        table.model.move(2)
        settle(table.model)
    assert (failures, table.said["chances"][RED]) == (["failed"], [])
    table.coach.toggle_hint()
    assert table.said["chances"][RED] == table.true_chances()


def test_an_answer_that_comes_after_the_position_changed_is_dropped(qtbot):
    table = Coached(CHOICE)
    try:
        table.coach.toggle_hint()
        table.model.move(2)
        table.model.playback.skip()
        table.coach.set_on(True)
        qtbot.waitUntil(lambda: len(table.said["chances"][RED]) == 3, timeout=30_000)
        assert table.said["hint"] == ()
    finally:
        table.model.close()
