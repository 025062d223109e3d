"""The workshop's page: its parts, wired to its models."""

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QFrame, QPushButton, QTabWidget, QVBoxLayout, QWidget

from ringstar.games.saturn.rig import Rig
from ringstar.models.workshop.bench import Bench
from ringstar.models.workshop.dials import Aspect, Dial
from ringstar.models.workshop.model import WorkshopModel
from ringstar.models.workshop.report import Report, ReportModel
from ringstar.views.common.forms import new_action, set_role
from ringstar.views.common.page.narrator import Prompt
from ringstar.views.common.page.plan import Place
from ringstar.views.common.page.table_page import TablePage
from ringstar.views.common.speech import sentences
from ringstar.views.saturn.gauge.instrument import TiltGauge
from ringstar.views.saturn.terms import rig_name
from ringstar.views.saturn.workshop import measure_text
from ringstar.views.saturn.workshop.controls import Controls
from ringstar.views.saturn.workshop.report_panel import ReportPanel
from ringstar.views.saturn.workshop.scene import WorkshopScene
from ringstar.views.saturn.workshop.tray import BenchTray


class WorkshopPage(TablePage):
    """The workshop's screen."""

    play_requested = Signal(Rig)
    """Never with an impossible one."""

    column_ems = (0.0, 16.0)

    def __init__(self, model: WorkshopModel, reports: ReportModel) -> None:
        super().__init__()
        self.model, self.reports = model, reports
        self.scene, self.controls = WorkshopScene(model, self), Controls(model, self)
        self.tray, self.gauge = BenchTray(model, self), TiltGauge(model.meter, self)
        self.report_panel, self.files = ReportPanel(reports, self), self.controls.files
        self._add_commands()
        self._add_panels()
        self.scene.dial_chosen.connect(self._focus_dial)
        self.scene.control.changed.connect(self.gauge.set_camera)
        self.controls.ring_chosen.connect(self.scene.choose_ring)
        self.tray.balls.idToggled.connect(
            lambda: self.scene.choose_ball(self.tray.balls.checkedId())
        )
        self.scene.weights.taken.connect(
            lambda ring: self.controls.show_dial(Dial(Aspect.TRIM, ring))
        )
        model.bench_changed.connect(self._on_bench_changed)
        reports.report_changed.connect(self._on_report_changed)

    def begin(self) -> None:
        self.model.announce()
        report = self.reports.report
        self._on_report_changed(report)
        if report.asking:
            self.reveal(self.report_panel)
        elif report.current:
            self._tabs.setCurrentWidget(self.report_panel)
        if not self.model.is_remembered:
            text = self.tr(
                "A newer Ringstar left its rig here, and that stays as it is. Your changes are not"
                " remembered, so keep or save them."
            )
            self.note.say(text, at_top=False, closable=True)

    def finish(self) -> None:
        self.controls.commit()
        self.model.close()
        self.reports.close()

    def reveal(self, panel: QWidget) -> None:
        """The measures, or the fairness report."""
        self.controls.commit()
        self._tabs.setCurrentWidget(panel)
        self.figures.setChecked(True)

    def _add_commands(self) -> None:
        add, scene = self.add_action, self.scene
        self._need_a_rig = (
            add(self.tr("Play on this rig"), "Ctrl+Return", self._on_play),
            add(self.tr("Check fairness"), "F5", self._on_check),
            add(self.tr("Make it fairer"), "Shift+F5", self._on_search),
        )
        add(self.tr("Level the rings"), "Ctrl+L", self.model.level)
        self.figures = new_action(self, self.tr("Figures"), "Ctrl+F", "workshop", checkable=True)
        self.figures.toggled.connect(self._show_figures)
        self.aside_dismissed.connect(self.figures.toggle)
        self.add_tool(add(self.tr("Rigs…"), "", self.files.choose_rig, "open"))
        self.add_tool(add(self.tr("Keep"), "Ctrl+K", self.files.keep, "keep"))
        self.add_tool(self.figures)
        self.addActions([self.figures, *scene.actions()])
        self.add_to_menu(scene.top_view_action)

    def _add_panels(self) -> None:
        """The figures take the column's place, so each has its own button to play."""
        self.play_buttons = [QPushButton(self._need_a_rig[0].text(), self) for _ in range(2)]
        for button in self.play_buttons:
            button.clicked.connect(self._on_play)
        self._tabs = QTabWidget(self, documentMode=True, usesScrollButtons=False)
        self._tabs.setAccessibleName(self.figures.text())
        self._tabs.tabBar().setDrawBase(False)
        self._tabs.addTab(self.controls, self.tr("Measures"))
        self._tabs.addTab(self.report_panel, self.tr("Fairness"))
        self._aside = QFrame(self)
        self._aside.hide()
        self._aside.setFocusProxy(self._tabs)
        set_role(self._aside, "panel")
        rows = QVBoxLayout(self._aside)
        rows.setContentsMargins(2, 2, 2, 2)
        rows.addWidget(self._tabs)
        rows.addWidget(self.play_buttons[1])
        self.set_board(self.scene)
        self.add_panel(self.gauge, Place.GLANCE, stretch=1)
        self.add_panel(self.tray, Place.CONTROLS)
        self.add_panel(self.play_buttons[0], Place.CONTROLS)

    @Slot(bool)
    def _show_figures(self, shown: bool) -> None:
        self.setFocus()  # or it would tab on to a hole as its panel hides
        self.show_aside(self._aside if shown else None)

    @Slot(Dial)
    def _focus_dial(self, dial: Dial) -> None:
        self.reveal(self.controls)
        self.controls.show_dial(dial)
        self.controls.row(dial).slider.setFocus()

    @Slot()
    def _on_play(self) -> None:
        self.controls.commit()
        if not self.model.bench.fault:
            self.play_requested.emit(self.model.bench.rig)

    @Slot()
    def _on_check(self) -> None:
        self.reveal(self.report_panel)
        self.reports.check()

    @Slot()
    def _on_search(self) -> None:
        self.reveal(self.report_panel)
        self.reports.search()

    @Slot(Bench)
    def _on_bench_changed(self, bench: Bench) -> None:
        for button in self.play_buttons:
            button.setEnabled(not bench.fault)
        for action in self._need_a_rig:
            action.setEnabled(not bench.fault)
        self._refresh_banner()

    @Slot(Report)
    def _on_report_changed(self, report: Report) -> None:
        if report.proposal and report.asking:
            self.controls.show_dial(report.proposal.changes[0].dial)
        # While a change awaits its answer, that is the one thing to press.
        for button in self.play_buttons:
            set_role(button, "" if report.asking else "primary")
        self._refresh_banner()

    def _refresh_banner(self) -> None:
        bench, report = self.model.bench, self.reports.report
        title = self.tr("Balance workshop")
        if bench.rig.name.strip():
            title = self.tr("{title}: {name}").format(title=title, name=rig_name(bench.rig))
        prompt = Prompt(None, title, measure_text.advice(bench, report))
        why = measure_text.fault(bench.fault) if bench.fault else ""
        self.show_prompt(prompt, sentences(why, prompt.instruction))
