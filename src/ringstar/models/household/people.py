"""Keeps the roster in people.json, and the last game of each kind in the settings."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject

from ringstar.core.fields import as_object, is_readable, not_one_of
from ringstar.core.history import History
from ringstar.core.record import AnyRecord, read_heading, write_record
from ringstar.core.seats import Player, Players
from ringstar.games.catalogue import GAMES, read_game
from ringstar.models import versions
from ringstar.models.household.names import is_named_person
from ringstar.models.household.roster import Person, Roster, person_at, read_person, write_person
from ringstar.models.settings import Settings, last_game
from ringstar.models.store import UNREADABLE, Key, Store

PEOPLE: Key[list[object]] = Key("people", [])
FORGETTING = Key("forgetting", False)
"""Some autosaves may still name a forgotten person. It outlasts a kill."""


class People:
    """Remembers who has played, together with any other running copy of the app."""

    def __init__(self, settings: Settings, path: Path | None, parent: QObject | None) -> None:
        self._settings = settings
        self.store = Store("ringstar-people", path, parent, [versions.people_2])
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

        self.reload()
        if change(self.roster) is not self.roster:
            self.store.update(PEOPLE, changed)
            self.roster = Roster(self.store.entries(PEOPLE, read_person))

    def enrol(self, seats: Iterable[Player]) -> None:
        """Add those who are not known yet."""
        if strangers := self.roster.strangers(seats):
            self.change(lambda roster: roster.with_others(strangers))

    def typed(self, seat: Player) -> Player:
        """A seat whose name has just been typed, and so says who it is."""
        self.reload()
        self.enrol([seat := replace(seat, person="")])
        return self.roster.current((seat,))[0]

    def help_for(self, person: Person | None, kind: str) -> str:
        """Empty if they have not chosen, or if their word is unknown, which is then told of."""
        word = person.help.get(kind, "") if person else ""
        if person and word and word not in (words := GAMES[kind].help_words):
            self.store.tell(not_one_of(word, f"{person.name}: help.{kind}", words))
            return ""
        return word

    def last_players(self, kind: str) -> Players:
        """As they are called now."""
        seats = self._settings.parsed(last_game(kind), lambda f: read_heading(f, GAMES)[1]) or ()
        self.enrol(seats := self.roster.recognised(seats))
        return tuple(replace(seat, person="") for seat in self.roster.current(seats))

    def last_game(self, kind: str) -> AnyRecord | None:
        """As the new-game dialog last set it up."""
        last = self._settings.parsed(last_game(kind), read_game)
        if last is None or last.game.kind != kind:
            return None
        return replace(last, players=self.last_players(kind))

    def note_new_game(self, record: AnyRecord) -> None:
        """Remember its players, their help, and its set-up."""
        record = replace(record, players=tuple(replace(p, person="") for p in record.players))
        self._remember(record, self._with_help(record, record.players))

    def note_table(self, rematch: AnyRecord) -> None:
        """The seats have changed, and the next set-up is to begin with them as they are now."""
        last = self.last_game(rematch.game.kind)
        game = last.game if last and last.game.colours == rematch.game.colours else rematch.game
        players = tuple(seat.plain for seat in rematch.players)
        people = list(map(person_at, filter(is_named_person, players)))
        self._remember(replace(rematch, players=players, history=History(game)), people)

    def note_help(self, before: AnyRecord, now: AnyRecord) -> None:
        """Remember a help that was changed during play."""
        was, new = before.game.help_to_remember, now.game.help_to_remember
        changed = [p for p in now.players if p in before.players and was(p.colour) != new(p.colour)]
        if people := self._with_help(now, changed):
            self.change(lambda roster: roster.with_latest(people))

    def _remember(self, set_up: AnyRecord, people: list[Person]) -> None:
        self.change(lambda roster: roster.with_latest(people))
        set_up = replace(set_up, players=self.roster.current(set_up.players))
        self._settings.set(last_game(set_up.game.kind), write_record(set_up))

    def _with_help(self, record: AnyRecord, seats: Iterable[Player]) -> list[Person]:
        """An unknown word stays until its person chooses other help, and is then kept aside."""
        game, kind, people = record.game, record.game.kind, []
        for seat in filter(is_named_person, seats):
            known, level = self.roster.at(seat), game.help_to_remember(seat.colour)
            levels = {kind: level} if level else {}
            if (
                levels
                and known
                and (word := known.help.get(kind))
                and not self.help_for(known, kind)
            ):
                levels = {} if level == game.help_words[0] else levels | {kind + UNREADABLE: word}
            people.append(replace(person_at(seat), help=levels))
        return people
