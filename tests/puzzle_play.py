"""Puzzles for tests, and ways through them."""

from ringstar.core.jsonfile import decode
from ringstar.games.saturn.puzzles.puzzle import read_puzzle, read_puzzles, shipped_folder
from ringstar.games.saturn.puzzles.solver import Solver, next_step, points
from ringstar.games.saturn.rig import without
from tests.support import DATA


def _refuse(error):
    raise error


SHIPPED = read_puzzles(shipped_folder(), _refuse)
CASES = [
    read_puzzle(decode(line)) for line in (DATA / "saturn/puzzles.jsonl").read_bytes().splitlines()
]


def way(puzzle):
    """To the best score."""
    load, tray, score, steps = puzzle.fixed, puzzle.tray, puzzle.best, []
    while tray:
        steps.append(step := next_step(puzzle.rig, load, tray, score))
        load, tray, score = load | {step}, without(tray, step.ball), score - points(step)
    return steps


def _dead_ends():
    for puzzle in CASES:
        solver = Solver(puzzle.rig)
        for step in solver.holding(puzzle.fixed, puzzle.tray):
            rest = without(puzzle.tray, step.ball)
            if rest and not solver.holding(puzzle.fixed | {step}, rest):
                yield puzzle, step


DEAD_END = next(_dead_ends())
"""A puzzle, and a first ball after which no other holds."""
