import pytest
from PySide6.QtWidgets import QLabel

from ringstar.games.saturn.game import SaturnRules
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.games.saturn.tuning.fairer import Improvement
from ringstar.models.workshop import report as report_module
from ringstar.models.workshop.report import Report
from tests.models.workshop.figures import FAIR, LOPSIDED, rig_figures
from tests.views.driving import press
from tests.views.saturn.workshop.driving import DROP


def texts(page):
    labels = page.report_panel.findChildren(QLabel)
    return " ".join(each.text() for each in labels if each.isVisible() and each.text())


@pytest.fixture
def panel(page):
    page.reveal(page.report_panel)
    return page.report_panel


@pytest.mark.parametrize(
    ("figures", "words"),
    [
        (rig_figures(3, True), "With perfect play the first player wins by 3."),
        (rig_figures(-2, False), "Estimate: with perfect play the second player wins by 2."),
        (rig_figures(0, True), "Perfect play ends in a tie."),
    ],
)
def test_the_report_says_how_far_it_can_be_trusted(page, panel, figures, words):
    panel.show_report(Report(figures))
    labels = {label.text() for label in panel.findChildren(QLabel)}
    assert {"88 of 108", "7%", "10%", "30%", "60%"} <= labels
    assert panel.note.text() == f"{words} From 300 games."
    assert "The 1st player wins 64%." in panel.charts[2].accessibleName()
    panel.show_report(Report(figures, stale=True))
    assert (
        texts(page).strip()
        == "Is it a good game? Out of date: the rig or the options have changed."
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fair_for", "verdict", "reason"),
    [
        ((2, 3, 4), "Fair for 2, 3", "every seat has a real chance"),
        ((2, 3), "Fair for 2 and 3 players only.", "the 1st wins 75% and the 4th only 1%"),
        ((), "Not fair", "the 1st wins 75% and the 4th only 1%"),
    ],
)
def test_the_report_opens_with_a_verdict(page, panel, fair_for, verdict, reason):
    panel.show_report(Report(rig_figures(fair_for=fair_for), players=4))
    assert texts(page).startswith(verdict)
    assert reason in panel.status.text()


@pytest.mark.parametrize("button", ["Check", "Make it fairer"])
def test_a_button_starts_its_task_and_cancel_ends_it(page, panel, button):
    press(page, button)
    assert panel.progress.isVisible()
    press(page, "Cancel")
    assert page.reports.report == Report()


@pytest.mark.slow
@pytest.mark.usefixtures("inline_workers")
def test_a_failed_search_is_tried_again_and_shows_before_and_after(page, panel, monkeypatch):
    asked = []

    def search(rig, players, rules, locked):
        asked.append((players, rules))
        if len(asked) == 1:
            raise MemoryError
        return Improvement(DROP.turned(rig, 9), LOPSIDED[players], FAIR[players])

    monkeypatch.setattr(report_module, "make_fairer", search)
    press(page, "4 players")
    panel.rules.controls["balls_per_size"].setCurrentIndex(1)
    panel.rules.controls["finish_round"].click()
    press(page, "Make it fairer")
    assert "The search stopped" in panel.status.text()
    press(page, "Try again")
    assert asked == [(4, SaturnRules(2, True))] * 2
    assert panel.verdict.text() == "This would be fair for 4 players."
    assert " ".join(panel.change.text().split()) == "Large ring: Drop 6.0 mm → 9.0 mm"
    assert (panel.before.table, panel.after.table) == (LOPSIDED[4], FAIR[4])
    assert panel.after.isVisible()
    assert page.model.bench.rig == standard_rig()
    monkeypatch.setattr(report_module, "rig_report", lambda *_: rig_figures())
    press(page, "Use this change")
    assert DROP.read(page.model.bench.rig) == 9
    assert not panel.after.isVisible()
    assert panel.verdict.text() == "Fair for 2 players only."


def test_a_lock_shows_for_its_own_ring_only(page):
    lock = page.controls.row(DROP).lock
    lock.click()
    press(page, "Small ring")
    assert (lock.isChecked(), page.model.bench.locked) == (False, {DROP})
    press(page, "Large ring")
    assert lock.isChecked()
    page.model.undo()
    assert not lock.isChecked()


@pytest.mark.slow
@pytest.mark.usefixtures("inline_workers")
def test_the_result_is_in_sight_on_coming_back(window, monkeypatch):
    monkeypatch.setattr(report_module, "rig_report", lambda *_: rig_figures(fair_for=()))
    window.resize(1280, 800)
    window.open_workshop()
    window.open_page.page.reports.check()
    window.go_to_start_page()
    window.open_workshop()
    page = window.open_page.page
    assert page.banner.prompt.instruction.startswith("Not fair for 2 players.")
    page.figures.trigger()
    assert texts(page).startswith("Not fair: the seat decides.")
