"""The unfinished games on the start page."""

from collections.abc import Sequence
from typing import cast

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRect,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from ringstar.models.shelf import ShelvedGame
from ringstar.views.common import theme
from ringstar.views.common.shapes import draw_badge
from ringstar.views.shell import shelved_text
from ringstar.views.shell.rows import draw_bar, draw_words, words_height

_Index = QModelIndex | QPersistentModelIndex


class ContinueList(QListWidget):
    """A row for each game: its seats, who plays, how far it has got and when it was played."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.games: Sequence[ShelvedGame] = ()
        self._rows_in_view = 3
        self.setItemDelegate(_Row(self))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)

    @property
    def current_game(self) -> ShelvedGame | None:
        return self.games[self.currentRow()] if self.currentRow() >= 0 else None

    def show_games(self, games: Sequence[ShelvedGame]) -> None:
        """The chosen game stays chosen, if it is as it was."""
        chosen = self.current_game
        self.clear()
        self.games = games
        for game in games:  # the text is what a screen reader speaks
            parts = (shelved_text.who(game), shelved_text.how_far(game), shelved_text.when(game))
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
        needed = words_height(theme.font(), names, shelved_text.who(self._list.games[index.row()]))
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
            centre = QPointF(row.left() + theme.em(1.1 + 1.4 * seat), QRectF(row).center().y())
            draw_badge(painter, player.colour, centre, theme.em(0.68))
        painter.setPen(colours.text)
        painter.setFont(theme.font())
        draw_words(painter, names, shelved_text.who(game))
        _draw_status(painter, status, game)
        painter.restore()

    @property
    def _list(self) -> ContinueList:
        return cast(ContinueList, self.parent())

    def _parts(self, row: QRect) -> tuple[QRect, QRect]:
        inner = row.adjusted(theme.em(6.5), theme.em(0.2), -theme.em(0.7), -theme.em(0.2))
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
    painter.drawText(area.adjusted(theme.em(5.6), 0, 0, 0), middle, shelved_text.how_far(game))
    painter.setPen(theme.current().muted)
    painter.drawText(area, middle | Qt.AlignmentFlag.AlignRight, shelved_text.when(game))
    if game.summary:
        bar = QRectF(area.left(), area.center().y() - theme.em(0.1), theme.em(5), theme.em(0.4))
        draw_bar(painter, bar, game.summary.progress, theme.current().accent)
