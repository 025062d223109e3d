"""Ludo's model, and the guard that keeps a skip from throwing for the next player."""

import math
from dataclasses import replace

from PySide6.QtCore import QDeadlineTimer, QObject, Qt, QTimer, Signal, Slot

from ringstar.core.game import Event
from ringstar.core.history import History
from ringstar.core.record import replay
from ringstar.core.seats import Colour, Level, Player, in_seat_order
from ringstar.games.ludo import events, turns
from ringstar.games.ludo.game import Ludo, LudoRecord
from ringstar.games.ludo.house_rules import Face
from ringstar.games.ludo.moves import Route, after_travel
from ringstar.games.ludo.state import (
    Change,
    Join,
    LastRound,
    Leave,
    LudoAction,
    LudoState,
    Move,
    Throw,
)
from ringstar.models.game_model import GameModel
from ringstar.models.ludo import pace
from ringstar.models.ludo.highlights import highlights
from ringstar.models.ludo.table import LudoTable, Traces
from ringstar.models.ludo.undo import redo_position, undo_position
from ringstar.models.table import Evening, Wait

QUIET_MS = 500
_ONE_LEG_S = 60  # longer than any event, and time left over is not carried to the next


class LudoModel(GameModel[Ludo, LudoState, LudoAction]):
    """A game of Ludo in play: takes throws and moves, and shows what comes of them."""

    closed = Signal()
    skipped = Signal(Colour)
    """With the player whose throw or move was cut short."""
    doubted = Signal(Route)
    """In place of a child's move that would send itself home, when another would not."""

    def __init__(self, record: LudoRecord, parent: QObject | None = None) -> None:
        super().__init__(record, parent)
        self._autoplay = True
        self._auto_throw = self._real_die = False
        self._traces = Traces()
        self._carried: list[Event] = []
        """What needs no showing: legs that were made by hand, or a throw that has been seen."""
        self._doubted: Route | None = None
        self._wishes: list[Change] = []
        """Asked for, and not yet shown to have happened."""
        self._in_hand: events.Threw | None = None
        self.clock = QTimer(self, interval=1000, timerType=Qt.TimerType.PreciseTimer)
        self.clock.timeout.connect(self._tick)

    @property
    def table(self) -> LudoTable:
        return LudoTable(
            **vars(super().table),
            real_die=self._real_die,
            traces=self._traces,
            highlights=highlights(self._record) if self._shown.turn is None else (),
        )

    @Slot()
    def close(self) -> None:
        self.clock.stop()
        history = self._record.history
        if self.game.minutes and history.steps and history.state.turn and not self._reviewing:
            self._store(self._record)  # for the time since the last action
        self.closed.emit()
        super().close()

    @Slot()
    def skip(self) -> None:
        if self.playback.busy and self._announced and (colour := self._announced.state.turn):
            self.skipped.emit(colour)
        if self.playback.busy and self.table.may_take_a_place:
            self.playback.advance(_ONE_LEG_S)  # so as to stop at the player's moment
        else:
            super().skip()

    @property
    def undo_position(self) -> int:
        return undo_position(self._record, self._record.history.position, real_die=self._real_die)

    @Slot()
    def undo(self) -> None:
        self._wishes, self._in_hand = [], None
        super().undo()

    @Slot()
    def redo(self) -> None:
        self.go_to(redo_position(self._record, real_die=self._real_die))

    @Slot()
    def throw(self) -> None:
        if not self._real_die and (throw := self.game.chance(self._shown, self._record.seed)):
            self._act(throw)

    @Slot(Face)
    def enter_throw(self, face: Face) -> None:
        """What the real die shows."""
        due = not self._shown.routes and face in self.game.die(self._shown).faces
        if self._real_die and due:
            self._act(Throw(face))

    @Slot(int)
    @Slot(int, int)
    def move(self, square: int, onto: int | None = None) -> None:
        """Its counter may have been carried `onto` a square that it lands on.

        A child is asked once about a bad move; asked for again, it is made.
        """
        routes = self._shown.routes
        route = next((route for route in routes if route.origin == square), None)
        if route is None or not self.table.ready:
            return
        needless = route.sent_back and not all(other.sent_back for other in routes)
        if needless and route.colour in self.game.children and route is not self._doubted:
            self._doubted = route
            self.doubted.emit(route)
        else:
            self._carried = [] if onto is None else list(route.carried_to(onto))
            self._act(Move(square))

    @Slot()
    def call_last_round(self) -> None:
        if self._evening().can_call_last_round:
            self._wish(LastRound())

    @Slot(Colour)
    def leave(self, colour: Colour) -> None:
        if colour in self._evening().can_leave:
            self._wish(Leave(colour))

    @Slot(Player)
    def join(self, player: Player) -> None:
        if (colour := player.colour) in self._evening().open_seats:
            record, colours = self._record, in_seat_order({*self.game.colours, colour})
            players = tuple(player if c is colour else record.player(c) for c in colours)
            game = replace(self.game, colours=colours, late=self.game.late | {colour})
            self._store(
                replace(record, players=players, history=replace(record.history, game=game))
            )
            self._wish(Join(colour))

    @Slot()
    def play_on(self) -> None:
        if self._evening().can_play_on:
            rules = replace(self.game.rules, play_for_places=True)
            game = replace(self.game, rules=rules, played_on=True)
            steps = tuple(replay(game, (str(s.action) for s in self._record.history.steps)))
            self._store(replace(self._record, history=History(game, steps, len(steps))))
            self._jump()

    def set_habits(
        self, *, autoplay: bool = True, auto_throw: bool = False, real_die: bool = False
    ) -> None:
        """Whether forced moves play themselves, and whether people's die is thrown for them.

        A real one never is. Computers always throw by the seed.
        """
        self._autoplay, self._real_die = autoplay, real_die
        self._auto_throw = auto_throw and not real_die
        if self._announced:
            self._reconsider()

    def _evening(self) -> Evening:
        game, state = self.game, self._shown
        if self._reviewing:
            return Evening(last_round=state.last_round and state.turn is not None)
        if state.turn is None:
            others = len(state.counters) - len(state.ranking)
            plain = not (game.rules.teams or game.rules.play_for_places or state.last_round)
            return Evening(can_play_on=plain and others > 1)
        last_round = state.last_round or LastRound() in self._wishes

        def may(change: Change) -> bool:
            return change not in self._wishes and not turns.objection(game.rules, state, change)

        seconds_left = None if last_round else self._seconds_left()
        return Evening(
            last_round,
            can_call_last_round=may(LastRound()),
            can_leave=frozenset(colour for colour in Colour if may(Leave(colour))),
            open_seats=frozenset(c for c in Colour if may(Join(c)) and not last_round),
            minutes_left=None if seconds_left is None else math.ceil(seconds_left / 60),
        )

    def _wish(self, change: Change) -> None:
        self._wishes.append(change)
        self._reconsider()

    def _reconsider(self) -> None:
        if self.playback.busy or self._computer.busy:
            self._announce()
        else:
            self._carry_on()

    @Slot()
    def _carry_on(self) -> None:
        """Wishes go first, even in a pause. A throw in hand is recorded again after them."""
        state, history = self._shown, self._record.history
        if self._seconds_left() == 0 and not (self._waits or self._reviewing):
            self._wishes.append(LastRound())
        self._wishes = [w for w in self._wishes if not turns.objection(self.game.rules, state, w)]
        if self._reviewing or not (self._wishes or self._in_hand):
            super()._carry_on()
        elif self._wishes and state.routes:
            self._in_hand = self._traces.throw
            self._record = replace(self._record, history=history.at(history.position - 1))
            self._jump()
        elif self._wishes:
            self.playback.play(self._perform(self._wishes[0]))
        elif throw := self._in_hand:
            self._in_hand = None
            if throw.colour is state.turn:
                self._carried = [throw]
                self.playback.play(self._perform(Throw(throw.face)))
            else:
                super()._carry_on()

    def _seconds_left(self) -> int | None:
        minutes = self.game.minutes
        return None if minutes is None else max(0, 60 * minutes - self._record.seconds_played)

    @Slot()
    def _tick(self) -> None:
        """Ticks are counted, so that a machine's sleep takes nothing off the clock."""
        stopped = self._reviewing or self._waits & {Wait.PAUSED, Wait.DIALOG}
        if self._shown.turn and self._seconds_left() and not stopped:
            self._record = replace(self._record, seconds_played=self._record.seconds_played + 1)
            if not self._seconds_left():
                self.call_last_round()
            self._announce()

    def _automatic_action(self) -> LudoAction | None:
        if moves := self.game.choices(self._shown):
            return moves[0] if self._autoplay and len(moves) == 1 else None
        return self.game.chance(self._shown, self._record.seed) if self._auto_throw else None

    def _plays_by_itself(self) -> bool:
        return super()._plays_by_itself() or self._auto_throw

    def _needs_worker(self, level: Level) -> bool:
        return level is Level.EXPERT

    def _jump(self) -> None:
        self._carried = []
        self._traces = Traces.of(self._record.history.in_force)
        if self.game.minutes and not self.clock.isActive():
            self.clock.start()
        super()._jump()

    def _pause_before(self, action: LudoAction) -> float:
        return pace.before(self._shown, computer=self._is_computers_turn(self._shown))

    def _pause_after(self) -> float:
        history, players = self._record.history, self._record.players
        people = {player.colour for player in players if player.computer is None}
        before, after = history.state_at(history.position - 1).turn, history.state.turn
        handed_over = after is not before and after in people and len(people) > 1
        return pace.HANDOVER_S if handed_over else 0.0

    def _duration(self, event: Event) -> float:
        if event in self._carried:
            self._carried.remove(event)
            return 0.0
        if self.table.is_placing(event):
            return pace.PLACED_S
        step = self._record.history.steps[-1].events
        return pace.seconds(event, step, computer=self._is_computers_turn(self._shown))

    def _revealed(self, shown: LudoState, event: Event) -> LudoState:
        self._traces = self._traces.after(event)
        match event:
            case events.Threw(colour, face, roll_off=True):
                return replace(shown, face=face, roll_off={**shown.roll_off, colour: face})
            case events.Threw(face=face):
                in_a_row = self.game.rules.in_a_row(shown.in_a_row, face)
                return replace(shown, face=face, in_a_row=in_a_row)
            case events.Travel():
                return replace(shown, counters=after_travel(shown.counters, event), routes=())
            case events.Joined() | events.Left():
                return turns.reseated(shown, event)
        return shown


class ThrowGuard(QObject):
    """Passes people's throws on to the model, unless they come just after another's was skipped.

    The player who skipped their own throw may throw again at once.
    """

    def __init__(self, model: LudoModel) -> None:
        super().__init__(model)
        self._model = model
        self._skipped: Colour | None = None
        self._quiet = QDeadlineTimer(0)
        model.skipped.connect(self._on_skipped)

    @Slot()
    def throw(self) -> None:
        """For a click on the die."""
        if self._is_meant():
            self._model.throw()

    @Slot()
    def throw_by_key(self) -> None:
        """The same key serves everyone, so it throws only after a break in the pressing."""
        if self._is_meant():
            self._model.throw()
        else:
            self._quiet.setRemainingTime(QUIET_MS)

    @Slot(Face)
    def enter_throw(self, face: Face) -> None:
        if self._is_meant():
            self._model.enter_throw(face)

    def _is_meant(self) -> bool:
        return self._quiet.hasExpired() or self._model.table.state.turn is self._skipped

    @Slot(Colour)
    def _on_skipped(self, colour: Colour) -> None:
        self._skipped = colour
        self._quiet.setRemainingTime(QUIET_MS)
