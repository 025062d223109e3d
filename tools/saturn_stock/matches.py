"""Measure the seats' shares of whole matches between players who feel, by the real rules."""

import argparse
import random
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import groupby

from ringstar.core.seats import Colour
from ringstar.games import tournament
from ringstar.games.saturn.feel import FELT_SHARE, dip, felt_pose
from ringstar.games.saturn.game import Saturn, SaturnStep, tipped
from ringstar.games.saturn.match import Match
from ringstar.games.saturn.rig import Load, Placement, Rig
from ringstar.games.saturn.stability import rest_pose
from ringstar.games.saturn.stock import Stock, fresh_rig

_HOLES_FELT = 6
_HUNCH_ERROR, _FELT_ERROR = 0.6, 0.25  # spreads of the logarithm of what seems over what is
_DARED = 0.8  # of the gap to the table
_rest_pose = lru_cache(rest_pose)


@lru_cache(maxsize=50_000)
def _sinks(rig: Rig, load: Load, held: Placement) -> float:
    """The share of the gap that the ball would take, judged without error from its lean."""
    return dip(_rest_pose(rig, load), felt_pose(rig, load, held)).share / FELT_SHARE


def _choose(game: Saturn, load: Load, choices: list[Placement], rng: random.Random) -> Placement:
    """Feels a likely hole for the best-paid balls and rings, and takes the best that seems safe."""
    sinks = partial(_sinks, game.rig, load)
    hunch = {each: sinks(each) * rng.lognormvariate(0, _HUNCH_ERROR) for each in choices}
    kinds = groupby(choices, lambda each: (each.ball, each.ring))
    likeliest = sorted(
        (min(holes, key=hunch.__getitem__) for _, holes in kinds), key=hunch.__getitem__
    )
    # The safest of all is felt in any case, to fall back on.
    others = sorted(likeliest[1:], key=lambda each: (hunch[each] > 1, -game.points(each)))
    felt = [likeliest[0], *others][:_HOLES_FELT]
    seems = {each: sinks(each) * rng.lognormvariate(0, _FELT_ERROR) for each in felt}
    safe = [each for each in felt if seems[each] < _DARED]
    if not safe:
        return min(felt, key=seems.__getitem__)
    return max(safe, key=lambda each: (game.points(each), -seems[each]))


def play_by_feel(game: Saturn, rng: random.Random) -> list[SaturnStep]:
    """A whole game, in which nobody repeats a try that has tipped on the same load."""
    state, steps, tried = game.opening(), [], set()
    while state.turn is not None:
        choices = [each for each in game.choices(state) if (state.load, each) not in tried]
        placement = _choose(game, state.load, choices, rng)
        tried.add((state.load, placement))
        steps.append(game.apply(state, placement))
        state = steps[-1].state
    return steps


def play_match(stock: Stock, players: int, seed: int) -> tuple[tuple[Colour, ...], list[bool]]:
    """Its winners, and for each try whether it tipped."""
    colours, rng = tournament.seats(players), random.Random(seed)
    tips: list[bool] = []
    rig = fresh_rig(stock, players, seed)
    game = Saturn(colours, colours[0], rig=rig, match=Match.between(players), stock=stock)
    while True:
        steps = play_by_feel(game, rng)
        tips += map(tipped, steps)
        state = steps[-1].state
        if game.concluded(state):
            return game.overall_winners(state), tips
        game = game.following(state)


def rows(matches: int) -> Iterator[str]:
    for stock in Stock:
        for players in 2, 3, 4:
            played = [play_match(stock, players, seed) for seed in range(matches)]
            wins = tournament.wins(tournament.seats(players), [winners for winners, _ in played])
            tips = [tip for _, tries in played for tip in tries]
            shares = " / ".join(f"{100 * won / matches:.0f}" for won in wins)
            yield (
                f"| {stock} | {players} | {shares} | {min(wins) * players / matches:.2f} "
                f"| {sum(tips) / len(tips):.0%} | {len(tips) / matches / players:.1f} |"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=500)
    for row in rows(parser.parse_args().matches):
        print(row, flush=True)


if __name__ == "__main__":
    main()
