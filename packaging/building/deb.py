"""The package for Debian and Ubuntu."""

import hashlib
import platform
from pathlib import Path

from building import binaries, desktop, frozen
from building.host import ROOT, files_in, put, run
from building.project import fill


def build(work: Path, out: Path) -> None:
    root, app = work / "root", frozen.app()
    put(app, root / "usr/lib/ringstar")
    (root / "usr/bin").mkdir()
    (root / "usr/bin/ringstar").symlink_to("../lib/ringstar/ringstar")
    desktop.lay_out(root / "usr/share")
    desktop.validate(root / "usr/share")
    docs = root / "usr/share/doc/ringstar"
    put(ROOT / "LICENSE", docs / "copyright")
    (docs / "licences").symlink_to("../../../lib/ringstar/licences")

    files = [file for file in files_in(root) if not file.is_symlink()]
    required, for_sound = (set(map(binaries.debian_package, n)) for n in frozen.system_needs(app))
    glibc = f"libc6 (>= {platform.libc_ver()[1]})"  # the interpreter was linked against this one
    fill(
        desktop.LINUX / "control",
        root / "DEBIAN/control",
        KIBIBYTES=str(sum(file.stat().st_size for file in files) // 1024),
        DEPENDS=", ".join([glibc, *sorted(required - {"libc6"})]),
        RECOMMENDS=", ".join(sorted(for_sound - required)),
    )
    sums = (f"{hashlib.md5(f.read_bytes()).hexdigest()}  {f.relative_to(root)}\n" for f in files)
    (root / "DEBIAN/md5sums").write_text("".join(sums))
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, out)
