"""The games that count, and the wins in them. No count is stored."""

from collections.abc import Iterable

from ringstar.models.household.results import Result

_LONGEST_BREAK_S = 6 * 3600


class Tally:
    """Some of the games that count, the latest first."""

    def __init__(self, games: Iterable[Result]) -> None:
        self.games = list(games)

    def tonight(self, now: float) -> "Tally":
        """Since the last long break, so that neither midnight nor a time zone splits an evening."""
        games = []
        for game in self.games:
            if game.played_at < now - _LONGEST_BREAK_S:
                break
            if game.played_at < now + _LONGEST_BREAK_S:  # or else the clock was far out
                games.append(game)
                now = min(now, game.played_at)
        return Tally(games)

    def wins(self, person: str) -> int:
        return sum(person in game.won_by for game in self.games)
