"""A person's wins and head-to-heads. It loads pyqtgraph, so import it only when it is due."""

from collections.abc import Sequence
from typing import NamedTuple

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ringstar.core.seats import Player
from ringstar.models.household.roster import Person
from ringstar.models.household.sheet import Sheet
from ringstar.views.common import theme, wording
from ringstar.views.common.charts.plots import Plot
from ringstar.views.common.faces import draw_face
from ringstar.views.shell.rows import write

_LANE_EMS = 3.1
_WORDS_EMS = 13


class Lane(NamedTuple):
    """One line of the plot, and what stands beside it."""

    player: Player
    figure: str
    caption: str
    line: Sequence[int]


class RivalsChart(Plot):
    """Game by game, their wins and their lead over each rival. Each line has a lane to itself."""

    lanes: Sequence[Lane] = ()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.bottom.hide()
        self.left.setTicks([])

    def show_person(self, sheet: Sheet, person: Person) -> None:
        wins = sheet.wins_so_far(person)
        won, games = self.tr("%n win(s)", "", wins[-1]), self.tr("in %n game(s)", "", len(wins) - 1)
        self.lanes = lanes = [Lane(person.player, won, games, wins)]
        for rival, ahead, behind, lead in sheet.rivalries(person):
            name = (
                wording.player_name(rival) if rival.person else wording.level_name(rival.computer)
            )
            against = self.tr("against {rival}").format(rival=name)
            lanes.append(Lane(rival, f"{ahead} – {behind}", against, lead))
        self.setAccessibleName(". ".join(f"{lane.figure} {lane.caption}" for lane in lanes))
        self.draw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.draw()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, em = theme.current(), theme.em()
        with QPainter(self) as painter:
            for row, lane in enumerate(self.lanes):
                y = (row + 0.5) * self._lane_height
                draw_face(painter, lane.player, QPointF(1.5 * em, y), 1.2 * em)
                line = QRectF(3.3 * em, y - 1.35 * em, (_WORDS_EMS - 3.3) * em, 1.4 * em)
                write(painter, line, lane.figure, 1, colours.text, bold=True)
                write(painter, line.translated(0, 1.3 * em), lane.caption, 0.85, colours.muted)

    def draw(self) -> None:
        super().draw()
        if not self.lanes:
            return
        colours, games = theme.current(), len(self.lanes[0].line) - 1
        self.setMinimumHeight(len(self.lanes) * theme.em(_LANE_EMS))
        self.left.setWidth(theme.em(_WORDS_EMS))
        self.box.setXRange(0, max(1, games), padding=0.04)
        self.box.setYRange(-self.height() / self._lane_height, 0)
        for row, lane in enumerate(self.lanes):
            low, high = min(lane.line), max(lane.line)
            step = 0.7 / max(2, high - low)
            level = -row - 0.5 - step * (high + low) / 2
            line = [level + step * value for value in lane.line]
            lead = colours.danger if lane.line[-1] < 0 else colours.good
            ink = lead if row else colours.accent
            curve = pg.PlotCurveItem(line, pen=pg.mkPen(ink, width=theme.em(0.15)), antialias=True)
            curve.setSegmentedLineMode("on")  # much faster than one long antialiased outline
            for item in (
                pg.PlotCurveItem([0, games], [level, level], pen=colours.line),
                pg.PlotCurveItem(line, pen=None, fillLevel=level, brush=theme.faded(ink, 0.2)),
                curve,
                pg.ScatterPlotItem([games], line[-1:], size=theme.em(0.5), brush=ink, pen=None),
            ):
                self.box.addItem(item)

    @property
    def _lane_height(self) -> float:
        return max(1, min(self.height() / len(self.lanes), theme.em(1.6 * _LANE_EMS)))
