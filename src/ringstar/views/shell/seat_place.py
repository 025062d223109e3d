"""One seat at the pictured table: an empty place, or a card with whoever sits there."""

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt, Signal, Slot
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QStackedLayout,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from ringstar.core.seats import Colour, Level, Player
from ringstar.views.common import theme, wording
from ringstar.views.common.game_views import SeatExtras
from ringstar.views.common.icons import icon
from ringstar.views.common.shapes import badge_icon
from ringstar.views.common.theme import Materials
from ringstar.views.shell.name_field import NameField

_CHILD = "child"
_FINGER_EMS = 2.6


class _EmptySeat(QAbstractButton):
    def __init__(self, colour: Colour, parent: QWidget) -> None:
        super().__init__(parent)
        self._colour = colour
        self.setText(self.tr("Sit here"))
        self.setAccessibleName(f"{wording.colour_name(colour)}: {self.text()}")
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def paintEvent(self, event: QPaintEvent) -> None:
        lit, side = self.hasFocus() or self.underMouse(), theme.em(2.2)
        line = Qt.PenStyle.SolidLine if self.hasFocus() else Qt.PenStyle.DashLine
        area, middle = self.rect(), self.height() // 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.faded(Materials.paper, 1 if lit else 0.45), 2, line))
            painter.setBrush(theme.faded(Materials.paper, 0.12 * lit))
            painter.drawRoundedRect(QRectF(area).adjusted(1, 1, -1, -1), side / 3, side / 3)
            badge_icon(self._colour).paint(painter, 0, middle - side, self.width(), side)
            painter.setPen(Materials.paper)
            below = area.adjusted(0, middle + theme.em(0.3), 0, 0)
            painter.drawText(below, Qt.AlignmentFlag.AlignHCenter, self.text())


class SeatPlace(QWidget):
    """Edits who has one colour: nobody, a person, a child or a computer."""

    edited = Signal()
    child_chosen = Signal(bool)

    def __init__(self, colour: Colour, parent: QWidget) -> None:
        super().__init__(parent)
        self._colour, self._card = colour, QWidget(self)
        self._stood_up: str | None = None
        """Who left the seat to the computer that has it."""
        self.sit = _EmptySeat(colour, self)
        self.name = NameField(self._card)
        self.level = QComboBox(self._card)
        self.begins = QToolButton(self._card)
        self.leave = QToolButton(self._card)
        self._faces = QStackedLayout(self)
        self._faces.addWidget(self.sit)
        self._faces.addWidget(self._card)
        self.setMaximumHeight(theme.em(8.5))
        self._lay_out()
        self._word()
        self.sit.clicked.connect(self._on_sat)
        self.leave.clicked.connect(self._on_left)
        self.name.textChanged.connect(self.edited)
        self.level.currentIndexChanged.connect(self._on_handed_over)

    @property
    def player(self) -> Player | None:
        if self._faces.currentWidget() is self.sit:
            return None
        return Player(self._colour, self.name.name, self._computer)

    def show_player(self, player: Player | None) -> None:
        if player == self.player:
            return
        computer = player and player.computer
        with QSignalBlocker(self), QSignalBlocker(self.level):
            self.level.setCurrentIndex(self.level.findData(computer or ""))
            self.name.show_name(player.name if player else "")
        self._stood_up = "" if computer else None
        self._faces.setCurrentWidget(self._card if player else self.sit)
        self.update()

    def show_extras(self, extras: SeatExtras | None) -> None:
        self.begins.setVisible(extras is not None)
        self.begins.setChecked(extras is not None and extras.first is self._colour)
        with QSignalBlocker(self.level):
            if (row := self.level.findData(_CHILD)) < 0 and extras:
                self.level.insertItem(row := 1, "", _CHILD)
            if extras:
                self.level.setItemText(row, extras.child)
            if self._computer is None:
                self.level.setCurrentIndex(row if extras and self._colour in extras.children else 0)
            if row >= 0 and not extras:
                self.level.removeItem(row)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.player:
            edge = theme.em(0.25)
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(theme.seat(self._colour).fill, edge))
                painter.setBrush(theme.current().panel)
                frame = QRectF(self.rect()).adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2)
                painter.drawRoundedRect(frame, theme.em(0.8), theme.em(0.8))

    @property
    def _computer(self) -> Level | None:
        word = self.level.currentData()
        return Level(word) if word in tuple(Level) else None

    def _lay_out(self) -> None:
        badge, side = QLabel(self._card), theme.em(2)
        badge.setPixmap(badge_icon(self._colour).pixmap(QSize(side, side), self.devicePixelRatio()))
        rows = QVBoxLayout(self._card)
        rows.setContentsMargins(*[theme.em(0.65)] * 4)
        rows.setSpacing(theme.em(0.35))
        for widgets in (badge, self.name, self.leave), (self.level, self.begins):
            rows.addLayout(row := QHBoxLayout())
            for widget in widgets:
                widget.setMinimumHeight(theme.em(_FINGER_EMS))
                row.addWidget(widget, widget in (self.name, self.level))
        self.leave.setMinimumWidth(theme.em(_FINGER_EMS))
        for field in self.name, self.level:
            field.setMinimumWidth(theme.em(6))

    def _word(self) -> None:
        colour = wording.colour_name(self._colour)
        self.name.setPlaceholderText(self.tr("Name"))
        self.name.setAccessibleName(self.tr("Name for {colour}").format(colour=colour))
        for level in None, *Level:
            self.level.addItem(wording.level_name(level), str(level or ""))
        self.level.setAccessibleName(self.tr("Who plays {colour}").format(colour=colour))
        self.level.setAccessibleDescription(self.level.accessibleName())  # Linux says its value
        self.begins.setCheckable(True)
        self.begins.setProperty("role", "tool")
        self.begins.setText(self.tr("Begins"))
        self.begins.setIcon(icon("begins"))
        self.begins.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self.begins.setAccessibleName(self.tr("{colour} begins").format(colour=colour))
        self.begins.hide()
        self.leave.setIcon(icon("close"))
        self.leave.setToolTip(self.tr("Free this seat"))
        self.leave.setAccessibleName(f"{colour}: {self.leave.toolTip()}")

    @Slot()
    def _on_sat(self) -> None:
        self.show_player(Player(self._colour))
        self.name.setFocus()
        self.edited.emit()

    @Slot()
    def _on_left(self) -> None:
        self.show_player(None)
        self.sit.setFocus()
        self.edited.emit()

    @Slot()
    def _on_handed_over(self) -> None:
        """The computer does not play under a person's name, which comes back with the seat."""
        with QSignalBlocker(self):
            if self._computer is None:
                self.name.show_name(self._stood_up or self.name.name)
                self._stood_up = None
            elif self._stood_up is None:
                self._stood_up = self.name.name
                self.name.clear()
        is_child = self.level.currentData() == _CHILD
        self.edited.emit()
        self.child_chosen.emit(is_child)
