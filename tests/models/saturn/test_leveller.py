from dataclasses import replace

import pytest

from ringstar.core.history import History
from ringstar.games.saturn import levelling
from ringstar.games.saturn.levelling import INWARD
from tests.saturn_positions import LARGE, MEDIUM, uneven


@pytest.mark.parametrize("seed", range(5))
def test_rings_snapped_one_by_one_stay_level_and_hang_exactly_level(begun, seed):
    model = begun(uneven(seed))
    leveller = model.leveller
    for done, ring in enumerate(INWARD, start=1):
        if leveller.ring is ring:
            leveller.push(ring, leveller.readings.leans_deg[ring] * 0.97)
            assert leveller.ring is ring
            leveller.let_go()
        assert all(map(leveller.readings.is_level, INWARD[:done]))
    assert leveller.ring is None
    assert model.pose.angles == pytest.approx((0, 0, 0), abs=1e-3)


@pytest.mark.parametrize("ring", INWARD)
def test_the_figure_is_the_tilt_that_is_seen(begun, ring):
    leveller = begun(uneven(seed=5)).leveller
    leveller.take(ring)
    lean, pose = leveller.readings.leans_deg[ring], leveller.readings.pose
    assert abs(lean) > 0.5
    assert (pose.lean_deg(ring), pose.tilt_deg(ring)) == pytest.approx((lean, abs(lean)))


def test_the_figure_is_where_the_physics_hangs_the_outer_ring(begun):
    model = begun(uneven(seed=5))
    assert model.leveller.readings.leans_deg[LARGE] == pytest.approx(model.pose.lean_deg(LARGE))


def test_a_drag_snaps_once_on_its_way_through_level_and_can_go_on(begun):
    model, snaps, leans = begun(uneven()), [], []
    model.level_for_me()
    leveller = model.leveller
    leveller.snapped.connect(lambda: snaps.append(len(leans)))
    for step in (0.3, 0.6, -0.3, -0.3, -0.3, -0.3, -0.3):
        leveller.push(MEDIUM, step)
        leans.append(round(-leveller.readings.leans_deg[MEDIUM], 1))
    assert leans == [0.3, 0.9, 0.6, 0, 0, 0, -0.6]
    assert snaps == [3]


def test_a_held_key_stops_at_level(begun):
    leveller = begun(uneven(seed=5)).leveller
    step = 0.2 if leveller.readings.leans_deg[LARGE] > 0 else -0.2
    for _ in range(60):
        leveller.nudge(step)
    assert (leveller.ring, leveller.readings.is_level(LARGE)) == (LARGE, True)
    leveller.let_go()
    assert leveller.ring is MEDIUM


def test_a_rig_that_is_level_already_has_no_ring_in_hand(begun):
    record = uneven()
    game = replace(record.game, rig=levelling.levelled(record.game.rig))
    readings = begun(replace(record, history=History(game))).leveller.readings
    assert (readings.in_hand, readings.all_level) == (None, True)
