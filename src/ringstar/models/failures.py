"""Failures in the player's language, and the log that keeps their details."""

import sys
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from ringstar import __version__
from ringstar.core.errors import InputError
from ringstar.core.text import isolated
from ringstar.models.folders import data_folder

_LONGEST_LOG = 1_000_000


def reason(error: BaseException) -> str:
    """A clause. The system's own reasons stay in its language."""
    if isinstance(error, InputError):
        return error.words(lambda text: QCoreApplication.translate("InputError", text), isolated)
    return getattr(error, "strerror", None) or str(error)


def log_file() -> Path:
    return data_folder() / "errors.log"


def log(details: str, file: Path | None = None) -> None:
    if sys.stderr:
        sys.stderr.write(details)
    file = file or log_file()
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        if file.exists() and file.stat().st_size > _LONGEST_LOG:
            file.replace(file.with_suffix(".old"))
        with file.open("a", encoding="utf-8", errors="replace") as opened:
            opened.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} Ringstar {__version__}\n{details}\n")
