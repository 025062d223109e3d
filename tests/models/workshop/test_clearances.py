import random
from dataclasses import replace

from ringstar.games.saturn.holemap import hole_map
from ringstar.games.saturn.rig import EMPTY, Placement, Size
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.models.workshop.bench import Bench, Origin


def test_the_holes_that_are_lit_are_those_that_hold_by_the_rules():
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
            expected = [at for at, spare in hole_map(each, load, ball).items() if spare > 0]
            assert Bench(Origin(each), each, load).holding(ball) == expected
