"""Python and NSIS from conda-forge, so that a package does not depend on the builder's own."""

import json
import platform
import sys
from importlib.util import find_spec
from pathlib import Path

from building.host import CACHE, PackagingError, cached, download, provide, put, run, venv_python
from building.project import PACKAGING, PINS, pins

WINDOWS = "win-64"
_PLATFORMS = {
    ("linux", "x86_64"): "linux-64",
    ("darwin", "arm64"): "osx-arm64",
    ("darwin", "x86_64"): "osx-64",
    ("win32", "AMD64"): WINDOWS,
    ("win32", "ARM64"): WINDOWS,  # which it emulates
}


def own_platform() -> str:
    system = (sys.platform, platform.machine())
    if system not in _PLATFORMS:
        raise PackagingError(
            f"Packages cannot be built on {' '.join(system)}; `python run.py` plays without one"
        )
    return _PLATFORMS[system]


def fetch(package: str, for_platform: str | None = None) -> Path:
    """A folder with the pinned package and all that it needs, and their licences in licences/."""
    subdir, wanted = for_platform or own_platform(), f"{package}={pins()[package]}"

    def make(folder: Path) -> None:
        command = (_client(), PACKAGING / "fetch_conda.py", folder, CACHE / "downloads", subdir)
        download(f"{wanted} from conda-forge", *command, wanted)
        for record in folder.glob("conda-meta/*.json"):
            found = json.loads(record.read_bytes())
            texts = Path(found["extracted_package_dir"], "info", "licenses")
            if texts.is_dir():
                put(texts, folder / "licences" / found["name"])

    return cached(f"{package}-{subdir}", make, wanted)


def owners(prefix: Path, files: set[Path]) -> set[str]:
    """The packages that the files in a fetched folder came from."""
    names = {file.relative_to(prefix).as_posix() for file in files}
    records = (json.loads(record.read_bytes()) for record in prefix.glob("conda-meta/*.json"))
    return {record["name"] for record in records if names.intersection(record["files"])}


def _client() -> Path:
    def make(folder: Path) -> None:
        if not find_spec("ensurepip"):  # Debian packs it apart
            provide(f"python3.{sys.version_info.minor}-venv")
        run(sys.executable, "-m", "venv", folder)
        pip = (venv_python(folder), "-m", "pip", "install", "--constraint", PINS)
        download("py-rattler from PyPI", *pip, "py-rattler")

    return venv_python(cached("conda-client", make, pins()["py-rattler"], sys.version))
