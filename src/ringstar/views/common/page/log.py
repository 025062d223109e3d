"""The game so far, in words."""

from collections.abc import Iterable

from PySide6.QtCore import Qt, QUrl, Slot
from PySide6.QtGui import (
    QFont,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextImageFormat,
    QTextOption,
)
from PySide6.QtWidgets import QTextEdit, QWidget

from ringstar.core.seats import Colour
from ringstar.views.common import theme
from ringstar.views.common.page.narrator import Line
from ringstar.views.common.shapes import badge_icon

MOST_LINES = 2000


class MoveLog(QTextEdit):
    """The list of what has happened. It follows the newest line until it is scrolled back."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, readOnly=True, undoRedoEnabled=False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.document().setMaximumBlockCount(MOST_LINES)
        self.document().setDocumentMargin(0)
        self._following = True
        self.verticalScrollBar().rangeChanged.connect(self._follow)
        self.verticalScrollBar().actionTriggered.connect(self._on_scrolled)

    def retell(self, lines: Iterable[Line]) -> None:
        self.clear()
        self._following = True
        self.add_lines(lines)

    def add_lines(self, lines: Iterable[Line]) -> None:
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        indent = theme.em(1.35)
        block = QTextBlockFormat()
        block.setLeftMargin(indent)
        block.setTextIndent(-indent)
        block.setBottomMargin(theme.em(0.3))
        block.setTabPositions([QTextOption.Tab(indent, QTextOption.TabType.LeftTab)])
        for line in lines:
            if cursor.atStart():
                cursor.setBlockFormat(block)
            else:
                cursor.insertBlock(block)
            self._write(cursor, line)
        cursor.endEditBlock()

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return None
        return badge_icon(Colour(QUrl(name).path())).pixmap(theme.em(), theme.em())

    def _write(self, cursor: QTextCursor, line: Line) -> None:
        if line.colour is not None:
            badge = QTextImageFormat()
            badge.setName(f"seat:{line.colour}")
            badge.setWidth(theme.em())
            badge.setHeight(theme.em())
            badge.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
            cursor.insertImage(badge)
        style = QTextCharFormat()
        style.setFontWeight(QFont.Weight.Bold if line.notable else QFont.Weight.Normal)
        cursor.insertText("\t" + line.text, style)

    @Slot()
    def _follow(self) -> None:
        if self._following:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    @Slot()
    def _on_scrolled(self) -> None:
        bar = self.verticalScrollBar()
        self._following = bar.sliderPosition() >= bar.maximum()
