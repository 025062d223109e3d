"""The workshop's fairness report and its search for a fairer rig, both in the background."""

from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.games.saturn.game import SaturnRules
from ringstar.games.saturn.rig import Rig
from ringstar.games.saturn.tuning.fairer import Improvement, make_fairer
from ringstar.games.saturn.tuning.report import RigReport, TableReport, rig_report
from ringstar.models.worker import Worker
from ringstar.models.workshop.bench import Bench
from ringstar.models.workshop.dials import SEARCHED, Dial, changed_dials
from ringstar.models.workshop.memory import recall_check, remember_check
from ringstar.models.workshop.model import WorkshopModel


class ReportTask(Enum):
    """A kind of work in the background."""

    CHECK = auto()
    SEARCH = auto()


class Change(NamedTuple):
    """One measure that a search would change."""

    dial: Dial
    before: float
    after: float


class Proposal(NamedTuple):
    """What a search would change, and how the rig plays before and after."""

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
    proposal: Proposal | None = None
    """Of the latest search, until it is answered."""
    has_locks: bool = False
    rules: SaturnRules = field(default_factory=SaturnRules)
    players: int = 2
    """The size of table that the details and a search are for."""

    @property
    def current(self) -> bool:
        return self.figures is not None and not self.stale

    @property
    def asking(self) -> bool:
        """Whether a change awaits the builder's answer."""
        return bool(self.proposal and self.proposal.changes)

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
    """Checks a rig's fairness, and proposes changes that make it fairer.

    Checks are kept by rig and rules, so an undo brings them back, and the last is kept for the next
    run. A change ends work under way.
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
        if last := recall_check(workshop.settings):
            rig, rules, figures = last
            self._figures[_Subject(rig, rules)] = figures
            self._subject = _Subject(None, rules)
        self._locked = workshop.bench.locked
        self._proposal: Proposal | None = None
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
        if players != self.report.players:
            self._end_search()
        self._players = players
        self._announce()

    @Slot()
    def check(self) -> None:
        if self._begin(ReportTask.CHECK):
            self._worker.start(rig_report, *self._subject)

    @Slot()
    def search(self) -> None:
        """For a proposal. The rig stays as it is."""
        if self._begin(ReportTask.SEARCH):
            self._players = self.report.players
            locked = {(SEARCHED[dial.measure], dial.size) for dial in self._locked}
            job = partial(make_fairer, locked=locked)
            self._worker.start(job, self._subject.rig, self._players, self._subject.rules)

    @Slot()
    def accept(self) -> None:
        """Make the proposed change, as one step of the history, and check the new rig."""
        if self._proposal and (changes := self._proposal.changes):
            self._workshop.adopt({change.dial: change.after for change in changes})
            if not self.report.current:
                self.check()

    @Slot()
    def search_again(self) -> None:
        """Lock what was proposed, and look for another change."""
        for change in self._proposal.changes if self._proposal else ():
            self._workshop.lock(change.dial)
        self.search()

    @Slot()
    def start(self) -> None:
        """The task that failed again, or else a check."""
        (self.search if self._failed is ReportTask.SEARCH else self.check)()

    @Slot()
    def cancel(self) -> None:
        """End the work under way, or turn the proposal down."""
        self._stop()
        self._announce()

    @Slot()
    def close(self) -> None:
        """End the worker's process. The next task starts another."""
        if self._running:
            self.cancel()
        self._worker.close()

    def _begin(self, task: ReportTask) -> bool:
        if self._subject.rig is None or self._running:
            return False
        self._running, self._failed, self._proposal = task, None, None
        self.progressed.emit(0.0)
        self._announce()
        return True

    def _stop(self) -> None:
        self._running = self._failed = self._proposal = None
        self._worker.cancel()

    def _end_search(self) -> None:
        if self._running is not ReportTask.CHECK:
            self._stop()

    @Slot(Bench)
    def _follow(self, bench: Bench) -> None:
        self._judge(self._subject._replace(rig=None if bench.fault else bench.as_played))
        if bench.locked != self._locked:
            self._locked = bench.locked
            self._end_search()
            self._announce()

    def _judge(self, subject: _Subject) -> None:
        if subject != self._subject:
            self._subject = subject
            self._stop()
            self._announce()

    @Slot(object)
    def _on_finished(self, result: RigReport | Improvement | None) -> None:
        self._running = None
        rig, rules = self._subject
        if rig and isinstance(result, RigReport):
            self._figures[self._subject] = result
            remember_check(self._workshop.settings, rig, rules, result)
        elif rig and isinstance(result, Improvement):
            dials = changed_dials(rig, result.rig)
            changes = tuple(Change(dial, dial.read(rig), dial.read(result.rig)) for dial in dials)
            self._proposal = Proposal(result.before, result.after, changes)
        self._announce()

    @Slot()
    def _on_failed(self) -> None:
        self._running, self._failed = None, self._running
        self._announce()

    def _announce(self) -> None:
        figures = self._figures.get(self._subject, self.report.figures)
        unfair = (n for n, table in figures.tables.items() if not table.fair) if figures else ()
        report = Report(
            figures,
            stale=figures is not None and self._subject not in self._figures,
            running=self._running,
            failed=self._failed,
            possible=self._subject.rig is not None,
            proposal=self._proposal,
            has_locks=bool(self._locked),
            rules=self._subject.rules,
            players=self._players or min(unfair, default=2),
        )
        if report != self.report:
            self.report = report
            self.report_changed.emit(report)
