"""Which of a Linux system's packages hold the libraries that Qt lacks.

run.py and packaging/ use this before anything is installed, so it needs only the standard library.
"""

import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Collection
from pathlib import Path

# Where a library's package is not simply named after it.
_DEBIAN_NAMES = {"libglib-2.0": "libglib2.0-0", "libgthread-2.0": "libglib2.0-0", "libz": "zlib1g"}
_ARCH_NAMES = {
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
    "libgssapi": "krb5",
    "libgthread": "glib2",
    "libva": "libva",
    "libwayland": "wayland",
}
# The parts of Qt that link to the system's libraries.
_WINDOW = ("lib/libQt6Widgets.so.6", "plugins/platforms/libqxcb.so")
_SOUND = ("lib/libQt6Multimedia.so.6",)


def missing_libraries(pyside: Path, *, sound: bool = False) -> list[str]:
    """What the Qt in this PySide6 folder needs for a window and any `sound`, and lacks."""
    parts = [path for part in _WINDOW + _SOUND * sound if (path := pyside / "Qt" / part).exists()]
    if not parts or not shutil.which("ldd"):
        return []
    english = {**os.environ, "LC_ALL": "C"}
    listing = subprocess.run(["ldd", *parts], capture_output=True, text=True, env=english).stdout
    names = set(re.findall(r"(\S+) => not found", listing))
    return sorted(name for name in names if not name.startswith("libQt6"))  # no package helps there


def install_command(libraries: Collection[str], packages: Collection[str] = ()) -> list[str] | None:
    """What root runs to get the libraries and packages; None if the package manager is unknown."""
    by_file = [f"{library}()(64bit)" for library in libraries]
    for manager, action, names in (
        ("apt-get", ["install"], [_debian_package(library) for library in libraries]),
        ("dnf", ["install"], by_file),
        ("zypper", ["install"], by_file),
        ("pacman", ["-S", "--needed"], [_arch_package(library) for library in libraries]),
    ):
        if shutil.which(manager):
            return [manager, *action, *sorted({*names, *packages})]
    return None


def advice(libraries: Collection[str], packages: Collection[str] = ()) -> str:
    """A clause that tells how to get the libraries and packages."""
    if command := install_command(libraries, packages):
        return f"some system packages are missing; run: sudo {shlex.join(command)}"
    return f"install these, which the system lacks: {' '.join([*libraries, *packages])}"


def install(libraries: Collection[str], packages: Collection[str] = (), *, sudo: bool) -> bool:
    """Install as root, or through sudo if that is allowed, and say whether it worked."""
    command = install_command(libraries, packages)
    as_root = [] if _is_root() else ["sudo"]
    if not command or (as_root and not (sudo and shutil.which("sudo"))):
        return False
    print(f"Running {shlex.join([*as_root, *command])}", flush=True)
    if command[0] == "apt-get":
        # One unreachable source need not stop the install.
        subprocess.call([*as_root, "apt-get", "update", "-qq"])
        command += ["-qq", "--no-install-recommends"]
    command.insert(2, "--noconfirm" if command[0] == "pacman" else "-y")
    unasked = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.call([*as_root, *command], env=unasked) == 0


def _is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def _debian_package(library: str) -> str:
    name, _, version = library.partition(".so.")
    joint = "-" if name[-1].isdigit() else ""
    return _DEBIAN_NAMES.get(name, f"{name}{joint}{version}".lower().replace("_", "-"))


def _arch_package(library: str) -> str:
    name = library.partition(".so.")[0]
    return next((_ARCH_NAMES[start] for start in _ARCH_NAMES if name.startswith(start)), name)
