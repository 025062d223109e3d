"""The large table, flat and upright. All by touch events."""

import random

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from ringstar.core.seats import Colour
from ringstar.models import folders
from ringstar.models.playback import Speed
from ringstar.models.settings import AUTO_THROW, LESSON_OFFERED, MUTED, SEATING, SPEED, Seating
from ringstar.models.table import Activity
from ringstar.views.common import theme
from ringstar.views.common.page.facing import frame
from tests.support import record, written
from tests.views.common.test_game_page import readable, type_key
from tests.views.common.test_layouts import area, lay_out
from tests.views.touch import choose, slide, spot, take_a_turn, tap, tap_button, touch

RED, YELLOW, GREEN, BLUE = Colour
FOUR = [colour.value for colour in Colour]
GAMES = {
    "saturn": record("saturn", FOUR, assistance=dict.fromkeys(FOUR, "feel")),
    "ludo": record("ludo", FOUR, rules={"counters": 1}),
}


def at_table(window, game):
    window.settings.set(SEATING, Seating.ROUND)
    window.settings.set(LESSON_OFFERED, True)
    window.play(game)
    lay_out()
    return window.open_page.page, window.open_page.model


@pytest.mark.slow
def test_one_switch_is_remembered_and_one_button_leads_back(launch):
    window = launch()
    window.play(GAMES["ludo"])
    page = window.open_page.page
    QTest.keyClick(page.board, Qt.Key.Key_T, Qt.KeyboardModifier.ControlModifier)
    assert (page.seating, window.isFullScreen()) == (Seating.ROUND, True)
    assert window.menuBar().isHidden()
    again = launch()
    again.play(GAMES["saturn"])
    assert again.open_page.page.seating is Seating.ROUND
    again.close()

    lay_out()
    choose(page, RED, "Back to the window")
    assert (page.seating, window.isFullScreen()) == (Seating.DESK, False)
    assert window.menuBar().isVisible()
    assert window.settings.get(SEATING) is Seating.DESK


@pytest.mark.slow
def test_full_screen_is_the_same_table_upright_and_the_menus_keys_still_work(window):
    window.play(GAMES["saturn"])
    page = window.open_page.page
    type_key(Qt.Key.Key_F11)
    assert window.menuBar().isHidden()
    assert {each.turns for each in (*page.cards.values(), *page.trays.values())} == {0}
    assert all(plate.isVisible() for plate in page.cards.values())
    QTest.keyClick(page.board, Qt.Key.Key_M, Qt.KeyboardModifier.ControlModifier)
    assert not window.settings.get(MUTED)
    type_key(Qt.Key.Key_1)
    type_key(Qt.Key.Key_Escape)
    assert (page.hand.ball, window.isFullScreen()) == (None, True)
    type_key(Qt.Key.Key_Escape)
    assert page.banner.isVisible()
    assert window.menuBar().isVisible()


@pytest.mark.slow
def test_a_releases_board_only_gives_the_large_table_with_nothing_upside_down(launch):
    folders.settings_file().parent.mkdir(parents=True, exist_ok=True)
    stored = {"format": "ringstar-settings", "version": 1, "board_only": True}
    written(folders.settings_file(), stored)
    window = launch()
    window.play(GAMES["ludo"])
    page = window.open_page.page
    lay_out()
    assert (page.seating, page.board.height()) == (Seating.SOFA, page.height())
    choose(page, RED, "Back to the window")
    assert page.seating is Seating.DESK


@pytest.mark.parametrize("kind", GAMES)
def test_each_plate_is_at_its_own_side_and_faces_it_and_targets_are_large(window, kind):
    page, _ = at_table(window, GAMES[kind])
    assert (area(page.board).center() - area(page).center()).manhattanLength() <= 2
    assert min(page.board.width(), page.board.height()) == page.height()
    for colour, side in zip(Colour, [(0, 1), (-1, 0), (0, -1), (1, 0)], strict=True):
        plate = page.cards[colour]
        seen, onto = frame(plate.geometry(), plate.turns)
        foot = onto.map(QPointF(seen.center().x(), seen.bottom()))
        assert foot - onto.map(seen.center()) == QPointF(*side) * seen.height() / 2
        assert not page.rect().contains(foot.toPoint() + QPoint(*side) * theme.em())
    views = [page.trays[RED] if kind == "saturn" else page.board]
    sizes = [target.shape.boundingRect().size() for view in views for target in view.targets]
    page.seat_menu.open(RED)
    lay_out()
    sizes += [button.size() for button in page.seat_menu.sheet.findChildren(QPushButton)]
    assert min(min(size.width(), size.height()) for size in sizes) >= 48


