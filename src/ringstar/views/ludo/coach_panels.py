"""The hint, the chart of each player's chance of winning, and the count of each face."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Slot
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QSizePolicy, QVBoxLayout, QWidget

from ringstar.core.seats import Colour
from ringstar.games.ludo.dice import FaceCounts
from ringstar.games.ludo.reasons import ExplainedMove, Reason
from ringstar.games.ludo.review import LEAST_COST
from ringstar.models.ludo.table import favourites
from ringstar.views.common import theme
from ringstar.views.common.forms import Form, plain_label
from ringstar.views.common.shapes import draw_badge
from ringstar.views.common.wording import translate
from ringstar.views.common.wrapped import WrappedLabel
from ringstar.views.ludo import die_art, marks
from ringstar.views.ludo.geometry import around
from ringstar.views.ludo.narrator import LudoNarrator, face_name, percent

if TYPE_CHECKING:
    from ringstar.views.common.charts.plots import SeatChart

_MOST_MOVES = 4
_SHORTEST_CHART = 40  # positions, so that the first few throws do not fill its width
_HEADER_EMS = 1.6
_ROW_EMS = 2.2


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
        self._figures = False
        self.hide()

    def show_figures(self, figures: bool) -> None:
        """Whether chances are given as figures, or only in words."""
        if figures != self._figures:
            self._figures = figures
            self._reword()

    def _reword(self) -> None:
        raise NotImplementedError


class HintPanel(CoachPanel):
    """The legal moves, best first, each with a reason. They are numbered as on the board."""

    def __init__(self, narrator: LudoNarrator) -> None:
        super().__init__()
        self.heading.setText(self.tr("Hint"))
        self._narrator = narrator
        self._moves: Sequence[ExplainedMove] = ()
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

    @Slot(Sequence)
    def show_advice(self, moves: Sequence[ExplainedMove]) -> None:
        self._moves = moves
        self._reword()
        self.setVisible(bool(moves))

    def _reword(self) -> None:
        for row, (rank, reason, chance) in enumerate(self.rows):
            rank.setVisible(listed := row < len(self._moves))
            reason.setVisible(listed)
            chance.setVisible(listed and self._figures)
        for (_, reason, chance), advice in zip(self.rows, self._moves, strict=False):
            reason.setText(reason_text(advice, self._narrator.names))
            chance.setText(percent(advice.chance, 1))
        self.note.setText(self._note())

    def _note(self) -> str:
        moves = self._moves
        if not moves:
            return self.tr("Thinking…")
        if self._figures and self._narrator.table.state.ranking:
            return self.tr("With the chance of the best place left")
        if self._figures:
            return self.tr("With the chance of winning")
        if len(moves) > 1 and moves[0].chance - moves[1].chance < LEAST_COST:
            return self.tr("1 and 2 are about as good.")
        return self.tr("Number 1 is best.")


class ChancesPanel(CoachPanel):
    """A chart of each player's chance of winning over the game so far."""

    def __init__(self, narrator: LudoNarrator) -> None:
        super().__init__()
        self.heading.setText(self.tr("Chance of winning"))
        self._narrator = narrator
        self.chart: SeatChart | None = None
        self._chances: Mapping[Colour, Sequence[float]] = {}

    @Slot(Mapping)
    def show_chances(self, chances: Mapping[Colour, Sequence[float]]) -> None:
        self._chances = {colour: line for colour, line in chances.items() if line}
        self._reword()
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

    def _reword(self) -> None:
        self.note.setText(self._describe(-1) if self._chances else self.tr("Thinking…"))
        if self.chart:
            self.chart.left.setVisible(self._figures)

    def _describe(self, position: int) -> str:
        if not self._figures:
            return self._in_words({c: line[position] for c, line in self._chances.items()})
        each = self.tr("{name} {chance}").replace(" ", "\N{NO-BREAK SPACE}")
        return " · ".join(
            each.format(name=self._narrator.name(colour), chance=percent(line[position]))
            for colour, line in self._chances.items()
        )

    def _in_words(self, chances: Mapping[Colour, float]) -> str:
        leaders = favourites(self._narrator.table.game, chances)
        if not leaders:
            return self.tr("It is a close race.")
        return self.tr("It looks best for {names}.").format(names=self._narrator.names(leaders))


