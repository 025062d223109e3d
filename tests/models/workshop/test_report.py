from functools import partial

import pytest

from ringstar.games.saturn.fairness import fairness
from ringstar.games.saturn.rig import Size
from ringstar.models.settings import Settings
from ringstar.models.workshop import report
from ringstar.models.workshop.dials import PIVOT, Dial, Measure
from ringstar.models.workshop.model import WorkshopModel
from ringstar.models.workshop.report import Report, ReportModel


@pytest.fixture
def model(qapp):
    model = WorkshopModel(Settings())
    for ring in Size:
        model.turn(Dial(Measure.HOLES, ring), 2)  # quick to solve
    model.settle()
    return model


@pytest.fixture
def reports(model, monkeypatch):
    monkeypatch.setattr(report, "fairness", partial(fairness, games=4))
    reports = ReportModel(model)
    yield reports
    reports.close()


def test_a_report_is_made_in_the_background_with_progress(qtbot, model, reports):
    shares = []
    reports.progressed.connect(shares.append)
    reports.start()
    assert reports.report == Report(running=True)
    qtbot.waitUntil(lambda: reports.report.current, timeout=30_000)
    assert reports.report == Report(fairness(model.bench.rig, games=4))
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)


def test_cancelling_or_changing_the_rig_ends_the_report(model, reports):
    reports.start()
    reports.cancel()
    assert reports.report == Report()
    reports.start()
    model.rename("Only a name")
    assert reports.report.running
    model.turn(PIVOT, 60)
    assert reports.report == Report()


@pytest.mark.usefixtures("inline_workers")
def test_a_change_makes_the_report_stale_and_undo_brings_it_back(model, reports):
    reports.start()
    figures = reports.report.figures
    model.turn(PIVOT, 60)
    assert reports.report == Report(figures, stale=True)
    reports.start()
    assert reports.report.figures is not figures
    model.undo()
    assert reports.report.figures is figures
    assert reports.report.current


def test_an_impossible_rig_gets_no_report(model, reports):
    model.turn(PIVOT, 5)
    reports.start()
    assert reports.report == Report(possible=False)
