"""Measure some of Saturn's figures in docs/figures.md, rigs.md and stability.md."""

import argparse
import random
import statistics
import time
import timeit
from collections.abc import Iterable, Iterator
from functools import partial

from ringstar.core.seats import Level
from ringstar.games.saturn.computer.search import Limits, analyse
from ringstar.games.saturn.game import Saturn, SaturnRules
from ringstar.games.saturn.holemap import hole_map
from ringstar.games.saturn.levelling import is_level, levelled, uneven, with_trim
from ringstar.games.saturn.rig import EMPTY, Load, Rig, Size
from ringstar.games.saturn.shipped import shipped_rigs
from ringstar.games.saturn.stability import rest_pose
from ringstar.games.saturn.swing import STEP_S, Swing
from ringstar.games.saturn.tuning.fairer import make_fairer
from ringstar.games.saturn.tuning.report import PLAYER_COUNTS, rig_report
from ringstar.games.saturn.tuning.styles import Style
from ringstar.games.tournament import seats
from tools.saturn_odd_rigs import odd_rig, some_turn

ODD_RIGS = 400
SETUPS = (
    (2, SaturnRules(), 20),
    (2, SaturnRules(finish_round=True), 20),
    (2, SaturnRules(balls_per_size=3), 1),
    (3, SaturnRules(), 1),
    (4, SaturnRules(balls_per_size=3), 1),
)
"""Players, rules, and the number of games on each rig."""


def levelled_by_eye(rig: Rig, seed: int) -> Rig:
    """A new game's rig, with trims that are off by as much as still counts as level."""
    rng = random.Random(seed)
    exact = levelled(uneven(rig, seed))
    while True:
        rig = exact
        for size in reversed(Size):
            ring = exact.rings[size]
            rig = with_trim(rig, size, ring.trim_mm + rng.uniform(-0.03, 0.03) * ring.drop_mm)
        pose = rest_pose(rig)
        if all(is_level(pose, size) for size in Size):
            return rig


def rigs() -> Iterator[str]:
    for rig in shipped_rigs().values():
        began = time.perf_counter()
        report = rig_report(rig, SaturnRules(), games=200, counts=[2])
        assert report is not None
        assert report.perfect_play is not None
        sums = report.tables[2].tallies[Style.MEDIUM]
        yield (
            f"{rig.name}: {report.openings_that_hold} of {report.openings} openings hold; "
            f"first player {sums.seat_shares[0]:.0%}; tipped {sums.tipped_tries:.1%}; "
            f"rings {' / '.join(f'{share:.0%}' for share in sums.ring_use)}; "
            f"perfect play {report.perfect_play.margin:+} (exact: {report.perfect_play.exact}); "
            f"report in {time.perf_counter() - began:.1f} s"
        )


def fairer() -> Iterator[str]:
    rig, began = shipped_rigs()["standard"], time.process_time()
    rig_report(rig, SaturnRules())
    yield f"report in {time.process_time() - began:.1f} s"
    for players in PLAYER_COUNTS:
        began = time.process_time()
        found = make_fairer(rig, players, SaturnRules())
        assert found is not None
        before, after = (
            f"{' / '.join(f'{share:.0%}' for share in table.sums.seat_shares)} {table.verdict.name}"
            for table in (found.before, found.after)
        )
        yield f"{players} players: {before} to {after} in {time.process_time() - began:.0f} s"


def settling_times(rig: Rig, turns: Iterable[tuple[Load, Load]]) -> Iterator[tuple[float, Swing]]:
    """For each load before and after a try, the seconds that players watch, and the swing."""
    for before, after in turns:
        swing, steps = Swing(rig, after, rest_pose(rig, before).angles), 0
        while not swing.done:
            swing.advance(STEP_S)
            steps += 1
        yield steps * STEP_S, swing


def swings() -> Iterator[str]:
    for rig in shipped_rigs().values():
        openings = [(EMPTY, frozenset({p})) for ball in Size for p in hole_map(rig, EMPTY, ball)]
        seconds = [took for took, _ in settling_times(rig, openings)]
        yield f"{rig.name}: median {statistics.median(seconds):.1f} s, most {max(seconds):.1f} s"


def glides() -> Iterator[str]:
    swung: list[tuple[float, Swing]] = []
    for rng in map(random.Random, range(ODD_RIGS)):
        rig = odd_rig(rng)
        swung += settling_times(rig, [some_turn(rig, rng)])
    yield (
        f"{ODD_RIGS} odd rigs: longest glide {max(swing.glide_deg for _, swing in swung):.2f}°, "
        f"longest swing {max(took for took, _ in swung):.1f} s, "
        f"{sum(swing.steered for _, swing in swung)} steered"
    )


def moves() -> Iterator[str]:
    for players, rules, games in SETUPS:
        seconds, exact = [], 0
        colours = seats(players)
        for rig in shipped_rigs().values():
            for seed in range(games):
                game = Saturn(colours, colours[0], rules, levelled_by_eye(rig, seed))
                state, rng = game.opening(), random.Random(seed)
                while state.turn is not None:
                    began = time.perf_counter()
                    found = analyse(game, state, rng, Limits())
                    seconds.append(time.perf_counter() - began)
                    exact += found.exact
                    state = game.apply(state, found.placement).state
        yield (
            f"{Level.EXPERT}, {players} players, {rules}: {len(seconds)} moves, {exact} exact, "
            f"median {statistics.median(seconds):.2f} s, most {max(seconds):.2f} s"
        )


def holes() -> Iterator[str]:
    for rig in shipped_rigs().values():
        for ball in Size:
            runs = timeit.repeat(partial(hole_map, rig, EMPTY, ball), number=1, repeat=300)
            yield f"{rig.name}, {ball.word} ball: median {statistics.median(runs) * 1000:.2f} ms"


def main() -> None:
    figures = {figure.__name__: figure for figure in (rigs, fairer, swings, glides, moves, holes)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figure", choices=figures)
    for line in figures[parser.parse_args().figure]():
        print(line, flush=True)


if __name__ == "__main__":
    main()
