"""What every package takes of Ringstar, Python, Qt and pyqtgraph, and what it leaves out."""

import re
import shutil
from pathlib import Path, PurePath

from building.host import ROOT, PackagingError, files_in

SOURCE = ROOT / "src" / "ringstar"
DATA_FOLDERS = (ROOT / "ui", ROOT / "resources")

QT_LANGUAGES = ("da", "de", "es")
"""Of Qt's own words, such as those in a file dialog."""

# QtMultimedia imports the first. pyqtgraph imports the others as it loads, though it draws
# without OpenGL; it does without QtSvg and QtTest.
_QT_MODULES_FOR_OTHERS = {"QtNetwork", "QtOpenGL", "QtOpenGLWidgets"}

_PLUGINS_EVERYWHERE = {"qjpeg", "qsvg", "qsvgicon", "qoffscreen"}
# No FFmpeg: Qt plays plain samples without a media backend.
QT_PLUGINS = {
    "linux": _PLUGINS_EVERYWHERE
    | {"qxcb", "qwayland", "xdg-shell", "adwaita", "bradient", "qgtk3", "qxdgdesktopportal"}
    | {"composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"},
    "win32": _PLUGINS_EVERYWHERE | {"qwindows", "qmodernwindowsstyle", "windowsmediaplugin"},
    "darwin": _PLUGINS_EVERYWHERE | {"qcocoa", "qmacstyle", "darwinmediaplugin"},
}

UNUSED_MODULES = (
    *("_bz2", "_curses", "_hashlib", "_lzma", "_sqlite3", "_ssl", "_tkinter", "_uuid"),
    *("curses", "distutils", "ensurepip", "idlelib", "lib2to3", "pydoc_data", "readline"),
    *("sqlite3", "ssl", "test", "tkinter", "turtledemo", "venv"),
    *("_crypt", "_elementtree", "nis", "pyexpat"),
    *("numpy.distutils", "numpy.f2py"),
    *("pyqtgraph.examples", "pyqtgraph.flowchart", "pyqtgraph.jupyter", "pyqtgraph.opengl"),
)


def qt_modules() -> list[str]:
    """Those that Ringstar's code names, and those that it imports through others."""
    code = "".join(file.read_text(encoding="utf-8") for file in SOURCE.rglob("*.py"))
    imports = re.findall(r"PySide6(?:\.\w+| import (?:\([^)]*|.*))", code)
    named = re.findall(r"\bQt\w+", " ".join(imports))
    return sorted(_QT_MODULES_FOR_OTHERS.union(named))


def plugin_name(path: PurePath) -> str | None:
    return path.stem.removeprefix("lib") if {"PySide6", "plugins"} <= set(path.parts) else None


def is_wanted(path: PurePath, platform: str) -> bool:
    """False for the plugins and translations of Qt that Ringstar has no use for."""
    if plugin := plugin_name(path):
        return plugin in QT_PLUGINS[platform]
    if {"PySide6", "translations"} <= set(path.parts):
        return path.name in {f"qtbase_{language}.qm" for language in QT_LANGUAGES}
    return not re.match(r"(lib)?(av(codec|format|util)|sw(resample|scale))\b", path.name)


def check_complete(folder: Path, platform: str) -> None:
    """Qt does without a plugin or a translation in silence, so look for each."""
    files = [file.relative_to(folder) for file in files_in(folder)]
    found = {plugin_name(file) or file.name.partition(".")[0] for file in files}
    translations = (f"qtbase_{language}" for language in QT_LANGUAGES)
    if missing := {*QT_PLUGINS[platform], *qt_modules(), *translations} - found:
        raise PackagingError(f"These parts of Qt are missing: {', '.join(sorted(missing))}")


def copy_ringstar(site: Path) -> None:
    """Lay the code and its data out as the wheel does."""
    leave_out = shutil.ignore_patterns("__pycache__", "*.ts")
    shutil.copytree(SOURCE, site / "ringstar", ignore=leave_out)
    for folder in DATA_FOLDERS:
        shutil.copytree(folder, site / "ringstar" / "_data" / folder.name, ignore=leave_out)
