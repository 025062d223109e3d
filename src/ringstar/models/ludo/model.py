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
        self._auto_throw = False
        self._real_die = False
        self._begun = False
        self._traces = Traces()
        self._carried: list[Event] = []
        """Legs of the move in hand that were made by hand, and so need no showing."""
        self._doubted: Route | None = None
        self._wishes: list[Change] = []
        """Asked for, and not yet shown to have happened."""
        self._seconds_saved = record.seconds_played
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

    def rematch(self) -> LudoRecord:
        return self._record.following()

    @Slot()
    def close(self) -> None:
        self.clock.stop()
        if self._record.seconds_played != self._seconds_saved:
            self._store(self._record)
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
        self._wishes.clear()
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
    def move(self, square: int) -> None:
        """A child is asked once about a bad one; asked for again, it is made."""
        state = self._shown
        route = next((route for route in state.routes if route.origin == square), None)
        if route is None or not self.table.ready:
            return
        needless = route.sent_back and not all(other.sent_back for other in state.routes)
        if needless and route.colour in self.game.children and route is not self._doubted:
            self._doubted, self._carried = route, []
            self.doubted.emit(route)
        else:
            self._act(Move(square))

    @Slot(int, int)
    def carry(self, square: int, onto: int) -> None:
        """A move whose counter has been put down `onto` a square that it lands on."""
        route = next((route for route in self._shown.routes if route.origin == square), None)
        if route and self.table.ready:
            self._carried = list(route.carried_to(onto))
            self.move(square)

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
            game = replace(self.game, rules=replace(self.game.rules, play_for_places=True))
            steps = tuple(replay(game, (str(s.action) for s in self._record.history.steps)))
            self._store(replace(self._record, history=History(game, steps, len(steps))))
            self._jump()

    @Slot(bool)
    def set_autoplay(self, autoplay: bool) -> None:
        """Whether forced moves play themselves."""
        if autoplay != self._autoplay:
            self._autoplay = autoplay
            self._reconsider()

    @Slot(bool)
    def set_auto_throw(self, auto_throw: bool) -> None:
        """Whether the die is thrown for people, unless they use a real one."""
        if auto_throw != self._auto_throw:
            self._auto_throw = auto_throw
            self._reconsider()

    @Slot(bool)
    def set_real_die(self, real: bool) -> None:
        """Whether people enter their throws. Computers always throw by the seed."""
        if real != self._real_die:
            self._real_die = real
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
        if self.playback.busy or self._computer.busy:
            self._announce()
        else:
            self._carry_on()

    @Slot()
    def _carry_on(self) -> None:
        """Wishes go before the next throw, even in a pause."""
        state, rules = self._shown, self.game.rules
        if self._reviewing:
            return super()._carry_on()
        if self._seconds_left() == 0 and not self._waits:
            self._wishes.append(LastRound())
        wishes = (wish for wish in self._wishes if not turns.objection(rules, state, wish))
        self._wishes = list(dict.fromkeys(wishes))
        if self._wishes and not state.routes:
            self.playback.play(self._perform(self._wishes[0]))
        elif state.turn and Leave(state.turn) in self._wishes:
            self.go_to(self._record.history.position - 1)  # a leaver need not use their throw
        else:
            super()._carry_on()
        return None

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

    def _store(self, record: LudoRecord) -> None:
        self._seconds_saved = record.seconds_played
        super()._store(record)

    def _reconsider(self) -> None:
        if self._begun and self.table.ready:
            self._carry_on()
        elif self._begun:
            self._announce()

    def _automatic_action(self) -> LudoAction | None:
        if moves := self.game.choices(self._shown):
            return moves[0] if self._autoplay and len(moves) == 1 else None
        if self._auto_throw and not self._real_die:
            return self.game.chance(self._shown, self._record.seed)
        return None

    def _plays_by_itself(self) -> bool:
        return super()._plays_by_itself() or (self._auto_throw and not self._real_die)

    def _needs_worker(self, level: Level) -> bool:
        return level is Level.EXPERT

    def _jump(self) -> None:
        self._begun, self._carried = True, []
        self._traces = Traces.of(self._record.history.in_force)
        if self.game.minutes and not self.clock.isActive():
            self.clock.start()
        super()._jump()

    @property
    def _pace(self) -> pace.Pace:
        return pace.COMPUTER if self._is_computers_turn(self._shown) else pace.PERSON

    def _pause_before(self, action: LudoAction) -> float:
        return self._pace.before(self._shown)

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
        return self._pace.seconds(event, self._record.history.steps[-1].events)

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
