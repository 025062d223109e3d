"""Starts the window."""

import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from ringstar import __version__
from ringstar.models import folders
from ringstar.models.settings import Settings
from ringstar.models.shelf import Shelf
from ringstar.views.crash import CrashReporter
from ringstar.views.window import MainWindow

APP_ID = "org.ringstar.Ringstar"
"""Ties the window to its menu entry and taskbar icon. The installers use the same."""


class Application(QApplication):
    file_opened = Signal(object)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):  # how macOS passes on a double-clicked file
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def run(file: Path | None, qt_arguments: Sequence[str] = ()) -> int:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(APP_ID)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # everything is saved already
    app = Application(["ringstar", *qt_arguments])
    app.setApplicationName("Ringstar")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName(APP_ID)
    sys.excepthook = CrashReporter(folders.data_folder() / "errors.log", app).report
    try:
        window = MainWindow(
            Settings(folders.settings_file()), Shelf(folders.data_folder() / "games")
        )
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
        app.exec()  # until the report is dismissed
        return 1
    app.file_opened.connect(window.files.open)
    window.show()
    if file:
        QTimer.singleShot(0, window, lambda: window.files.open(file))
    return app.exec()
