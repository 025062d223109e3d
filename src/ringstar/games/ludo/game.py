"""Ludo as a `Game`."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from ringstar.core import fields as read
from ringstar.core.errors import IllegalActionError, InputError
from ringstar.core.fields import JsonObject
from ringstar.core.game import Feats, Game, Step
from ringstar.core.record import Record, read_late, read_seated
from ringstar.core.seats import Colour, SeatMoves, in_seat_order, moved
from ringstar.games.ludo import board, turns
from ringstar.games.ludo.events import Captured, Threw
from ringstar.games.ludo.house_rules import PRESETS, Die, Face, HouseRules
from ringstar.games.ludo.start import Start, chosen_start, read_start, who_is_ahead, write_start
from ringstar.games.ludo.state import (
    Awaiting,
    Join,
    LastRound,
    Leave,
    LudoAction,
    LudoState,
    Move,
    Throw,
    has_finished,
)

LudoRecord = Record[LudoState, LudoAction]
LudoStep = Step[LudoState, LudoAction]

HEAD_START = "head start"
"""The help that is remembered of a child."""
_MINUTES = range(1, 1000)


def seeded_face(die: Die, seed: int, number: int) -> Face:
    """Throw `number` depends on the seed alone, so undo cannot fish for a better one."""
    digest = hashlib.sha256(f"{seed}:{number}".encode()).digest()
    return die.faces[int.from_bytes(digest) % len(die.faces)]


@dataclass(frozen=True)
class Ludo(Game[LudoState, LudoAction]):
    """A game of Ludo as set up: its house rules, any position that it starts from, any clock."""

    kind: ClassVar[str] = "ludo"
    help_words: ClassVar[tuple[str, ...]] = "none", HEAD_START
    rules: HouseRules = field(default_factory=HouseRules)
    start: Start | None = None
    minutes: int | None = None
    """Of play, after which the window calls the last round."""
    played_on: bool = False
    """Whether it is for places only because the others went on after the win."""

    def __post_init__(self) -> None:
        count = len(self.starters)
        if self.rules.teams and count != len(Colour):
            raise InputError("teams need four players, not {count}", count=count)
        if self.late and count < 2:
            raise InputError("at least two players must not be late")

    @property
    def starters(self) -> tuple[Colour, ...]:
        return tuple(colour for colour in self.colours if colour not in self.late)

    @property
    def children(self) -> frozenset[Colour]:
        """Those who were given a head start."""
        return who_is_ahead(self.start, self.rules)

    @classmethod
    def read_setup(cls, colours: tuple[Colour, ...], fields: JsonObject) -> Self:
        played_on = read.as_flag(read.optional(fields, "played_on", False), "played_on")
        rules = read.read_rules(fields, HouseRules)
        game = cls(colours, rules, played_on=played_on, late=read_late(fields))
        if (minutes := fields.get("minutes")) is not None:
            game = replace(game, minutes=read.as_whole(minutes, "minutes", _MINUTES))
        if fields.get("start") is None:
            return game
        return replace(game, start=read_start(fields["start"], game.starters, game.rules))

    def write_setup(self) -> JsonObject:
        start = {"start": write_start(self.start)} if self.start else {}
        extras = {k: v for k, v in (("minutes", self.minutes), ("played_on", self.played_on)) if v}
        return {"rules": read.write_rules(self.rules), **start, **extras}

    def read_action(self, words: list[str]) -> LudoAction:
        match words:
            case ["throw", face]:
                return Throw(read.as_word(face, "FACE", Face))
            case ["move", square]:
                return Move(read.as_whole(square, "SQUARE", range(board.GOAL + 1)))
            case ["last", "round"]:
                return LastRound()
            case ["leave", colour]:
                return Leave(read_seated(colour, "COLOUR", self.colours))
            case ["join", colour]:
                return Join(read_seated(colour, "COLOUR", self.colours))
        form = '"throw FACE" / "move SQUARE" / "last round" / "leave COLOUR" / "join COLOUR"'
        raise InputError("expected {form}", form=form)

    def opening(self) -> LudoState:
        starters = self.starters
        if self.start is None:
            waiting = dict.fromkeys(starters, self.rules.opening_squares)
            return LudoState(waiting, starters[0], Awaiting.ROLL_OFF, dict.fromkeys(starters))
        counters, first = self.start.counters, self.start.turn
        finished = tuple(colour for colour in starters if has_finished(counters, colour))
        ranking = () if self.rules.teams else finished
        return turns.due_a_throw(
            LudoState(counters, None, None, ranking=ranking, first=first), first
        )

    def die(self, state: LudoState) -> Die:
        """The die in hand: the roll-off always uses a regular one."""
        return Die.PIPS if state.awaiting is Awaiting.ROLL_OFF else self.rules.die

    def choices(self, state: LudoState) -> tuple[Move, ...]:
        return tuple(Move(route.origin) for route in state.routes)

    def chance(self, state: LudoState, seed: int) -> Throw | None:
        if state.awaiting not in (Awaiting.ROLL_OFF, Awaiting.THROW):
            return None
        return Throw(seeded_face(self.die(state), seed, state.throws))

    def apply(self, state: LudoState, action: LudoAction) -> LudoStep:
        colour = state.turn
        if colour is None:
            raise IllegalActionError("the game is over")
        if isinstance(action, Move):
            if state.awaiting is not Awaiting.MOVE:
                raise IllegalActionError("{colour} must throw first", colour=colour)
            state, happened = turns.move(self.rules, state, colour, action.square)
        elif state.awaiting is Awaiting.MOVE:
            raise IllegalActionError("{colour} must move first", colour=colour)
        elif isinstance(action, Throw):
            if action.face not in (faces := self.die(state).faces):
                raise IllegalActionError("this die shows only {faces}", faces=", ".join(faces))
            state, happened = turns.throw(self.rules, state, colour, action.face)
        else:
            state, happened = turns.changed(self.rules, state, action)
        return Step(action, tuple(happened), state)

    def winners(self, state: LudoState) -> tuple[Colour, ...]:
        return () if state.turn else turns.holders(self.rules, state, 1)

    def places(self, state: LudoState) -> dict[Colour, int]:
        return turns.places(self.rules, state)

    def at_table(self, state: LudoState) -> tuple[Colour, ...]:
        return tuple(state.counters)

    def partner(self, colour: Colour) -> Colour | None:
        return board.partner(colour) if self.rules.teams else None

    def help_to_remember(self, colour: Colour) -> str:
        if colour in self.late:  # who was not asked
            return ""
        return HEAD_START if colour in self.children else "none"

    def following(self, state: LudoState) -> Self:
        """For those still at the table, if they are enough. A head start is given again."""
        staying = self.at_table(state)
        colours = staying if len(staying) > 1 else in_seat_order((*staying, *state.left))
        start = None
        if self.start and (ahead := in_seat_order(self.children & set(colours))):
            first = self.start.turn if self.start.turn in colours else ahead[0]
            start = chosen_start(colours, self.rules, first, ahead)
        rules = replace(self.rules, play_for_places=False) if self.played_on else self.rules
        return type(self)(colours, rules, start, self.minutes)

    def reseated(self, moves: SeatMoves, *, begun: bool) -> Self:
        """A head start goes with its child, until the die is thrown."""
        if begun or self.late or not (self.start and self.children):
            return self
        return replace(self, start=Start(moves[self.start.turn], moved(self.start.counters, moves)))

    def progress(self, state: LudoState) -> float:
        """How far the side has gone whose finish would end the game, beyond any head start."""
        if state.turn is None:
            return 1.0
        rules, given = self.rules, self.opening().counters if self.children else {}
        whole = rules.counters * board.GOAL * (2 if rules.teams else 1)
        shares = []
        for colour in state.counters:
            begun, now = (turns.side_sum(rules, at, colour) for at in (given, state.counters))
            shares.append(max(0, now - begun) / (whole - begun))
        return sorted(shares)[1 if rules.play_for_places and not rules.teams else -1]

    def report(self, state: LudoState, steps: Sequence[LudoStep]) -> JsonObject:
        return {
            "awaiting": state.awaiting,
            "legal": [route.origin for route in state.routes],
            "counters": {colour: list(squares) for colour, squares in state.counters.items()},
            "ranking": list(state.ranking),
            "places": self.places(state),
        }

    @property
    def variant(self) -> tuple[str, ...]:
        plain = replace(self.rules, teams=False, play_for_places=False)
        preset = next((key for key, rules in PRESETS.items() if rules == plain), "house")
        return (preset,) * (preset != "standard") + ("teams",) * self.rules.teams

    def feats(self, state: LudoState, steps: Sequence[LudoStep]) -> Feats:
        """A win is quick only if all four counters went the whole way."""
        happened = [event for step in steps for event in step.events]
        captures = [event for event in happened if isinstance(event, Captured)]
        found: Feats = {}
        for colour in (*state.counters, *state.left):
            won = colour in self.winners(state)
            whole_way = self.opening().counters.get(colour) == HouseRules().opening_squares
            ran = (
                whole_way and not self.rules.teams and won and has_finished(state.counters, colour)
            )
            own = (e for e in happened if isinstance(e, Threw) and e.colour is colour)
            figures = {
                "captures": sum(capture.by is colour for capture in captures),
                "comeback": won * sum(capture.colour is colour for capture in captures),
                "quick_win": sum(not throw.roll_off for throw in own) if ran else 0,
            }
            found[colour] = {feat: figure for feat, figure in figures.items() if figure}
        return found

    def begun_by(self, colour: Colour) -> Self:
        return replace(self, start=Start(turn=colour, counters=self.opening().counters))
