"""Games and positions for the tests of Saturn's computer players and of what builds on them."""

import random
from dataclasses import replace

from ringstar.core.history import History
from ringstar.games.saturn.game import Saturn, SaturnRules
from ringstar.games.saturn.rig import Size
from ringstar.games.saturn.rigfile import standard_rig
from ringstar.games.tournament import seats


def saturn(players=2, rig=None, **rules):
    colours = seats(players)
    return Saturn(colours, colours[0], SaturnRules(**rules), rig or standard_rig())


def played(game, *actions):
    history = History(game)
    for action in actions:
        history = history.after(game.read_action(["place", *action.split()]))
    return history


def with_ball_masses(rig, *masses):
    balls = zip(rig.balls, masses, strict=True)
    return replace(rig, balls=tuple(replace(ball, mass_g=mass) for ball, mass in balls))


def odd_rig(seed, holes):
    """Any hinges and weights, often so touchy that players are skipped."""
    rng = random.Random(seed)
    rig = with_ball_masses(standard_rig(), *sorted(rng.uniform(2, 16) for _ in Size))
    for size in Size:
        rig = rig.with_ring(
            size,
            mass_g=rng.uniform(40, 200),
            drop_mm=rng.uniform(2, 20),
            hinge_deg=rng.choice([0, 90, rng.uniform(0, 360)]),
            holes=holes,
            bias_mm=(rng.uniform(-0.1, 0.1), rng.uniform(-0.1, 0.1)),
        )
    return rig
