"""Ludo as a `Game`."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from ringstar.core import fields as read
from ringstar.core.errors import IllegalActionError, InputError
from ringstar.core.fields import JsonObject
from ringstar.core.game import Feats, Game, Step
from ringstar.core.record import Record
from ringstar.core.seats import Colour
from ringstar.games.ludo import board, turns
from ringstar.games.ludo.events import Captured, Threw
from ringstar.games.ludo.house_rules import PRESETS, Die, Face, HouseRules
from ringstar.games.ludo.start import Start, read_start, who_is_ahead, write_start
from ringstar.games.ludo.state import Awaiting, LudoAction, LudoState, Move, Throw, has_finished

LudoRecord = Record[LudoState, LudoAction]
LudoStep = Step[LudoState, LudoAction]

HEAD_START = "head start"
"""The help that is remembered of a child."""


def seeded_face(die: Die, seed: int, number: int) -> Face:
    """Throw `number` depends on the seed alone, so undo cannot fish for a better one."""
    digest = hashlib.sha256(f"{seed}:{number}".encode()).digest()
    return die.faces[int.from_bytes(digest) % len(die.faces)]


@dataclass(frozen=True)
class Ludo(Game[LudoState, LudoAction]):
    """A game of Ludo as set up: its house rules, and any position that it starts from."""

    kind: ClassVar[str] = "ludo"
    rules: HouseRules = field(default_factory=HouseRules)
    start: Start | None = None

    def __post_init__(self) -> None:
        if self.rules.teams and len(self.colours) != len(Colour):
            raise InputError("teams need four players, not {count}", count=len(self.colours))

    @classmethod
    def read_setup(cls, colours: tuple[Colour, ...], fields: JsonObject) -> Self:
        game = cls(colours, read.read_rules(fields, HouseRules))
        if fields.get("start") is None:
            return game
        return replace(game, start=read_start(fields["start"], colours, game.rules))

    def write_setup(self) -> JsonObject:
        start = {"start": write_start(self.start)} if self.start else {}
        return {"rules": read.write_rules(self.rules), **start}

    def read_action(self, words: list[str]) -> LudoAction:
        match words:
            case ["throw", face]:
                return Throw(read.as_word(face, "FACE", Face))
            case ["move", square]:
                return Move(read.as_whole(square, "SQUARE", range(board.GOAL + 1)))
        raise InputError("expected {form}", form='"throw FACE" / "move SQUARE"')

    def opening(self) -> LudoState:
        if self.start is None:
            waiting = dict.fromkeys(self.colours, self.rules.opening_squares)
            return LudoState(
                waiting, self.colours[0], Awaiting.ROLL_OFF, roll_off=dict.fromkeys(self.colours)
            )
        counters = self.start.counters
        finished = tuple(colour for colour in self.colours if has_finished(counters, colour))
        state = LudoState(counters, None, None, ranking=() if self.rules.teams else finished)
        return turns.due_a_throw(state, self.start.turn)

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
        if isinstance(action, Throw):
            state, happened = self._throw(state, colour, action.face)
        elif state.awaiting is Awaiting.MOVE:
            state, happened = turns.move(self.rules, state, colour, action.square)
        else:
            raise IllegalActionError("{colour} must throw first", colour=colour)
        return Step(action, tuple(happened), state)

    def winners(self, state: LudoState) -> tuple[Colour, ...]:
        return turns.winners(self.rules, state)

    def help_to_remember(self, colour: Colour) -> str:
        return HEAD_START if colour in who_is_ahead(self.start, self.rules) else "none"

    def following(self, state: LudoState) -> Self:
        """A head start is given again. Any other game begins with a roll-off."""
        return self if who_is_ahead(self.start, self.rules) else replace(self, start=None)

    def progress(self, state: LudoState) -> float:
        """How far round the side is whose finish would end the game."""
        way = self.rules.counters * board.GOAL
        shares = {colour: sum(squares) / way for colour, squares in state.counters.items()}
        if self.rules.teams:
            return max((shares[c] + shares[board.partner(c)]) / 2 for c in shares)
        return sorted(shares.values())[1 if self.rules.play_for_places else -1]

    def report(self, state: LudoState, steps: Sequence[LudoStep]) -> JsonObject:
        return {
            "awaiting": state.awaiting,
            "legal": [route.origin for route in state.routes],
            "counters": {colour: list(squares) for colour, squares in state.counters.items()},
            "ranking": list(state.ranking),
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
        for colour in self.colours:
            won = colour in self.winners(state)
            whole_way = self.opening().counters.get(colour) == HouseRules().opening_squares
            ran = whole_way and not self.rules.teams and has_finished(state.counters, colour)
            own = (e for e in happened if isinstance(e, Threw) and e.colour is colour)
            figures = {
                "captures": sum(capture.by is colour for capture in captures),
                "comeback": won * sum(capture.colour is colour for capture in captures),
                "quick_win": sum(not throw.roll_off for throw in own) if won and ran else 0,
            }
            found[colour] = {feat: figure for feat, figure in figures.items() if figure}
        return found

    def begun_by(self, colour: Colour) -> Self:
        return replace(self, start=Start(turn=colour, counters=self.opening().counters))

    def _throw(self, state: LudoState, colour: Colour, face: Face) -> turns.Outcome:
        if state.awaiting is Awaiting.MOVE:
            raise IllegalActionError("{colour} must move first", colour=colour)
        if face not in self.die(state).faces:
            raise IllegalActionError(
                "this die shows only {faces}", faces=", ".join(self.die(state).faces)
            )
        state = replace(state, face=face, throws=state.throws + 1)
        if state.awaiting is Awaiting.ROLL_OFF:
            return turns.roll_off(state, colour, face)
        return turns.throw(self.rules, state, colour, face)
