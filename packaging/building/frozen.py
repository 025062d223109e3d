"""The app frozen by PyInstaller: a folder on Linux, and Ringstar.app on macOS."""

import sys
from pathlib import Path

from building import binaries, conda, contents, environment, licences
from building.host import (
    ROOT,
    cached,
    files_in,
    put,
    remove_empty_folders,
    run,
    scratch,
)
from building.project import PACKAGING, PINS, VERSION

_SPEC = PACKAGING / "ringstar.spec"
_BUILD_TOOLS = (
    *("altgraph", "macholib", "packaging", "pefile", "pillow", "pip"),
    *("pyinstaller-hooks-contrib", "setuptools"),
)
_PYTHON_BRINGS = ("libffi", "libzlib")  # on a Mac; on Linux, the system's serve
_SOUND = ("QtMultimedia", "QtNetwork")
_DESKTOP_THEME = "libqgtk3"  # loaded only on desktops that have GTK anyway


def app() -> Path:
    """The folder that holds `ringstar` and lib/, or Ringstar.app."""
    recipe = (_SPEC, Path(__file__), Path(contents.__file__), Path(licences.__file__), PINS)
    sources = (contents.SOURCE, *contents.DATA_FOLDERS, PACKAGING / "licences", ROOT / "LICENSE")
    folder = cached("frozen", _freeze, *recipe, *sources, VERSION)
    return folder / ("ringstar" if sys.platform == "linux" else "Ringstar.app")


def system_needs(folder: Path) -> tuple[set[str], set[str]]:
    """The system's libraries that the Linux app must have, and those that only sound needs."""
    starts = [file for file in _loaded_by_name(folder) if file.stem != _DESKTOP_THEME]
    silent = [file for file in starts if not file.name.startswith(_SOUND)]
    required = binaries.trace(silent, _libraries(folder))[1]
    return required, binaries.trace(starts, _libraries(folder))[1] - required


def linux_binaries(folder: Path) -> list[Path]:
    return [folder / "ringstar", *_libraries(folder)]


def _freeze(folder: Path) -> None:
    python = conda.fetch("python")
    with scratch() as work:
        contents.copy_ringstar(work)
        licences.gather(environment.site_packages(), work / "licences", unbundled=_BUILD_TOOLS)
        for package in ("python", *(() if sys.platform == "linux" else _PYTHON_BRINGS)):
            put(python / "licences" / package, work / "licences" / package)
        options = ("--distpath", folder, "--workpath", work / "build", _SPEC)
        freezer = (environment.python(), "-m", "PyInstaller")
        run(*freezer, *options, "--", work, environment.icons(), doing="Freezing the app")
        if sys.platform == "linux":
            put(work / "licences", folder / "ringstar" / "licences")
            _slim(folder / "ringstar")
    contents.check_complete(folder, sys.platform)


def _slim(folder: Path) -> None:
    """Drop the libraries that only the plugins left out had brought in."""
    used = {file.name for file in binaries.trace(_loaded_by_name(folder), _libraries(folder))[0]}
    for file in files_in(folder):
        if ".so" in file.suffixes and file.name not in used:
            file.unlink()
    remove_empty_folders(folder)
    python = (*folder.glob("lib/libpython*"), *folder.rglob("lib-dynload/*"))
    run("strip", "--strip-unneeded", *python)
    for library in _libraries(folder):
        library.chmod(0o644)


def _libraries(folder: Path) -> list[Path]:
    return [file for file in files_in(folder) if ".so" in file.suffixes and not file.is_symlink()]


def _loaded_by_name(folder: Path) -> list[Path]:
    """The program, Python, its extension modules and Qt's plugins."""
    return [folder / "ringstar"] + [
        file
        for file in _libraries(folder)
        if not file.name.startswith("lib")
        or file.name.startswith("libpython")
        or contents.plugin_name(file.relative_to(folder))
    ]
