"""The workshop's page: its parts, wired to its models."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QAction, QFocusEvent, QKeySequence
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from ringstar.games.saturn.rig import Rig
from ringstar.models.workshop.advice import next_step
from ringstar.models.workshop.bench import Bench
from ringstar.models.workshop.dials import Dial
from ringstar.models.workshop.model import WorkshopModel
from ringstar.models.workshop.report import Report, ReportModel
from ringstar.views.common import theme, wording
from ringstar.views.common.forms import Form, set_role
from ringstar.views.common.page.header import Header
from ringstar.views.common.page.narrator import Prompt
from ringstar.views.common.speech import announce, pass_focus, sentences
from ringstar.views.saturn.gauge.panel import Gauge
from ringstar.views.saturn.workshop.arrangement import WorkshopLayout
from ringstar.views.saturn.workshop.controls import Controls
from ringstar.views.saturn.workshop.measure_text import advice_text
from ringstar.views.saturn.workshop.overlays import Overlay
from ringstar.views.saturn.workshop.report_panel import ReportPanel
from ringstar.views.saturn.workshop.rig_files import RigFiles
from ringstar.views.saturn.workshop.scene import WorkshopScene
from ringstar.views.saturn.workshop.tray import BenchTray

_GAUGE_EVERY_MS = 50  # at most, so that most frames of a drag are the scene's alone


class WorkshopPage(QWidget):
    """The workshop's screen. The window lists its `actions()` in the Play menu."""

    play_requested = Signal(Rig)
    """Never with an impossible one."""
    history_changed = Signal(bool, bool)

    def __init__(self, model: WorkshopModel, reports: ReportModel) -> None:
        super().__init__()
        parts = Header, Controls, WorkshopScene, BenchTray, Gauge, ReportPanel
        form = Form(self, "workshop_page", *parts)
        self._header = form.child(Header, "header")
        self.banner = self._header.banner
        self.controls = form.child(Controls, "controls")
        self.scene = form.child(WorkshopScene, "scene")
        self.tray = form.child(BenchTray, "tray")
        self.gauge = form.child(Gauge, "gauge")
        set_role(self.gauge, "")  # its tab is on a panel already
        self.report_panel = form.child(ReportPanel, "report")
        self.play_button = form.child(QPushButton, "play")
        self.fault_notice = form.child(QWidget, "faultNotice")
        self.fault_notice.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.fault_text = form.child(QLabel, "faultText")
        self.newer_notice = form.child(QWidget, "newerNotice")
        self.newer_notice.setHidden(model.is_remembered)

        self.model, self.reports = model, reports
        self._gauged: Bench | None = None
        self._gauge_rest = QTimer(self, singleShot=True, interval=_GAUGE_EVERY_MS)
        self._gauge_rest.timeout.connect(self._update_gauge)
        self._files = RigFiles(model, self)
        self.arrangement = WorkshopLayout(self, form)
        self._add_actions()
        self._connect_views()
        self._connect_models()
        self.tray.boxes[Overlay.HOLE_MAP].setChecked(True)

    def add_tool(self, action: QAction) -> None:
        """A button beside the banner."""
        self._header.add_tool(action)

    def open_rig(self, path: Path) -> None:
        self.controls.commit()
        self._files.open(path)

    @Slot()
    def begin(self) -> None:
        self.model.announce()
        report = self.reports.report
        self.report_panel.show_report(report)
        self._on_report_changed(report)
        if report.asking:
            self.arrangement.reveal(self.report_panel)
        elif report.current:
            self.arrangement.prefer(self.report_panel)

    @Slot()
    def undo(self) -> None:
        self.model.undo()

    @Slot()
    def redo(self) -> None:
        self.model.redo()

    @Slot()
    def save(self) -> None:
        self.controls.commit()
        self._files.save()

    @Slot()
    def save_as(self) -> None:
        self.controls.commit()
        self._files.save_as()

    @Slot()
    def finish(self) -> None:
        self.controls.commit()
        self.model.close()
        self.reports.close()
        self.model.settle()

    def minimumSizeHint(self) -> QSize:
        # Not the layout's, or the page could never become narrow enough to fold.
        return QSize(theme.em(30), theme.em(20))

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Not by a focus proxy, with which Tab would pass over all that comes before the scene.
        pass_focus(self.scene)

    def _add_actions(self) -> None:
        def add(text: str, keys: str) -> QAction:
            action = QAction(text, self, shortcut=QKeySequence(keys))
            self.addAction(action)
            return action

        self._play_action = add(self.play_button.text(), "Ctrl+Return")
        self._play_action.triggered.connect(self._on_play)
        self._check_action = add(self.tr("Check fairness"), "F5")
        self._check_action.triggered.connect(self._on_check)
        self._fairer_action = add(self.tr("Make it fairer"), "Shift+F5")
        self._fairer_action.triggered.connect(self._on_search)
        add(self.tr("Keep in My rigs"), "Ctrl+K").triggered.connect(self._on_keep)
        add(self.tr("Level the rings"), "Ctrl+L").triggered.connect(self.model.level)
        self.addActions(self.scene.actions())

    def _connect_views(self) -> None:
        model, scene, controls, tray = self.model, self.scene, self.controls, self.tray
        for source in (scene, controls):
            source.turned.connect(model.turn)
            source.settled.connect(model.settle)
        scene.ball_toggled.connect(model.toggle_ball)
        scene.dial_chosen.connect(self._focus_dial)
        scene.camera_changed.connect(self.gauge.set_camera)
        controls.lock_toggled.connect(model.lock)
        controls.renamed.connect(model.rename)
        controls.ring_chosen.connect(scene.choose_ring)
        tray.level_requested.connect(model.level)
        controls.rigs_requested.connect(self._on_rigs)
        controls.keep_requested.connect(self._on_keep)
        controls.save_requested.connect(self.save_as)
        tray.ball_chosen.connect(scene.choose_ball)
        tray.overlay_toggled.connect(scene.show_overlay)
        tray.clear_requested.connect(model.clear_balls)
        panel, reports = self.report_panel, self.reports
        panel.check_requested.connect(self._on_check)
        panel.search_requested.connect(self._on_search)
        panel.change_accepted.connect(reports.accept)
        panel.another_requested.connect(reports.search_again)
        panel.retry_requested.connect(reports.retry)
        panel.cancel_requested.connect(reports.cancel)
        panel.rules_chosen.connect(reports.set_rules)
        panel.players_chosen.connect(reports.set_players)
        self.play_button.clicked.connect(self._on_play)

    def _connect_models(self) -> None:
        model, reports = self.model, self.reports
        for view in (self.scene, self.controls, self.tray):
            model.bench_changed.connect(view.show_bench)
        model.bench_changed.connect(self._on_bench_changed)
        model.history_changed.connect(self.history_changed)
        reports.report_changed.connect(self.report_panel.show_report)
        reports.report_changed.connect(self._on_report_changed)
        reports.progressed.connect(self.report_panel.show_progress)

    @Slot(Dial)
    def _focus_dial(self, dial: Dial) -> None:
        self.arrangement.reveal(self.controls)
        self.controls.show_dial(dial)
        self.controls.row(dial).slider.setFocus(Qt.FocusReason.ShortcutFocusReason)

    @Slot()
    def _on_rigs(self) -> None:
        self.controls.commit()
        self._files.choose_rig()

    @Slot()
    def _on_keep(self) -> None:
        self.controls.commit()
        self._files.keep()

    @Slot()
    def _on_play(self) -> None:
        self.controls.commit()
        if not self.model.bench.fault:
            self.play_requested.emit(self.model.bench.rig)

    @Slot()
    def _on_check(self) -> None:
        self._turn_to_report()
        self.reports.check()

    @Slot()
    def _on_search(self) -> None:
        self._turn_to_report()
        self.reports.search()

    def _turn_to_report(self) -> None:
        self.controls.commit()
        self.arrangement.reveal(self.report_panel)

    @Slot()
    def _update_gauge(self) -> None:
        bench = self.model.bench
        if bench is not self._gauged and not self._gauge_rest.isActive():
            self._gauged = bench
            self.gauge.show_pose(bench.pose, dict.fromkeys(bench.load))
            self._gauge_rest.start()

    @Slot(Bench)
    def _on_bench_changed(self, bench: Bench) -> None:
        self._update_gauge()
        for control in (
            self.play_button,
            self._play_action,
            self._check_action,
            self._fairer_action,
        ):
            control.setEnabled(not bench.fault)
        if bench.fault:
            self.fault_text.setText(wording.sentence(wording.error_text(bench.fault.error)))
        self.fault_notice.setVisible(bool(bench.fault))
        self._refresh_banner()

    @Slot(Report)
    def _on_report_changed(self, report: Report) -> None:
        if report.proposal and report.asking:
            self.controls.show_dial(report.proposal.changes[0].dial)
        # While a change awaits its answer, that is the one thing to press.
        set_role(self.play_button, "" if report.asking else "primary")
        self._refresh_banner()

    def _refresh_banner(self) -> None:
        bench, report = self.model.bench, self.reports.report
        title = self.tr("This rig is impossible") if bench.fault else self.tr("Balance workshop")
        prompt = Prompt(None, title, advice_text(next_step(bench, report), bench, report.players))
        if prompt != self.banner.prompt:
            why = self.fault_text.text() if bench.fault else ""
            announce(self, sentences(title, why, prompt.instruction))
            self.banner.show_prompt(prompt)
