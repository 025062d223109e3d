"""The scene as a game is played on it: holes to feel and choose, and what came of it."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from PySide6.QtCore import QDeadlineTimer, QEvent, QPointF, QRectF, Signal, Slot
from PySide6.QtGui import QColor, QInputDevice, QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from ringstar.core.game import Event
from ringstar.games.saturn import events
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.review import Turn
from ringstar.games.saturn.rig import Placement, Size
from ringstar.games.saturn.tips import Tip
from ringstar.games.saturn.vectors import Vector
from ringstar.models.saturn.hand import Offer
from ringstar.models.saturn.model import SaturnModel
from ringstar.views.common.targets import Target
from ringstar.views.common.theme import Materials
from ringstar.views.saturn import terms
from ringstar.views.saturn.callouts import ALARM, Callouts, hole_of
from ringstar.views.saturn.hole_words import HoleWords
from ringstar.views.saturn.render import marks
from ringstar.views.saturn.render.scene import Mark
from ringstar.views.saturn.render.sketch import Hole, Sketch
from ringstar.views.saturn.scene_view import SceneView

_FELT_AFTER_MS = 450  # a finger that lifts sooner has only tapped


class Board(SceneView):
    """The rings in play: offers holes to the ball in hand, and marks what happened."""

    placement_pointed = Signal(Placement)
    """Or None."""
    placement_chosen = Signal(Placement)
    ghost_changed = Signal(Pose)
    """The pose being previewed, or None."""

    def __init__(self, model: SaturnModel, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.words = HoleWords(model, self)
        self.offer: Offer | None = None
        self.explained: Tip | None = None
        """The latest tip, until the next player gets to work."""
        self.hinted: Placement | None = None
        self.compared: Turn | None = None
        self.ghost: Pose | None = None
        self._model, self._outcome = model, model.outcome
        self._hint_caption = ""
        self._tray_at: QPointF | None = None
        self._listed: list[Target] = []
        self._steady: Sketch | None = None
        self._finger: QDeadlineTimer | None = None
        """While one is down on the holes: from when lifting it lets the ball go."""
        self._tapped: Hashable | None = None
        """The hole over which a tap has left the ball."""
        self.show_pose(model.pose)
        self.activated.connect(self._on_activated)
        self.pointed_changed.connect(self._on_pointed)
        model.pose_changed.connect(self.show_pose)
        model.outcome.changed.connect(self.update)
        model.feeler.changed.connect(self.update)
        model.event_started.connect(self._on_event)
        model.history_moved.connect(self._show_balls)
        model.hand.changed.connect(self._show_balls)
        model.hand.picked.connect(self._on_picked)
        model.outcome.tips_changed.connect(self._on_tips)

    @property
    def tipped(self) -> Size | None:
        return self._outcome.tipped

    @property
    def steady(self) -> Sketch:
        """Without the held ball, or its hole would run away from the pointer."""
        if not self.offer:
            return self.sketch
        pose, projection = self._model.rest_pose, self.sketch.projection
        if not self._steady or (self._steady.pose, self._steady.projection) != (pose, projection):
            self._steady, self._listed = Sketch(pose, projection, self.balls), []
        return self._steady

    def invite(self, placement: Placement | None, caption: str) -> None:
        """Mark a placement of the ball in hand, and point the keyboard at it: Enter plays it."""
        self.hinted, self._hint_caption = placement, caption
        if placement:
            self.point_with_keyboard(hole_of(placement))
        self.update()

    def compare(self, turn: Turn | None) -> None:
        """Show what was tried in that turn beside what was better."""
        self.compared = turn
        self.update()

    def point_to_tray(self, at: QPointF) -> None:
        """For someone who clicks the rings with no ball in hand."""
        self._tray_at = at
        self.update()

    def is_far_back(self, placement: Placement) -> bool:
        return self.sketch.hole_point(hole_of(placement)).y() < 0.42 * self.height()

    def list_targets(self) -> list[Target]:
        """Every hole, so that a screen reader finds the placed balls too."""
        at_rest = self.offer and self.steady is not self.sketch
        if (at_rest or self._model.playback.busy or self._model.game.levelling) and self._listed:
            return self._listed  # a swing or a lean has no time to spare
        offered = {hole_of(each) for each in self.offer.placements} if self.offer else set()
        self._listed = [
            replace(
                self.hole_target(hole, self.words.name(hole, self.camera)), enabled=hole in offered
            )
            for hole in map(Hole._make, self.pose.rig.holes())
        ]
        return self._listed

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A finger has no hover, so it feels by a touch, and lets go by a lift or a second tap."""
        by_finger = event.deviceType() is QInputDevice.DeviceType.TouchScreen
        worth_a_look = self.offer and (self.offer.leans or self.offer.forecasts)
        if by_finger and worth_a_look and self.target_at(event.position()) is not None:
            self.point_with_mouse(event.position())
            self._finger = QDeadlineTimer(0 if self._tapped else _FELT_AFTER_MS)
            self.update()
        else:
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._tapped:
            self.mousePressEvent(event)
        else:
            super().mouseDoubleClickEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._finger is None:
            super().mouseMoveEvent(event)
        else:
            self.point_with_mouse(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        finger, self._finger = self._finger, None
        if finger is None:
            super().mouseReleaseEvent(event)
        elif finger.hasExpired() and self.pointed:
            self.activated.emit(self.pointed)
        else:
            self._tapped = self.pointed
            self.update()

    def leaveEvent(self, event: QEvent) -> None:
        if not self._tapped:
            super().leaveEvent(event)

    def paint_focus(self, painter: QPainter) -> None:
        """The held ball shows where the keyboard points, and leans with its hole."""

    def paint_over_rig(self, painter: QPainter) -> None:
        area, sketch = QRectF(self.rect()), self.sketch
        callouts = Callouts(painter, sketch, area, self.turns)
        if (tip := self.explained) and tip.lay_at and self.tipped is None:
            marks.draw_lay_down(painter, sketch, tip.lay_at)
        for point, colour in self._contacts()[-1:] if self.tipped is None else ():
            marks.draw_touch(painter, sketch, point, self._contact_text(), area, colour)
        if (scored := self._outcome.scored) and scored in self.balls:
            callouts.label(scored, [f"+{self._model.game.points(scored)}"], Materials.safe)
        if self.ghost:
            marks.draw_ghost(painter, self.ghost, sketch.projection)
        self._paint_advice(callouts)
        self._paint_held_ball(callouts)
        if self._tray_at is not None:
            callouts.point_beyond(self._tray_at, self.tr("Pick a ball first"))

    def _paint_held_ball(self, callouts: Callouts) -> None:
        if self.offer and (pointed := self._pointed_placement()):
            hinted, lines = pointed == self.hinted, self.words.facts(pointed)
            if self._tapped:
                lines.append(self.tr("Tap again to let go"))
            elif self._finger is not None:
                lines.append(self.tr("Lift to let go, or slide off"))
            callouts.held_ball(pointed, self.offer.colour)
            lines = [self._hint_caption, *lines] if hinted else lines
            callouts.label(pointed, lines, Materials.glow if hinted else Materials.paper)
        elif (held := self._model.feeler.held) and not self._model.hand.balls.in_flight:
            callouts.held_ball(held, self._model.table.state.turn)

    def _paint_advice(self, callouts: Callouts) -> None:
        """One thing at a time: the review's better hole, a hint, or why the last ball tipped."""
        if (turn := self.compared) and turn.better:
            callouts.compare(turn.colour, *self.words.comparison(turn, turn.better))
        elif turn:
            callouts.ball(turn.placement, turn.colour, ALARM)
            callouts.label(turn.placement, [self.tr("Tipped!")], ALARM)
        elif self.hinted:
            if hole_of(self.hinted) != self.pointed:
                callouts.ball(self.hinted, self._model.hand.balls.chooser, Materials.glow)
                callouts.label(self.hinted, [self._hint_caption], Materials.glow)
        elif (tip := self.explained) and self.pointed is None and not self._model.feeler.held:
            callouts.explain(tip, [self.tr("Tipped!"), *filter(None, [terms.how_far(tip)])])

    def _pointed_placement(self) -> Placement | None:
        hole = self.pointed
        return Placement(self.offer.ball, *hole) if self.offer and isinstance(hole, Hole) else None

    def _hole_marks(self) -> dict[Hole, Mark]:
        found: dict[Hole, Mark] = {
            hole_of(tip.placement): marks.failed for tip in self._model.outcome.tips
        }
        for placement in self.offer.recommended if self.offer else ():
            found[hole_of(placement)] = marks.recommended
        taken = set(map(hole_of, self._model.hand.balls.on_rings))
        return {hole: mark for hole, mark in found.items() if hole not in taken}

    def _contacts(self) -> list[tuple[Vector, QColor]]:
        """Amber while a ring may yet come free, and red only once it is known to stay down."""
        pose = self.pose
        if self.tipped is not None:
            return [(pose.lowest_point(ring), Materials.alarm) for ring in pose.touching]
        return [(point, Materials.glow) for point in self._outcome.brushes.values()]

    def _contact_text(self) -> str:
        return self.tr("Only a brush") if self._outcome.scored else self.tr("Touched…")

    @Slot()
    def _show_balls(self) -> None:
        balls = self._model.hand.balls
        self.offer, self._tray_at, self._listed = balls.offer, None, []
        self._steady = self._finger = self._tapped = None
        self.show_rig(self.pose, balls.on_rings, self._hole_marks())
        self._on_pointed()

    @Slot(Event)
    def _on_event(self, event: Event) -> None:
        if isinstance(event, events.Placed):
            self.hinted = None
            self.explained = None

    @Slot(Sequence)
    def _on_tips(self, tips: Sequence[Tip]) -> None:
        self.explained = tips[-1] if tips else None
        self._show_balls()

    @Slot()
    def _on_picked(self) -> None:
        self.explained = None

    @Slot(Hashable)
    def _on_activated(self, hole: Hashable) -> None:
        if self.offer and isinstance(hole, Hole):
            self.placement_chosen.emit(Placement(self.offer.ball, *hole))

    @Slot()
    def _on_pointed(self) -> None:
        placement = self._pointed_placement()
        self.placement_pointed.emit(placement)
        if self._finger is not None:
            self._finger.setRemainingTime(_FELT_AFTER_MS)
        if self.pointed != self._tapped:
            self._tapped = None
        forecast = self.offer.forecasts.get(placement) if self.offer and placement else None
        if (ghost := forecast.pose if forecast else None) != self.ghost:
            self.ghost = ghost
            self.ghost_changed.emit(ghost)
