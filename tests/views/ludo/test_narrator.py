from dataclasses import replace

import pytest

from ringstar.core.seats import Colour, Player
from ringstar.games.ludo.house_rules import PRESETS, Blocks, Face, HouseRules
from ringstar.models.ludo.model import LudoModel
from ringstar.models.playback import Speed
from ringstar.views.ludo.narrator import LudoNarrator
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
            position(Face.FOUR, HouseRules(bonus_throw=True), red=(6,), blue=(23,)),
            ["Red moves 4", "Red captures Blue", "The capture earns Red a bonus throw"],
        ),
        (
            position(Face.SIX, PRESETS["danish"], red=(), blue=()),
            ["Red brings a counter out", "The six earns Red an extra throw"],
        ),
    ],
)
def test_each_event_is_told_with_its_reason(seated, record, told):
    table = seated(record, Speed.NONE)
    table.model.move(record.history.state.routes[0].origin)
    lines = map(table.page.narrator.line, table.model.record.history.steps[-1].events)
    assert [line.text for line in lines] == told


@pytest.mark.parametrize(
    ("record", "logged"),
    [
        (position(Face.TWO, red=(2,), blue=(30,)), []),
        (position(Face.STAR, red=(6,), blue=(25,)), ["Red captures Blue"]),
        (position(Face.GLOBE, red=(), blue=()), ["Red brings a counter out"]),
        (position(Face.ONE, red=(56,), blue=()), ["Red reaches the goal"]),
        (
            position(Face.FOUR, HouseRules(blocks=Blocks.WALL), red=(7,), blue=(23, 23)),
            ["Red throws 4, but cannot pass the wall of Blue"],
        ),
    ],
)
def test_the_log_keeps_only_news(seated, record, logged):
    assert seated(record, Speed.NONE, autoplay=True).log() == logged


def test_a_name_with_braces_or_markup_is_only_a_name(seated):
    record = position(Face.FOUR, red=(6,), blue=(23,))
    table = seated(replace(record, players=(Player(RED, "{0}"), Player(BLUE, "<b>{x}"))))
    table.model.move(6)
    table.settle()
    assert table.log()[-1] == "{0} captures <b>{x}"


def test_the_banner_counts_the_tries(seated):
    def instruction(*thrown):
        return seated(position(*thrown, red=(), blue=())).page.banner.prompt.instruction

    assert instruction().startswith("You need a globe, and have 3 ")
    assert instruction(Face.ONE).startswith("You need a globe, and have 2 ")


@pytest.mark.parametrize(
    ("record", "caption"),
    [
        (position(Face.GLOBE, red=(*HOME, 52), blue=()), "Extra throw!"),
        (position(Face.ONE, HouseRules(bonus_throw=True), red=(56, 3), blue=()), "Bonus throw!"),
    ],
)
def test_another_throw_is_captioned(seated, record, caption):
    table = seated(record, Speed.NONE)
    table.model.move(56)
    assert table.page.narrator.caption(RED, None) == caption
    assert table.page.banner.prompt.instruction.startswith(caption)


def test_the_first_home_is_cheered_while_the_others_play_on(seated):
    rules = HouseRules(play_for_places=True)
    table = seated(position(Face.ONE, rules, red=(*HOME, 56), green=(3,), blue=(3,)))
    table.model.move(56)
    for _ in range(8):
        table.model.playback.advance(0.25)
    prompt = table.page.banner.prompt
    assert (prompt.colour, prompt.headline) == (RED, "Red wins!")
    table.settle()
    assert table.page.banner.prompt.colour is GREEN


def finished(seated, rules, **squares):
    table = seated(position(Face.ONE, rules, red=(*HOME, 56), **squares), Speed.NONE, True)
    return table.page.narrator


def test_the_result_ranks_the_others_by_the_way_left(seated):
    narrator = finished(seated, HouseRules(), green=(10,), blue=(57, 20))
    figures = narrator.result().figures
    assert [figures[colour].split()[0] for colour in narrator.places()] == ["All", "77", "10"]


def test_the_result_gives_places(seated):
    narrator = finished(seated, HouseRules(play_for_places=True), green=(), blue=(*HOME, 57))
    assert narrator.places() == {BLUE: 1, RED: 2, GREEN: 3}


def test_a_team_wins_together(seated):
    narrator = finished(seated, PRESETS["teams"], yellow=(), green=(*HOME, 57), blue=())
    assert narrator.prompt().headline == "Red and Green win as a team!"
    assert narrator.places() == {RED: 1, GREEN: 1, YELLOW: 2, BLUE: 2}


def test_the_result_tells_of_a_near_miss(seated):
    narrator = finished(seated, HouseRules(), green=(10,), yellow=(10,), blue=(*HOME, 56))
    assert narrator.result().highlights[-1].startswith("Blue had only 1 square")
    assert narrator.places() == {RED: 1, BLUE: 2, YELLOW: 3, GREEN: 3}


@pytest.mark.parametrize(
    ("face", "red", "blue", "expected"),
    [
        (Face.TWO, 7, (22,), "Sent back! The globe keeps them safe"),
        (Face.FOUR, 6, (23, 23), "Sent back! That is a block"),
        (Face.STAR, 6, (25, 31, 31), "Captures Blue, but is then sent back!"),
        (Face.FOUR, 6, (23,), "Captures Blue"),
        (Face.ONE, 56, (), "Reaches the goal"),
        (Face.FOUR, 56, (), "Bounces back from the goal"),
        (Face.ONE, 4, (), "Jumps from star to star"),
        (Face.GLOBE, 0, (), "Comes out"),
        (Face.ONE, 8, (), "Lands on a globe"),
        (Face.FOUR, 50, (), "Turns into the goal path"),
        (Face.ONE, 2, (), "Moves 1"),
    ],
)
def test_the_outcome_of_a_move(qapp, face, red, blue, expected):
    narrator = LudoNarrator()
    narrator.table = LudoModel(position(face, red=(red,), blue=blue)).table
    (route,) = narrator.table.state.routes
    assert narrator.outcome(route) == expected
