"""The rigs that the player has kept under a name."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace as changed
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject, Signal, Slot

from ringstar.core.errors import InputError
from ringstar.core.jsonfile import write_file
from ringstar.core.text import one_line
from ringstar.games.saturn.rig import Rig
from ringstar.games.saturn.rigfile import SUFFIX, check_rig, open_rig, write_rig
from ringstar.games.saturn.shipped import shipped_rigs
from ringstar.models.failures import reason
from ringstar.models.folders import data_folder

_LOCK_WAIT_MS = 2_000
_LOCK_STALE_MS = 10_000
_LONGEST_STEM = 40
_DEVICE_NAMES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)  # Windows reserves them


class NameTakenError(InputError):
    """Another kept rig has that name."""


class _RigFile(NamedTuple):
    """What a file was found to hold, which stands until its stamp differs."""

    stamp: tuple[int, ...]
    rig: Rig | InputError


class MyRigs(QObject):
    """The player's own rigs: a folder of ordinary rig files, each known by the name inside it.

    Names are compared without regard to case. Every change raises InputError if it cannot be
    made, and then nothing has changed. A file that cannot be read is left alone, and told.
    """

    changed = Signal()
    """Also when another instance, or another copy of the app, has changed the folder."""

    def __init__(self, folder: Path | None = None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.folder = folder or data_folder() / "rigs"
        self._contents: dict[Path, _RigFile] = {}
        self._files: dict[Path, Rig] = {}
        self._watcher = QFileSystemWatcher(self)
        self._watcher.directoryChanged.connect(self._reread)
        self._reread()

    @property
    def rigs(self) -> tuple[Rig, ...]:
        """By name."""
        return tuple(sorted(self._files.values(), key=lambda rig: _folded(rig.name)))

    @property
    def unreadable(self) -> Mapping[Path, InputError]:
        """The files that hold no rig, each with an error that names it and the cause."""
        found = self._contents.items()
        return {path: rig for path, (_, rig) in found if isinstance(rig, InputError)}

    def get(self, name: str) -> Rig | None:
        path = self._path_of(name)
        return self._files[path] if path else None

    def keep(self, rig: Rig, name: str, *, replace: bool = False) -> Rig:
        """The rig as kept. NameTakenError if another has the name, unless told to `replace`."""
        rig = changed(rig, name=_checked(name))
        check_rig(rig)
        with self._changing():
            path = self._path_of(name)
            if path and not replace and changed(self._files[path], name=rig.name) != rig:
                raise _taken(self._files[path])
            write_file(path or self._unused_path(rig.name), write_rig(rig))
        return rig

    def rename(self, old: str, new: str) -> Rig:
        """The rig as it is now called. Its file keeps its name, so that this is one write."""
        name = _checked(new)
        with self._changing():
            path = self._existing(old)
            if (other := self._path_of(name)) and other != path:
                raise _taken(self._files[other])
            rig = changed(self._files[path], name=name)
            write_file(path, write_rig(rig))
        return rig

    def remove(self, name: str) -> None:
        with self._changing():
            self._existing(name).unlink()

    def naming(self, clean: Callable[[str], str]) -> list[str]:
        """The rigs whose title or file name `scrub` would change."""
        return list(self._to_scrub(clean).values())

    def scrub(self, clean: Callable[[str], str]) -> None:
        """Put every title and file name through `clean`, which takes a person's name out."""
        if not self._to_scrub(clean):
            return
        with self._changing():
            for path, title in self._to_scrub(clean).items():
                others = (rig for other, rig in self._files.items() if other != path)
                used = {_folded(rig.name) for rig in (*others, *shipped_rigs().values())}
                name = _first_free(_numbered(one_line(clean(title)) or "Rig"), used)
                if rig := self._files.get(path):
                    self._files[path] = changed(rig, name=name)
                    write_file(path, write_rig(self._files[path]))
                path.rename(self._unused_path(name))

    def _to_scrub(self, clean: Callable[[str], str]) -> dict[Path, str]:
        titles = {p: self._files[p].name if p in self._files else p.stem for p in self._contents}
        return {p: t for p, t in titles.items() if (clean(t), clean(p.stem)) != (t, p.stem)}

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Holds other copies of the app off, and works from the folder as it is now."""
        lock = QLockFile(str(self.folder / ".lock"))
        lock.setStaleLockTime(_LOCK_STALE_MS)
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            # Any other failure to lock will also stop the write, which can say why.
            if not lock.tryLock(_LOCK_WAIT_MS) and lock.error() is lock.LockError.LockFailedError:
                raise InputError("another Ringstar is changing your rigs; try again")
            self._reread()
            yield
        except OSError as error:
            raise InputError("{file}: {cause}", file=self.folder, cause=reason(error)) from error
        finally:
            lock.unlock()
            self._reread()

    @Slot()
    def _reread(self) -> None:
        self._watch()
        paths: list[Path] = []
        with suppress(OSError):
            paths = sorted(
                filter(_is_rig, self.folder.iterdir()), key=lambda p: (len(p.name), p.name)
            )
        contents = {path: _read(path, self._contents.get(path)) for path in paths}
        before = self._listing()
        self._contents, self._files = contents, _named_apart(contents)
        if self._listing() != before:
            self.changed.emit()

    def _listing(self) -> object:
        return list(self._files.values()), list(map(str, self.unreadable.values()))

    def _watch(self) -> None:
        """The folder, or until it is made the nearest one above it."""
        nearest = next(filter(Path.is_dir, (self.folder, *self.folder.parents)), None)
        watched = self._watcher.directories()
        if nearest and list(map(Path, watched)) != [nearest]:
            if watched:
                self._watcher.removePaths(watched)
            self._watcher.addPath(str(nearest))

    def _path_of(self, name: str) -> Path | None:
        name = _folded(name)
        return next((path for path, rig in self._files.items() if _folded(rig.name) == name), None)

    def _existing(self, name: str) -> Path:
        if path := self._path_of(name):
            return path
        raise InputError("“{name}” is no longer among your rigs", name=name)

    def _unused_path(self, name: str) -> Path:
        stem = re.sub(r"\W+", " ", name)[:_LONGEST_STEM].strip()
        if not stem or _DEVICE_NAMES.fullmatch(stem):
            stem = f"rig {stem}".strip()
        paths = (self.folder / f"{each}{SUFFIX}" for each in _numbered(stem))
        return next(path for path in paths if not path.exists())


def _checked(name: str) -> str:
    name = one_line(name)
    if not name:
        raise InputError("a rig needs a name")
    if any(_folded(rig.name) == _folded(name) for rig in shipped_rigs().values()):
        raise InputError("“{name}” comes with Ringstar; choose another name", name=name)
    return name


def _taken(rig: Rig) -> NameTakenError:
    cause = InputError("you already have a rig called “{name}”", name=rig.name)
    return NameTakenError("{cause}", cause=cause)


def _is_rig(path: Path) -> bool:
    """Not the "._" companion that macOS leaves beside a file on a foreign disk."""
    return path.suffix.lower() == SUFFIX and not path.name.startswith("._")


def _read(path: Path, known: _RigFile | None) -> _RigFile:
    now: tuple[int, ...] = ()
    with suppress(OSError):
        status = path.stat()  # each of Ringstar's writes makes a new file, with a new number
        now = status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    if known and known.stamp == now and isinstance(known.rig, Rig):
        return known
    try:
        return _RigFile(now, open_rig(path))
    except InputError as error:
        cause = error.values["cause"]
        return _RigFile(now, InputError("{file}: {cause}", file=path.name, cause=cause))


def _named_apart(contents: Mapping[Path, _RigFile]) -> dict[Path, Rig]:
    """A file that was copied by hand repeats a name, and gets a number after it."""
    rigs, used, numbered = {}, set[str](), dict[str, Iterator[str]]()
    for path, (_, rig) in contents.items():
        if isinstance(rig, Rig):
            name = one_line(rig.name) or path.stem
            name = _first_free(numbered.setdefault(name, _numbered(name)), used)
            used.add(_folded(name))
            rigs[path] = rig if name == rig.name else changed(rig, name=name)
    return rigs


def _first_free(names: Iterator[str], used: set[str]) -> str:
    return next(name for name in names if _folded(name) not in used)


def _numbered(name: str) -> Iterator[str]:
    return chain([name], (f"{name} {number}" for number in count(2)))


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", one_line(name).casefold())
