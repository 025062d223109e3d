"""Ringstar.app in a disk image."""

import sys
from pathlib import Path

from building import frozen
from building.host import PackagingError, run


def build(work: Path, out: Path) -> None:
    if sys.platform != "darwin":
        raise PackagingError("The macOS package can only be built on a Mac")
    volume = work / "volume"
    run("ditto", frozen.app(), volume / "Ringstar.app")  # keeps the signature whole
    (volume / "Applications").symlink_to("/Applications")
    run("hdiutil", "create", "-volname", "Ringstar", "-srcfolder", volume, "-format", "ULMO", out)
