"""Where the app keeps its own files."""

import os
from itertools import count
from pathlib import Path

from PySide6.QtCore import QStandardPaths

_Location = QStandardPaths.StandardLocation


def data_folder() -> Path:
    return _own_folder(_Location.GenericDataLocation)


def settings_file() -> Path:
    return _own_folder(_Location.GenericConfigLocation) / "settings.json"


def documents_folder() -> Path:
    folder = Path(QStandardPaths.writableLocation(_Location.DocumentsLocation))
    return folder if folder.is_dir() else Path.home()


def set_aside(path: Path) -> Path:
    """Give a damaged file a name that the app never writes to, and say where it now is."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    try:
        return path.rename(next(name for name in names if not name.exists()))
    except OSError:
        return path


def _own_folder(location: QStandardPaths.StandardLocation) -> Path:
    if home := os.environ.get("RINGSTAR_HOME"):
        return Path(home)
    return Path(QStandardPaths.writableLocation(location), "ringstar")
