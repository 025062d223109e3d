"""The workshop's page: its parts, wired to its models."""

from pathlib import Path

from PySide6.QtCore import QEvent, Qt, Signal, Slot
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAction,
    QFocusEvent,
    QKeySequence,
)
from PySide6.QtWidgets import QHBoxLayout, QLabel, QLayout, QPushButton, QWidget

from ringstar.games.saturn.rig import Rig
from ringstar.models.workshop.model import Bench, WorkshopModel
from ringstar.models.workshop.report import ReportModel
from ringstar.views.common import theme, wording
from ringstar.views.common.forms import Form
from ringstar.views.common.page.banner import Banner
from ringstar.views.common.page.narrator import Prompt
from ringstar.views.common.page.tool_button import ToolButton
from ringstar.views.saturn.gauge.panel import Gauge
from ringstar.views.saturn.workshop.controls import Controls
from ringstar.views.saturn.workshop.overlays import Overlay
from ringstar.views.saturn.workshop.report_panel import ReportPanel
from ringstar.views.saturn.workshop.rig_files import RigFiles
from ringstar.views.saturn.workshop.scene import WorkshopScene
from ringstar.views.saturn.workshop.tray import Tray

_COLUMN_EMS = {"leftColumn": 22.0, "rightColumn": 17.5}


