"""The score sheet's two lists: games with their places, and records."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QPointF,
    QRectF,
    Qt,
)
from PySide6.QtGui import QPainter

from ringstar.core.seats import Colour
from ringstar.models.household.results import Result
from ringstar.models.household.sheet import Best, placed
from ringstar.views.common import theme, wording
from ringstar.views.common.faces import draw_face
from ringstar.views.common.page.podium import draw_medal
from ringstar.views.shell import catalogue
from ringstar.views.shell.rows import Rows, when, write


class GamesList(Rows[Result]):
    """A row for each game: its kind, its time, and its players by place."""

    row_ems = 4.3

    def show_games(self, games: Sequence[Result], chosen: Result | None) -> None:
        """If the chosen game has gone, the one that takes its place is chosen."""
        place = max(0, min(self.currentIndex().row(), len(games) - 1)) if chosen else 0
        same = (row for row, g in enumerate(games) if chosen and g.id == chosen.id)
        self.show_items(games, next(same, place))

    def words(self, item: Result) -> str:
        places = ", ".join(f"{at}. {wording.player_name(player)}" for at, player in placed(item))
        return f"{catalogue.title(item.kind, item.variant)}, {when(item.played_at)}: {places}"

    def draw(self, painter: QPainter, area: QRectF, item: Result) -> None:
        colours, em, rows = theme.current(), theme.em(), placed(item)
        line = QRectF(area.left(), area.top() + 0.25 * em, area.width(), 1.4 * em)
        write(painter, line, when(item.played_at), 0.85, colours.muted, Qt.AlignmentFlag.AlignRight)
        title = catalogue.title(item.kind, item.variant)
        write(painter, line.adjusted(0, 0, -5 * em, 0), title, 0.85, colours.muted)
        width, y = (
            area.width() / (len(Colour) if area.width() > 34 * em else len(rows) or 1),
            area.top() + 2.85 * em,
        )
        for column, (place, player) in enumerate(rows):
            left = area.left() + column * width
            draw_face(painter, player, QPointF(left + 1.85 * em, y), 1.05 * em)
            draw_medal(painter, place, QPointF(left + 0.6 * em, y - 0.3 * em), 0.55 * em)
            name = QRectF(left + 3.15 * em, y - em, width - 3.2 * em, 2 * em)
            text = wording.player_name(player)
            write(painter, name, text, 0.95, colours.text, bold=place == 1)


class RecordsList(Rows[Best]):
    """A row for each record, with its holder."""

    new: Sequence[Best] = ()
    """Those to be marked as new."""

    def words(self, item: Best) -> str:
        return ": ".join((self._title(item), self._holder(item)))

    def draw(self, painter: QPainter, area: QRectF, item: Best) -> None:
        colours, em = theme.current(), theme.em()
        draw_face(painter, item.holder, QPointF(area.left() + em, area.center().y()), 1.2 * em)
        line = QRectF(
            area.left() + 2.8 * em, area.top() + 0.2 * em, area.width() - 2.8 * em, 1.4 * em
        )
        write(painter, line, self._title(item), 1, colours.text, bold=True)
        ink = colours.good if item in self.new else colours.muted
        write(painter, line.translated(0, 1.3 * em), self._holder(item), 0.85, ink)

    def _title(self, best: Best) -> str:
        n = best.figure
        return {
            "streak": self.tr("%n win(s) in a row", "", n),
            "captures": self.tr("Sent %n counter(s) home in one game", "", n),
            "comeback": self.tr("Was sent home %n time(s), and won", "", n),
            "quick_win": self.tr("Won Ludo in %n throw(s)", "", n),
            "score": self.tr("%n point(s) in one game of Saturn", "", n),
            "close_shave": self.tr("A ball that held by {gap} mm"),
        }[best.feat].format(gap=wording.number(n / 10, 1))

    def _holder(self, best: Best) -> str:
        since = self.tr("a new record!") if best in self.new else when(best.game.played_at)
        return f"{wording.player_name(best.holder)}  ·  {since}"
