"""Everyone who has played here, as a value. A seat's id says who sits there, not its name."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from ringstar.core import fields as read
from ringstar.core.fields import JsonObject
from ringstar.core.seats import Colour, Player
from ringstar.models.household.names import is_named_person, name_key

Players = tuple[Player, ...]


def new_id() -> str:
    return os.urandom(6).hex()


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

    @property
    def key(self) -> str:
        return name_key(self.name)


def person_at(seat: Player) -> Person:
    return Person(seat.name.strip(), seat.colour, id=seat.person or new_id())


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

    def once_named(self, name: str) -> Person | None:
        return self.named(name) or self._by_former.get(name_key(name))

    def at(self, seat: Player) -> Person | None:
        return None if seat.computer else self._by_id.get(seat.person) or self.named(seat.name)

    def strangers(self, seats: Iterable[Player]) -> list[Person]:
        unknown = (s for s in seats if s.person not in self._by_id and not self.at(s))
        return [person_at(s) for s in unknown if is_named_person(s) or s.person]

    def current(self, players: Players) -> Players:
        """With the ids and names that their people have now: the same object, if they have."""
        for seat in players:
            if seated(seat, self.at(seat)) is not seat:
                return tuple(seated(each, self.at(each)) for each in players)
        return players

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
        """They go first, with this colour and this help."""
        roster = self
        for person in reversed(list(latest)):
            known = roster._find(person) or person
            if known.name:
                first = replace(known, colour=person.colour, help={**known.help, **person.help})
                roster = Roster((first, *(p for p in roster.people if p is not known)))
        return roster

    def renamed(self, person: str, name: str) -> "Roster":
        """Taking another's name joins the two."""
        old = self.with_id(person)
        if old is None or not old.name:
            return self
        both = [p for p in self.people if p is old or p is self.named(name)]
        kept = self.named(name) or old
        names = (each for p in both for each in (p.name, *p.formerly))
        new = Person(
            name,
            both[0].colour,
            {**both[-1].help, **both[0].help},
            kept.id,
            tuple(each for p in both for each in (p.id, *p.joined) if each != kept.id),
            tuple(dict.fromkeys(each for each in names if name_key(each) != name_key(name))),
        )
        return Roster(p for p in self._with(new).people if p is not old)

    def with_former_name(self, name: str, former: str) -> "Roster":
        person = self.named(name)
        if person is None or name_key(former) in map(name_key, (name, *person.formerly)):
            return self
        return self._with(replace(person, formerly=(*person.formerly, former)))

    def without(self, person: str) -> "Roster":
        old = self.with_id(person)
        return self._with(replace(old, name="", help={}, formerly=())) if old else self

    def _find(self, person: Person) -> Person | None:
        return self.with_id(person.id) or self.named(person.name)

    def _with(self, person: Person) -> "Roster":
        return Roster(person if p.id == person.id else p for p in self.people)


def seated(seat: Player, person: Person | None) -> Player:
    """The seat with that person in it: the same object, if they are."""
    if person is None or (seat.person == person.id and seat.name == person.name):
        return seat
    return Player(seat.colour, person.name, person=person.id)


def read_person(fields: JsonObject) -> Person:
    def texts(key: str) -> tuple[str, ...]:
        return tuple(
            read.as_text(v, key) for v in read.as_list(read.optional(fields, key, []), key)
        )

    levels = read.as_object(read.optional(fields, "help", {}), "help")
    return Person(
        read.as_text(read.optional(fields, "name", ""), "name").strip(),
        read.as_word(read.required(fields, "colour"), "colour", Colour),
        {kind: read.fold(read.as_text(level, "help")) for kind, level in levels.items()},
        read.fold(read.as_text(read.required(fields, "id"), "id")),
        tuple(map(read.fold, texts("joined"))),
        texts("formerly"),
    )


def write_person(person: Person) -> JsonObject:
    fields = vars(person) | {"joined": list(person.joined), "formerly": list(person.formerly)}
    return {key: value for key, value in fields.items() if value}
