#!/usr/bin/env python3
"""Sets Ringstar up in .venv beside this file, then starts it or runs its checks.

    python run.py [ARGUMENTS]          start the app; arguments go to `ringstar`
    python run.py --test [ARGUMENTS]   run the quick tests; arguments go to pytest
    python run.py --test --all         run the slow ones too
    python run.py --lint               run ruff, mypy and import-linter

It needs only the standard library.
"""

from __future__ import annotations

import hashlib
import os
import platform
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is what tells an old Python so
        sys.exit(f"Ringstar needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    mode = arguments.pop(0) if arguments[:1] in (["--test"], ["--lint"]) else ""
    set_up({"": "", "--test": "test", "--lint": "test,lint"}[mode])
    if sys.platform == "linux":
        provide(needs_sound=mode == "--test")
    if mode == "--test":
        return call(PYTHON, "-m", "pytest", *arguments, folder=ROOT)
    if mode == "--lint":
        checks = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
        return max(call(BIN / tool, *options, folder=ROOT) for tool, *options in checks)
    if os.name == "posix":  # so that ending this process ends the app
        os.execv(PYTHON, [str(PYTHON), "-m", "ringstar", *arguments])
    return call(PYTHON, "-m", "ringstar", *arguments)


def call(*command: str | Path, folder: Path | None = None, quiet: bool = False) -> int:
    output = subprocess.DEVNULL if quiet else None
    try:
        return subprocess.call(command, cwd=folder, stdout=output, stderr=output)
    except OSError:
        return 1


def set_up(extras: str) -> None:
    """Make the environment and install into it, unless that is done for this pyproject.toml."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"ringstar-installed-{extras or 'app'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting Ringstar up. The first time, this takes a minute or two.", file=sys.stderr)
    if call(PYTHON, "-m", "pip", "--version", quiet=True):
        if call(sys.executable, "-c", "import ensurepip", quiet=True):
            provide(f"python3.{sys.version_info.minor}-venv")  # Debian packs it apart
        if call(sys.executable, "-m", "venv", "--clear", VENV):
            sys.exit(f"Could not make a Python environment in {VENV}.")
    project = f".[{extras}]" if extras else "."
    command = [str(PYTHON), "-m", "pip", "install", "--quiet", "--editable", project]
    pip = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    if pip.returncode:
        sys.exit(why_not_installed(pip.stdout + pip.stderr))
    stamp.write_text(wanted)


def why_not_installed(said: str) -> str:
    """One line if Qt for Python is not made for this Python or system, and else all pip said."""
    offline = re.search("Retrying|Could not fetch URL", said)
    if offline or not re.search("No matching distribution found for pyside6", said, re.IGNORECASE):
        return f"{said}Could not install what Ringstar needs; pip has said why above."
    # pip lists the releases that would fit this system but for their range of Pythons.
    limits = re.findall(r"\b6\.\d\d[.\d]* Requires-Python [^;]*?<3\.(\d+)", said)
    if limits:
        return (
            f"Python {platform.python_version()} is too new for PySide6, which Ringstar needs;"
            f" run this with Python 3.11 to 3.{max(map(int, limits)) - 1}."
        )
    return (
        f"PySide6, which Ringstar needs, is not made for this system ({platform.platform()})"
        " or this build of Python; docs/installing.md lists the systems that will do."
    )


def provide(*packages: str, needs_sound: bool = False) -> None:
    """Get Linux's `packages`, and any libraries that Qt lacks; without root, say how to."""
    sys.path.insert(0, str(ROOT / "src"))
    from ringstar.cli import system_packages

    pyside = next(VENV.glob("lib/*/*/PySide6"), None)
    libraries = system_packages.missing_libraries(pyside, sound=True) if pyside else []
    if (libraries or packages) and not system_packages.install(libraries, packages, sudo=False):
        advice = system_packages.advice(libraries, packages)
        if packages or needs_sound or (pyside and system_packages.missing_libraries(pyside)):
            sys.exit(f"Ringstar cannot start yet: {advice}")
        print(f"Ringstar will be silent: {advice}", file=sys.stderr)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
