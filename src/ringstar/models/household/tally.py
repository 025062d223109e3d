"""The games that count, and the wins in them. No count is stored."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from ringstar.games.catalogue import GAMES
from ringstar.models.household.results import Result
from ringstar.models.household.roster import Person

_LONGEST_BREAK_S = 6 * 3600


class Score(NamedTuple):
    """A person's wins and games. A match is one game, and a shared win is a win for each."""

    wins: int = 0
    games: int = 0


@dataclass(frozen=True)
class Standing:
    """A person and their score in each kind of game."""

    person: Person
    scores: Mapping[str, Score]

    @property
    def total(self) -> Score:
        return Score(*map(sum, zip(*self.scores.values(), strict=True)))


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

    def between(self, one: Person, other: Person) -> "Tally":
        """Those that both played in, whoever else did."""
        both = {one.id, other.id}
        return Tally(game for game in self.games if both <= game.people)

    def wins(self, person: str) -> int:
        return sum(person in game.won_by for game in self.games)

    def wins_so_far(self, person: Person) -> list[int]:
        """Before the earliest game, and after each."""
        return list(accumulate((person.id in g.won_by for g in reversed(self.games)), initial=0))

    def standings(self, people: Sequence[Person]) -> list[Standing]:
        """The most wins first, and among equals the fewest games."""
        wins = Counter((each, game.kind) for game in self.games for each in game.won_by)
        games = Counter((each, game.kind) for game in self.games for each in game.people)
        rows = (
            Standing(p, {kind: Score(wins[p.id, kind], games[p.id, kind]) for kind in GAMES})
            for p in people
        )
        return sorted(
            rows, key=lambda r: (-r.total.wins, not r.total.games, r.total.games, r.person.key)
        )
