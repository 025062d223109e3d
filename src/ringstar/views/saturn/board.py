"""The scene as a game is played on it: holes to touch and choose, and what came of it."""

import math
from collections.abc import Hashable
from dataclasses import replace

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, QTimer, Slot
from PySide6.QtGui import QMouseEvent, QPainter, QTransform
from PySide6.QtWidgets import QApplication, QWidget

from ringstar.core.game import Event
from ringstar.core.seats import Colour
from ringstar.games.saturn import events
from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.review import Turn
from ringstar.games.saturn.rig import Placement
from ringstar.models.saturn.hand import Offer
from ringstar.models.saturn.model import SaturnModel
from ringstar.views.common import theme
from ringstar.views.common.page.facing import frame
from ringstar.views.common.targets import Target
from ringstar.views.common.theme import Materials
from ringstar.views.saturn import touch_signs
from ringstar.views.saturn.callouts import ALARM, Callouts, hole_of
from ringstar.views.saturn.hole_words import HoleWords
from ringstar.views.saturn.render import marks
from ringstar.views.saturn.render.scene import Mark
from ringstar.views.saturn.render.sketch import Hole
from ringstar.views.saturn.scene_view import SceneView

STEADY_MS = 450
"""A press that follows another sooner than this is a double click or a tremble."""

_SIDES = ((0, 1), (-1, 0), (0.7, 0.8), (-0.7, 0.8), (-0.7, -0.8))  # of the ball, clear of the hand


