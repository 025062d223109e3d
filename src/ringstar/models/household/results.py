"""Keeps results.json in step with the autosaves."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import filterfalse
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from ringstar.core.errors import InputError
from ringstar.core.fields import JsonObject
from ringstar.core.record import write_players
from ringstar.models.failures import reason
from ringstar.models.household.entry import Entry, read_entry, stamp, write_entry
from ringstar.models.household.people import People
from ringstar.models.household.roster import Players
from ringstar.models.settings import RESULTS
from ringstar.models.shelf import DATE_KEY, Autosave, Shelf, ShelvedGame
from ringstar.models.store import Store
from ringstar.models.summary import Phase, Summary
from ringstar.models.upgrade.autosaves import AutosaveUpgrade

FORMAT = "ringstar-results"

_AT_A_TIME = 50
_BETWEEN_EVENTS = 5


class Results(QObject):
    """An entry for each finished game, by the name of its autosave.

    While an autosave exists it decides its entry. Once it has gone, the entry is what is left.
    Each refresh also brings their seats up to date, so whatever a kill cut short is then finished.
    """

    changed = Signal()

    def __init__(
        self, path: Path | None, shelf: Shelf, people: People, parent: QObject, *, settled: bool
    ) -> None:
        """Unless the people are `settled`, no seat that is stored is changed."""
        super().__init__(parent)
        self.entries: dict[str, Entry] = {}
        self.store = Store(FORMAT, path, self)
        self._shelf, self._people, self._settled = shelf, people, settled
        self._read: dict[str, tuple[JsonObject, tuple[str, Entry]]] = {}
        self._games: dict[Autosave, ShelvedGame | None] = {}
        """What has been read and has no entry yet, so that the next refresh need not."""
        self._backlog: list[Autosave] = []
        """Finished games that have yet to be read, and to have their seats brought up to date."""
        self._idle = QTimer(self, singleShot=True, interval=0)
        self._idle.timeout.connect(self._catch_up)
        self._upgrade = AutosaveUpgrade(shelf, self)
        self._upgrade.progressed.connect(self.refresh)
        self._load()

    @property
    def counting(self) -> bool:
        """Whether some autosaves have yet to be read or replayed."""
        return bool(self._backlog or self._upgrade.busy)

    def reload(self) -> None:
        """As `refresh`, but with the entries that another copy of the app has written."""
        if self.store.get(RESULTS) is not self.store.latest(RESULTS):
            self._load()
        self.refresh()

    @Slot()
    def refresh(self) -> None:
        """Read the autosaves that have changed.

        Of many finished games, all but the latest wait for the event loop, or for `finish`.
        """
        self.store.restore(RESULTS)
        self._people.reload()
        autosaves = {autosave.path.name: autosave for autosave in self._shelf.autosaves()}
        changes = self._entries_of_today(autosaves)
        stale = [
            autosave
            for name, autosave in autosaves.items()
            if not _is_current(changes.get(name) or self.entries.get(name), autosave)
        ]
        finished = (a for a in stale if a.path.parent != self._shelf.folder)
        self._backlog = [a for a in finished if a not in self._games][_AT_A_TIME:]
        later = set(self._backlog)
        self.write(changes | self._take_all([a for a in stale if a not in later]))
        self._games = {
            a: self._games[a]
            for a in stale
            if a in self._games and not _is_current(self.entries.get(a.path.name), a)
        }
        if self._backlog:
            self._idle.start()
        self._upgrade.take([a for a, game in self._games.items() if game and not game.summary])

    def finish(self) -> None:
        """Do now what a refresh has left for later, short of replays."""
        while self._backlog:
            self._catch_up()

    def write(self, changes: Mapping[str, Entry | None]) -> None:
        """None takes an entry out."""
        written = [write_entry(name, new) for name, new in changes.items() if new]

        def is_replaced(entry: object) -> bool:
            name = entry.get("autosave") if isinstance(entry, dict) else None
            return isinstance(name, str) and name.strip() in changes

        if changes:
            self.store.update(RESULTS, lambda old: [*filterfalse(is_replaced, old), *written])
            self._load()
        self.changed.emit()

    def reseat(self, game: ShelvedGame) -> Autosave | None:
        """Write its players and its date into its autosave. A failure is told."""
        changed = {"players": write_players(game.players), DATE_KEY: game.played_at}
        try:
            return self._shelf.rewrite(game.path, lambda fields: fields | changed)
        except (InputError, OSError) as error:
            self.store.write_failed.emit(reason(error))
            return None

    def _entries_of_today(self, autosaves: Mapping[str, Autosave]) -> dict[str, Entry | None]:
        """The changes that need no autosave read. One that must be rewritten loses its stamp."""
        # The same few seats recur in thousands of games.
        seats = {
            (s.person, s.name): s
            for e in self.entries.values()
            for s in e.players
            if not s.computer
        }
        self._people.enrol(distinct := tuple(seats.values()))
        outdated = self._current(distinct) is not distinct
        if outdated:
            self.store.latest(RESULTS)  # or we might bring back what another copy has deleted
            self._load()
        changes: dict[str, Entry | None] = {}
        for name, entry in self.entries.items():
            if entry.summary.stage is not Phase.CONCLUDED and name not in autosaves:
                changes[name] = None
            elif outdated and (players := self._current(entry.players)) is not entry.players:
                stamp = "" if _other_people(entry.players, players) else entry.stamp
                changes[name] = replace(entry, players=players, stamp=stamp)
        return changes

    @Slot()
    def _catch_up(self) -> None:
        """The entries are written once, by the refresh at the end."""
        some, self._backlog = self._backlog[:_BETWEEN_EVENTS], self._backlog[_BETWEEN_EVENTS:]
        self._take_all(some)
        if self._backlog:
            self._idle.start()
        elif some:
            self.refresh()

    def _take_all(self, autosaves: Sequence[Autosave]) -> dict[str, Entry | None]:
        self._games |= {a: self._games.get(a) or self._shelf.read(a) for a in autosaves}
        games = {a: game for a in autosaves if (game := self._games[a])}
        self._people.enrol(seat for game in games.values() for seat in game.players)
        changes: dict[str, Entry | None] = {}
        for autosave, game in games.items():
            changes |= self._take_in(autosave, game)
        return changes

    def _take_in(self, autosave: Autosave, game: ShelvedGame) -> dict[str, Entry | None]:
        name, summary = autosave.path.name, game.summary
        old = self.entries.get(name)
        game = replace(game, played_at=self._date(name, summary, game.played_at))
        before, players = game.players, self._current(game.players)
        mark = stamp(autosave) if self._settled else ""  # the migration will ask if it was copied
        # A finished game may keep an old name, which spares a renaming thousands of writes.
        listed = autosave.path.parent == self._shelf.folder
        if players is not before and (listed or _other_people(before, players)):
            if rewritten := self.reseat(game := replace(game, players=players)):
                self._games[rewritten] = game
                autosave, mark = rewritten, stamp(rewritten)
            else:
                mark = ""  # so that it is tried again
        if summary is None:
            return {}
        if summary.stage is Phase.PLAYING:
            if not listed:  # a kill came between an undo and the move to Continue
                self._shelf.refile(autosave.path, finished=False)
            return {name: None} if old else {}
        return {name: Entry(game.kind, game.seed, players, summary, game.played_at, mark)}

    def _current(self, players: Players) -> Players:
        return self._people.roster.current(players) if self._settled else players

    def _date(self, name: str, summary: Summary | None, found: float) -> float:
        """A finished game keeps its date, though it is saved or copied later."""
        old = self.entries.get(name)
        return old.played_at if old and summary in (None, old.summary) else found

    def _load(self) -> None:
        earlier, self._read = self._read, {}

        def read(fields: JsonObject) -> tuple[str, Entry]:
            name = str(fields.get("autosave"))
            known = earlier.get(name)
            self._read[name] = (
                known if known and known[0] == fields else (fields, read_entry(fields))
            )
            return self._read[name][1]

        self.entries = dict(self.store.entries(RESULTS, read))
        self._shelf.names_in_use = self.entries.keys()


def _is_current(entry: Entry | None, autosave: Autosave) -> bool:
    return entry is not None and entry.stamp == stamp(autosave)


def _other_people(before: Players, now: Players) -> bool:
    """Whether a seat has been given an id, or its person has been joined or forgotten."""
    pairs = zip(before, now, strict=True)
    return any(old.person != new.person or (old.name and not new.name) for old, new in pairs)
