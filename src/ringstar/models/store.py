"""A small JSON file of the app's own, shared with any other running copy."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QCoreApplication, QLockFile, QObject, Qt, QTimer, Signal, Slot

from ringstar.core import fields as read
from ringstar.core.errors import InputError, NewerVersionError, RefusedWriteError
from ringstar.core.fields import JsonObject
from ringstar.core.jsonfile import decode, encode, write_bytes
from ringstar.models.failures import Trouble, reason
from ringstar.models.folders import set_aside

UNREADABLE = "_unreadable"
_RETRY_MS = 3000
_LOCK_STALE_MS = 1000  # a write holds the lock for far less
_Value = TypeVar("_Value")
_Entry = TypeVar("_Entry")


@dataclass(frozen=True)
class Key(Generic[_Value]):
    """One stored value, of its default's type."""

    name: str
    default: _Value
    check: Callable[[_Value], _Value] = lambda value: value
    """Makes a value of the right type fit for use."""

    def read(
        self, fields: JsonObject, tell: Callable[[InputError], object] = lambda _: None
    ) -> _Value:
        """The default, if there is no value, or one of which it must `tell`."""
        if fields.get(self.name) is None:
            return self.default
        try:
            return self.check(read.as_type(fields[self.name], self.name, type(self.default)))
        except InputError as error:
            tell(error)
            return self.default


