import pytest

from ringstar import assets
from ringstar.games.saturn.game import SaturnRules
from ringstar.games.saturn.holemap import hole_map
from ringstar.games.saturn.levelling import levelled, uneven
from ringstar.games.saturn.rig import EMPTY, Size
from ringstar.games.saturn.rigfile import check_rig, standard_rig
from ringstar.games.saturn.shipped import shipped_rigs
from ringstar.games.saturn.stability import rest_pose
from ringstar.games.saturn.swing import LONGEST_S, Swing
from ringstar.games.saturn.tuning.report import rig_report
from ringstar.games.saturn.tuning.styles import Style

RIGS = shipped_rigs()


def test_every_rig_file_is_listed_with_the_standard_first():
    assert set(RIGS) == {path.stem for path in assets.resource("rigs").iterdir()}
    assert next(iter(RIGS.values())) == standard_rig()


def test_the_forgiving_rig_tips_only_under_the_large_ball_on_the_large_ring():
    maps = [hole_map(RIGS["forgiving"], EMPTY, ball) for ball in Size]
    tipping = {placement[:2] for found in maps for placement, mm in found.items() if mm <= 0}
    assert tipping == {(Size.LARGE, Size.LARGE)}


def test_the_knife_edge_rig_gets_all_three_rings_used():
    table = rig_report(RIGS["knife-edge"], SaturnRules(), games=30, counts=[2]).tables[2]
    assert min(table.tallies[Style.MEDIUM].ring_use) > 0.2


@pytest.mark.parametrize("key", RIGS)
def test_any_drawn_bias_can_be_levelled(key):
    for seed in range(30):
        drawn = uneven(RIGS[key], seed)
        check_rig(drawn, levelling=True)
        assert rest_pose(levelled(drawn)).angles == pytest.approx((0, 0, 0), abs=1e-6)


@pytest.mark.parametrize("key", RIGS)
def test_swings_end_as_the_verdict_says(key):
    for placement, mm in list(hole_map(RIGS[key], EMPTY, Size.LARGE).items())[::5]:
        swing = Swing(RIGS[key], frozenset({placement}))
        swing.advance(LONGEST_S + 1)
        assert swing.done
        assert bool(swing.pose.touching) == (mm <= 0)
