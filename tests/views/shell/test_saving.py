"""No game is lost: not to another game, a bad file, a failing disk or a second copy of the app."""

import errno
import os
import shutil
from pathlib import Path

import pytest

from ringstar.core.record import write_record
from ringstar.games.catalogue import open_game
from ringstar.games.saturn.rigfile import open_rig, standard_rig, write_rig
from ringstar.models.playback import Speed
from ringstar.models.settings import AUTOPLAY, SPEED, VOLUME, Settings
from tests.support import game_file, played_out, record, written
from tests.views.driving import act, dialog, ludo, pick_file, press


def unfinished(window):
    return len(window.start_page.unfinished.items)


@pytest.fixture(params=[errno.ENOSPC, errno.EROFS], ids=["full disk", "read-only folder"])
def break_disk(request, monkeypatch, own_folders):
    """Makes the app's own folder fail. Permission bits would not stop a test run by root."""
    real_open = Path.open

    def failing_open(path, mode="r", *rest, **options):
        if "r" in mode or own_folders not in path.parents:
            return real_open(path, mode, *rest, **options)
        if request.param == errno.ENOSPC:
            real_open(path, mode).close()  # there is room for the name, but not for the content
        raise OSError(request.param, os.strerror(request.param))

    def break_disk(broken=True):
        monkeypatch.setattr(Path, "open", failing_open if broken else real_open)
        return os.strerror(request.param)

    return break_disk


def test_an_action_is_on_disk_before_it_is_shown(window):
    window.settings.set(SPEED, Speed.NORMAL)
    window.play(ludo())
    act(window)
    assert window.open_page.model.playback.busy
    assert open_game(window.open_page.document.autosave).history.position == 1


def test_a_late_click_on_a_closed_game_saves_nothing(window):
    window.play(ludo())
    closed = window.open_page
    window.go_to_start_page()
    closed.model.throw()
    assert closed.document.autosave is None


@pytest.mark.slow
def test_continue_lists_each_unfinished_game_and_brings_it_back(launch):
    window = launch()
    window.play(record("saturn", actions=["place small small 0"]))
    window.play(played_out(record("saturn")))
    window.play(ludo())
    act(window, 6)
    window.menus.undo.trigger()
    left = window.open_page.model.record
    window.close()

    window = launch()
    assert unfinished(window) == 2
    press(window.start_page, "Continue")
    assert window.open_page.model.record == left


@pytest.mark.slow
def test_a_game_leaves_continue_when_it_ends_and_returns_on_undo(window):
    window.play(played_out(ludo()))
    window.go_to_start_page()
    assert unfinished(window) == 0
    window.menus.finished.aboutToShow.emit()
    window.menus.finished.actions()[0].trigger()
    window.menus.undo.trigger()
    press(window, "Take it back")
    window.go_to_start_page()
    assert unfinished(window) == 1


def test_removing_a_game_asks_first(window):
    window.play(ludo())
    act(window)
    window.go_to_start_page()
    for answer, left in (("Cancel", 1), ("Remove", 0)):
        press(window.start_page, "Remove…")
        press(dialog(window), answer)
        assert unfinished(window) == left


def test_an_opened_file_changes_only_on_save_even_after_continue(window, tmp_path):
    path = written(tmp_path / "ours.ringstar", write_record(ludo()))
    before = path.read_bytes()
    window.files.open(path)
    played = act(window, 4)
    assert window.isWindowModified()
    window.go_to_start_page()
    press(window.start_page, "Continue")
    assert path.read_bytes() == before
    window.menus.save.trigger()
    assert open_game(path) == played
    assert not window.isWindowModified()


def test_save_as_adds_the_suffix_and_a_recent_file(window, tmp_path):
    window.play(ludo())
    played = act(window, 2)
    window.menus.save.trigger()
    pick_file(window, tmp_path / "R&D")
    window.go_to_start_page()
    window.menus.recent.aboutToShow.emit()
    (recent,) = window.menus.recent.actions()
    assert recent.text().endswith("R&&D.ringstar")
    recent.trigger()
    assert window.open_page.model.record == played


def test_a_rig_file_opens_in_the_workshop_and_saves_back(window, tmp_path):
    path = written(tmp_path / "ours.ringstar-rig", write_rig(standard_rig()) | {"name": "Ours"})
    window.files.open(path)
    window.open_page.page.model.rename("Theirs")
    window.menus.save.trigger()
    assert open_rig(path).name == "Theirs"


