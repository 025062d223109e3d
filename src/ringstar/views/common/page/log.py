"""The game so far, in words."""

from collections.abc import Iterable
from itertools import islice

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Slot
from PySide6.QtGui import (
    QFont,
    QPainter,
    QPaintEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextOption,
)
from PySide6.QtWidgets import QFrame, QScroller, QSizePolicy, QTextEdit, QVBoxLayout, QWidget

from ringstar.core.seats import Colour
from ringstar.views.common import theme
from ringstar.views.common.forms import plain_label
from ringstar.views.common.page.narrator import Line
from ringstar.views.common.shapes import draw_badge

_MOST_LINES = 2000
_NOBODY = -1


class MoveLog(QTextEdit):
    """The list of what has happened. It follows the newest line until it is scrolled back.

    For screen readers it has a caret, and holds only text: the seats' shapes are painted over it.
    """

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, readOnly=True, undoRedoEnabled=False)
        self.setObjectName("log")
        self.setAccessibleName(self.tr("Move log"))
        self.setPlaceholderText(self.tr("Nothing yet."))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(theme.em(3))
        self.panel = QFrame(parent)
        self.panel.setProperty("role", "panel")
        rows = QVBoxLayout(self.panel)
        rows.addWidget(plain_label(self.tr("What happened"), "heading"))
        rows.addWidget(self, 1)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByKeyboard)
        self.setWordWrapMode(QTextOption.WrapMode.WordWrap)  # never inside a name
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.document().setMaximumBlockCount(_MOST_LINES)
        self.document().setDocumentMargin(0)
        self._following = True
        self.verticalScrollBar().rangeChanged.connect(self._follow)
        self.verticalScrollBar().actionTriggered.connect(self._on_scrolled)
        QScroller.scroller(self.viewport()).stateChanged.connect(self._on_scrolled)  # by finger

    def retell(self, latest_first: Iterable[Line]) -> None:
        self.clear()
        self._following = True
        kept = islice((line for line in latest_first if not line.routine), _MOST_LINES)
        self.add_lines(reversed(list(kept)))

    def add_lines(self, lines: Iterable[Line]) -> None:
        cursor, block = QTextCursor(self.document()), self._block_format()
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        for line in lines:
            if cursor.atStart():
                cursor.setBlockFormat(block)
            else:
                cursor.insertBlock(block)
            style = QTextCharFormat()
            style.setFontWeight(QFont.Weight.Bold if line.notable else QFont.Weight.Normal)
            cursor.insertText("\t" + line.text, style)
            cursor.block().setUserState(_NOBODY if line.colour is None else line.colour.seat)
        cursor.endEditBlock()
        if self._following and not self.hasFocus():  # a reader who comes here begins at the end
            self.setTextCursor(QTextCursor(self.document().lastBlock()))
            self._follow()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.FontChange and not self.document().isEmpty():
            cursor = QTextCursor(self.document())
            cursor.select(QTextCursor.SelectionType.Document)
            cursor.setBlockFormat(self._block_format())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        block = self.cursorForPosition(QPoint()).block()
        with QPainter(self.viewport()) as painter:
            while block.isValid():
                first_line = self.cursorRect(QTextCursor(block))
                if first_line.top() > event.rect().bottom():
                    break
                if block.userState() != _NOBODY and block.text():
                    middle = QPointF(theme.em(0.55), first_line.top() + first_line.height() / 2)
                    draw_badge(painter, list(Colour)[block.userState()], middle, theme.em(0.5))
                block = block.next()

    def _block_format(self) -> QTextBlockFormat:
        indent, block = theme.em(1.35), QTextBlockFormat()
        block.setLayoutDirection(self.layoutDirection())  # not that of a name that it begins with
        block.setLeftMargin(indent)
        block.setTextIndent(-indent)
        block.setBottomMargin(theme.em(0.3))
        block.setTabPositions([QTextOption.Tab(indent, QTextOption.TabType.LeftTab)])
        return block

    @Slot()
    def _follow(self) -> None:
        if self._following:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    @Slot()
    def _on_scrolled(self) -> None:
        bar = self.verticalScrollBar()
        self._following = bar.sliderPosition() >= bar.maximum()
