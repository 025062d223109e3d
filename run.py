#!/usr/bin/env python3
"""Sets Ringstar up in .venv beside this file, then starts it or runs its checks.

    python run.py [ARGUMENTS]          start the app; arguments go to `ringstar`
    python run.py --test [ARGUMENTS]   run the tests; arguments go to pytest
    python run.py --lint               run ruff, mypy and import-linter

It needs only the standard library.
"""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")

# The parts of Qt that link to system libraries which a window cannot do without.
QT_PARTS = ("lib/libQt6Widgets.so.6", "plugins/platforms/libqxcb.so")
# Where a library's package is not simply named after it.
DEBIAN_NAMES = {"libglib-2.0": "libglib2.0-0", "libgthread-2.0": "libglib2.0-0", "libz": "zlib1g"}
ARCH_NAMES = {
    "libxcb-cursor": "xcb-util-cursor",
    "libxcb-icccm": "xcb-util-wm",
    "libxcb-image": "xcb-util-image",
    "libxcb-keysyms": "xcb-util-keysyms",
    "libxcb-render-util": "xcb-util-renderutil",
    "libxcb-util": "xcb-util",
    "libxcb": "libxcb",
    "libX11": "libx11",
    "libEGL": "libglvnd",
    "libGL": "libglvnd",
    "libdbus": "dbus",
    "libfontconfig": "fontconfig",
    "libfreetype": "freetype2",
    "libglib": "glib2",
    "libgthread": "glib2",
}


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is what tells an old Python so
        sys.exit(f"Ringstar needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    mode = arguments.pop(0) if arguments[:1] in (["--test"], ["--lint"]) else ""
    set_up({"": "", "--test": "test", "--lint": "test,lint"}[mode])
    if sys.platform == "linux":
        provide_libraries(missing_libraries())
    if mode == "--test":
        return call(PYTHON, "-m", "pytest", *arguments, folder=ROOT)
    if mode == "--lint":
        checks = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
        return max(call(BIN / tool, *options, folder=ROOT) for tool, *options in checks)
    if os.name == "posix":  # so that ending this process ends the app
        os.execv(PYTHON, [str(PYTHON), "-m", "ringstar", *arguments])
    return call(PYTHON, "-m", "ringstar", *arguments)


def call(*command: str | Path, folder: Path | None = None, quiet: bool = False) -> int:
    output = subprocess.DEVNULL if quiet else None
    try:
        return subprocess.call(command, cwd=folder, stdout=output, stderr=output)
    except OSError:
        return 1


def set_up(extras: str) -> None:
    """Make the environment and install into it, unless that is done for this pyproject.toml."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"ringstar-installed-{extras or 'app'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting Ringstar up. The first time, this takes a minute or two.", file=sys.stderr)
    if call(PYTHON, "-m", "pip", "--version", quiet=True):
        if call(sys.executable, "-c", "import ensurepip", quiet=True):
            apt_install([f"python3.{sys.version_info.minor}-venv"])  # Debian packs it apart
        if call(sys.executable, "-m", "venv", "--clear", VENV):
            sys.exit(f"Could not make a Python environment in {VENV}.")
    project = f".[{extras}]" if extras else "."
    if call(PYTHON, "-m", "pip", "install", "--quiet", "--editable", project, folder=ROOT):
        sys.exit("Could not install what Ringstar needs; pip has said why above.")
    stamp.write_text(wanted)


def missing_libraries() -> list[str]:
    parts = [str(path) for part in QT_PARTS for path in VENV.glob(f"lib/*/*/PySide6/Qt/{part}")]
    if not parts or not shutil.which("ldd"):
        return []
    english = {**os.environ, "LC_ALL": "C"}
    listing = subprocess.run(["ldd", *parts], capture_output=True, text=True, env=english).stdout
    return sorted(set(re.findall(r"(\S+) => not found", listing)))


def provide_libraries(libraries: list[str]) -> None:
    if not libraries:
        return
    if shutil.which("apt-get"):
        apt_install(sorted({debian_package(library) for library in libraries}))
        return
    by_name = " ".join(f"'{library}()(64bit)'" for library in libraries)
    for manager, line in (
        ("dnf", f"dnf install {by_name}"),
        ("zypper", f"zypper install {by_name}"),
        ("pacman", f"pacman -S --needed {' '.join(sorted(set(map(arch_package, libraries))))}"),
    ):
        if shutil.which(manager):
            ask_for(f"sudo {line}")
    sys.exit(f"Qt needs these system libraries; install them and try again: {' '.join(libraries)}")


def debian_package(library: str) -> str:
    name, _, version = library.partition(".so.")
    joint = "-" if name[-1].isdigit() else ""
    return DEBIAN_NAMES.get(name, f"{name}{joint}{version}".lower())


def arch_package(library: str) -> str:
    name = library.partition(".so.")[0]
    return next((ARCH_NAMES[start] for start in ARCH_NAMES if name.startswith(start)), name)


def apt_install(packages: list[str]) -> None:
    line = f"apt-get update && sudo apt-get install -y {' '.join(packages)}"
    if os.geteuid() != 0:
        ask_for(f"sudo {line}")
    print(f"Installing {' '.join(packages)}", file=sys.stderr)
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    call("apt-get", "update", "-qq")  # one unreachable source need not stop the install
    if call("apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages):
        ask_for(f"sudo {line}")


def ask_for(line: str) -> None:
    sys.exit(f"Ringstar needs some system packages. Run this line, then try again:\n\n  {line}\n")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
