"""Saturn's model: levelling, feeling, placing, hints, and the swing's clock."""

import random
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.core.game import Event
from ringstar.core.history import History
from ringstar.core.record import Record
from ringstar.core.seats import Colour
from ringstar.games.saturn import events, levelling
from ringstar.games.saturn.advice import Advice, advise
from ringstar.games.saturn.assistance import Assistance
from ringstar.games.saturn.feel import felt_pose
from ringstar.games.saturn.game import Saturn, tipped
from ringstar.games.saturn.highlights import Highlight, highlights
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Placement, Rig
from ringstar.games.saturn.rolling import ROLL_S
from ringstar.games.saturn.state import SaturnState
from ringstar.games.saturn.tips import Tip, explain
from ringstar.models.game_model import GameModel
from ringstar.models.playback import Script, lasting, pace, together
from ringstar.models.saturn.feeler import Feeler
from ringstar.models.saturn.hand import Balls, Hand
from ringstar.models.saturn.leveller import Leveller
from ringstar.models.saturn.meter import Meter
from ringstar.models.saturn.outcome import Outcome
from ringstar.models.saturn.scoreboard import scoreboard
from ringstar.models.saturn.swinging import Swinging
from ringstar.models.table import Activity, Table
from ringstar.models.worker import Worker

SaturnRecord = Record[SaturnState, Placement]
SaturnTable = Table[Saturn, SaturnState]

_SECONDS: dict[type[Event], float] = {
    events.Placed: 0.4,
    events.Held: 0.45,
    events.Tipped: ROLL_S,
    events.Returned: 0.55,
    events.Skipped: 1.4,
    events.NothingHolds: 1.4,
}
_LET_GO_S = 0.08  # a ball that was felt has no way to fly
_COMPUTER_FEELS_S = 0.45


