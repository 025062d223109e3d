"""The Python environment that packages are made in, with nothing in it but what is pinned."""

import sys
from importlib.metadata import distributions
from pathlib import Path

from building.host import ROOT, PackagingError, cached, provide, run
from building.project import DEPENDENCIES, PACKAGING, PINS, canonical, pins

# Everything that the bundled parts of Qt link to, so that the build can trace each library.
_QT_NEEDS = (
    *("libdbus-1-3", "libegl1", "libfontconfig1", "libgl1", "libglib2.0-0", "libgssapi-krb5-2"),
    *("libpulse0", "libva-drm2", "libwayland-client0", "libwayland-cursor0", "libx11-xcb1"),
    *("libxcb-cursor0", "libxcb-icccm4", "libxcb-keysyms1", "libxcb-randr0", "libxcb-shape0"),
    *("libxcb-sync1", "libxcb-xfixes0", "libxkbcommon-x11-0"),
)


def python() -> Path:
    if sys.platform == "linux":
        provide(*_QT_NEEDS)
    return cached("environment", _make, PINS, sys.version, *DEPENDENCIES) / "bin" / "python"


def site_packages() -> Path:
    return next(python().parents[1].glob("lib/python3*/site-packages"))


def install(interpreter: Path, site: Path, *arguments: str | Path) -> None:
    """Install Ringstar's dependencies at their pinned versions, and allow nothing unpinned."""
    run(interpreter, "-m", "pip", "install", "--constraint", PINS, *DEPENDENCIES, *arguments)
    installed = {canonical(found.name) for found in distributions(path=[str(site)])}
    if loose := installed - pins().keys() - {"pip"}:
        raise PackagingError(f"{PINS.name} lacks {', '.join(sorted(loose))}")


def icons() -> Path:
    """A folder with SIZE.png in each usual size, ringstar.svg, .ico, .icns and side.bmp."""
    source, script = ROOT / "resources" / "icons" / "ringstar.svg", PACKAGING / "draw_icons.py"
    return cached("icons", lambda folder: run(python(), script, source, folder), source, script)


def _make(folder: Path) -> None:
    if sys.platform == "linux" and sys.base_prefix == "/usr":  # Debian packs these apart
        provide("python3-venv", f"libpython3.{sys.version_info.minor}")
    run(sys.executable, "-m", "venv", folder)
    site = next(folder.glob("lib/python3*/site-packages"))
    install(folder / "bin" / "python", site, "pillow", "pyinstaller")
