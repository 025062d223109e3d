"""The Windows installer, built on Linux."""

from pathlib import Path, PureWindowsPath

from building import contents, environment, licences, windows_runtime
from building.host import files_in, provide, put, run
from building.project import PACKAGING, VERSION, fill

MINGW = "x86_64-w64-mingw32"
MINGW_PACKAGE = "gcc-mingw-w64-x86-64-win32"
_WINDOWS = PACKAGING / "windows"


def build(work: Path, out: Path) -> None:
    provide("binutils", MINGW_PACKAGE, "nsis")
    app = work / "app"
    put(windows_runtime.runtime(), app)
    contents.copy_ringstar(app / windows_runtime.SITE)
    windows_runtime.byte_compile(app / windows_runtime.SITE / "ringstar")
    for name in ("ringstar.ico", "side.bmp"):
        put(environment.icons() / name, work / name)
    _compile_launchers(work, app)
    for package in ("mingw-w64-common", "nsis-common"):
        licences.add_debian_package(package, app / "licences")

    (work / "remove-files.nsh").write_text(removal_script(app), encoding="utf-8")
    size = sum(file.stat().st_size for file in files_in(app))
    fill(_WINDOWS / "installer.nsi", work / "installer.nsi", KIBIBYTES=str(size // 1024))
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", "installer.nsi", folder=work)
    (work / "installer.exe").rename(out)


def removal_script(app: Path) -> str:
    """Names every file, so that the uninstaller leaves alone whatever else is in the folder."""
    lines = []
    for path in sorted(app.rglob("*"), reverse=True):  # a folder's contents before the folder
        name = str(PureWindowsPath(path.relative_to(app))).replace("$", "$$")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n')
    return "".join(lines)


def _compile_launchers(work: Path, app: Path) -> None:
    numbers = f"{VERSION.replace('.', ',')},0"
    fill(_WINDOWS / "launcher.rc", work / "launcher.rc", VERSION_NUMBERS=numbers)
    put(_WINDOWS / "launcher.manifest", work / "launcher.manifest")
    run(f"{MINGW}-windres", "launcher.rc", "resources.o", folder=work)
    parts = (_WINDOWS / "launcher.c", work / "resources.o", app / f"{windows_runtime.PYTHON}.dll")
    # Python's limit on recursion counts on a stack as deep as python.exe's.
    options = ("-municode", "-Os", "-s", "-Wall", "-Werror", "-Wl,--stack,4000000")
    for name, subsystem in (("Ringstar.exe", "-mwindows"), ("ringstar.com", "-mconsole")):
        run(f"{MINGW}-gcc", *options, subsystem, *parts, "-o", app / name)
