import shutil
from dataclasses import replace

import pytest
from PySide6.QtCore import QLockFile

from ringstar.core.errors import InputError
from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.rigfile import open_rig, standard_rig
from ringstar.models.saturn import my_rigs
from ringstar.models.saturn.my_rigs import MyRigs, NameTakenError

ONE, OTHER = (standard_rig().with_ring(Size.LARGE, holes=holes) for holes in (8, 9))


@pytest.fixture
def mine(qapp):
    return MyRigs()


def names(mine):
    return [rig.name for rig in mine.rigs]


def test_a_kept_rig_is_an_ordinary_rig_file(mine, own_folders, qtbot):
    with qtbot.waitSignal(mine.changed, timeout=0):
        kept = mine.keep(ONE, "  Ida  vs. Bo ")
    assert kept == replace(ONE, name="Ida vs. Bo") == mine.get("IDA VS. BO")
    assert [open_rig(path) for path in (own_folders / "rigs").iterdir()] == [kept]
    assert MyRigs().rigs == (kept,)


@pytest.mark.parametrize("name", ["../up", "a/b", "CON", "?", ".", "مرحبا", "👨‍👩‍👧", "é" * 500])
def test_any_name_stays_whole_and_inside_the_folder(mine, name):
    mine.keep(ONE, name)
    mine.keep(OTHER, name + "!")
    assert names(MyRigs()) == [name, name + "!"]
    assert all(path.stem.lower() != "con" for path in mine.folder.iterdir())


def test_nothing_is_replaced_unasked_even_from_another_copy(mine):
    stale = MyRigs()
    kept = mine.keep(ONE, "Ours")
    assert stale.keep(ONE, "Ours") == kept
    with pytest.raises(NameTakenError, match="already have a rig called “Ours”"):
        stale.keep(OTHER, "OURS")
    assert MyRigs().rigs == (kept,)
    assert (stale.keep(OTHER, "OURS", replace=True),) == MyRigs().rigs


def test_renaming_and_removing(mine):
    mine.keep(ONE, "a")
    mine.keep(OTHER, "b")
    with pytest.raises(NameTakenError):
        mine.rename("a", "B")
    mine.rename("a", "A")
    mine.rename("b", "c")
    mine.keep(ONE, "b")  # its old file still has that name
    mine.remove("A")
    assert MyRigs().rigs == (replace(ONE, name="b"), replace(OTHER, name="c"))
    with pytest.raises(InputError, match="no longer among your rigs"):
        mine.remove("A")


@pytest.mark.parametrize(
    ("rig", "name", "message"),
    [
        (ONE, "\n", "needs a name"),
        (ONE, "standard", "comes with Ringstar"),
        (ONE.with_ring(Size.LARGE, trim_mm=5), "Ours", "lies on the table"),
    ],
)
def test_what_cannot_be_kept_is_refused(mine, rig, name, message):
    with pytest.raises(InputError, match=message):
        mine.keep(rig, name)
    assert mine.rigs == ()


def test_a_damaged_file_is_left_alone_and_a_copy_is_told_apart(mine):
    mine.folder.mkdir(parents=True)
    (damaged := mine.folder / "Ours.ringstar-rig").write_text("{")
    mine.keep(ONE, "Ours")
    shutil.copy(mine.folder / "Ours 2.ringstar-rig", mine.folder / "a copy.ringstar-rig")
    assert names(MyRigs()) == ["Ours", "Ours 2"]
    assert damaged.read_text() == "{"
    assert list(mine.unreadable) == [damaged]


def test_a_file_is_parsed_again_only_when_it_has_changed(mine, monkeypatch):
    mine.keep(ONE, "a")
    mine.keep(ONE, "b")
    parsed = []
    monkeypatch.setattr(
        my_rigs, "open_rig", lambda path: parsed.append(path.stem) or open_rig(path)
    )
    mine.keep(OTHER, "b", replace=True)
    assert (parsed, mine.get("b")) == (["b"], replace(OTHER, name="b"))


def test_a_suffix_in_capitals_counts_and_a_macs_companion_file_does_not(mine):
    mine.keep(ONE, "a")
    (mine.folder / "a.ringstar-rig").rename(mine.folder / "A.RINGSTAR-RIG")
    (mine.folder / "._A.RINGSTAR-RIG").write_bytes(b"\0\5\26\7")
    assert (names(found := MyRigs()), found.unreadable) == (["a"], {})


def test_a_folder_that_cannot_be_made_is_named(qapp, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="rigs: "):
        MyRigs(tmp_path / "file" / "rigs").keep(ONE, "Ours")


def test_it_waits_its_turn_behind_another_copy(mine, monkeypatch):
    monkeypatch.setattr(my_rigs, "_LOCK_WAIT_MS", 0)
    mine.keep(ONE, "Ours")
    lock = QLockFile(str(mine.folder / ".lock"))
    assert lock.tryLock(0)
    with pytest.raises(InputError, match="another Ringstar"):
        mine.remove("Ours")
    assert names(mine) == ["Ours"]


def test_it_notices_what_another_copy_keeps(mine, qtbot):
    MyRigs().keep(ONE, "Theirs")
    qtbot.waitUntil(lambda: names(mine) == ["Theirs"])


def test_a_name_is_taken_out_of_titles_and_file_names(mine):
    for name in ("Ida", "Ida wobbly", "wobbly", "Ida old"):
        mine.keep(ONE, name)
    mine.rename("Ida old", "Steady")
    (mine.folder / "Ida broken.ringstar-rig").write_text("{")
    mine = MyRigs(mine.folder)

    def clean(text):
        return text.replace("Ida", "")

    assert sorted(mine.naming(clean)) == ["Ida", "Ida broken", "Ida wobbly", "Steady"]
    mine.scrub(clean)
    assert [rig.name for rig in mine.rigs] == ["Rig", "Steady", "wobbly", "wobbly 2"]
    assert [path.read_text() for path in mine.unreadable] == ["{"]
    assert not any("Ida" in path.name + path.read_text() for path in mine.folder.iterdir())
