"""Make it fairer: the smallest change that helps a player's own rig."""

import math
import random
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ringstar.core.errors import InputError
from ringstar.games.saturn.game import Saturn, SaturnRules
from ringstar.games.saturn.rig import Rig, Size
from ringstar.games.saturn.rigfile import MAX_HOLES, check_rig
from ringstar.games.saturn.tuning.knobs import Measure
from ringstar.games.saturn.tuning.report import (
    GAMES,
    Cancelled,
    Progress,
    TableReport,
    part,
    seated,
    table_report,
)
from ringstar.games.saturn.tuning.styles import STYLE_EYES, Goal, Style

EFFORT = 12_000_000
"""Tries played, times the rig's holes. The search stops by this, so that a rig repeats it."""

Part = tuple[Measure, Size]
"""One measure of one ring or ball. The pivot's goes with `Size.SMALL`."""

_RATIOS = (1.1, 1.25, 1.5, 2.0, 3.0)
_REACH = {Measure.PIVOT: 1.5, Measure.HOLES: 2.0, Measure.MASS: 2.0}  # others take every ratio
_TURNS_DEG = (15, 30, 45, 60, 90)
_PARTS = (
    (Measure.PIVOT, Size.SMALL),
    *(
        (measure, size)
        for measure in (Measure.DROP, Measure.BALL, Measure.MASS, Measure.HINGE, Measure.HOLES)
        for size in Size
    ),
)

_FINAL = 300
_HEATS = ((16, 24), (64, 6), (_FINAL, 6))  # games of each style, and the rigs that go on
_SIZE_WEIGHT = 0.05  # of the present cost, for a change as large as a radian
_HELPS = 0.85  # of the present cost; less of a gain may be luck
_NEARLY_AS_GOOD = 0.8  # of the best gain
_PAIRED = 2  # first changes that a second is tried with
_SINGLES = 0.8  # of the search's progress, since pairs are seldom needed
_MEASURING = 0.06  # of the progress bar, before and again after


@dataclass(frozen=True)
class Improvement:
    """What the search found. Both reports are from games that had no part in choosing the rig."""

    rig: Rig
    """The one given, if nothing better was found."""
    before: TableReport
    after: TableReport


def make_fairer(
    rig: Rig,
    players: int,
    rules: SaturnRules,
    progress: Progress = lambda share: None,
    cancelled: Cancelled = lambda: False,
    effort: int = EFFORT,
    games: int = GAMES,
    locked: Collection[Part] = (),
) -> Improvement | None:
    """Changes one mass, drop, hinge, number of holes or the pivot's height; two if none helps.

    None if cancelled; InputError if the rig is impossible.
    """
    check_rig(rig)
    game = seated(rig, players, rules)
    before = table_report(game, part(progress, 0, _MEASURING), cancelled, games)
    search = _Race(game, effort, part(progress, _MEASURING, 1 - _MEASURING), cancelled)
    found = search.smallest_change([each for each in _PARTS if each not in locked])
    after = table_report(
        replace(game, rig=found), part(progress, 1 - _MEASURING, 1), cancelled, games
    )
    if before is None or after is None:
        return None
    if _standing(after) < _standing(before):
        return Improvement(found, before, after)
    return Improvement(rig, before, before)


def _standing(report: TableReport) -> tuple[int, float]:
    """Lower is fairer."""
    return report.verdict.value, Goal().unevenness(list(report.tallies.values()))


class _Variant(NamedTuple):
    """A rig near the player's, and how it played last."""

    rig: Rig
    changed: tuple[Part, ...] = ()
    distance: float = 0.0
    """The sum of the changes: a turn in radians, and any other as the logarithm of its ratio."""
    cost: float = math.inf
    fair: bool = False


