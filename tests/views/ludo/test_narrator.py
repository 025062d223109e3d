from dataclasses import replace

import pytest

from ringstar.core.seats import Colour, Player
from ringstar.games.ludo.house_rules import PRESETS, Face, HouseRules
from ringstar.models.playback import Speed
from tests.ludo_positions import position

RED, YELLOW, GREEN, BLUE = Colour
HOME = (57, 57, 57)


@pytest.mark.parametrize(
    ("record", "told"),
    [
        (
            position(Face.TWO, red=(7,), green=(35,)),
            ["Red moves 2", "Green was safe on a globe: Red goes back"],
        ),
        (
            position(Face.FOUR, red=(6,), blue=(23, 23)),
            ["Red moves 4", "Blue had a block there: Red goes back"],
        ),
        (
            position(Face.FOUR, PRESETS["teams"], red=(6,), yellow=(49,), green=(), blue=(23,)),
            ["Red moves 4", "Yellow and Blue had a block together: Red goes back"],
        ),
        (
            position(Face.STAR, red=(6,), blue=(25,)),
            ["Red moves to the next star", "Red captures Blue", "Red jumps from star to star"],
        ),
        (
            position(Face.FOUR, red=(56,), blue=()),
            ["Red moves 4, too far, and bounces back"],
        ),
        (
            position(Face.SIX, PRESETS["danish"], red=(), blue=()),
            ["Red brings a counter out", "The six earns Red an extra throw"],
        ),
    ],
)
def test_the_log_says_why(seated, record, told):
    table = seated(record, Speed.NONE)
    table.model.move(record.history.state.routes[0].origin)
    assert table.log() == told


def test_a_name_with_braces_or_markup_is_only_a_name(seated):
    record = position(Face.FOUR, red=(6,), blue=(23,))
    table = seated(replace(record, players=(Player(RED, "{0}"), Player(BLUE, "<b>{x}"))))
    table.model.move(6)
    table.settle()
    assert table.log()[-1] == "{0} captures <b>{x}"


def test_tries_and_extra_throws_are_captioned(seated):
    def caption(record):
        return seated(record).page.narrator.caption(RED, None)

    assert caption(position(red=(), blue=())) == "3 tries left"
    assert caption(position(Face.ONE, red=(), blue=())) == "2 tries left"
    assert caption(position(Face.GLOBE, red=(*HOME, 52), blue=())) == "Extra throw!"


def finished(seated, rules, **squares):
    table = seated(position(Face.ONE, rules, red=(*HOME, 56), **squares), Speed.NONE, True)
    return table.page.narrator


def test_the_result_ranks_the_others_by_the_way_left(seated):
    result = finished(seated, HouseRules(), green=(10,), blue=(57, 20)).result()
    assert result.columns == ("Home", "Squares left", "Captures")
    assert list(result.rows.items()) == [
        (RED, ("4", "0", "0")),
        (BLUE, ("1", "151", "0")),
        (GREEN, ("0", "218", "0")),
    ]


def test_the_result_gives_places(seated):
    narrator = finished(seated, HouseRules(play_for_places=True), green=(), blue=(*HOME, 57))
    places = {colour: row[0] for colour, row in narrator.result().rows.items()}
    assert places == {BLUE: "First", RED: "Second", GREEN: "Third"}


def test_a_team_wins_together(seated):
    narrator = finished(seated, PRESETS["teams"], yellow=(), green=(*HOME, 57), blue=())
    assert narrator.prompt().headline == "Red and Green win as a team!"
