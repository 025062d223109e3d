"""The Linux archive that runs from wherever it is unpacked."""

import shutil
from pathlib import Path

from building import binaries, desktop, frozen, licences
from building.host import put, run, system_libraries
from building.project import fill

# Every desktop has these, and its own drivers, fonts and services need its own copies.
_LEFT_TO_THE_DESKTOP = (
    *("ld-linux", "libc.", "libdl.", "libm.", "libpthread.", "libresolv.", "librt.", "libutil."),
    *("libgcc_s.", "libstdc++.", "libexpat.", "libffi.", "libz.", "libzstd.", "libbrotli"),
    *("libX11.", "libX11-xcb.", "libxcb.", "libwayland-", "libdrm.", "libdbus-1."),
    *("libfontconfig.", "libfreetype.", "libglib-", "libgthread-", "libgssapi_", "libpulse."),
)


def build(work: Path, out: Path) -> None:
    top, app = work / "Ringstar", frozen.app()
    put(app, top)
    for library in _often_lacking(set().union(*frozen.system_needs(app))):
        put(library, top / "lib" / library.name)
        licences.add_system_library(library, top / "licences")
    desktop.lay_out(top / "share")
    shutil.rmtree(top / "share" / "metainfo")
    put(desktop.LINUX / "add-to-menu", top / "add-to-menu")
    glibc = binaries.oldest_glibc(frozen.linux_binaries(top))
    print(f"With this system's libraries in it, the archive needs glibc {glibc}")
    fill(desktop.LINUX / "README.txt", top / "README.txt", GLIBC=glibc)
    options = ("--owner=0", "--group=0", "--sort=name", "-czf")
    run("tar", *options, out, "-C", work, top.name, doing="Packing")


def _often_lacking(needs: set[str]) -> set[Path]:
    system = system_libraries()
    ours = {name: system[name] for name in system if not name.startswith(_LEFT_TO_THE_DESKTOP)}
    return binaries.trace((ours[name] for name in needs if name in ours), ours.values())[0]
