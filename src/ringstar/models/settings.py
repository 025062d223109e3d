"""What the app remembers between runs, in one small JSON file."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Generic, TypeVar, cast

from PySide6.QtCore import QObject, Signal

from ringstar.core.errors import InputError
from ringstar.core.fields import JsonObject, check_format
from ringstar.core.jsonfile import read_file, write_file
from ringstar.models.folders import set_aside
from ringstar.models.playback import Speed

FORMAT = "ringstar-settings"
VERSION = 1

_Value = TypeVar("_Value")


@dataclass(frozen=True)
class Setting(Generic[_Value]):
    """The key and default of one stored value. A value of another type reads as the default."""

    key: str
    default: _Value


class Appearance(StrEnum):
    """Which theme the window wears."""

    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


class Language(StrEnum):
    """Which language the window speaks."""

    SYSTEM = "system"
    ENGLISH = "en"
    DANISH = "da"
    GERMAN = "de"
    SPANISH = "es"


LANGUAGE = Setting("language", Language.SYSTEM)
MUTED = Setting("muted", False)
VOLUME = Setting("volume", 75)
SPEED = Setting("animation_speed", Speed.NORMAL)
AUTOPLAY = Setting("autoplay", True)
REDUCED_MOTION = Setting("reduced_motion", False)
APPEARANCE = Setting("appearance", Appearance.SYSTEM)
RECENT_FILES: Setting[list[str]] = Setting("recent_files", [])


class Settings(QObject):
    """The stored values, written at each change. With no `path`, nothing is kept."""

    changed = Signal()
    damage_found = Signal(Path)
    write_failed = Signal(str)
    """With the system's reason. The value still holds for this run."""

    def __init__(self, path: Path | None = None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._path = path
        self.damaged_file: Path | None = None
        """Where an unreadable settings file now is, if one was found."""
        self._values = self._read()

    def get(self, setting: Setting[_Value]) -> _Value:
        value, kind = self._values.get(setting.key), type(setting.default)
        if issubclass(kind, StrEnum) and value in list(kind):
            return cast(_Value, kind(cast(str, value)))
        return value if type(value) is kind else setting.default

    def set(self, setting: Setting[_Value], value: _Value) -> None:
        if self.get(setting) == value:
            return
        self._values[setting.key] = value
        # Over the file as it is now, since another copy of the app may have changed it.
        stored = {"format": FORMAT, "version": VERSION, **self._read(), setting.key: value}
        if self._path:
            try:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                write_file(self._path, stored)
            except OSError as error:
                self.write_failed.emit(error.strerror)
        self.changed.emit()

    def _read(self) -> JsonObject:
        try:
            return read_file(self._path, _checked) if self._path else {}
        except InputError as error:
            if self._path and not isinstance(
                error.__cause__, FileNotFoundError | NotADirectoryError
            ):
                self.damaged_file = set_aside(self._path)
                self.damage_found.emit(self.damaged_file)
                if self.damaged_file == self._path:
                    self._path = None  # it could not be moved, and must not be overwritten
            return {}


def _checked(fields: JsonObject) -> JsonObject:
    check_format(fields, FORMAT, VERSION)
    return fields
