import json
import random
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible, QAction, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea, QWidget

from ringstar.games.saturn.computer.search import Analysis
from ringstar.games.saturn.fairness import Fairness
from ringstar.games.saturn.rig import Placement, Size
from ringstar.games.saturn.rigfile import open_rig, standard_rig, write_rig
from ringstar.games.saturn.shipped import shipped_rigs
from ringstar.models.settings import Settings
from ringstar.models.workshop.dials import DIALS, PIVOT, Dial, Measure
from ringstar.models.workshop.model import WorkshopModel
from ringstar.models.workshop.report import Report, ReportModel
from ringstar.views.common import theme
from ringstar.views.saturn.render.camera import Camera
from ringstar.views.saturn.render.sketch import Hole
from ringstar.views.saturn.workshop.overlays import Overlay
from ringstar.views.saturn.workshop.page import WorkshopPage
from tests.views.driving import dialog, pick_file, press

LEFT = Qt.MouseButton.LeftButton
TRIM, DROP, HINGE = (Dial(m, Size.LARGE) for m in (Measure.TRIM, Measure.DROP, Measure.HINGE))


@pytest.fixture
def open_page(qtbot):
    def opened(settings=None, rig=None, size=(1280, 775)):
        model = WorkshopModel(settings or Settings())
        page = WorkshopPage(model, ReportModel(model))
        if rig:
            page.model.start_from(rig)
        qtbot.addWidget(page, before_close_func=WorkshopPage.finish)
        page.resize(*size)
        with qtbot.waitActive(page):
            page.show()
        page.begin()
        page.setFocus()
        return page

    return opened


@pytest.fixture
def page(open_page):
    return open_page()


def drag(page, dial, value):
    """Along the rail, to where it stands for that value."""
    scene, handle = page.scene, page.scene.handles[dial]
    QTest.mousePress(scene, LEFT, pos=handle.centre.toPoint())
    QTest.mouseMove(scene, handle.centre.toPoint() + QPoint(15, 15))
    QTest.mouseMove(scene, end := handle.rail.point(value).toPoint())
    QTest.mouseRelease(scene, LEFT, pos=end)


def type_into(field, text, *, enter=True):
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, text)
    if enter:
        QTest.keyClick(field, Qt.Key.Key_Return)


def tab_stops(page):
    stops = []
    for _ in range(80):
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
        focused = QApplication.focusWidget()
        stops.append(page.scene if page.scene.isAncestorOf(focused) else focused)
    return list(dict.fromkeys(stops))


def test_dragging_the_trim_handle_moves_the_gauge_before_the_button_is_let_go(page):
    scene, handle = page.scene, page.scene.handles[TRIM]
    level, spare = page.gauge.bubble.grab().toImage(), dict(scene.hole_map)
    assert page.gauge.bubble.marker(Size.LARGE).manhattanLength() < 1e-6
    QTest.mousePress(scene, LEFT, pos=handle.centre.toPoint())
    QTest.mouseMove(scene, end := handle.rail.point(1.2).toPoint())
    assert page.controls.row(TRIM).field.value() == pytest.approx(1.2, abs=0.1)
    assert scene.pose.tilt_deg(Size.LARGE) > 10
    assert page.gauge.bubble.marker(Size.LARGE).manhattanLength() > 0.25
    assert page.gauge.bubble.grab().toImage() != level
    assert page.gauge.summary.text.startswith("Large ring low")
    assert scene.hole_map.keys() == spare.keys()
    assert scene.hole_map != spare
    QTest.mouseRelease(scene, LEFT, pos=end)
    page.undo()
    assert page.model.bench.rig == standard_rig()
    assert page.gauge.bubble.grab().toImage() == level


@pytest.mark.parametrize("camera", [Camera(zoom=0.86), Camera(140, 15, 0.86), Camera(45, 90, 0.8)])
def test_every_handle_follows_the_mouse_from_any_side(page, camera):
    page.scene.set_camera(camera)
    for dial, value, within in ((TRIM, -1, 0.2), (DROP, 20, 0.5), (HINGE, 300, 1), (PIVOT, 80, 1)):
        drag(page, dial, value)
        assert dial.read(page.model.bench.rig) == pytest.approx(value, abs=within)
    assert page.scene.camera == camera


