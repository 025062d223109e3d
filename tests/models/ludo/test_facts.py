"""What is derived from a table, with no window."""

from ringstar.core.seats import Colour
from ringstar.games.ludo.house_rules import Blocks, Face, HouseRules
from ringstar.games.ludo.state import Move
from ringstar.models.ludo.captions import standing_walls, walls_in_the_way
from ringstar.models.ludo.model import LudoModel
from ringstar.models.ludo.surroundings import Neighbour, survey
from ringstar.models.ludo.table import Traces
from tests.ludo_positions import position

RED, YELLOW, GREEN, BLUE = Colour


def test_a_capture_leaves_a_trail_for_both_counters():
    history = position(Face.FOUR, red=(6,), blue=(23,)).history.after(Move(6))
    traces = Traces.of(history.steps)
    assert {leg.colour: leg.target for leg in traces.trail} == {RED: 10, BLUE: 0}
    assert [capture.by for capture in traces.captures] == [RED]


def test_only_those_whose_way_leads_there_are_threats_or_targets():
    # Blue on 50 is on Red's 37, and turns off before Red's 41; Green's 12 is Red's 38.
    counters = {RED: (0, 0, 36, 41), GREEN: (0, 0, 12, 12), BLUE: (0, 0, 0, 50)}
    front, back, _ = survey(HouseRules(), counters, RED)
    assert (front.to_goal, front.behind, front.ahead) == (16, (Neighbour(GREEN, 3, True),), ())
    assert back.ahead == (Neighbour(BLUE, 1, False), Neighbour(GREEN, 2, True))


def test_another_start_globe_is_a_doorstep_and_partners_are_no_danger():
    counters = {RED: (14, 27), YELLOW: (0, 57), GREEN: (0, 51), BLUE: (57, 57)}
    partners, yellows = survey(HouseRules(teams=True, counters=2), counters, RED)
    assert (yellows.doorstep, partners.doorstep, partners.behind) == (YELLOW, None, ())


def test_walls_stand_and_stop_only_under_that_rule(qapp):
    for blocks, standing, stopped in ((Blocks.PASSABLE, [], []), (Blocks.WALL, [(BLUE, 23)], [7])):
        rules = HouseRules(blocks=blocks)
        table = LudoModel(position(Face.FOUR, rules, red=(7, 20), blue=(23, 23))).table
        assert standing_walls(table) == standing
        assert [wall.origin for wall in walls_in_the_way(table, None)] == stopped