def test_a_bad_file_leaves_itself_and_the_open_game_as_they_were(window, tmp_path):
    window.play(ludo())
    open_page = window.open_page
    path = written(tmp_path / "bad.ringstar", game_file("ludo", actions=["move 9"]))
    before = path.read_bytes()
    window.files.open(path)
    assert f'{path}: action 1, "move 9"' in dialog(window).text()
    assert window.open_page is open_page
    assert path.read_bytes() == before


def test_a_failed_write_is_reported_and_play_goes_on(window, break_disk):
    window.play(ludo())
    saved = act(window, 2)
    reason = break_disk()
    assert act(window, 2).history.position > saved.history.position
    assert reason in window.notices.text
    assert open_game(window.open_page.document.autosave) == saved
    break_disk(False)
    assert act(window) == open_game(window.open_page.document.autosave)
    assert not window.notices.isVisible()


def test_quitting_with_no_autosave_offers_to_save_elsewhere(window, break_disk, tmp_path):
    break_disk()
    window.play(ludo())
    played = act(window, 2)
    assert not window.close()
    press(dialog(window), "Save as…")
    pick_file(window, tmp_path / "rescued.ringstar")
    assert open_game(tmp_path / "rescued.ringstar") == played
    assert not window.isVisible()


def test_a_setting_holds_though_it_cannot_be_written(window, break_disk):
    reason = break_disk()
    window.settings.set(VOLUME, 25)
    assert window.settings.get(VOLUME) == 25
    assert reason in window.notices.text


@pytest.mark.parametrize("damage", [b'{"format": "ringstar-ga', b"", b"\0" * 99])
@pytest.mark.parametrize("name", ["settings.json", "games/old.ringstar"])
def test_a_damaged_file_is_set_aside_and_never_overwritten(launch, own_folders, name, damage):
    path = own_folders / name
    path.parent.mkdir(parents=True)
    for number in (1, 2):
        path.write_bytes(damage * number)
        assert f"{path}.damaged-{number}" in launch().notices.text
    assert [Path(f"{path}.damaged-{n}").read_bytes() for n in (1, 2)] == [damage, damage * 2]


def test_an_autosave_with_an_illegal_action_is_set_aside_on_continue(launch, own_folders):
    (own_folders / "games").mkdir(parents=True)
    path = written(own_folders / "games/old.ringstar", game_file("ludo", actions=["move 9"]))
    window = launch()
    press(window.start_page, "Continue")
    assert "must throw first" in dialog(window).text()
    assert Path(f"{path}.damaged-1").exists()
    assert unfinished(window) == 0


def test_a_newer_releases_autosave_is_left_for_it(launch, own_folders):
    (own_folders / "games").mkdir(parents=True)
    path = written(own_folders / "games/new.ringstar", game_file("ludo", version=2))
    assert unfinished(launch()) == 0
    assert path.exists()


def test_autosave_goes_on_after_its_folder_is_removed(window, own_folders):
    window.play(ludo())
    act(window)
    shutil.rmtree(own_folders / "games", ignore_errors=True)  # Windows spares the open lock file
    assert not window.open_page.document.autosave.exists()
    assert act(window) == open_game(window.open_page.document.autosave)


@pytest.mark.slow
def test_two_copies_playing_one_game_keep_both_lines_of_play(launch):
    first = launch()
    first.play(ludo())
    act(first)
    second = launch()
    press(second.start_page, "Continue")
    longer, shorter = act(first, 6), act(second, 2)
    assert open_game(first.open_page.document.autosave) == longer
    assert open_game(second.open_page.document.autosave) == shorter


def test_two_copies_keep_each_others_settings(tmp_path):
    path = tmp_path / "settings.json"
    first, second = Settings(path), Settings(path)
    first.set(VOLUME, 25)
    second.set(AUTOPLAY, False)
    assert (Settings(path).get(VOLUME), Settings(path).get(AUTOPLAY)) == (25, False)


def test_a_setting_of_the_wrong_kind_reads_as_its_default(tmp_path):
    fields = {"format": "ringstar-settings", "version": 1, "volume": "loud", "animation_speed": [1]}
    settings = Settings(written(tmp_path / "settings.json", fields))
    assert (settings.get(VOLUME), settings.get(SPEED)) == (VOLUME.default, SPEED.default)
