"""The people who have played here, and the last game of each kind, kept in the settings."""

import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from ringstar.core import fields as read
from ringstar.core.errors import InputError
from ringstar.core.fields import JsonObject
from ringstar.core.record import AnyRecord, read_heading, write_players, write_record
from ringstar.core.seats import Colour, Player
from ringstar.games.catalogue import GAMES, read_game
from ringstar.models.household.names import Renaming, as_known_now, is_named_person, name_key
from ringstar.models.settings import PEOPLE, RENAMINGS, Settings, last_game

_Players = tuple[Player, ...]


@dataclass(frozen=True)
class Person:
    """Someone known by name, with the colour that they last had and their help in each game."""

    name: str
    colour: Colour
    help: Mapping[str, str] = field(default_factory=dict, hash=False)

    @property
    def key(self) -> str:
        return name_key(self.name)


class People:
    """Remembers who has played. Only `forget` takes anyone out."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    @property
    def known(self) -> list[Person]:
        """The latest to play first."""
        # The first release kept names in the last games alone.
        seated = (player for kind in GAMES for player in self.last_players(kind))
        earlier = (Person(p.name, p.colour) for p in seated if is_named_person(p))
        return each_once([*_read_people(self._settings.get(PEOPLE)), *earlier])

    @property
    def renamings(self) -> list[Renaming]:
        return [
            Renaming(entry["old"], entry["new"], entry["at"])
            for entry in self._settings.get(RENAMINGS)
            if isinstance(entry, dict)
            and isinstance(entry.get("old"), str)
            and isinstance(entry.get("new"), str)
            and isinstance(entry.get("at"), int | float)
        ]

    def reload(self) -> None:
        """Take in what another copy of the app has remembered."""
        for setting in (PEOPLE, RENAMINGS):
            self._settings.latest(setting)
        for kind in GAMES:
            self._settings.latest(last_game(kind))

    def last_players(self, kind: str) -> _Players:
        return _players_in(self._settings.get(last_game(kind)))

    def last_game(self, kind: str) -> AnyRecord | None:
        """As the new-game dialog last set it up."""
        with suppress(InputError):
            last = read_game(self._settings.get(last_game(kind)))
            return last if last.game.kind == kind else None
        return None

    def note_new_game(self, record: AnyRecord) -> None:
        """Remember its players and its set-up, and still those of the game that it follows."""
        earlier = _people_in(last) if (last := self.last_game(record.game.kind)) else []
        self._change(lambda people: _merged([*_people_in(record), *people, *earlier]))
        self._settings.set(last_game(record.game.kind), write_record(record))

    def note_changes(self, before: AnyRecord, now: AnyRecord) -> None:
        """Remember a name or a help that was changed during play."""
        if changed := [person for person in _people_in(now) if person not in _people_in(before)]:
            self._change(lambda people: _merged([*changed, *people, *_people_in(before)]))
        names = {
            (old.colour, old.name): new.name
            for old, new in zip(before.players, now.players, strict=True)
            if old.name != new.name and old.computer == new.computer
        }
        if names:
            self._change_last(
                now.game.kind,
                lambda seats: tuple(
                    replace(p, name=names.get((p.colour, p.name), p.name)) for p in seats
                ),
            )

    def rename(self, old: str, new: str) -> None:
        """Taking the name of another known person joins the two. No name forgets them."""
        renaming = Renaming(old, new.strip(), time.time())

        def renamed(people: list[Person]) -> list[Person]:
            people = [
                replace(p, name=renaming.new) if p.key == name_key(old) else p for p in people
            ]
            return _merged(person for person in people if person.name)

        self._settings.update(RENAMINGS, lambda entries: [*entries, renaming._asdict()])
        self._change(renamed)
        for kind in GAMES:
            self._change_last(kind, lambda seats: as_known_now(seats, renaming.at, [renaming]))

    def _change(self, change: Callable[[list[Person]], list[Person]]) -> None:
        self._settings.update(
            PEOPLE, lambda entries: [vars(person) for person in change(_read_people(entries))]
        )

    def _change_last(self, kind: str, change: Callable[[_Players], _Players]) -> None:
        def changed(fields: JsonObject) -> JsonObject:
            players = _players_in(fields)
            return fields | {"players": write_players(change(players))} if players else fields

        self._settings.update(last_game(kind), changed)


def each_once(people: Iterable[Person]) -> list[Person]:
    """The first of each name."""
    found: dict[str, Person] = {}
    for person in people:
        found.setdefault(person.key, person)
    return list(found.values())


def _merged(people: Iterable[Person]) -> list[Person]:
    """The first of each name, with their help in other games filled in from the rest."""
    found: dict[str, Person] = {}
    for person in people:
        first = found.get(person.key, person)
        found[person.key] = replace(first, help={**person.help, **first.help})
    return list(found.values())


def _players_in(fields: JsonObject) -> _Players:
    try:
        return read_heading(fields, GAMES)[1]
    except InputError:
        return ()


def _people_in(record: AnyRecord) -> list[Person]:
    game, people = record.game, []
    for player in filter(is_named_person, record.players):
        level = game.help_to_remember(player.colour)
        people.append(Person(player.name, player.colour, {game.kind: level} if level else {}))
    return people


def _read_people(entries: list[object]) -> list[Person]:
    people = []
    for entry in entries:
        with suppress(InputError):
            fields = read.as_object(entry, "person")
            levels = read.as_object(read.optional(fields, "help", {}), "help")
            person = Person(
                read.as_text(fields.get("name"), "name"),
                read.as_word(fields.get("colour"), "colour", Colour),
                {kind: read.as_text(level, "help") for kind, level in levels.items()},
            )
            if person.key:
                people.append(person)
    return people
