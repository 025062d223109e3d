import pytest

from ringstar.games.saturn.game import tipped
from ringstar.games.saturn.holemap import clearance_after, holds_thanks_to, hole_map
from ringstar.games.saturn.rig import EMPTY, Placement, Size
from ringstar.games.saturn.rigfile import standard_rig
from tests.games.saturn.computer.tables import played, saturn


@pytest.mark.parametrize(("ball", "holes"), [(Size.SMALL, 14), (Size.MEDIUM, 6), (Size.LARGE, 2)])
def test_holes_that_hold_on_the_standard_large_ring(ball, holes):
    found = hole_map(standard_rig(), EMPTY, ball)
    assert sum(mm > 0 for placement, mm in found.items() if placement.ring is Size.LARGE) == holes


def test_the_map_covers_the_empty_holes_and_foretells_each_verdict():
    game = saturn()
    state = played(game, "large large 0", "medium medium 3").state
    found = hole_map(game.rig, state.load, Size.MEDIUM)
    assert list(found) == [p for p in game.choices(state) if p.ball is Size.MEDIUM]
    assert len(found) == 34
    for placement, mm in found.items():
        assert tipped(game.apply(state, placement)) == (mm <= 0)


def test_a_ball_holds_thanks_to_its_counterweight_and_to_no_bystander():
    rig, bystander = standard_rig(), Placement(Size.SMALL, Size.SMALL, 0)
    weight, dared = Placement(Size.SMALL, Size.LARGE, 10), Placement(Size.MEDIUM, Size.LARGE, 3)
    assert clearance_after(rig, EMPTY, dared) <= 0
    assert holds_thanks_to(rig, frozenset({weight, bystander}), dared) == weight
    assert holds_thanks_to(rig, frozenset({weight, dared}), bystander) is None
    assert holds_thanks_to(rig, frozenset({bystander}), dared) is None
