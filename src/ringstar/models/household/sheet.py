"""The score sheet: places, champions, records and rivalries, worked out from the results."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

from ringstar.core.seats import Colour, Player
from ringstar.models.household.results import Result
from ringstar.models.household.roster import Person

FEATS = {"streak": 1, "captures": 1, "comeback": 1, "quick_win": -1, "score": 1, "close_shave": -1}
"""What records are kept of, and whether more is better. All but the first are in `Game.feats`."""


class Standing(NamedTuple):
    """A person, and how often they came in each place."""

    person: Person
    places: Counter[int]

    @property
    def rank(self) -> tuple[int, float]:
        """Lower is better: the most wins, and among equals the best average place."""
        return -self.places[1], fmean(self.places.elements()) if self.places else float("inf")


class Best(NamedTuple):
    """A record, and who set it. It takes more than a tie to break one."""

    feat: str
    figure: int
    holder: Player
    game: Result


class Rivalry(NamedTuple):
    """How often a person finished ahead of one rival, and behind."""

    rival: Player
    """Computers of one level are one rival."""
    ahead: int
    behind: int
    lead: list[int]
    """The difference before the person's first game, and after each of them."""


def placed(game: Result) -> list[tuple[int, Player]]:
    """Its players by place. Where only the winners are known, the others share the next place."""
    rest = len(game.winners) + 1
    rows = (
        (1 if p.colour in game.winners else game.places.get(p.colour, rest), p)
        for p in game.players
    )
    rows = ((max(1, min(place, len(Colour))), p) for place, p in rows)  # a file may say anything
    return sorted(rows, key=lambda row: row[0])


class Sheet:
    """Some results, the latest first. One person on two colours has the better place."""

    def __init__(self, games: Sequence[Result], people: Sequence[Person]) -> None:
        self.games = games
        self._places: list[dict[str, tuple[int, Player]]] = []
        """Of each person and level of computer, game by game from the earliest."""
        counts = {person.id: Counter[int]() for person in people}
        for game in reversed(games):
            seats = {p.person or p.computer or "": (at, p) for at, p in reversed(placed(game))}
            self._places.append({w: s for w, s in seats.items() if w in counts or s[1].computer})
            for who in seats.keys() & counts.keys():
                counts[who][seats[who][0]] += 1
        rows = (Standing(person, counts[person.id]) for person in people)
        self.standings = sorted(rows, key=lambda row: (row.rank, row.person.key))

    @property
    def champions(self) -> list[Person]:
        """Those who share the best rank, if it has a win."""
        winners = [row for row in self.standings if row.places[1]]
        return [row.person for row in winners if row.rank == winners[0].rank]

    @property
    def records(self) -> list[Best]:
        """The people's own: a computer holds none."""
        held: dict[str, Best] = {}
        for tried in self._feats():
            best, sign = held.get(tried.feat), FEATS.get(tried.feat, 0)
            trifle = sign > 0 and tried.figure < 2
            if not trifle and (best is None or sign * tried.figure > sign * best.figure):
                held[tried.feat] = tried
        return [held[feat] for feat in FEATS if feat in held]

    def games_of(self, person: Person) -> list[Result]:
        rows = zip(self.games, reversed(self._places), strict=True)
        return [game for game, seats in rows if person.id in seats]

    def wins_so_far(self, person: Person) -> list[int]:
        """Before their first game, and after each."""
        won = (seats[person.id][0] == 1 for seats in self._places if person.id in seats)
        return list(accumulate(won, initial=0))

    def rivalries(self, person: Person) -> list[Rivalry]:
        """The most often met first."""
        played = [seats for seats in self._places if person.id in seats]
        rivals = {who: seat for seats in played for who, (_, seat) in seats.items()}
        found = []
        for who, _ in Counter(w for seats in played for w in seats if w != person.id).most_common():
            gaps = [s[who][0] - s[person.id][0] if who in s else 0 for s in played]
            signs = [(gap > 0) - (gap < 0) for gap in gaps]
            lead = list(accumulate(signs, initial=0))
            found.append(Rivalry(rivals[who], signs.count(1), signs.count(-1), lead))
        return found

    def _feats(self) -> Iterator[Best]:
        known, runs = {row.person.id for row in self.standings}, defaultdict[str, int](int)
        for game, seats in zip(reversed(self.games), self._places, strict=True):
            for who, (place, seat) in seats.items():
                runs[who] = runs[who] + 1 if place == 1 else 0
                if who in known:
                    yield Best("streak", runs[who], seat, game)
            for seat in (seat for seat in game.players if seat.person in known):
                for feat, figure in game.feats.get(seat.colour, {}).items():
                    yield Best(feat, figure, seat, game)
