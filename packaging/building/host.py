"""The machine that builds or verifies: its programs, its packages and its cache."""

import hashlib
import os
import platform
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "ringstar-packaging")
_DOT_S = 5.0

sys.path.append(str(ROOT / "src"))
from ringstar.cli import system_packages  # noqa: E402 - found only by the line above


class PackagingError(Exception):
    """A step failed, and the message says all that there is to say."""


class CommandError(PackagingError):
    """A program failed; `last_words` is the line that most likely says why."""

    def __init__(self, line: str, said: str, status: int) -> None:
        super().__init__(f"{line}\n{said}\nexit status {status}")
        lines = [each for each in said.splitlines() if each.strip() and "[notice]" not in each]
        self.last_words = lines[-1] if lines else f"exit status {status}"


def run_or_exit(step: Callable[..., None], *arguments: object) -> None:
    os.umask(0o022)  # the modes of packed files must not depend on who builds
    try:
        step(*arguments)
    except (PackagingError, OSError) as error:
        sys.exit(f"FAILED: {error}")


def run(
    *command: str | Path,
    folder: Path | None = None,
    env: Mapping[str, str] | None = None,
    feed: str = "",
    seconds: float | None = None,
    doing: str = "",
) -> str:
    """What the command prints. Its complaints are shown only if it fails.

    A long one names what it is `doing`, which is shown with its progress.
    """
    line = shlex.join(map(str, command))
    try:
        with _progress(doing) if doing else nullcontext():
            done = subprocess.run(
                command,
                cwd=folder,
                env={**os.environ, **(env or {})},
                input=feed,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=seconds,
            )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise PackagingError(f"{line}\n{error}") from error
    if done.returncode:
        said = f"{done.stdout[-3000:]}{done.stderr[-3000:]}"
        raise CommandError(line, said, done.returncode)
    return done.stdout


@contextmanager
def _progress(doing: str) -> Iterator[None]:
    began, ended = time.monotonic(), threading.Event()

    def show_dots() -> None:
        while not ended.wait(_DOT_S):
            print(".", end="", flush=True)

    print(doing, end=" ", flush=True)
    dots = threading.Thread(target=show_dots)
    dots.start()
    try:
        yield
    finally:
        ended.set()
        dots.join()
        print(f" {time.monotonic() - began:.0f} s", flush=True)


def download(what: str, *command: str | Path) -> None:
    """Run a command that fetches something, and tell a failure in one line."""
    try:
        run(*command, doing=f"Fetching {what}")
    except CommandError as error:
        raise PackagingError(
            f"Could not fetch {what} (is this computer online?): {error.last_words}"
        ) from error


def provide(*packages: str) -> None:
    """Install whichever Debian packages are missing."""
    if not shutil.which("dpkg-query"):
        raise PackagingError(f"This needs Debian or Ubuntu, with {' '.join(packages)}")
    listing = run("dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package}\n")
    installed = set(listing.splitlines())
    _install((), [name for name in packages if f"installed {name}" not in installed])


def provide_libraries(libraries: Collection[str]) -> None:
    """Install whichever are missing, and the tools that read them, on any Linux."""
    present = system_libraries()
    tools = () if shutil.which("objdump") else ("binutils",)
    _install([name for name in libraries if name not in present], tools)


def system_libraries() -> dict[str, Path]:
    if platform.libc_ver()[0] != "glibc":
        raise PackagingError("Qt for Python needs a Linux with glibc, which this is not")
    listing = run(shutil.which("ldconfig") or "/sbin/ldconfig", "--print-cache")
    listed = re.findall(r"(\S+) \(libc6,x86-64.*=> (\S+)", listing)
    return {name: Path(path) for name, path in listed}


def _install(libraries: Collection[str], packages: Collection[str]) -> None:
    if libraries or packages:
        can_ask = sys.stdin.isatty()  # for sudo's password
        if not system_packages.install(libraries, packages, sudo=can_ask):
            raise PackagingError(system_packages.advice(libraries, packages))


def venv_python(venv: Path) -> Path:
    return venv / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def files_in(folder: Path) -> list[Path]:
    found = (path for path in folder.rglob("*") if path.is_symlink() or path.is_file())
    return sorted(path for path in found if "__pycache__" not in path.parts)


def fingerprint(*sources: str | Path) -> str:
    """Changes when any of the texts, files or folders does."""
    digest = hashlib.sha256()
    for source in sources:
        if isinstance(source, str):
            digest.update(source.encode())
        else:
            for file in files_in(source) if source.is_dir() else [source]:
                digest.update(bytes(file.relative_to(source.parent)) + file.read_bytes())
        digest.update(b"\0")
    return digest.hexdigest()


def cached(name: str, make: Callable[[Path], object], *sources: str | Path) -> Path:
    """A folder that `make` has filled, now or on an earlier run with the same sources."""
    folder, stamp = CACHE / name, CACHE / f"{name}.stamp"
    wanted = fingerprint(*sources)
    if not (folder.is_dir() and stamp.exists() and stamp.read_text() == wanted):
        stamp.unlink(missing_ok=True)
        if folder.exists():
            shutil.rmtree(folder)
        CACHE.mkdir(parents=True, exist_ok=True)
        make(folder)
        stamp.write_text(wanted)
    return folder


@contextmanager
def scratch() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="ringstar-") as folder:
        yield Path(folder)


def put(source: Path, target: Path) -> None:
    """Copy a file or a folder's contents, making any folders on the way."""
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        shutil.copytree(source, target, symlinks=True, dirs_exist_ok=True)
    else:
        shutil.copy(source, target)


def remove_empty_folders(top: Path) -> None:
    for folder in sorted(top.rglob("*"), reverse=True):
        if folder.is_dir() and not any(folder.iterdir()):
            folder.rmdir()
