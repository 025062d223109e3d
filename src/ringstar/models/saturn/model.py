"""Saturn's model: levelling, feeling, placing, hints, and the swing's clock."""

import math
import random
from collections.abc import Callable
from dataclasses import replace
from itertools import islice

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.core.game import Event
from ringstar.core.history import History
from ringstar.core.record import Record
from ringstar.core.seats import Colour
from ringstar.games.saturn import events, levelling
from ringstar.games.saturn.advice import Advice, advise
from ringstar.games.saturn.assistance import Assistance
from ringstar.games.saturn.feel import TOUCHES, Dip
from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.highlights import Highlight, highlights
from ringstar.games.saturn.holemap import holds_thanks_to
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import EMPTY, Placement, Rig
from ringstar.games.saturn.rolling import ROLL_S
from ringstar.games.saturn.state import SaturnState
from ringstar.models.game_model import GameModel
from ringstar.models.playback import Script, lasting, together
from ringstar.models.saturn.feeler import Feeler
from ringstar.models.saturn.hand import Hand
from ringstar.models.saturn.leveller import Leveller
from ringstar.models.saturn.meter import Meter
from ringstar.models.saturn.swinging import Swinging
from ringstar.models.table import Activity, Evening, Table
from ringstar.models.worker import Worker

SaturnRecord = Record[SaturnState, Placement]
SaturnTable = Table[Saturn, SaturnState]

_SECONDS: dict[type[Event], float] = {
    events.Held: 0.8,
    events.Tipped: ROLL_S,
    events.Returned: 0.55,
    events.Skipped: 1.4,
    events.NothingHolds: 1.4,
}
_LINK_S = 1.5
_COMPUTER_TOUCHES_S = 0.75
_OTHER_TOUCHES = (0, 0, 0, 1, 1, 1, 2, 3)
_BLUNDER = 0.5  # of the way to the table, under a touch


