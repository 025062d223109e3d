"""The rig on the workbench, with its handles, test balls and overlays."""

import textwrap
from collections.abc import Hashable
from dataclasses import replace
from functools import cache, partial

from PySide6.QtCore import QLineF, QPointF, QRectF, Signal, Slot
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLabel, QWidget

from ringstar.games.saturn.rig import Placement, Size
from ringstar.models.workshop.bench import Bench
from ringstar.models.workshop.dials import PIVOT, Dial
from ringstar.models.workshop.model import WorkshopModel
from ringstar.views.common import theme
from ringstar.views.common.forms import new_action
from ringstar.views.common.targets import Target
from ringstar.views.common.theme import Materials
from ringstar.views.saturn import terms as saturn_words
from ringstar.views.saturn.callouts import hole_of
from ringstar.views.saturn.render import marks
from ringstar.views.saturn.render.scene import Mark
from ringstar.views.saturn.render.sketch import Hole
from ringstar.views.saturn.scene_view import Drag, SceneView
from ringstar.views.saturn.weight_control import WeightControl
from ringstar.views.saturn.workshop import measure_text, overlays
from ringstar.views.saturn.workshop.handles import (
    GRIP_EM,
    Handle,
    draw_knob,
    draw_rail,
    place_handles,
)

_HANDLE_ROW = len(Size)
_FAULT_LETTERS = 36  # to a line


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
        self.handles: dict[Hashable, Handle] = {}
        self._model = model
        self._ring = self._ball = Size.LARGE
        self.hole_map = new_action(self, self.tr("Show the holes that hold"), checkable=True)
        self.hole_map.setChecked(True)
        self.centres = new_action(self, self.tr("Show hinges and centres of mass"), checkable=True)
        self._dragged: Dial | None = None
        self._label = cache(measure_text.label)  # a new language makes a new scene
        self.activated.connect(self._on_activated)
        self._motion.stopped.connect(self.refresh)
        self._lit: tuple[Bench | None, dict[Hole, Mark]] = None, {}
        self.weights = WeightControl(model.weights, self)
        self.weights.taken.connect(model.settle)
        self.hole_map.toggled.connect(self._light_again)
        self.centres.toggled.connect(self._show)
        model.sway.moved.connect(self._show)
        model.weights.released.connect(self.refresh)
        self._show()

    @Slot(int)
    def choose_ring(self, ring: int) -> None:
        self._ring = Size(ring)
        self.refresh()

    @Slot(int)
    def choose_ball(self, ball: int) -> None:
        self._ball = Size(ball)
        self._light_again()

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
        holes = [Hole(*hole) for hole in rig.holes()]
        still = not self._motion.under_way  # every hole's figure is too much for a moving frame
        return [
            *(self.hole_target(at, ". ".join(self._about(at)) if still else "") for at in holes),
            *(
                Target(each.dial, each.grip, ". ".join(self._about(each.dial)), _HANDLE_ROW)
                for each in placed
            ),
        ]

    def target_at(self, position: QPointF) -> Hashable | None:
        """The nearest handle or hole in reach, so that a handle hides no hole."""
        if self._dragged:
            return self._dragged
        spots = {dial: handle.centre for dial, handle in self.handles.items()}
        holes = (Hole(*hole) for hole in self.pose.rig.holes())
        spots |= {hole: self.sketch.hole_point(hole) for hole in holes}
        away = {key: QLineF(position, spot).length() for key, spot in spots.items()}
        near = [key for key in away if away[key] <= theme.em(GRIP_EM if key in self.handles else 1)]
        return min(near, key=away.__getitem__) if near else self.sketch.hole_at(position)

    def begin_drag(self, start: QPointF) -> Drag | None:
        handle = self.handles.get(self.target_at(start))
        if handle is None:
            return None
        self._dragged = handle.dial
        self.refresh()
        self._model.settle()
        return partial(self._drag_handle, handle, start)

    def end_drag(self) -> None:
        self._dragged = None
        self._model.settle()

    def paint_over_rig(self, painter: QPainter) -> None:
        others = self.centres.isChecked()
        overlays.draw_hinges(painter, self.sketch, self._ring, others=others)
        if fault := self._model.bench.fault:
            why = textwrap.wrap(measure_text.fault(fault), _FAULT_LETTERS)
            lines = [self.tr("Cannot be played"), *why]
            overlays.draw_fault(painter, self.sketch, fault.rings, lines, QRectF(self.rect()))
        for handle in self.handles.values():
            draw_rail(painter, handle)
        if others:
            overlays.draw_centres(painter, self.sketch, self._model.bench.centres_of_mass)
        pointed = self._dragged or self.pointed
        for dial, handle in self.handles.items():
            draw_knob(painter, handle, lit=dial == pointed)
            if dial != pointed or self._dragged:
                self._draw_caption(painter, handle)
        if isinstance(pointed, Hole):
            marks.draw_halo(painter, self.sketch, pointed, Materials.glow)
            self._draw_tag(painter, self.sketch.hole_point(pointed), pointed)
        elif isinstance(pointed, Dial) and pointed in self.handles and not self._dragged:
            self._draw_tag(painter, self.handles[pointed].centre, pointed)

    def _draw_caption(self, painter: QPainter, handle: Handle) -> None:
        dial, text, fill = handle.dial, self._label(handle.dial), Materials.paper
        if dial == self._dragged:
            text += " " + measure_text.amount(dial.measure, handle.value)
        elif dial == PIVOT:
            text = self.tr("Pivot")
        else:
            fill = theme.DARK.rings[dial.size].lighter(115)
        overlays.draw_caption(painter, handle.caption_point, text, fill)

    def _draw_tag(self, painter: QPainter, over: QPointF, subject: Hole | Dial) -> None:
        lines = self._about(subject)
        marks.draw_tag(painter, over - QPointF(0, theme.em(1.1)), lines, QRectF(self.rect()))

    @Slot()
    def _show(self) -> None:
        bench = self._model.bench
        if bench is not self._lit[0]:
            holding = bench.holding(self._ball) if self.hole_map.isChecked() else []
            self._lit = bench, {hole_of(each): overlays.lit_hole for each in holding}
        self.show_rig(self._model.sway.pose, dict.fromkeys(bench.load), self._lit[1])

    @Slot()
    def _light_again(self) -> None:
        self._lit = None, {}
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
