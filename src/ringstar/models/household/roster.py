"""Everyone who has played here, as a value. A seat's id says who sits there, not its name."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from ringstar.core import fields as read
from ringstar.core.fields import JsonObject
from ringstar.core.record import new_id
from ringstar.core.seats import Colour, Player, Players
from ringstar.models.household.names import is_named_person, name_key


@dataclass(frozen=True)
class Person:
    """Someone with the colour that they last had, and their help in each game.

    Once forgotten they have no name, and only their ids are kept, to blank a seat that turns up.
    """

    name: str
    colour: Colour
    help: Mapping[str, str] = field(default_factory=dict, hash=False)
    id: str = field(default_factory=new_id, compare=False)
    joined: tuple[str, ...] = field(default=(), compare=False)
    """The ids of those who turned out to be this person."""
    formerly: tuple[str, ...] = field(default=(), compare=False)
    """Earlier names, by which a file with no ids finds them."""
    picture: str = ""

    @property
    def key(self) -> str:
        return name_key(self.name)

    @property
    def player(self) -> Player:
        return Player(self.colour, self.name, picture=self.picture)


def person_at(seat: Player) -> Person:
    return Person(seat.name.strip(), seat.colour, id=seat.person or new_id(), picture=seat.picture)


class Roster:
    """The people, the latest to play first. No two share a name."""

    def __init__(self, people: Iterable[Person] = ()) -> None:
        self.people = tuple(people)
        last_first = self.people[::-1]
        self._by_id = {each: p for p in last_first for each in (p.id, *p.joined)}
        self._by_name = {p.key: p for p in last_first if p.name}
        self._by_former = {name_key(name): p for p in last_first for name in p.formerly}

    def with_id(self, person: str) -> Person | None:
        return self._by_id.get(person)

    def named(self, name: str) -> Person | None:
        return self._by_name.get(name_key(name))

    def at(self, seat: Player) -> Person | None:
        return self._by_id.get(seat.person) or self.named(seat.name) if seat.is_person else None

    def strangers(self, seats: Iterable[Player]) -> list[Person]:
        unknown = (s for s in seats if s.person not in self._by_id and not self.at(s))
        return [person_at(s) for s in unknown if is_named_person(s) or s.person]

    def current(self, players: Players) -> Players:
        """With the ids and names that their people have now: the same object, if they have."""
        for seat in players:
            if seated(seat, self.at(seat)) is not seat:
                return tuple(seated(each, self.at(each)) for each in players)
        return players

    def with_ids(self, players: Players) -> Players:
        """As `current`, and a stranger gets the id under which they will be enrolled."""
        return self.with_others(self.strangers(players)).current(players)

    def recognised(self, seats: Players) -> Players:
        """Of a file, whose names without a known id may be earlier ones."""
        named = self._by_former | self._by_name
        return tuple(
            seated(s, named.get(name_key(s.name))) if self._unsure(s) else s for s in seats
        )

    def identify(
        self, game: tuple[str, object], seats: Players, alike: Iterable[tuple[str, Players]]
    ) -> tuple[str, Players]:
        """The id and people of a game, given by its kind and seed, that has no id.

        It is the first of those `alike` in kind and seed that has the same people, if any has.
        """

        def fits(seat: Player, kept: Player) -> bool:
            person = self.at(kept)
            if not self._unsure(seat) or person is None:
                return self.at(seat) is person and not self._unsure(seat)
            names = map(name_key, (person.name, *person.formerly))
            return not person.name or name_key(seat.name) in names  # a forgotten name may be any

        for game_id, kept in alike:
            if len(kept) == len(seats) and all(map(fits, seats, kept)):
                seats = tuple(map(seated, seats, map(self.at, kept)))
                if game_id:
                    return game_id, seats
        seats = self.current(self.recognised(seats))
        people = [name_key(seat.name) or seat.person if seat.is_person else "" for seat in seats]
        return hashlib.sha256(ascii([*game, *people]).encode()).hexdigest()[:12], seats

    def with_others(self, others: Iterable[Person]) -> "Roster":
        """Those who are known already only have their help filled in."""
        roster = self
        for other in others:
            if known := roster._find(other):
                if not known.name or other.help.keys() <= known.help.keys():
                    continue
                roster = roster._with(replace(known, help={**other.help, **known.help}))
            else:
                roster = Roster((*roster.people, other))
        return roster

    def with_latest(self, latest: Iterable[Person]) -> "Roster":
        """They go first, with this colour, picture and help."""
        roster = self
        for person in reversed(list(latest)):
            known = roster._find(person) or person
            if known.name:
                levels = {**known.help, **person.help}
                first = replace(known, colour=person.colour, picture=person.picture, help=levels)
                roster = Roster((first, *(p for p in roster.people if p is not known)))
        return roster

    def renamed(self, person: str, name: str) -> "Roster":
        """Taking another's name joins the two, under that name as it is spelt."""
        old = self.with_id(person)
        if old is None or not old.name:
            return self
        both = [p for p in self.people if p is old or p is self.named(name)]
        kept = self.named(name) or old
        names = (each for p in both for each in (p.name, *p.formerly))
        new = Person(
            name if kept is old else kept.name,
            both[0].colour,
            {**both[-1].help, **both[0].help},
            kept.id,
            tuple(each for p in both for each in (p.id, *p.joined) if each != kept.id),
            tuple(dict.fromkeys(each for each in names if name_key(each) != name_key(name))),
            kept.picture or old.picture,
        )
        return Roster(p for p in self._with(new).people if p is not old)

    def with_former_name(self, name: str, former: str) -> "Roster":
        person = self.named(name)
        if person is None or name_key(former) in map(name_key, (name, *person.formerly)):
            return self
        return self._with(replace(person, formerly=(*person.formerly, former)))

    def without(self, person: str) -> "Roster":
        old = self.with_id(person)
        return self._with(replace(old, name="", help={}, formerly=(), picture="")) if old else self

    def _unsure(self, seat: Player) -> bool:
        return is_named_person(seat) and seat.person not in self._by_id

    def _find(self, person: Person) -> Person | None:
        return self.with_id(person.id) or self.named(person.name)

    def _with(self, person: Person) -> "Roster":
        return Roster(person if p.id == person.id else p for p in self.people)


def seated(seat: Player, person: Person | None) -> Player:
    """The seat with that person in it: the same object, if they are."""
    if person is None:
        return seat
    if (seat.person, seat.name, seat.picture) == (person.id, person.name, person.picture):
        return seat
    return replace(seat, name=person.name, person=person.id, picture=person.picture)


def read_person(fields: JsonObject) -> Person:
    levels = read.get(fields, "help", JsonObject())
    return Person(
        read.get(fields, "name", "").strip(),
        read.as_word(read.required(fields, "colour"), "colour", Colour),
        {kind: read.fold(read.as_text(level, "help")) for kind, level in levels.items()},
        read.fold(read.as_text(read.required(fields, "id"), "id")),
        tuple(map(read.fold, read.texts(fields, "joined"))),
        read.texts(fields, "formerly"),
        read.fold(read.get(fields, "picture", "")),
    )


def write_person(person: Person) -> JsonObject:
    fields = vars(person) | {"joined": list(person.joined), "formerly": list(person.formerly)}
    return {key: value for key, value in fields.items() if value}
