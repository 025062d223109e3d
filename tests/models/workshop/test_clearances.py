import random
from dataclasses import replace

import pytest

from ringstar.games.saturn.holemap import hole_map
from ringstar.games.saturn.rig import EMPTY, Placement, Size
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.models.workshop.bench import clearance_map


def test_the_short_cuts_give_the_rules_own_hole_map():
    draw = random.Random(1)
    for _ in range(60):
        rig, ball = standard_rig(), draw.choice(list(Size))
        for ring in Size:
            rig = rig.with_ring(
                ring,
                drop_mm=draw.uniform(1, 25),
                mass_g=draw.uniform(10, 250),
                hinge_deg=15 * draw.randrange(24),
                holes=draw.randrange(1, 13),
                trim_mm=draw.choice((0, 0, 0, 0, 0.4)),
            )
        load = draw.choice((EMPTY, EMPTY, frozenset({Placement(Size.SMALL, Size.MEDIUM, 0)})))
        for each in (rig, replace(rig, pivot_height_mm=70)):
            expected = hole_map(each, load, ball)
            assert clearance_map(each, load, ball) == pytest.approx(expected, abs=1e-6)
