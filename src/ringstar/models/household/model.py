"""The household as the window sees it: its people, their results, and their games."""

import time
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from ringstar.core.errors import InputError
from ringstar.core.record import AnyRecord
from ringstar.games.catalogue import open_game
from ringstar.models.document import Document
from ringstar.models.failures import Trouble, reason
from ringstar.models.household.people import FORGETTING, People
from ringstar.models.household.results import Result, Results
from ringstar.models.household.roster import Person
from ringstar.models.household.traces import Traces
from ringstar.models.household.upgrade.autosaves import CatchUp
from ringstar.models.household.upgrade.folder import upgrade_folder
from ringstar.models.settings import Settings
from ringstar.models.shelf import Line, Phase, Shelf, ShelvedGame
from ringstar.models.store import Store

_LONGEST_BREAK_S = 6 * 3600
_SWEPT_AT_ONCE = 50  # each write waits for the disk, so the rest are done between events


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
        file = results_file and results_file.with_name("people.json")
        self._settled = Trouble.UNREAD not in settings.troubles or bool(file and file.exists())
        self.people = People(settings, file if self._settled else None, self)
        self.results = Results(results_file, self)
        self._catch_up = CatchUp(shelf, self.people, self.results, self)
        self._unswept: list[str] = []
        self._sweeper = QTimer(self, singleShot=True, interval=0)
        self._sweeper.timeout.connect(self._sweep)
        self._settle()
        self._on_results_changed()
        self.results.changed.connect(self._on_results_changed)
        self._catch_up.finished.connect(self.changed)

    @property
    def stores(self) -> tuple[Store, ...]:
        return self.people.store, self.results.store

    @property
    def known(self) -> list[Person]:
        """Everyone to offer for a new game, the latest to play first."""
        return [person for person in self.people.roster.people if person.name]

    @property
    def counting(self) -> bool:
        """Whether some results have yet to be had from their autosaves."""
        return self._catch_up.busy

    def tonight(self) -> list[Result]:
        """Since the last long break, so that neither midnight nor a time zone splits an evening."""
        games, now = [], time.time()
        for game in self.games:
            if game.played_at < now - _LONGEST_BREAK_S:
                break
            if game.played_at < now + _LONGEST_BREAK_S:  # or else the clock was far out
                games.append(game)
                now = min(now, game.played_at)
        return games

    def reload(self) -> None:
        """Take in what another copy of the app has done, and finish what a kill cut short."""
        self.people.reload()
        self.results.reload()
        if self._settle():
            self._catch_up.begin()
        if self.people.store.get(FORGETTING) and not self._unswept:
            self._unswept = [each.path.name for each in self._shelf.autosaves()]
            self._sweep(_SWEPT_AT_ONCE)
        self.changed.emit()

    def person(self, name: str) -> Person | None:
        return self.people.roster.named(name)

    def unfinished(self) -> list[ShelvedGame]:
        return list(map(self.as_listed, self._shelf.unfinished()))

    def as_listed(self, game: ShelvedGame) -> ShelvedGame:
        """With the names that its players have now."""
        return replace(game, players=self.people.roster.current(game.players))

    def reviewable(self, result: Result) -> dict[int, ShelvedGame]:
        """Its autosave, or those of its match's games, by number. Some may have gone."""
        last = self._shelf.named(result.autosave)
        games = (*map(self._shelf.named, last.line.earlier_games), last) if last else ()
        return {game.number: game for game in games if game}

    def rename(self, person: Person, name: str) -> None:
        """Their results go with them. Taking another person's name joins the two."""
        self.people.change(lambda roster: roster.renamed(person.id, name.strip()))
        self.reload()

    def titles_naming(self, person: Person) -> list[str]:
        """Those of kept rigs and rule sets that `forget` will change."""
        return Traces.of(person, self.people.roster, self._settings).titles()

    def forget(self, person: Person) -> None:
        """Their seats stay, nameless."""
        self.reload()
        # First what cannot be done later, once the name is no longer known.
        traces = Traces.of(person, self.people.roster, self._settings)
        traces.erase(self._shelf, self.people, self.results)
        self.people.store.set(FORGETTING, True)
        self.people.change(lambda roster: roster.without(person.id))
        self._unswept.clear()
        self.reload()

    def delete(self, result: Result) -> None:
        """For good, with every autosave in which it ended. Raises OSError."""
        ended = (g for g in self._shelf.lines_of(result.id) if g.stage is not Phase.PLAYING)
        for game in filter(None, (*ended, self._shelf.named(result.autosave))):
            game.path.unlink(missing_ok=True)
        self.results.delete(result)

    def recognise(self, document: Document) -> None:
        """Give a game that is being opened its id, and its people as they are known now."""
        self.people.reload()
        self.results.reload()
        record, roster = document.record, self.people.roster
        players, game_id = record.players, document.line.game_id
        # A mere set-up is a new game each time, in which a known name is no forgotten one.
        if document.was_read and (game_id or not record.history.steps):
            players = roster.recognised(players)
        if not game_id:
            seed = f'"seed": {record.seed}'.encode()
            shelved = self._shelf.search(lambda data: seed in data)
            game = record.game.kind, record.seed
            alike = [(g.line.game_id, g.players) for g in shelved if (g.kind, g.seed) == game]
            game_id, players = roster.identify(game, players, self.results.alike(game) + alike)
        document.record = replace(record, players=roster.with_ids(players))
        document.take_up()
        if not document.line.game_id:
            document.line = Line(game_id) if record.history.steps else Line()

    def correct_match(self, document: Document) -> None:
        """Carry the way that a match's game has now ended into the games that followed it."""
        game_id = document.line.game_id
        for shelved in document.later_games():
            try:
                later = self._corrected(shelved.path, document.record)
            except (InputError, OSError) as error:
                self.results.store.report(Trouble.UNWRITTEN, reason(error))
                continue
            if (old := self.results.games.get(game_id)) and old.autosave == shelved.path.name:
                self.results.put([old.amended(Result.of(later, game_id, old.autosave, 0))])

    def _corrected(self, path: Path, ended: AnyRecord) -> AnyRecord:
        later = open_game(path).corrected(ended)
        self._shelf.rewrite(path, lambda fields: fields | later.game.write_setup())
        return later

    @Slot()
    def _sweep(self, most: int = 1) -> None:
        traces = Traces((), self.people.roster, self._settings, None)
        for name in self._unswept[:most]:
            traces.erase_seats(self._shelf, self.results, name)
        del self._unswept[:most]
        if self._unswept:
            self._sweeper.start()
        else:
            self.people.store.set(FORGETTING, False)

    def _settle(self) -> bool:
        """Settings that are out of reach may have yet to be upgraded, and say who is who."""
        if self._settled:
            self._update_seats()
            upgrade_folder(self._settings, self._shelf, self.people, self.results)
        return self._settled

    def _update_seats(self) -> None:
        """Results name their people too, who can be had from there if people.json is lost."""
        results = self.results.games.values()  # thousands, in which the same few seats recur
        seats = (*{(s.person, s.name, s.picture): s for r in results for s in r.players}.values(),)
        self.people.enrol(seats)
        if (current := self.people.roster.current)(seats) is not seats:
            self.results.put(
                replace(result, players=players)
                for result in results
                if (players := current(result.players)) is not result.players
            )

    @Slot()
    def _on_results_changed(self) -> None:
        self.games = sorted(self.results.games.values(), key=lambda r: r.played_at)[::-1]
        """The results, the latest first."""
        self.changed.emit()
