"""Takes over what earlier releases kept in other places: people, renamings and results.

A seat that has an id is never renamed again, and each old list is dropped only once what it said
is stored. So the upgrade may be killed anywhere, and run again.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import NamedTuple

from ringstar.core import fields as read
from ringstar.core.errors import InputError
from ringstar.core.fields import JsonObject
from ringstar.core.record import new_id, read_players, write_players
from ringstar.core.seats import Player, Players
from ringstar.games.catalogue import GAMES
from ringstar.models.household.names import is_named_person, name_key
from ringstar.models.household.people import PEOPLE, People
from ringstar.models.household.results import Result, Results, read_result
from ringstar.models.household.roster import Person, Roster, person_at, read_person
from ringstar.models.household.traces import Traces
from ringstar.models.settings import Settings, last_game
from ringstar.models.shelf import DATE_KEY, Phase, Shelf, ShelvedGame
from ringstar.models.store import Key, Store
from ringstar.models.versions import RETIRED_KEYS, person_2

_RENAMINGS, _GAMES = (Key[list[object]](name, []) for name in RETIRED_KEYS)


class _Renaming(NamedTuple):
    """A name that changed at some moment, in seconds since 1970. No new name means forgotten."""

    old: str
    new: str
    at: float


def upgrade_folder(settings: Settings, shelf: Shelf, people: People, results: Results) -> None:
    known = [person for person in settings.entries(PEOPLE, _read_person) if person.name]
    people.change(lambda roster: roster.with_others(known))
    renamings = settings.entries(_RENAMINGS, _read_renaming)
    results.store.latest(_GAMES)  # which may have been out of reach at the start
    games = sorted(results.store.entries(_GAMES, _read_game), key=lambda each: each[0].autosave)

    def identified(players: Players, played_at: float) -> Players:
        since = [each for each in renamings if each.at >= played_at]
        people.enrol(seats := tuple(_renamed(seat, since) for seat in players))
        return people.roster.current(seats)

    written = not renamings or _rename_on_shelf(shelf, [game for game, _ in games], identified)
    counted = []
    for game in (game for game, stage in games if stage is Phase.CONCLUDED):
        players = identified(game.players, game.played_at)
        seed = game.autosave if game.seed is None else game.seed
        game_id, _ = people.roster.identify((game.kind, seed), players, ())
        counted.append(replace(game, id=game_id, players=players))
    # Of several lines, the first by name counted.
    results.put(game for game in counted if game.id not in results.games)
    fates = [(each.old, _last(each.old, renamings[row:])) for row, each in enumerate(renamings)]

    def with_former_names(roster: Roster) -> Roster:
        for old, last in fates:
            roster = roster.with_former_name(last.new if last else "", old)
        return roster

    people.change(with_former_names)
    for kind in GAMES:  # whose last games are all that the first release knew of people
        settings.latest(last_game(kind))
        people.last_players(kind)
    helped = settings.parsed(last_game("saturn"), partial(_helped, people.roster)) or []
    people.change(lambda roster: roster.with_others(helped))
    if written and people.store.in_step and results.store.in_step:
        _drop_readable(results.store, _GAMES, _read_game)
        _drop_readable(settings, PEOPLE, _read_person)
        gone = [
            old for old, last in fates if last and not last.new and not people.roster.named(old)
        ]
        if gone:
            Traces(gone, people.roster, settings, None).erase(shelf, people, results)
        _drop_readable(settings, _RENAMINGS, _read_renaming)


def _read_person(fields: JsonObject) -> Person:
    return read_person(read.as_object(person_2(fields), "") | {"id": new_id()})


def _read_renaming(fields: JsonObject) -> _Renaming:
    return _Renaming(
        read.as_text(read.required(fields, "old"), "old"),
        read.as_text(read.required(fields, "new"), "new").strip(),
        read.as_number(read.required(fields, "at"), "at"),
    )


def _read_game(fields: JsonObject) -> tuple[Result, Phase]:
    """Version 1 of results.json listed each finished autosave, whether or not it counted."""
    return read_result(fields | {"id": "-"}), read.as_word(fields.get("stage"), "stage", Phase)


def _helped(roster: Roster, last_saturn: JsonObject) -> list[Person]:
    """The first release kept people's help in the last game alone."""
    levels = read.get(last_saturn, "assistance", JsonObject())
    seats = roster.recognised(read_players(last_saturn.get("players")))
    return [
        replace(person_at(seat), help={"saturn": read.fold(str(levels[seat.colour]))})
        for seat in filter(is_named_person, seats)
        if seat.colour in levels
    ]


def _rename_on_shelf(
    shelf: Shelf, listed: Sequence[Result], identified: Callable[[Players, float], Players]
) -> bool:
    """Renamings were matched to games by time. Says whether every autosave could be written."""
    by_name, written = {game.autosave: game for game in listed}, True
    games = [(game, by_name.get(game.path.name)) for game in shelf.search(bool)]
    copied = not any(entry and int(entry.played_at) == int(game.played_at) for game, entry in games)
    for game, entry in games:
        if entry and entry.players == game.players:
            played_at = entry.played_at
        else:
            played_at = _begun(game) if copied and not entry else game.played_at
        new = {"players": write_players(identified(game.players, played_at)), DATE_KEY: played_at}
        try:
            shelf.rewrite(game.path, partial(_with, new))
        except (InputError, OSError):
            written = False
    return written


def _with(new: JsonObject, fields: JsonObject) -> JsonObject:
    return fields | new


def _renamed(seat: Player, renamings: Sequence[_Renaming]) -> Player:
    if seat.person or not is_named_person(seat) or not (last := _last(seat.name, renamings)):
        return seat
    # A forgotten person's id must be the same in every game, and in every run of the upgrade.
    return Player(seat.colour, last.new, person="" if last.new else f"{round(last.at * 1000):x}")


def _last(name: str, renamings: Sequence[_Renaming]) -> _Renaming | None:
    """The renaming that gave the bearer of this name the one that they have now."""
    last = None
    for each in renamings:
        if name and name_key(each.old) == name_key(name):
            name, last = each.new, each
    return last


def _begun(game: ShelvedGame) -> float:
    """Where a copy has lost the file's time, its name still has the local time of its start."""
    with suppress(ValueError, OSError):
        return datetime.strptime(game.path.name[:22], "%Y%m%d-%H%M%S-%f").timestamp()
    return game.played_at


def _drop_readable(
    store: Store, key: Key[list[object]], reader: Callable[[JsonObject], object]
) -> None:
    if any(read.is_readable(entry, reader) for entry in store.get(key)):
        store.update(key, lambda old: [e for e in old if not read.is_readable(e, reader)])
