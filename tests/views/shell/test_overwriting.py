"""Save destroys nothing without a question, and writes nothing that cannot be opened."""

import json
import shutil

import pytest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from ringstar.core import record as records
from ringstar.core.record import write_record
from ringstar.games.catalogue import open_game
from ringstar.models import folders
from ringstar.models.failures import Trouble
from ringstar.models.settings import Settings
from ringstar.views.common import theme
from tests.support import DATA, record, written
from tests.views.driving import act, dialog, ludo, pick_file, press


@pytest.fixture
def file(tmp_path):
    return written(tmp_path / "ours.ringstar", write_record(ludo()))


def on_a_later_day(window, launch):
    window.close()
    window = launch()
    press(window.start_page, "Continue")
    return window


@pytest.mark.slow
@pytest.mark.parametrize("later", [False, True], ids=["at once", "after Continue"])
@pytest.mark.parametrize("answer", ["Cancel", "Replace", "Save as…"])
def test_save_asks_before_writing_over_a_file_that_changed(launch, file, later, answer):
    window = launch()
    window.files.open(file)
    ours = act(window, 2)
    written(file, write_record(theirs := record("saturn")))
    window = on_a_later_day(window, launch) if later else window
    window.menus.save.trigger()
    assert "ours.ringstar has changed" in dialog(window).text()
    press(dialog(window), answer)
    if answer == "Save as…":
        pick_file(window, file.with_stem("mine"))
        assert open_game(file.with_stem("mine")) == ours
    assert open_game(file) == (ours if answer == "Replace" else theirs)


@pytest.mark.slow
def test_an_autosave_with_no_fingerprint_asks_before_it_writes_over_its_file(launch, file):
    window = launch()
    window.files.open(file)
    act(window, 2)
    autosave = window.open_page.document.autosave
    window.close()
    fields = json.loads(autosave.read_bytes())
    del fields["saved_as_sha256"]
    written(autosave, fields)
    written(file, write_record(theirs := ludo(seed=2)))
    window = on_a_later_day(window, launch)
    window.menus.save.trigger()
    assert (dialog(window) is not None, open_game(file)) == (True, theirs)


def test_a_read_only_file_is_refused_with_the_reason(window, file):
    file.chmod(0o444)
    window.files.open(file)
    act(window, 2)
    window.menus.save.trigger()
    assert "the file is marked read-only" in dialog(window).text()
    assert open_game(file) == ludo()


def test_a_name_with_a_dot_gets_the_suffix_and_replaces_nothing_unasked(window, tmp_path):
    saved = tmp_path / "Ida vs. Bo.ringstar"
    for game in (ludo(), record("saturn")):
        window.play(game)
        window.menus.save.trigger()
        pick_file(window, tmp_path / "Ida vs. Bo")
        assert open_game(saved) == ludo()
    assert "already exists" in dialog(window).text()
    press(dialog(window), "Replace")
    assert open_game(saved) == record("saturn")


@pytest.mark.slow
def test_undo_then_redo_leaves_a_saved_game_unchanged(launch, file):
    window = launch()
    window.files.open(file)
    act(window, 4)
    window.menus.save.trigger()
    window.menus.undo.trigger()
    assert window.isWindowModified()
    window.menus.redo.trigger()
    assert not window.isWindowModified()
    assert not on_a_later_day(window, launch).isWindowModified()


@pytest.mark.slow
def test_quitting_after_the_data_folder_is_deleted_keeps_the_game(launch, own_folders):
    window = launch()
    window.play(ludo())
    played = act(window, 2)
    shutil.rmtree(own_folders, ignore_errors=True)  # Windows spares the lock file, which is open
    assert not list(own_folders.rglob("*.ringstar"))
    assert on_a_later_day(window, launch).open_page.model.record == played


def test_an_autosave_too_long_to_open_is_not_written(window, monkeypatch):
    monkeypatch.setattr(records, "MAX_ACTIONS", 3)
    window.play(ludo())
    act(window, 6)
    assert "more than 3 actions" in window.notices.text
    assert open_game(window.open_page.document.autosave).history.position == 3


def test_two_copies_keep_each_others_recent_files(launch, file):
    first, second = launch(), launch()
    first.files.note_recent(file)
    second.files.note_recent(file.with_stem("theirs"))
    first.menus.recent.aboutToShow.emit()
    listed = [action.text() for action in first.menus.recent.actions()]
    assert listed == [str(file.with_stem("theirs")), str(file)]


def test_newer_settings_get_a_notice(launch, own_folders):
    own_folders.mkdir()
    shutil.copyfile(DATA / "faults" / "newer-settings.json", folders.settings_file())
    window = launch()
    assert "A newer Ringstar wrote" in window.notices.text
    window.close()
    assert Trouble.NEWER in Settings(folders.settings_file()).troubles


def test_the_file_dialogs_completions_are_on_the_themes_paper(window):
    window.menus.open.trigger()
    chooser = dialog(window)
    chooser.setOption(QFileDialog.Option.DontUseNativeDialog)
    popup = chooser.findChild(QLineEdit, "fileNameEdit").completer().popup()
    popup.resize(100, 400)
    assert popup.grab().toImage().pixelColor(50, 380) == theme.current().field