class Store(QObject):
    """The values in one JSON file, written at each change. With no `path`, nothing is kept.

    A change that cannot be written holds for this run, and is tried again until it ends.
    A value or an entry that cannot be read stays in the file, and is told of once.
    """

    changed = Signal()
    troubled = Signal(Trouble, Path, str)
    """With the cause. `UNWRITTEN` has none once the file has been written after all."""

    def __init__(
        self,
        file_format: str,
        path: Path | None,
        parent: QObject | None = None,
        upgrades: Sequence[Callable[[JsonObject], JsonObject]] = (),
    ) -> None:
        """The `upgrades` lead from version 1 to today's, a version at a time."""
        super().__init__(parent)
        self.path, self._upgrades = path, upgrades
        self._heading: JsonObject = {"format": file_format, "version": len(upgrades) + 1}
        self.troubles: dict[Trouble, tuple[Path, str]] = {}
        """The latest of each kind, for whoever connects later."""
        self.unreadable: dict[str, InputError] = {}
        """What has been asked for so far and could not be read, by its message."""
        self._unwritten: list[tuple[Key[Any], Callable[[Any], object]]] = []
        self._retry = QTimer(self, interval=_RETRY_MS)
        self._retry.timeout.connect(self.flush)
        self._values: JsonObject = {}
        self._parsed: tuple[bytes | None, JsonObject] = None, {}
        try:
            self._values = dict(self._read() or {})
        except OSError as error:
            self.report(Trouble.UNREAD, reason(error))

    @property
    def in_step(self) -> bool:
        """Whether the file was read, and holds every change since."""
        return not (self._unwritten or {Trouble.UNREAD, Trouble.NEWER} & self.troubles.keys())

    def get(self, key: Key[_Value]) -> _Value:
        return key.read(self._values, self.tell)

    def entries(
        self, key: Key[list[object]], reader: Callable[[JsonObject], _Entry]
    ) -> list[_Entry]:
        """What `reader` makes of each object in a list, less those that it cannot read."""
        found = []
        for index, entry in enumerate(self.get(key)):
            try:
                found.append(reader(read.as_object(entry, key.name)))
            except InputError as error:
                self.tell(_within(f"{key.name}[{index}]", error))
        return found

    def parsed(self, key: Key[JsonObject], reader: Callable[[JsonObject], _Entry]) -> _Entry | None:
        """What `reader` makes of an object, if there is one that it can read."""
        try:
            return reader(fields) if (fields := self.get(key)) else None
        except InputError as error:
            self.tell(_within(key.name, error))
            return None

    def latest(self, key: Key[_Value]) -> _Value:
        """As the file has it now, with what another copy of the app has added."""
        with suppress(OSError):
            if (stored := self._read()) is not None:
                self._values[key.name] = self._with_unwritten(stored).get(key.name)
        return self.get(key)

    def update_all(self, change: Callable[[str, Any], object]) -> None:
        """Of every value in the file, given with its key's name."""
        with suppress(OSError):
            self._values = self._with_unwritten(self._read() or {}) or self._values
        for name, value in list(self._values.items()):
            if change(name, value) != value:
                self.update(Key(name, value), partial(change, name))

    def restore(self, key: Key[_Value]) -> None:
        """Write the file again if it has gone, and held a value for that key."""
        if self.path and not self._unwritten and self.get(key) and not self.path.exists():
            self.update(key, lambda value: value)

    def set(self, key: Key[_Value], value: _Value) -> None:
        """Choosing the default replaces an unreadable value too, which ends the notices of it."""
        errors: list[InputError] = []
        if key.read(self._values, errors.append) != value or errors:
            self._unwritten = [each for each in self._unwritten if each[0].name != key.name]
            self.update(key, lambda _: value)

    def update(self, key: Key[_Value], change: Callable[[_Value], _Value]) -> None:
        """Apply `change` to the value in the file, so that two copies of the app can both add to
        one list. It may be called more than once, and must not alter its argument."""
        before = self.get(key)
        self._unwritten.append((key, change))
        self._values = self._values | {key.name: change(before)}
        try:
            if (stored := self._write()) is not None:
                self._values[key.name] = key.read(stored)
        except OSError as error:
            self._retry.start()
            if app := QCoreApplication.instance():
                app.aboutToQuit.connect(self.flush, Qt.ConnectionType.UniqueConnection)
            self.report(Trouble.UNWRITTEN, reason(error))
        if self.get(key) != before:
            self.changed.emit()

    def tell(self, error: InputError) -> None:
        """Of a value that could not be read."""
        if self.unreadable.setdefault(str(error), error) is error:
            self.report(Trouble.PARTLY_UNREAD, reason(error))

    def report(self, trouble: Trouble, cause: str = "", file: Path | None = None) -> None:
        if file := file or self.path:
            self.troubles[trouble] = file, cause
            self.troubled.emit(trouble, file, cause)

    @Slot()
    def flush(self) -> None:
        """Try again to write what could not be written."""
        if self._unwritten:
            with suppress(OSError):
                self._write()

    def _write(self) -> JsonObject | None:
        """What the file now holds, or None if there is none to write."""
        if self.path is None:
            self._unwritten.clear()
            return None
        self.path.parent.mkdir(parents=True, exist_ok=True)
        lock = QLockFile(f"{self.path}.lock")
        lock.setStaleLockTime(_LOCK_STALE_MS)
        lock.tryLock(2 * _LOCK_STALE_MS)  # where no lock can be made, the write says why
        try:
            if (stored := self._read()) is None and Trouble.NEWER in self.troubles:
                return None
            # With no file, as when the folder has been deleted, this run's values are all.
            stored = self._values if stored is None else self._with_unwritten(stored)
            stored = self._heading | stored
            write_bytes(self.path, content := encode(stored))
            self._parsed = content, stored
        finally:
            lock.unlock()
        self._unwritten.clear()
        if self._retry.isActive():
            self._retry.stop()
            self.report(Trouble.UNWRITTEN)
        return stored

    def _with_unwritten(self, stored: JsonObject) -> JsonObject:
        for key, change in self._unwritten:
            errors: list[InputError] = []
            value = change(key.read(stored, errors.append))
            kept = {key.name + UNREADABLE: stored[key.name]} if errors else {}
            stored = stored | kept | {key.name: value}
        return stored

    def _read(self) -> JsonObject | None:
        """None if there is no file of ours. Raises OSError if there is one, out of reach."""
        if self.path is None:
            return None
        try:
            # Parsing thousands of results takes far longer than seeing that they are unchanged.
            content = self.path.read_bytes()
            if content != self._parsed[0]:
                self._parsed = content, self._upgraded(decode(content, any_size=True))
            return self._parsed[1]
        except (FileNotFoundError, NotADirectoryError):
            self.troubles.pop(Trouble.NEWER, None)
        except NewerVersionError:
            if Trouble.NEWER not in self.troubles:
                self.report(Trouble.NEWER)
        except InputError as error:
            self.report(Trouble.DAMAGED, reason(error), kept_as := set_aside(self.path))
            if kept_as == self.path:
                raise RefusedWriteError("the file is damaged, and could not be set aside") from None
        return None

    def _upgraded(self, fields: JsonObject) -> JsonObject:
        version = read.check_format(fields, *self._heading.values())
        for upgrade in self._upgrades[version - 1 :]:
            fields = upgrade(fields)
        return fields | self._heading


def _within(place: str, error: InputError) -> InputError:
    return InputError("{file}: {cause}", file=place, cause=error)
