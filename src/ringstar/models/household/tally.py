"""The games that count, and the wins in them. No count is stored."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from ringstar.core.seats import Colour, Player
from ringstar.games.catalogue import GAMES
from ringstar.models.household.entry import Entry
from ringstar.models.household.roster import Person, Players, Roster
from ringstar.models.summary import Phase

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


@dataclass(frozen=True)
class CountedGame:
    """A finished game, once, however often it was reopened, copied or played on from a review."""

    kind: str
    players: Players
    winners: tuple[Colour, ...]
    played_at: float
    lines: list[str] = field(hash=False)
    """The autosaves in which it ended. The first, which was begun earliest, counts."""
    people: frozenset[str]
    won_by: frozenset[str]


def people_at(players: Iterable[Player]) -> frozenset[str]:
    return frozenset(player.person for player in players if player.person)


class Tally:
    """Some of the games that count, the latest first."""

    def __init__(self, games: Iterable[CountedGame]) -> None:
        self.games = list(games)

    @classmethod
    def of(cls, entries: Mapping[str, Entry], roster: Roster) -> "Tally":
        """Lines of play are one game if they have the same seed, and the same people seated."""
        games: dict[object, CountedGame] = {}
        for name, entry in sorted(entries.items()):
            if entry.summary.stage is not Phase.CONCLUDED:
                continue
            players, winners = roster.current(entry.players), entry.summary.winners
            seed = name if entry.seed is None else entry.seed
            key = (entry.kind, seed, *(player.person for player in players))
            if key in games:
                games[key].lines.append(name)
                continue
            won_by = people_at(player for player in players if player.colour in winners)
            games[key] = CountedGame(
                entry.kind, players, winners, entry.played_at, [name], people_at(players), won_by
            )
        return cls(sorted(games.values(), key=lambda g: (g.played_at, g.lines), reverse=True))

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

    def among(self, people: frozenset[str], kind: str) -> "Tally":
        """Those of one kind that just these people played, with any computers."""
        return Tally(game for game in self.games if game.people == people and game.kind == kind)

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
