"""The rig on the workbench, with its weights, handles and test balls."""

import textwrap
from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QDeadlineTimer, QLineF, QPointF, QRectF, Qt, Signal, Slot
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QLabel, QWidget

from ringstar.games.saturn.rig import Placement, Size
from ringstar.models.workshop.bench import Bench, Fault
from ringstar.models.workshop.dials import PIVOT, Aspect, Dial
from ringstar.models.workshop.model import WorkshopModel
from ringstar.views.common import theme
from ringstar.views.common.targets import Target
from ringstar.views.common.theme import Materials, faded
from ringstar.views.saturn import terms as saturn_words
from ringstar.views.saturn.callouts import ALARM, hole_of
from ringstar.views.saturn.render import marks
from ringstar.views.saturn.render.outlines import annulus, circle
from ringstar.views.saturn.render.scene import Mark
from ringstar.views.saturn.render.sketch import Hole, Spot
from ringstar.views.saturn.scene_view import Drag, SceneView
from ringstar.views.saturn.weight_control import WeightControl
from ringstar.views.saturn.workshop import measure_text
from ringstar.views.saturn.workshop.handles import Handle, place_handles

_HANDLE_ROW = len(Size)
_GRIP_EM = 1.6  # enough for a finger
_RELIGHT_MS = 120
_LIGHT = circle(0.8)
_FAULT_LETTERS = 36  # to a line


def _lit_hole(painter: QPainter, spot: Spot) -> None:
    """A `Mark`: light in a hole that holds the test ball, where the others are dark."""
    painter.fillPath(spot.plane.map(_LIGHT), Materials.safe)


