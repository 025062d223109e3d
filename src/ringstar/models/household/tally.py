"""Each person's wins and games, counted afresh from the results."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ringstar.models.household.entry import Entry
from ringstar.models.household.names import Renaming, as_known_now, is_named_person, name_key
from ringstar.models.household.people import Person, each_once
from ringstar.models.summary import Phase


class Score(NamedTuple):
    """A person's wins and games. A match is one game, and a shared win is a win for each."""

    wins: int = 0
    games: int = 0


class Tally:
    """Counts each game once, however often it was reopened, copied or played on from a review."""

    def __init__(self, entries: Mapping[str, Entry], renamings: Sequence[Renaming]) -> None:
        # Every line of play from one game has its seed. The earliest begun that is over counts.
        lines: dict[object, str] = {}
        for name, entry in sorted(entries.items()):
            if entry.summary.stage is Phase.CONCLUDED:
                lines.setdefault(name if entry.seed is None else (entry.kind, entry.seed), name)
        self.counted = frozenset(lines.values())
        """The names of the autosaves that count."""
        self._scores: dict[tuple[str, str], Score] = defaultdict(Score)
        people = []
        for entry in sorted((entries[name] for name in lines.values()), key=lambda e: -e.played_at):
            players = as_known_now(entry.players, entry.played_at, renamings)
            named = list(filter(is_named_person, players))
            people += [Person(player.name, player.colour) for player in named]
            winners = {name_key(p.name) for p in named if p.colour in entry.summary.winners}
            for key in {name_key(player.name) for player in named}:  # one may play two colours
                wins, games = self._scores[key, entry.kind]
                self._scores[key, entry.kind] = Score(wins + (key in winners), games + 1)
        self.people = each_once(people)
        """Everyone who has finished a game, the latest first."""

    def score(self, name: str, kind: str) -> Score:
        return self._scores.get((name_key(name), kind), Score())
