"""The game to open: a new one, a rematch, the next of a match, or play on from a review."""

from contextlib import suppress

from ringstar.core.errors import InputError
from ringstar.core.history import History
from ringstar.core.record import AnyRecord, Record
from ringstar.games.catalogue import open_game
from ringstar.models.document import Document
from ringstar.models.shelf import Shelf
from ringstar.models.summary import Phase, summarise

_MULTIPLIER = 0x5DEECE66D  # any large odd number: no two seeds then lead to the same one


class Untouched(Document):
    """A document that has no autosave, and so is not under Continue, until a person touches it."""

    def __init__(self, shelf: Shelf, record: AnyRecord) -> None:
        super().__init__(shelf, record)
        self._begun = record

    def store(self, record: AnyRecord) -> None:
        if self.autosave or self._touched(record):
            super().store(record)
        else:
            self.record = record
            self.file_changed.emit()

    def _touched(self, record: AnyRecord) -> bool:
        history = record.history
        if (record.players, record.game) != (self._begun.players, self._begun.game):
            return True
        movers = {history.state_at(position).turn for position in range(len(history.steps))}
        people = {player.colour for player in record.players if player.computer is None}
        return history.state.turn is None or bool(movers & people if people else movers)


def is_between_games(record: AnyRecord) -> bool:
    return summarise(record).stage is Phase.BETWEEN_GAMES


def seed_after(seed: int) -> int:
    """Of a match's next game: the same however often it is begun, so that the match counts once."""
    return (seed * _MULTIPLIER + 1) % 2**48


def begin(shelf: Shelf, record: AnyRecord) -> Document:
    """A new game, which is under Continue once somebody has acted in it."""
    document = Untouched(shelf, record)
    document.store(record)
    return document


def follow(shelf: Shelf, closed: Document, record: AnyRecord) -> Document:
    """The document for `record`, which was asked for from the game that has just been closed."""
    if record.seed != closed.record.seed and is_between_games(closed.record):
        return go_on_with_match(shelf, closed)
    return begin(shelf, record)


def go_on_with_match(shelf: Shelf, closed: Document) -> Document:
    """The match's next game, which takes the place of the last one under Continue."""
    last = closed.record
    seed = seed_after(last.seed)
    record: AnyRecord = Record(last.players, History(last.game.following(last.history.state)), seed)
    if (document := _begun_already(shelf, record)) is None:
        document = Document(shelf, record)
        document.store(record)
    if document.autosave and closed.autosave:
        shelf.refile(closed.autosave, finished=True)
    return document


def _begun_already(shelf: Shelf, record: AnyRecord) -> Document | None:
    for game in shelf.unfinished():
        with suppress(InputError):
            if game.seed == record.seed and open_game(game.path).game == record.game:
                return Document.from_shelf(shelf, game.path)
    return None
