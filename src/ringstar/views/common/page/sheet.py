"""What one player opens on the table: their seat's menu, a question or a dialog, facing them."""

import re
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt, Signal, Slot
from PySide6.QtGui import QAction, QHideEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QDialog,
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QVBoxLayout,
    QWidget,
)
from shiboken6 import Shiboken

from ringstar.core.seats import Player
from ringstar.views.common import dialogs, speech, theme
from ringstar.views.common.faces import face_icon
from ringstar.views.common.page.facing import Turned, frame
from ringstar.views.common.wrapped import WrappedLabel


class Choices(QFrame):
    """A player's face and a few words, over a row of buttons and any columns of them."""

    chosen = Signal(QAction)

    def __init__(
        self, player: Player, text: str, row: Sequence[QAction], *columns: Sequence[QAction]
    ) -> None:
        super().__init__()
        face, self.text = QLabel(self), WrappedLabel(self)
        face.setPixmap(face_icon(player).pixmap(theme.em(2.4)))
        self.text.setText(text)
        self.text.setProperty("role", "heading")
        heading, across, lists, rows = (
            QHBoxLayout(),
            QHBoxLayout(),
            QHBoxLayout(),
            QVBoxLayout(self),
        )
        heading.addWidget(face)
        heading.addWidget(self.text, 1)
        for action in row:
            across.addWidget(self._button(action, ""))
        for actions in filter(None, columns):
            lists.addLayout(column := QVBoxLayout())
            for action in actions:
                column.addWidget(self._button(action, "line"))
            column.addStretch()
        for part in (heading, across, lists):
            rows.addLayout(part)

    def _button(self, action: QAction, role: str) -> QPushButton:
        text = re.sub("&(?!&)|(&&)", r"\1", action.text())  # less its menu's key
        button = QPushButton(action.icon(), text, self, autoDefault=True)
        button.setProperty("role", role)
        if role:  # where an icon is a face
            button.setIconSize(QSize(theme.em(2), theme.em(2)))
        button.setCheckable(action.isCheckable())
        button.setChecked(action.isChecked())
        button.setEnabled(action.isEnabled())
        button.clicked.connect(lambda: self.chosen.emit(action))
        return button


class Sheet(QWidget):
    """Dims the page under one card, and takes every key. A tap beside the card puts it away."""

    opened = Signal(bool)

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self.card: QWidget | None = None
        self.hide()
        self._page = page
        page.installEventFilter(self)

    @staticmethod
    def present(dialog: QDialog) -> None:
        """As `dialogs.present`; but one opened from a sheet lies over that, turned alike."""
        under = dialog.parentWidget()
        while under and not isinstance(under, Sheet):
            under = under.parentWidget()
        if isinstance(under, Sheet):
            Sheet(under).open(dialog, under._seat, under._turned.turns)
        else:
            dialogs.present(dialog)

    def open(self, card: Choices | QDialog, seat: QWidget, turns: int) -> None:
        """Turned that far, beside the seat; with the page for a seat, in that player's corner."""
        self.put_away()
        self.card, self._seat, self._focus = card, seat, self._page.focusWidget()
        first = card.focusWidget()
        card.setParent(self, Qt.WindowType.Widget)
        card.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        card.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._turned = Turned(card)
        self._turned.face(turns)
        self.show()
        self.raise_()
        card.show()
        self._place()
        (first or self._stops()[0]).setFocus()
        if isinstance(card, Choices):
            card.chosen.connect(self._choose)
            speech.announce(self, card.text.text())
        else:
            card.finished.connect(partial(self._on_finished, card))
        self.opened.emit(True)

    @Slot()
    def put_away(self) -> None:
        if self.card is None:
            return
        self.card = None
        focus = self._focus
        (
            focus if focus and Shiboken.isValid(focus) and focus.isVisible() else self._page
        ).setFocus()
        self.hide()
        for child in self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            child.hide()
            child.deleteLater()
        self.opened.emit(False)

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        if event.type() is QEvent.Type.LayoutRequest:
            self._place()
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._place()
        return False

    def focusNextPrevChild(self, next: bool) -> bool:
        """Tab goes round the card, and never under the sheet."""
        stops, focus = self._stops(), self.window().focusWidget()
        at = stops.index(focus) if focus in stops else -1
        if stops:  # none are left while a dialog closes
            stops[(at + (1 if next else -1)) % len(stops)].setFocus()
        return True

    def hideEvent(self, event: QHideEvent) -> None:
        if self.card and not event.spontaneous():
            self.card.hide()  # a dialog that hid only as it was deleted would reach dead filters

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.put_away()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.put_away()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double tap does not close what the first opened."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), theme.faded(theme.Materials.shadow, 0.3))

    @Slot(QAction)
    def _choose(self, action: QAction) -> None:
        self.put_away()
        action.trigger()

    def _on_finished(self, dialog: QDialog, result: int = 0) -> None:
        if dialog is self.card:
            self.put_away()

    def _stops(self) -> list[QWidget]:
        usable = (w for w in self.findChildren(QWidget) if w.isVisible() and w.isEnabled())
        return [each for each in usable if each.focusPolicy() & Qt.FocusPolicy.TabFocus]

    def _place(self) -> None:
        if not (card := self.card):
            return
        self.setGeometry(self._page.rect())
        gap, sideways = theme.em(0.5), self._turned.turns % 2
        room = self.rect().adjusted(gap, gap, -gap, -gap)
        most = room.size().transposed() if sideways else room.size()
        width = min(max(card.sizeHint().width(), card.minimumWidth()), most.width())
        height = (
            card.heightForWidth(width) if card.hasHeightForWidth() else card.sizeHint().height()
        )
        size = QSize(width, min(height, most.height()))
        area = QRect(room.topLeft(), size.transposed() if sideways else size)
        seat = self._seat.rect().translated(self.mapFromGlobal(self._seat.mapToGlobal(QPoint())))
        area.moveCenter(seat.center())
        left_half, top_half = seat.center().x() < room.center().x(), seat.y() < room.center().y()
        if seat.width() + area.width() < room.width():
            area.moveLeft(seat.right() + gap if left_half else seat.left() - gap - area.width())
        elif seat.height() + area.height() < room.height():
            area.moveTop(seat.bottom() + gap if top_half else seat.top() - gap - area.height())
        elif self._turned.turns:
            seen, onto = frame(seat, self._turned.turns)
            area.moveCenter(onto.map(seen.bottomLeft()).toPoint())
        area.moveLeft(max(room.left(), min(area.left(), room.right() - area.width())))
        area.moveTop(max(room.top(), min(area.top(), room.bottom() - area.height())))
        self._turned.lay(area)
