#!/usr/bin/env python3
"""Builds a package into dist/, fetching what that takes; see docs/packaging.md."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 - before any import that an old Python fails at
    sys.exit(f"FAILED: Building needs Python 3.11 or newer; this is {sys.version.split()[0]}")

import argparse
import shutil

from building import conda, deb, frozen, macos, portable, windows
from building.host import PackagingError, run_or_exit, scratch
from building.project import DIST, PACKAGES

BUILDERS = {
    "deb": deb.build,
    "portable": portable.build,
    "windows": windows.build,
    "macos": macos.build,
}


def targets_here() -> list[str]:
    """What this system can build, its own installer first."""
    system = conda.own_platform().partition("-")[0]
    debian = ["deb"] if shutil.which("apt-get") and shutil.which("dpkg-deb") else []
    return {
        "linux": [*debian, "portable", "frozen", "windows"],
        "osx": ["macos", "frozen", "windows"],
        "win": ["windows"],
    }[system]


def build(target: str | None) -> None:
    possible = targets_here()
    target = target or possible[0]
    if target not in possible:
        raise PackagingError(f"This system cannot build {target}, only {', '.join(possible)}")
    if target == "frozen":
        print(f"Built {frozen.app()}")
        return
    package = PACKAGES[target]
    DIST.mkdir(exist_ok=True)
    package.path.unlink(missing_ok=True)  # or a failed build would leave an old one to verify
    with scratch() as work:
        BUILDERS[target](work, work / package.path.name)
        shutil.move(work / package.path.name, package.path)
    print(f"Built {package.path} ({package.megabytes():.1f} MB)")
    package.check_size()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "target", nargs="?", choices=[*BUILDERS, "frozen"], help="by default, this system's own"
    )
    run_or_exit(build, parser.parse_args().target)
