"""The one way in which the app tells a screen reader that something has happened."""

from PySide6.QtCore import QObject, QTimer, Slot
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
        window = source.window()
        (window.findChild(_Voice) or _Voice(window)).say(text)


def sentences(*parts: str) -> str:
    """The parts that are not empty, each with a stop, so that a voice pauses between them."""
    return " ".join(part if part.endswith(_STOPS) else f"{part}." for part in parts if part)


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
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._speak)
        QGuiApplication.instance().focusObjectChanged.connect(self._take_back)  # type: ignore[union-attr]

    def say(self, text: str) -> None:
        if text not in self._due[-1:]:
            self._due.append(text)
        self._soon.start()

    @Slot()
    def _speak(self) -> None:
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
            self._lent = self._lent or (focus, focus.accessibleDescription())
            focus.setAccessibleDescription(text)

    @Slot()
    def _take_back(self) -> None:
        if self._lent:
            (widget, description), self._lent = self._lent, None
            if Shiboken.isValid(widget):
                widget.setAccessibleDescription(description)
