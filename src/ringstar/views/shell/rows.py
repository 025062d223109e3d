"""A list that draws its own rows, for the start page and the score sheet."""

from collections.abc import Sequence
from typing import Generic, TypeVar, cast

from PySide6.QtCore import (
    QDate,
    QDateTime,
    QEvent,
    QLocale,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRectF,
    QSize,
    QStringListModel,
    Qt,
)
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from ringstar.views.common import theme

_Index = QModelIndex | QPersistentModelIndex
_Item = TypeVar("_Item")
_Align = Qt.AlignmentFlag


def when(played_at: float) -> str:
    """The time if it was played today, and otherwise the date."""
    played = QDateTime.fromSecsSinceEpoch(int(played_at))
    moment = played.time() if played.date() == QDate.currentDate() else played.date()
    return QLocale().toString(moment, QLocale.FormatType.ShortFormat)


def write(
    painter: QPainter,
    area: QRectF,
    text: str,
    ems: float,
    ink: QColor,
    align: _Align = _Align.AlignLeft,
    *,
    bold: bool = False,
) -> None:
    """One line. If it is too long it shrinks a little, and then is cut."""
    needed = QFontMetrics(theme.font(ems, bold=bold)).horizontalAdvance(text)
    if needed > area.width():
        ems *= max(0.75, 0.95 * area.width() / needed)
    painter.setFont(theme.font(ems, bold=bold))
    painter.setPen(ink)
    line = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, round(area.width()))
    painter.drawText(area, align | _Align.AlignVCenter, line)


class Rows(QListView, Generic[_Item]):
    """Only the rows in sight are ever drawn or put into words."""

    row_ems = 3.1

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, uniformItemSizes=True)
        self.items: Sequence[_Item] = ()
        self._words = _Words(self)
        self.setModel(self._words)
        self.setItemDelegate(_Row(self))
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)

    @property
    def chosen(self) -> _Item | None:
        return self.items[self.currentIndex().row()] if self.currentIndex().isValid() else None

    def show_items(self, items: Sequence[_Item], chosen_row: int = -1) -> None:
        self.items = items
        self._words.setStringList([""] * len(items))  # so that Qt need not ask Python for each
        self.setCurrentIndex(self._words.index(chosen_row))

    def height_of(self, item: _Item) -> int:
        return theme.em(self.row_ems)

    def words(self, item: _Item) -> str:
        """What a screen reader speaks."""
        raise NotImplementedError

    def draw(self, painter: QPainter, area: QRectF, item: _Item) -> None:
        raise NotImplementedError

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.StyleChange:
            self.scheduleDelayedItemsLayout()


class _Words(QStringListModel):
    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        rows = cast(Rows[object], QObject.parent(self))
        return rows.words(rows.items[index.row()]) if role == Qt.ItemDataRole.DisplayRole else None


class _Row(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        rows = cast(Rows[object], self.parent())
        return QSize(0, rows.height_of(rows.items[index.row()]))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        rows, area, side = cast(Rows[object], self.parent()), QRectF(option.rect), theme.em(0.5)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index == rows.currentIndex():  # importing QStyle would slow the launch
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.mix(theme.current().panel, theme.current().accent, 0.2))
            painter.drawRoundedRect(area, side, side)
        rows.draw(painter, area.adjusted(side, 0, -side, 0), rows.items[index.row()])
        painter.restore()
