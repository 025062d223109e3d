"""The hint, and the chart of each player's chance of winning."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt, Slot
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QVBoxLayout

from ringstar.core.seats import Colour
from ringstar.games.ludo.reasons import Advice
from ringstar.views.common.charts import SeatChart
from ringstar.views.common.forms import Form, plain_label
from ringstar.views.common.wrapped import WrappedLabel
from ringstar.views.ludo.narrator import LudoNarrator, percent
from ringstar.views.ludo.reasons import reason_text

_MOST_MOVES = 4
_SHORTEST_CHART = 40  # positions, so that the first few throws do not fill its width


class Panel(QFrame):
    """A heading, a body and a note. It is hidden until it has something to show."""

    def __init__(self) -> None:
        super().__init__()
        form = Form(self, "ludo_panel", WrappedLabel)
        self.body = form.child(QVBoxLayout, "body")
        self.note = form.child(QLabel, "note")
        self.heading = form.child(QLabel, "heading")
        self.hide()


class HintPanel(Panel):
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
        self._fill(())
        self.note.setText(self.tr("Thinking…"))
        self.show()

    @Slot(Sequence)
    def show_advice(self, moves: Sequence[Advice]) -> None:
        self._fill(moves)
        if self._narrator.table.state.ranking:
            self.note.setText(self.tr("With the chance of the best place left"))
        else:
            self.note.setText(self.tr("With the chance of winning"))
        self.setVisible(bool(moves))

    def _fill(self, moves: Sequence[Advice]) -> None:
        for row, labels in enumerate(self.rows):
            for label in labels:
                label.setVisible(row < len(moves))
        for (_, reason, chance), advice in zip(self.rows, moves, strict=False):
            reason.setText(reason_text(advice, self._narrator.names))
            chance.setText(percent(advice.chance, 1))


class ChancesPanel(Panel):
    """A chart of each player's chance of winning over the game so far."""

    def __init__(self, narrator: LudoNarrator) -> None:
        super().__init__()
        self.heading.setText(self.tr("Chance of winning"))
        self._narrator = narrator
        self.chart = SeatChart("%", parent=self)
        self.body.addWidget(self.chart)

    @Slot(Mapping)
    def show_chances(self, chances: Mapping[Colour, Sequence[float]]) -> None:
        self.chart.show_series(
            {colour: [100 * chance for chance in line] for colour, line in chances.items()},
            _SHORTEST_CHART,
        )
        latest = {colour: line[-1] for colour, line in chances.items() if line}
        each = self.tr("{name} {chance}").replace(" ", "\N{NO-BREAK SPACE}")
        self.note.setText(
            " · ".join(
                each.format(name=self._narrator.name(colour), chance=percent(chance))
                for colour, chance in latest.items()
            )
            or self.tr("Thinking…")
        )
