"""Keeps a hand that rests on the screen from locking everyone else out."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QEventPoint, QGuiApplication, QMouseEvent, QTouchEvent, QWindow
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget
from shiboken6 import Shiboken

from ringstar.views.common.page.facing import TapGlass
from ringstar.views.common.page.seat_card import SeatCard
from ringstar.views.common.targets import TargetView

_MOUSE = {
    QEventPoint.State.Pressed: QEvent.Type.MouseButtonPress,
    QEventPoint.State.Updated: QEvent.Type.MouseMove,
    QEventPoint.State.Released: QEvent.Type.MouseButtonRelease,
}


class LaterFingers(QObject):
    """Qt makes a mouse of the first finger only. If that chose nothing, a later one may choose."""

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self._page = page
        self._first_is_busy = False
        self._later: tuple[int, QWidget] | None = None
        """The finger that is being followed, and what it landed on."""
        page.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self._page and event.type() is QEvent.Type.Show:
            for window in QGuiApplication.topLevelWindows():
                window.installEventFilter(self)
        elif isinstance(event, QTouchEvent) and self._shows_page(watched):
            self._follow(event)
        # The resting hand's tremble must not pull the pointer away.
        return bool(self._later) and event.type() is QEvent.Type.MouseMove

    def _shows_page(self, window: QObject) -> bool:
        return isinstance(window, QWindow) and window.winId() == self._page.window().winId()

    def _follow(self, event: QTouchEvent) -> None:
        points = event.points()
        if event.type() in (QEvent.Type.TouchBegin, QEvent.Type.TouchCancel):
            self._later = None
            first = self._chosen_at(points[0].globalPosition()) if points else None
            self._first_is_busy = first.takes_taps if isinstance(first, SeatCard) else bool(first)
            return
        for point in points:
            lands = point.state() is QEventPoint.State.Pressed
            free = not (self._later or self._first_is_busy)
            if lands and free and (widget := self._chosen_at(point.globalPosition())):
                self._later = point.id(), widget
            if self._later and self._later[0] == point.id() and point.state() in _MOUSE:
                self._send(self._later[1], point, event)

    def _send(self, widget: QWidget, point: QEventPoint, touch: QTouchEvent) -> None:
        kind, at = _MOUSE[point.state()], point.globalPosition()
        left, none = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
        button = none if kind is QEvent.Type.MouseMove else left
        held = none if kind is QEvent.Type.MouseButtonRelease else left
        if held is none:
            self._later = None
        if Shiboken.isValid(widget):
            local, device = widget.mapFromGlobal(at), touch.pointingDevice()
            mouse = QMouseEvent(kind, local, at, button, held, touch.modifiers(), device)
            QApplication.sendEvent(widget, mouse)

    def _chosen_at(self, on_screen: QPointF) -> QWidget | None:
        """The widget that has something to choose there."""
        widget = self._page.childAt(self._page.mapFromGlobal(on_screen))
        if isinstance(widget, TargetView):
            key = widget.target_at(widget.mapFromGlobal(on_screen))
            return widget if any(key == target.key for target in widget.targets) else None
        return widget if isinstance(widget, QAbstractButton | SeatCard | TapGlass) else None
