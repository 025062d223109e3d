"""A throw-away Windows, made of Wine. Nothing here is shipped."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PureWindowsPath

from building import windows_runtime
from building.host import PackagingError, cached, provide, put, run
from building.project import PINS
from checking.steps import PATIENCE_S, running, wait_for

_SYSTEM = "drive_c/windows/system32"
_OVERRIDES = (
    "mscoree,mshtml=;winedbg.exe=d;winemenubuilder.exe=d;"
    # Not Wine's versions of these, where there are others.
    "mscms,ucrtbase,msvcp140,msvcp140_1,msvcp140_2,vcruntime140,vcruntime140_1=n,b"
)
# Windows 10 has these libraries, and Wine 8 lacks them or the functions that Qt asks of them.
_STAND_INS = {"icuuc.dll": "Qt6Core.dll", "mscms.dll": "qwindows.dll"}


class Wine:
    def __init__(self, prefix: Path, display: dict[str, str]) -> None:
        self.prefix = prefix
        self.env = display | {
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": _OVERRIDES,
            "LC_ALL": "C.UTF-8",
        }

    @property
    def home(self) -> Path:
        return next(user for user in self.prefix.glob("drive_c/users/*") if user.name != "Public")

    def as_seen(self, file: Path) -> str:
        return str(PureWindowsPath("C:/", file.relative_to(self.prefix / "drive_c")))

    def run(self, *command: str | Path) -> str:
        return run("wine", *command, env=self.env, seconds=PATIENCE_S * 2)

    def registry(self, key: str) -> dict[str, str]:
        """The values of one of the user's keys; empty if there is no such key."""
        with suppress(PackagingError):
            listing = self.run("reg", "query", f"HKCU\\Software\\{key}")
            return dict(re.findall(r"^ +(\S+) +REG_\w+ +(.*)$", listing, re.MULTILINE))
        return {}

    @contextmanager
    def booted(self) -> Iterator[None]:
        """Wine's services would hold the first command's output open, so start them apart."""
        boot = "wineserver --persistent && wineboot && echo booted"
        try:
            with running(["sh", "-c", boot], self.env) as printed:
                wait_for("Wine to start", lambda: "booted" in printed())
                yield
        finally:
            with suppress(PackagingError):
                run("wineserver", "--kill", env=self.env)
            run("wineserver", "--wait", env=self.env)


def fresh(prefix: Path, display: dict[str, str]) -> Wine:
    provide("wine", "wine64", "gcc-mingw-w64-x86-64-win32")

    def make(folder: Path) -> None:
        folder.mkdir()
        wine = Wine(folder, display)
        with wine.booted():
            wine.run("winecfg", "-v", "win10")
        for link in wine.home.iterdir():  # Wine links Desktop and the like to the real ones
            if link.is_symlink():
                link.unlink()
                link.mkdir()
        for library, user in _STAND_INS.items():
            _stand_in(folder / _SYSTEM / library, next(windows_runtime.runtime().rglob(user)))
        # NumPy needs complex functions that Wine's own C library lacks.
        put(windows_runtime.conda_python() / "ucrtbase.dll", folder / _SYSTEM / "ucrtbase.dll")

    pristine = cached("wine", make, Path(__file__), PINS, run("wine", "--version"))
    run("cp", "--archive", pristine, prefix)
    return Wine(prefix, display)


def _stand_in(library: Path, user: Path) -> None:
    """Make a library in which each function that `user` imports returns zero."""
    listing = run("objdump", "--private-headers", user, env={"LC_ALL": "C"})
    table = listing.partition(f"DLL Name: {library.name}")[2].partition("\n\n")[0]
    functions = [line.split()[-1] for line in table.splitlines()[2:]]
    code = "".join(
        f"__declspec(dllexport) long long {f}(void) {{ return 0; }}\n" for f in functions
    )
    run("x86_64-w64-mingw32-gcc", "-shared", "-x", "c", "-", "-o", library, feed=code)
