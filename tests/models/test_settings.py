"""The settings file outlives a newer release, a failing disk and a second copy of the app."""

import errno
import json
import shutil
from pathlib import Path

import pytest

from ringstar.core.fields import as_whole
from ringstar.models.failures import Trouble
from ringstar.models.settings import APPEARANCE, MUTED, RECENT_FILES, RULE_SETS, VOLUME, Settings
from tests.support import DATA, written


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
    assert settings.troubles == {Trouble.NEWER: (path, "")}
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
    assert settings.troubles[Trouble.UNREAD] == (path, "Input/output error")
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


def stored(tmp_path, **values):
    fields = {"format": "ringstar-settings", "version": 1} | values
    return Settings(written(tmp_path / "settings.json", fields))


def test_an_unknown_word_is_told_once_and_outlasts_other_changes(tmp_path):
    settings, told = stored(tmp_path, appearance="drak", muted=" TRUE"), []
    settings.troubled.connect(lambda _, __, cause: told.append(cause))
    assert settings.get(APPEARANCE) is settings.latest(APPEARANCE) is APPEARANCE.default
    assert settings.get(MUTED) is True
    settings.set(VOLUME, 25)
    assert told == ['appearance must be one of system, light, dark, not "drak"']
    assert json.loads(settings.path.read_bytes())["appearance"] == "drak"


def test_choosing_the_default_ends_the_notices_of_an_unreadable_value(tmp_path):
    settings = stored(tmp_path, appearance="drak")
    settings.set(APPEARANCE, APPEARANCE.default)
    later = Settings(settings.path)
    assert (later.get(APPEARANCE), later.unreadable) == (APPEARANCE.default, {})
    assert json.loads(settings.path.read_bytes())["appearance_unreadable"] == "drak"


def test_a_list_that_is_none_is_kept_when_another_takes_its_place(tmp_path):
    settings = stored(tmp_path, recent_files="ours.ringstar")
    note(settings, "a")
    fields = json.loads(settings.path.read_bytes())
    assert (fields["recent_files"], fields["recent_files_unreadable"]) == (["a"], "ours.ringstar")


def test_an_unreadable_entry_is_told_by_its_place_and_spoils_no_other(tmp_path):
    settings = stored(tmp_path, ludo_rule_sets=[{"N": "1"}, {"n": "x"}, {"n": 3}])
    assert settings.entries(RULE_SETS, lambda fields: as_whole(fields["n"], "n")) == [1, 3]
    assert list(settings.unreadable) == ['ludo_rule_sets[1]: n must be a whole number, not "x"']
