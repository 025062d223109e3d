"""The exact search: the most that a tray can score, and the steps that lead there."""

from collections.abc import Callable, Iterator

from ringstar.games.saturn.computer.balance import Balance, Hang, Option
from ringstar.games.saturn.feel import dip, felt_pose
from ringstar.games.saturn.puzzles.puzzle import RULES
from ringstar.games.saturn.rig import Load, Placement, Rig, Size, without
from ringstar.games.saturn.stability import rest_pose

Left = tuple[Size, ...]
"""The balls in the tray, smallest first."""


def points(placement: Placement) -> int:
    return RULES.points(placement.ball, placement.ring)


class Solver:
    """Searches one rig. A line is dropped once the large ring alone could not make up its score."""

    def __init__(self, rig: Rig, cancelled: Callable[[], bool] = lambda: False) -> None:
        self._balance, self._cancelled = Balance(rig), cancelled
        richest = sorted(self._balance.options.values(), key=lambda each: -points(each.placement))
        self._options = {b: [each for each in richest if each.placement.ball is b] for b in Size}
        self._out_of_reach: dict[tuple[int, Left], int] = {}

    def best(self, load: Load, tray: Left, least: int = 1) -> int | None:
        """None if the tray cannot be emptied for `least` points or more."""
        hang = self._balance.hang(load)
        scores = range(RULES.most_points(tray), least - 1, -1)
        return next((score for score in scores if self._reaches(hang, tray, score)), None)

    def steps(self, load: Load, tray: Left, score: int) -> list[Placement]:
        """Those that hold, and begin a way of emptying the tray for `score` or more."""
        return [each.placement for each in self._steps(self._balance.hang(load), tray, score)]

    def holding(self, load: Load, tray: Left) -> list[Placement]:
        hang = self._balance.hang(load)
        options = (each for ball in dict.fromkeys(tray) for each in self._options[ball])
        empty = (each for each in options if not each.blockers & hang.bits)
        return [each.placement for each in empty if self._balance.after(hang, each)]

    def _reaches(self, hang: Hang, tray: Left, score: int) -> bool:
        if not tray:
            return score <= 0
        if score >= self._out_of_reach.get((hang.bits, tray), score + 1) or self._cancelled():
            return False
        if next(self._steps(hang, tray, score), None):
            return True
        self._out_of_reach[hang.bits, tray] = score
        return False

    def _steps(self, hang: Hang, tray: Left, score: int) -> Iterator[Option]:
        for ball in dict.fromkeys(tray):
            rest = without(tray, ball)
            needed = score - RULES.most_points(rest)
            for option in self._options[ball]:
                if (scored := points(option.placement)) < needed:
                    break
                after = not option.blockers & hang.bits and self._balance.after(hang, option)
                if after and self._reaches(after, rest, score - scored):
                    yield option


def felt_share(rig: Rig, load: Load, held: Placement) -> float:
    """How much of the gap to the table a touch takes. Past a third, letting go tips it."""
    return dip(rest_pose(rig, load), felt_pose(rig, load, held)).share


def next_step(
    rig: Rig,
    load: Load,
    tray: Left,
    score: int,
    progress: Callable[[float], None] = lambda share: None,
    cancelled: Callable[[], bool] = lambda: False,
) -> Placement | None:
    """Of the steps towards `score`, the one that feels safest. None if it is out of reach."""
    steps = Solver(rig, cancelled).steps(load, tray, score)
    return min(steps, key=lambda step: felt_share(rig, load, step), default=None)
