import os
from functools import partial

import pytest

from ringstar.games.saturn.game import SaturnRules
from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.tuning.fairer import Improvement
from ringstar.games.saturn.tuning.knobs import Measure
from ringstar.games.saturn.tuning.report import rig_report
from ringstar.models.settings import WORKSHOP_RIG, Settings
from ringstar.models.workshop import report
from ringstar.models.workshop.dials import PIVOT, Aspect, Dial
from ringstar.models.workshop.model import WorkshopModel
from ringstar.models.workshop.report import Report, ReportModel, ReportTask
from tests.models.workshop.figures import FAIR, LOPSIDED, rig_figures


@pytest.fixture
def model(qapp):
    model = WorkshopModel(Settings())
    for ring in Size:
        model.turn(Dial(Aspect.HOLES, ring), 2)  # quick to solve
    model.settle()
    return model


@pytest.fixture
def reports(model, monkeypatch):
    monkeypatch.setattr(report, "rig_report", partial(rig_report, games=5))
    reports = ReportModel(model)
    yield reports
    reports.close()


@pytest.mark.slow
def test_a_report_is_made_in_the_background_with_progress(qtbot, model, reports):
    shares = []
    reports.progressed.connect(shares.append)
    reports.check()
    assert reports.report == Report(running=ReportTask.CHECK)
    qtbot.waitUntil(lambda: reports.report.current, timeout=30_000)
    assert reports.report.figures == rig_report(model.bench.rig, SaturnRules(), games=5)
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)


def test_cancelling_or_changing_the_rig_ends_the_report(model, reports):
    reports.check()
    reports.cancel()
    assert reports.report == Report()
    reports.check()
    model.rename("Only a name")
    assert reports.report.running
    model.turn(PIVOT, 60)
    assert reports.report == Report()


@pytest.mark.usefixtures("inline_workers")
def test_a_change_makes_the_report_stale_and_undo_brings_it_back(model, reports):
    reports.check()
    figures = reports.report.figures
    model.turn(PIVOT, 60)
    assert (reports.report.figures, reports.report.stale) == (figures, True)
    reports.check()
    assert reports.report.figures is not figures
    model.undo()
    assert reports.report.figures is figures
    assert reports.report.current


def test_an_impossible_rig_gets_no_report(model, reports):
    model.turn(PIVOT, 5)
    reports.check()
    assert reports.report == Report(possible=False)


@pytest.mark.slow
@pytest.mark.usefixtures("inline_workers")
def test_the_report_is_of_the_options_chosen(model, reports):
    reports.check()
    plain = reports.report.figures
    reports.set_rules(rules := SaturnRules(2, finish_round=True))
    assert reports.report.stale
    reports.check()
    assert reports.report.figures == rig_report(model.bench.rig, rules, games=5) != plain


@pytest.mark.usefixtures("inline_workers")
def test_the_details_are_of_the_first_unfair_table_until_one_is_chosen(reports, monkeypatch):
    monkeypatch.setattr(report, "rig_report", lambda *_: rig_figures(fair_for=[2]))
    reports.check()
    assert (reports.report.fair_for, reports.report.players) == ([2], 3)
    reports.set_players(4)
    assert reports.report.players == 4


@pytest.fixture
def locks_seen(monkeypatch, inline_workers):
    """The search raises the pivot, or finds nothing if that is locked."""
    seen = []

    def search(rig, players, rules, locked):
        seen.append(locked)
        if locked:
            return Improvement(rig, LOPSIDED[players], LOPSIDED[players])
        return Improvement(PIVOT.turned(rig, 60), LOPSIDED[players], FAIR[players])

    monkeypatch.setattr(report, "make_fairer", search)
    monkeypatch.setattr(report, "rig_report", lambda *_: rig_figures())
    return seen


def test_a_change_is_only_proposed_and_once_used_is_one_undo(locks_seen, model, reports):
    model.rename("Mine")
    model.turn(Dial(Aspect.TRIM), 0.1)
    mine = model.bench.rig
    reports.search()
    assert reports.report.proposal == (LOPSIDED[2], FAIR[2], ((PIVOT, 52, 60),))
    reports.cancel()
    assert (model.bench.rig, reports.report.proposal) == (mine, None)
    reports.search()
    reports.close()  # as on leaving the page
    reports.accept()
    assert model.bench.rig == PIVOT.turned(mine, 60)
    assert reports.report.current
    model.undo()
    assert (model.bench.rig, reports.report.proposal) == (mine, None)


def test_trying_another_locks_the_measure_for_the_next_search(locks_seen, model, reports):
    rig = model.bench.rig
    reports.search()
    reports.search_again()
    assert locks_seen == [set(), {(Measure.PIVOT, Size.SMALL)}]
    assert (model.bench.rig, model.bench.locked) == (rig, {PIVOT})
    assert reports.report.proposal.changes == ()


def test_locking_a_proposed_measure_withdraws_the_proposal(locks_seen, model, reports):
    reports.search()
    model.lock(PIVOT)
    reports.accept()
    assert PIVOT.read(model.bench.rig) == 52


@pytest.mark.usefixtures("inline_workers")
def test_the_last_check_is_there_in_the_next_run(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(report, "rig_report", partial(rig_report, games=5))

    def run():
        model = WorkshopModel(Settings(tmp_path / "settings.json"))
        return model, ReportModel(model)

    model, first = run()
    for ring in Size:
        model.turn(Dial(Aspect.HOLES, ring), 2)
    first.set_rules(SaturnRules(finish_round=True))
    first.check()
    model.close()
    assert first.report.current
    assert run()[1].report == first.report


@pytest.mark.parametrize(
    "damage",
    [{"2 easy": 1}, {"opening": [9, 9, 9]}, {"opening": []}, {"method": None}, {"method": 3}],
)
def test_a_damaged_or_outdated_check_costs_only_itself(locks_seen, model, reports, damage):
    reports.check()
    model.close()
    stored = model.settings.get(WORKSHOP_RIG)
    model.settings.set(WORKSHOP_RIG, stored | {"check": stored["check"] | damage})
    again = WorkshopModel(model.settings)
    assert (again.bench.rig, ReportModel(again).report) == (model.bench.rig, Report())


def die(*_, **__):
    os._exit(1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("job", "task"), [("rig_report", ReportTask.CHECK), ("make_fairer", ReportTask.SEARCH)]
)
def test_a_dead_worker_is_told_and_its_task_can_be_tried_again(
    qtbot, model, reports, monkeypatch, job, task
):
    monkeypatch.setattr(report, job, die)
    before = model.bench
    (reports.check if task is ReportTask.CHECK else reports.search)()
    qtbot.waitUntil(lambda: not reports.report.running, timeout=60_000)
    assert reports.report == Report(failed=task)
    assert model.bench is before
    reports.start()
    assert reports.report == Report(running=task)
