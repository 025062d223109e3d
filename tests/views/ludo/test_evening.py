"""Latecomers, leavers, the last round and small hands, on the page."""

import pytest
from PySide6.QtCore import QPointF

from ringstar.core.seats import Colour, Player
from ringstar.games.catalogue import read_game
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import PRESETS, Face
from ringstar.models.playback import Speed
from ringstar.models.settings import LUDO_COACH, REAL_DIE
from ringstar.views.common.theme import Materials
from ringstar.views.ludo.geometry import around, centre, start_area
from tests.ludo_positions import actions, position
from tests.support import cases
from tests.views.driving import press

RED, YELLOW, GREEN, BLUE = Colour


def test_an_empty_colour_offers_a_seat(seated, qtbot):
    table = seated(position(red=(2,), green=(3,)))
    with qtbot.waitSignal(table.page.seat_menu.seat_requested) as asked:
        table.click(table.board.to_widget.map(start_area(BLUE).center()).toPoint())
    assert (asked.args, actions(table.model)) == ([BLUE], [])


@pytest.mark.slow
def test_every_frame_of_a_changing_evening_is_drawn_and_told_with_the_coach_on(seated):
    table = seated(position(red=(2,), green=(3,), blue=(4,)), autoplay=True)
    table.settings.set(LUDO_COACH, True)
    model = table.model
    for act in (
        lambda: model.join(Player(YELLOW, "Cy")),
        lambda: model.leave(RED),
        model.call_last_round,
        lambda: model.leave(YELLOW),
        lambda: model.leave(GREEN),
    ):
        act()
        while model.playback.busy:
            model.playback.advance(0.4)
            table.board.grab()
            assert table.page.narrator.position()
    told = " ".join(table.log())
    assert all(words in told for words in (" joins", "Red leaves", "Last round!", "Blue wins!"))
    assert table.page.narrator.result().reason == "Everyone else has left."
    assert table.page.narrator.places() == {BLUE: 1, GREEN: 2, YELLOW: 3, RED: 4}


@pytest.mark.slow
def test_every_position_of_such_a_game_can_be_looked_back_on(seated):
    case = next(c for c in cases("ludo/evenings.jsonl") if c["name"] == "join, last round, leave")
    table = seated(read_game(case["record"]))
    table.model.set_reviewing(True)
    for at, step in enumerate(table.model.record.history.steps, start=1):
        table.model.go_to(at)
        table.board.grab()
        assert table.board.table.state == step.state


def test_in_the_last_round_the_seats_show_squares_and_the_team(seated):
    table = seated(position(rules=PRESETS["teams"], red=(57, 2), yellow=(), green=(57, 9), blue=()))
    card = table.page.cards[RED]
    assert (card.figure, card.team_figure) == ("1/4", "2/8")
    table.model.call_last_round()
    table.settle()
    assert (card.figure, card.team_figure) == ("59", "125")


def test_a_counter_that_would_send_itself_home_is_marked_and_a_safe_one_is_not(seated):
    table = seated(position(Face.TWO, red=(7, 30), blue=(22,)))
    image, onto = table.board.grab().toImage(), table.board.to_widget
    rims = [onto.map(centre(RED, square) - QPointF(0.56, 0)).toPoint() for square in (7, 30)]
    assert [image.pixelColor(rim) for rim in rims] == [Materials.alarm, Materials.glow]


def test_a_child_is_asked_on_the_table(seated, monkeypatch):
    monkeypatch.setattr(Ludo, "children", {RED})
    table = seated(position(Face.TWO, red=(7, 30), blue=(22,)))
    table.click(table.square(7))
    assert actions(table.model) == ["throw 2"]
    press(table.page, "Move it anyway")
    assert actions(table.model) == ["throw 2", "move 7"]


def test_no_trail_crosses_the_faces_of_a_real_die(seated):
    def pad(record):
        table = seated(record, Speed.NONE, autoplay=True)
        table.settings.set(REAL_DIE, True)
        area = table.board.to_widget.mapRect(around(start_area(BLUE).center(), 2.4, 3.3))
        return table.board.grab(area.toRect()).toImage()

    captured = pad(position(Face.FOUR, red=(6,), blue=(23,)))
    assert captured == pad(position(Face.ONE, red=(6,), blue=()))
