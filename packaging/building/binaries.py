"""What a program needs of the system: shared libraries, and a new enough version."""

import json
import re
import shutil
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any

from building import environment
from building.host import PackagingError, run, system_libraries
from building.project import PACKAGING


def linux_imports(binary: Path) -> list[str]:
    return re.findall(r"^\s*NEEDED\s+(\S+)", _headers(binary), re.MULTILINE)


def windows_imports(files: Iterable[Path]) -> dict[Path, list[str]]:
    return _read("imports", files)


def oldest_glibc(files: Iterable[Path]) -> str:
    minors = (minor for file in files for minor in re.findall(r"GLIBC_2\.(\d+)", _headers(file)))
    return f"2.{max(map(int, minors))}"


def oldest_macos(files: Iterable[Path]) -> str:
    """That of Qt, NumPy and Python.

    PySide's own binaries name the macOS that built them, which the loader does not enforce.
    """
    counted = (file for file in files if not _is_pysides_own(file))
    major, minor = max(_read("oldest-macos", counted).values())
    return f"{major}.{minor}"


def trace(
    starts: Iterable[Path],
    at_hand: Iterable[Path],
    imports: Callable[[Path], list[str]] = linux_imports,
) -> tuple[set[Path], set[str]]:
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
            for name in imports(binary):
                if name.lower() in by_name:
                    waiting.append(by_name[name.lower()])
                else:
                    outside.add(name)
    return reached, outside


def debian_package(library: str) -> str:
    if library not in system_libraries():
        raise PackagingError(f"Install the package that has {library}, and build again")
    listing = run("dpkg-query", "--search", f"*/x86_64-linux-gnu/{library}", env={"LC_ALL": "C"})
    # Owners are "one:amd64, other: path". A graphics driver may add "diversion by one from: path".
    owners: list[str] = re.findall(r"^([^\s:,]+)[:,]", listing, re.MULTILINE)
    if not owners:
        raise PackagingError(f"No package owns {library}:\n{listing}")
    return owners[0]


def package_and_licences(library: Path) -> tuple[str, list[Path]]:
    """The system's package that a library came in, and the files of its licence."""
    if shutil.which("apt-get"):
        package = debian_package(library.name)
        return package, [Path("/usr/share/doc", package, "copyright")]
    if shutil.which("pacman"):
        package = run("pacman", "--query", "--quiet", "--owns", library).strip()
        return package, list(Path("/usr/share/licenses", package).glob("*"))
    if shutil.which("rpm"):
        query = ("rpm", "--query", "--file", library.resolve())
        listed = (run(*query, "--licensefiles") + run(*query, "--docfiles")).splitlines()
        texts = [Path(name) for name in listed if re.search("licen[cs]e|copying", name, re.I)]
        return run(*query, "--queryformat", "%{NAME}"), [text for text in texts if text.is_file()]
    return library.name, []


def _is_pysides_own(file: Path) -> bool:
    return ".abi3" in file.suffixes and file.parent.name in ("PySide6", "shiboken6")


@cache
def _headers(binary: Path) -> str:
    return run("objdump", "--private-headers", binary, env={"LC_ALL": "C"})


def _read(question: str, files: Iterable[Path]) -> dict[Path, Any]:
    files = list(files)
    names = json.dumps([str(file) for file in files])
    answers = run(environment.python(), PACKAGING / "read_binaries.py", question, feed=names)
    return dict(zip(files, json.loads(answers), strict=True))
