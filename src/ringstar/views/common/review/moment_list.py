"""The review's list of moves to look at."""

import math

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from ringstar.views.common import theme
from ringstar.views.common.wrapped import Paragraph

_Index = QModelIndex | QPersistentModelIndex
_TEXT_FROM_EMS = 2.1
_PADDING_EMS = 0.3


class MomentList(QListWidget):
    """A list whose rows wrap in full. Under a style sheet, Qt's own rows lose their last words."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setItemDelegate(_Row(self))


class _Row(QStyledItemDelegate):
    def __init__(self, view: MomentList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(0, math.ceil(self._words(index).height) + 2 * theme.em(_PADDING_EMS))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        view, padding = self._view, theme.em(_PADDING_EMS)
        view.style().drawPrimitive(
            QStyle.PrimitiveElement.PE_PanelItemViewItem, option, painter, view
        )
        corner = option.rect.topLeft()
        badge = QRect(corner.x() + padding, corner.y() + padding, theme.em(1.4), theme.em(1.4))
        index.data(Qt.ItemDataRole.DecorationRole).paint(painter, badge)
        selected = option.state & QStyle.StateFlag.State_Selected
        painter.setPen(theme.current().on_accent if selected else theme.current().text)
        self._words(index).draw(painter, QPointF(theme.em(_TEXT_FROM_EMS), padding) + corner)

    def _words(self, index: _Index) -> Paragraph:
        # With room for a scroll bar, so that its coming changes no row's height.
        width = self._view.maximumViewportSize().width() - theme.em(_TEXT_FROM_EMS + 1)
        return Paragraph(index.data(), theme.font(), width)
