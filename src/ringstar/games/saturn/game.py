"""Saturn as a `Game`."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import ClassVar, Self

from ringstar.core import fields as read
from ringstar.core.errors import IllegalActionError, InputError
from ringstar.core.fields import JsonObject
from ringstar.core.game import Event, Feats, Game, GameEnded, Step
from ringstar.core.record import read_seated
from ringstar.core.seats import Colour, SeatMoves, clockwise_after, moved
from ringstar.games.saturn import events
from ringstar.games.saturn.assistance import Assistance, read_assistance
from ringstar.games.saturn.match import Match, read_match, write_match
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import EMPTY, SIZES_BY_WORD, Load, Placement, Rig, Size
from ringstar.games.saturn.rigfile import read_rig, standard_rig, write_rig
from ringstar.games.saturn.stability import rest_pose
from ringstar.games.saturn.state import SaturnState
from ringstar.games.saturn.stock import Stock, fresh_rig, rig_after

SaturnStep = Step[SaturnState, Placement]
Trays = tuple[tuple[Size, ...], ...]
"""By seat, each with its smallest ball first."""


@dataclass(frozen=True)
class SaturnRules:
    """The options of a game, named as under `rules` in its file, its scoring and order of play.

    The game, the expert and the simulator all ask here. Seats are counted from the first player,
    and `left` is the number of balls in each seat's tray.
    """

    balls_per_size: int = field(default=1, metadata={"range": range(1, 4)})
    finish_round: bool = False

    def points(self, ball: Size, ring: Size) -> int:
        """What a ball scores on a ring. A player's score is the sum over their balls."""
        return ball.worth * ring.worth

    def most_points(self, balls: Iterable[Size]) -> int:
        """With each on the ring where it scores most."""
        return sum(max(self.points(ball, ring) for ring in Size) for ball in balls)

    @property
    def best_score(self) -> int:
        return self.balls_per_size * self.most_points(Size)

    def is_over(self, left: Sequence[int], seat: int, skips: int = 0) -> bool:
        """Whether the game ends after `seat`'s turn, when so many in a row have been skipped."""
        if skips == len(left):
            return True
        return 0 in left and (not self.finish_round or seat == len(left) - 1)

    def next_seat(self, left: Sequence[int], seat: int, skips: int = 0) -> int | None:
        """Who is due after `seat`, to play or be skipped. None if the game is over."""
        return None if self.is_over(left, seat, skips) else (seat + 1) % len(left)


