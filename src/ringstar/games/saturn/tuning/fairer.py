"""Make it fairer: a search near a player's own rig."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ringstar.games.saturn.computer.by_eye import Eye
from ringstar.games.saturn.game import Saturn, SaturnRules
from ringstar.games.saturn.rig import Rig, Size
from ringstar.games.saturn.rigfile import MAX_HOLES, check_rig
from ringstar.games.saturn.tuning.climb import Climber, Goal
from ringstar.games.saturn.tuning.knobs import Knob, Measure, hinge_knobs
from ringstar.games.saturn.tuning.report import (
    GAMES,
    Cancelled,
    Progress,
    TableReport,
    part,
    seated,
    table_report,
)
from ringstar.games.saturn.tuning.styles import GameSums

EFFORT = 12_000_000
"""Tries played, times the rig's holes. The search stops by this, so that a rig repeats it."""

_HEATS = (20, 60, 160)
_GOOD_ENOUGH = 0.06
_LEAST_EFFORT_A_RIG = 10_000
_REACH = {Measure.PIVOT: 1.3, Measure.BALLS: 3.0, Measure.MASS: 2.0, Measure.DROP: 3.0}
_MEASURING = 0.06  # of the progress bar, before and again after


@dataclass(frozen=True)
class Improvement:
    """What the search found. Both reports are from games that had no part in choosing the rig."""

    rig: Rig
    """The one given, if nothing better was found."""
    before: TableReport
    after: TableReport

    @property
    def improved(self) -> bool:
        return self.after != self.before


def make_fairer(
    rig: Rig,
    players: int,
    rules: SaturnRules,
    progress: Progress = lambda share: None,
    cancelled: Cancelled = lambda: False,
    effort: int = EFFORT,
    games: int = GAMES,
) -> Improvement | None:
    """Changes masses, drops, hinges, holes and the pivot's height, but no ring's or ball's size.

    None if cancelled; InputError if the rig is impossible.
    """
    check_rig(rig)
    game = seated(rig, players, rules)
    before = table_report(game, part(progress, 0, _MEASURING), cancelled, games)
    found = _search(game, effort, part(progress, _MEASURING, 1 - _MEASURING), cancelled)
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


def _search(game: Saturn, effort: int, progress: Progress, cancelled: Cancelled) -> Rig:
    from ringstar.games.saturn.tuning.simulator import simulate  # NumPy stays out of the window

    spent = 0

    def counted(game: Saturn, eyes: Sequence[Eye], games: int, seed: int) -> tuple[GameSums, ...]:
        nonlocal spent
        tallies = simulate(game, eyes, games, seed)
        spent += sum(tally.tries for tally in tallies) * len(list(game.rig.holes()))
        return tallies

    if cancelled():
        return game.rig
    heats = tuple(games // game.rules.balls_per_size for games in _HEATS)
    climber = Climber(game, _knobs_around(game.rig), Goal(), counted, heats, random.Random(0))
    best = climber.judge(game.rig)
    steps = climber.climb(best)
    while spent < effort and best.cost > _GOOD_ENOUGH and not cancelled():
        progress(spent / effort)
        spent += _LEAST_EFFORT_A_RIG
        if (step := next(steps)) and step.cost < best.cost:
            best = step
    return best.rig


def _knobs_around(rig: Rig) -> list[Knob]:
    def scaled(measure: Measure, ring: Size = Size.SMALL) -> Knob:
        value, reach = measure.read(rig, ring), _REACH[measure]
        step = _round_figure(value * (reach - 1) / 8)
        below, above = (value - value / reach) // step, (value * reach - value) // step
        return Knob(measure, value - below * step, value + above * step, step, ring)

    def holes(ring: Size) -> Knob:
        count = rig.rings[ring].holes
        step = max(1, count // 10)
        return Knob(Measure.HOLES, math.ceil(count / 2), min(MAX_HOLES, count + 4), step, ring)

    return [
        scaled(Measure.PIVOT),
        scaled(Measure.BALLS),
        *(scaled(measure, ring) for measure in (Measure.MASS, Measure.DROP) for ring in Size),
        *map(holes, Size),
        *hinge_knobs(),
    ]


def _round_figure(value: float) -> float:
    """The nearest of 1, 2, 5, 10 and so on, up or down."""
    power = 10.0 ** math.floor(math.log10(value))
    return min((power * figure for figure in (1, 2, 5, 10)), key=lambda each: abs(each - value))
