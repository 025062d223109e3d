"""Words laid over a board, where they move nothing else."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, QSize, Qt, QTimer, Slot
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QWidget

from ringstar.core.seats import Colour
from ringstar.views.common import theme
from ringstar.views.common.forms import clear_layout, set_role
from ringstar.views.common.page.column import Column
from ringstar.views.common.page.facing import Turned, frame
from ringstar.views.common.shapes import Badge
from ringstar.views.common.wrapped import WrappedLabel

Answers = Mapping[str, Callable[[], object]]
"""What each button says, and what it does."""

_WIDEST_EMS = 46


class Note(QFrame):
    """A card along the top or the foot of a widget, with a button for each answer.

    With no answers, clicks go through it.
    """

    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self.hide()
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._over, self._at_top, self._at_foot = over, True, False
        self.corners: Callable[[], Iterable[QRectF]] = tuple
        """What lies in the board's corners, as the reader sees it. The card makes way."""
        self.turned = Turned(self)
        self.badge, self.text = Badge(self), WrappedLabel(self)
        self._column, self._answers = Column(self, holding=self.text, snug=True), QHBoxLayout()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.badge)
        row.addWidget(self._column, 1)
        row.addLayout(self._answers)
        self._expiry = QTimer(self, singleShot=True)
        self._expiry.timeout.connect(self.dismiss)
        over.installEventFilter(self)

    def say(
        self,
        text: str,
        answers: Answers | None = None,
        *,
        at_top: bool = True,
        warning: bool = False,
        closable: bool = False,
        colour: Colour | None = None,
    ) -> None:
        """With a `colour` it is for that player, and bears their badge. An answer dismisses it."""
        answers = {**(answers or {}), **({self.tr("Close"): self.dismiss} if closable else {})}
        self.dismiss()
        self._at_top = at_top
        self.turned.set_solid(bool(answers))
        set_role(self, "warning" if warning else "seat" if colour else "")
        set_role(self.text, "heading" if colour else "")
        self.badge.show_colour(colour, 2.4)
        self.text.setText(text)
        clear_layout(self._answers)
        for label, answer in answers.items():
            button = QPushButton(label, self, autoDefault=True)
            button.setAccessibleDescription(text)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(partial(self._answer, answer))
            self._answers.addWidget(button)
            button.show()
        self._place()
        self.raise_()
        self.show()

    def fade_after(self, milliseconds: int) -> None:
        self._expiry.start(milliseconds)

    def face(self, turns: int, *, at_foot: bool) -> None:
        """To a player who sits that far round; `at_foot` keeps it at their edge."""
        self._at_foot = at_foot
        self.turned.face(turns)
        if not self.isHidden():
            self._place()

    @Slot()
    def dismiss(self) -> None:
        if self.isAncestorOf(self.window().focusWidget()):
            self._over.setFocus()
        self._expiry.stop()
        self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize and not self.isHidden():
            self._place()
        elif event.type() is QEvent.Type.StyleChange and not self.isHidden():
            QTimer.singleShot(0, self, self._place)  # once the words have their new font
        return False

    def _answer(self, answer: Callable[[], object], checked: bool = False) -> None:
        self.dismiss()
        answer()

    def _place(self) -> None:
        gap, (seen, onto) = theme.em(0.4), frame(self._over.rect(), self.turned.turns)
        room = seen.toRect().adjusted(gap, gap, -gap, -gap)
        area = self._area_in(room)
        for corner in map(QRectF.toAlignedRect, self.corners()):
            if not corner.intersects(QRect(room.left(), area.top(), room.width(), area.height())):
                continue
            if room.width() - corner.width() < 2 * self._answers.sizeHint().width():
                room.setBottom(corner.top() - 1)  # beside it, the buttons would squeeze the words
            elif corner.center().x() < room.center().x():
                room.setLeft(corner.right() + gap)
            else:
                room.setRight(corner.left() - gap)
            area = self._area_in(room)
        self.turned.lay(onto.mapRect(area))

    def _area_in(self, room: QRect) -> QRect:
        self._column.updateGeometry()
        round_text = self.sizeHint().width() - self._column.sizeHint().width()
        unwrapped = self.text.width_within(theme.em(_WIDEST_EMS) - round_text) + round_text
        width = min(room.width(), unwrapped)
        size = QSize(width, min(self.heightForWidth(width), room.height()))
        top = room.top() if self._at_top and not self._at_foot else room.bottom() - size.height()
        return QRect(room.center().x() - width // 2, top, width, size.height())
