"""The middle of a game's page: the board, and what lies over it so that nothing has to move."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer, Slot
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QFrame,
    QGridLayout,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from ringstar.views.common import theme
from ringstar.views.common.forms import Form
from ringstar.views.common.icons import icon
from ringstar.views.common.page.column import Column
from ringstar.views.common.page.narrator import Cheer
from ringstar.views.common.page.podium import Podium
from ringstar.views.common.speech import pass_focus
from ringstar.views.common.wrapped import WrappedLabel

_CHEER_MS = 3500


class Message(QFrame):
    """A few sentences at the top of the board, with Try again if they tell of a failure."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.hide()
        form = Form(self, "page_message", WrappedLabel)
        self.text = form.child(WrappedLabel, "text")
        self._column = Column(self)
        self._column.snug = True
        self._column.hold(self.text)
        form.child(QBoxLayout, "row").insertWidget(0, self._column, 1)
        self._again = form.child(QAbstractButton, "again")
        self._again.clicked.connect(self._on_again)
        self.retry: Callable[[], object] | None = None
        close = form.child(QAbstractButton, "dismiss")
        close.setIcon(icon("close"))
        close.clicked.connect(self.dismiss)

    def tell(self, text: str, retry: Callable[[], object] | None = None) -> None:
        self.text.setText(text)
        self._column.updateGeometry()
        self.retry = retry
        self._again.setVisible(retry is not None)
        self.show()

    @Slot()
    def dismiss(self) -> None:
        if self.isAncestorOf(self.window().focusWidget()) and (stage := self.parentWidget()):
            stage.setFocus()
        self.retry = None
        self.hide()

    @Slot()
    def _on_again(self) -> None:
        retry = self.retry
        self.dismiss()
        if retry:
            retry()


class CheerCard(QFrame):
    """One player on the podium, for a few seconds. Clicks go through it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.hide()
        self.setProperty("role", "card")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.headline, self.podium = WrappedLabel(self), Podium(self)
        self.headline.setProperty("role", "title")
        self.headline.setAlignment(Qt.AlignmentFlag.AlignCenter)
        rows = QVBoxLayout(self)
        rows.addWidget(self.headline)
        rows.addWidget(self.podium)
        self._over = QTimer(self, singleShot=True, interval=_CHEER_MS)
        self._over.timeout.connect(self.hide)

    def cheer(self, cheer: Cheer, *, animated: bool) -> None:
        self.headline.setText(cheer.headline)
        self.podium.show_places({cheer.colour: cheer.place}, lambda colour: "")
        self.setFixedWidth(theme.em(19))
        self.setFixedHeight(self.heightForWidth(self.width()))
        self.show()
        self._over.start()
        if animated:
            self.podium.celebrate()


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
