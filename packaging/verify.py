#!/usr/bin/env python3
"""Installs a built package in a throw-away system and plays it; see docs/packaging.md."""

import argparse

from building.host import PackagingError, run_or_exit, scratch
from building.project import PACKAGES
from checking import linux, macos, windows
from checking.screen import SCREENSHOTS, screen
from checking.steps import step


def verify(target: str, suite: str) -> None:
    if package := PACKAGES.get(target):
        if not package.path.exists():
            raise PackagingError(f"There is no {package.path}; run build.py {target} first")
        with step(f"{package.path.name} is {package.megabytes():.1f} MB"):
            package.check_size()
    with scratch() as work:
        if target == "macos":
            macos.verify(work)
            return
        with screen(target) as display:
            if target == "frozen":
                linux.verify_frozen(work, display)
            elif target == "deb":
                linux.verify_deb(work, display, suite)
            elif target == "portable":
                linux.verify_portable(work, display, suite)
            else:
                windows.verify(work, display)
    print(f"All steps passed. Look at the screenshots in {SCREENSHOTS}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=[*PACKAGES, "frozen"])
    parser.add_argument(
        "--suite", default="bookworm", help="the Debian release to install in (%(default)s)"
    )
    arguments = parser.parse_args()
    run_or_exit(verify, arguments.target, arguments.suite)
