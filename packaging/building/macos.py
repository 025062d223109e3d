"""Ringstar.app in a disk image."""

import plistlib
from pathlib import Path

from building import frozen
from building.host import PackagingError, run


def build(work: Path, out: Path) -> None:
    try:
        run("xcode-select", "--print-path")  # PyInstaller needs their lipo and install_name_tool
    except PackagingError:
        raise PackagingError("Apple's tools are missing; run: xcode-select --install") from None
    app = frozen.app()
    _check_it_runs_here(app)
    volume = work / "volume"
    run("ditto", app, volume / "Ringstar.app")  # keeps the signature whole
    (volume / "Applications").symlink_to("/Applications")
    run("hdiutil", "create", "-volname", "Ringstar", "-srcfolder", volume, "-format", "ULMO", out)


def _check_it_runs_here(app: Path) -> None:
    oldest = plistlib.loads((app / "Contents/Info.plist").read_bytes())["LSMinimumSystemVersion"]
    here = run("sw_vers", "-productVersion").strip()
    if [*map(int, here.split("."))] < [*map(int, oldest.split("."))]:
        raise PackagingError(f"The app needs macOS {oldest}, not {here}; try `python run.py`")
