"""A board lists what can be chosen on it once; mouse, keyboard and screen readers all use that."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QAbstractButton, QWidget

from ringstar.views.common import theme
from ringstar.views.common.speech import pass_focus

_ALONG = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_ACROSS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
ARROW_KEYS = (*_ALONG, *_ACROSS)
CHOOSING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


@dataclass(frozen=True)
class Target:
    """One thing on a board that can be chosen, such as a counter or a hole."""

    key: Hashable
    shape: QPainterPath
    """Where it is, in the widget's coordinates. It may have several parts."""
    name: str
    """What a screen reader says."""
    row: int = 0
    """Left and Right go round all targets; Up and Down go from row to row."""
    enabled: bool = True
    """If not, a screen reader can still read it, but nothing can point at it or choose it."""


class _StandIn(QAbstractButton):
    """An unseen button over a target, for its focus and its place in the accessibility tree."""

    focus_changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.spent = False
        self.target: Target | None = None
        self.setUpdatesEnabled(False)  # or each would be painted with every frame of the board

    def cover(self, target: Target) -> None:
        self.target = target
        if target.name != self.accessibleName():
            self.setAccessibleName(target.name)
        self.setEnabled(target.enabled)
        self.setGeometry(target.shape.boundingRect().toAlignedRect())

    def spend(self) -> None:
        """Stand for nothing any more, and go when the focus does."""
        self.spent = True
        self.clicked.disconnect()
        self.setAccessibleName("")

    def paintEvent(self, event: QPaintEvent) -> None:
        pass

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.focus_changed.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.focus_changed.emit()
        if self.spent and self.window().focusWidget() is not self:
            self.deleteLater()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()


