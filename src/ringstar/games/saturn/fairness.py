"""The part of the workshop's report that is about two `medium` players."""

from dataclasses import dataclass

from ringstar.core.seats import Level
from ringstar.games.saturn.computer.search import Analysis
from ringstar.games.saturn.game import SaturnRules
from ringstar.games.saturn.rig import Rig, Size
from ringstar.games.saturn.tuning.report import (
    Cancelled,
    Progress,
    holding_openings,
    perfect_play,
    rig_report,
)
from ringstar.games.saturn.tuning.styles import Style

__all__ = ["GAMES", "LEVEL", "Fairness", "fairness", "holding_openings", "perfect_play"]

GAMES = 200
LEVEL = Level.MEDIUM
"""Of both players in the simulated games."""


@dataclass(frozen=True)
class Fairness:
    """How a rig plays for two players under the standard rules. Shares run from 0 to 1."""

    openings: int
    holding: dict[tuple[Size, Size], int]
    """How many openings hold, by ball and ring."""
    games: int
    first_player_wins: float
    """A shared win counts half."""
    shared_wins: float
    tipped_tries: float
    ring_use: tuple[float, ...]
    """Each ring's share of the balls that stayed."""
    perfect_play: Analysis | None
    """The best opening and the first player's margin; None if no opening holds."""

    @property
    def openings_that_hold(self) -> int:
        return sum(self.holding.values())


def fairness(
    rig: Rig,
    progress: Progress = lambda share: None,
    cancelled: Cancelled = lambda: False,
    games: int = GAMES,
) -> Fairness | None:
    """The same rig always gets the same report. None if cancelled; InputError if impossible."""
    report = rig_report(rig, SaturnRules(), progress, cancelled, games, counts=[2])
    if report is None:
        return None
    sums = report.tables[2].tallies[Style(LEVEL)]
    played = sums.games, sums.seat_shares[0], sums.shared_wins, sums.tipped_tries, sums.ring_use
    return Fairness(report.openings, dict(report.holding), *played, report.perfect_play)
