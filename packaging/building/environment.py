"""The Python environment that packages are made in, with nothing in it but what is pinned."""

import sys
from importlib.metadata import distributions
from pathlib import Path

from building import conda
from building.host import (
    ROOT,
    PackagingError,
    cached,
    download,
    provide_libraries,
    run,
    venv_python,
)
from building.project import DEPENDENCIES, PACKAGING, PINS, canonical, pins

PYTHON_SERIES = pins()["python"].rpartition(".")[0]

# Everything that the bundled parts of Qt link to, so that the build can trace each library.
_QT_NEEDS = (
    *("libdbus-1.so.3", "libEGL.so.1", "libfontconfig.so.1", "libGL.so.1", "libglib-2.0.so.0"),
    *("libgssapi_krb5.so.2", "libpulse.so.0", "libva-drm.so.2", "libwayland-client.so.0"),
    *("libwayland-cursor.so.0", "libX11-xcb.so.1", "libxcb-cursor.so.0", "libxcb-icccm.so.4"),
    *("libxcb-keysyms.so.1", "libxcb-randr.so.0", "libxcb-shape.so.0", "libxcb-sync.so.1"),
    *("libxcb-xfixes.so.0", "libxkbcommon-x11.so.0", "libffi.so.8"),
)
_TOOLS = ("macholib", "pefile", "pillow", "pyinstaller")


def python() -> Path:
    if sys.platform == "linux":
        provide_libraries(_QT_NEEDS)
    base = conda.fetch("python")

    def make(folder: Path) -> None:
        run(
            base / ("python.exe" if sys.platform == "win32" else "bin/python"), "-m", "venv", folder
        )
        install(venv_python(folder), _site_packages(folder), *_TOOLS)

    return venv_python(cached("environment", make, PINS, *DEPENDENCIES, *_TOOLS))


def site_packages() -> Path:
    return _site_packages(python().parents[1])


def install(interpreter: Path, site: Path, *arguments: str | Path) -> None:
    """Install Ringstar's dependencies at their pinned versions, and allow nothing unpinned."""
    pip = (interpreter, "-m", "pip", "install", "--constraint", PINS)
    download("the dependencies from PyPI", *pip, *DEPENDENCIES, *arguments)
    installed = {canonical(found.name) for found in distributions(path=[str(site)])}
    if loose := installed - pins().keys() - {"pip"}:
        raise PackagingError(f"{PINS.name} lacks {', '.join(sorted(loose))}")


def zig() -> Path:
    """Zig's folder. Its C compiler makes Windows programs on any system, and comes from PyPI."""
    wanted = f"ziglang=={pins()['ziglang']}"

    def make(folder: Path) -> None:
        pip = (python(), "-m", "pip", "install", "--no-compile", "--target", folder)
        download(f"{wanted} from PyPI", *pip, wanted)

    return cached("zig", make, wanted) / "ziglang"


def icons() -> Path:
    """A folder with SIZE.png in each usual size, ringstar.svg, .ico, .icns and side.bmp."""
    source, script = ROOT / "resources" / "icons" / "ringstar.svg", PACKAGING / "draw_icons.py"
    return cached("icons", lambda folder: run(python(), script, source, folder), source, script)


def _site_packages(venv: Path) -> Path:
    library = "Lib" if sys.platform == "win32" else f"lib/python{PYTHON_SERIES}"
    return venv / library / "site-packages"
