import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from ringstar.games.saturn.rigfile import open_rig, standard_rig, write_rig
from ringstar.games.saturn.shipped import shipped_rigs
from ringstar.models.settings import LANGUAGE, WORKSHOP_RIG, Language, Settings
from ringstar.models.workshop.dials import PIVOT
from tests.saturn_positions import WHOLE_GAME, saturn
from tests.views.driving import dialog, pick_file, press
from tests.views.saturn.workshop.driving import DROP, drag, type_into

OTHER = replace(PIVOT.turned(standard_rig(), 60), name="Other")


def choose_listed(page, name):
    press(page, "Rigs")
    rigs = dialog(page)
    rigs.list.setCurrentItem(*rigs.list.findItems(name, Qt.MatchFlag.MatchExactly))
    return rigs


def open_listed(page, name):
    press(choose_listed(page, name), "Open")


def give_name(page, name):
    dialog(page).setTextValue(name)
    dialog(page).accept()


@pytest.fixture
def file(tmp_path):
    (file := tmp_path / "other.ringstar-rig").write_text(json.dumps(write_rig(OTHER)))
    return file


@pytest.mark.slow
def test_a_rig_is_saved_changed_saved_again_and_opened(page, tmp_path):
    file = tmp_path / "mine.ringstar-rig"
    drag(page, DROP, 20)
    page.files.save()
    pick_file(page, file)
    assert file.name in page.banner.prompt.instruction
    press(page, "Balls and stand")
    type_into(page.controls.row(PIVOT).field, "61", enter=False)
    page.files.save()
    assert open_rig(file).pivot_height_mm == 61
    open_listed(page, "Knife-edge")
    assert page.scene.pose.rig == shipped_rigs()["knife-edge"]
    press(page, "Rigs")
    press(dialog(page), "From a file…")
    pick_file(page, file)
    assert page.scene.pose.rig == open_rig(file)


@pytest.mark.parametrize(
    ("content", "words"),
    [("{", "cut off"), (json.dumps(write_rig(PIVOT.turned(standard_rig(), 3))), "on the table")],
)
def test_a_bad_file_gets_a_dialog_and_changes_nothing(page, tmp_path, content, words):
    (file := tmp_path / "bad.ringstar-rig").write_text(content)
    before = page.model.bench
    page.files.open(file)
    assert words in dialog(page).text()
    assert page.model.bench is before


def test_a_failed_save_is_told(page, tmp_path):
    page.model.save(tmp_path / "gone" / "rig")
    assert "could not be saved" in dialog(page).text()
    assert page.model.bench.origin.file is None


@pytest.mark.slow
def test_a_given_rig_is_one_step_from_the_remembered_one(open_page):
    first = open_page(settings := Settings())
    first.figures.trigger()
    press(first, "Balls and stand")
    type_into(first.controls.row(PIVOT).field, "7", enter=False)
    first.finish()
    second = open_page(settings, shipped_rigs()["forgiving"])
    assert second.controls.name.text() == "Forgiving"
    second.model.undo()
    assert second.scene.pose.rig.pivot_height_mm == 7


@pytest.mark.slow
def test_a_rig_is_kept_opened_renamed_and_removed(page):
    drag(page, DROP, 20)
    press(page, "Keep")
    give_name(page, "<b>Wobbly")
    kept = page.model.bench.rig
    assert "Kept in My rigs" in page.banner.prompt.instruction
    QTest.keyClick(choose_listed(page, "Standard").list, Qt.Key.Key_Return)
    assert page.model.bench.rig == standard_rig()
    open_listed(page, "<b>Wobbly")
    assert page.model.bench.rig == kept
    rigs = choose_listed(page, "<b>Wobbly")
    press(rigs, "Rename…")
    give_name(page, "Steady")
    assert page.model.my_rigs.rigs == (replace(kept, name="Steady"),)
    assert page.controls.name.text() == rigs.list.currentItem().text() == "Steady"
    press(rigs, "Remove")
    press(dialog(page), "Remove")
    assert page.model.my_rigs.rigs == ()
    press(rigs, "Remove")  # Ringstar's own cannot be
    assert dialog(page) is rigs


