"""Finds and grades Saturn's puzzles from a seed, and writes resources/puzzles.

    python -m tools.saturn_puzzles [--seed S] [CHAPTER ...]

Each rung of the ladder says what its puzzle must teach. Puzzles are drawn on the stock's rigs until
a few do, and the one nearest to the rung's grade is kept.
"""

import argparse
import json
import math
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from ringstar.games.saturn.puzzles.puzzle import (
    RULES,
    Chapter,
    Puzzle,
    shipped_folder,
    write_puzzle,
)
from ringstar.games.saturn.puzzles.solver import Left, Solver, felt_share, points
from ringstar.games.saturn.rig import EMPTY, Load, Placement, Rig, Size, without
from ringstar.games.saturn.stability import rest_pose
from ringstar.games.saturn.stock import Stock, stock_rigs

# How much of the gap to the table a touch takes. Holding ends near a third.
FEELS_SAFE = 0.27
FEELS_RISKY = 1 / 3
FEELS_HOPELESS = 0.42

_CANDIDATES = 4
_MOST_DRAWS = 8000
_MOST_HOLES = 28  # every one may have to be felt
_LEAST_GAP_MM = 5
# Shares of the balls' mass. At the stock's own, most holes only just hold or tip.
_WEIGHTS = (0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0)


@dataclass(frozen=True)
class Stop:
    """A position on the way to the best score, and the step that is taken from it."""

    load: Load
    tray: Left
    good: list[Placement]
    """All that keep the best score within reach."""
    step: Placement


class Study:
    """What a puzzle asks of whoever solves it."""

    def __init__(self, puzzle: Puzzle, solver: Solver | None = None) -> None:
        self.puzzle, self.solver = puzzle, solver or Solver(puzzle.rig)

    @cached_property
    def line(self) -> list[Stop]:
        """A way to the best score on which every ball feels safe. Empty if there is none."""
        return self._line(self.puzzle.fixed, self.puzzle.tray, self.puzzle.best) or []

    @cached_property
    def openings(self) -> list[Placement]:
        return self.solver.steps(self.puzzle.fixed, self.puzzle.tray, self.puzzle.best)

    @property
    def grade(self) -> float:
        """In bits: the odds against keeping to the line by picking any ball and hole that hold."""
        holding = (len(self.solver.holding(stop.load, stop.tray)) for stop in self.line)
        return sum(math.log2(n / len(s.good)) for n, s in zip(holding, self.line, strict=True))

    def can_be_felt(self, tips_from: float = FEELS_RISKY) -> bool:
        """The line feels safe, and no hole on the way that scores as much and tips does."""
        rig = self.puzzle.rig
        return bool(self.line) and all(
            felt_share(rig, stop.load, other) > tips_from
            for stop in self.line
            for holding in [self.solver.holding(stop.load, stop.tray)]
            for other in rig.placements(stop.load, stop.step.ball)
            if points(other) >= points(stop.step) and other not in holding
        )

    def greed_misses(self) -> bool:
        """Always taking the most points that hold misses the best, whichever of equals is taken."""

        def is_greedy(load: Load, tray: Left, step: Placement) -> bool:
            return points(step) == max(points(each) for each in self.solver.holding(load, tray))

        return not self.reaches(is_greedy)

    def reaches(self, habit: Callable[[Load, Left, Placement], bool]) -> bool:
        """Whether there is a way to the best score whose every step keeps to the habit."""

        def onward(load: Load, tray: Left, score: int) -> bool:
            return not tray or any(
                onward(load | {step}, without(tray, step.ball), score - points(step))
                for step in self.solver.steps(load, tray, score)
                if habit(load, tray, step)
            )

        return onward(self.puzzle.fixed, self.puzzle.tray, self.puzzle.best)

    def gives_up(self, load: Load, step: Placement) -> bool:
        """Whether that ball would hold on a richer ring."""
        return any(other.ring > step.ring for other in self.solver.holding(load, (step.ball,)))

    def holds(self, load: Load, step: Placement) -> bool:
        return rest_pose(self.puzzle.rig, load | {step}).hangs_free

    def _line(self, load: Load, tray: Left, score: int) -> list[Stop] | None:
        if not tray:
            return []
        good = self.solver.steps(load, tray, score)
        for share, step in sorted((felt_share(self.puzzle.rig, load, p), p) for p in good):
            if share > FEELS_SAFE:
                break
            rest = self._line(load | {step}, without(tray, step.ball), score - points(step))
            if rest is not None:
                return [Stop(load, tray, good, step), *rest]
        return None