class TargetView(QWidget):
    """A widget whose `Target`s can be chosen by mouse, keyboard or screen reader.

    Give it no targets while nothing can be chosen. Input that it has no use for goes on to its
    parent, which is how a click during an animation skips it.
    """

    activated = Signal(Hashable)
    """With the target's key."""
    pointed_changed = Signal(Hashable)
    """With the key that the mouse or the keyboard now points at, or None."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._targets: dict[Hashable, Target] = {}
        self._stand_ins: dict[Hashable, _StandIn] = {}
        self._pointed: Hashable | None = None
        self._pressed: Hashable | None = None
        self._mouse: QPointF | None = None
        self._last_press: QPointF | None = None
        self._by_keyboard = False

    @property
    def targets(self) -> tuple[Target, ...]:
        """Those that can be chosen."""
        return tuple(self._targets.values())

    @property
    def pointed(self) -> Hashable | None:
        return self._pointed

    def set_targets(self, targets: Sequence[Target]) -> None:
        """Where two overlap, the earlier one is on top."""
        before, self._targets = self._targets, {t.key: t for t in targets if t.enabled}
        for key in before.keys() - self._targets:
            if self.window().focusWidget() is self._stand_ins[key]:
                self._take_focus_from(key)
        for key in self._stand_ins.keys() - {target.key for target in targets}:
            gone = self._stand_ins.pop(key)
            gone.hide()
            gone.deleteLater()
        for target in targets:
            stand_in = self._stand_ins.get(target.key) or self._add_stand_in(target.key)
            if stand_in.target is not target:
                stand_in.cover(target)
        if self._pressed not in self._targets:
            self._pressed = None
        if self._by_keyboard:
            kept = self._pointed if self._pointed in self._targets else None
            first = next(iter(self._targets), None) if kept is None else kept
            focused = self.window().focusWidget()
            if len(self._targets) == 1 and isinstance(focused, _StandIn) and focused.spent:
                self._point(first, by_keyboard=True)  # no choice, so no need to read it out
            else:
                self._focus(first)
        else:
            self.point_with_mouse(self._mouse)

    def target_at(self, position: QPointF) -> Hashable | None:
        """Override where shapes are too rough a guide to what is under the mouse."""
        return next((t.key for t in self._targets.values() if t.shape.contains(position)), None)

    def point_with_mouse(self, position: QPointF | None) -> None:
        """Also for drags, which bring no mouse events."""
        self._mouse = position
        key = None if position is None else self.target_at(position)
        self._point(key if key in self._targets else None)

    def point_with_keyboard(self, key: Hashable) -> None:
        """Take the focus to this target, if it can be chosen, so that Enter chooses it."""
        if key in self._targets:
            self._stand_ins[key].setFocus()
            self._point(key, by_keyboard=True)

    def cancel_click(self) -> None:
        """The press has become a drag, so its release chooses nothing."""
        self._pressed = None

    def paint_focus(self, painter: QPainter) -> None:
        """Call last in `paintEvent`."""
        target = self._targets.get(self._pointed)
        if target and self._by_keyboard and self._stand_ins[target.key].hasFocus():
            width = theme.em(0.2)
            painter.strokePath(target.shape, QPen(theme.Materials.shadow, width * 2))
            painter.strokePath(target.shape, QPen(theme.Materials.highlight, width))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.point_with_mouse(event.position())

    def leaveEvent(self, event: QEvent) -> None:
        self._mouse = None
        if not self._by_keyboard:
            self._point(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._last_press = event.position()
        self.point_with_mouse(event.position())
        self._pressed = self._pointed if event.button() is Qt.MouseButton.LeftButton else None
        event.setAccepted(self._pressed is not None)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double click is no second choice."""
        self._pressed = None
        # Qt also reports two quick taps as one, however far apart they are.
        last = self._last_press
        if last is None or (event.position() - last).manhattanLength() > theme.em(1.5):
            self.mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed is not None and pressed == self.target_at(event.position()):
            self.activated.emit(pressed)

    def focusInEvent(self, event: QFocusEvent) -> None:
        tabbed = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        if event.reason() in tabbed and self._targets:
            self._focus(next(iter(self._targets)))
        super().focusInEvent(event)

    def focusNextPrevChild(self, next: bool) -> bool:
        # Tab leaves the board as a whole, from the board's own place in the order.
        if isinstance(self.focusWidget(), _StandIn):
            self._point(None)
            self.setFocus()
        return super().focusNextPrevChild(next)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if not self._targets or key not in (*ARROW_KEYS, *CHOOSING_KEYS):
            event.ignore()
        elif key in CHOOSING_KEYS and event.isAutoRepeat():
            pass
        elif not self._by_keyboard or self._pointed is None:
            # The first key only shows where the keyboard points.
            self._focus(self.targets[0].key if self._pointed is None else self._pointed)
        elif key in CHOOSING_KEYS:
            self.activated.emit(self._pointed)
        else:
            self._focus(self._neighbour(self._targets[self._pointed], key).key)

    def _neighbour(self, start: Target, key: Qt.Key) -> Target:
        targets = self.targets
        rows = sorted({target.row for target in targets})
        if key in _ALONG or len(rows) == 1:
            return targets[(targets.index(start) + (_ALONG | _ACROSS)[key]) % len(targets)]
        row = rows[(rows.index(start.row) + _ACROSS[key]) % len(rows)]
        here = start.shape.boundingRect().center()
        return min(
            (target for target in targets if target.row == row),
            key=lambda target: (target.shape.boundingRect().center() - here).manhattanLength(),
        )

    def _take_focus_from(self, key: Hashable) -> None:
        """A screen reader names whatever gets the focus, and drops news that comes meanwhile."""
        if QAccessible.isActive():
            spent = self._stand_ins[key]
            self._add_stand_in(key).stackUnder(spent)
            spent.spend()
        else:
            self.setFocus()

    def _add_stand_in(self, key: Hashable) -> _StandIn:
        self._stand_ins[key] = stand_in = _StandIn(self)
        stand_in.clicked.connect(partial(self._on_stand_in_clicked, key))
        stand_in.focus_changed.connect(self.update)  # the focus ring reaches beyond it
        stand_in.show()
        return stand_in

    def _on_stand_in_clicked(self, key: Hashable, checked: bool = False) -> None:
        if key in self._targets:
            self.activated.emit(key)

    def _focus(self, key: Hashable | None) -> None:
        focused = self.window().focusWidget()
        if key is not None and (focused is self or self.isAncestorOf(focused)):
            pass_focus(self._stand_ins[key])
        self._point(key, by_keyboard=True)

    def _point(self, key: Hashable | None, *, by_keyboard: bool = False) -> None:
        if by_keyboard != self._by_keyboard:
            self._by_keyboard = by_keyboard
            self.update()
        if key is not None and not self._by_keyboard:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        elif self.testAttribute(Qt.WidgetAttribute.WA_SetCursor):  # asked with every frame
            self.unsetCursor()
        if key != self._pointed:
            self._pointed = key
            self.pointed_changed.emit(key)
            self.update()
