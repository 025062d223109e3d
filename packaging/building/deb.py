"""The package for Debian and Ubuntu."""

import gzip
import hashlib
import os
from email.utils import formatdate
from pathlib import Path

from building import binaries, desktop, frozen
from building.host import ROOT, files_in, put, run
from building.project import build_time, fill


def build(work: Path, out: Path) -> None:
    root, app = work / "root", frozen.app()
    put(app, root / "usr/lib/ringstar")
    (root / "usr/bin").mkdir()
    (root / "usr/bin/ringstar").symlink_to("../lib/ringstar/ringstar")
    desktop.lay_out(root / "usr/share")
    _document(root / "usr/share")

    files = [file for file in files_in(root) if not file.is_symlink()]
    required, for_sound = (set(map(binaries.debian_package, n)) for n in frozen.system_needs(app))
    glibc = f"libc6 (>= {binaries.oldest_glibc(frozen.linux_binaries(app))})"
    fill(
        desktop.LINUX / "control",
        root / "DEBIAN/control",
        MAINTAINER=_maintainer(),
        KIBIBYTES=str(sum(file.stat().st_size for file in files) // 1024),
        DEPENDS=", ".join([glibc, *sorted(required - {"libc6"})]),
        RECOMMENDS=", ".join(sorted(for_sound - required)),
    )
    sums = (f"{hashlib.md5(f.read_bytes()).hexdigest()}  {f.relative_to(root)}\n" for f in files)
    (root / "DEBIAN/md5sums").write_text("".join(sums))
    run("chmod", "-R", "u=rwX,go=rX", root)  # copies keep the modes of the checkout
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, out, doing="Packing")


def _maintainer() -> str:
    """Debian's usual variables name whoever builds. The project has no address of its own."""
    name = os.environ.get("DEBFULLNAME") or "The Ringstar authors"
    return f"{name} <{os.environ.get('DEBEMAIL', '')}>"


def _document(share: Path) -> None:
    docs, manual = share / "doc/ringstar", share / "man/man6/ringstar.6"
    licence = (ROOT / "LICENSE").read_text(encoding="utf-8").strip()
    fill(desktop.LINUX / "copyright", docs / "copyright", LICENCE=licence)
    (docs / "licences").symlink_to("../../../lib/ringstar/licences")
    signed = {"MAINTAINER": _maintainer(), "DATE": formatdate(build_time()).replace("-0", "+0")}
    for file in (docs / "changelog", manual):
        fill(desktop.LINUX / file.name, file, **signed)
        Path(f"{file}.gz").write_bytes(gzip.compress(file.read_bytes(), mtime=0))
        file.unlink()
    put(desktop.LINUX / "lintian-overrides", share / "lintian/overrides/ringstar")
