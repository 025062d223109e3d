"""Starts the window."""

import gc
import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Slot
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from ringstar import __version__
from ringstar.models import folders
from ringstar.models.settings import LANGUAGE, Settings
from ringstar.models.shelf import Shelf
from ringstar.views.shell.crash import CrashReporter
from ringstar.views.shell.language import Translations
from ringstar.views.shell.start_page import reading_pictures
from ringstar.views.shell.window import MainWindow

APP_ID = "org.ringstar.Ringstar"
"""Ties the window to its menu entry and taskbar icon. The installers use the same."""


class Application(QApplication):
    """The Qt application, which also opens the files that macOS hands it."""

    def __init__(self, arguments: Sequence[str]) -> None:
        # Chosen here, since choosing it later has PySide build QStyle's 570 enum members.
        os.environ["QT_STYLE_OVERRIDE"] = "Fusion"
        if "KDE" in os.environ.get("XDG_CURRENT_DESKTOP", "").upper().split(":"):
            # Qt's KDE theme reads no contrast setting. This one does, and hands the rest on to it.
            os.environ.setdefault("QT_QPA_PLATFORMTHEME", "xdgdesktopportal")
        # macOS sends the process's arguments as files to open, and Qt drops those that it has.
        words = ["ringstar", *arguments, *sys.orig_argv[1:]]
        # PySide crashes on a file name that is not UTF-8.
        super().__init__([word.encode(errors="replace").decode() for word in words])
        self.setApplicationName("Ringstar")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName(APP_ID)
        self.owner: WindowOwner | None = None

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and self.owner:  # a double-clicked file on macOS
            self.owner.window.files.open(Path(event.file()))
            return True
        return super().event(event)


class WindowOwner(QObject):
    """Holds the window, and builds it anew when the language changes."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.settings = Settings(folders.settings_file(), self)
        self._shelf = Shelf(folders.data_folder() / "games", self)
        self._translations = Translations(self)
        self.window = self._new_window()
        # Queued, since the menu that makes the change belongs to the window that goes.
        self.settings.changed.connect(self._follow_language, Qt.ConnectionType.QueuedConnection)

    def _new_window(self) -> MainWindow:
        self._language = self.settings.get(LANGUAGE)
        self._translations.use(self._language)
        return MainWindow(self.settings, self._shelf, folders.data_folder() / "results.json")

    @Slot()
    def _follow_language(self) -> None:
        if self.settings.get(LANGUAGE) is not self._language:
            old, self.window = self.window, self._new_window()
            old.hand_over(self.window)
            old.deleteLater()


def run(file: Path | None, qt_arguments: Sequence[str] = ()) -> int:
    # Or the taskbar takes the window for Python's. Installed, it is known by Ringstar.exe.
    if sys.platform == "win32" and not getattr(sys, "frozen", False):
        import ctypes

        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(APP_ID)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # everything is saved already
    app = Application(qt_arguments)
    sys.excepthook = CrashReporter(folders.data_folder() / "errors.log", app).report
    try:
        with reading_pictures():
            app.owner = owner = WindowOwner(app)
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
        app.exec()  # until the report is dismissed
        return 1
    gc.freeze()
    gc.enable()
    owner.window.show()
    if file:
        QTimer.singleShot(0, owner, lambda: owner.window.files.open(file))
    return app.exec()
