"""Gathers the licence of everything that a package bundles."""

from importlib.metadata import distributions
from pathlib import Path

from building import binaries
from building.host import ROOT, PackagingError, put
from building.project import PACKAGING, canonical, fill, pins

_TEXTS = PACKAGING / "licences"
_QT = {"pyside6-addons", "pyside6-essentials", "shiboken6"}  # whose wheels carry no licence text


def gather(site: Path, folder: Path, *, unbundled: tuple[str, ...] = ()) -> None:
    """Ringstar's, Qt's, and those of the other distributions in `site`."""
    put(ROOT / "LICENSE", folder / "Ringstar.txt")
    fill(_TEXTS / "README.txt", folder / "README.txt", QT_VERSION=pins()["pyside6-essentials"])
    for name in ("LGPL-3.0.txt", "GPL-3.0.txt", "ICU.txt", "Qt-notices.txt"):
        put(_TEXTS / name, folder / "Qt" / name)
    for found in distributions(path=[str(site)]):
        if canonical(found.name) in _QT.union(unbundled):
            continue
        texts = [file for file in found.files or () if file.parts[1:2] == ("licenses",)]
        if not texts:
            raise PackagingError(f"Found no licence for {found.name}")
        for text in texts:
            put(site / text, folder.joinpath(found.name, *text.parts[2:]))


def add_system_library(library: Path, folder: Path) -> None:
    package, texts = binaries.package_and_licences(library)
    if not texts:
        print(f"Warning: this system has no licence for {package}; do not pass the archive on")
    for text in texts:
        put(text, folder / package / text.name)