def test_a_finger_drags_a_handle(page):
    handle, screen = page.scene.handles[DROP], QTest.createTouchDevice()
    start, end = handle.centre.toPoint() + QPoint(14, 0), handle.rail.point(30).toPoint()
    for step, at in (("press", start), ("move", end), ("release", end)):
        touch = QTest.touchEvent(page.windowHandle(), screen, False)
        getattr(touch, step)(0, page.scene.mapTo(page, at), page.windowHandle()).commit()
    assert DROP.read(page.model.bench.rig) == pytest.approx(30, abs=0.5)


def test_handles_and_fields_are_those_of_the_chosen_ring(page):
    press(page, "Small")
    drop = Dial(Measure.DROP, Size.SMALL)
    drag(page, drop, 25)
    assert page.controls.row(drop).field.value() == pytest.approx(25, abs=0.5)
    assert page.model.bench.rig.rings[1:] == standard_rig().rings[1:]


def test_a_click_puts_a_ball_in_as_the_map_foretold_and_takes_it_out(page):
    scene, hole = page.scene, Hole(Size.LARGE, 0)
    holding = [at.number for at, mm in scene.hole_map.items() if at.ring == hole.ring and mm > 0]
    assert holding == [0, 7]
    foretold = scene.hole_map[hole]
    QTest.mouseClick(scene, LEFT, pos=scene.sketch.hole_point(hole).toPoint())
    assert list(scene.balls) == [Placement(Size.LARGE, *hole)]
    assert min(scene.pose.clearances) == foretold
    QTest.mouseClick(scene, LEFT, pos=scene.sketch.ball(*scene.balls).centre.toPoint())
    assert not scene.balls
    press(page, "Small ball")
    assert min(scene.hole_map.values()) > 0


def test_each_overlay_changes_the_picture(page):
    pictures = [page.scene.grab().toImage()]
    for overlay in Overlay:
        page.tray.boxes[overlay].click()
        assert page.scene.grab().toImage() not in pictures
        pictures.append(page.scene.grab().toImage())


def test_the_keyboard_reaches_everything_and_all_of_it_has_a_name(page):
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Return):
        QTest.keyClick(QApplication.focusWidget(), key)
    assert list(page.scene.balls) == [Placement(Size.LARGE, Size.SMALL, 1)]
    stops = tab_stops(page)
    dials = [widget for row in page.controls.rows for widget in (row.slider, row.field)]
    assert [stop for stop in stops if stop in dials] == dials
    others = page.scene, page.controls.name, page.report_panel.button, page.play_button
    assert {*others, page.tray.clear_button, *page.tray.boxes.values()} <= set(stops)
    names = [QAccessible.queryAccessibleInterface(s).text(QAccessible.Text.Name) for s in stops]
    assert all(names)
    page.controls.rings.checkedButton().setFocus()
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Left)
    QTest.keyClick(page.controls.rows[0].slider, Qt.Key.Key_Right)
    assert page.model.bench.rig.rings[Size.MEDIUM].drop_mm == 20.1


def test_undo_from_inside_a_field_undoes_the_rig(page):
    undo = QAction(page, shortcut=QKeySequence("Ctrl+Z"), triggered=page.undo)
    page.addAction(undo)
    type_into(page.controls.name, "Mine")
    type_into(page.controls.row(DROP).field, "12.3")
    assert DROP.read(page.model.bench.rig) == 12.3
    for _ in range(2):
        QTest.keySequence(QApplication.focusWidget(), undo.shortcut())
    assert page.model.bench.rig == standard_rig()
    assert page.controls.name.text() == "Standard"


def test_an_impossible_rig_is_explained_and_cannot_be_played_or_saved(page):
    played = []
    page.play_requested.connect(played.append)
    drag(page, TRIM, 4)
    assert page.fault_text.isVisible()
    assert page.fault_text.text() == "The large ring lies on the table with no ball on it."
    press(page, "Play on this rig")
    QTest.keySequence(page, QKeySequence("Ctrl+Return"))
    assert not played
    page.save()
    assert "cannot be saved" in dialog(page).text()
    dialog(page).accept()
    press(page, "Level")
    assert not page.fault_text.isVisible()
    press(page, "Play on this rig")
    assert played == [replace(standard_rig(), name="")]


def test_no_figure_that_can_be_typed_breaks_the_scene(page):
    draw = random.Random(1)
    page.tray.boxes[Overlay.CENTRES].setChecked(True)
    page.model.toggle_ball(Placement(Size.LARGE, Size.SMALL, 0))
    for dial in draw.choices(DIALS, k=40):
        page.controls.rings.button(dial.size).setChecked(True)
        field = page.controls.row(dial).field
        field.setValue(draw.choice((field.minimum(), field.maximum(), dial.read(standard_rig()))))
        page.repaint()
        assert page.scene.pose.rig == page.model.bench.rig
        assert page.play_button.isEnabled() != page.fault_text.isVisible()


