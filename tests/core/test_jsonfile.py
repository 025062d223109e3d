import errno
import os

import pytest

from ringstar.core.jsonfile import read_file, write_file


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    path = tmp_path / "game.ringstar"
    write_file(path, {"moves": 1})

    def disk_full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(OSError, match="space"):
        write_file(path, {"moves": 2})
    assert read_file(path, dict) == {"moves": 1}
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.skipif(os.name != "posix", reason="links and modes are POSIX's")
def test_saving_keeps_a_link_and_the_files_permissions(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    write_file(link, {"moves": 2})
    assert link.is_symlink()
    assert read_file(real, dict) == {"moves": 2}
    assert real.stat().st_mode & 0o777 == 0o600


def test_a_path_that_is_not_unicode_survives_being_stored(tmp_path):
    write_file(tmp_path / "settings", {"recent": "caf\udce9"})
    assert read_file(tmp_path / "settings", dict) == {"recent": "caf\udce9"}