@pytest.mark.slow
@pytest.mark.parametrize("kind", GAMES)
def test_four_people_play_a_whole_game_by_touch(window, kind):
    page, model = at_table(window, GAMES[kind])
    draw = random.Random(1)
    for _ in range(1500):
        if (turn := model.table.state.turn) is None:
            break
        assert [colour for colour, plate in page.cards.items() if plate.lit] == [turn]
        take_a_turn(page, draw)
    assert model.table.activity is Activity.OVER
    lay_out()
    tap_button(page, "Rematch")
    assert window.open_page.page is not page
    assert window.open_page.page.seating is Seating.ROUND


def test_the_tray_of_a_player_at_the_side_gives_the_ball_under_the_finger(window):
    page, model = at_table(window, record("saturn", ["yellow", "blue"]))
    tray, board = page.trays[YELLOW], page.board
    small, _, large = (tray.place_of(target.key)[0].toPoint() for target in tray.targets)
    assert small.y() < large.y()  # from left to right, for someone at the left
    tap(tray, small)
    assert page.hand.ball.worth == 1
    hole = board.mapTo(window, spot(board, board.targets[0]))
    slide(window, tray.mapTo(window, large), hole)
    assert model.feeler.aimed.ball.worth == 3


@pytest.mark.parametrize("kind", GAMES)
def test_a_resting_hand_locks_nobody_out(window, kind):
    page, model = at_table(window, GAMES[kind])

    def tap_too(view):
        at = view.mapTo(window, spot(view, view.targets[0]))
        for phase in ("press", "release"):
            touch(window, phase, at, finger=1, resting=[0])

    palm = area(page.cards[GREEN]).center()
    touch(window, "press", palm)
    for view in [page.trays[RED], page.board, page.board] if kind == "saturn" else [page.board]:
        tap_too(view)
    touch(window, "release", palm)
    assert model.record.history.position == 1


def test_two_fingers_on_the_rig_zoom_and_place_nothing(window):
    page, model = at_table(window, GAMES["saturn"])
    middle, before = area(page.board).center(), page.board.camera.zoom
    touch(window, "press", middle)
    for phase, apart in (("press", 80), ("move", 90), ("move", 110), ("release", 110)):
        touch(window, phase, middle + QPoint(apart, 0), finger=1, resting=[0])
    touch(window, "release", middle)
    assert page.board.camera.zoom > before
    assert model.record.history.position == 0


def test_only_the_lit_plate_throws(window):
    page, model = at_table(window, GAMES["ludo"])
    tap(page.cards[GREEN])
    assert model.record.history.position == 0
    type_key(Qt.Key.Key_Escape)
    tap(page.cards[RED])
    assert model.record.history.position == 1


def test_keys_and_a_screen_reader_still_serve(window):
    page, model = at_table(window, GAMES["saturn"])
    assert page.cards[RED].heading.accessibleName() in readable(page)
    assert page.cards[RED].heading.accessibleName().endswith("to play. Pick a ball from your tray.")
    for key in (Qt.Key.Key_Space, *[Qt.Key.Key_Return] * 3):
        type_key(key)
    assert model.record.history.position == 1
    for _ in range(8):
        type_key(Qt.Key.Key_Tab)
        if QApplication.focusWidget() is page.cards[YELLOW].menu_button:
            break
    type_key(Qt.Key.Key_Return)
    stops = []
    for _ in range(16):
        type_key(Qt.Key.Key_Tab)
        stops.append(QApplication.focusWidget().text())
    assert {"Hint", "Undo", "Back to the window"} <= set(stops)


def test_a_pause_lies_on_the_table_and_a_tap_ends_it(window):
    window.settings.set(SPEED, Speed.NORMAL)
    page, model = at_table(window, GAMES["ludo"])
    window.settings.set(AUTO_THROW, True)
    lay_out()
    choose(page, GREEN, "Pause")
    assert page.pause_sign.isVisible()
    assert area(page.pause_sign).contains(area(page.board).center())
    tap(page.pause_sign)
    assert (model.table.paused, page.pause_sign.isVisible()) == (False, False)


class PaintSpy(QObject):
    def __init__(self, page):
        super().__init__(page)
        self.painted = set()
        for widget in (page, *page.findChildren(QWidget)):
            widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() is QEvent.Type.Paint:
            self.painted.add(watched)
        return False


@pytest.mark.slow
def test_only_the_board_and_the_gauge_are_painted_while_the_rig_swings(window):
    window.settings.set(SPEED, Speed.SLOW)
    page, model = at_table(window, GAMES["saturn"])
    model.place(model.reach[-1])
    for _ in range(200):
        model.playback.advance(0.02)
        if page.board.pose != model.rest_pose:
            break
    lay_out()
    spy = PaintSpy(page)
    for _ in range(3):
        model.playback.advance(0.05)
        QApplication.processEvents()
    assert {each for each in spy.painted if not page.gauge.isAncestorOf(each)} == {page.board}
