"""Checks that Windows would find every DLL that is imported.

Running the app under Wine cannot show it, since Wine has its own copies of some that Windows lacks.
"""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from building import binaries
from building.host import files_in
from building.windows_runtime import SITE
from checking.steps import expect, step

# In System32 since Windows 10 version 1809. Visual C++'s libraries are not: they must be shipped.
_IN_WINDOWS = {
    *("advapi32", "authz", "avrt", "bcrypt", "comctl32", "comdlg32", "crypt32", "d3d9", "d3d11"),
    *("d3d12", "dnsapi", "dwmapi", "dwrite", "dxgi", "dxva2", "evr", "gdi32", "icuuc", "imm32"),
    *("iphlpapi", "kernel32", "mf", "mfplat", "mfreadwrite", "mpr", "mscms", "msvcrt", "netapi32"),
    *("ntdll", "ole32", "oleaut32", "propsys", "rpcrt4", "secur32", "setupapi", "shell32"),
    *("shlwapi", "uiautomationcore", "user32", "userenv", "uxtheme", "version", "winhttp"),
    *("winmm", "ws2_32", "wtsapi32"),
}
_API_SET = re.compile(r"api-ms-win-(core|crt|shcore)-")
# The folders in which each Python package tells Windows to look.
_ADDED = {"PySide6": ("PySide6", "shiboken6"), "numpy": ("numpy.libs",)}


def check(program: Path) -> None:
    files = [file for file in files_in(program) if file.suffix in (".com", ".dll", ".exe", ".pyd")]
    with step(f"all that its {len(files)} binaries import is in the package or in Windows"):
        lacking = unmet(program, binaries.windows_imports(files))
        lines = (f"{name} is missing; {user.name} needs it" for name, user in lacking.items())
        expect(not lacking, "\n".join(lines))


def unmet(program: Path, imports: Mapping[Path, Sequence[str]]) -> dict[str, Path]:
    """Each DLL that would not be found, with a file that imports it."""
    shipped = {(file.parent, file.name.lower()) for file in imports}
    lacking: dict[str, Path] = {}
    for file, names in imports.items():
        parts = file.relative_to(program).parts
        added = _ADDED.get(parts[1], ()) if parts[0] == SITE else ()
        searched = (program, file.parent, *(program / SITE / folder for folder in added))
        for name in names:
            in_windows = name.removesuffix(".dll") in _IN_WINDOWS or _API_SET.match(name)
            if not in_windows and not any((folder, name) in shipped for folder in searched):
                lacking.setdefault(name, file)
    return lacking
