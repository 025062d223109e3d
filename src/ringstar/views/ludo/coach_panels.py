"""The hint, and the coach's chart of each player's chance of winning."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QVBoxLayout

from ringstar.core.seats import Colour
from ringstar.games.ludo.house_rules import Die
from ringstar.games.ludo.reasons import ExplainedMove, Reason
from ringstar.games.ludo.review import LEAST_COST
from ringstar.models.ludo.captions import entering_throws
from ringstar.views.common.forms import Form, plain_label
from ringstar.views.common.wording import tallied, translate
from ringstar.views.common.wrapped import WrappedLabel
from ringstar.views.ludo.narrator import LudoNarrator, percent

if TYPE_CHECKING:
    from ringstar.views.common.charts.plots import SeatChart

_MOST_MOVES = 4
_SHORTEST_CHART = 40  # positions, so that the first few throws do not fill its width


def reason_text(advice: ExplainedMove, names: Callable[[tuple[Colour, ...]], str]) -> str:
    return {
        Reason.FINISHES: translate("Reason", "Brings your last counter home"),
        Reason.SENT_BACK: translate("Reason", "Gets sent back"),
        Reason.CAPTURES: translate("Reason", "Captures {victims}"),
        Reason.REACHES_GOAL: translate("Reason", "Reaches the goal"),
        Reason.ENTERS: translate("Reason", "Brings a counter out"),
        Reason.ESCAPES_DANGER: translate("Reason", "Gets out of danger"),
        Reason.REACHES_GOAL_PATH: translate("Reason", "Reaches the safe goal path"),
        Reason.FORMS_BLOCK: translate("Reason", "Forms a block"),
        Reason.LANDS_SAFE: translate("Reason", "Lands safe on a globe"),
        Reason.EXPOSES_ITSELF: translate("Reason", "Moves into danger"),
        Reason.BREAKS_BLOCK: translate("Reason", "Breaks up a block"),
        Reason.JUMPS: translate("Reason", "Jumps to the next star"),
        Reason.BOUNCES: translate("Reason", "Bounces off the goal"),
        Reason.ADVANCES: translate("Reason", "Moves ahead"),
        Reason.CAPTURES_FURTHER: translate("Reason", "Captures the one that has come further"),
        Reason.CAPTURES_NEARER: translate("Reason", "Captures the one that has not come as far"),
        Reason.KEEPS_SAFER: translate("Reason", "Keeps your counters safer"),
        Reason.LEAVES_IN_DANGER: translate("Reason", "Leaves a counter in danger"),
        Reason.LEAVES_GLOBE: translate("Reason", "Steps off a globe"),
        Reason.CHASES: translate("Reason", "Chases another player"),
        Reason.GOES_FURTHER: translate("Reason", "Goes further"),
        Reason.MOVES_FRONT: translate("Reason", "Moves the counter in front"),
        Reason.MOVES_BACK: translate("Reason", "Moves the counter behind"),
    }[advice.reason].format(victims=names(advice.route.victims))


class CoachPanel(QFrame):
    """A heading, a body and a note. It is hidden until it has something to show."""

    def __init__(self) -> None:
        super().__init__()
        form = Form(self, "ludo_panel", WrappedLabel)
        self.body = form.child(QVBoxLayout, "body")
        self.note = form.child(QLabel, "note")
        self.heading = form.child(QLabel, "heading")
        self.hide()


class HintPanel(CoachPanel):
    """The legal moves, best first, each with a reason. They are numbered as on the board."""

    def __init__(self, narrator: LudoNarrator) -> None:
        super().__init__()
        self.heading.setText(self.tr("Hint"))
        self._narrator = narrator
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        self.body.addLayout(grid)
        self.rows = [
            (plain_label(f"{rank}.", role), WrappedLabel(), plain_label(role=role))
            for rank, role in enumerate(("good", *["strong"] * (_MOST_MOVES - 1)), start=1)
        ]
        for row, labels in enumerate(self.rows):
            for column, label in enumerate(labels):
                label.setAlignment(Qt.AlignmentFlag.AlignTop)
                grid.addWidget(label, row, column)

    @Slot()
    def show_pending(self) -> None:
        self.show_advice(())
        self.show()

    def show_advice(self, moves: Sequence[ExplainedMove], *, figures: bool = False) -> None:
        """With `figures`, each has its chance of winning."""
        self.setVisible(bool(moves))
        for row, (rank, reason, chance) in enumerate(self.rows):
            rank.setVisible(listed := row < len(moves))
            reason.setVisible(listed)
            chance.setVisible(listed and figures)
        for (_, reason, chance), advice in zip(self.rows, moves, strict=False):
            reason.setText(reason_text(advice, self._narrator.names))
            chance.setText(percent(advice.chance, 1))
        self.note.setText(self._note(moves, figures))

    def _note(self, moves: Sequence[ExplainedMove], figures: bool) -> str:
        if not moves:
            return self.tr("Thinking…")
        if figures and self._narrator.table.state.ranking:
            return self.tr("With the chance of the best place left")
        if figures:
            return self.tr("With the chance of winning")
        if len(moves) > 1 and moves[0].chance - moves[1].chance < LEAST_COST:
            return self.tr("1 and 2 are about as good.")
        return self.tr("Number 1 is best.")


class ChancesPanel(CoachPanel):
    """A chart of each player's chance of winning over the game so far, and a word on the die."""

    def __init__(self, narrator: LudoNarrator) -> None:
        super().__init__()
        self.heading.setText(self.tr("Chance of winning"))
        self._narrator = narrator
        self.chart: SeatChart | None = None
        self._chances: Mapping[Colour, Sequence[float]] = {}

    @Slot(Mapping)
    def show_chances(self, chances: Mapping[Colour, Sequence[float]]) -> None:
        self._chances = {colour: line for colour, line in chances.items() if line}
        now = self._describe(-1) if self._chances else self.tr("Thinking…")
        self.note.setText(f"{now}\n{self._of_the_die()}")
        if self.chart:
            self.chart.show_series(
                {colour: [100 * chance for chance in line] for colour, line in chances.items()},
                _SHORTEST_CHART,
            )

    def showEvent(self, event: QShowEvent) -> None:
        if not self.chart:
            from ringstar.views.common.charts.plots import SeatChart

            self.chart = SeatChart(self, self._describe, "%")
            self.chart.setAccessibleName(self.heading.text())
            self.body.addWidget(self.chart)
            self.show_chances(self._chances)

    def _describe(self, position: int) -> str:
        each = self.tr("{name} {chance}").replace(" ", "\N{NO-BREAK SPACE}")
        return " · ".join(
            each.format(name=self._narrator.name(colour), chance=percent(line[position]))
            for colour, line in self._chances.items()
        )

    def _of_the_die(self) -> str:
        table, each = self._narrator.table, self.tr("{count} of {all}")
        counts = {colour: entering_throws(table, colour) for colour in table.state.counters}
        if table.game.rules.die is Die.PIPS:
            text = self.tr("Sixes so far: {counts}. A fair die gives one in six.")
        else:
            text = self.tr("Globes so far: {counts}. A fair die gives one in six.")
        return text.format(
            counts=", ".join(
                tallied(self._narrator.name(colour), each.format(count=count, all=throws))
                for colour, (count, throws) in counts.items()
            )
        )
