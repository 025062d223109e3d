"""How a cell of the Results page is drawn."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ringstar.views.common import theme
from ringstar.views.shell.rows import draw_bar, wrapping

SHARE = Qt.ItemDataRole.UserRole
"""The role that holds a score's share of games won."""

_Index = QModelIndex | QPersistentModelIndex


class ResultsCell(QStyledItemDelegate):
    """Draws the share of games won under a score, and wraps a name rather than cut it."""

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        needed = self._height(self._words(option.rect, index), index)
        return QSize(0, max(theme.em(3.4), needed + theme.em(1.6)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        colours, cell, share = theme.current(), option.rect, index.data(SHARE)
        words = self._words(cell, index)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(cell, theme.mix(colours.panel, colours.accent, 0.2))
        if badge := index.data(Qt.ItemDataRole.DecorationRole):
            badge.paint(
                painter,
                QRect(cell.left() + theme.em(0.5), cell.top(), theme.em(1.8), cell.height()),
            )
        if share is not None:
            words.translate(0, -theme.em(0.4))
            top = words.center().y() + self._height(words, index) / 2 + theme.em(0.3)
            bar = QRectF(words.left(), top, words.width(), theme.em(0.4))
            draw_bar(painter, bar, share, colours.accent)
        painter.setFont(self._font(index))
        painter.setPen(colours.muted if index.column() and share is None else colours.text)
        painter.drawText(words, wrapping(self._font(index), words, index.data()), index.data())
        painter.restore()

    def _words(self, cell: QRect, index: _Index) -> QRect:
        return cell.adjusted(theme.em(0.5 if index.column() else 2.8), 0, -theme.em(1), 0)

    def _height(self, words: QRect, index: _Index) -> int:
        font, text = self._font(index), index.data()
        return QFontMetrics(font).boundingRect(words, wrapping(font, words, text), text).height()

    def _font(self, index: _Index) -> QFont:
        return theme.font() if index.column() else theme.font(1.15, bold=True)
