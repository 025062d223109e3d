"""Each player's count of each face, beside the range that a fair die gives."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Slot
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ringstar.core.seats import Colour
from ringstar.games.ludo.dice import FaceCounts
from ringstar.views.common import theme
from ringstar.views.common.shapes import draw_badge
from ringstar.views.ludo import die_art, marks
from ringstar.views.ludo.coach_panels import CoachPanel
from ringstar.views.ludo.geometry import around
from ringstar.views.ludo.narrator import LudoNarrator, face_name

_HEADER_EMS = 1.6
_ROW_EMS = 2.2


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