# What a puzzle can teach.


def by_feel(study: Study) -> bool:
    """Some holes of the ring hold and some plainly tip, and any that holds will do."""
    rig = study.puzzle.rig
    return study.can_be_felt(FEELS_HOPELESS) and all(
        2 <= len(holding) <= 0.65 * rig.rings[stop.step.ring].holes
        and sum(each in stop.good for each in holding) >= 0.75 * len(holding)
        for stop in study.line
        if stop.step.ball is not Size.SMALL
        for everywhere in [study.solver.holding(stop.load, (stop.step.ball,))]
        for holding in [[each for each in everywhere if each.ring is stop.step.ring]]
    )


def by_feel_alone(study: Study) -> bool:
    """No ball needs a counterweight."""
    unaided = all(study.holds(study.puzzle.fixed, stop.step) for stop in study.line)
    return unaided and not study.greed_misses() and by_feel(study)


def at_a_glance(study: Study) -> bool:
    """No hole of the ring is in any doubt, and a third or more hold."""
    rig, step = study.puzzle.rig, study.openings[0]
    holes = range(rig.rings[step.ring].holes)
    shares = [felt_share(rig, EMPTY, step._replace(hole=hole)) for hole in holes]
    plain = not any(0.2 < share < 0.5 for share in shares)
    return plain and 3 * len(study.openings) >= len(holes) and by_feel(study)


def off_the_hinge(study: Study) -> bool:
    """The holes on the ring's own hinge, where the eye would put the ball, tip."""
    on_hinge = study.openings[0]._replace(hole=0)
    return 2 <= len(study.openings) <= 4 and not study.holds(EMPTY, on_hinge)


def by_fixed_weight(study: Study) -> bool:
    """No hole that gives the best score would hold without the fixed balls."""
    return not any(study.holds(EMPTY, step) for step in study.openings) and by_feel(study)


def by_counterweight(study: Study) -> bool:
    """The last ball holds only against those played before it, wherever it goes on its ring."""
    if len(study.openings) < 2 or not study.line:
        return False
    last = study.line[-1].step
    return all(p.ring < last.ring for p in study.solver.holding(study.puzzle.fixed, (last.ball,)))


def by_inner_ring(study: Study) -> bool:
    """A ball that only an inner ring can take opens the large ring to another."""
    return (
        all(step.ring < Size.LARGE for step in study.openings)
        and by_counterweight(study)
        and study.line[-1].step.ring is Size.LARGE
        and not study.gives_up(study.puzzle.fixed, study.line[0].step)
    )


def heavy_first(study: Study) -> bool:
    """Lightest first, the habit that counterweights teach, fails."""
    return not study.reaches(lambda load, tray, step: step.ball is tray[0]) and _no_loss(study)


def by_order(study: Study) -> bool:
    """Only one size will do to begin with, and greed fails."""
    one_size = len({step.ball for step in study.openings}) == 1
    return one_size and study.greed_misses() and _no_loss(study)


def _no_loss(study: Study) -> bool:
    return not any(study.gives_up(stop.load, stop.step) for stop in study.line)


def by_sacrifice(study: Study) -> bool:
    """Every way to the best score has a ball that would have held on a richer ring."""
    return study.greed_misses() and not study.reaches(
        lambda load, tray, step: not study.gives_up(load, step)
    )


@dataclass(frozen=True)
class Rung:
    """What one puzzle of the ladder is to be. Sizes are written as s, m and l."""

    teaches: Callable[[Study], bool]
    trays: str
    """One of these, which spaces part."""
    fixed_on: str
    """A ring for each fixed ball; ? is any."""
    grade: float
    short: range = range(1)
    """By how much the best score falls short of every ball on the large ring."""
    rare: bool = False
    """So few rigs allow it that one may serve again."""


