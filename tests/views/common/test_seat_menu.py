"""Each seat's own menu, the questions on the table, and seats that come and go."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QPushButton, QVBoxLayout

from ringstar.core.seats import Colour, Player
from ringstar.models.playback import Speed
from ringstar.models.settings import REAL_DIE, SEATING, SPEED, Seating
from ringstar.models.table import Activity
from ringstar.views.common.page.column import Column
from ringstar.views.ludo.geometry import start_area
from ringstar.views.shell.name_field import FaceButton
from tests.ludo_positions import settle
from tests.support import played_out, record
from tests.views.common.test_game_page import type_key
from tests.views.common.test_layouts import area, lay_out
from tests.views.common.test_table_mode import GAMES, at_table
from tests.views.driving import press
from tests.views.touch import choose, tap, tap_button, touch

RED, YELLOW, GREEN, BLUE = Colour
THREE = {"turn": "red", "counters": {"red": [9, 2], "yellow": [20, 3], "green": [4, 0]}}


def three(**keys):
    return record("ludo", list(THREE["counters"]), rules={"counters": 2}, start=THREE, **keys)


def seen(widget):
    """Where a turned widget is seen in the window."""
    return widget.graphicsEffect().onto().mapRect(widget.rect()).translated(area(widget).topLeft())


@pytest.mark.parametrize("size", [(1280, 800), (720, 500), (900, 880)])
def test_every_menu_faces_its_owner_from_beside_their_plate(window, size):
    window.resize(*size)
    window.settings.changed.emit()
    page, _ = at_table(window, GAMES["ludo"])
    assert not [
        button for button in page.findChildren(QPushButton) if button.text() and button.isVisible()
    ]
    for colour, plate in page.cards.items():
        tap(plate.menu_button)
        lay_out()
        card = page.seat_menu.sheet.card
        assert card.graphicsEffect().turns == colour.seat
        assert area(page).contains(seen(card))
        assert seen(card).adjusted(-20, -20, 20, 20).intersects(area(plate))
        type_key(Qt.Key.Key_Escape)


def test_a_long_press_on_the_lit_plate_opens_its_menu_and_throws_nothing(window, qtbot):
    page, model = at_table(window, three())
    at = area(page.cards[RED]).center()
    touch(window, "press", at)
    qtbot.waitUntil(page.seat_menu.sheet.isVisible)
    touch(window, "release", at)
    assert model.record.history.position == 0
    tap(page.seat_menu.sheet, page.rect().topRight() + QPoint(-5, 5))
    assert page.seat_menu.sheet.isHidden()


@pytest.mark.parametrize(("drumming_ms", "opens"), [(0, True), (60_000, False)])
def test_with_a_counter_to_choose_a_tap_on_the_lit_plate_opens_its_menu_unless_it_drums(
    window, monkeypatch, drumming_ms, opens
):
    monkeypatch.setattr("ringstar.views.common.page.seat_card.HURRIED_MS", drumming_ms)
    page, model = at_table(window, three(seed=2))
    tap(page.cards[RED])
    settle(model)
    assert len(model.table.state.routes) == 2
    tap(page.cards[RED])
    assert (page.seat_menu.sheet.isVisible(), model.record.history.position) == (opens, 1)


def test_with_a_real_die_a_tap_on_the_lit_plate_opens_its_menu(window):
    window.settings.set(REAL_DIE, True)
    page, _ = at_table(window, three())
    tap(page.cards[RED])
    assert page.seat_menu.sheet.isVisible()


def test_a_long_press_that_outlasts_its_page_opens_nothing(window):
    page, _ = at_table(window, three())
    window.go_to_start_page()
    page.cards[RED].menu_requested.emit()
    assert page.seat_menu.sheet.card is None


def test_at_a_desk_a_right_click_offers_the_acts_by_name(window):
    window.play(three())
    page, done = window.open_page.page, []
    page.seat_menu.acts = lambda colour: {"Change seats…": lambda: done.append(colour)}
    lay_out()
    card = page.cards[GREEN]
    QTest.mouseClick(window.windowHandle(), Qt.MouseButton.RightButton, pos=area(card).center())
    lay_out()
    press(page.seat_menu.sheet, "Change seats…")
    assert done == [GREEN]


def test_computers_and_keys_wait_while_a_menu_is_open(window):
    window.settings.set(SPEED, Speed.NORMAL)
    computers = [{"colour": colour, "computer": "easy"} for colour in ("red", "green")]
    page, model = at_table(window, record("ludo", players=computers))
    page.seat_menu.open(GREEN)
    model.playback.skip()
    type_key(Qt.Key.Key_P)
    assert (model.table.activity, model.table.paused) == (Activity.PAUSED, False)
    type_key(Qt.Key.Key_Escape)
    assert model.table.activity is Activity.SHOWING


def test_the_last_round_takes_one_question_and_shows_on_every_plate(window):
    page, model = at_table(window, three())
    choose(page, GREEN, "Last round…")
    assert page.seat_menu.sheet.card.graphicsEffect().turns == GREEN.seat
    lay_out()
    tap_button(page.seat_menu.sheet, "Cancel")
    assert not model.table.evening.last_round
    choose(page, GREEN, "Last round…", "Last round")
    assert model.table.evening.last_round
    assert all("Last round" in plate.heading.accessibleName() for plate in page.cards.values())


def test_seats_follow_a_latecomer_a_leaver_and_undo(window):
    page, model = at_table(window, three())
    model.join(Player(BLUE, "Dad"))
    assert page.cards[BLUE].heading.accessibleName().startswith("Dad")
    choose(page, YELLOW, "Leave this game…", "Leave")
    assert list(page.cards) == [RED, GREEN, BLUE]
    model.go_to(0)
    lay_out()
    assert list(page.cards) == [RED, YELLOW, GREEN]
    assert all(plate.isVisible() for plate in page.cards.values())


def test_at_the_end_each_plate_has_its_place_and_a_leaver_the_last(window):
    page, model = at_table(window, played_out(three(actions=["leave yellow"])))
    places = {colour: plate.place for colour, plate in page.cards.items()}
    assert places == model.game.places(model.table.state)
    assert (places[YELLOW], sorted(places.values())) == (3, [1, 2, 3])
    tap_button(page, "New game")
    assert window.open_page is None


def test_a_dialog_lies_on_the_table_and_is_tapped_where_it_is_seen(window):
    page, _ = at_table(window, three())
    dialog, answers = QDialog(page), []
    QVBoxLayout(dialog).addWidget(button := QPushButton("Done"))
    button.clicked.connect(dialog.accept)
    dialog.accepted.connect(lambda: answers.append("done"))
    page.seat_menu.present(YELLOW, dialog)
    lay_out()
    assert (dialog.isWindow(), dialog.graphicsEffect().turns) == (False, YELLOW.seat)
    tap(button)
    assert (answers, page.seat_menu.sheet.isHidden()) == (["done"], True)


def test_a_latecomer_types_a_name_or_picks_a_picture_with_no_key(window):
    page, model = at_table(window, three())
    sheet = page.seat_menu.sheet
    tap(page.board, page.board.to_widget.map(start_area(BLUE).center()).toPoint())
    lay_out()
    assert area(page).right() - seen(sheet.card).right() < 20
    for label in ("Another name…", "D", "A", "D", "OK"):
        lay_out()
        tap_button(sheet, label)
    assert model.table.player(BLUE).name == "Dad"
    choose(page, GREEN, "Someone else takes this seat…", "Another name…")
    lay_out()
    tap(sheet.findChild(FaceButton))
    for label in ("Fox", "OK"):
        lay_out()
        tap_button(sheet, label)
    assert (model.table.player(GREEN).name, page.cards[GREEN].player.picture) == ("Fox", "fox")


@pytest.mark.parametrize("asker", [RED, GREEN])
def test_a_hint_opens_on_its_askers_side(window, inline_workers, asker):
    page, _ = at_table(window, three(actions=["throw 1"]))
    choose(page, asker, "Hint")
    lay_out()
    column = Column.holding(page.hint_panel)
    assert page.hint_panel.isVisible()
    assert column.graphicsEffect().turns == asker.seat
    assert abs(seen(column).center().x() - area(page.cards[asker]).center().x()) < 5


def test_undo_says_whose_move_it_took_back_only_past_anothers_turn(window, inline_workers, qtbot):
    players = [{"colour": "red", "name": "Ida"}, {"colour": "green", "computer": "easy"}]
    start = {"turn": "red", "counters": {"red": [9, 2], "green": [4, 0]}}
    window.play(
        record("ludo", players=players, rules={"counters": 2}, start=start, actions=["throw 1"])
    )
    page, model = window.open_page.page, window.open_page.model
    model.move(9)
    qtbot.waitUntil(lambda: model.table.ready)
    model.undo()
    said = page.note.text.text().replace("\u2068", "").replace("\u2069", "")
    assert said == "Ida’s move is taken back, and what Gizmo did after it."
    page.note.dismiss()
    model.undo()
    assert page.note.isHidden()


@pytest.mark.parametrize("kind", GAMES)
def test_the_board_fills_a_nearly_square_window(window, kind):
    window.resize(1000, 1000)
    window.settings.changed.emit()
    page, _ = at_table(window, GAMES[kind])
    assert min(page.board.width(), page.board.height()) > 0.8 * page.width()
    assert not [plate for plate in page.cards.values() if area(plate).intersects(area(page.board))]


def test_the_screen_is_kept_awake_only_while_a_game_runs_at_the_large_table(window):
    window.play(three())
    page, model = window.open_page.page, window.open_page.model
    held = [page.awake.held]
    for change in (
        lambda: window.settings.set(SEATING, Seating.ROUND),
        lambda: model.set_paused(True),
        lambda: model.set_paused(False),
        page.awake._idle.timeout.emit,
        lambda: model.leave(YELLOW),
        lambda: model.leave(GREEN),
        model.undo,
        window.go_to_start_page,
    ):
        change()
        held.append(page.awake.held)
    assert held == [False, True, False, True, False, True, False, True, False]


def test_a_leaver_leaves_once_though_the_position_is_set_under_an_open_menu(window):
    window.settings.set(SPEED, Speed.NORMAL)
    page, model = at_table(window, three(actions=["throw 1", "move 9"]))
    model.throw()
    model.leave(GREEN)
    page.seat_menu.open(RED)
    model.go_to(0)
    settle(model)
    assert [str(step.action) for step in model.record.history.in_force] == ["leave green"]
