import json
import random
from dataclasses import replace
from itertools import product

import pytest
from PySide6.QtCore import QLocale, QPoint, Qt
from PySide6.QtGui import QAccessible, QAction, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ringstar.games.saturn.rig import Placement, Size
from ringstar.games.saturn.rigfile import open_rig, standard_rig, write_rig
from ringstar.models.playback import Speed, pace
from ringstar.models.workshop.bench import Origin
from ringstar.models.workshop.dials import DIALS, PIVOT, Aspect, Dial
from ringstar.views.common import theme
from ringstar.views.saturn.callouts import ALARM
from ringstar.views.saturn.render.camera import Camera
from ringstar.views.saturn.render.sketch import Hole
from ringstar.views.saturn.workshop.measure_text import fault
from tests.views.driving import dialog, press
from tests.views.saturn.workshop.driving import DROP, HINGE, LEFT, TRIM, drag, slide, type_into


def reddened(page):
    picture = page.scene.grab().toImage()
    pixels = product(range(0, picture.width(), 8), range(0, picture.height(), 8))
    return sum(picture.pixel(*at) == ALARM.rgb() for at in pixels) > 50


def tab_stops(page):
    stops = []
    for _ in range(80):
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
        focused = QApplication.focusWidget()
        stops.append(page.scene if page.scene.isAncestorOf(focused) else focused)
    return list(dict.fromkeys(stops))


@pytest.mark.slow
def test_a_weight_moves_rig_gauge_and_green_holes_before_it_is_let_go(open_page):
    page = open_page()
    scene, level, lit = page.scene, page.model.meter.frame, dict(page.scene.marks)
    slide(page, Size.LARGE, 0.8, release=False)
    assert scene.pose.tilt_deg(Size.LARGE) == pytest.approx(11, abs=0.5)
    assert page.model.meter.frame != level
    assert scene.marks != lit
    QTest.mouseRelease(scene, LEFT)
    assert scene.handles
    page.figures.trigger()
    assert page.controls.row(TRIM).field.value() == pytest.approx(1.2, abs=0.1)
    page.model.undo()
    assert (page.model.bench.rig, page.model.meter.frame) == (standard_rig(), level)


def test_a_weight_clicks_back_to_exactly_level_and_brings_its_rings_handles(page):
    slide(page, Size.SMALL, 0.6)
    assert Dial(Aspect.DROP, Size.SMALL) in page.scene.handles
    slide(page, Size.SMALL, 0.04)
    assert page.scene.pose.angles == pytest.approx((0, 0, 0), abs=1e-9)


def test_a_test_ball_swings_the_rings(page):
    pace.speed, tilts = Speed.NORMAL, []
    page.model.toggle_ball(Placement(Size.SMALL, Size.LARGE, 3))
    while page.model.sway.busy:
        page.model.sway.advance(1 / 30)
        tilts.append(page.scene.pose.tilt_deg(Size.LARGE))
    assert tilts[0] < 1 < tilts[-1] < max(tilts)
    assert page.scene.pose == page.model.bench.pose


@pytest.mark.parametrize("camera", [Camera(zoom=0.86), Camera(140, 15, 0.86), Camera(45, 90, 0.8)])
def test_every_handle_follows_the_mouse_from_any_side(page, camera):
    page.scene.set_camera(camera)
    for dial, value, within in ((DROP, 20, 0.5), (HINGE, 300, 1), (PIVOT, 80, 1)):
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
    press(page, "Small ring")
    drop = Dial(Aspect.DROP, Size.SMALL)
    drag(page, drop, 25)
    assert page.controls.row(drop).field.value() == pytest.approx(25, abs=0.5)
    assert page.model.bench.rig.rings[1:] == standard_rig().rings[1:]


def test_a_click_puts_a_ball_in_as_the_map_foretold_and_takes_it_out(page):
    scene, hole = page.scene, Hole(Size.LARGE, 0)
    holding = [at.number for at in scene.marks if at.ring == hole.ring]
    assert holding == [0, 7]
    foretold = page.model.bench.spare_mm(Placement(Size.LARGE, *hole))
    QTest.mouseClick(scene, LEFT, pos=scene.sketch.hole_point(hole).toPoint())
    assert list(scene.balls) == [Placement(Size.LARGE, *hole)]
    assert min(scene.pose.clearances) == foretold
    QTest.mouseClick(scene, LEFT, pos=scene.sketch.ball(*scene.balls).centre.toPoint())
    assert not scene.balls
    page.figures.trigger()
    press(page, "Small ball")
    assert len(scene.marks) == 36


