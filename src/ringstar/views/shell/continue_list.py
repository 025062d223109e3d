"""The unfinished games on the start page, and an autosave in words."""

from collections.abc import Sequence
from pathlib import Path
from typing import cast

from PySide6.QtCore import (
    QDate,
    QDateTime,
    QEvent,
    QLocale,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRect,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from ringstar.models.shelf import Phase, ShelvedGame
from ringstar.views.common import theme, wording
from ringstar.views.common.faces import draw_face
from ringstar.views.common.wording import translate
from ringstar.views.shell import catalogue

_Index = QModelIndex | QPersistentModelIndex


class ContinueList(QListWidget):
    """A row for each game: its seats, who plays, how far it has got and when it was played."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.games: Sequence[ShelvedGame] = ()
        self.just_left: Path | None = None
        self._rows_in_view = 3
        self.setItemDelegate(_Row(self))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)

    @property
    def current_game(self) -> ShelvedGame | None:
        return self.games[self.currentRow()] if self.currentRow() >= 0 else None

    def show_games(self, games: Sequence[ShelvedGame]) -> None:
        """The game just left is chosen. Otherwise the chosen one stays so, if it is as it was."""
        chosen = self.current_game
        if self.just_left:
            chosen = next((game for game in games if game.path == self.just_left), None)
            self.just_left = None
        self.clear()
        self.games = games
        for game in games:  # the text is what a screen reader speaks
            parts = (_who(game), _how_far(game), _when(game))
            self.addItem(", ".join(filter(None, parts)))
        same = (
            row
            for row, game in enumerate(games)
            if chosen and (game.path, game.played_at) == (chosen.path, chosen.played_at)
        )
        self.setCurrentRow(next(same, 0))
        self._fit()

    def set_rows_in_view(self, rows: int) -> None:
        self._rows_in_view = rows
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.StyleChange:
            self.scheduleDelayedItemsLayout()

    def _fit(self) -> None:
        heights = [self.sizeHintForRow(row) for row in range(min(self.count(), self._rows_in_view))]
        room = max([theme.em(3.6) * self._rows_in_view, *heights])
        self.setFixedHeight(min(sum(heights), room) + 2 * self.frameWidth())


class _Row(QStyledItemDelegate):
    """The seats, the names and a status line, which goes under the names in a narrow list."""

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        # As if there were a scroll bar, so that its coming and going changes no row's height.
        names = self._parts(QRect(0, 0, self._list.width() - theme.em(1.2), theme.em(9)))[0]
        needed = words_height(theme.font(), names, _who(self._list.games[index.row()]))
        return QSize(0, max(theme.em(2.4), needed + theme.em(9) - names.height()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        game, colours, row = self._list.games[index.row()], theme.current(), option.rect
        names, status = self._parts(row)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index.row() == self._list.currentRow():  # importing QStyle would slow the launch
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.mix(colours.panel, colours.accent, 0.2))
            painter.drawRoundedRect(QRectF(row), theme.em(0.4), theme.em(0.4))
        for seat, player in enumerate(game.players):
            centre = QPointF(row.left() + theme.em(1.3 + 1.9 * seat), QRectF(row).center().y())
            draw_face(painter, player, centre, theme.em(0.9))
        painter.setPen(colours.text)
        painter.setFont(theme.font())
        draw_words(painter, names, _who(game))
        _draw_status(painter, status, game)
        painter.restore()

    @property
    def _list(self) -> ContinueList:
        return cast(ContinueList, self.parent())

    def _parts(self, row: QRect) -> tuple[QRect, QRect]:
        inner = row.adjusted(theme.em(8.6), theme.em(0.2), -theme.em(0.7), -theme.em(0.2))
        if self._list.width() < theme.em(54):
            line = theme.em(1.3)
            return inner.adjusted(0, 0, 0, -line), inner.adjusted(0, inner.height() - line, 0, 0)
        status = theme.em(24)
        return (
            inner.adjusted(0, 0, -status - theme.em(1), 0),
            inner.adjusted(inner.width() - status, 0, 0, 0),
        )


def _draw_status(painter: QPainter, area: QRect, game: ShelvedGame) -> None:
    middle = Qt.AlignmentFlag.AlignVCenter
    painter.setFont(theme.font(0.85))
    painter.drawText(area.adjusted(theme.em(5.6), 0, 0, 0), middle, _how_far(game))
    painter.setPen(theme.current().muted)
    painter.drawText(area, middle | Qt.AlignmentFlag.AlignRight, _when(game))
    if game.progress is not None:
        bar = QRectF(area.left(), area.center().y() - theme.em(0.1), theme.em(5), theme.em(0.4))
        draw_bar(painter, bar, game.progress, theme.current().accent)


def describe(game: ShelvedGame) -> str:
    """Such as "Ludo: Ida and Bo · 14:05"."""
    return f"{_who(game)}  ·  {_when(game)}"


def _who(game: ShelvedGame) -> str:
    return f"{catalogue.title(game.kind)}: {wording.listed(map(wording.player_name, game.players))}"


def _when(game: ShelvedGame) -> str:
    """The time if it was played today, and otherwise the date."""
    played = QDateTime.fromSecsSinceEpoch(int(game.played_at))
    moment = played.time() if played.date() == QDate.currentDate() else played.date()
    return QLocale().toString(moment, QLocale.FormatType.ShortFormat)


def _how_far(game: ShelvedGame) -> str:
    if game.progress is None:
        return ""
    if game.stage is Phase.BETWEEN_GAMES:
        return translate("ShelvedText", "Next game of the match")
    if not (percent := min(99, round(game.progress * 100))):
        return translate("ShelvedText", "Just begun")
    return translate("ShelvedText", "{percent}% played").format(percent=percent)


def draw_bar(painter: QPainter, area: QRectF, share: float, colour: QColor) -> None:
    """A round-ended track, filled for that share of its length."""
    radius = area.height() / 2
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.faded(theme.current().muted, 0.25))
    painter.drawRoundedRect(area, radius, radius)
    if share > 0:
        filled = QRectF(area)
        filled.setWidth(max(area.height(), area.width() * share))
        painter.setBrush(colour)
        painter.drawRoundedRect(filled, radius, radius)


def draw_words(painter: QPainter, area: QRect, text: str) -> None:
    lines = wording.wrap(text, painter.font(), area.width())
    painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, lines)


def words_height(font: QFont, area: QRect, text: str) -> int:
    return QFontMetrics(font).size(0, wording.wrap(text, font, area.width())).height()
