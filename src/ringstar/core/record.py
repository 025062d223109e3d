"""The game file: a set-up and its actions, from which the position is replayed."""

import os
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Self

from ringstar.core import fields as read
from ringstar.core.errors import InputError, RefusedWriteError
from ringstar.core.fields import JsonObject
from ringstar.core.game import ActionT, Game, StateT, Step
from ringstar.core.history import History
from ringstar.core.seats import (
    Colour,
    Level,
    Player,
    Players,
    in_seat_order,
    seat_moves,
    with_seats,
)

FORMAT = "ringstar-game"
VERSION = 1
SUFFIX = ".ringstar"
MAX_ACTIONS = 100_000


def new_seed() -> int:
    # Small enough to survive a re-save by a program that keeps numbers as doubles.
    return int.from_bytes(os.urandom(6))


def new_id() -> str:
    """For a game, or a person."""
    return os.urandom(6).hex()


@dataclass(frozen=True)
class Record(Generic[StateT, ActionT]):
    """A whole game as a file holds it: its players in seat order, its history and its seed."""

    players: Players
    history: History[StateT, ActionT]
    seed: int = field(default_factory=new_seed)
    seconds_played: int = field(default=0, compare=False, kw_only=True)
    """Counted only in a game by the clock."""

    @property
    def game(self) -> Game[StateT, ActionT]:
        return self.history.game

    def player(self, colour: Colour) -> Player:
        return self.players[self.game.colours.index(colour)]

    def following(self) -> "Record[StateT, ActionT]":
        """The next game, once this one is over, for those who stay for it."""
        game = self.game.following(self.history.state)
        return Record(tuple(map(self.player, game.colours)), History(game))

    def reseated(self, seats: Iterable[Player]) -> Self:
        """With these in their colours' seats. What is a player's own goes along if they move."""
        players = with_seats(self.players, seats)
        steps = self.history.steps
        game = self.game.reseated(seat_moves(self.players, players), begun=bool(steps))
        if game != self.game:
            steps = tuple(replay(game, (str(step.action) for step in steps)))
        return replace(self, players=players, history=History(game, steps, self.history.position))

    def corrected(self, ended: Self) -> Self:
        """Now that an earlier game of its match has `ended` like this after all."""
        moves = seat_moves(ended.players, self.players)
        game = self.game.corrected(ended.game, ended.history.state, moves)
        return replace(self, history=replace(self.history, game=game))


AnyRecord = Record[Any, Any]


def read_heading(fields: JsonObject, games: Collection[str]) -> tuple[str, Players]:
    """Which game it is and who plays, without replaying it."""
    read.check_format(fields, FORMAT, VERSION)
    return read_kind(fields, games), read_players(read.required(fields, "players"))


def read_kind(fields: JsonObject, games: Collection[str]) -> str:
    kind = read.fold(read.as_text(read.required(fields, "game"), "game"))
    if kind not in games:
        raise read.not_one_of(kind, "game", games)
    return kind


def read_record(fields: JsonObject, games: Mapping[str, type[Game[Any, Any]]]) -> AnyRecord:
    kind, players = read_heading(fields, games)
    game = games[kind].read_setup(tuple(player.colour for player in players), fields)
    seed = read.as_whole(read.optional(fields, "seed", new_seed()), "seed")
    actions = read.as_list(read.optional(fields, "actions", []), "actions")
    if len(actions) > MAX_ACTIONS:
        raise InputError("it has more than {limit} actions", limit=f"{MAX_ACTIONS:,}")
    position = read.as_whole(
        read.optional(fields, "position", len(actions)), "position", range(len(actions) + 1)
    )
    seconds = max(0, read.as_whole(read.optional(fields, "seconds_played", 0), "seconds_played"))
    history = History(game, tuple(replay(game, actions)), position)
    return Record(players, history, seed, seconds_played=seconds)


def write_record(record: AnyRecord) -> JsonObject:
    history = record.history
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": record.game.kind,
        "players": write_players(record.players, record.game.late),
        **record.game.write_setup(),
        "seed": record.seed,
        **({"seconds_played": record.seconds_played} if record.seconds_played else {}),
        **({} if history.at_end else {"position": history.position}),
        "actions": [str(step.action) for step in history.steps],
    }


def check_storable(record: AnyRecord) -> None:
    """Raises RefusedWriteError if the game's file could not be opened again."""
    if len(record.history.steps) > MAX_ACTIONS:
        raise RefusedWriteError("it has more than {limit} actions", limit=f"{MAX_ACTIONS:,}")


def read_players(value: object) -> Players:
    entries = read.as_list(value, "players")
    if not 2 <= len(entries) <= len(Colour):
        raise InputError("a game takes 2 to 4 players, not {count}", count=len(entries))
    players: dict[Colour, Player] = {}
    for index, entry in enumerate(entries):
        player = _read_player(entry, f"players[{index}]")
        if player.colour in players:
            raise InputError("two players are {colour}", colour=player.colour)
        players[player.colour] = player
    return tuple(players[colour] for colour in in_seat_order(players))


def write_players(players: Players, late: Collection[Colour] = ()) -> list[JsonObject]:
    entries = (vars(player) | {"late": player.colour in late} for player in players)
    return [{key: value for key, value in entry.items() if value} for entry in entries]


def read_late(fields: JsonObject) -> frozenset[Colour]:
    """Of a game file whose `players` have been read."""
    return frozenset(
        read.as_word(entry["colour"], "colour", Colour)
        for index, entry in enumerate(fields.get("players", ()))
        if read.as_flag(read.optional(entry, "late", False), f"players[{index}].late")
    )


def read_seated(value: object, name: str, colours: tuple[Colour, ...]) -> Colour:
    """A colour that must belong to one of the players."""
    colour = read.as_word(value, name, Colour)
    if colour not in colours:
        raise InputError("{name}: nobody plays {colour}", name=name, colour=colour)
    return colour


def _read_player(entry: object, name: str) -> Player:
    fields = read.as_object(entry, name)
    colour = read.required(fields, "colour", f"{name}.colour")
    level, person = fields.get("computer"), fields.get("person")
    away = level is not None and read.as_flag(read.optional(fields, "away", False), f"{name}.away")
    began_in = fields.get("began_in")
    return Player(
        read.as_word(colour, f"{name}.colour", Colour),
        read.as_text(read.optional(fields, "name", ""), f"{name}.name"),
        None if level is None else read.as_word(level, f"{name}.computer", Level),
        read.fold(person) if (level is None or away) and isinstance(person, str) else "",
        read.fold(read.as_text(read.optional(fields, "picture", ""), f"{name}.picture")),
        away,
        None if began_in is None else read.as_word(began_in, f"{name}.began_in", Colour),
    )


def replay(
    game: Game[StateT, ActionT], actions: Iterable[object]
) -> Iterator[Step[StateT, ActionT]]:
    """Written actions as steps, until an InputError names one that cannot be played."""
    state = game.opening()
    for number, written in enumerate(actions, start=1):
        try:
            words = read.as_text(written, "an action").lower().split()
            step = game.apply(state, game.read_action(words))
        except InputError as error:
            raise InputError(
                "action {number}, {action}: {cause}",
                number=number,
                action=read.quote(written),
                cause=error,
            ) from error
        state = step.state
        yield step
