"""How keys, clicks, the wheel and a finger behave everywhere, where Qt's own way is a trap."""

import sys
from collections.abc import Iterator

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Slot
from PySide6.QtGui import (
    QGuiApplication,
    QInputDevice,
    QKeyEvent,
    QMouseEvent,
    QWheelEvent,
    QWindow,
)
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QScrollBar,
    QScroller,
    QScrollerProperties,
    QSlider,
    QTabBar,
    QWidget,
)
from shiboken6 import Shiboken

_Key = Qt.Key
_REPEATING = {
    *(_Key.Key_Left, _Key.Key_Right, _Key.Key_Up, _Key.Key_Down),
    *(_Key.Key_PageUp, _Key.Key_PageDown, _Key.Key_Tab, _Key.Key_Backtab),
    *(_Key.Key_Plus, _Key.Key_Equal, _Key.Key_Minus),
}
_DOUBLE_TAP_PX = 24  # Qt's own 10 is less than a child's finger strays
_ERASING = {_Key.Key_Backspace, _Key.Key_Delete}
_OTHER_SCRIPTS = range(ord("\N{GREEK CAPITAL LETTER HETA}"), sys.maxunicode)
# X11 and Wayland number the keys by their place, row by row.
_LETTER_AT = {
    code: ord(letter)
    for first, row in ((24, "QWERTYUIOP"), (38, "ASDFGHJKL"), (52, "ZXCVBNM"))
    for code, letter in enumerate(row, first)
}


class Manners(QObject):
    """Watches the input of each native window, which sees it before any widget does.

    A filter on the application would also see every paint and timer, and slow each frame.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._wheel_guard = _WheelGuard(self)
        self._finger = _FingerScroll()
        self._second_half = _SecondHalf()
        self._released: tuple[int, int] | None = None
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusWindowChanged.connect(self._watch_windows)
        app.focusChanged.connect(self._watch_windows)  # a popup never becomes the focus window
        self._watch_windows()

    @Slot()
    def _watch_windows(self) -> None:
        for window in QGuiApplication.topLevelWindows():
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(watched, QWindow):
            return False
        if isinstance(event, QKeyEvent):
            return (self._is_held(event) and _drop_repeat(event)) or _press_as_latin(event)
        if isinstance(event, QWheelEvent):
            self._wheel_guard.cover(_widgets_under(watched, event))
        elif isinstance(event, QMouseEvent):
            by_finger = event.deviceType() is QInputDevice.DeviceType.TouchScreen
            stray = self._second_half.take(watched, event)
            return stray or (by_finger and self._finger.take(watched, event))
        elif event.type() is QEvent.Type.WindowBlocked:  # a click may come before the focus
            self._watch_windows()
        return False

    def _is_held(self, event: QKeyEvent) -> bool:
        """X11 repeats by a release and a press at one instant, which a busy Qt fails to pair."""
        moment = event.nativeScanCode(), event.timestamp()
        if event.type() is QEvent.Type.KeyRelease:
            # A key that comes back from a screen reader has lost its time.
            self._released = moment if all(moment) else None
            return event.isAutoRepeat()
        return event.isAutoRepeat() or moment == self._released


def _drop_repeat(event: QKeyEvent) -> bool:
    """A held key repeats only if it moves or types. Any other acts once."""
    if event.key() in _REPEATING:
        return False
    focus = QApplication.focusWidget()
    in_text = focus and focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    types = event.text() and event.text().isprintable() and not _is_command(event)
    if in_text and (types or event.key() in _ERASING):
        return False
    event.accept()  # which, for a ShortcutOverride, keeps the key from the shortcuts
    return True


def _is_command(event: QKeyEvent) -> bool:
    return bool(
        event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
    )


def _press_as_latin(event: QKeyEvent) -> bool:
    """On Linux, Qt finds a shortcut's letter only if one of the layouts is Latin."""
    letter = _LETTER_AT.get(event.nativeScanCode()) if sys.platform == "linux" else None
    if not letter or event.type() is not QEvent.Type.KeyPress or event.key() not in _OTHER_SCRIPTS:
        return False
    receiver = QApplication.focusWidget() or QApplication.activeWindow()
    if receiver is None:
        return False
    # With its own text, so that it still types its own letter.
    latin = QKeyEvent(event.type(), letter, event.modifiers(), event.text(), event.isAutoRepeat())
    QApplication.sendEvent(receiver, latin)
    return True


def _widgets_under(window: QWindow, event: QMouseEvent | QWheelEvent) -> Iterator[QWidget]:
    """The innermost first."""
    top = QWidget.find(window.winId())
    widget = top.childAt(event.position()) if top else None
    while widget and not widget.isWindow():
        yield widget
        widget = widget.parentWidget()


