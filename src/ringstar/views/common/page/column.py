"""A column of panels."""

from collections.abc import Iterable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QScrollArea, QVBoxLayout, QWidget

from ringstar.views.common import theme

_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly


class _Content(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.rows = QVBoxLayout(self)
        self.rows.setContentsMargins(0, 0, 0, 0)

    def heightForWidth(self, width: int) -> int:
        """A scroll area scrolls below this height, which would else be the preferred one."""
        return self.rows.minimumHeightForWidth(width)


class Column(QScrollArea):
    """Widgets one above another, which scroll rather than overlap when there is too little room."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, widgetResizable=True)
        self.setProperty("role", "bare")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.content = content = _Content(self)
        self._rows = content.rows
        self._rows.addStretch()
        self.setWidget(content)
        content.setAutoFillBackground(False)

    def fill(self, widgets: Iterable[tuple[QWidget, int]]) -> None:
        """With each widget's stretch. They are already children of `content`."""
        for widget in self.content.findChildren(QWidget, options=_DIRECT):
            self._rows.removeWidget(widget)
        self._rows.setSpacing(theme.em(0.6))
        for widget, stretch in widgets:
            self._rows.insertWidget(self._rows.count() - 1, widget, stretch)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(10), theme.em(3))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the arrows are the game's
