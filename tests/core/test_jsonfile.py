import errno
import os
import time
from contextlib import nullcontext
from pathlib import Path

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


def test_a_file_marked_read_only_is_not_replaced(tmp_path):
    path = tmp_path / "game.ringstar"
    write_file(path, {"moves": 1})
    path.chmod(0o444)
    with pytest.raises(OSError, match="marked read-only"):
        write_file(path, {"moves": 2})
    assert read_file(path, dict) == {"moves": 1}


def test_nothing_too_large_to_open_is_written(tmp_path):
    with pytest.raises(OSError, match="larger than 5 MB"):
        write_file(tmp_path / "game.ringstar", {"name": "x" * 5_000_000})
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("refusals", "moves"), [(3, 2), (99, 1)])
def test_a_file_held_by_another_program_is_tried_again(tmp_path, monkeypatch, refusals, moves):
    path, replace, left = tmp_path / "game.ringstar", Path.replace, iter(range(refusals))
    write_file(path, {"moves": 1})

    def held(draft, target):
        if next(left, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    with pytest.raises(PermissionError) if moves == 1 else nullcontext():
        write_file(path, {"moves": 2})
    assert read_file(path, dict) == {"moves": moves}
    assert list(tmp_path.iterdir()) == [path]