class SaturnModel(GameModel[Saturn, SaturnState, Placement]):
    """A game of Saturn in play, with a part for each thing that its views show."""

    pose_changed = Signal(Pose, float)
    """Every frame of a swing or a lean, and the seconds of them shown so far."""
    person_placed = Signal()
    hint_started = Signal()
    hint_failed = Signal()
    hint_changed = Signal(Advice)
    """For the position on show, or None once there is none and none is coming."""

    def __init__(self, record: SaturnRecord, parent: QObject | None = None) -> None:
        super().__init__(record, parent)
        self._pose = Pose(self.game.rig)
        self._swung_s = 0.0
        self._adviser = Worker(self)
        self._adviser.finished.connect(self._on_advised)
        self._adviser.failed.connect(self._on_hint_failed)
        self.scoreboard = scoreboard(self.game, self._shown)
        self.hand, self.feeler = Hand(self.game, self._shown, self), Feeler(self)
        self.meter, self.outcome = Meter(self._pose, self), Outcome(self._pose, self)
        self.swinging = Swinging(self)
        self.leveller = Leveller(self.game.rig, self)
        self.likes_levelling: Callable[[], bool] = lambda: False
        """Whether the household begins its matches by levelling."""
        self._connect_parts()

    @property
    def pose(self) -> Pose:
        return self._pose

    @property
    def rest_pose(self) -> Pose:
        """Of the balls that have been seen to hold."""
        return self.game.rest_pose(self._shown)

    @property
    def choices(self) -> tuple[Placement, ...]:
        """What a person may try now."""
        return self.game.choices(self._shown) if self.table.ready else ()

    @property
    def reach(self) -> tuple[Placement, ...]:
        """Where a person may hold a ball now."""
        return self.choices

    @property
    def rematch_draws_rig(self) -> bool:
        return self.game.rematch_draws_rig(self._record.history.state)

    def highlights(self) -> tuple[Highlight, ...]:
        return highlights(self.game, self._record.history.in_force)

    def explain(self, event: Event) -> Tip | None:
        """None unless it is a tip of this game."""
        steps = self._record.history.steps if isinstance(event, events.Tipped) else ()
        # By identity, since the same try can tip by another margin later in the game.
        found = (n for n, step in enumerate(steps) if any(each is event for each in step.events))
        return next(map(self._tip_at, found), None)

    def rematch(self) -> SaturnRecord:
        """With the start passed on, and another rig if this one was fresh and no match goes on."""
        record = self.repeat()
        game = self.game.rematch(self._record.history.state, record.seed)
        people = any(not player.computer for player in record.players)
        if game.match and self.rematch_draws_rig and people and self.likes_levelling():
            game = replace(game, rig=levelling.uneven(game.rig, record.seed), levelling=True)
        return replace(record, history=History(game))

    def repeat(self) -> SaturnRecord:
        """The same rings, levelled as they are, with the start passed on."""
        game = self.game.following(self._record.history.state)
        return Record(self._record.players, History(game))

    @Slot()
    def begin(self) -> None:
        super().begin()
        if self.game.levelling and not self.leveller.crooked:
            self.leveller.let_go()

    @Slot()
    def close(self) -> None:
        self.leveller.close()
        self._adviser.close()
        self.feeler.let_go()
        super().close()

    @Slot(Placement)
    def feel(self, placement: Placement | None) -> None:
        """Hold the ball in hand over that hole, or over none. It is no action."""
        if self.table.ready:
            offer = self.hand.balls.offer
            self._hold(placement if offer and placement in offer.leans else None)

    @Slot(Placement)
    def place(self, placement: Placement) -> None:
        if placement in self.choices:
            self._drop_hint()
            self.person_placed.emit()
            self._act(placement)

    @Slot()
    def ask_for_hint(self) -> None:
        if self.choices and not self._adviser.busy:
            self.hint_started.emit()
            self._adviser.start(advise, self.game, self._shown)

    @Slot(Colour, Assistance)
    def set_assistance(self, colour: Colour, level: Assistance) -> None:
        game = replace(self.game, assistance={**self.game.assistance, colour: level})
        self._store(replace(self._record, history=replace(self._record.history, game=game)))
        self._announce()

    @Slot(Rig)
    def _keep_trims(self, rig: Rig) -> None:
        if self.game.levelling:
            self._store(replace(self._record, history=History(replace(self.game, rig=rig))))
            self._announce()

    @Slot()
    def _start_play(self) -> None:
        if self.game.levelling:
            self._store(replace(self._record, history=History(replace(self.game, levelling=False))))
            self._jump()

    def _connect_parts(self) -> None:
        """Before any view, so that all are up to date when a view hears of a change."""
        self.table_changed.connect(self._follow_table)
        self.event_started.connect(self._start_event)
        self.event_shown.connect(self.hand.land)
        self.history_moved.connect(self.hand.land)
        self.history_moved.connect(lambda: self.meter.jump(self._pose))
        self.feeler.changed.connect(self._show_touch)
        self.pose_changed.connect(self.meter.follow)
        self.pose_changed.connect(self.outcome.follow)
        self.swinging.ring_touched.connect(self.outcome.brush)
        self.swinging.moved.connect(self._move)
        self.hand.changed.connect(self._on_hand_changed)
        self.feeler.leaned.connect(self._move)
        self.leveller.sway.moved.connect(self._set_pose)
        self.leveller.adjusted.connect(self._keep_trims)
        self.leveller.finished.connect(self._start_play)

    @Slot()
    def _follow_table(self) -> None:
        self.scoreboard = scoreboard(self.game, self._shown)
        if not self.playback.busy and not self.table.ready:
            self._hold(None)  # as when a computer is paused while it feels
        self.hand.follow(self.game, self._shown, self.reach)
        self._show_touch()

    @Slot()
    def _show_touch(self) -> None:
        rest = self.rest_pose if self.feeler.held else None
        self.meter.touch(rest, let_go=self._shown.trying is not None)

    @Slot(Event)
    def _start_event(self, event: Event) -> None:
        self.hand.start_event(event)
        self.outcome.start_event(event, self.explain(event))

    @Slot(Balls)
    def _on_hand_changed(self, balls: Balls) -> None:
        if balls.offer:
            self.outcome.wipe()

    def _hold(self, placement: Placement | None) -> None:
        if placement != self.feeler.held:
            rig, load = self.game.rig, self._shown.load
            goal = felt_pose(rig, load, placement) if placement else self.rest_pose
            self.feeler.hold(placement, self._pose, goal, eased=pace.animated)

    def _tip_at(self, position: int) -> Tip:
        history = self._record.history
        return explain(self.game, history.state_at(position), history.steps[position].action)

    def _tips_on_this_load(self) -> tuple[Tip, ...]:
        steps = self._record.history.in_force
        since = max((n + 1 for n, step in enumerate(steps) if not tipped(step)), default=0)
        latest = {steps[position].action: position for position in range(since, len(steps))}
        return tuple(map(self._tip_at, sorted(latest.values())))

    @Slot(Advice)
    def _on_advised(self, advice: Advice | None) -> None:
        if advice:
            self.hand.pick(advice.placement.ball)
        self.hint_changed.emit(advice)

    @Slot()
    def _on_hint_failed(self) -> None:
        self._drop_hint()
        self.hint_failed.emit()

    @Slot()
    def _drop_hint(self) -> None:
        self._adviser.cancel()
        self.hint_changed.emit(None)

    def _activity(self) -> Activity:
        # People level the rings, whoever is to play first.
        return Activity.READY if self.game.levelling else super()._activity()

    def _on_jumped(self) -> None:
        self._drop_hint()
        self.feeler.let_go()
        self.swinging.cut()
        self._set_pose(self.rest_pose.above_table())
        self.outcome.wipe()
        self.outcome.mark(self._tips_on_this_load())

    def _duration(self, event: Event) -> float:
        return _LET_GO_S if self.feeler.held else _SECONDS.get(type(event), 0.0)

    def _hesitate(self, action: Placement, seconds: float) -> Script:
        """A computer feels a tempting hole that would tip, if there is one, and then its own."""
        if not seconds:
            return
        game, state = self.game, self._shown
        others = (p for p in game.choices(state) if p.ball is action.ball and p != action)
        tempting = [each for each in others if game.points(each) >= game.points(action)]
        random.shuffle(tempting)
        too_much = (p for p in tempting[:3] if not game.rest_pose_after(state, p).hangs_free)
        for placement in filter(None, (next(too_much, None), action)):
            self._hold(placement)
            yield from lasting(_COMPUTER_FEELS_S)

    def _revealed(self, shown: SaturnState, event: Event) -> SaturnState:
        match event:
            case events.Placed(placement=placement):
                return replace(shown, trying=placement)
            case events.Held(colour, placement):
                return replace(shown, placed={**shown.placed, placement: colour}, trying=None)
            case events.Returned():
                return replace(shown, trying=None)
        return shown

    def _show(self, event: Event) -> Script:
        beside = self.swinging.accompany(event, self._pose, self._shown.load)
        yield from together(super()._show(event), beside)
        if isinstance(event, events.Placed):
            self.feeler.let_go()
            yield from self.swinging.let_go(self._pose, self._shown.load | {event.placement})

    @Slot(Pose, float)
    def _move(self, pose: Pose, seconds: float) -> None:
        self._swung_s += min(seconds, 0.5)  # a skipped swing is a short stretch of the trace
        self._set_pose(pose)

    def _set_pose(self, pose: Pose) -> None:
        self._pose = pose
        self.pose_changed.emit(pose, self._swung_s)
