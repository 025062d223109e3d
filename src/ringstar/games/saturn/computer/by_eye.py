"""Easy and medium, who judge the balance by eye as people do, and sometimes get it wrong."""

import random
from dataclasses import dataclass

from ringstar.core.seats import Level
from ringstar.games.saturn.computer.ledger import Ledgers
from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.holemap import clearance_after
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Placement
from ringstar.games.saturn.state import SaturnState


@dataclass(frozen=True)
class Eye:
    """How well a computer player judges the balance, and how it chooses.

    Lengths are shares of the level rig's clearance, so that they suit any rig.
    """

    mood: float
    """The spread of an error common to all holes: bold on one turn, timid on the next.

    A timid turn takes the safest-looking hole, which is why a game cannot go on tipping for ever.
    """
    blur: float
    """The spread of each hole's own error."""
    caution: float
    """The clearance that a placement must seem to leave."""
    plans: bool
    """Weighs every ball and hole, rather than picking up a ball and taking a hole that will do."""


EYES = {
    Level.EASY: Eye(mood=0.35, blur=0.25, caution=0.15, plans=False),
    Level.MEDIUM: Eye(mood=0.2, blur=0.1, caution=0.15, plans=True),
}


def choose_by_eye(game: Saturn, state: SaturnState, eye: Eye, rng: random.Random) -> Placement:
    assert state.turn is not None
    headroom = abs(min(Pose(game.rig).clearances))
    mood, load = rng.gauss(0, eye.mood), state.load
    seems = {
        placement: clearance_after(game.rig, load, placement) + headroom * rng.gauss(mood, eye.blur)
        for placement in game.choices(state)
    }
    safe = [placement for placement in seems if seems[placement] > eye.caution * headroom]
    if not safe:
        return max(seems, key=seems.__getitem__)
    if eye.plans:
        following = Ledgers(game, state.turn).at(state).placed
        return max(safe, key=lambda p: (following[p[:2]].estimate, p.points, seems[p]))
    ball = rng.choice(sorted({placement.ball for placement in safe}))
    ring = max(placement.ring for placement in safe if placement.ball is ball)
    return rng.choice([placement for placement in safe if placement[:2] == (ball, ring)])