class DicePanel(CoachPanel):
    """How often each player has thrown each face."""

    def __init__(self, narrator: LudoNarrator) -> None:
        super().__init__()
        self.heading.setText(self.tr("Dice"))
        self._reword()
        self._narrator = narrator
        self.bars = TallyBars(len(narrator.table.players))
        self.bars.setAccessibleName(self.tr("Throws of each face"))
        self.body.addWidget(self.bars)

    @Slot(Mapping)
    def show_tallies(self, tallies: Mapping[Colour, FaceCounts]) -> None:
        self.bars.tallies = tallies
        self.bars.update()
        text = "\n".join(self._describe(colour, tally) for colour, tally in tallies.items())
        self.bars.setAccessibleDescription(text)

    def _reword(self) -> None:
        self.note.setText(
            self.tr("The band shows what is normal: a fair die stays inside it 19 times in 20.")
            if self._figures
            else self.tr("A fair die nearly always stays inside the band.")
        )

    def _describe(self, colour: Colour, tally: FaceCounts) -> str:
        each = self.tr("{face}: {count}")
        counts = (each.format(face=face_name(f), count=n) for f, n in tally.counts.items())
        low, high = tally.fair
        return self.tr("{name} threw {counts}. A fair die gives {low} to {high} of each.").format(
            name=self._narrator.name(colour), counts=", ".join(counts), low=low, high=high
        )


class TallyBars(QWidget):
    """A column for each face and a row for each player, all on one scale."""

    def __init__(self, players: int) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.MinimumExpanding)
        self._players = players
        self.tallies: Mapping[Colour, FaceCounts] = {}

    def sizeHint(self) -> QSize:
        return QSize(theme.em(10), theme.em(_HEADER_EMS + _ROW_EMS * self._players))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.tallies:
            return
        colours, left, top = theme.current(), theme.em(1.3), theme.em(_HEADER_EMS)
        faces = next(iter(self.tallies.values())).counts
        width, height = (self.width() - left) / len(faces), (self.height() - top) / self._players
        most = max(1, *(max(t.fair[1], *t.counts.values()) for t in self.tallies.values()))
        with QPainter(self) as painter:
            for column, face in enumerate(faces):
                with marks.placed(
                    painter, QPointF(left + width * (column + 0.5), top / 2), top * 0.4
                ):
                    painter.fillPath(marks.rounded(around(marks.ORIGIN, 2), 0.4), colours.text)
                    die_art.paint_face(painter, face, colours.panel)
            for row, (colour, tally) in enumerate(self.tallies.items()):
                middle = QPointF(left * 0.42, top + height * (row + 0.5))
                draw_badge(painter, colour, middle, left * 0.42)
                for column, count in enumerate(tally.counts.values()):
                    cell = QRectF(left + width * column, top + height * row, width, height)
                    gap = theme.em(0.15)
                    cell.adjust(gap / 2, gap, -gap / 2, -gap)
                    _paint_bar(painter, cell, colour, count, tally.fair, most)


def _paint_bar(
    painter: QPainter, cell: QRectF, colour: Colour, count: int, fair: tuple[int, int], most: int
) -> None:
    colours, (low, high) = theme.current(), fair

    def between(least: int, greatest: int) -> QRectF:
        unit = cell.height() / most
        return cell.adjusted(0, unit * (most - greatest), 0, -unit * least)

    painter.fillRect(between(low, high), theme.faded(colours.line, 0.7))
    painter.setPen(colours.muted)
    painter.drawLine(cell.bottomLeft(), cell.bottomRight())
    bar = between(0, count)
    bar.setWidth(cell.width() * 0.28)
    painter.fillRect(bar, theme.seat(colour).fill)
    usual = low <= count <= high
    painter.setPen(colours.text if usual else colours.warning)
    painter.setFont(theme.font(0.8, bold=not usual))
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
    painter.drawText(cell.adjusted(bar.width(), 0, 0, 0), flags, str(count))
