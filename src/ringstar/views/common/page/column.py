"""A column of panels."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QScrollBar, QVBoxLayout, QWidget

from ringstar.views.common import theme

PAGE_KEYS: dict[int, QScrollBar.SliderAction] = {
    Qt.Key.Key_PageUp: QScrollBar.SliderAction.SliderPageStepSub,
    Qt.Key.Key_PageDown: QScrollBar.SliderAction.SliderPageStepAdd,
}
_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly


class _Content(QWidget):
    def __init__(self, column: "Column") -> None:
        super().__init__(column)
        self.column = column
        self.rows = QVBoxLayout(self)
        self.rows.setContentsMargins(0, 0, 0, 0)

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.LayoutRequest and self.column.snug:
            self.column.updateGeometry()  # a scroll area keeps this from its parent
        return super().event(event)

    def heightForWidth(self, width: int) -> int:
        """A scroll area scrolls below this height, which would else be the preferred one."""
        return max(self.rows.minimumHeightForWidth(width), self.rows.minimumSize().height())


class Column(QScrollArea):
    """Widgets one above another, which scroll rather than overlap when there is too little room."""

    def __init__(
        self, parent: QWidget | None = None, *, holding: QWidget | None = None, snug: bool = False
    ) -> None:
        """It takes what it is `holding` from wherever a form has put it."""
        super().__init__(parent, widgetResizable=True)
        self.setProperty("role", "bare")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.snug = snug
        """Whether it asks for just the height of what is in it."""
        self.content = content = _Content(self)
        self._rows = content.rows
        self._rows.addStretch()
        self.setWidget(content)
        content.setAutoFillBackground(False)
        if holding:
            holding.setParent(content)
            holding.show()
            self.fill([(holding, 1)])

    @staticmethod
    def holding(widget: QWidget) -> "Column | None":
        content = widget.parentWidget()
        return content.column if isinstance(content, _Content) else None

    @staticmethod
    def turn_pages(within: QWidget, key: int) -> None:
        """Page Up and Page Down scroll whichever columns overflow, since none takes the focus."""
        for column in within.findChildren(Column):
            column.verticalScrollBar().triggerAction(PAGE_KEYS[key])

    def fill(self, widgets: Sequence[tuple[QWidget, int]], *, at_foot: bool = False) -> None:
        """With each widget's stretch. They are already children of `content`."""
        for widget in self.content.findChildren(QWidget, options=_DIRECT):
            self._rows.removeWidget(widget)
        self._rows.setSpacing(theme.em(0.6))
        self._rows.setStretch(0, not any(stretch for _, stretch in widgets))
        for widget, stretch in widgets:
            self._rows.insertWidget(self._rows.count() - (not at_foot), widget, stretch)
        self.updateGeometry()

    def hasHeightForWidth(self) -> bool:
        return self.snug

    def heightForWidth(self, width: int) -> int:
        return self.content.heightForWidth(width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A scroll bar would else stay for ever, by making the words wrap anew."""
        fits = self.snug and self.heightForWidth(self.width()) <= self.height()
        off, as_needed = Qt.ScrollBarPolicy.ScrollBarAlwaysOff, Qt.ScrollBarPolicy.ScrollBarAsNeeded
        self.setVerticalScrollBarPolicy(off if fits else as_needed)
        super().resizeEvent(event)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(6), theme.em())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the arrows are the game's
