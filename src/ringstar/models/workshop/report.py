"""The workshop's fairness report and its search for a fairer rig, both in the background."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.games.saturn.game import SaturnRules
from ringstar.games.saturn.rig import Rig
from ringstar.games.saturn.tuning.fairer import Improvement, make_fairer
from ringstar.games.saturn.tuning.report import RigReport, TableReport, rig_report
from ringstar.models.worker import Worker
from ringstar.models.workshop.bench import Bench
from ringstar.models.workshop.dials import Dial, changed_dials
from ringstar.models.workshop.model import WorkshopModel


class ReportTask(Enum):
    """A kind of work in the background."""

    CHECK = auto()
    SEARCH = auto()


class Change(NamedTuple):
    """One measure that a search has changed."""

    dial: Dial
    before: float
    after: float


class BeforeAndAfter(NamedTuple):
    """How a rig played before and after a search, and what the search changed."""

    before: TableReport
    after: TableReport
    changes: tuple[Change, ...]
    """Empty if no fairer rig was found."""


@dataclass(frozen=True)
class Report:
    """All that the fairness panel shows."""

    figures: RigReport | None = None
    stale: bool = False
    """The figures are of the rig or the rules as they were earlier."""
    running: ReportTask | None = None
    failed: ReportTask | None = None
    possible: bool = True
    comparison: BeforeAndAfter | None = None
    """Of the search that led to this rig, until the rig is checked."""
    rules: SaturnRules = field(default_factory=SaturnRules)
    players: int = 2
    """The size of table that the details and a search are for."""

    @property
    def current(self) -> bool:
        return self.figures is not None and not self.stale

    @property
    def fair_for(self) -> list[int]:
        """The numbers of players."""
        tables = self.figures.tables if self.figures else {}
        return [players for players, table in tables.items() if table.fair]


class _Subject(NamedTuple):
    """What is judged. An impossible rig is None."""

    rig: Rig | None
    rules: SaturnRules


class ReportModel(QObject):
    """Checks a rig's fairness, and makes it fairer.

    Results are kept by rig and rules, so an undo brings them back. A change ends work under way.
    """

    report_changed = Signal(Report)
    progressed = Signal(float)

    def __init__(self, workshop: WorkshopModel, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.report = Report()
        self._workshop = workshop
        self._subject = _Subject(None, SaturnRules())
        self._players: int | None = None
        self._running: ReportTask | None = None
        self._failed: ReportTask | None = None
        self._figures: dict[_Subject, RigReport] = {}
        self._comparisons: dict[_Subject, BeforeAndAfter] = {}
        self._worker = Worker(self)
        self._worker.finished.connect(self._on_finished)
        self._worker.progressed.connect(self.progressed)
        self._worker.failed.connect(self._on_failed)
        workshop.bench_changed.connect(self._follow)
        self._follow(workshop.bench)

    @Slot(SaturnRules)
    def set_rules(self, rules: SaturnRules) -> None:
        self._judge(self._subject._replace(rules=rules))

    @Slot(int)
    def set_players(self, players: int) -> None:
        if self._running is ReportTask.SEARCH and players != self.report.players:
            self._stop()
        self._players = players
        self._comparisons.pop(self._subject, None)
        self._announce()

    @Slot()
    def check(self) -> None:
        if self._begin(ReportTask.CHECK):
            self._worker.start(rig_report, *self._subject)

    @Slot()
    def search(self) -> None:
        """A fairer rig, if one is found, takes this one's place as one step of the history."""
        if self._begin(ReportTask.SEARCH):
            self._players = self.report.players
            self._worker.start(make_fairer, self._subject.rig, self._players, self._subject.rules)

    @Slot()
    def retry(self) -> None:
        (self.search if self._failed is ReportTask.SEARCH else self.check)()

    @Slot()
    def cancel(self) -> None:
        self._stop()
        self._announce()

    @Slot()
    def close(self) -> None:
        """End the worker's process. The next task starts another."""
        self.cancel()
        self._worker.close()

    def _begin(self, task: ReportTask) -> bool:
        if self._subject.rig is None or self._running:
            return False
        self._running, self._failed = task, None
        self.progressed.emit(0.0)
        self._announce()
        return True

    def _stop(self) -> None:
        self._running = self._failed = None
        self._worker.cancel()

    @Slot(Bench)
    def _follow(self, bench: Bench) -> None:
        self._judge(self._subject._replace(rig=None if bench.fault else bench.as_played))

    def _judge(self, subject: _Subject) -> None:
        if subject != self._subject:
            self._subject = subject
            self._stop()
            self._announce()

    @Slot(object)
    def _on_finished(self, result: RigReport | Improvement | None) -> None:
        self._running = None
        if isinstance(result, RigReport):
            self._figures[self._subject] = result
            self._comparisons.pop(self._subject, None)
        elif result:
            self._adopt(result)
        self._announce()

    def _adopt(self, found: Improvement) -> None:
        old = self._workshop.bench.as_played
        new = self._workshop.bench.with_rig(found.rig).as_played if found.improved else old
        changes = (Change(dial, dial.read(old), dial.read(new)) for dial in changed_dials(old, new))
        subject = self._subject._replace(rig=new)
        self._comparisons[subject] = BeforeAndAfter(found.before, found.after, tuple(changes))
        if new != old:
            self._workshop.adopt(new)

    @Slot()
    def _on_failed(self) -> None:
        self._running, self._failed = None, self._running
        self._announce()

    def _announce(self) -> None:
        figures = self._figures.get(self._subject, self.report.figures)
        unfair = (n for n, table in figures.tables.items() if not table.fair) if figures else ()
        comparison = self._comparisons.get(self._subject)
        report = Report(
            figures,
            stale=figures is not None and self._subject not in self._figures,
            running=self._running,
            failed=self._failed,
            possible=self._subject.rig is not None,
            comparison=comparison,
            rules=self._subject.rules,
            players=comparison.after.players
            if comparison
            else self._players or min(unfair, default=2),
        )
        if report != self.report:
            self.report = report
            self.report_changed.emit(report)