class SaturnModel(GameModel[Saturn, SaturnState, Placement]):
    """A game of Saturn in play, with a part for each thing that its views show."""

    pose_changed = Signal(Pose)
    """Every frame of a swing or a lean."""
    hint_started = Signal()
    hint_failed = Signal()
    hint_changed = Signal(Advice)
    """For the position on show, or None once there is none and none is coming."""

    touches: float = TOUCHES
    """What the help `feel` gives in a turn."""

    def __init__(self, record: SaturnRecord, parent: QObject | None = None) -> None:
        super().__init__(record, parent)
        self.pose = Pose(self.game.rig)
        self.helper: Placement | None = None
        """The ball without which the latest that held would have tipped."""
        self._adviser = Worker(self)
        self._adviser.finished.connect(self._on_advised)
        self._adviser.failed.connect(self._on_hint_failed)
        self.hand = Hand(self.game, self._shown, self)
        self.feeler = Feeler(self._shown, self.rest_pose, self)
        self.meter, self.swinging = Meter(self.pose, self), Swinging(self)
        self.leveller = Leveller(self.game.rig, self)
        self.likes_levelling: Callable[[], bool] = lambda: False
        """Whether the household begins its matches by levelling."""
        self._connect_parts()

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
    def leans(self) -> dict[Placement, Dip]:
        """What each touched hole's mark shows."""
        hidden = self._reviewing or self._shown.turn is None or self._shown.trying
        return {} if hidden else self.feeler.leans(self.hand.ball)

    @property
    def skipped(self) -> set[Colour]:
        """Who has been seen to be skipped, and has had no turn since."""
        history, waiting = self._record.history, set()
        for step in history.in_force[: None if self._shown == history.state else -1]:
            waiting |= {each.colour for each in step.events if isinstance(each, events.Skipped)}
            waiting = waiting - {step.state.turn} if step.state.turn else set()
        return waiting

    def highlights(self) -> tuple[Highlight, ...]:
        return highlights(self.game, self._record.history.in_force)

    def rematch(self) -> SaturnRecord:
        """With the start passed on, and another rig if this one was fresh and no match goes on."""
        record, state = self.repeat(), self._record.history.state
        game = self.game.rematch(state, record.seed)
        people = any(not player.computer for player in record.players)
        if game.match and self.game.rematch_draws_rig(state) and people and self.likes_levelling():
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
    def press(self, placement: Placement) -> None:
        """Touch that hole with the ball in hand, or only aim at it. The same again lets go."""
        if placement == self.feeler.aimed:
            self.place(placement)
        elif (offer := self.hand.balls.offer) and placement in offer.placements:
            self.feeler.aim(placement, self.pose)

    @Slot()
    def lift(self) -> None:
        """Take a person's ball out of its hole again."""
        if self.table.ready and self.feeler.aimed:
            self.feeler.aim(None, self.pose)

    @Slot(Placement)
    def place(self, placement: Placement) -> None:
        if placement in self.choices:
            self._drop_hint()
            self._act(placement)

    @Slot()
    def ask_for_hint(self) -> None:
        if self.choices and not self._adviser.busy:
            self.hint_started.emit()
            self._adviser.start(advise, self.game, self._shown)

    @Slot(Colour, Assistance)
    def set_assistance(self, colour: Colour, level: Assistance) -> None:
        self.lift()
        self.set_game(replace(self.game, assistance={**self.game.assistance, colour: level}))

    def call_last_round(self) -> None:
        """The match ends with the game in hand."""
        if self.table.evening.can_call_last_round:
            self.set_game(self.game.ending_early())

    @Slot(Rig)
    def _keep_trims(self, rig: Rig) -> None:
        if self.game.levelling:
            self.set_game(replace(self.game, rig=rig))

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
        self.history_moved.connect(lambda: self.meter.jump(self.pose))
        self.feeler.changed.connect(self._show_touch)
        self.pose_changed.connect(self.meter.follow)
        self.swinging.moved.connect(self._set_pose)
        self.hand.picked.connect(self.lift)
        self.feeler.leaned.connect(self._set_pose)
        self.leveller.sway.moved.connect(self._set_pose)
        self.leveller.adjusted.connect(self._keep_trims)
        self.leveller.finished.connect(self._start_play)

    @Slot()
    def _follow_table(self) -> None:
        if not self._reviewing:  # which leaves the turn's touches as they are
            self.feeler.follow(self._shown, self.rest_pose, self._touches_of(self._shown.turn))
        if self.feeler.aimed and not self.playback.busy and not self.table.ready:
            self.feeler.aim(None, self.pose)  # a computer was paused while it touched
        self.hand.follow(self.game, self._shown, self.reach)
        self._show_touch()

    @Slot()
    def _show_touch(self) -> None:
        rest = self.rest_pose if self.feeler.held else None
        self.meter.touch(rest, let_go=self._shown.trying is not None)

    @Slot(Event)
    def _start_event(self, event: Event) -> None:
        self.hand.start_event(event)
        if isinstance(event, events.Held):
            self.helper = holds_thanks_to(self.game.rig, self._shown.load, event.placement)

    def _touches_of(self, colour: Colour | None) -> float:
        if colour is None or self.game.levelling:
            return 0
        if self._record.player(colour).computer:
            return TOUCHES
        by_help = {Assistance.GAUGE: 0, Assistance.FEEL: self.touches}
        return by_help.get(self.game.assistance_for(colour), math.inf)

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

    def _evening(self) -> Evening:
        match = self.game.match
        return Evening(
            last_round=bool(match and match.is_last_game and self._shown.turn),
            can_call_last_round=self.game.can_end_early and not self._reviewing,
        )

    def _duration(self, event: Event) -> float:
        linked = isinstance(event, events.Held) and self.helper
        return _LINK_S if linked else _SECONDS.get(type(event), 0.0)

    def _hesitate(self, action: Placement, seconds: float) -> Script:
        """A computer touches tempting holes that would tip, and then its own.

        It spends every touch before a blunder, which nobody would let go having felt it.
        """
        if not seconds:
            return
        game, state, feeler = self.game, self._shown, self.feeler
        others = [p for p in game.choices(state) if p.ball is action.ball and p != action]
        random.shuffle(others)
        others.sort(key=lambda each: game.points(each) < game.points(action))
        new = (each for each in others if not feeler.is_free(each))
        too_much = (each for each in new if not game.rest_pose_after(state, each).hangs_free)
        count = TOUCHES if feeler.lean(action).share > _BLUNDER else random.choice(_OTHER_TOUCHES)
        for placement in (*islice(too_much, round(min(count, feeler.left))), action):
            self.feeler.aim(placement, self.pose)
            yield from lasting(_COMPUTER_TOUCHES_S)

    def _revealed(self, shown: SaturnState, event: Event) -> SaturnState:
        match event:
            case events.Placed(placement=placement):
                return replace(shown, trying=placement)
            case events.Held(colour, placement):
                placed = {**shown.placed, placement: colour}
                return replace(shown, placed=placed, trying=None, tipped=EMPTY)
            case events.Returned(placement=placement):
                return replace(shown, trying=None, tipped=shown.tipped | {placement})
        return shown

    def _show(self, event: Event) -> Script:
        beside = self.swinging.accompany(event, self.pose, self._shown.load)
        yield from together(super()._show(event), beside)
        if isinstance(event, events.Placed):
            self.feeler.let_go()
            yield from self.swinging.let_go(self.pose, self._shown.load | {event.placement})

    @Slot(Pose)
    def _set_pose(self, pose: Pose) -> None:
        self.pose = pose
        self.pose_changed.emit(pose)
