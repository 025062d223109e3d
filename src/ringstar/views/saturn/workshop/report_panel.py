"""The fairness report: its figures, its progress, and the button that starts and cancels it."""

from PySide6.QtCore import Signal, Slot
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QProgressBar, QPushButton, QWidget

from ringstar.games.saturn.fairness import GAMES, Fairness
from ringstar.games.saturn.rig import Size
from ringstar.models.workshop.report import Report
from ringstar.views.common import theme, wording
from ringstar.views.common.forms import Form

_ROOMY_EM = 20


class ReportPanel(QFrame):
    """Shows the fairness report, and starts or cancels a check."""

    start_requested = Signal()
    cancel_requested = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._form = form = Form(self, "workshop_report")
        self.button = form.child(QPushButton, "run")
        self.progress = form.child(QProgressBar, "progress")
        self.status = form.child(QLabel, "status")
        self._figures = form.child(QWidget, "figures")
        self._report = Report()
        self.button.clicked.connect(self._on_clicked)
        self.show_report(self._report)

    @Slot(Report)
    def show_report(self, report: Report) -> None:
        self._report = report
        self.progress.setVisible(report.running)
        self.button.setText(self.tr("Cancel") if report.running else self.tr("Check"))
        self.button.setAccessibleName(
            self.tr("Cancel the fairness check") if report.running else self.tr("Check fairness")
        )
        self.button.setEnabled(report.possible)
        self.status.setText(self._status(report))
        self._figures.setEnabled(report.current)
        if report.figures:
            for name, text in self._texts(report.figures).items():
                self._form.child(QLabel, name).setText(text)

    @Slot(float)
    def show_progress(self, share: float) -> None:
        self.progress.setValue(round(share * self.progress.maximum()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy = self.height() > theme.em(_ROOMY_EM)
        for name in ("bodyRows", "figureRows"):
            self._form.child(QLayout, name).setSpacing(theme.em(0.35) if roomy else 0)

    @Slot()
    def _on_clicked(self) -> None:
        (self.cancel_requested if self._report.running else self.start_requested).emit()

    def _status(self, report: Report) -> str:
        if not report.possible:
            return self.tr("An impossible rig cannot be checked.")
        if report.running:
            return self.tr("Playing test games…")
        if report.stale:
            return self.tr("Out of date: the rig has changed.")
        if report.figures:
            return self.tr("From {games} games on level rings.").format(games=report.figures.games)
        return self.tr(
            "Does the first player have an edge? Do all rings get used?"
            " Two computer players find out in {games} games."
        ).format(games=GAMES)

    def _texts(self, figures: Fairness) -> dict[str, str]:
        """By the name of the label."""
        openings = self.tr("{holding} of {all}")
        return {
            "openings": openings.format(holding=figures.openings_that_hold, all=figures.openings),
            "firstWins": self._percent(figures.first_player_wins),
            "tipped": self._percent(figures.tipped_tries),
            **{f"{ring.word}Use": self._percent(figures.ring_use[ring]) for ring in Size},
            "perfect": self._perfect_play(figures),
        }

    def _percent(self, share: float) -> str:
        return self.tr("{share}%").format(share=wording.number(100 * share))

    def _perfect_play(self, figures: Fairness) -> str:
        best = figures.perfect_play
        if best is None:
            return self.tr("No ball holds anywhere, so there is no game.")
        if best.exact:
            texts = (
                self.tr("Perfect play ends in a tie."),
                self.tr("With perfect play the first player wins by {margin}."),
                self.tr("With perfect play the second player wins by {margin}."),
            )
        else:
            texts = (
                self.tr("Estimate: perfect play ends in a tie."),
                self.tr("Estimate: with perfect play the first player wins by {margin}."),
                self.tr("Estimate: with perfect play the second player wins by {margin}."),
            )
        return texts[(best.margin > 0) - (best.margin < 0)].format(margin=abs(best.margin))
