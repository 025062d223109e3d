import os
from dataclasses import replace
from functools import partial

import pytest

from ringstar.games.saturn.game import SaturnRules
from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.games.saturn.tuning.fairer import Improvement, make_fairer
from ringstar.games.saturn.tuning.report import rig_report
from ringstar.models.settings import Settings
from ringstar.models.workshop import report
from ringstar.models.workshop.bench import Origin
from ringstar.models.workshop.dials import PIVOT, Aspect, Dial
from ringstar.models.workshop.model import WorkshopModel
from ringstar.models.workshop.report import Report, ReportModel, ReportTask
from tests.models.workshop.figures import FAIR, rig_figures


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


@pytest.mark.usefixtures("inline_workers")
def test_a_fairer_rig_is_one_undo_and_keeps_its_name(model, reports, monkeypatch):
    monkeypatch.setattr(report, "make_fairer", partial(make_fairer, effort=500_000, games=100))
    model.open(Origin(mine := replace(standard_rig(), name="Mine")))
    reports.set_players(3)
    reports.search()
    found = reports.report.comparison
    assert min(found.after.seat_shares) > min(found.before.seat_shares)
    assert found.after.players == 3
    rebuilt = mine
    for dial, before, after in found.changes:
        assert dial.read(mine) == before
        rebuilt = dial.turned(rebuilt, after)
    assert model.bench.rig == rebuilt != mine
    model.undo()
    assert (model.bench.rig, reports.report.comparison) == (mine, None)
    model.redo()
    assert reports.report.comparison == found


@pytest.mark.usefixtures("inline_workers")
def test_a_search_that_finds_nothing_changes_nothing(model, reports, monkeypatch):
    monkeypatch.setattr(report, "make_fairer", lambda rig, *_: Improvement(rig, FAIR[2], FAIR[2]))
    before = model.bench
    reports.search()
    assert model.bench is before
    assert reports.report.comparison.changes == ()


def die(*_):
    os._exit(1)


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
    reports.retry()
    assert reports.report == Report(running=task)
