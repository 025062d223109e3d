"""Names, versions and limits."""

import os
import platform
import re
import time
import tomllib
from dataclasses import dataclass
from pathlib import Path

from building.host import ROOT, PackagingError

PACKAGING = ROOT / "packaging"
PINS = PACKAGING / "pins.txt"
DIST = ROOT / "dist"

_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
VERSION: str = _PROJECT["version"]
SUMMARY: str = _PROJECT["description"]
DEPENDENCIES: list[str] = _PROJECT["dependencies"]
APP_ID = "org.ringstar.Ringstar"
FILE_TYPES = {"game": "ringstar", "rig": "ringstar-rig"}
"""Each kind's extension. Its media type is application/x-ringstar-KIND."""


@dataclass(frozen=True)
class Package:
    path: Path
    most_megabytes: float | None = None

    def megabytes(self) -> float:
        return self.path.stat().st_size / 1e6

    def check_size(self) -> None:
        if self.most_megabytes and self.megabytes() > self.most_megabytes:
            raise PackagingError(f"{self.path.name} is over its {self.most_megabytes} MB")


PACKAGES = {
    "deb": Package(DIST / f"ringstar_{VERSION}_amd64.deb", 55),
    "portable": Package(DIST / f"Ringstar-{VERSION}-linux-x86_64.tar.gz", 80),
    "windows": Package(DIST / f"Ringstar-{VERSION}-windows-setup.exe", 50),
    "macos": Package(DIST / f"Ringstar-{VERSION}-macos-{platform.machine()}.dmg"),
}


def canonical(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def pins() -> dict[str, str]:
    pairs = re.findall(r"^([\w.-]+)==(\S+)", PINS.read_text(encoding="utf-8"), re.MULTILINE)
    return {canonical(name): version for name, version in pairs}


def homepage() -> str | None:
    """The GitHub repository whose workflow is building. The project has no other address."""
    server, repository = map(os.environ.get, ("GITHUB_SERVER_URL", "GITHUB_REPOSITORY"))
    return f"{server}/{repository}" if server and repository else None


def build_time() -> float:
    return float(os.environ.get("SOURCE_DATE_EPOCH") or time.time())


def fill(template: Path, target: Path, **fields: str) -> None:
    """Copy a text file, with each @NAME@ in it replaced."""
    known = {"VERSION": VERSION, "SUMMARY": SUMMARY, **fields}
    text = re.sub(r"@([A-Z_]+)@", lambda found: known[found[1]], template.read_text("utf-8"))
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(text, encoding="utf-8")
