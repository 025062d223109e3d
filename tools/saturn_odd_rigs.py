"""Rigs that no woodturner would make, but that a rig file allows."""

import math
import random
from dataclasses import replace

from ringstar.core.errors import InputError
from ringstar.games.saturn.rig import Load, Placement, Rig, Size
from ringstar.games.saturn.rigfile import check_rig, standard_rig
from ringstar.games.saturn.stability import rest_pose


def odd_rig(rng: random.Random) -> Rig:
    """Standard's radii, with the other measures anywhere that the workshop's sliders reach."""

    def between(low: float, high: float) -> float:
        anywhere = math.exp(rng.uniform(math.log(low), math.log(high)))
        return rng.choice((low, high, anywhere, anywhere, anywhere))

    while True:
        rig = standard_rig()
        balls = tuple(replace(ball, mass_g=between(0.5, 20)) for ball in rig.balls)
        rig = replace(rig, balls=balls, pivot_height_mm=between(20, 200))
        for size in Size:
            rig = rig.with_ring(
                size,
                mass_g=between(10, 400),
                drop_mm=between(0.3, 37),
                hinge_deg=rng.choice((0, 90, rng.randrange(360), rng.randrange(360))),
                holes=rng.randint(1, 30),
            )
        try:
            check_rig(rig)
        except InputError:
            continue
        return rig


def some_turn(rig: Rig, rng: random.Random) -> tuple[Load, Load]:
    """A load that holds, and that load with one more ball, which may not."""
    load: Load = frozenset()
    *earlier, last = (
        Placement(rng.choice(list(Size)), *hole)
        for hole in rng.sample(list(rig.holes()), rng.randint(1, 3))
    )
    for placement in earlier:
        if rest_pose(rig, load | {placement}).hangs_free:
            load |= {placement}
    return load, load | {last}
