"""The Windows installer, built on any system."""

import shutil
import sys
from pathlib import Path, PureWindowsPath

from building import conda, contents, environment, windows_runtime
from building.host import CACHE, files_in, provide, put, run
from building.project import PACKAGING, VERSION, fill

_WINDOWS = PACKAGING / "windows"


def build(work: Path, out: Path) -> None:
    app = work / "app"
    put(windows_runtime.runtime(), app)
    contents.copy_ringstar(app / windows_runtime.SITE)
    windows_runtime.byte_compile(app / windows_runtime.SITE / "ringstar")
    for name in ("ringstar.ico", "side.bmp"):
        put(environment.icons() / name, work / name)
    _compile_launchers(work, app)
    makensis, its_licence = _nsis()
    put(its_licence, app / "licences/nsis/COPYING.txt")

    (work / "remove-files.nsh").write_text(removal_script(app), encoding="utf-8")
    size = sum(file.stat().st_size for file in files_in(app))
    fill(_WINDOWS / "installer.nsi", work / "installer.nsi", KIBIBYTES=str(size // 1024))
    options = ("-V2", "-WX", "-INPUTCHARSET", "UTF8")
    run(makensis, *options, "installer.nsi", folder=work, doing="Packing")
    (work / "installer.exe").rename(out)


def removal_script(app: Path) -> str:
    """Names every file, so that the uninstaller leaves alone whatever else is in the folder."""
    lines = []
    for path in sorted(app.rglob("*"), reverse=True):  # a folder's contents before the folder
        name = str(PureWindowsPath(path.relative_to(app))).replace("$", "$$")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n')
    return "".join(lines)


def _nsis() -> tuple[Path, Path]:
    """makensis and its licence. Only Debian's makes 64-bit installers, which verify.py needs."""
    if shutil.which("apt-get"):
        provide("nsis")
        return Path("/usr/bin/makensis"), Path("/usr/share/doc/nsis-common/copyright")
    folder = conda.fetch("nsis")
    program = "NSIS/makensis.exe" if sys.platform == "win32" else "bin/makensis"
    return folder / program, files_in(folder / "licences" / "nsis")[0]


def _compile_launchers(work: Path, app: Path) -> None:
    zig, cache = environment.zig(), CACHE / "zig-cache"
    numbers = f"{VERSION.replace('.', ',')},0"
    # `zig cc` hands a .rc file to `zig rc`.
    fill(_WINDOWS / "launcher.rc", work / "launcher.rc", VERSION_NUMBERS=numbers)
    put(_WINDOWS / "launcher.manifest", work / "launcher.manifest")
    python = windows_runtime.conda_python() / "libs" / f"{windows_runtime.PYTHON}.lib"
    parts = (_WINDOWS / "launcher.c", "launcher.rc", python)
    compiler = (zig / "zig", "cc", "-target", "x86_64-windows-gnu")
    # Python's limit on recursion counts on a stack as deep as python.exe's.
    options = ("-municode", "-Os", "-s", "-Wall", "-Werror", "-Wl,--stack,4000000")
    env = dict.fromkeys(("ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"), str(cache))
    for name, subsystem in (("Ringstar.exe", "windows"), ("ringstar.com", "console")):
        made = work / f"{subsystem}.exe"
        linking = (f"-Wl,--subsystem,{subsystem}", "-o", made)
        doing = f"Compiling {name}" + ("" if cache.exists() else ", which takes minutes this once")
        run(*compiler, *options, *parts, *linking, folder=work, env=env, doing=doing)
        made.rename(app / name)
    put(zig / "lib/libc/mingw/COPYING", app / "licences/mingw-w64/COPYING.txt")
