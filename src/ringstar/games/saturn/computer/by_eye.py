"""Easy and medium, who judge the balance by eye as people do, and sometimes get it wrong."""

import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from ringstar.core.seats import Level
from ringstar.games.saturn.computer.ledger import after_placing, usual_points
from ringstar.games.saturn.game import Saturn, SaturnRules, Trays
from ringstar.games.saturn.holemap import clearance_after
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Placement, Size
from ringstar.games.saturn.state import SaturnState

_Liking = Callable[[Placement], tuple[int, ...]]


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
    greedy: bool = False
    """Plans no further than the points of this turn."""


EYES = {
    Level.EASY: Eye(mood=0.35, blur=0.25, caution=0.15, plans=False),
    Level.MEDIUM: Eye(mood=0.2, blur=0.1, caution=0.15, plans=True),
}


def later_points(rules: SaturnRules, trays: Trays, seat: int, ball: Size) -> int:
    """What a player who plans expects of their other balls, if they place this one now."""
    return usual_points(rules, *after_placing(rules, trays, seat, ball))[seat]


def choose_by_eye(game: Saturn, state: SaturnState, eye: Eye, rng: random.Random) -> Placement:
    """Works out the balance only for the balls and rings that the choice depends on.

    A hole that has just tipped never seems safe, so it is only a last resort for a lighter ball.
    """
    assert state.turn is not None
    headroom = abs(min(Pose(game.rig).clearances))
    mood, load = rng.gauss(0, eye.mood), state.load
    errors = {placement: rng.gauss(mood, eye.blur) for placement in _worth_trying(game, state)}
    shunned = {placement[1:] for placement in state.tipped}

    @cache
    def seems(placement: Placement) -> float:
        return clearance_after(game.rig, load, placement) + headroom * errors[placement]

    def safe(placements: Iterable[Placement]) -> Iterator[Placement]:
        return (p for p in placements if p[1:] not in shunned and seems(p) > eye.caution * headroom)

    def best_safe(placements: Iterable[Placement], liking: _Liking) -> list[Placement]:
        ranks = groupby(sorted(placements, key=liking, reverse=True), liking)
        return next((found for _, rank in ranks if (found := list(safe(rank)))), [])

    if eye.plans:
        trays, seat = game.trays(state), game.order.index(state.turn)
        later = {ball: later_points(game.rules, trays, seat, ball) for ball in trays[seat]}
        now = {placement: game.points(placement) for placement in errors}
        liked = best_safe(errors, lambda p: (0 if eye.greedy else now[p] + later[p.ball], now[p]))
        return max(liked or errors, key=seems)
    by_ball = [list(placements) for _, placements in groupby(errors, lambda p: p.ball)]
    if playable := [placements for placements in by_ball if any(safe(placements))]:
        return rng.choice(best_safe(rng.choice(playable), lambda p: (p.ring,)))
    return max(errors, key=seems)


def _worth_trying(game: Saturn, state: SaturnState) -> list[Placement]:
    """No ball goes where one as light has just tipped, unless that rules out every try."""
    untried = [placement for placement in game.choices(state) if placement not in state.tipped]
    barred = {p._replace(ball=ball) for p in state.tipped for ball in Size if ball > p.ball}
    return [placement for placement in untried if placement not in barred] or untried
