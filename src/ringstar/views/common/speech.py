"""The one way in which the app tells a screen reader that something has happened."""

from collections import deque
from typing import cast

from PySide6.QtCore import QDeadlineTimer, QObject, Qt, QTimer, Slot
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleEvent,
    QGuiApplication,
)
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import Shiboken

_AT_SPI = ("xcb", "wayland")
_STOPS = (".", "!", "?", "…", ":")
_AFTER_FOCUS_MS = 200  # a reader must have followed the focus, or it drops or cuts the words
_MOST_DUE = 20  # they wait while another app has the focus
_BLANK = " "  # with no description at all, Qt gives the tool tip


def announce(source: QWidget, text: str) -> None:
    """Have it spoken, after whatever else the same change announces."""
    if text and QAccessible.isActive():
        _voice().say(source, text)


def prompt(source: QWidget, headline: str, instruction: str) -> None:
    """Have the next step spoken after any news, unless another takes its place first.

    A headline is spoken once, with its first instruction.
    """
    if QAccessible.isActive():
        _voice().prompt(source, headline, instruction)


def pass_focus(widget: QWidget) -> None:
    """For a `focusInEvent` that hands the focus on.

    Qt reports the first widget last, so a screen reader would take it to have kept the focus.
    """
    widget.setFocus()
    if QAccessible.isActive():
        _voice().retell_focus()


def sentences(*parts: str) -> str:
    """The parts that are not empty, each with a stop, so that a voice pauses between them."""
    return " ".join(part if part.endswith(_STOPS) else f"{part}." for part in parts if part)


def _voice() -> "_Voice":
    app = cast(QApplication, QApplication.instance())
    return app.findChild(_Voice, options=Qt.FindChildOption.FindDirectChildrenOnly) or _Voice(app)


class _Voice(QObject):
    """Gathers the words of one change, and speaks them once it is over and the focus is still."""

    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        self._news: deque[tuple[QWidget, str]] = deque(maxlen=_MOST_DUE)
        self._prompt: tuple[QWidget, str] | None = None
        self._headline: tuple[QWidget, str] | None = None
        self._headline_due = ""
        self._blanked: tuple[QWidget, str] | None = None
        self._focus_settles = QDeadlineTimer(0)
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._speak)
        self._retell = QTimer(self, singleShot=True, interval=0)
        self._retell.timeout.connect(self._tell_focus)
        app.focusChanged.connect(self._on_focus_changed)

    def say(self, source: QWidget, text: str) -> None:
        self._news.append((source, text))
        self._schedule()

    def prompt(self, source: QWidget, headline: str, instruction: str) -> None:
        if (source, headline) != self._headline:
            self._headline, self._headline_due = (source, headline), headline
        self._prompt = (source, instruction) if instruction else None
        self._schedule()

    def retell_focus(self) -> None:
        self._retell.start()

    def _schedule(self) -> None:
        if self._news or self._prompt or self._blanked:
            self._soon.start(self._focus_settles.remainingTime())

    @Slot()
    def _on_focus_changed(self) -> None:
        self._focus_settles.setRemainingTime(_AFTER_FOCUS_MS)
        self._schedule()

    @Slot()
    def _tell_focus(self) -> None:
        if focus := QApplication.focusWidget():
            QAccessible.updateAccessibility(QAccessibleEvent(focus, QAccessible.Event.Focus))

    @Slot()
    def _speak(self) -> None:
        if not (focus := QApplication.focusWidget()):
            return
        self._restore_description(focus)
        due = list(self._news)
        self._news.clear()
        if self._prompt and not _is_open(self._prompt[0]):
            self._prompt = None
        # A page's next step waits for any dialog over it to close.
        if self._prompt and self._prompt[0].isActiveWindow():
            source, instruction = self._prompt
            due.append((source, sentences(self._headline_due, instruction)))
            self._prompt, self._headline_due = None, ""
        if text := sentences(*(words for source, words in due if _is_open(source))):
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(focus.window(), text))
            if QGuiApplication.platformName().startswith(_AT_SPI):
                self._flash_description(focus, text)

    def _flash_description(self, focus: QWidget, text: str) -> None:
        """Orca 43 ignores announcements, but speaks a new description of what has the focus.

        The words are gone again at once, or it would also read them as part of that widget. An
        Orca that does speak announcements drops the first of two such changes.
        """
        own = focus.accessibleDescription()
        if own != _BLANK and (own or focus.toolTip()):
            self._blanked = focus, own
        focus.setAccessibleDescription(text)
        focus.setAccessibleDescription(_BLANK if self._blanked else "")

    def _restore_description(self, focus: QWidget) -> None:
        """Only once the focus has left it, or that too would be spoken."""
        if self._blanked and self._blanked[0] is not focus:
            (widget, own), self._blanked = self._blanked, None
            if Shiboken.isValid(widget) and widget.accessibleDescription() == _BLANK:
                widget.setAccessibleDescription(own)


def _is_open(source: QWidget) -> bool:
    return Shiboken.isValid(source) and source.window().isVisible()
