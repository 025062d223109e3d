"""Which shared libraries a program needs, on Linux and on Windows."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from building.host import PackagingError, run


@cache
def needed_by(binary: Path) -> list[str]:
    listing = run("objdump", "--private-headers", binary, env={"LC_ALL": "C"})
    elf = re.findall(r"^\s*NEEDED\s+(\S+)", listing, re.MULTILINE)
    return elf + [name.lower() for name in re.findall(r"DLL Name: (\S+)", listing)]


def trace(starts: Iterable[Path], at_hand: Iterable[Path]) -> tuple[set[Path], set[str]]:
    """The files that `starts` reach among those `at_hand`, and the names they need besides.

    Of two files with one name, the later counts.
    """
    by_name = {file.name.lower(): file for file in at_hand}
    reached: set[Path] = set()
    outside: set[str] = set()
    waiting = list(starts)
    while waiting:
        if (binary := waiting.pop()) not in reached:
            reached.add(binary)
            for name in needed_by(binary):
                if name.lower() in by_name:
                    waiting.append(by_name[name.lower()])
                else:
                    outside.add(name)
    return reached, outside


@cache
def system_libraries() -> dict[str, Path]:
    listed = re.findall(r"(\S+) \(libc6,x86-64.*=> (\S+)", run("/sbin/ldconfig", "--print-cache"))
    return {name: Path(path) for name, path in listed}


def debian_package(library: str) -> str:
    if library not in system_libraries():
        raise PackagingError(f"Install the package that has {library}, and build again")
    return run("dpkg-query", "--search", f"*/x86_64-linux-gnu/{library}").partition(":")[0]