def test_an_unreadable_kept_rig_is_listed_with_its_line_and_cause(open_page, own_folders):
    sample = Path(__file__).parents[3] / "data" / "saturn" / "trailing-comma.ringstar-rig"
    (own_folders / "rigs").mkdir(parents=True)
    file = Path(shutil.copy(sample, own_folders / "rigs"))
    press(page := open_page(), "Rigs")
    rigs = dialog(page)
    (item,) = rigs.list.findItems("Cannot be read", Qt.MatchFlag.MatchStartsWith)
    assert all(words in rigs.fault.text() for words in (file.name, "line 16", "a comma"))
    rigs.list.setCurrentItem(item)
    press(rigs, "Open")
    press(rigs, "Remove")
    assert dialog(page) is rigs
    assert file.read_bytes() == sample.read_bytes()


@pytest.mark.slow
def test_a_kept_rig_is_offered_for_a_new_game(window):
    window.open_workshop()
    type_into(window.open_page.page.controls.name, "Wobbly")
    press(window, "Keep")
    boxes = window.new_game("saturn").options.customise().findChildren(QComboBox)
    assert any(box.findText("Wobbly", Qt.MatchFlag.MatchContains) >= 0 for box in boxes)


def test_a_removed_rig_is_no_longer_said_to_be_kept(page):
    page.model.keep("Brief")
    page.model.my_rigs.remove("Brief")
    assert "Kept" not in page.banner.prompt.instruction


def test_keeping_asks_before_it_replaces_another_rig(page):
    page.model.my_rigs.keep(OTHER, "Other")
    type_into(page.controls.name, "Other")
    press(page, "Keep")
    assert page.model.my_rigs.rigs == (OTHER,)
    press(dialog(page), "Replace")
    assert page.model.my_rigs.rigs == (page.model.bench.rig,)


@pytest.mark.slow
@pytest.mark.parametrize("answer", ["Cancel", "Keep in My rigs", "Open without keeping"])
def test_opening_a_file_asks_about_a_rig_remembered_from_an_earlier_run(launch, file, answer):
    first = launch()
    first.open_workshop()
    type_into(first.open_page.page.controls.name, "Mine")
    mine = first.open_page.page.model.bench.rig
    first.close()
    window = launch()
    window.files.open(file)
    model = window.open_page.page.model
    assert model.bench.rig == mine
    press(dialog(window), answer)
    assert model.bench.rig == (mine if answer == "Cancel" else OTHER)
    assert model.my_rigs.rigs == ((mine,) if answer == "Keep in My rigs" else ())
    model.undo()
    assert model.bench.rig == mine


@pytest.mark.slow
def test_undo_outlives_the_page_and_the_language(owner, qapp):
    owner.window.show()
    owner.window.open_workshop()
    type_into(owner.window.open_page.page.controls.row(DROP).field, "9")
    owner.window.menus.workshop.trigger()
    owner.window.go_to_start_page()
    owner.window.open_workshop()
    owner.settings.set(LANGUAGE, Language.GERMAN)
    qapp.processEvents()
    page = owner.window.open_page.page
    page.figures.trigger()
    assert page.controls.row(DROP).field.value() == 9
    owner.window.menus.undo.trigger()
    assert page.scene.pose.rig == standard_rig()


def test_save_asks_when_the_file_has_changed_and_refuses_a_read_only_one(page, file):
    page.files.open(file)
    drag(page, DROP, 20)
    file.write_text("someone else's")
    page.files.save()
    assert file.read_text() == "someone else's"
    press(dialog(page), "Replace")
    assert (saved := open_rig(file)) == page.model.bench.rig
    file.chmod(0o444)
    drag(page, DROP, 10)
    page.files.save()
    assert "read-only" in dialog(page).text()
    assert open_rig(file) == saved


@pytest.mark.slow
def test_a_newer_releases_rig_gets_a_notice(open_page):
    assert not open_page().note.isVisible()
    settings = Settings()
    settings.set(WORKSHOP_RIG, {"start": write_rig(OTHER) | {"version": 2}})
    assert open_page(settings).note.isVisible()


@pytest.mark.slow
@pytest.mark.parametrize("balls", [0, 2])
def test_this_rig_opens_with_its_balls_and_leads_back_to_the_untouched_game(window, balls):
    window.play(played := saturn(WHOLE_GAME[:balls]))
    window.open_page.page.rig_action.trigger()
    page = window.open_page.page
    assert (page.scene.pose.rig, set(page.scene.balls)) == (standard_rig(), set(WHOLE_GAME[:balls]))
    drag(page, DROP, 20)
    page.model.clear_balls()
    press(page, "Back")
    back = window.document.record
    assert (back.game.rig, back.history.state) == (played.game.rig, played.history.state)
