"""Keeps the roster in people.json, and the last game of each kind in the settings."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject

from ringstar.core.errors import InputError
from ringstar.core.fields import JsonObject, as_object, is_readable
from ringstar.core.record import AnyRecord, read_heading, write_players, write_record
from ringstar.core.seats import Player
from ringstar.games.catalogue import GAMES, read_game
from ringstar.models.household.names import is_named_person
from ringstar.models.household.roster import (
    Person,
    Players,
    Roster,
    person_at,
    read_person,
    write_person,
)
from ringstar.models.settings import PEOPLE, Settings, last_game
from ringstar.models.store import Store
from ringstar.models.upgrade import steps

FORMAT = "ringstar-people"


class People:
    """Remembers who has played, together with any other running copy of the app."""

    def __init__(self, settings: Settings, path: Path | None, parent: QObject | None) -> None:
        self._settings = settings
        self.store = Store(FORMAT, path, parent, [steps.people_2])
        self.roster = Roster(self.store.entries(PEOPLE, read_person))

    def reload(self) -> None:
        """Take in what another copy of the app has changed."""
        self.store.restore(PEOPLE)
        if self.store.get(PEOPLE) != self.store.latest(PEOPLE):
            self.roster = Roster(self.store.entries(PEOPLE, read_person))

    def change(self, change: Callable[[Roster], Roster]) -> None:
        def changed(entries: list[object]) -> list[object]:
            people = [read_person(as_object(e, "")) for e in entries if is_readable(e, read_person)]
            unreadable = (entry for entry in entries if not is_readable(entry, read_person))
            return [*map(write_person, change(Roster(people)).people), *unreadable]

        self.store.update(PEOPLE, changed)
        self.roster = Roster(self.store.entries(PEOPLE, read_person))

    def enrol(self, seats: Iterable[Player]) -> None:
        """Add those who are not known yet."""
        if strangers := self.roster.strangers(seats):
            self.change(lambda roster: roster.with_others(strangers))

    def typed(self, seat: Player) -> Player:
        """A seat whose name has just been typed, and so says who it is."""
        (seat,) = _names_only((seat,))
        self.reload()
        self.enrol([seat])
        return self.roster.current((seat,))[0]

    def last_players(self, kind: str) -> Players:
        return _names_only(self.roster.current(self._last_seats(kind)))

    def last_game(self, kind: str) -> AnyRecord | None:
        """As the new-game dialog last set it up."""
        last = self._settings.parsed(last_game(kind), read_game)
        if last is None or last.game.kind != kind:
            return None
        return replace(last, players=self.last_players(kind))

    def note_new_game(self, record: AnyRecord) -> None:
        """Remember its players and its set-up."""
        record = replace(record, players=_names_only(record.players))
        latest = _people_in(record)
        self.change(lambda roster: roster.with_latest(latest))
        record = replace(record, players=self.roster.current(record.players))
        self._settings.set(last_game(record.game.kind), write_record(record))

    def note_changes(self, before: AnyRecord, now: AnyRecord) -> None:
        """Remember a seat or a help that was changed during play."""
        if changed := [person for person in _people_in(now) if person not in _people_in(before)]:
            self.change(lambda roster: roster.with_latest(changed))
        taken = {
            old: new
            for old, new in zip(before.players, now.players, strict=True)
            if old.name != new.name and old.computer == new.computer
        }
        if taken:
            self._change_last(now.game.kind, lambda seats: tuple(taken.get(p, p) for p in seats))

    def update_last_games(self) -> None:
        """Give their seats the ids and names of today."""
        for kind in GAMES:
            self._settings.latest(last_game(kind))
            self.enrol(seats := self._last_seats(kind))
            if self.roster.current(seats) is not seats:
                self._change_last(kind, self.roster.current)

    def _last_seats(self, kind: str) -> Players:
        return self._settings.parsed(last_game(kind), _players_in) or ()

    def _change_last(self, kind: str, change: Callable[[Players], Players]) -> None:
        def changed(fields: JsonObject) -> JsonObject:
            try:
                return fields | {"players": write_players(change(_players_in(fields)))}
            except InputError:
                return fields

        self._settings.update(last_game(kind), changed)


def _names_only(players: Players) -> Players:
    return tuple(replace(player, person="") for player in players)


def _players_in(fields: JsonObject) -> Players:
    return read_heading(fields, GAMES)[1]


def _people_in(record: AnyRecord) -> list[Person]:
    game, people = record.game, []
    for player in filter(is_named_person, record.players):
        level = game.help_to_remember(player.colour)
        people.append(replace(person_at(player), help={game.kind: level} if level else {}))
    return people
