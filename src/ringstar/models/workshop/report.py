"""The workshop's fairness report, worked out in the background."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.games.saturn.fairness import Fairness, fairness
from ringstar.games.saturn.rig import Rig
from ringstar.models.worker import Worker
from ringstar.models.workshop.model import Bench, WorkshopModel


@dataclass(frozen=True)
class Report:
    """The fairness figures to show, and whether they can be trusted."""

    figures: Fairness | None = None
    stale: bool = False
    """The figures are of the rig as it was earlier."""
    running: bool = False
    possible: bool = True

    @property
    def current(self) -> bool:
        return self.figures is not None and not self.stale


class ReportModel(QObject):
    """Checks a rig's fairness. Figures are kept by rig, so an undo brings them back."""

    report_changed = Signal(Report)
    progressed = Signal(float)

    def __init__(self, workshop: WorkshopModel, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.report = Report()
        self._rig: Rig | None = None
        self._known: dict[Rig | None, Fairness] = {}
        self._worker = Worker(self)
        self._worker.finished.connect(self._on_finished)
        self._worker.progressed.connect(self.progressed)
        self._worker.failed.connect(self._announce)
        workshop.bench_changed.connect(self._follow)
        self._follow(workshop.bench)

    @Slot(Bench)
    def _follow(self, bench: Bench) -> None:
        """A change to the rig ends a report that is under way."""
        rig = None if bench.fault else bench.as_played
        if rig != self._rig:
            self._rig = rig
            self._worker.cancel()
        self._announce()

    @Slot()
    def start(self) -> None:
        if self._rig and not self._worker.busy:
            self.progressed.emit(0.0)
            self._worker.start(fairness, self._rig)
            self._announce()

    @Slot()
    def cancel(self) -> None:
        self._worker.cancel()
        self._announce()

    @Slot()
    def close(self) -> None:
        self._worker.close()

    @Slot(Fairness)
    def _on_finished(self, figures: Fairness | None) -> None:
        if figures:
            self._known[self._rig] = figures
        self._announce()

    @Slot()
    def _announce(self) -> None:
        figures = self._known.get(self._rig, self.report.figures)
        stale = figures is not None and self._rig not in self._known
        report = Report(figures, stale, self._worker.busy, possible=self._rig is not None)
        if report != self.report:
            self.report = report
            self.report_changed.emit(report)