class _Race:
    """Races every small change in heats, and takes the least of those that do well."""

    def __init__(self, game: Saturn, effort: int, progress: Progress, cancelled: Cancelled) -> None:
        self._game, self._effort = game, effort
        self._progress, self._cancelled = progress, cancelled
        self._spent = 0
        self._rng = random.Random(0)
        self._start = _Variant(game.rig)

    def smallest_change(self, parts: Sequence[Part]) -> Rig:
        self._start = self._played(self._start, _FINAL)
        field = [variant for each in parts for variant in _variants(self._start, each)]
        singles = self._finalists(field, part(self._progress, 0, _SINGLES))
        if found := self._least(singles):
            return found.rig
        firsts = {each.changed: each for each in singles[::-1]}  # the best for each measure
        pairs = [
            pair
            for first in sorted(firsts.values(), key=lambda each: each.cost)[:_PAIRED]
            for each in parts
            if each not in first.changed
            for pair in _variants(first, each)
        ]
        found = self._least(self._finalists(pairs, part(self._progress, _SINGLES, 1)))
        return (found or self._start).rig

    def _finalists(self, field: list[_Variant], progress: Progress) -> list[_Variant]:
        """The best first."""
        weight = _SIZE_WEIGHT * self._start.cost
        field = [each for each in field if _is_possible(each.rig)]
        for heat, (games, going_on) in enumerate(_HEATS):
            played = []
            for each in field:
                played.append(self._played(each, games))
                if played[-1].cost < math.inf:
                    progress((heat + len(played) / len(field)) / len(_HEATS))
            field = sorted(played, key=lambda each: each.cost + weight * each.distance)[:going_on]
        return field

    def _least(self, finalists: Sequence[_Variant]) -> _Variant | None:
        """Of those that make the rig fair, or else of those that help nearly as much as any."""
        start = self._start
        helping = [each for each in finalists if each.cost < _HELPS * start.cost]
        if not helping:
            return None
        bar = start.cost - _NEARLY_AS_GOOD * (start.cost - min(each.cost for each in helping))
        good = [each for each in helping if each.fair] or [v for v in helping if v.cost <= bar]
        return min(good, key=lambda each: (each.distance, each.cost))

    def _played(self, variant: _Variant, games: int) -> _Variant:
        """Once the effort is spent, every rig is as bad as can be."""
        from ringstar.games.saturn.tuning.simulator import simulate  # NumPy stays out of the window

        if self._spent >= self._effort or self._cancelled():
            return variant._replace(cost=math.inf)
        game = replace(self._game, rig=variant.rig)
        games = max(1, games // game.rules.balls_per_size)
        tallies = simulate(game, STYLE_EYES, games, self._rng.getrandbits(32))
        self._spent += sum(tally.tries for tally in tallies) * len(list(game.rig.holes()))
        table = TableReport(dict(zip(Style, tallies, strict=True)))
        return variant._replace(cost=Goal().cost(tallies), fair=table.fair)


def _is_possible(rig: Rig) -> bool:
    try:
        check_rig(rig)
    except InputError:
        return False
    return True


def _variants(start: _Variant, changed: Part) -> Iterator[_Variant]:
    measure, size = changed
    for value, distance in _values(measure, measure.read(start.rig, size)).items():
        rig = measure.turned(start.rig, size, value)
        if _balls_in_order(rig) or not _balls_in_order(start.rig):
            yield _Variant(rig, (*start.changed, changed), start.distance + distance)


def _values(measure: Measure, now: float) -> dict[float, float]:
    """Round figures to try, each with its distance."""
    if measure is Measure.HINGE:
        turns = (way * turn for turn in _TURNS_DEG for way in (-1, 1))
        return {round(now + turn) % 360: math.radians(abs(turn)) for turn in turns}
    ratios = (ratio for ratio in _RATIOS if ratio <= _REACH.get(measure, math.inf))
    exact = (now * ratio**way for ratio in ratios for way in (-1, 1))
    if measure is Measure.HOLES:
        values = {float(min(MAX_HOLES, round(value))) for value in exact}
    else:
        values = {round(float(f"{value:.2g}"), 1) for value in exact}
    return {value: abs(math.log(value / now)) for value in sorted(values - {0, now})}


def _balls_in_order(rig: Rig) -> bool:
    small, medium, large = (ball.mass_g for ball in rig.balls)
    return small < medium < large
