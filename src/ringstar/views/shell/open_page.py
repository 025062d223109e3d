"""What is open in the window, as its menus see it: a game, the puzzles, the workshop or results."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QMetaObject, QObject, Qt, Signal
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QWidget

from ringstar.models.document import Document
from ringstar.views.common.sound import Sound
from ringstar.views.shell.menus import Menus


class OpenPage(QObject):
    """Owns a page of the window, and its connections to the menus."""

    sounded = Signal(Sound)

    page: QWidget
    """Its `windowTitle` goes into the window's."""
    document: Document | None = None
    puzzle_id: str | None = None
    """Among the puzzles: the one in play, or empty at the chooser."""
    menu_actions: Sequence[QAction] = ()
    """What it adds to the Play menu."""
    fills_screen = False
    """Whether it has its own way out of full screen, and so can do without the menu bar."""

    def __init__(self, menus: Menus, parent: QObject) -> None:
        super().__init__(parent)
        self._menus = menus
        self._connections: list[QMetaObject.Connection] = []

    def begin(self) -> None:
        """Called once the page is in the window."""

    def close(self) -> None:
        for connection in self._connections:
            QObject.disconnect(connection)
        self._menus.reset()
        self.page.hide()
        self.page.deleteLater()
        self.deleteLater()

    def _serve(self, action: QAction, slot: Callable[..., object]) -> None:
        self._connections.append(action.triggered.connect(slot))
        action.setEnabled(True)


def patiently(act: Callable[..., object], *arguments: object) -> None:
    """With the waiting cursor, for what may touch every stored game."""
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        act(*arguments)
    finally:
        QGuiApplication.restoreOverrideCursor()