class WorkshopScene(SceneView):
    """The rig on its table, with weights and handles to drag, and holes to try a ball in."""

    dial_chosen = Signal(Dial)
    """A handle was chosen without being dragged."""

    home_zoom = 0.88  # leaves room for the handles

    def __init__(self, model: WorkshopModel, parent: QWidget) -> None:
        super().__init__(parent)
        keys = self.tr("Arrow keys choose a hole. Enter puts a test ball in or takes it out.")
        self.setAccessibleDescription(keys)
        # An empty label says it too, since VoiceOver passes over a plain widget.
        label = QLabel(self)
        label.setAccessibleName(keys)
        label.resize(1, 1)
        label.setUpdatesEnabled(False)
        self.handles: dict[Dial, Handle] = {}
        self._model = model
        self._ring = self._ball = Size.LARGE
        self._dragged: Dial | None = None
        self.activated.connect(self._on_activated)
        self._motion.stopped.connect(self._light)
        self._lit: dict[Hole, Mark] = {}
        self._lit_for: Bench | None = None
        self._relight = QDeadlineTimer()
        self.weights = WeightControl(model.weights, self)
        self.weights.taken.connect(model.settle)
        model.sway.moved.connect(self._show)
        model.weights.released.connect(self._light)
        self._show()

    @Slot(int)
    def choose_ring(self, ring: int) -> None:
        self._ring = Size(ring)
        self.refresh()

    @Slot(int)
    def choose_ball(self, ball: int) -> None:
        self._ball = Size(ball)
        self._light()

    def list_targets(self) -> list[Target]:
        if dial := self._dragged:  # nothing else is shown or can be chosen until it ends
            self.handles = {dial: replace(self.handles[dial], value=dial.read(self.pose.rig))}
            return list(self.targets)
        if self.weights.dragging:
            self.handles = {}
            return list(self.targets)
        rig = self.pose.rig
        placed = place_handles(rig, self._ring, self.sketch.projection, QRectF(self.rect()))
        self.handles = {each.dial: each for each in placed}
        holes, grip = [Hole(*hole) for hole in rig.holes()], theme.em(_GRIP_EM)
        still = not self._motion.under_way  # every hole's figure is too much for a moving frame
        return [
            *(self.hole_target(at, ". ".join(self._about(at)) if still else "") for at in holes),
            *(
                Target(dial, circle(grip, each.centre), ". ".join(self._about(dial)), _HANDLE_ROW)
                for dial, each in self.handles.items()
            ),
        ]

    def target_at(self, position: QPointF) -> Hashable | None:
        """The handles lie over the rig."""
        handles = (each for each in self.targets if isinstance(each.key, Dial))
        held = (each.key for each in handles if each.shape.contains(position))
        return next(held, None) or super().target_at(position)

    def begin_drag(self, start: QPointF) -> Drag | None:
        dial = self.target_at(start)
        if not isinstance(dial, Dial):
            return None
        self._dragged, handle = dial, self.handles[dial]
        self.refresh()
        self._model.settle()
        return partial(self._drag_handle, handle, start)

    def end_drag(self) -> None:
        self._dragged = None
        self._model.settle()

    def paint_over_rig(self, painter: QPainter) -> None:
        area, pointed = QRectF(self.rect()), self._dragged or self.pointed
        if hinge := self.handles.get(Dial(Aspect.HINGE, self._ring)):
            self._paint_hinge(painter, hinge.centre)
        if fault := self._model.bench.fault:
            self._paint_fault(painter, fault)
        for dial, handle in self.handles.items():
            handle.paint(painter, lit=dial == pointed)
            if dial == self._dragged:
                lines = self._about(dial)[:1]
            else:
                lines = self._about(dial) if dial == pointed else [measure_text.label(dial)]
            fill = Materials.paper if dial == PIVOT else theme.DARK.rings[dial.size].lighter(115)
            below, rail = dial.measure is Aspect.HINGE, handle.rail.path(handle.value)
            y = handle.centre.y() if below else rail.boundingRect().top()
            tip = QPointF(handle.centre.x(), y + theme.em(0.6) * (1 if below else -1))
            marks.draw_tag(painter, tip, lines, area, fill, below=below, pointed=False)
        if isinstance(pointed, Hole):
            marks.draw_halo(painter, self.sketch, pointed, Materials.glow)
            tip = self.sketch.hole_point(pointed) - QPointF(0, theme.em(1.1))
            marks.draw_tag(painter, tip, self._about(pointed), area)

    def _paint_hinge(self, painter: QPainter, handle: QPointF) -> None:
        line = QLineF(handle, QPointF(*self.sketch.projection.pivot))
        painter.setPen(QPen(faded(Materials.shadow, 0.55), theme.em(0.27)))
        painter.drawLine(line)
        painter.setPen(QPen(theme.DARK.rings[self._ring], theme.em(0.14), Qt.PenStyle.DashLine))
        painter.drawLine(line)

    def _paint_fault(self, painter: QPainter, fault: Fault) -> None:
        """Reddens the rings at fault, and points at the foot of the last, or at the pivot."""
        sketch, tip = self.sketch, QPointF(*self.sketch.projection.pivot)
        for size in fault.rings:
            ring = sketch.rings[size]
            band = annulus(ring.measures.inner_radius_mm, ring.measures.outer_radius_mm)
            band = ring.plane(ring.measures.top_mm).map(band)
            painter.fillPath(band, faded(Materials.alarm, 0.35))
            painter.strokePath(band, QPen(Materials.alarm, theme.em(0.16)))
            tip = QPointF(band.boundingRect().center().x(), band.boundingRect().bottom())
            if size in sketch.pose.touching:
                tip = sketch.projection.point(sketch.pose.lowest_point(size))
        why = textwrap.wrap(measure_text.fault(fault), _FAULT_LETTERS)
        lines = [self.tr("Cannot be played"), *why]
        marks.draw_tag(painter, tip, lines, QRectF(self.rect()), ALARM, below=True)

    @Slot()
    def _show(self) -> None:
        """Under a sliding weight the holes are lit afresh a few times a second, not every frame."""
        bench = self._model.bench
        if bench is not self._lit_for and (self._relight.hasExpired() or not self.weights.dragging):
            self._lit = dict.fromkeys(map(hole_of, bench.holding(self._ball)), _lit_hole)
            self._lit_for, self._relight = bench, QDeadlineTimer(_RELIGHT_MS)
        self.show_rig(self._model.sway.pose, dict.fromkeys(bench.load), self._lit)

    @Slot()
    def _light(self) -> None:
        self._lit_for, self._relight = None, QDeadlineTimer()
        self._show()

    def _about(self, subject: Hole | Dial) -> list[str]:
        if isinstance(subject, Dial):
            amount = measure_text.amount(subject.measure, subject.read(self.pose.rig))
            return [
                f"{measure_text.full_name(subject)} {amount}",
                measure_text.purpose(subject.measure),
            ]
        if any((ball.ring, ball.hole) == subject for ball in self.balls):
            return [saturn_words.hole_name(*subject), self.tr("Take the test ball out")]
        spare = self._model.bench.spare_mm(Placement(self._ball, *subject))
        if spare is None:
            text = self.tr("Put a test ball in")
        elif spare > 0:
            text = self.tr("{ball} holds with {length} to spare")
        else:
            text = self.tr("{ball} tips, {length} too low")
        ball, length = saturn_words.ball_name(self._ball), saturn_words.millimetres(abs(spare or 0))
        return [saturn_words.hole_name(*subject), text.format(ball=ball, length=length)]

    def _drag_handle(self, handle: Handle, start: QPointF, position: QPointF) -> None:
        value = handle.rail.moved(handle.value, start, position)
        self._model.turn(handle.dial, handle.dial.snapped(value))

    @Slot(Hashable)
    def _on_activated(self, key: Hole | Dial) -> None:
        if isinstance(key, Hole):
            self._model.toggle_ball(Placement(self._ball, *key))
        else:
            self.dial_chosen.emit(key)