def test_a_rig_is_saved_changed_saved_again_and_opened(page, tmp_path):
    file = tmp_path / "mine.ringstar-rig"
    drag(page, DROP, 20)
    page.save()
    pick_file(page, file)
    assert file.name in page.banner.prompt.instruction
    type_into(page.controls.row(PIVOT).field, "61", enter=False)
    page.save()
    assert open_rig(file).pivot_height_mm == 61
    page.controls.starts.actions()[2].trigger()
    assert page.scene.pose.rig == shipped_rigs()["knife-edge"]
    press(page, "Open…")
    pick_file(page, file)
    assert page.scene.pose.rig == open_rig(file)


@pytest.mark.parametrize(
    ("content", "words"),
    [("{", "cut off"), (json.dumps(write_rig(PIVOT.turned(standard_rig(), 3))), "on the table")],
)
def test_a_bad_file_gets_a_dialog_and_changes_nothing(page, tmp_path, content, words):
    (file := tmp_path / "bad.ringstar-rig").write_text(content)
    before = page.model.bench
    page.open_rig(file)
    assert words in dialog(page).text()
    assert page.model.bench is before


def test_a_failed_save_is_told(page, tmp_path):
    page.model.save(tmp_path / "gone" / "rig")
    assert "could not be saved" in dialog(page).text()
    assert page.model.bench.origin.file is None


def test_a_given_rig_is_one_step_from_the_remembered_one(open_page):
    first = open_page(settings := Settings())
    type_into(first.controls.row(PIVOT).field, "7", enter=False)
    first.finish()
    second = open_page(settings, shipped_rigs()["forgiving"])
    assert second.controls.name.text() == "Forgiving"
    second.undo()
    assert second.scene.pose.rig.pivot_height_mm == 7


def figures(margin, exact):
    best = Analysis(Placement(Size.SMALL, Size.SMALL, 0), margin, exact)
    return Fairness(108, {(Size.SMALL, Size.SMALL): 88}, 200, 0.64, 0, 0.07, (0.1, 0.3, 0.6), best)


@pytest.mark.parametrize(
    ("report", "words"),
    [
        (Report(figures(3, True)), "With perfect play the first player wins by 3."),
        (Report(figures(-2, False)), "Estimate: with perfect play the second player wins by 2."),
        (Report(figures(0, True)), "Perfect play ends in a tie."),
        (Report(figures(3, True), stale=True), "Out of date: the rig has changed."),
    ],
)
def test_the_report_says_how_far_it_can_be_trusted(page, report, words):
    page.report_panel.show_report(report)
    texts = [label.text() for label in page.report_panel.findChildren(QLabel)]
    assert {words, "88 of 108", "64%", "7%", "10%", "30%", "60%"} <= set(texts)


def test_the_check_button_starts_and_cancels(page):
    press(page, "Check")
    assert page.report_panel.progress.isVisible()
    press(page, "Cancel")
    assert page.reports.report == Report()


def test_the_page_fits_the_smallest_window(open_page):
    theme.apply(theme.LIGHT, 0.85)
    page = open_page(size=(900, 578))
    page.report_panel.show_report(Report(figures(-2, False)))
    QTest.qWait(20)
    assert page.size().toTuple() == (900, 578)
    for area in page.findChildren(QScrollArea):
        assert area.widget().size() == area.viewport().size()
    for widget in (*page.tray.findChildren(QWidget), page.play_button):
        assert widget.width() >= widget.minimumSizeHint().width()


@pytest.mark.parametrize("times", [1e-5, 5000])
def test_a_rig_of_any_size_that_a_file_allows_is_shown_and_not_rounded(page, tmp_path, times):
    fields = json.loads(
        json.dumps(write_rig(standard_rig())),
        object_hook=lambda part: {
            key: value * times if key.endswith("_mm") and key != "bias_mm" else value
            for key, value in part.items()
        },
    )
    (file := tmp_path / "odd.ringstar-rig").write_text(json.dumps(fields))
    page.open_rig(file)
    page.repaint()
    drag(page, HINGE, 80)
    assert HINGE.read(page.scene.pose.rig) == pytest.approx(80, abs=1)
    page.undo()
    page.finish()
    assert page.scene.pose.rig == open_rig(file)
