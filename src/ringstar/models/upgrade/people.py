"""Takes over from the release that knew people by name, and matched renamings to games by time.

A seat that has an id is never renamed again, and the renamings go last. So the migration may be
killed anywhere, and run again.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from ringstar.core import fields as read
from ringstar.core.fields import JsonObject
from ringstar.core.record import read_players
from ringstar.core.seats import Player
from ringstar.models.household.entry import Entry
from ringstar.models.household.names import is_named_person, name_key
from ringstar.models.household.people import People
from ringstar.models.household.results import Results
from ringstar.models.household.roster import Person, Players, Roster, new_id, person_at, read_person
from ringstar.models.settings import PEOPLE, Settings, last_game
from ringstar.models.shelf import Autosave, Shelf, ShelvedGame
from ringstar.models.store import Key
from ringstar.models.upgrade.steps import person_2

RENAMINGS: Key[list[object]] = Key("renamings", [])


class Renaming(NamedTuple):
    """A name that changed at some moment, in seconds since 1970. No new name means forgotten."""

    old: str
    new: str
    at: float


def migrate(
    settings: Settings,
    shelf: Shelf,
    people: People,
    results: Results,
    erase: Callable[[Iterable[str]], None],
) -> None:
    """`erase` takes names out of all but people's seats."""
    known = [person for person in settings.entries(PEOPLE, read_old_person) if person.name]
    renamings = settings.entries(RENAMINGS, read_renaming)
    if known:
        people.change(lambda roster: roster.with_others(known))
    if renamings:
        written = _rename_in_games(renamings, shelf, people, results)
        fates = [(each.old, _last(each.old, renamings[i:])) for i, each in enumerate(renamings)]

        def with_former_names(roster: Roster) -> Roster:
            for old, last in fates:
                roster = roster.with_former_name(last.new if last else "", old)
            return roster

        people.change(with_former_names)
        erase(old for old, last in fates if last and not last.new and not people.roster.named(old))
        if written and people.store.in_step and results.store.in_step:
            _drop_readable(settings, RENAMINGS, read_renaming)
    if known and people.store.in_step:
        _drop_readable(settings, PEOPLE, read_old_person)
    helped = settings.parsed(last_game("saturn"), _helped) or []
    if people.roster.with_others(helped).people != people.roster.people:
        people.change(lambda roster: roster.with_others(helped))


def _helped(last_saturn: JsonObject) -> list[Person]:
    """The first release kept people's help in the last game alone."""
    levels = read.as_object(read.optional(last_saturn, "assistance", {}), "assistance")
    seats = filter(is_named_person, read_players(last_saturn.get("players")))
    chosen = (
        (seat, read.fold(str(levels[seat.colour]))) for seat in seats if seat.colour in levels
    )
    return [replace(person_at(seat), help={"saturn": level}) for seat, level in chosen]


def read_renaming(fields: JsonObject) -> Renaming:
    return Renaming(
        read.as_text(read.required(fields, "old"), "old"),
        read.as_text(read.required(fields, "new"), "new").strip(),
        read.as_number(read.required(fields, "at"), "at"),
    )


def read_old_person(fields: JsonObject) -> Person:
    return read_person(read.as_object(person_2(fields), "") | {"id": new_id()})


OLD_LISTS = (PEOPLE, read_old_person), (RENAMINGS, read_renaming)
"""In the settings, where the entries that cannot be read stay."""


def _rename_in_games(
    renamings: Sequence[Renaming], shelf: Shelf, people: People, results: Results
) -> bool:
    """Whether every autosave could be written."""

    def renamed(players: Players, played_at: float) -> Players:
        since = [each for each in renamings if each.at >= played_at]
        seats = tuple(_renamed(seat, since) for seat in players)
        people.enrol(seats)
        return players if seats == players else people.roster.current(seats)

    autosaves, written = shelf.autosaves(), True
    copied = not any(
        _kept_its_time(each, results.entries.get(each.path.name)) for each in autosaves
    )
    for game in filter(None, map(shelf.read, autosaves)):
        entry = results.entries.get(game.path.name)
        if entry and entry.players == game.players:
            played_at = entry.played_at
        else:
            played_at = _begun(game) if copied else game.played_at
        if (players := renamed(game.players, played_at)) is not game.players:
            written &= bool(results.reseat(replace(game, players=players, played_at=played_at)))
    results.write(
        {
            name: replace(entry, players=players)
            for name, entry in results.entries.items()
            if (players := renamed(entry.players, entry.played_at)) is not entry.players
        }
    )
    return written


def _renamed(seat: Player, renamings: Sequence[Renaming]) -> Player:
    if seat.person or not is_named_person(seat) or not (last := _last(seat.name, renamings)):
        return seat
    # A forgotten person's id must be the same in every game, and in every run of the migration.
    return Player(seat.colour, last.new, person="" if last.new else f"{round(last.at * 1000):x}")


def _last(name: str, renamings: Sequence[Renaming]) -> Renaming | None:
    """The renaming that gave the bearer of this name the one that they have now."""
    last = None
    for each in renamings:
        if name and name_key(each.old) == name_key(name):
            name, last = each.new, each
    return last


def _kept_its_time(autosave: Autosave, entry: Entry | None) -> bool:
    return entry is not None and entry.stamp.startswith(f"{int(autosave.modified)}.")


def _begun(game: ShelvedGame) -> float:
    """Where a copy has lost the file's time, its name still has the local time of its start."""
    with suppress(ValueError, OSError):
        return datetime.strptime(game.path.name[:22], "%Y%m%d-%H%M%S-%f").timestamp()
    return game.played_at


def _drop_readable(
    settings: Settings, setting: Key[list[object]], reader: Callable[[JsonObject], object]
) -> None:
    settings.update(setting, lambda old: [e for e in old if not read.is_readable(e, reader)])
