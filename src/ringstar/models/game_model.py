"""What the models of all games share: one history, and one queue through which it is shown."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, Generic, cast

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.core.game import ActionT, Event, Game, StateT
from ringstar.core.record import Record
from ringstar.core.seats import Colour, Level, Player
from ringstar.models.playback import Playback, Script, Speed, lasting, pace, run_out
from ringstar.models.table import Activity, Evening, GameT, Table, Wait
from ringstar.models.worker import Worker

_PAUSE_S = 0.35
_LONGEST_STILL_S = 0.7


class GameModel(QObject, Generic[GameT, StateT, ActionT]):
    """A game in play: it takes people's actions, runs the computers, and tells the views.

    An action is applied and saved at once, and then shown event by event. Connect the views, then
    call `begin`. A slot called when it is not a person's turn to act does nothing, so no double
    click or held key can act twice.
    """

    record_changed = Signal(Record)
    """The whole game as it is to be saved. It runs ahead of the picture: not for views."""
    table_changed = Signal(Table)
    """Once for each change, and whenever the position is set."""
    event_started = Signal(Event)
    event_progressed = Signal(float)
    event_shown = Signal(Event)
    """The event's animation is over, and the table already includes it."""
    history_moved = Signal(Sequence)
    """The position was set rather than played to. Carries the steps in force."""
    undone = Signal(Sequence)
    """With whose turn it was at each step that an undo took back, the earliest first."""

    def __init__(self, record: Record[StateT, ActionT], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._record = record
        self._shown = record.history.state
        self._announced: Table[GameT, StateT] | None = None
        self._before_review: int | None = None
        self._waits: set[Wait] = set() if record.history.at_end else {Wait.REWOUND}
        self._about_to_act = False
        self.playback = Playback(self)
        self.playback.finished.connect(self._carry_on)
        self._computer = Worker(self)
        self._computer.finished.connect(self._perform_unasked)
        self._computer.failed.connect(self._on_computer_failed)

    @property
    def record(self) -> Record[StateT, ActionT]:
        return self._record

    @property
    def game(self) -> GameT:
        return cast(GameT, self._record.game)

    @property
    def table(self) -> Table[GameT, StateT]:
        history = self._record.history
        return Table(
            self.game,
            self._record.players,
            self._shown,
            self._activity(),
            can_undo=history.position > 0,
            can_redo=not history.at_end,
            wait=next((wait for wait in Wait if wait in self._waits), None),
            paused=Wait.PAUSED in self._waits,
            can_step=self._can_step(),
            plays_by_itself=self._plays_by_itself(),
            evening=self._evening(),
        )

    def rematch(self) -> Record[StateT, ActionT]:
        """A new game for the same players."""
        return self._record.following()

    def repeat(self) -> Record[StateT, ActionT]:
        """A new game with this very set-up, for a game whose `rematch` draws another."""
        return self.rematch()

    @Slot()
    def begin(self) -> None:
        """Tell the views everything, and play whatever plays itself."""
        self._jump()

    @Slot()
    def close(self) -> None:
        """For good: whatever still reaches it before it is deleted is neither saved nor shown."""
        self.playback.cancel()
        self._computer.close()
        self.blockSignals(True)

    @Slot()
    def skip(self) -> None:
        """Finish the animation in hand, or let a waiting computer act."""
        if self._activity() is Activity.PAUSED:
            self.step()
        else:
            self.playback.skip()

    @Slot(bool)
    def set_paused(self, paused: bool) -> None:
        """Computers and automatic moves wait. People may still act."""
        if Wait.PAUSED in self._waits and not paused:
            self._waits -= {Wait.REWOUND, Wait.FAILED}
        self._set_wait(Wait.PAUSED, paused)

    @Slot(bool)
    def set_held(self, held: bool) -> None:
        """As a pause, for as long as a dialog is open."""
        self._set_wait(Wait.DIALOG, held)

    @Slot()
    def step(self) -> None:
        """Play the one action that is waiting. Unless the players have paused, play goes on."""
        if self._can_step():
            self.playback.skip()
        if self._can_step():
            self._waits -= {Wait.REWOUND, Wait.FAILED}
            self._play_unasked()
            self._announce()

    @property
    def undo_position(self) -> int:
        return self._decision(reversed(range(self._record.history.position)), otherwise=0)

    @Slot()
    def undo(self) -> None:
        self.go_to(self.undo_position)

    @Slot()
    def redo(self) -> None:
        history = self._record.history
        end = len(history.steps)
        self.go_to(self._decision(range(history.position + 1, end), otherwise=end))

    @Slot(int)
    def go_to(self, position: int) -> None:
        history = self._record.history.at(position)
        undone = range(history.position, self._record.history.position)
        if history.position != self._record.history.position:
            self._record = replace(self._record, history=history)
            if not self._reviewing:
                self._waits -= {Wait.REWOUND, Wait.FAILED}
                if not history.at_end:
                    self._waits.add(Wait.REWOUND)
                self._store(self._record)
            self._jump()
            if undone and not self._reviewing:
                self.undone.emit([history.state_at(each).turn for each in undone])

    @Slot(bool)
    def set_reviewing(self, reviewing: bool) -> None:
        """A review moves by `go_to` alone, is never saved, and ends where it began."""
        if reviewing != self._reviewing:
            self._record = self._unreviewed(self._record)
            self._before_review = self._record.history.position if reviewing else None
            self._computer.close()  # no computer plays during a review
            self._jump()

    def set_player(self, *seats: Player) -> None:
        """Put each in the seat of their colour."""
        self._store(self._record.reseated(seats))
        self._waits.discard(Wait.FAILED)
        self._jump()

    def set_game(self, game: Game[StateT, ActionT]) -> None:
        """One in which the actions so far come out as they did."""
        self._store(replace(self._record, history=replace(self._record.history, game=game)))
        self._announce()

    # What each game fills in. It offers the first four through `_evening`.

    def call_last_round(self) -> None:
        """Like joining and leaving, it may be asked at any moment, and is done when it can be."""

    def leave(self, colour: Colour) -> None:
        """Take that player's pieces off the table."""

    def join(self, player: Player) -> None:
        """Give a latecomer one of the open seats."""

    def play_on(self) -> None:
        """Take up a game that is won, for the other places."""

    def _evening(self) -> Evening:
        return Evening()

    def _duration(self, event: Event) -> float:
        """Seconds at normal speed."""
        raise NotImplementedError

    def _revealed(self, shown: StateT, event: Event) -> StateT:
        """What is on the table once `event` has been seen."""
        raise NotImplementedError

    def _automatic_action(self) -> ActionT | None:
        """What happens for a person without their asking."""
        return None

    def _plays_by_itself(self) -> bool:
        return any(player.computer for player in self._record.players)

    def _pause_before(self, action: ActionT) -> float:
        """Seconds before an action that nobody clicked for, so that it can be followed."""
        return _PAUSE_S

    def _hesitate(self, action: ActionT, seconds: float) -> Script:
        """What is seen during that pause."""
        return lasting(seconds)

    def _pause_after(self) -> float:
        """Seconds between an action's last event and the next turn."""
        return 0.0

    def _needs_worker(self, level: Level) -> bool:
        """False for a computer that chooses too quickly to be worth another process."""
        return True

    def _is_choice(self, state: StateT) -> bool:
        return bool(self._record.game.choices(state))

    def _on_jumped(self) -> None:
        """The position was set; bring up to date whatever else the views are told."""

    def _show(self, event: Event) -> Script:
        self.event_started.emit(event)
        seconds = self._duration(event)
        if not pace.reduced:
            yield from lasting(seconds, self.event_progressed.emit)
        else:
            run_out(lasting(seconds, self.event_progressed.emit))
            yield from lasting(min(seconds, _LONGEST_STILL_S))
        self._shown = self._revealed(self._shown, event)
        self._announce()
        self.event_shown.emit(event)

    # The one path of every action.

    def _act(self, action: ActionT) -> None:
        """For a person's slots."""
        if self._activity() is Activity.READY:
            self.playback.play(self._perform(action))

    def _perform(self, action: ActionT, pause_s: float = 0.0) -> Script:
        self._announce()
        self._about_to_act = True
        yield from self._hesitate(action, pause_s)
        self._about_to_act = False
        self._waits.discard(Wait.REWOUND)
        history = self._record.history.after(action)
        self._store(replace(self._record, history=history))
        for event in history.steps[-1].events:
            yield from self._show(event)
        self._shown = history.state
        yield from lasting(self._pause_after())

    @Slot()
    def _carry_on(self) -> None:
        if self._shown.turn is None:
            self._computer.close()
        elif not (self._waits or self._reviewing):
            self._play_unasked()
        self._announce()

    def _play_unasked(self) -> None:
        game, state = self._record.game, self._shown
        level = self._computer_to_play(state)
        if level is None:
            action = self._automatic_action()
        elif len(choices := game.choices(state)) <= 1:
            action = choices[0] if choices else game.chance(state, self._record.seed)
        else:
            from ringstar.games.computers import choose

            # With no animation, only the wait for a worker lets the window draw and take keys.
            if self._needs_worker(level) or pace.speed is Speed.NONE:
                self._computer.start(choose, game, state, level, random.Random())
                return
            action = choose(game, state, level, random.Random())
        if action is not None:
            self._perform_unasked(action)

    @Slot(object)
    def _perform_unasked(self, action: ActionT) -> None:
        self.playback.play(self._perform(action, self._pause_before(action)))

    @Slot()
    def _on_computer_failed(self) -> None:
        self._set_wait(Wait.FAILED, True)

    def _set_wait(self, wait: Wait, holds: bool) -> None:
        if holds == (wait in self._waits):
            return
        self._waits ^= {wait}
        if holds:
            # An action that has been applied is shown to its end; one that has not is dropped.
            self._computer.cancel()
            if self._about_to_act:
                self._about_to_act = False
                self.playback.cancel()
        if self._announced is None:
            return  # not begun
        if self.playback.busy or self._computer.busy:
            self._announce()
        else:
            self._carry_on()

    def _can_step(self) -> bool:
        if not self._waits or Wait.DIALOG in self._waits or self._reviewing or self._computer.busy:
            return False
        return self._shown.turn is not None and (
            self.playback.busy
            or self._is_computers_turn(self._shown)
            or self._automatic_action() is not None
        )

    def _decision(self, positions: Iterable[int], otherwise: int) -> int:
        def is_a_persons_choice(position: int) -> bool:
            state = self._record.history.state_at(position)
            return self._is_choice(state) and not self._is_computers_turn(state)

        return next(filter(is_a_persons_choice, positions), otherwise)

    def _jump(self) -> None:
        self.playback.cancel()
        self._computer.cancel()
        self._about_to_act = False
        self._shown, self._announced = self._record.history.state, None
        self._announce()
        self._on_jumped()
        self.history_moved.emit(self._record.history.in_force)
        if not (self.playback.busy or self._computer.busy):  # a listener may have let play go on
            self._carry_on()

    def _store(self, record: Record[StateT, ActionT]) -> None:
        self._record = record
        self.record_changed.emit(self._unreviewed(record))

    @property
    def _reviewing(self) -> bool:
        return self._before_review is not None

    def _unreviewed(self, record: Record[StateT, ActionT]) -> Record[StateT, ActionT]:
        if self._before_review is None:
            return record
        return replace(record, history=record.history.at(self._before_review))

    def _announce(self) -> None:
        if (table := self.table) != self._announced:
            self._announced = table
            self.table_changed.emit(table)

    def _is_computers_turn(self, state: StateT) -> bool:
        return self._computer_to_play(state) is not None

    def _computer_to_play(self, state: StateT) -> Level | None:
        return None if state.turn is None else self._record.player(state.turn).computer

    def _activity(self) -> Activity:
        if self.playback.busy:
            return Activity.SHOWING
        if self._reviewing:
            return Activity.REVIEWING
        if self._shown.turn is None:
            return Activity.OVER
        if self._is_computers_turn(self._shown):
            waiting = self._waits and not self._computer.busy
            return Activity.PAUSED if waiting else Activity.THINKING
        return Activity.READY


AnyModel = GameModel[Any, Any, Any]
