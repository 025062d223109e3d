"""What is derived from a table, with no window."""

import pytest

from ringstar.core.seats import Colour
from ringstar.games.ludo.house_rules import Face
from ringstar.games.ludo.state import Move
from ringstar.models.ludo.captions import Outcome, outcome
from ringstar.models.ludo.model import LudoModel
from ringstar.models.ludo.standings import Standing, standings
from ringstar.models.ludo.traces import Traces
from tests.ludo_positions import position, settle

RED, YELLOW, GREEN, BLUE = Colour


@pytest.mark.parametrize(
    ("face", "red", "blue", "expected"),
    [
        (Face.TWO, 7, (22,), Outcome.SENT_BACK_BY_GLOBE),
        (Face.FOUR, 6, (23, 23), Outcome.SENT_BACK_BY_BLOCK),
        (Face.STAR, 6, (25, 31, 31), Outcome.CAPTURES_BUT_SENT_BACK),
        (Face.FOUR, 6, (23,), Outcome.CAPTURES),
        (Face.ONE, 56, (), Outcome.GOAL),
        (Face.FOUR, 56, (), Outcome.BOUNCES),
        (Face.ONE, 4, (), Outcome.JUMPS),
        (Face.GLOBE, 0, (), Outcome.COMES_OUT),
        (Face.ONE, 8, (), Outcome.GLOBE),
        (Face.FOUR, 50, (), Outcome.GOAL_PATH),
        (Face.ONE, 2, (), Outcome.MOVES),
    ],
)
def test_the_outcome_of_a_move(face, red, blue, expected):
    (route,) = position(face, red=(red,), blue=blue).history.state.routes
    assert outcome(route) is expected


def test_a_capture_leaves_a_trail_for_both_counters():
    history = position(Face.FOUR, red=(6,), blue=(23,)).history.after(Move(6))
    traces = Traces.of(history.steps)
    assert {colour: legs[-1].target for colour, legs in traces.moves.items()} == {RED: 10, BLUE: 0}
    assert (traces.faces, traces.captors) == ({RED: Face.FOUR}, (RED,))


def test_standings_put_the_nearest_to_home_first(qapp):
    model = LudoModel(position(Face.FOUR, red=(6,), green=(57, 20), blue=(23,)))
    model.begin()
    settle(model)
    assert list(standings(model.table).items()) == [
        (GREEN, Standing(1, 151, 0, None)),
        (RED, Standing(0, 218, 1, None)),
        (BLUE, Standing(0, 228, 0, None)),
    ]