class WorkshopPage(QWidget):
    """The workshop's screen. The window lists its `actions()` in the Play menu."""

    play_requested = Signal(Rig)
    """Never with an impossible one."""
    history_changed = Signal(bool, bool)

    def __init__(self, model: WorkshopModel, reports: ReportModel) -> None:
        super().__init__()
        parts = Banner, Controls, WorkshopScene, Tray, Gauge, ReportPanel
        self._form = form = Form(self, "workshop_page", *parts)
        self.banner = form.child(Banner, "banner")
        self.controls = form.child(Controls, "controls")
        self.scene = form.child(WorkshopScene, "scene")
        self.tray = form.child(Tray, "tray")
        self.gauge = form.child(Gauge, "gauge")
        self.report_panel = form.child(ReportPanel, "report")
        self.play_button = form.child(QPushButton, "play")
        self.fault_notice = form.child(QWidget, "faultNotice")
        self.fault_notice.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.fault_text = form.child(QLabel, "faultText")

        self.model, self.reports = model, reports
        self._files = RigFiles(self)
        self._saved: tuple[Rig, Path] | None = None
        self._add_actions()
        self._connect_views()
        self._connect_models()
        self.tray.boxes[Overlay.HOLE_MAP].setChecked(True)
        self.tray.boxes[Overlay.HINGES].setChecked(True)
        self._fit()

    def add_tool(self, action: QAction) -> None:
        """A button beside the banner."""
        self._form.child(QHBoxLayout, "tools").addWidget(ToolButton(action, self))

    def open_rig(self, path: Path) -> None:
        self.model.open(path)

    @Slot()
    def begin(self) -> None:
        self.model.announce()

    @Slot()
    def undo(self) -> None:
        self.model.undo()

    @Slot()
    def redo(self) -> None:
        self.model.redo()

    @Slot()
    def save(self) -> None:
        bench = self._entered()
        self._files.save(bench, bench.origin.file)

    @Slot()
    def save_as(self) -> None:
        self._files.save(self._entered(), None)

    @Slot()
    def finish(self) -> None:
        self.controls.commit()
        self.model.close()
        self.reports.close()

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Not by a focus proxy, with which Tab would pass over all that comes before the scene.
        self.scene.setFocus()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.StyleChange and hasattr(self, "_form"):
            self._fit()

    def _add_actions(self) -> None:
        def add(text: str, keys: str) -> QAction:
            action = QAction(text, self, shortcut=QKeySequence(keys))
            self.addAction(action)
            return action

        self._play_action = add(self.play_button.text(), "Ctrl+Return")
        self._play_action.triggered.connect(self._on_play)
        self._check_action = add(self.tr("Check fairness"), "F5")
        self._check_action.triggered.connect(self._on_check)
        add(self.tr("Level the rings"), "Ctrl+L").triggered.connect(self.model.level)
        self.addActions(self.scene.actions())
        self.add_tool(self.scene.top_view_action)

    def _connect_views(self) -> None:
        model, scene, controls, tray = self.model, self.scene, self.controls, self.tray
        for source in (scene, controls):
            source.turned.connect(model.turn)
            source.settled.connect(model.settle)
        scene.ball_toggled.connect(model.toggle_ball)
        scene.dial_chosen.connect(controls.focus_dial)
        scene.camera_changed.connect(self.gauge.set_camera)
        controls.renamed.connect(model.rename)
        controls.ring_chosen.connect(scene.choose_ring)
        controls.start_chosen.connect(model.start_from)
        controls.level_requested.connect(model.level)
        controls.open_requested.connect(self._files.choose_and_open)
        controls.save_requested.connect(self.save_as)
        tray.ball_chosen.connect(scene.choose_ball)
        tray.overlay_toggled.connect(scene.show_overlay)
        tray.clear_requested.connect(model.clear_balls)
        self._files.open_chosen.connect(model.open)
        self._files.save_chosen.connect(model.save)
        self.report_panel.start_requested.connect(self._on_check)
        self.report_panel.cancel_requested.connect(self.reports.cancel)
        self.play_button.clicked.connect(self._on_play)

    def _connect_models(self) -> None:
        model, reports = self.model, self.reports
        for view in (self.scene, self.controls, self.tray):
            model.bench_changed.connect(view.show_bench)
        model.bench_changed.connect(self._on_bench_changed)
        model.history_changed.connect(self.history_changed)
        model.saved.connect(self._on_saved)
        model.save_failed.connect(self._files.tell_of_unwritable)
        model.open_failed.connect(self._files.tell_of_unreadable)
        reports.report_changed.connect(self.report_panel.show_report)
        reports.report_changed.connect(self._refresh_banner)
        reports.progressed.connect(self.report_panel.show_progress)

    def _entered(self) -> Bench:
        self.controls.commit()
        return self.model.bench

    @Slot()
    def _on_play(self) -> None:
        bench = self._entered()
        if not bench.fault:
            self.play_requested.emit(bench.rig)

    @Slot()
    def _on_check(self) -> None:
        self.controls.commit()
        self.reports.start()

    @Slot(Path)
    def _on_saved(self, path: Path) -> None:
        self._saved = self.model.bench.rig, path
        self._files.note_folder(path)
        self._refresh_banner()

    @Slot(Bench)
    def _on_bench_changed(self, bench: Bench) -> None:
        self.gauge.show_pose(self.scene.pose)
        for control in (self.play_button, self._play_action, self._check_action):
            control.setEnabled(not bench.fault)
        if bench.fault:
            self.fault_text.setText(wording.sentence(wording.error_text(bench.fault.error)))
        self.fault_notice.setVisible(bool(bench.fault))
        self._refresh_banner()

    @Slot()
    def _refresh_banner(self) -> None:
        bench = self.model.bench
        title = self.tr("This rig is impossible") if bench.fault else self.tr("Balance workshop")
        prompt = Prompt(None, title, self._next_step(bench))
        if prompt != self.banner.prompt and QAccessible.isActive():
            said = (title, self.fault_text.text() if bench.fault else "", prompt.instruction)
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, " ".join(said)))
        self.banner.show_prompt(prompt)

    def _next_step(self, bench: Bench) -> str:
        if bench.fault and bench.fault.grounded:
            return self.tr("Level the rings, raise the pivot or lessen the drop.")
        if bench.fault:
            return self.tr("Change that measure again, or undo.")
        if not bench.rest.hangs_free:
            return self.tr("The test balls tip the rig. Take one out, or add a counterweight.")
        if self._saved and self._saved[0] is bench.rig:
            return self.tr("Saved as {file}. Anyone with Ringstar can open it.").format(
                file=self._saved[1].name
            )
        if self.reports.report.current:
            return self.tr("Happy with the figures? Play on this rig, or save it to share.")
        if bench.rig != bench.origin.rig:
            return self.tr("When it feels right, check its fairness and play on it.")
        return self.tr("Drag a gold handle, or click a hole to try a ball in it.")

    def _fit(self) -> None:
        for name, ems in _COLUMN_EMS.items():
            self._form.child(QWidget, name).setFixedWidth(theme.em(ems))
        gap = theme.em(0.6)
        self._form.child(QLayout, "pageRows").setContentsMargins(gap, gap, gap, gap)
        for name in ("pageRows", "columns", "middle", "right"):
            self._form.child(QLayout, name).setSpacing(gap)
