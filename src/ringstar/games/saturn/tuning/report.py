"""The fairness report: how a rig plays for two, three and four players."""

import math
import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from ringstar.core.seats import Colour
from ringstar.games.saturn.computer.search import Analysis, Limits, analyse
from ringstar.games.saturn.game import Saturn, SaturnRules
from ringstar.games.saturn.holemap import hole_map
from ringstar.games.saturn.rig import EMPTY, Rig, Size
from ringstar.games.saturn.rigfile import check_rig
from ringstar.games.saturn.tuning.styles import FAIR_SHARE, STYLE_EYES, GameSums, Style, total

PLAYER_COUNTS = (2, 3, 4)
GAMES = 600
"""Of each style, with one ball of each size. Longer games are played fewer times."""

Progress = Callable[[float], None]
Cancelled = Callable[[], bool]

_BATCHES = 5
_MOSTLY = 0.75
_SEARCH_S = 20.0
_PATIENCE = 3.0
_SIMULATING = 0.85  # of the progress bar


class Verdict(Enum):
    """The report in one word."""

    FAIR = auto()
    """Under each style, every seat wins half of an even share or more."""
    UNEVEN = auto()
    """Some seat falls short of that under some style, though not over all three."""
    LOPSIDED = auto()
    """Some seat falls short of that over all three styles together."""
    NO_GAME = auto()
    """Nothing holds, or nearly every game is a tie."""


@dataclass(frozen=True)
class TableReport:
    """How a rig plays for one number of players. Seat 0 begins, and shares run from 0 to 1."""

    tallies: Mapping[Style, GameSums]

    @property
    def players(self) -> int:
        return len(self.sums.wins)

    @property
    def games(self) -> int:
        """Of each style."""
        return self.sums.games // len(self.tallies)

    @property
    def by_style(self) -> dict[Style, tuple[float, ...]]:
        return {style: tally.seat_shares for style, tally in self.tallies.items()}

    @property
    def favoured(self) -> int:
        return self.sums.seat_shares.index(max(self.sums.seat_shares))

    @property
    def weakest(self) -> int:
        """The seat with the least share under any one style."""
        _, seat = min((s, n) for shares in self.by_style.values() for n, s in enumerate(shares))
        return seat

    @property
    def verdict(self) -> Verdict:
        if self.sums.shared_wins > _MOSTLY:
            return Verdict.NO_GAME
        if all(tally.weakest_share >= FAIR_SHARE for tally in self.tallies.values()):
            return Verdict.FAIR
        return Verdict.UNEVEN if self.sums.weakest_share >= FAIR_SHARE else Verdict.LOPSIDED

    @property
    def fair(self) -> bool:
        return self.verdict is Verdict.FAIR

    @property
    def sums(self) -> GameSums:
        """Over all styles."""
        return total(list(self.tallies.values()))


@dataclass(frozen=True)
class RigReport:
    """A rig's openings, its simulated games by number of players, and perfect play for two."""

    tables: Mapping[int, TableReport]
    openings: int
    holding: Mapping[tuple[Size, Size], int]
    """How many openings hold, by ball and ring."""
    perfect_play: Analysis | None
    """The best opening and the first player's margin; None if no opening holds."""

    @property
    def openings_that_hold(self) -> int:
        return sum(self.holding.values())


def rig_report(
    rig: Rig,
    rules: SaturnRules,
    progress: Progress = lambda share: None,
    cancelled: Cancelled = lambda: False,
    games: int = GAMES,
    counts: Sequence[int] = PLAYER_COUNTS,
) -> RigReport | None:
    """The same rig always gets the same report. None if cancelled; InputError if impossible."""
    check_rig(rig)
    tables, done = {}, 0.0
    for players in counts:
        ahead = done + _SIMULATING * players / sum(counts)
        table = table_report(
            seated(rig, players, rules), part(progress, done, ahead), cancelled, games
        )
        if table is None:
            return None
        tables[players], done = table, ahead
    perfect = perfect_play(seated(rig, 2, rules), part(progress, done, 1.0), cancelled)
    if cancelled():
        return None
    progress(1.0)
    return RigReport(tables, len(Size) * len(list(rig.holes())), holding_openings(rig), perfect)


def table_report(
    game: Saturn, progress: Progress, cancelled: Cancelled, games: int = GAMES
) -> TableReport | None:
    """None if cancelled."""
    from ringstar.games.saturn.tuning.simulator import simulate  # NumPy stays out of the window

    batches = []
    games = max(1, games // game.rules.balls_per_size)
    each = math.ceil(games / _BATCHES)
    for seed, played in enumerate(range(0, games, each)):
        if cancelled():
            return None
        batches.append(simulate(game, STYLE_EYES, min(each, games - played), seed))
        progress(min(1.0, (played + each) / games))
    return TableReport(dict(zip(Style, map(total, zip(*batches, strict=True)), strict=True)))


def holding_openings(rig: Rig) -> dict[tuple[Size, Size], int]:
    """How many openings hold, by ball and ring."""
    holding = {(ball, ring): 0 for ball in Size for ring in Size}
    for ball in Size:
        for placement, clearance in hole_map(rig, EMPTY, ball).items():
            holding[ball, placement.ring] += clearance > 0
    return holding


def perfect_play(game: Saturn, progress: Progress, cancelled: Cancelled) -> Analysis | None:
    """The best opening and the first player's margin; None if no opening holds."""
    if game.opening().turn is None:
        return None
    limits = Limits(_SEARCH_S, cancelled, _PATIENCE, progress)
    return analyse(game, game.opening(), random.Random(0), limits)


def seated(rig: Rig, players: int, rules: SaturnRules) -> Saturn:
    """A game whose seats are in the order of play."""
    return Saturn(tuple(Colour)[:players], Colour.RED, rules, rig)


def part(progress: Progress, start: float, end: float) -> Progress:
    """Reports one stage of a job, which takes that stretch of the progress bar."""
    return lambda share: progress(start + (end - start) * share)
