"""Reads Windows' and macOS's binaries on any system: read_binaries.py QUESTION <FILES.json.

QUESTION is `imports` or `oldest-macos`. It prints a JSON list, with an answer for each file.
"""

import json
import sys

import pefile
from macholib import mach_o
from macholib.MachO import MachO

_IMPORT_TABLES = ("DIRECTORY_ENTRY_IMPORT", "DIRECTORY_ENTRY_DELAY_IMPORT")
_VERSION_FIELDS = {mach_o.LC_BUILD_VERSION: "minos", mach_o.LC_VERSION_MIN_MACOSX: "version"}


def imports(file: str) -> list[str]:
    """The DLLs that it loads, at once or on first use."""
    tables = [pefile.DIRECTORY_ENTRY[f"IMAGE_{table}"] for table in _IMPORT_TABLES]
    with pefile.PE(file, fast_load=True) as binary:
        binary.parse_data_directories(tables, import_dllnames_only=True)
        entries = [entry for table in _IMPORT_TABLES for entry in getattr(binary, table, ())]
        return [entry.dll.decode().lower() for entry in entries]


def oldest_macos(file: str) -> tuple[int, int]:
    """The oldest version that it loads on, whichever the processor."""
    versions = (
        getattr(command, _VERSION_FIELDS[load.cmd])
        for header in MachO(file, allow_unknown_load_commands=True).headers
        for load, command, _ in header.commands
        if load.cmd in _VERSION_FIELDS
    )
    packed = int(max(versions, default=0))
    return packed >> 16, packed >> 8 & 0xFF


if __name__ == "__main__":
    answer = {"imports": imports, "oldest-macos": oldest_macos}[sys.argv[1]]
    print(json.dumps([answer(file) for file in json.load(sys.stdin)]))
