"""Whole matches by the real rules, between players who see only the screen and have three touches.

It prints each seat's share of the wins, the tries that tip, and the games that have a highlight.
"""

import argparse
import cmath
import math
import random
from collections import Counter
from collections.abc import Iterator
from statistics import NormalDist, fmean

from ringstar.core.seats import Colour
from ringstar.games import tournament
from ringstar.games.saturn.feel import FELT_SHARE, TOUCHES, felt_pose
from ringstar.games.saturn.game import Saturn, SaturnStep, tipped
from ringstar.games.saturn.highlights import highlights
from ringstar.games.saturn.match import Match
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Placement, Size
from ringstar.games.saturn.state import SaturnState
from ringstar.games.saturn.stock import Stock, fresh_rig
from ringstar.models.saturn.gauge import Reading

_USUAL_GIVE = 0.5  # the rims that a mark moves for each unit of weight, before any touch
_AT_THE_PINS = 0.35  # of the push half-way between them
_HUNCH_ERROR, _LEAN_ERROR = 0.6, 0.15  # spreads of the logarithm of what seems over what is
_TURN_WORTH = 4  # points; what a tip loses besides the ball's own

_NORMAL = NormalDist()
_Hole = tuple[Size, int]


def _marks(pose: Pose) -> list[complex]:
    """On the gauge, whose rim is the unit circle."""
    return [complex(*ring.mark[:2]) for ring in Reading.of(pose).rings]


def _chance(rest: complex, move: complex, error: float) -> float:
    """That a mark stays within the rim, if it goes about as far as `move`."""
    if abs(move) < 1e-9:
        return 1.0
    along = (rest / move * abs(move)).real
    room = math.sqrt(max(0.0, along**2 + 1 - abs(rest) ** 2)) - along
    return _NORMAL.cdf(math.log(max(room, 1e-9) / abs(move)) / error)


class Eyes:
    """What the players have seen of one game. All watch every touch, so they share it."""

    def __init__(self, game: Saturn, touches: int, rng: random.Random) -> None:
        self._game, self._touches, self._rng = game, touches, rng
        self._gives: dict[Size, list[float]] = {ring: [] for ring in Size}
        self._load = game.opening().load
        self._rest = _marks(game.rest_pose(game.opening()))
        self._touched: set[_Hole] = set()
        self._felt: dict[Placement, float] = {}
        """The chance of holding, as judged from a touch."""

    def choose(self, state: SaturnState) -> Placement:
        """Touches while a new hole promises most, and lets go wherever does then."""
        if state.load != self._load:
            self._load, self._rest = state.load, _marks(self._game.rest_pose(state))
            self._touched, self._felt = set(), {}
        choices = [each for each in self._game.choices(state) if each not in state.tipped]
        self._rng.shuffle(choices)
        left = self._touches
        while True:
            for each in choices:
                if each[1:] in self._touched and each not in self._felt:  # which costs nothing
                    self._touch(each)
            best = max(choices, key=self._promise)
            if best in self._felt or not left:
                return best
            self._touched.add(best[1:])
            left -= 1

    def _promise(self, placement: Placement) -> float:
        chance = self._felt.get(placement)
        if chance is None:
            give = fmean(self._gives[placement.ring] or [_USUAL_GIVE])
            chance = _chance(self._rest[placement.ring], give * self._push(placement), _HUNCH_ERROR)
        return chance * (self._game.points(placement) + _TURN_WORTH)

    def _push(self, placement: Placement) -> complex:
        """As the eye has it: down where the ball sits, and less near its ring's pins."""
        ring = self._game.rig.rings[placement.ring]
        from_pins = math.tau * placement.hole / ring.holes
        lever = _AT_THE_PINS + (1 - _AT_THE_PINS) * abs(math.sin(from_pins))
        return cmath.rect(placement.ball.worth * lever, math.radians(ring.hinge_deg) + from_pins)

    def _touch(self, placement: Placement) -> None:
        lean = felt_pose(self._game.rig, self._load, placement)
        seems = self._rng.lognormvariate(0, _LEAN_ERROR) / FELT_SHARE
        moves = [seems * (mark - rest) for mark, rest in zip(_marks(lean), self._rest, strict=True)]
        chances = (_chance(*each, _LEAN_ERROR) for each in zip(self._rest, moves, strict=True))
        self._felt[placement] = 0.0 if lean.touching else min(chances)
        self._gives[placement.ring].append(max(map(abs, moves)) / abs(self._push(placement)))


def play_by_eye(game: Saturn, rng: random.Random, touches: int = TOUCHES) -> list[SaturnStep]:
    """A whole game."""
    state, steps, eyes = game.opening(), [], Eyes(game, touches, rng)
    while state.turn is not None:
        steps.append(game.apply(state, eyes.choose(state)))
        state = steps[-1].state
    return steps


def play_match(
    stock: Stock, players: int, touches: int, seed: int
) -> tuple[tuple[Colour, ...], Counter[str]]:
    """Its winners, and its count of games, tries, tips and highlights."""
    colours, rng, counts = tournament.seats(players), random.Random(seed), Counter[str]()
    rig = fresh_rig(stock, players, seed)
    game = Saturn(colours, colours[0], rig=rig, match=Match.between(players), stock=stock)
    while True:
        steps = play_by_eye(game, rng, touches)
        counts.update(games=1, tries=len(steps), tips=sum(map(tipped, steps)))
        counts.update(highlights=len(highlights(game, steps)))
        if game.concluded(state := steps[-1].state):
            return game.overall_winners(state), counts
        game = game.following(state)


def rows(stocks: list[Stock], counts: list[int], matches: int, touches: int) -> Iterator[str]:
    yield "| stock | players | wins by seat (%) | weakest | tips | turns each | highlights |"
    for stock in stocks:
        for players in counts:
            played = [play_match(stock, players, touches, seed) for seed in range(matches)]
            wins = tournament.wins(tournament.seats(players), [winners for winners, _ in played])
            sums = sum((each for _, each in played), Counter[str]())
            shares = "/".join(f"{100 * won / matches:.0f}" for won in wins)
            yield (
                f"| {stock} | {players} | {shares} | {min(wins) * players / matches:.2f} "
                f"| {sums['tips'] / sums['tries']:.0%} | {sums['tries'] / matches / players:.1f} "
                f"| {sums['highlights'] / sums['games']:.0%} |"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--touches", type=int, default=TOUCHES)
    parser.add_argument("--stocks", type=Stock, nargs="+", default=list(Stock))
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4])
    arguments = parser.parse_args()
    for row in rows(arguments.stocks, arguments.players, arguments.matches, arguments.touches):
        print(row, flush=True)


if __name__ == "__main__":
    main()
