"""Wins over time. It loads pyqtgraph, so import it only when it is due."""

from collections.abc import Sequence

import pyqtgraph as pg
from PySide6.QtCore import QDateTime, QLocale, Qt
from PySide6.QtGui import QColor, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QWidget

from ringstar.core.seats import Colour
from ringstar.models.household.roster import Person
from ringstar.models.household.tally import Tally
from ringstar.views.common import theme, wording
from ringstar.views.common.charts.plots import Plot

_MOST_LINES = 7  # one for each colour that the theme can tell apart
_LONGEST_NAME = 14


class WinsChart(Plot):
    """A line for each person, which climbs with each win. It ends in their name, not a legend."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.lines: dict[Person, list[int]] = {}
        self._times: Sequence[float] = ()

    def show_tally(self, tally: Tally, people: Sequence[Person]) -> None:
        """`people` have the most wins first."""
        self.lines = {person: tally.wins_so_far(person) for person in people[:_MOST_LINES]}
        self._times = [game.played_at for game in reversed(tally.games)]
        ends = (f"{wording.user_text(p.name)} {line[-1]}" for p, line in self.lines.items())
        self.setAccessibleName(self.tr("Wins over time: {wins}").format(wins=", ".join(ends)))
        self.draw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.draw()

    def draw(self) -> None:
        super().draw()
        if not self.lines:
            return
        colours, font, games = theme.current(), theme.font(bold=True), len(self._times)
        top = max(2, 2 * -(-max(line[-1] for line in self.lines.values()) // 2))
        labels = [
            f"{wording.user_text(p.name, _LONGEST_NAME)} {line[-1]}"
            for p, line in self.lines.items()
        ]
        margin = max(map(QFontMetrics(font).horizontalAdvance, labels)) + theme.em(1.6)
        width = max(theme.em(8), self.width() - theme.em(2.5) - margin)
        gap = 1.16 * top * theme.em(1.3) / max(theme.em(4), self.height() - theme.em(1.6))
        self.box.setXRange(-games * theme.em(0.5) / width, games * (1 + margin / width))
        self.box.setYRange(-0.08 * top, 1.08 * top)
        self.left.setWidth(theme.em(2.5))
        self.left.setTicks([[(level, str(level)) for level in (0, top // 2, top)]])
        self.bottom.setHeight(theme.em(1.6))
        self.bottom.setTicks([self._dates(width)])
        for level in (0, top // 2, top):
            self.box.addItem(pg.PlotCurveItem([0, games], [level, level], pen=colours.line))
        heights = _spread([line[-1] for line in self.lines.values()], gap)
        rows = zip(self.lines.values(), self._inks(), labels, heights, strict=True)
        for line, ink, label, height in reversed(list(rows)):
            pen = pg.mkPen(ink, width=theme.em(0.2))
            pen.setCapStyle(Qt.PenCapStyle.RoundCap)
            bends = [at for at in range(1, games) if line[at - 1] + line[at + 1] != 2 * line[at]]
            steps = [0, *bends, games]
            curve = pg.PlotCurveItem(steps, [line[at] for at in steps], pen=pen, antialias=True)
            curve.setSegmentedLineMode("on")  # much faster than one long antialiased outline
            self.box.addItem(curve)
            beside = games * (1 + theme.em(0.7) / width)
            tie = pg.mkPen(ink, width=theme.em(0.1), style=Qt.PenStyle.DotLine)
            self.box.addItem(pg.PlotCurveItem([games, beside], [line[-1], height], pen=tie))
            self.box.addItem(
                pg.ScatterPlotItem([beside], [height], size=theme.em(0.7), brush=ink, pen=None)
            )
            text = pg.TextItem(label, color=colours.text, anchor=(0, 0.5))
            text.setFont(font)
            text.setPos(games * (1 + theme.em(1.1) / width), height)
            self.box.addItem(text)

    def _inks(self) -> list[QColor]:
        """Each has their own colour, unless someone ahead of them has it."""
        owners = {person.colour: person for person in reversed(self.lines)}
        free = [theme.seat(colour).fill for colour in Colour if colour not in owners]
        spare = iter((*free, *theme.current().rings))
        return [
            theme.seat(p.colour).fill if owners[p.colour] is p else next(spare) for p in self.lines
        ]

    def _dates(self, width: int) -> list[tuple[int, str]]:
        """Of evenly spaced games, each date once."""
        ticks: list[tuple[int, str]] = []
        step = max(1, round(len(self._times) * theme.em(7) / width))
        for index in range(step // 2, len(self._times), step):
            day = QDateTime.fromSecsSinceEpoch(int(self._times[index])).date()
            text = QLocale().toString(day, QLocale.FormatType.ShortFormat)
            if not ticks or ticks[-1][1] != text:
                ticks.append((index + 1, text))
        return ticks


def _spread(heights: Sequence[float], gap: float) -> list[float]:
    """Falling heights, moved apart until each is `gap` below the last, and none is below zero."""
    spread: list[float] = []
    for height in heights:
        spread.append(min(height, spread[-1] - gap) if spread else height)
    return [max(height, gap * (len(spread) - 1 - place)) for place, height in enumerate(spread)]
