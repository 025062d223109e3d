"""The fairness report: its verdict and figures, its options, and a proposed change."""

from itertools import pairwise

from PySide6.QtCore import Slot
from PySide6.QtWidgets import (
    QBoxLayout,
    QButtonGroup,
    QLabel,
    QProgressBar,
    QPushButton,
    QToolButton,
    QWidget,
)

from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.tuning.report import RigReport
from ringstar.models.workshop.report import Report, ReportModel
from ringstar.views.common.forms import Form, set_role
from ringstar.views.common.speech import announce, sentences
from ringstar.views.saturn.rule_controls import RuleControls
from ringstar.views.saturn.workshop import report_text
from ringstar.views.saturn.workshop.share_chart import ShareChart


class ReportPanel(QWidget):
    """Shows the fairness report, and starts or cancels a check or a search."""

    def __init__(self, reports: ReportModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._reports = reports
        self._report = reports.report
        self._form = form = Form(self, "workshop_report", ShareChart)
        self.verdict, self.change, self.status, self.note = (
            form.child(QLabel, name) for name in ("verdict", "change", "status", "note")
        )
        self.button = form.child(QToolButton, "run")
        self.fairer_button = form.child(QToolButton, "fairer")
        self.accept_button = form.child(QPushButton, "accept")
        another, decline = (form.child(QToolButton, name) for name in ("another", "decline"))
        self.accept_button.clicked.connect(reports.accept)
        another.clicked.connect(reports.search_again)
        decline.clicked.connect(reports.cancel)
        options = form.child(QBoxLayout, "optionRows")
        self.rules = RuleControls(options, options, self)
        self.progress = form.child(QProgressBar, "progress")
        policy = self.progress.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.progress.setSizePolicy(policy)
        self.before, self.after = (form.child(ShareChart, name) for name in ("before", "after"))
        self.charts = {players: form.child(ShareChart, f"table{players}") for players in (2, 3, 4)}
        choice = QButtonGroup(self)
        for players, chart in self.charts.items():
            choice.addButton(chart, players)
        choice.idToggled.connect(self._on_chart_toggled)
        self.rules.chosen.connect(reports.set_rules)
        stops = (*self.charts.values(), *self.rules.controls.values(), self.button)
        for one, following in pairwise(
            (*stops, self.fairer_button, self.accept_button, another, decline)
        ):
            self.setTabOrder(one, following)
        self.button.clicked.connect(self._on_clicked)
        self.fairer_button.clicked.connect(reports.search)
        reports.report_changed.connect(self.show_report)
        reports.progressed.connect(self._show_progress)
        self.show_report(reports.report)

    @Slot(Report)
    def show_report(self, report: Report) -> None:
        before, self._report = self._report, report
        self.verdict.setText(report_text.verdict(report))
        self.change.setText(report_text.changes(report))
        self.status.setText(report_text.status(report))
        set_role(self.status, "danger" if report.failed else "")
        self.note.setText(report_text.note(report))
        for label in (self.change, self.status, self.note):
            label.setVisible(bool(label.text()))
        self._show_charts(report)
        detailed = report.current and not report.proposal
        self._form.child(QWidget, "figures").setVisible(detailed)
        if report.figures and detailed:
            self._show_figures(report.figures, report.players)
        self._show_controls(report)
        if before.running and not report.running:
            announce(self, sentences(self.verdict.text(), self.change.text(), self.status.text()))

    @Slot(float)
    def _show_progress(self, share: float) -> None:
        self.progress.setValue(round(share * self.progress.maximum()))

    def _show_charts(self, report: Report) -> None:
        for players, chart in self.charts.items():
            table = report.figures.tables[players] if report.figures else None
            chart.show_table(report_text.table_name(players), players, table, stale=report.stale)
        self.charts[report.players].setChecked(True)
        if found := report.proposal:
            self.before.show_table(self.tr("Before"), found.before.players, found.before)
            self.after.show_table(self.tr("After"), found.after.players, found.after)
        self._form.child(QWidget, "tables").setHidden(report.asking)
        self._form.child(QWidget, "comparison").setVisible(report.asking)

    def _show_figures(self, figures: RigReport, players: int) -> None:
        table, openings = figures.tables[players], self.tr("{holding} of {all}")
        texts = {
            "openings": openings.format(holding=figures.openings_that_hold, all=figures.openings),
            "tipped": report_text.percent(table.sums.tipped_tries),
            **{f"{ring.word}Use": report_text.percent(table.sums.ring_use[ring]) for ring in Size},
        }
        for name, text in texts.items():
            self._form.child(QLabel, name).setText(text)

    def _show_controls(self, report: Report) -> None:
        self.rules.show_rules(report.rules)
        self.progress.setVisible(bool(report.running))
        idle = self.tr("Try again") if report.failed else self.tr("Check")
        self.button.setText(self.tr("Cancel") if report.running else idle)
        self.button.setEnabled(report.possible)
        if report.running and self.fairer_button.hasFocus():
            self.button.setFocus()
        self.fairer_button.setEnabled(report.possible and not report.running)
        tasks, answers = (self._form.child(QWidget, name) for name in ("tasks", "answers"))
        shown, hidden = (answers, tasks) if report.asking else (tasks, answers)
        shown.show()
        if (focused := self.window().focusWidget()) and hidden.isAncestorOf(focused):
            (self.accept_button if report.asking else self.button).setFocus()
        hidden.hide()

    @Slot(int, bool)
    def _on_chart_toggled(self, players: int, chosen: bool) -> None:
        if chosen and players != self._report.players:
            self._reports.set_players(players)

    @Slot()
    def _on_clicked(self) -> None:
        if self._report.running:
            self._reports.cancel()
        else:
            self._reports.start()
