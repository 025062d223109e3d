from ringstar.games.saturn.levelling import INWARD
from tests.saturn_positions import uneven


def test_the_rings_come_to_hand_from_the_large_one_inward(begun):
    leveller = begun(uneven(seed=5)).leveller
    for ring in INWARD:
        assert (leveller.ring, leveller.readings.all_level) == (ring, False)
        for _ in range(3):
            leveller.push(ring, leveller.readings.rings[ring].lean_deg)
        assert leveller.ring is ring
        leveller.lead_on()
        assert leveller.readings.rings[ring].level
