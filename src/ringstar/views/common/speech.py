"""The one way in which the app tells a screen reader that something has happened."""

from typing import cast

from PySide6.QtCore import QObject, Qt, QTimer, Slot
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleEvent,
    QGuiApplication,
)
from PySide6.QtWidgets import QAbstractItemView, QApplication, QTabBar, QWidget
from shiboken6 import Shiboken

_AT_SPI = ("xcb", "wayland")
_STOPS = (".", "!", "?", "…", ":")


def announce(source: QWidget, text: str) -> None:
    """Have it spoken, after whatever else the same change announces."""
    if text and QAccessible.isActive():
        _voice(source).say(text)


def pass_focus(widget: QWidget) -> None:
    """For a `focusInEvent` that hands the focus on.

    Qt reports the first widget last, so a screen reader would take it to have kept the focus.
    """
    widget.setFocus()
    if QAccessible.isActive():
        _voice(widget).retell_focus()


def sentences(*parts: str) -> str:
    """The parts that are not empty, each with a stop, so that a voice pauses between them."""
    return " ".join(part if part.endswith(_STOPS) else f"{part}." for part in parts if part)


def _voice(widget: QWidget) -> "_Voice":
    window = widget.window()
    own = window.findChild(_Voice, options=Qt.FindChildOption.FindDirectChildrenOnly)
    return own or _Voice(window)


class _Voice(QObject):
    """Speaks once the change is over, since a move of the focus would cut it short.

    Orca 43 does not listen for announcements, but does speak a new description of whatever has
    the focus. So under AT-SPI that widget is lent the words until the focus moves on.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._due: list[str] = []
        self._lent: tuple[QWidget, str] | None = None
        self._spoken = ""
        self._focus_due = False
        self._soon = QTimer(self, singleShot=True, interval=0)
        for slot in (self._tell_focus, self._take_back, self._speak):
            self._soon.timeout.connect(slot)
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._on_focus_changed)

    def say(self, text: str) -> None:
        if text not in self._due[-1:]:
            self._due.append(text)
        self._soon.start()

    def retell_focus(self) -> None:
        self._focus_due = True
        self._soon.start()

    @Slot()
    def _on_focus_changed(self) -> None:
        self._soon.start()

    @Slot()
    def _tell_focus(self) -> None:
        if self._focus_due and (focus := QApplication.focusWidget()):
            QAccessible.updateAccessibility(QAccessibleEvent(focus, QAccessible.Event.Focus))
        self._focus_due = False

    @Slot()
    def _speak(self) -> None:
        if not self._due:
            return
        text, self._due = sentences(*self._due), []
        focus = QApplication.focusWidget()
        # In a list or a tab bar, a reader's focus is on an item, which has no description to lend.
        has_items = isinstance(focus, QAbstractItemView | QTabBar)
        if focus is None or has_items or not QGuiApplication.platformName().startswith(_AT_SPI):
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._window, text))
        elif text == focus.accessibleDescription():
            again = QAccessibleEvent(focus, QAccessible.Event.DescriptionChanged)
            QAccessible.updateAccessibility(again)
        else:
            if not self._lent or focus.accessibleDescription() != self._spoken:
                self._lent = focus, focus.accessibleDescription()
            self._spoken = text
            focus.setAccessibleDescription(text)

    @Slot()
    def _take_back(self) -> None:
        if self._lent and self._lent[0] is not QApplication.focusWidget():
            (widget, description), self._lent = self._lent, None
            if Shiboken.isValid(widget) and widget.accessibleDescription() == self._spoken:
                widget.setAccessibleDescription(description)
