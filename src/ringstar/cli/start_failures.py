"""Says why Qt cannot start. With no Qt, there is no dialog or translator to say it with."""

import locale
import os
import shutil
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
_TRANSLATED = {
    "da": "Ringstar kunne ikke starte. Det kan hjælpe at installere igen; dine spil bevares.",
    "de": "Ringstar konnte nicht starten. Eine Neuinstallation kann helfen; deine Spiele bleiben"
    " erhalten.",
    "es": "Ringstar no ha podido iniciarse. Prueba a instalarlo de nuevo; tus partidas se"
    " conservan.",
}
# The desktops' own programs that show a text, which is their last argument.
_ALERT = ("on run argv", "display alert (item 1 of argv) as critical", "end run")
_BOXES = (
    ("osascript", *(word for line in _ALERT for word in ("-e", line))),
    ("zenity", "--error", "--no-markup", "--title", "Ringstar", "--text"),
    ("kdialog", "--title", "Ringstar", "--error"),
    ("notify-send", "--urgency=critical", "Ringstar"),
    ("xmessage", "-center"),
)


@contextmanager
def importing_qt(*, with_box: bool = False) -> Iterator[None]:
    """A failed import ends the program with one line, a log entry and perhaps a box."""
    try:
        yield
    except Exception as error:
        import traceback

        _tell(str(error), traceback.format_exc(), with_box=with_box)
        raise SystemExit(FAILED) from error


def explain_an_abort() -> None:
    """Until the event loop runs, Qt's abort for want of a display or library becomes one line."""
    from PySide6.QtCore import QObject, QTimer, QtMsgType, qFormatLogMessage, qInstallMessageHandler

    said: list[str] = []

    def hear(kind: "QtMsgType", context: "QMessageLogContext", message: str) -> None:
        line = qFormatLogMessage(kind, context, message)
        said.append(line)
        if kind is QtMsgType.QtFatalMsg:
            reason = next((each for each in said if each.startswith("qt.qpa.")), line)
            _tell(reason, "\n".join(said), with_box=True)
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


def _tell(reason: str, details: str, *, with_box: bool) -> None:
    reason, log = " ".join((_missing_packages() or reason).split()), ""
    with suppress(OSError):
        add_entry(log_file(), details)
        log = str(log_file())
    if sys.stderr:
        print(f"ringstar: cannot start: {reason}", file=sys.stderr, flush=True)
    if with_box and (sys.platform == "win32" or not (sys.stderr and sys.stderr.isatty())):
        _show_box(f"{reason}\n\n{log}".strip())


def _missing_packages() -> str | None:
    from importlib.util import find_spec

    from ringstar.cli import system_packages

    pyside = find_spec("PySide6") if sys.platform == "linux" else None
    if pyside and pyside.origin:
        libraries = system_packages.missing_libraries(Path(pyside.origin).parent)
        return system_packages.advice(libraries) if libraries else None
    return None


def _show_box(details: str) -> None:
    """For whoever double-clicked, and so sees no standard error."""
    if sys.platform == "win32":
        import ctypes

        language = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
        text = f"{_TRANSLATED.get(language[:2], _ENGLISH)}\n\n{details}"
        error_icon_in_front = 0x10 | 0x10000
        ctypes.windll.user32.MessageBoxW(None, text, "Ringstar", error_icon_in_front)
    elif box := next((each for each in _BOXES if shutil.which(each[0])), None):
        from subprocess import DEVNULL, Popen

        env = dict(os.environ)
        if getattr(sys, "frozen", False):  # the bundle's libraries would break a system program
            env["LD_LIBRARY_PATH"] = env.get("LD_LIBRARY_PATH_ORIG", "")
        language = env.get("LC_ALL") or env.get("LC_MESSAGES") or env.get("LANG", "")
        text = f"{_TRANSLATED.get(language[:2], _ENGLISH)}\n\n{details}"
        # It outlives this process, so that a script is not kept waiting for a click.
        Popen([*box, text], env=env, stdout=DEVNULL, stderr=DEVNULL, start_new_session=True)