@dataclass(frozen=True)
class Saturn(Game[SaturnState, Placement]):
    """One game's set-up (seats, options and rig) and the rules that are played on it."""

    kind: ClassVar[str] = "saturn"
    help_words: ClassVar[tuple[str, ...]] = tuple(dict.fromkeys((Assistance.FEEL, *Assistance)))
    first: Colour
    rules: SaturnRules = field(default_factory=SaturnRules)
    rig: Rig = field(default_factory=standard_rig)
    levelling: bool = False
    """The rings are still being adjusted, and no ball may be placed."""
    assistance: Mapping[Colour, Assistance] = field(default_factory=dict, hash=False)
    """Changes no rule. A player who is not listed has the gauge alone."""
    match: Match | None = field(default=None, hash=False)
    stock: Stock | None = None
    """Where a fresh rig was drawn from. None if the players chose the rig."""

    @classmethod
    def new(cls, colours: tuple[Colour, ...], rules: JsonObject, seed: int) -> Self:
        """On a fresh rig, ready to play, for people who feel."""
        return replace(
            super().new(colours, rules, seed),
            rig=fresh_rig(Stock.ORDINARY, len(colours), seed),
            stock=Stock.ORDINARY,
            assistance=dict.fromkeys(colours, Assistance.FEEL),
        )

    @classmethod
    def read_setup(cls, colours: tuple[Colour, ...], fields: JsonObject) -> Self:
        first = read_seated(read.optional(fields, "first", colours[0]), "first", colours)
        levelling = read.as_flag(read.optional(fields, "levelling", False), "levelling")
        rules = read.read_rules(fields, SaturnRules)
        assistance = read_assistance(read.optional(fields, "assistance", {}), colours)
        game = cls(colours, first, rules, levelling=levelling, assistance=assistance)
        if fields.get("match") is not None:
            game = replace(game, match=read_match(fields["match"], colours, rules.best_score))
        if fields.get("fresh") is not None:
            game = replace(game, stock=read.as_word(fields["fresh"], "fresh", Stock))
        if fields.get("rig") is None:
            return game
        written = read.as_object(fields["rig"], "rig")
        try:
            return replace(game, rig=read_rig(written, levelling=levelling))
        except InputError as error:
            raise InputError("rig: {cause}", cause=error) from error

    def write_setup(self) -> JsonObject:
        chosen = len(self.assistance) == len(self.colours)  # if all were asked, even the gauge was
        helped = {c: to for c, to in self.assistance.items() if chosen or to != Assistance.GAUGE}
        return {
            "rules": read.write_rules(self.rules),
            "first": self.first,
            "rig": write_rig(self.rig),
            **({"fresh": self.stock} if self.stock else {}),
            **({"levelling": True} if self.levelling else {}),
            **({"assistance": helped} if helped else {}),
            **({"match": write_match(self.match)} if self.match else {}),
        }

    def read_action(self, words: list[str]) -> Placement:
        match words:
            case ["place", ball, ring, hole] if {ball, ring} <= SIZES_BY_WORD.keys():
                number = read.as_whole(hole, "HOLE")
                return Placement(SIZES_BY_WORD[ball], SIZES_BY_WORD[ring], number)
        raise InputError("expected {form}", form='"place BALL RING HOLE" (small, medium, large)')

    def opening(self) -> SaturnState:
        state = SaturnState({}, self.first)
        # All trays are alike, so if the first player cannot place then nobody can.
        if self.levelling or self.can_place(state, self.first):
            return state
        return replace(state, turn=None)

    @property
    def order(self) -> tuple[Colour, ...]:
        """The players by seat, from the one who begins."""
        return (self.first, *clockwise_after(self.first, self.colours)[:-1])

    def trays(self, state: SaturnState) -> Trays:
        return tuple(tuple(self.tray(state, colour)) for colour in self.order)

    def tray(self, state: SaturnState, colour: Colour) -> list[Size]:
        """The balls that a player has yet to place, smallest first."""
        used = [placement.ball for placement in state.placements(colour)]
        return [ball for ball in Size for _ in range(self.rules.balls_per_size - used.count(ball))]

    def first_out(self, state: SaturnState) -> Colour | None:
        """Who was the first to have placed every ball."""
        last_ball = {colour: number for number, colour in enumerate(state.placed.values())}
        out = (colour for colour in last_ball if not self.tray(state, colour))
        return min(out, key=last_ball.__getitem__, default=None)

    def rest_pose(self, state: SaturnState) -> Pose:
        return _rest_pose(self.rig, state.load)

    def rest_pose_after(self, state: SaturnState, placement: Placement) -> Pose:
        """The placement holds exactly if this pose hangs free."""
        return _rest_pose(self.rig, state.load | {placement})

    def points(self, *placements: Placement) -> int:
        return sum(self.rules.points(ball, ring) for ball, ring, _ in placements)

    def scores(self, state: SaturnState) -> dict[Colour, int]:
        return {colour: self.points(*state.placements(colour)) for colour in self.colours}

    def assistance_for(self, colour: Colour) -> Assistance:
        return self.assistance.get(colour, Assistance.GAUGE)

    def help_to_remember(self, colour: Colour) -> str:
        return self.assistance.get(colour, "")

    def concluded(self, state: SaturnState) -> bool:
        last_game = self.match is None or self.match.is_last_game
        return state.turn is None and last_game

    def progress(self, state: SaturnState) -> float:
        """By the emptiest tray, and in a match over all its games."""
        most = max(len(state.placements(colour)) for colour in self.colours)
        share = (
            1.0 if state.turn is None else min(0.95, most / len(Size) / self.rules.balls_per_size)
        )
        if self.match is None:
            return share
        return (len(self.match.earlier) + share) / self.match.length

    def places(self, state: SaturnState) -> dict[Colour, int]:
        """By a match's totals once it is over, and otherwise by this game. Ties share a place."""
        if state.turn is not None:
            return {}
        points = self.scores(state)
        if self.match and self.match.is_last_game:
            points = self.match.totals(points)
        best_first = sorted(points.items(), key=lambda item: -item[1])
        return {colour: 1 + sum(n > own for n in points.values()) for colour, own in best_first}

    @property
    def can_end_early(self) -> bool:
        return self.match is not None and not self.match.is_last_game

    def ending_early(self) -> Self:
        """With its match ending after this game, though not all may have begun equally often."""
        return replace(self, match=self.match and replace(self.match, cut_short=True))

    @property
    def changes_rigs(self) -> bool:
        """Whether it is part of a match in which each game has a fresh rig of its own."""
        return bool(self.stock and self.match and not self.match.one_rig)

    def following(self, state: SaturnState) -> Self:
        """The next game: the start passed on, and any match carried forward, with its next rig."""
        first = clockwise_after(self.first, self.colours)[0]
        game = replace(self, first=first, match=self.match and self.match.after(self.scores(state)))
        if self.stock and self.changes_rigs and not self.concluded(state):
            return replace(game, rig=rig_after(self.stock, len(self.colours), self.rig))
        return game

    @property
    def number(self) -> int:
        return self.match.game_number if self.match else 1

    def reseated(self, moves: SeatMoves, *, begun: bool) -> Self:
        """Their help, their earlier scores and their turn to begin. With that turn go the balls
        that they have played, which is wanted in a match, and possible only between two."""
        match = self.match and replace(
            self.match, earlier=tuple(moved(scores, moves) for scores in self.match.earlier)
        )
        first = moves[self.first] if not begun or (match and len(moves) == 2) else self.first
        return replace(self, first=first, assistance=moved(self.assistance, moves), match=match)

    def corrected(self, earlier: Self, state: SaturnState, moves: SeatMoves) -> Self:
        if self.match is None or earlier.number >= self.number:
            return self
        scores = list(self.match.earlier)
        scores[earlier.number - 1] = moved(earlier.scores(state), moves)
        return replace(self, match=replace(self.match, earlier=tuple(scores)))

    def rematch_draws_rig(self, state: SaturnState) -> bool:
        """The seed draws one for each single game, and for the first game of each match."""
        return self.stock is not None and self.concluded(state)

    def rematch(self, state: SaturnState, seed: int) -> Self:
        """As `following`, but on another fresh rig, ready to play, if this one has had its day."""
        game = self.following(state)
        if self.stock is None or not self.rematch_draws_rig(state):
            return game
        rig = fresh_rig(self.stock, len(self.colours), seed, unlike=self.rig)
        return replace(game, rig=rig, levelling=False)

    def can_place(self, state: SaturnState, colour: Colour) -> bool:
        """Whether the player has a valid placement."""
        load = state.load
        return any(_fits_somewhere(self.rig, load, ball) for ball in set(self.tray(state, colour)))

    def would_end(self, state: SaturnState) -> bool:
        """Whether the turn is sure to end the game if its ball holds. Gives away no verdict."""
        if state.turn is None:
            return False
        seat = self.order.index(state.turn)
        return self.rules.is_over(one_fewer(self._left(state), seat), seat)

    def choices(self, state: SaturnState) -> tuple[Placement, ...]:
        """Every placement that may be tried, whether or not it would hold."""
        if state.turn is None or self.levelling:
            return ()
        balls = dict.fromkeys(self.tray(state, state.turn))
        return tuple(p for ball in balls for p in self.rig.placements(state.load, ball))

    def apply(self, state: SaturnState, action: Placement) -> SaturnStep:
        colour = self._mover(state, action)
        happened: list[Event] = [events.Placed(colour, action)]
        rest = self.rest_pose_after(state, action)
        if rest.hangs_free:
            happened.append(events.Held(colour, action, min(rest.clearances), self.points(action)))
            nobody_out = all(self._left(state))
            state = replace(state, placed={**state.placed, action: colour}, tipped=EMPTY)
            if nobody_out and not self.tray(state, colour):
                over = self.rules.is_over(self._left(state), self.order.index(colour))
                happened.append(events.TrayEmptied(colour, round_goes_on=not over))
        else:
            happened.append(_tip(colour, action, rest))
            happened.append(events.Returned(colour, action))
            state = replace(state, tipped=state.tipped | {action})
        state, passing = self._pass_turn(state, colour)
        return Step(action, (*happened, *passing), state)

    def winners(self, state: SaturnState) -> tuple[Colour, ...]:
        if state.turn is not None:
            return ()
        scores = self.scores(state)
        return tuple(colour for colour in self.colours if scores[colour] == max(scores.values()))

    def report(self, state: SaturnState, steps: Sequence[SaturnStep]) -> JsonObject:
        pose = self.rest_pose(state)
        return {
            "scores": self.scores(state),
            "verdicts": ["tipped" if tipped(step) else "valid" for step in steps],
            # Adding zero turns -0.0 into 0.0.
            "angles_deg": [round(math.degrees(angle), 4) + 0.0 for angle in pose.angles],
            "clearances_mm": [round(clearance, 4) + 0.0 for clearance in pose.clearances],
            "winners": list(self.winners(state)),
        }

    @property
    def variant(self) -> tuple[str, ...]:
        long = self.rules.balls_per_size > SaturnRules().balls_per_size
        return ("match",) * bool(self.match) + ("long",) * long

    def feats(self, state: SaturnState, steps: Sequence[SaturnStep]) -> Feats:
        """The best score of a match's games, and the least clearance here in tenths of a mm."""
        games = (*(self.match.earlier if self.match else ()), self.scores(state))
        held = [event for step in steps for event in step.events if isinstance(event, events.Held)]
        found: Feats = {colour: {} for colour in self.colours}
        for colour, feats in found.items():
            if best := max(scores[colour] for scores in games):
                feats["score"] = best
            if gaps := [ball.clearance_mm for ball in held if ball.colour is colour]:
                feats["close_shave"] = max(1, round(10 * min(gaps)))
        return found

    def begun_by(self, colour: Colour) -> Self:
        return replace(self, first=colour)

    def _mover(self, state: SaturnState, action: Placement) -> Colour:
        """Whose turn it is, once `action` is known to be theirs to try."""
        ball, ring, hole = action
        if self.levelling:
            raise IllegalActionError("the rings are still being levelled")
        if state.turn is None:
            raise IllegalActionError("the game is over")
        if ball not in self.tray(state, state.turn):
            raise IllegalActionError(
                "{colour} has no {size} ball left", colour=state.turn, size=ball.word
            )
        if not 0 <= hole < self.rig.rings[ring].holes:
            raise IllegalActionError(
                "the {size} ring has holes 0 to {last}",
                size=ring.word,
                last=self.rig.rings[ring].holes - 1,
            )
        if any(Placement(other, ring, hole) in state.load for other in Size):
            raise IllegalActionError(
                "hole {hole} of the {size} ring is taken", hole=hole, size=ring.word
            )
        return state.turn

    def _left(self, state: SaturnState) -> tuple[int, ...]:
        return tuple(map(len, self.trays(state)))

    def _pass_turn(self, state: SaturnState, colour: Colour) -> tuple[SaturnState, list[Event]]:
        order, left = self.order, self._left(state)
        skipped: list[Event] = []
        seat = self.rules.next_seat(left, order.index(colour))
        while seat is not None:
            if self.can_place(state, order[seat]):
                return replace(state, turn=order[seat]), skipped
            skipped.append(events.Skipped(order[seat]))
            seat = self.rules.next_seat(left, seat, len(skipped))
        over = replace(state, turn=None)
        why = [events.NothingHolds()] if all(left) else skipped
        return over, [*why, GameEnded(self.winners(over))]


def one_fewer(left: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return (*left[:seat], left[seat] - 1, *left[seat + 1 :])


def tipped(step: SaturnStep) -> bool:
    return step.action not in step.state.placed


def _tip(colour: Colour, placement: Placement, rest: Pose) -> events.Tipped:
    if not rest.turned_over:
        return events.Tipped(colour, placement, rest.lowest_ring, short_mm=-min(rest.clearances))
    # With no table a ring would hang upside down, but the table may well stop it first.
    stopped = rest.above_table()
    return events.Tipped(colour, placement, stopped.lowest_ring, turned_over=not stopped.touching)


# A tipped try leaves the load as it was, so the same questions come up again and again.
_rest_pose = lru_cache(maxsize=1024)(rest_pose)


@lru_cache(maxsize=256)
def _fits_somewhere(rig: Rig, load: Load, ball: Size) -> bool:
    return any(rest_pose(rig, load | {p}).hangs_free for p in rig.placements(load, ball))