class _SecondHalf:
    """Drops a double click's second half if it would land on another widget than the first did.

    The events' own times count, so it holds however long a page or dialog takes to open.
    """

    def __init__(self) -> None:
        self._first: tuple[int, QPointF, QObject] | None = None
        self._dropping = False

    def take(self, window: QWindow, event: QMouseEvent) -> bool:
        if event.type() is QEvent.Type.MouseButtonPress:
            under = next(_widgets_under(window, event), window)
            self._dropping = self._strays(event, under)
            if not self._dropping:
                self._first = event.timestamp(), event.globalPosition(), under
        dropped = self._dropping
        self._dropping &= event.type() is not QEvent.Type.MouseButtonRelease
        return dropped

    def _strays(self, press: QMouseEvent, under: QObject) -> bool:
        if self._first is None:
            return False
        time, place, target = self._first
        # A press that is passed on, or played again as a menu closes, has the same time.
        soon = 0 < press.timestamp() - time < QApplication.doubleClickInterval()
        near = (press.globalPosition() - place).manhattanLength() < _DOUBLE_TAP_PX
        return soon and near and under is not target


class _WheelGuard(QObject):
    """Has the wheel scroll the page, and never change a choice that passes under the pointer."""

    def cover(self, widgets: Iterator[QWidget]) -> None:
        for widget in widgets:
            if isinstance(widget, QComboBox | QAbstractSpinBox | QSlider | QTabBar):
                widget.installEventFilter(self)
                if widget.focusPolicy() is Qt.FocusPolicy.WheelFocus:
                    widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QWheelEvent):
            event.ignore()
        return isinstance(event, QWheelEvent)


class _FingerScroll:
    """Holds a finger's press back until it proves a tap, a scroll or some other drag.

    QScroller's own touch gesture would also click whatever the finger scrolled by.
    """

    def __init__(self) -> None:
        self._held: list[QMouseEvent] = []
        self._scroller: QScroller | None = None
        self._stopped_a_glide = False
        self._passing_on = False

    def take(self, window: QWindow, event: QMouseEvent) -> bool:
        kind = event.type()
        if self._passing_on:
            return False
        if kind is QEvent.Type.MouseButtonPress:
            return self._press(window, event)
        if self._scroller:
            return self._scroll(event)
        if not self._held:
            return False
        if kind is QEvent.Type.MouseButtonDblClick:
            self._held.append(QMouseEvent(event))
            return True
        if kind is QEvent.Type.MouseMove:
            return self._move(window, event)
        if self._stopped_a_glide:
            self._held = []
            return True
        return self._pass_on(window)

    def _press(self, window: QWindow, event: QMouseEvent) -> bool:
        bars = _scroll_bars(window, event)
        self._held, self._scroller = [QMouseEvent(event)] if bars else [], None
        scrollers = [QScroller.scroller(area.viewport()) for _, area in bars]
        self._stopped_a_glide = any(s.state() is QScroller.State.Scrolling for s in scrollers)
        for scroller in scrollers:
            scroller.stop()
        return bool(bars)

    def _move(self, window: QWindow, event: QMouseEvent) -> bool:
        press = self._held[0]
        moved = event.position() - press.position()
        if moved.manhattanLength() < 2 * QApplication.startDragDistance():  # a finger wobbles
            return True
        sideways = abs(moved.x()) > abs(moved.y())
        way = Qt.Orientation.Horizontal if sideways else Qt.Orientation.Vertical
        area = next((a for bar, a in _scroll_bars(window, press) if bar.orientation() is way), None)
        if area is None:
            return self._pass_on(window)
        self._held, self._scroller = [], _scroller_of(area)
        self._scroll(press)
        return self._scroll(event)

    def _scroll(self, event: QMouseEvent) -> bool:
        step = {
            QEvent.Type.MouseButtonPress: QScroller.Input.InputPress,
            QEvent.Type.MouseButtonRelease: QScroller.Input.InputRelease,
        }.get(event.type(), QScroller.Input.InputMove)
        if self._scroller and Shiboken.isValid(self._scroller):  # its page may have gone
            self._scroller.handleInput(step, event.position(), event.timestamp())
        return True

    def _pass_on(self, window: QWindow) -> bool:
        held, self._held, self._passing_on = self._held, [], True
        for event in held:
            QApplication.sendEvent(window, event)
        self._passing_on = False
        return False


def _scroll_bars(
    window: QWindow, press: QMouseEvent
) -> list[tuple[QScrollBar, QAbstractScrollArea]]:
    """Those that have somewhere to go, of the areas that the finger is in."""
    under = list(_widgets_under(window, press))
    if under and isinstance(under[0], QScrollBar):
        return []
    return [
        (bar, area)
        for area in under
        if isinstance(area, QAbstractScrollArea)
        for bar in (area.verticalScrollBar(), area.horizontalScrollBar())
        if bar.maximum() > bar.minimum()
    ]


def _scroller_of(area: QAbstractScrollArea) -> QScroller:
    scroller, metric = QScroller.scroller(area.viewport()), QScrollerProperties.ScrollMetric
    properties = scroller.scrollerProperties()
    properties.setScrollMetric(metric.DragStartDistance, 0.0)
    properties.setScrollMetric(metric.OvershootDragDistanceFactor, 0.0)
    properties.setScrollMetric(metric.OvershootScrollDistanceFactor, 0.0)
    scroller.setScrollerProperties(properties)
    return scroller
