"""The household as the window sees it: its people, their scores, and their games."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.core.record import AnyRecord
from ringstar.games.catalogue import GAMES
from ringstar.models.document import Document
from ringstar.models.household.names import as_known_now, is_named_person, name_key
from ringstar.models.household.people import People, Person, each_once
from ringstar.models.household.results import Results
from ringstar.models.household.tally import Score, Tally
from ringstar.models.settings import Settings
from ringstar.models.shelf import Shelf, ShelvedGame


@dataclass(frozen=True)
class Standing:
    """A person and their score in each kind of game."""

    person: Person
    scores: Mapping[str, Score]


@dataclass(frozen=True)
class RunningTally:
    """The wins of the people at one table, in the game that they have just finished."""

    kind: str
    wins: Mapping[str, int]
    """By name, the most first."""
    counted_before: bool
    """This line of play is not in it, since another from the same game is."""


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
        self.people = People(settings)
        self.results = Results(results_file, shelf, self)
        self._shelf = shelf
        self._tally: Tally | None = None
        self.results.changed.connect(self._on_changed)

    @property
    def known(self) -> list[Person]:
        """Everyone to offer for a new game, the latest to play first."""
        return each_once([*self.people.known, *self._counted().people])

    @property
    def standings(self) -> list[Standing]:
        """The most wins first, and among equals the fewest games."""

        def rank(standing: Standing) -> tuple[int, bool, int, str]:
            wins, games = map(sum, zip(*standing.scores.values(), strict=True))
            return -wins, not games, games, standing.person.key

        tally = self._counted()
        rows = [
            Standing(p, {kind: tally.score(p.name, kind) for kind in GAMES}) for p in self.known
        ]
        return sorted(rows, key=rank)

    def reload(self) -> None:
        """Take in what another copy of the app has remembered or counted."""
        self.people.reload()
        self.results.reload()

    def person(self, name: str) -> Person | None:
        return next((person for person in self.known if person.key == name_key(name)), None)

    def unfinished(self) -> list[ShelvedGame]:
        return list(map(self.as_listed, self._shelf.unfinished()))

    def as_listed(self, game: ShelvedGame) -> ShelvedGame:
        """With the names that its players have now, and what a replay has found."""
        entry = self.results.entries.get(game.path.name)
        played_at = entry.played_at if entry else game.played_at
        return replace(
            game,
            players=as_known_now(game.players, played_at, self.people.renamings),
            summary=game.summary or (entry.summary if entry else None),
        )

    def running_tally(self, document: Document) -> RunningTally | None:
        """None until the game, or its match, is over, and where nobody has a name."""
        record, tally = document.record, self._counted()
        kind = record.game.kind
        seated = each_once(Person(p.name, p.colour) for p in record.players if is_named_person(p))
        if not seated or not record.game.concluded(record.history.state):
            return None
        wins = {person.name: tally.score(person.name, kind).wins for person in seated}
        name = document.autosave.name if document.autosave else ""
        return RunningTally(
            kind,
            dict(sorted(wins.items(), key=lambda pair: -pair[1])),
            name in self.results.entries and name not in tally.counted,
        )

    def rename(self, old: str, new: str) -> None:
        """Their results go with them. Taking another person's name joins the two."""
        self.people.rename(old, new)
        self._on_changed()

    def forget(self, name: str) -> None:
        self.rename(name, "")

    def update_names(self, document: Document) -> None:
        """Give a game from the shelf the names that its players have now."""
        if document.autosave is None:
            return
        if entry := self.results.entries.get(document.autosave.name):
            played_at = entry.played_at
        else:
            try:
                played_at = document.autosave.stat().st_mtime
            except OSError:
                return
        players = as_known_now(document.record.players, played_at, self.people.renamings)
        if players != document.record.players:
            document.store(replace(document.record, players=players))

    def note_play(self, before: AnyRecord, now: AnyRecord) -> None:
        """Follow the open game, once `now` is autosaved in place of `before`."""
        self.people.note_changes(before, now)
        if any(record.history.state.turn is None for record in (before, now)):
            self.results.refresh()

    def _counted(self) -> Tally:
        self._tally = self._tally or Tally(self.results.entries, self.people.renamings)
        return self._tally

    @Slot()
    def _on_changed(self) -> None:
        self._tally = None
        self.changed.emit()
