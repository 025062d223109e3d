"""Ringstar.app in a disk image."""

import plistlib
import time
from pathlib import Path

from building import frozen
from building.host import CommandError, PackagingError, run

_TRIES = 10
_PAUSE_S = 10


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
    make_image(volume, out)


def make_image(volume: Path, out: Path) -> None:
    """On GitHub's runners, hdiutil now and then finds its own image busy."""
    options = ("-ov", "-volname", "Ringstar", "-srcfolder", volume, "-format", "ULMO")
    for tries_left in reversed(range(_TRIES)):
        try:
            run("hdiutil", "create", *options, out, doing="Packing")
            return
        except CommandError as error:
            if not tries_left or "Resource busy" not in str(error):
                raise
            time.sleep(_PAUSE_S)


def _check_it_runs_here(app: Path) -> None:
    oldest = plistlib.loads((app / "Contents/Info.plist").read_bytes())["LSMinimumSystemVersion"]
    here = run("sw_vers", "-productVersion").strip()
    if [*map(int, here.split("."))] < [*map(int, oldest.split("."))]:
        raise PackagingError(f"The app needs macOS {oldest}, not {here}; try `python run.py`")
