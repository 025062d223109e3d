"""What stays on the table for whoever looked away, and three in a row."""

import pytest
from PySide6.QtCore import QPointF

from ringstar.core.seats import Colour
from ringstar.games.ludo.house_rules import Die, Face, HouseRules, ThirdInARow
from ringstar.models.playback import Speed
from ringstar.models.settings import REAL_DIE
from ringstar.views.common.theme import Materials
from ringstar.views.ludo import die_art
from ringstar.views.ludo.geometry import centre, start_area
from tests.ludo_positions import new_game, position

RED, YELLOW, GREEN, BLUE = Colour


def thrown(table, *faces):
    table.settings.set(REAL_DIE, True)
    for face in faces:
        table.model.enter_throw(Face(face))
        table.settle()
    table.settings.set(REAL_DIE, False)
    return table


def captions(table):
    return [table.page.narrator.caption(c, None) for c in table.model.game.colours]


def pixel(table, at):
    return table.board.grab().toImage().pixelColor(table.board.to_widget.map(at).toPoint())


@pytest.mark.parametrize(
    ("red", "blue", "faces", "told"),
    [
        (6, 3, ["4"], "Moved 4"),
        (6, 23, ["4"], "Captured Blue"),
        (7, 22, ["2"], "Was sent back"),
        (4, 3, ["1"], "Jumped to a star"),
        (56, 3, ["1"], "Reached the goal"),
        (56, 3, ["4"], "Bounced back"),
        (53, 3, ["star"], "Could not move"),
        (0, 3, ["1", "2", "4"], "Threw no globe"),
    ],
)
def test_a_start_area_tells_what_its_player_did(seated, red, blue, faces, told):
    table = thrown(seated(position(red=(red,), blue=(blue,)), autoplay=True), *faces)
    assert captions(table) == [told, "Throw!"]


def test_the_last_move_stays_through_the_next_throw_and_goes_with_the_next_move(seated):
    table = seated(position(red=(6,), green=(2, 16), blue=(3,)), autoplay=True)
    passed = centre(RED, 7) + (centre(RED, 8) - centre(RED, 7)) / 2
    bare = pixel(table, passed)
    thrown(table, "4", "1")
    assert (captions(table)[0], pixel(table, passed) != bare) == ("Moved 4", True)
    table.model.move(2)
    table.settle()
    assert (captions(table)[:2], pixel(table, passed)) == (["", "Moved 1"], bare)


def test_a_captured_player_is_told_when_their_turn_comes(seated):
    table = seated(position(red=(6,), green=(2,), blue=(23,)), autoplay=True)
    thrown(table, "4", "1")
    assert table.page.banner.prompt.instruction == "You were captured by Red. Throw the die."
    thrown(table, "1")
    assert table.page.banner.prompt.instruction.startswith("You need")


def test_there_is_one_die_and_the_roll_off_is_told_in_words(seated, monkeypatch):
    table, dice = thrown(seated(new_game(), Speed.NONE), "2", "5", "3"), []
    assert captions(table) == ["Rolled 2", "Rolled 5", "Rolled 3", "Who begins?"]
    monkeypatch.setattr(die_art, "_paint_cube", lambda painter, colour, *_: dice.append(colour))
    table.board.grab()
    assert dice == [BLUE]


@pytest.mark.parametrize(("die", "face"), [(Die.GLOBE_STAR, "globe"), (Die.PIPS, "6")])
def test_a_third_in_a_row_is_shown_as_it_threatens_and_as_it_strikes(seated, die, face):
    rules = HouseRules(die, counters=1, third_in_a_row=ThirdInARow.FORFEITS)
    table = seated(position(rules=rules, red=(2,), green=(2,)), autoplay=True)
    dish, word = start_area(RED).center(), "six" if die is Die.PIPS else face
    token = dish + QPointF(1.12, 2.17)
    assert pixel(thrown(table, face), token) != Materials.alarm
    assert pixel(thrown(table, face), token) == Materials.alarm
    assert table.page.banner.prompt.instruction.startswith(f"One more {word}, and your turn")

    table.settings.set(REAL_DIE, True)
    table.model.enter_throw(Face(face))
    table.model.playback.advance(1)
    table.model.playback.advance(1)
    assert pixel(table, dish) == Materials.alarm
    assert f"third {word} in a row" in table.page.banner.prompt.instruction
    table.settle()
    assert captions(table) == ["Three in a row!", "Throw!"]
