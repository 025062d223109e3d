"""The body of a dialog that may be taller than its window."""

from PySide6.QtCore import QEvent, QObject, QSize
from PySide6.QtWidgets import QScrollArea, QWidget


class FittedArea(QScrollArea):
    """As large as its content, and scrolls only where its maximum size is too small for that."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWidgetResizable(True)

    def sizeHint(self) -> QSize:
        content, bar = self.widget(), self.verticalScrollBar().sizeHint().width()
        if content is None:
            return QSize()
        width = max(self.minimumWidth(), content.sizeHint().width())
        width = min(width, self.maximumWidth() - bar)
        wrapped = content.heightForWidth(width)
        height = max(content.minimumSizeHint().height(), wrapped)
        height = height if wrapped >= 0 else content.sizeHint().height()
        return QSize(width + bar * (height > self.maximumHeight()), height)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.LayoutRequest and watched is self.widget():
            self.updateGeometry()
        return super().eventFilter(watched, event)
