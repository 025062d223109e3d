"""Says why Qt cannot start. With no Qt, there is no dialog or translator to say it with."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from ringstar.core.error_log import add_entry

if TYPE_CHECKING:
    from PySide6.QtCore import QMessageLogContext, QtMsgType

FAILED = 1
_ENGLISH = "Ringstar could not start. Installing it again may help; your games are kept."
# By Windows' number for each language.
_TRANSLATED = {
    0x06: "Ringstar kunne ikke starte. Det kan hjælpe at installere igen; dine spil bevares.",
    0x07: "Ringstar konnte nicht starten. Eine Neuinstallation kann helfen; deine Spiele bleiben"
    " erhalten.",
    0x0A: "Ringstar no ha podido iniciarse. Prueba a instalarlo de nuevo; tus partidas se"
    " conservan.",
}


@contextmanager
def importing_qt(*, with_box: bool = False) -> Iterator[None]:
    """A failed import ends the program with one line, a log entry and perhaps Windows' box."""
    try:
        yield
    except (ImportError, OSError) as error:
        import traceback

        log = _log(traceback.format_exc())
        _say(_missing_packages() or str(error))
        if with_box and sys.platform == "win32":
            _show_box(f"{error}\n\n{log or ''}".strip())
        raise SystemExit(FAILED) from error


def explain_an_abort() -> None:
    """Until the event loop runs, Qt's abort for want of a display or library becomes one line."""
    from PySide6.QtCore import QObject, QTimer, QtMsgType, qFormatLogMessage, qInstallMessageHandler

    said: list[str] = []

    def hear(kind: "QtMsgType", context: "QMessageLogContext", message: str) -> None:
        line = qFormatLogMessage(kind, context, message)
        said.append(line)
        if kind is QtMsgType.QtFatalMsg:
            _log("\n".join(said))
            _say(_missing_packages() or said[0])
            os._exit(FAILED)  # Qt aborts if this returns
        # A platform that fails is no news if the next one works.
        if not (context.category or "").startswith("qt.qpa."):
            print(line, file=sys.stderr)

    def stand_down() -> None:
        qInstallMessageHandler(None)
        waiter.deleteLater()

    qInstallMessageHandler(hear)
    waiter = QObject()
    QTimer.singleShot(0, waiter, stand_down)


def log_file() -> Path:
    """The app's usual log, found as Qt would find it."""
    if own := os.environ.get("RINGSTAR_HOME"):
        return Path(own, "errors.log")
    home = Path.home()
    data = {
        "win32": os.environ.get("LOCALAPPDATA") or home / "AppData" / "Local",
        "darwin": home / "Library" / "Application Support",
    }.get(sys.platform, os.environ.get("XDG_DATA_HOME") or home / ".local" / "share")
    return Path(data, "ringstar", "errors.log")


def _say(reason: str) -> None:
    if sys.stderr:
        print(f"ringstar: cannot start: {' '.join(reason.split())}", file=sys.stderr, flush=True)


def _log(details: str) -> Path | None:
    with suppress(OSError):
        file = log_file()
        add_entry(file, details)
        return file
    return None


def _missing_packages() -> str | None:
    from importlib.util import find_spec

    from ringstar.cli import system_packages

    pyside = find_spec("PySide6") if sys.platform == "linux" else None
    if pyside and pyside.origin:
        libraries = system_packages.missing_libraries(Path(pyside.origin).parent)
        return system_packages.advice(libraries) if libraries else None
    return None


def _show_box(details: str) -> None:
    if sys.platform == "win32":
        import ctypes

        language = ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF
        text = f"{_TRANSLATED.get(language, _ENGLISH)}\n\n{details}"
        error_icon_in_front = 0x10 | 0x10000
        ctypes.windll.user32.MessageBoxW(None, text, "Ringstar", error_icon_in_front)
