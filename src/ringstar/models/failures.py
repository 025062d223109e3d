"""Failures in the player's language, and the log that keeps their details."""

import sys
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from ringstar.core.error_log import add_entry
from ringstar.core.errors import InputError
from ringstar.core.text import isolated
from ringstar.models.folders import data_folder

_LONGEST_LOG = 1_000_000


class Trouble(Enum):
    """What can be wrong with one of the app's own files."""

    DAMAGED = auto()
    NEWER = auto()
    """A newer Ringstar wrote it, so it is neither used nor changed."""
    UNREAD = auto()
    PARTLY_UNREAD = auto()
    UNWRITTEN = auto()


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
        if file.exists() and file.stat().st_size > _LONGEST_LOG:
            file.replace(file.with_suffix(".old"))
        add_entry(file, details)
