"""The game to open: a new one, a rematch, the next of a match, or play on from a review."""

from contextlib import suppress
from dataclasses import replace

from ringstar.core.errors import InputError
from ringstar.core.record import AnyRecord
from ringstar.models.document import Document
from ringstar.models.shelf import Line, Phase, Shelf, ShelvedGame, phase


def is_between_games(record: AnyRecord) -> bool:
    return phase(record) is Phase.BETWEEN_GAMES


def begin(shelf: Shelf, record: AnyRecord) -> Document:
    return Document(shelf, record, Line())


def follow(shelf: Shelf, closed: Document, record: AnyRecord) -> Document:
    """The document for `record`, which was asked for from the game that has just been closed."""
    if record.seed == closed.record.seed:  # from its review
        finished = phase(closed.record) is not Phase.PLAYING
        line = Line(practice=True) if finished else replace(closed.line, counted=False)
        return Document(shelf, record, line)
    if is_between_games(closed.record):
        return go_on_with_match(shelf, closed)
    return begin(shelf, record.reseated(closed.next_players))


def go_on_with_match(shelf: Shelf, closed: Document) -> Document:
    """Where the match has got to, or its next game, which takes the last's place under Continue."""
    last = closed
    if (latest := _latest(shelf, closed)) and latest.path.name != closed.name:
        with suppress(InputError):  # which the shelf has told of
            last = Document.from_shelf(shelf, latest.path)
    if is_between_games(last.record):
        line = replace(last.line, earlier_games=(*last.line.earlier_games, last.name))
        document = Document(shelf, last.record.following().reseated(last.next_players), line)
        document.store(document.record)
    else:
        document = last
    for path in filter(None, map(shelf.find, {closed.name, last.name} - {document.name})):
        shelf.refile(path, finished=not document.failure)
    return document


def _latest(shelf: Shelf, closed: Document) -> ShelvedGame | None:
    """Of several lines of a game, the match goes on from the first to end."""
    lines = shelf.lines_of(closed.line.game_id)
    if any(game.stage is Phase.CONCLUDED for game in lines):  # and is only looked at, or replayed
        lines = [game for game in lines if closed.name in game.line.earlier_games]
    return max(
        (game for game in lines if game.number >= closed.record.game.number),
        key=lambda game: (game.number, game.stage is not Phase.PLAYING, -game.played_at),
        default=None,
    )