@pytest.mark.slow
def test_the_keyboard_reaches_everything_and_all_of_it_has_a_name(page):
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Return):
        QTest.keyClick(QApplication.focusWidget(), key)
    assert list(page.scene.balls) == [Placement(Size.LARGE, Size.SMALL, 1)]
    page.figures.trigger()
    stops = tab_stops(page)
    page.figures.trigger()
    stops += [stop for stop in tab_stops(page) if stop not in stops]
    press(page, "Balls and stand")
    for panel in (page.controls, page.report_panel):
        page.reveal(panel)
        stops += [stop for stop in tab_stops(page) if stop not in stops]
    page.reveal(page.controls)
    dials = [widget for row in page.controls.rows for widget in (row.slider, row.field)]
    assert [stop for stop in stops if stop in dials] == dials
    others = (
        page.scene,
        page.controls.name,
        page.report_panel.button,
        page.report_panel.fairer_button,
        *page.play_buttons,
    )
    assert {*others, page.tray.clear_button} <= set(stops)
    names = [QAccessible.queryAccessibleInterface(s).text(QAccessible.Text.Name) for s in stops]
    assert all(names)
    press(page, "Large ring")
    page.controls.parts.checkedButton().setFocus()
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Up)
    QTest.keyClick(page.controls.rows[0].slider, Qt.Key.Key_Right)
    assert page.model.bench.rig.rings[Size.SMALL].drop_mm == 12.1


@pytest.mark.slow
def test_undo_from_inside_a_field_undoes_the_rig(page):
    undo = QAction(page, shortcut=QKeySequence("Ctrl+Z"), triggered=page.model.undo)
    page.addAction(undo)
    type_into(page.controls.name, "Mine")
    type_into(page.controls.row(DROP).field, "12.3")
    assert DROP.read(page.model.bench.rig) == 12.3
    for _ in range(2):
        QTest.keySequence(QApplication.focusWidget(), undo.shortcut())
    assert page.model.bench.rig == standard_rig()
    assert page.controls.name.text() == "Standard"


@pytest.mark.slow
def test_an_impossible_rig_is_explained_and_cannot_be_played_or_saved(page):
    played = []
    page.play_requested.connect(played.append)
    page.model.turn(TRIM, 4)
    assert fault(page.model.bench.fault) == "The large ring lies on the table with no ball on it."
    assert page.model.bench.fault.rings == (Size.LARGE,)
    assert reddened(page)
    press(page, "Play on this rig")
    QTest.keySequence(page, QKeySequence("Ctrl+Return"))
    assert not played
    page.files.save()
    assert "cannot be saved" in dialog(page).text()
    dialog(page).accept()
    QTest.keySequence(page, QKeySequence("Ctrl+L"))
    assert not reddened(page)
    press(page, "Play on this rig")
    assert played == [replace(standard_rig(), name="")]


@pytest.mark.slow
def test_no_figure_that_can_be_typed_breaks_the_scene(page):
    draw = random.Random(1)
    page.model.toggle_ball(Placement(Size.LARGE, Size.SMALL, 0))
    for dial in draw.choices(DIALS, k=60):
        page.controls.show_dial(dial)
        field = page.controls.row(dial).field
        field.setValue(draw.choice((field.minimum(), field.maximum(), dial.read(standard_rig()))))
        page.repaint()
        shown, rest = page.scene.pose, page.model.bench.pose
        assert shown == rest or (shown.rig == rest.rig and not page.model.bench.rest.hangs_free)
        assert page.scene.pose.rig == page.model.bench.rig or bool(page.model.bench.fault)
        assert page.play_buttons[1].isEnabled() != bool(page.model.bench.fault)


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
    page.files.open(file)
    page.repaint()
    drag(page, HINGE, 80)
    assert HINGE.read(page.scene.pose.rig) == pytest.approx(80, abs=1)
    page.model.undo()
    page.finish()
    assert page.scene.pose.rig == open_rig(file)


@pytest.mark.slow
@pytest.mark.parametrize("locale", ["fr_FR", "de_DE", "ar_EG"])
def test_a_comma_and_a_point_are_both_the_decimal_mark(page, locale):
    page.setLocale(QLocale(locale))
    for row in page.controls.rows:
        page.controls.show_dial(row.dial)
        whole = row.dial.measure is Aspect.HOLES
        for typed, meant in (("2,5", 2.5), ("4.5", 4.5), ("3", 3), ("1.000,5", 3), ("2 5", 3)):
            before = row.dial.read(page.model.bench.rig)
            type_into(row.field, typed)
            assert row.dial.read(page.model.bench.rig) == (before if whole and meant % 1 else meant)
        row.field.setValue(4)
        assert row.field.valueFromText(row.field.text()) == 4
        assert row.field.hasAcceptableInput()
        page.model.open(Origin(standard_rig()))


def test_only_the_holes_that_hold_are_lit(page):
    scene, picture = page.scene, page.scene.grab().toImage()
    holes = [Hole(*hole) for hole in standard_rig().holes()]
    colours = {at: picture.pixelColor(scene.sketch.hole_point(at).toPoint()) for at in holes}
    off_the_hinge = {hole for hole in colours if hole.ring is Size.LARGE and hole.number % 7}
    lit = {hole for hole, colour in colours.items() if colour == theme.Materials.safe}
    assert not lit & off_the_hinge
    assert lit >= {hole for hole in colours if hole.ring is Size.MEDIUM and hole.number % 3 == 0}


def test_a_screen_reader_gets_each_holes_figure_once_a_drag_is_over(page, qtbot):
    for drop in (7, 8, 9):
        page.model.turn(DROP, drop)
    qtbot.waitUntil(lambda: "to spare" in page.scene.targets[0].name)
