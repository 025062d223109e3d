"""The household as the window sees it: its people, their scores, and their games."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from ringstar.core.record import SUFFIX, AnyRecord
from ringstar.core.seats import Player
from ringstar.models.document import Document
from ringstar.models.failures import reason
from ringstar.models.household import traces
from ringstar.models.household.entry import Entry, read_entry
from ringstar.models.household.names import is_named_person, mentions, name_key
from ringstar.models.household.people import People
from ringstar.models.household.results import Results
from ringstar.models.household.roster import Person, Players, person_at, read_person, seated
from ringstar.models.household.tally import CountedGame, Standing, Tally, people_at
from ringstar.models.next_game import seed_after
from ringstar.models.settings import PEOPLE, RESULTS, Settings
from ringstar.models.shelf import Shelf, ShelvedGame
from ringstar.models.store import Store
from ringstar.models.summary import Phase
from ringstar.models.upgrade.people import OLD_LISTS, migrate


@dataclass(frozen=True)
class RunningTally:
    """The games among just the people at one table, of the kind that they have just finished."""

    kind: str
    wins: Mapping[str, int]
    """By name, the most first."""
    counted_before: bool
    """This line of play is not in it, since another from the same game is."""
    games: int


class Household(QObject):
    """Joins the remembered people to the results of their games."""

    changed = Signal()

    def __init__(
        self,
        settings: Settings,
        shelf: Shelf,
        results_file: Path | None,
        parent: QObject | None = None,
    ) -> None:
        super().__init__(parent)
        self._settings, self._shelf = settings, shelf
        self._tally = Tally(())
        self._counted: tuple[object, object] = None, None
        file = results_file and results_file.with_name("people.json")
        # Settings that are out of reach may hold renamings, so who is who is not yet settled.
        settled = not settings.read_failure or bool(file and file.exists())
        self.people = People(settings, file if settled else None, self)
        self.results = Results(results_file, shelf, self.people, self, settled=settled)
        self.results.changed.connect(self.changed)
        migrate(settings, shelf, self.people, self.results, self._erase)
        self.people.update_last_games()

    @property
    def stores(self) -> tuple[Store, ...]:
        return self.people.store, self.results.store

    @property
    def known(self) -> list[Person]:
        """Everyone to offer for a new game, the latest to play first."""
        return [person for person in self.people.roster.people if person.name]

    @property
    def tally(self) -> Tally:
        entries, roster = self.results.entries, self.people.roster
        if self._counted[0] is not entries or self._counted[1] is not roster:
            self._tally, self._counted = Tally.of(entries, roster), (entries, roster)
        return self._tally

    @property
    def standings(self) -> list[Standing]:
        return self.tally.standings(self.known)

    def reload(self) -> None:
        """Take in what another copy of the app has remembered or counted."""
        self.results.reload()
        self.people.update_last_games()

    def person(self, name: str) -> Person | None:
        return self.people.roster.named(name)

    def unfinished(self) -> list[ShelvedGame]:
        return list(map(self.as_listed, self._shelf.unfinished()))

    def as_listed(self, game: ShelvedGame) -> ShelvedGame:
        """With the names that its players have now."""
        return replace(game, players=self.people.roster.current(game.players))

    def reviewable(self, game: CountedGame) -> dict[int, ShelvedGame]:
        """Its autosave, or those of its match's games, by number. Some may have gone."""
        names = [*(lines[0] for lines in self._earlier_in_match(game)), game.lines[0]]
        return {
            number: ShelvedGame(path, game.kind, game.players, game.played_at)
            for number, path in enumerate(map(self._shelf.find, names), start=1)
            if path
        }

    def running_tally(self, document: Document) -> RunningTally | None:
        """None until the game, or its match, is over, and where nobody has a name."""
        record, kind = document.record, document.record.game.kind
        players = self.people.roster.current(record.players)
        if not any(map(is_named_person, players)) or not record.game.concluded(
            record.history.state
        ):
            return None
        tally = self.tally.among(people_at(players), kind)
        wins = {p.name: tally.wins(p.person) for p in players if is_named_person(p)}
        name = document.autosave.name if document.autosave else ""
        return RunningTally(
            kind,
            dict(sorted(wins.items(), key=lambda pair: -pair[1])),
            any(name in game.lines[1:] for game in tally.games),
            len(tally.games),
        )

    def rename(self, person: Person, name: str) -> None:
        """Their results go with them. Taking another person's name joins the two."""
        self._identify()
        self.people.change(lambda roster: roster.renamed(person.id, name.strip()))
        self.reload()

    def forget(self, person: Person) -> None:
        """Their seats stay, nameless."""
        self._identify()
        roster = self.people.roster
        person = roster.with_id(person.id) or person
        # First what cannot be done later, once the name is no longer known.
        self._erase([person.name, *(name for name in person.formerly if not roster.named(name))])
        self.people.change(lambda roster: roster.without(person.id))
        self.reload()

    def delete(self, game: CountedGame) -> None:
        """From the tally, with every autosave in which it ended. Raises OSError."""
        earlier = [name for lines in self._earlier_in_match(game) for name in lines]
        for name in (*earlier, *reversed(game.lines)):
            if path := self._shelf.find(name):
                path.unlink(missing_ok=True)
        self.results.write(dict.fromkeys((*earlier, *game.lines)))

    def update_names(self, document: Document) -> None:
        """Give a game that is being opened the ids and names that its people have now."""
        self.people.reload()
        players = (
            self._recognised(document.record) if document.was_read else document.record.players
        )
        players = self.people.roster.current(players)
        strangers: dict[str, Person] = {}  # who are enrolled once the game is on the shelf

        def with_id(seat: Player) -> Player:
            if seat.person or not is_named_person(seat):
                return seat
            return replace(
                seat, person=strangers.setdefault(name_key(seat.name), person_at(seat)).id
            )

        document.reseat(tuple(map(with_id, players)))

    def note_play(self, before: AnyRecord, now: AnyRecord) -> None:
        """Follow the open game, once `now` is autosaved in place of `before`."""
        self.people.reload()
        self.results.store.restore(RESULTS)
        self.people.note_changes(before, now)
        if any(record.history.state.turn is None for record in (before, now)):
            self.results.refresh()

    def _earlier_in_match(self, game: CountedGame) -> list[list[str]]:
        """The autosaves of each game that these people played before this one in its match."""
        entries = self.results.entries
        listed = {path.name for path in self._shelf.folder.glob(f"*{SUFFIX}")}
        leading_to: dict[int | None, list[str]] = {}
        for name, entry in sorted(entries.items()):
            if entry.summary.stage is Phase.BETWEEN_GAMES and entry.seed is not None:
                players = self.people.roster.current(entry.players)
                # One under Continue is another line of play, which has a game left.
                if people_at(players) == game.people and name not in listed:
                    leading_to.setdefault(seed_after(entry.seed), []).append(name)
        earlier = [game.lines]
        while (first := entries.get(earlier[0][0])) and (lines := leading_to.pop(first.seed, None)):
            earlier.insert(0, lines)
        return earlier[:-1]

    def _identify(self) -> None:
        """Before a name changes, every game with names alone must have found its people."""
        self.results.refresh()
        self.results.finish()

    def _recognised(self, record: AnyRecord) -> Players:
        """A file with names alone finds its people in the same game on the shelf, or by name."""
        roster = self.people.roster
        seats = record.players
        unsure = [is_named_person(seat) and not roster.with_id(seat.person) for seat in seats]
        if not any(unsure):
            return seats

        def fits(seat: Player, kept: Player) -> bool:
            person = roster.at(kept)
            if person is None or seat.colour is not kept.colour:
                return False
            if person.name:
                return name_key(seat.name) in map(name_key, (person.name, *person.formerly))
            # A forgotten name cannot be compared. A mere set-up may be a known person's.
            return bool(record.history.steps) or not roster.once_named(seat.name)

        games: list[Entry | ShelvedGame] = [
            *self.results.entries.values(),
            *self._shelf.unfinished(),
        ]
        wanted = (record.game.kind, record.seed, len(seats))
        for game in games:
            if (game.kind, game.seed, len(game.players)) == wanted:
                rows = list(zip(seats, game.players, unsure, strict=True))
                if all(fits(seat, kept) for seat, kept, asked in rows if asked):
                    return tuple(kept if asked else seat for seat, kept, asked in rows)
        return tuple(
            seated(seat, roster.once_named(seat.name)) if asked else seat
            for seat, asked in zip(seats, unsure, strict=True)
        )

    def _erase(self, names: Iterable[str]) -> None:
        name, settings = mentions(names), self._settings
        files = (store.path for store in (settings, self.results.store))
        folders = [*self._shelf.folders, *(file.parent for file in files if file)]
        for error in traces.erase_from_files(name, folders) + traces.erase_from_shelf(
            name, self._shelf
        ):
            self.results.store.write_failed.emit(reason(error))
        traces.erase_from_settings(name, settings)
        self.results.write(
            {
                autosave: replace(entry, players=players)
                for autosave, entry in self.results.entries.items()
                if (players := traces.off_computers(name, entry.players)) != entry.players
            }
        )
        traces.erase_from_unreadable(name, self.results.store, RESULTS, read_entry)
        traces.erase_from_unreadable(name, self.people.store, PEOPLE, read_person)
        for key, reader in OLD_LISTS:
            traces.erase_from_unreadable(name, settings, key, reader)
