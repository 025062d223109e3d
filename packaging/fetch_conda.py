"""Installs packages from conda-forge: fetch_conda.py FOLDER DOWNLOADS PLATFORM PACKAGE..."""

import asyncio
import os
import sys

from rattler import Platform, VirtualPackage, install, solve


async def fetch(folder: str, downloads: str, platform: str, *packages: str) -> None:
    records = await solve(
        ["conda-forge"],
        packages,
        platforms=[platform, "noarch"],
        virtual_packages=VirtualPackage.detect(),
    )
    await install(records, folder, downloads, platform=Platform(platform), show_progress=False)


if __name__ == "__main__":
    try:
        asyncio.run(fetch(*sys.argv[1:]))
    except Exception as error:  # rattler's errors have no common base
        print(" ".join(str(error).split()), file=sys.stderr, flush=True)
        os._exit(1)
    os._exit(0)  # rattler's threads can crash an interpreter that is shutting down