_SOME = range(1, 7)
LADDER = {
    Chapter.LEAN: (
        Rung(at_a_glance, "m", "", 0),
        Rung(by_feel_alone, "l", "", 0),
        Rung(by_feel_alone, "l", "", 2, range(3, 4)),
        Rung(off_the_hinge, "m l", "", 2, range(4)),
        Rung(by_feel_alone, "ml", "", 3, range(4)),
        Rung(by_feel_alone, "sml", "", 4, range(4)),
    ),
    Chapter.COUNTERWEIGHT: (
        Rung(by_fixed_weight, "l", "l", 1),
        Rung(by_counterweight, "sm", "", 2),
        Rung(by_counterweight, "sl", "l", 4),
        Rung(by_counterweight, "ssl", "", 5),
        Rung(by_counterweight, "sml", "?", 7),
        Rung(by_counterweight, "mll", "l", 8),
    ),
    Chapter.RINGS: (
        Rung(by_fixed_weight, "l", "m", 2),
        Rung(by_fixed_weight, "l m", "ss", 3),
        Rung(by_inner_ring, "ll mm", "", 4, _SOME),
        Rung(by_inner_ring, "ll ml", "?", 5, _SOME),
        Rung(by_inner_ring, "mll lll", "", 7, _SOME),
        Rung(by_inner_ring, "mml mll", "?", 9, _SOME),
    ),
    Chapter.ORDER: (
        Rung(heavy_first, "ml sl sm", "??", 3, range(7)),
        Rung(by_order, "ssl sml", "?", 6, range(4)),
        Rung(heavy_first, "sml", "?", 7, range(7)),
        Rung(by_order, "sll mll", "?", 8, range(7)),
        Rung(by_order, "ssml ssll", "?", 10, range(7)),
        Rung(heavy_first, "ssml smml smll", "??", 13, range(10)),
    ),
    Chapter.SACRIFICE: (
        Rung(by_sacrifice, "sl ml", "?", 4, _SOME),
        Rung(by_sacrifice, "ml ll", "??", 6, _SOME),
        Rung(by_sacrifice, "sml sll", "?", 8, _SOME),
        Rung(by_sacrifice, "mml mll", "?", 10, _SOME),
        Rung(by_sacrifice, "smll smml", "?", 12, range(1, 4)),
        Rung(by_sacrifice, "smll smml mmll", "??", 16, range(1, 7), rare=True),
    ),
}


def weighted(rig: Rig, share: float) -> Rig:
    balls = tuple(replace(ball, mass_g=round(ball.mass_g * share, 2)) for ball in rig.balls)
    return replace(rig, name="", balls=balls)


def candidates(chapter: Chapter, rung: Rung, rigs: list[Rig], seed: str) -> Iterator[Study]:
    draw, seen = random.Random(seed), set()
    for _ in range(_MOST_DRAWS):
        rig, fixed = weighted(draw.choice(rigs), draw.choice(_WEIGHTS)), EMPTY
        tray = tuple(Size("sml".index(letter)) for letter in draw.choice(rung.trays.split()))
        for letter in rung.fixed_on:
            ring = draw.choice(list(Size)) if letter == "?" else "sml".index(letter)
            empty = rig.placements(fixed, draw.choice(list(Size)))
            fixed |= {draw.choice([each for each in empty if each.ring == ring])}
        if (rig, fixed, tray) in seen or min(rest_pose(rig, fixed).clearances) < _LEAST_GAP_MM:
            continue
        seen.add((rig, fixed, tray))
        solver, most = Solver(rig), RULES.most_points(tray)
        best = solver.best(fixed, tray, most - rung.short[-1])
        if best is not None and most - best in rung.short:
            study = Study(Puzzle(rig, fixed, tray, best, chapter), solver)
            if rung.teaches(study) and study.can_be_felt():
                yield study


def find(chapter: Chapter, seed: int) -> Iterator[Study]:
    stock = (rig for kind in Stock for players in (2, 3, 4) for rig in stock_rigs(kind, players))
    unused = every = [rig for rig in stock if len(list(rig.holes())) <= _MOST_HOLES]
    for number, rung in enumerate(LADDER[chapter], start=1):
        rigs = every if rung.rare else unused
        found = islice(candidates(chapter, rung, rigs, f"{seed}:{chapter}:{number}"), _CANDIDATES)
        study = min(found, key=lambda each: abs(each.grade - rung.grade), default=None)
        if study is None:
            raise SystemExit(f"No puzzle was found for rung {number} of {chapter}.")
        unused = [rig for rig in unused if rig.rings != study.puzzle.rig.rings]
        yield study


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chapters", nargs="*", type=Chapter, metavar="CHAPTER")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    for chapter in arguments.chapters or Chapter:
        lines = []
        for study in find(chapter, arguments.seed):
            fields = write_puzzle(study.puzzle)
            lines.append(json.dumps(fields | {"grade": round(study.grade, 1)}) + "\n")
            way = ", ".join(str(stop.step).removeprefix("place ") for stop in study.line)
            trap = ", greed misses" * study.greed_misses()
            print(f"{chapter} {fields['id']}: grade {study.grade:.1f}{trap}: {way}", flush=True)
        name = f"{list(Chapter).index(chapter) + 1}-{chapter}.jsonl"
        (shipped_folder() / name).write_text("".join(lines), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
