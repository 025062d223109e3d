"""A fresh, minimal Debian system with no Python in it."""

import os
import shutil
from pathlib import Path

from building.host import CACHE, cached, provide, run
from checking.steps import expect

_USER = "1000"
_HOME = "/home/player"
# Each command has mounts and processes of its own, which end when it does.
_ISOLATED = ("unshare", "--mount", "--pid", "--fork", "--kill-child")
_ENTER = """
root=$1 downloads=$2 user=$3; shift 3
mount -t proc proc "$root/proc"
mount -t tmpfs tmpfs "$root/dev/shm"
mount --bind "$downloads" "$root/var/cache/apt/archives"
mount --bind /tmp/.X11-unix "$root/tmp/.X11-unix"
chroot --userspec="$user:$user" "$root" env -i PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 "$@"
"""


class Root:
    def __init__(self, path: Path, suite: str, display: dict[str, str]) -> None:
        expect(os.geteuid() == 0, "Run this as root: it needs debootstrap and chroot")
        provide("debootstrap")
        self.path, self.home = path, path / _HOME.lstrip("/")
        self._display = display["DISPLAY"]
        self._downloads = CACHE / f"{suite}-downloads"
        self._downloads.mkdir(parents=True, exist_ok=True)

        def bootstrap(folder: Path) -> None:
            command = (*_ISOLATED, "debootstrap", "--variant=minbase", suite, folder)
            run(*command, doing=f", first making {suite}")

        run("cp", "--archive", cached(suite, bootstrap), path)
        shutil.copy("/etc/resolv.conf", path / "etc")
        (path / "tmp/.X11-unix").mkdir()
        (path / "etc/dpkg/dpkg.cfg.d/quick").write_text("force-unsafe-io\n")
        (path / "usr/sbin/policy-rc.d").write_text("#!/bin/sh\nexit 101\n")  # start no service
        (path / "usr/sbin/policy-rc.d").chmod(0o755)
        self.administer("useradd", "--create-home", "--uid", _USER, "player")
        self.administer("install", "-d", "-m", "700", "-o", _USER, "/var/player")
        self.administer("apt-get", "update")

    def as_seen(self, file: Path) -> str:
        return f"/{file.relative_to(self.path)}"

    def bring(self, file: Path) -> str:
        return self.as_seen(Path(shutil.copy(file, self.path / "tmp")))

    def as_player(self, *command: str) -> list[str | Path]:
        session = (f"HOME={_HOME}", f"DISPLAY={self._display}", "XDG_RUNTIME_DIR=/var/player")
        return self._inside(_USER, *session, *command)

    def administer(self, *command: str) -> str:
        return run(*self._inside("0", "DEBIAN_FRONTEND=noninteractive", *command))

    def install(self, *packages: str) -> None:
        self.administer("apt-get", "install", "--yes", "--no-install-recommends", *packages)
        expect(not any(self.path.glob("usr/bin/python*")), "Python has been installed")

    def _inside(self, user: str, *command: str) -> list[str | Path]:
        return [*_ISOLATED, "sh", "-ec", _ENTER, "sh", self.path, self._downloads, user, *command]
