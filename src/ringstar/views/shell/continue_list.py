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
from PySide6.QtGui import QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from ringstar.models.shelf import ShelvedGame
from ringstar.views.common import theme
from ringstar.views.common.shapes import draw_badge
from ringstar.views.shell import shelved_text
from ringstar.views.shell.rows import draw_bar, wrapping

_Index = QModelIndex | QPersistentModelIndex


class ContinueList(QListWidget):
    """A row for each game: its seats, who plays, how far it has got and when it was played."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.games: Sequence[ShelvedGame] = ()
        self._rows_in_view = 3
        self._row = _Row(self)
        self.setItemDelegate(self._row)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)

    @property
    def current_game(self) -> ShelvedGame | None:
        return self.games[self.currentRow()] if self.currentRow() >= 0 else None

    def show_games(self, games: Sequence[ShelvedGame]) -> None:
        """The chosen game stays chosen, if it is as it was."""
        chosen = self.current_game
        self.clear()
        self.games = games
        statuses = (shelved_text.how_far(game) + shelved_text.when(game) for game in games)
        self._row.longest_status = max(
            statuses, key=QFontMetrics(theme.font()).horizontalAdvance, default=""
        )
        self._row.most_seats = max((len(game.players) for game in games), default=0)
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
        rows = range(min(self.count(), self._rows_in_view))
        self.setFixedHeight(sum(map(self.sizeHintForRow, rows)) + 2 * self.frameWidth())


class _Row(QStyledItemDelegate):
    most_seats = 0
    longest_status = ""

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        view = self._list
        # As if there were a scroll bar, so that its coming and going changes no row's height.
        names = self._columns(QRect(0, 0, view.width() - theme.em(1.2), 0))[0]
        words = shelved_text.who(view.games[index.row()])
        font = theme.font()
        needed = (
            QFontMetrics(font).boundingRect(names, wrapping(font, names, words), words).height()
        )
        return QSize(0, max(theme.em(2.6), needed + theme.em(0.6)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        game, colours, row = self._list.games[index.row()], theme.current(), option.rect
        names, status = self._columns(row)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        if chosen or option.state & QStyle.StateFlag.State_MouseOver:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.mix(colours.panel, colours.accent, 0.2 if chosen else 0.08))
            painter.drawRoundedRect(QRectF(row), theme.em(0.4), theme.em(0.4))
        for seat, player in enumerate(game.players):
            centre = QPointF(row.left() + theme.em(1.1 + 1.4 * seat), QRectF(row).center().y())
            draw_badge(painter, player.colour, centre, theme.em(0.68))
        painter.setPen(colours.text)
        painter.setFont(theme.font())
        words = shelved_text.who(game)
        painter.drawText(names, wrapping(painter.font(), names, words), words)
        middle = row.center().y()
        line = QRect(status.left(), middle - theme.em(1.0), status.width(), theme.em(1.3))
        painter.setFont(theme.font(0.85))
        painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, shelved_text.how_far(game))
        painter.setPen(colours.muted)
        right = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight
        painter.drawText(line, right, shelved_text.when(game))
        if game.summary:
            bar = QRectF(status.left(), middle + theme.em(0.45), status.width(), theme.em(0.35))
            draw_bar(painter, bar, game.summary.progress, colours.accent)
        painter.restore()

    @property
    def _list(self) -> ContinueList:
        return cast(ContinueList, self.parent())

    def _columns(self, row: QRect) -> tuple[QRect, QRect]:
        """For the names, and for how far and when."""
        seats = theme.em(0.9 + 1.4 * self.most_seats)
        status = theme.em(1) + QFontMetrics(theme.font(0.85)).horizontalAdvance(self.longest_status)
        status, gap = max(status, row.width() // 5), theme.em(0.7)
        return (
            row.adjusted(seats, 0, -status - 2 * gap, 0),
            row.adjusted(row.width() - status - gap, 0, -gap, 0),
        )
