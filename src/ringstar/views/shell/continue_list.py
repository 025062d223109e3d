"""The unfinished games on the start page, and an autosave in words."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from ringstar.models.shelf import Phase, ShelvedGame
from ringstar.views.common import theme, wording
from ringstar.views.common.faces import draw_face
from ringstar.views.common.wording import translate
from ringstar.views.shell import catalogue
from ringstar.views.shell.rows import Rows, when, write

_FACES_EMS = 9.3


class ContinueList(Rows[ShelvedGame]):
    """A row for each game: its players, how far it has got and when it was played."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.rows_in_view = 3
        self.just_left: Path | None = None
        self.setUniformItemSizes(False)
        self.setResizeMode(Rows.ResizeMode.Adjust)

    def show_games(self, games: Sequence[ShelvedGame]) -> None:
        """The game just left is chosen. Otherwise the chosen one stays so, if it is as it was."""
        old, left, self.just_left = self.chosen, self.just_left, None
        kept = old and not left and (old.path, old.played_at)
        rows = (n for n, g in enumerate(games) if g.path == left or (g.path, g.played_at) == kept)
        self.show_items(games, next(rows, 0))
        self.fit()

    def fit(self) -> None:
        heights = [self.height_of(game) for game in self.items[: self.rows_in_view]]
        room = max([theme.em(3.6) * self.rows_in_view, *heights])
        self.setFixedHeight(min(sum(heights), room) + 2 * self.frameWidth())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()

    def height_of(self, item: ShelvedGame) -> int:
        return super().height_of(item) + self._names(item).count("\n") * theme.em(1.4)

    def _names(self, game: ShelvedGame) -> str:
        # As if there were a scroll bar, so that its coming and going changes no row's height.
        return wording.wrap(_who(game), theme.font(), self.width() - theme.em(_FACES_EMS + 2.2))

    def words(self, item: ShelvedGame) -> str:
        return ", ".join(filter(None, (_who(item), _how_far(item), when(item.played_at))))

    def draw(self, painter: QPainter, area: QRectF, item: ShelvedGame) -> None:
        colours, em, middle = theme.current(), theme.em(), area.center().y()
        for seat, player in enumerate(item.players):
            draw_face(
                painter, player, QPointF(area.left() + (1 + 2.2 * seat) * em, middle), 1.05 * em
            )
        names = area.adjusted(_FACES_EMS * em, 0.2 * em, 0, -1.5 * em)
        painter.setFont(theme.font())
        painter.setPen(colours.text)
        painter.drawText(names, Qt.AlignmentFlag.AlignVCenter, self._names(item))
        line = QRectF(names.left(), names.bottom(), names.width(), 1.3 * em)
        status = "  ·  ".join(filter(None, (_how_far(item), when(item.played_at))))
        write(painter, line.adjusted(5.6 * em, 0, 0, 0), status, 0.85, colours.muted)
        painter.setPen(Qt.PenStyle.NoPen)
        progress = item.progress or 0
        for share, ink in (1, theme.faded(colours.muted, 0.25)), (progress, colours.accent):
            painter.setBrush(ink)
            bar = QRectF(line.left(), line.center().y() - 0.2 * em, 5 * em * share, 0.4 * em)
            painter.drawRoundedRect(bar, 0.2 * em, 0.2 * em)


def describe(game: ShelvedGame) -> str:
    """Such as "Ludo: Ida and Bo · 14:05"."""
    return f"{_who(game)}  ·  {when(game.played_at)}"


def _who(game: ShelvedGame) -> str:
    return f"{catalogue.title(game.kind)}: {wording.listed(map(wording.player_name, game.players))}"


def _how_far(game: ShelvedGame) -> str:
    if game.progress is None:
        return ""
    if game.stage is Phase.BETWEEN_GAMES:
        return translate("ShelvedText", "Next game of the match")
    if not (percent := min(99, round(game.progress * 100))):
        return translate("ShelvedText", "Just begun")
    return translate("ShelvedText", "{percent}% played").format(percent=percent)