class Board(SceneView):
    """The rings in play: offers holes to the ball in hand, and marks what happened."""

    def __init__(self, model: SaturnModel, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.words = HoleWords(model, self)
        self.offer: Offer | None = None
        self.scored: events.Held | None = None
        """The latest ball, if it held, until the next is lowered."""
        self.hinted: Placement | None = None
        self.compared: Turn | None = None
        self.ghost: Pose | None = None
        """The pose being previewed."""
        self.gauge: QWidget | None = None
        """On a square table it lies over a corner."""
        self._model, self._feeler = model, model.feeler
        self._hint_caption = ""
        self._tray_at: QPointF | None = None
        self._listed: list[Target] = []
        self._steady = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._steady.timeout.connect(self._on_steady)
        self._clicking_ball = False
        self._loosened: Placement | None = None
        """The ball was clicked, and goes unless that proves to be half of a double click."""
        self._pressed_at: QPointF | None = None
        """Where the ball was lowered. Its hole leans away from there, and a pointer need not."""
        self._side: tuple[float, float] = _SIDES[0]
        self.show_pose(model.pose)
        self.activated.connect(self._on_activated)
        self.pointed_changed.connect(self._on_pointed)
        self.table_clicked.connect(model.lift)
        model.pose_changed.connect(self.show_pose)
        model.event_started.connect(self._on_event)
        model.history_moved.connect(self._on_history_moved)
        model.hand.changed.connect(self._show_balls)
        model.feeler.changed.connect(self._show_balls)
        model.feeler.playback.finished.connect(self.refresh)

    @property
    def let_go_box(self) -> QRectF:
        """The button beside the ball, as its owner sees the board. Empty if there is none."""
        aimed = self._feeler.aimed
        return self._box_at(self._side) if aimed and aimed in self._model.choices else QRectF()

    @property
    def touches_box(self) -> QRectF:
        """As the player sees the board: at their left hand, unless the gauge lies there."""
        box = touch_signs.touches_box(self._frame())
        if box.intersects(self.gauge_box):
            box.moveRight(self._frame().right())
        return box

    @property
    def gauge_box(self) -> QRectF:
        """As the player sees the board, on which it lies only in a square window."""
        if not (self.gauge and self.gauge.isVisible()):
            return QRectF()
        corner = self.mapFromGlobal(self.gauge.mapToGlobal(QPointF()))
        return self._to_seen().mapRect(QRectF(self.gauge.rect()).translated(corner))

    def invite(self, placement: Placement | None, caption: str) -> None:
        """Mark a placement of the ball in hand, and point the keyboard at it."""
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

    def drop_at(self, position: QPointF) -> None:
        """A ball from the tray, as a click there."""
        if (hole := self.target_at(position)) is not None:
            self._on_activated(hole)
            self._pressed_at = position
            self.point_with_mouse(position)

    def is_far_back(self, placement: Placement) -> bool:
        return self._height(placement) < 0.42 * self._frame().height()

    def list_targets(self) -> list[Target]:
        """Every hole, so that a screen reader finds the placed balls too."""
        model = self._model
        if self._listed and (
            model.playback.busy or self._feeler.playback.busy or model.game.levelling
        ):
            return self._listed  # moving rings have no time to spare
        offered = {hole_of(each) for each in self.offer.placements} if self.offer else set()
        self._listed = [
            replace(self.hole_target(hole, name), enabled=hole in offered)
            for hole, name in self.words.names(self.camera).items()
        ]
        return self._listed

    def target_at(self, position: QPointF) -> Hashable | None:
        """The lowered ball and its button lie over the holes."""
        hole = super().target_at(position)
        if not (self.offer and (aimed := self._feeler.aimed)):
            return hole
        ball = self.sketch.ball(aimed)
        slack = QApplication.startDragDistance() if hole else theme.em(1.5)
        on_it = (
            QLineF(position, ball.centre).length() <= 1.2 * ball.radius
            or self.let_go_box.contains(self._seen(position))
            or (
                self._pressed_at is not None
                and QLineF(position, self._pressed_at).length() <= slack
            )
        )
        return hole_of(aimed) if on_it else hole

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if self._absorb_tremble(self.pointed):
            self.cancel_click()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        super().mouseDoubleClickEvent(event)
        self._absorb_tremble(self.pointed)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """A press that wanders about its hole is still a press, and turns no table."""
        on_its_hole = self.pointed is not None and self.pointed == self.target_at(event.position())
        if not (event.buttons() & Qt.MouseButton.LeftButton and on_its_hole):
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        before = self._feeler.aimed
        self._clicking_ball = not self.let_go_box.contains(self._seen(event.position()))
        super().mouseReleaseEvent(event)
        self._clicking_ball = False
        if self._feeler.aimed != before:
            self._pressed_at = event.position()
            self.point_with_mouse(event.position())

    def paint_focus(self, painter: QPainter) -> None:
        """The ball or a halo shows where the keyboard points, and leans with its hole."""

    def paint_over_rig(self, painter: QPainter) -> None:
        callouts = Callouts(painter, self.sketch, QRectF(self.rect()), self.turns)
        if (scored := self.scored) and scored.placement in self.balls:
            ball, helper = scored.placement, self._model.helper
            if helper:
                callouts.support(helper, ball)
            if self._model.table.state.trying:  # until the turn passes
                below = bool(helper and self._height(helper) < self._height(ball))  # off the link
                callouts.label(ball, [f"+{scored.points}"], Materials.safe, below=below)
        if self.ghost:
            marks.draw_ghost(painter, self.ghost, self.sketch.projection)
        self._paint_advice(callouts)
        if (table := self._model.table).state.turn and (table.ready or self._feeler.aimed):
            self._paint_ball_in_hand(painter, callouts, table.state.turn)
        if self._tray_at is not None:
            callouts.point_beyond(self._tray_at, self.tr("Pick a ball first"))

    def _paint_ball_in_hand(self, painter: QPainter, callouts: Callouts, colour: Colour) -> None:
        feeler, pointed = self._feeler, self._pointed_placement()
        if feeler.aimed:
            ball, at = self.sketch.ball(feeler.aimed), self.sketch.ball(pointed or feeler.aimed)
            in_the_way = 0 < QLineF(ball.centre, at.centre).length() < 4 * ball.radius
            painter.setOpacity(0.5 if in_the_way else 1)
            lowered, loose = bool(feeler.held), bool(self._loosened)
            callouts.held_ball(feeler.aimed, colour, lowered=lowered, loose=loose)
            painter.setOpacity(1)
        if pointed and pointed != feeler.aimed:
            if feeler.aimed or pointed in self._model.leans:  # a ball would hide the hole's mark
                marks.draw_halo(painter, self.sketch, hole_of(pointed), Materials.paper)
            else:
                callouts.held_ball(pointed, colour)
        if pointed and (pointed != feeler.aimed or self.ghost):
            hinted, lines = pointed == self.hinted, self.words.facts(pointed)
            lines = [self._hint_caption, *lines] if hinted else lines
            callouts.label(pointed, lines, Materials.glow if hinted else Materials.paper)
        painter.save()
        painter.setTransform(frame(self.rect(), self.turns or 0)[1], combine=True)
        if 0 < feeler.limit < math.inf:
            touch_signs.draw_touches(painter, self.touches_box, colour, round(feeler.left))
        if not (box := self.let_go_box).isEmpty():
            lit = pointed == feeler.aimed
            painter.setOpacity(0.35 if self._steady.isActive() else 1)
            touch_signs.draw_let_go(painter, box, colour, self.tr("Let go"), lit=lit)
        painter.restore()

    def _paint_advice(self, callouts: Callouts) -> None:
        """One thing at a time: the review's better hole, or a hint."""
        if (turn := self.compared) and turn.better:
            callouts.compare(turn.colour, *self.words.comparison(turn, turn.better))
        elif turn:
            callouts.ball(turn.placement, turn.colour, ALARM)
            callouts.label(turn.placement, [self.tr("It tipped")], ALARM)
        elif self.hinted and self.hinted not in (self._pointed_placement(), self._feeler.aimed):
            callouts.ball(self.hinted, self._model.hand.balls.chooser, Materials.glow)
            callouts.label(self.hinted, [self._hint_caption], Materials.glow)

    def _frame(self) -> QRectF:
        return frame(self.rect(), self.turns or 0)[0]

    def _to_seen(self) -> QTransform:
        """From the screen to the board as whoever is to act sees it."""
        return frame(self.rect(), self.turns or 0)[1].inverted()[0]

    def _seen(self, point: QPointF) -> QPointF:
        return self._to_seen().map(point)

    def _height(self, placement: Placement) -> float:
        return self._seen(self.sketch.ball(placement).centre).y()

    def _box_at(self, side: tuple[float, float]) -> QRectF:
        assert self._feeler.aimed
        ball, area = self.sketch.ball(self._feeler.aimed), self._frame().adjusted(4, 4, -4, -4)
        box, gap = QRectF(QPointF(), touch_signs.let_go_size(self.tr("Let go"))), 1.35 * ball.radius
        away = QPointF(side[0] * (gap + box.width() / 2), side[1] * (gap + box.height() / 2))
        box.moveCenter(self._seen(ball.centre) + away)
        box.moveLeft(max(area.left(), min(box.left(), area.right() - box.width())))
        box.moveBottom(min(box.bottom(), area.bottom()))
        return box

    def _hides(self, side: tuple[float, float]) -> int:
        """How many holes the button would cover there. A marked one counts for five."""
        margin = theme.em(0.6)
        box = self._box_at(side).adjusted(-margin, -margin, margin, margin)
        holes = [*map(Hole._make, self.pose.rig.holes()), *4 * list(self.marks)]
        return sum(box.contains(self._seen(self.sketch.hole_point(hole))) for hole in holes)

    def _pointed_placement(self) -> Placement | None:
        hole = self.pointed
        return Placement(self.offer.ball, *hole) if self.offer and isinstance(hole, Hole) else None

    def _hole_marks(self) -> dict[Hole, Mark]:
        found: dict[Hole, Mark] = {
            hole_of(each): marks.Leaned(*lean) for each, lean in self._model.leans.items()
        }
        for placement in self.offer.recommended if self.offer else ():
            found[hole_of(placement)] = marks.recommended
        filled = filter(None, (*self._model.hand.balls.on_rings, self._feeler.held))
        return {hole: found[hole] for hole in found.keys() - set(map(hole_of, filled))}

    def _absorb_tremble(self, hole: Hashable | None) -> bool:
        """Any press keeps hold of a loosened ball. True for a tremble, which begins the wait again,
        so that no run of them lets go."""
        aimed = self._feeler.aimed
        trembles = bool(aimed and hole_of(aimed) == hole and self._steady.remainingTime() > 0)
        if trembles:
            self._steady.start(STEADY_MS)
        self._loosened = None
        self.update()
        return trembles

    @Slot()
    def _on_steady(self) -> None:
        ball, self._loosened = self._loosened, None
        if ball and ball == self._feeler.aimed:
            self._model.press(ball)
        self.update()

    @Slot()
    def _show_balls(self) -> None:
        balls = self._model.hand.balls
        self.offer, self._tray_at, self._listed = balls.offer, None, []
        if self._feeler.aimed:
            self.scored = None
        self.show_rig(self.pose, balls.on_rings, self._hole_marks())
        self._on_pointed()

    @Slot()
    def _on_history_moved(self) -> None:
        self.scored = None
        self._show_balls()

    @Slot(Event)
    def _on_event(self, event: Event) -> None:
        if isinstance(event, events.BallEvent):
            self.hinted, self.scored = None, event if isinstance(event, events.Held) else None
            self.update()

    @Slot(Hashable)
    def _on_activated(self, hole: Hashable) -> None:
        if self.offer and isinstance(hole, Hole) and not self._absorb_tremble(hole):
            self._steady.start(STEADY_MS)
            placement = Placement(self.offer.ball, *hole)
            if self._clicking_ball and placement == self._feeler.aimed:
                self._loosened = placement
                return
            self._pressed_at = None
            self._model.press(placement)
            if self._feeler.aimed:
                self._side = min(_SIDES, key=self._hides)

    @Slot()
    def _on_pointed(self) -> None:
        placement = self._pointed_placement() or self._feeler.aimed
        forecast = self.offer.forecasts.get(placement) if self.offer and placement else None
        if (ghost := forecast.above_table() if forecast else None) != self.ghost:
            self.ghost = ghost
            self._model.meter.foresee(ghost)
