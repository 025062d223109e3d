"""The one control for the brass weights: by mouse, finger, keyboard and screen reader."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF, QSignalBlocker, Qt, Signal, Slot
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QSlider

from ringstar.games.saturn import levelling
from ringstar.games.saturn.rig import Placement, Size
from ringstar.models.playback import Playback, lasting
from ringstar.models.saturn.weights import LOOKS_LEVEL_DEG, Weights
from ringstar.views.common import speech, theme
from ringstar.views.common.targets import ARROW_KEYS
from ringstar.views.common.theme import Materials, faded
from ringstar.views.saturn import terms
from ringstar.views.saturn.render import textures
from ringstar.views.saturn.render.camera import Pixel
from ringstar.views.saturn.render.outlines import circle
from ringstar.views.saturn.scene_view import SceneView

_REACH_EM = 1.9  # enough for a finger
_ROOM_EM = 2.0  # round a weight, for what is drawn about it
_RIPPLE_S = 0.4
_SHORTEST_EM = 9
_STOPS = 70  # on each half of a rail
_BUTTON_EVENTS = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class Grip(QSlider):
    """A slider that lies over one weight, in degrees from level. It shows the ways to slide."""

    def __init__(self, ring: Size, weights: Weights, scene: SceneView) -> None:
        super().__init__(Qt.Orientation.Horizontal, scene)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAccessibleName(self.tr("{ring}: weight").format(ring=terms.ring_name(ring)))
        self.setSingleStep(math.ceil(LOOKS_LEVEL_DEG))
        self.ring, self.centre, self.lit, self.leads = ring, QPointF(), False, False
        """One that `leads` points only towards level, and has a tick once it is there."""
        self._weights, self._scene = weights, scene
        self._along, self._way, self._stepping = QLineF(), 1, False
        self._burst, self._spread = Playback(self, flourish=True), 0.0
        self.valueChanged.connect(self._on_stepped)

    def follow(self) -> None:
        sketch, rig, ring = self._scene.sketch, self._weights.rig, self.ring
        share = levelling.weight_share(sketch.pose.rig, ring)
        self.centre = sketch.weight_point(ring, share)
        self._along = QLineF(*(sketch.weight_point(ring, share + by) for by in (-0.1, 0.1)))
        half = round(sketch.weight_radius(ring)) + theme.em(_ROOM_EM)
        self.setGeometry(
            *(self.centre - QPointF(half, half)).toPoint().toTuple(), 2 * half, 2 * half
        )
        # Right and Up raise a slider's value, and so must move the weight that way on the screen.
        self._way = 1 if self._along.dx() > self._along.dy() else -1
        off = self._weights.off_deg(ring)
        rail = levelling.rail_mm(rig, ring) / levelling.trim_per_degree(rig, ring)
        ends = (round(self._way * (off + (end - share) * rail)) for end in (-1, 1))
        with QSignalBlocker(self):
            self.setRange(*sorted(ends))
            self.setValue(round(self._way * off))

    def describe(self) -> None:
        text = terms.lean(self._weights, self.ring)
        if not self._weights.is_level(self.ring):
            key = self.tr("Left levels it.") if self.value() > 0 else self.tr("Right levels it.")
            text = speech.sentences(text, key)
        self.setAccessibleDescription(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """However long a key is held, it stops at level."""
        if event.key() not in ARROW_KEYS:
            event.ignore()
        elif self._stepping or not event.isAutoRepeat():
            self.lit = True
            super().keyPressEvent(event)
            self._stepping = self.value() != 0

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.lit = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        self._stepping = False
        self.describe()
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.lit = False
        super().focusOutEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        em = theme.em()
        radius = self._scene.sketch.weight_radius(self.ring) / em
        with QPainter(self) as painter:
            textures.smooth(painter)
            painter.translate(self.centre - self.pos().toPointF())
            painter.scale(em, em)
            if self._burst.busy:
                ripple = QPen(faded(Materials.safe, 1 - self._spread), 0.35)
                painter.strokePath(circle(radius + _ROOM_EM * 0.9 * self._spread), ripple)
            if self.leads and self._weights.is_level(self.ring):
                painter.translate(0, -radius - 0.9)
                _draw_tick(painter)
            else:
                painter.rotate(-self._along.angle())
                ways = (
                    [-1 if self._weights.off_deg(self.ring) > 0 else 1] if self.leads else [-1, 1]
                )
                _draw_arrows(painter, radius, ways, ringed=self.lit or self.leads, lit=self.lit)

    def ripple(self) -> None:
        """The click, for the eye."""
        self._burst.play(lasting(_RIPPLE_S, self._spread_to))

    def _spread_to(self, share: float) -> None:
        self._spread = share
        self.update()

    @Slot(int)
    def _on_stepped(self, value: int) -> None:
        self._weights.lean(self.ring, self._way * value if abs(value) > LOOKS_LEVEL_DEG else 0.0)
        self._weights.let_go()
        self.describe()


class WeightControl(QObject):
    """Lets the weights of a scene's rig be slid. It takes the presses that land on them."""

    taken = Signal(Size)
    """By the mouse or the keyboard."""

    def __init__(self, weights: Weights, scene: SceneView) -> None:
        super().__init__(scene)
        self.grips = [Grip(ring, weights, scene) for ring in Size]
        self._weights, self._scene = weights, scene
        self._drag: Callable[[QPointF], None] | None = None
        for grip in self.grips:
            grip.installEventFilter(self)
        scene.installEventFilter(self)
        scene.refreshed.connect(self._follow)
        weights.clicked.connect(self._on_clicked)

    @property
    def dragging(self) -> bool:
        return self._drag is not None

    def remove(self) -> None:
        """The weights stay where they are."""
        self._scene.removeEventFilter(self)
        self._scene.refreshed.disconnect(self._follow)
        self._scene.unsetCursor()
        for grip in self.grips:
            grip.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(watched, Grip) and event.type() is QEvent.Type.FocusIn:
            self.taken.emit(watched.ring)
        return watched is self._scene and isinstance(event, QMouseEvent) and self._take(event)

    def _take(self, event: QMouseEvent) -> bool:
        position, left = event.position(), Qt.MouseButton.LeftButton
        if self._drag:
            if event.buttons() & left:
                self._drag(position)
            else:
                self._drag = None
                self._weights.let_go()
                self._point(self._grip_at(position))
            return True
        pressed = event.type() in _BUTTON_EVENTS and event.button() is left
        if not pressed and (event.buttons() or event.type() is not QEvent.Type.MouseMove):
            return False
        grip = self._grip_at(position)
        self._point(grip)
        if grip and pressed:
            self._drag = partial(self._slide, grip.ring, self._rail(grip, position))
            grip.setFocus(Qt.FocusReason.MouseFocusReason)
            self.taken.emit(grip.ring)
            self._point(grip)
        return grip is not None

    def _rail(self, grip: Grip, hand: QPointF) -> list[Pixel]:
        """Where the hand is for each stop. It stays put, while the ring tilts under the hand.

        A rail that is small or seen end on is stretched, so that its notch is no harder to hit.
        """
        shares = (stop / _STOPS for stop in range(-_STOPS, _STOPS + 1))
        stops = [self._scene.sketch.weight_point(grip.ring, share) for share in shares]
        stretch = max(1.0, theme.em(_SHORTEST_EM) / max(1.0, QLineF(stops[0], stops[-1]).length()))
        return [
            (at.x(), at.y()) for at in (hand + (stop - grip.centre) * stretch for stop in stops)
        ]

    def _slide(self, ring: Size, rail: list[Pixel], position: QPointF) -> None:
        hand = position.x(), position.y()
        nearest = min(rail, key=partial(math.dist, hand))
        self._weights.slide(ring, rail.index(nearest) / _STOPS - 1)

    def _grip_at(self, position: QPointF) -> Grip | None:
        """Unless something else that can be chosen is nearer."""

        def away(point: QPointF) -> float:
            return QLineF(position, point).length()

        grip = min(self.grips, key=lambda each: away(each.centre))
        if away(grip.centre) > theme.em(_REACH_EM):
            return None
        if isinstance(self._scene.sketch.part_at(position), Placement):
            return None
        others = (away(target.shape.boundingRect().center()) for target in self._scene.targets)
        return grip if all(away(grip.centre) < other for other in others) else None

    def _point(self, pointed: Grip | None) -> None:
        for grip in self.grips:
            if grip.lit != (grip is pointed):
                grip.lit = grip is pointed
                grip.update()
        if pointed:
            shapes = Qt.CursorShape
            self._scene.point_with_mouse(None)
            self._scene.setCursor(shapes.ClosedHandCursor if self._drag else shapes.OpenHandCursor)

    @Slot()
    def _follow(self) -> None:
        for grip in self.grips:
            grip.follow()

    @Slot(Size)
    def _on_clicked(self, ring: Size) -> None:
        self.grips[ring].ripple()
        speech.announce(self._scene, terms.lean(self._weights, ring))


def _draw_arrows(
    painter: QPainter, radius: float, ways: list[int], *, ringed: bool, lit: bool
) -> None:
    """In ems, beside a weight whose rail runs along x."""
    tint = Materials.highlight if lit else Materials.glow
    for pen in (QPen(faded(Materials.shadow, 0.5), 0.32), QPen(tint, 0.17)) if ringed else ():
        painter.strokePath(circle(radius + 0.35), pen)
    painter.setPen(QPen(Materials.print, 0.09, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(tint)
    corners = ((0.75, -0.55), (1.6, 0), (0.75, 0.55))
    for way in ways:
        size = 1.0 if ringed else 0.75
        painter.drawPolygon([QPointF(way * (radius + x * size), y * size) for x, y in corners])


def _draw_tick(painter: QPainter) -> None:
    painter.setPen(QPen(Materials.felt_edge, 0.07))
    painter.setBrush(Materials.safe)
    painter.drawPath(circle(0.7))
    painter.setPen(QPen(Materials.felt_edge, 0.18, c=Qt.PenCapStyle.RoundCap))
    painter.drawPolyline([QPointF(-0.32, 0), QPointF(-0.07, 0.27), QPointF(0.33, -0.25)])
