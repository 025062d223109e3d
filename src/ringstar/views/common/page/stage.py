"""The middle of a game's page."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QVBoxLayout, QWidget

from ringstar.views.common.page.overlays import CheerCard, Message
from ringstar.views.common.speech import pass_focus


class Stage(QWidget):
    """The board, and the `message` and `cheer` that may lie over it. It takes the spare room."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.message, self.cheer = Message(self), CheerCard(self)
        self.board: QWidget | None = None
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.addWidget(self.cheer, 0, 0, Qt.AlignmentFlag.AlignCenter)
        at_top = QVBoxLayout()
        at_top.addWidget(self.message)
        at_top.addStretch(1)
        self._grid.addLayout(at_top, 0, 0)

    def set_board(self, board: QWidget) -> None:
        self.board = board
        self._grid.addWidget(board, 0, 0)
        board.lower()

    def hasHeightForWidth(self) -> bool:
        return False  # a message must not push the page about

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Not by a focus proxy, with which Tab would pass over all that comes before the board.
        if self.board:
            pass_focus(self.board)
