#!/usr/bin/env python3
"""Builds one package into dist/. It needs only the standard library; see docs/packaging.md."""

import argparse
import shutil

from building import deb, frozen, macos, portable, windows
from building.host import run_or_exit, scratch
from building.project import DIST, PACKAGES

BUILDERS = {
    "deb": deb.build,
    "portable": portable.build,
    "windows": windows.build,
    "macos": macos.build,
}


def build(target: str) -> None:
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
    parser.add_argument("target", choices=[*BUILDERS, "frozen"])
    run_or_exit(build, parser.parse_args().target)
