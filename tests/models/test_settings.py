"""The settings file outlives a newer release, a failing disk and a second copy of the app."""

import errno
import shutil
from pathlib import Path

import pytest

from ringstar.models.settings import MUTED, RECENT_FILES, VOLUME, Settings
from tests.support import DATA


@pytest.fixture
def path(tmp_path):
    return tmp_path / "own" / "settings.json"


def note(settings, name):
    settings.update(RECENT_FILES, lambda names: [name, *names])


def test_a_newer_file_stays_byte_for_byte(path):
    path.parent.mkdir()
    newer = shutil.copyfile(DATA / "faults" / "newer-settings.json", path).read_bytes()
    settings = Settings(path)
    settings.set(MUTED, True)
    note(settings, "a")
    assert (settings.newer_file, settings.damaged_file) == (path, None)
    assert (settings.get(MUTED), settings.latest(RECENT_FILES)) == (True, ["a"])
    assert [each.read_bytes() for each in path.parent.iterdir()] == [newer]


def test_a_passing_read_error_loses_neither_the_file_nor_the_changes(path, monkeypatch):
    first = Settings(path)
    first.set(VOLUME, 25)
    note(first, "a")
    real_open, before = Path.open, path.read_bytes()

    def failing(file, mode="r", *rest, **options):
        if mode == "rb":
            raise OSError(errno.EIO, "Input/output error")
        return real_open(file, mode, *rest, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", failing)
        settings = Settings(path)
        note(settings, "b")
    assert settings.read_failure == "Input/output error"
    assert [each.read_bytes() for each in path.parent.iterdir()] == [before]
    settings.set(MUTED, True)
    stored = Settings(path)
    assert [stored.get(each) for each in (VOLUME, MUTED, RECENT_FILES)] == [25, True, ["b", "a"]]


def test_two_copies_add_to_one_list(path):
    first, second = Settings(path), Settings(path)
    for settings, name in ((first, "a"), (second, "b"), (first, "c")):
        note(settings, name)
    assert second.latest(RECENT_FILES) == Settings(path).get(RECENT_FILES) == ["c", "b", "a"]


def test_all_is_written_again_after_the_folder_is_deleted(path):
    settings = Settings(path)
    settings.set(VOLUME, 25)
    note(settings, "a")
    shutil.rmtree(path.parent)
    note(settings, "b")
    assert (Settings(path).get(VOLUME), Settings(path).get(RECENT_FILES)) == (25, ["b", "a"])
