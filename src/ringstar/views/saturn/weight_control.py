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
from ringstar.views.saturn.render.outlines import circle, square
from ringstar.views.saturn.scene_view import SceneView

_REACH_EM = 1.9  # enough for a finger
_RIPPLE_S = 0.45
_TURN_DEG = 6  # between the pictures of the arrows
_SHORTEST_EM = 9
_STOPS = 70  # on each half of a rail
_BUTTON_EVENTS = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class Grip(QSlider):
    """An unseen slider over one weight, in degrees from level, for keyboard and screen reader."""

    def __init__(self, ring: Size, weights: Weights, scene: SceneView) -> None:
        super().__init__(Qt.Orientation.Horizontal, scene)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setUpdatesEnabled(False)
        self.setAccessibleName(self.tr("{ring}: weight").format(ring=terms.ring_name(ring)))
        self.setSingleStep(math.ceil(LOOKS_LEVEL_DEG))
        self.ring, self.lit = ring, False
        self._weights, self._scene = weights, scene
        self._way, self._stepping = 1, False
        self._burst, self._spread = Playback(self, flourish=True), 0.0
        self.valueChanged.connect(self._on_stepped)

    @property
    def centre(self) -> QPointF:
        sketch = self._scene.sketch
        return sketch.weight_point(self.ring, levelling.weight_share(sketch.pose.rig, self.ring))

    def follow(self) -> None:
        rig, ring, along = self._weights.rig, self.ring, self._along()
        self.setGeometry(square(theme.em(_REACH_EM)).translated(self.centre).toRect())
        # Right and Up raise a slider's value, and so must move the weight that way on the screen.
        self._way = 1 if along.dx() > along.dy() else -1
        off, share = self._weights.off_deg(ring), levelling.weight_share(rig, ring)
        rail = levelling.rail_mm(rig, ring) / levelling.trim_per_degree(rig, ring)
        ends = (round(self._way * (off + (end - share) * rail)) for end in (-1, 1))
        with QSignalBlocker(self):
            self.setRange(*sorted(ends))
            self.setValue(round(self._way * off))

    def light(self, lit: bool) -> None:
        if lit != self.lit:
            self.lit = lit
            self._scene.update()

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
            self.light(True)
            super().keyPressEvent(event)
            self._stepping = self.value() != 0

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.light(self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange))
        self._stepping = False
        self.describe()
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.light(False)
        super().focusOutEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        pass

    def paint_signs(self, painter: QPainter, *, leading: bool) -> None:
        """Arrows along the rail. If `leading`, only the one towards level, and then a tick."""
        along, radius = self._along(), self._scene.sketch.weight_radius(self.ring)
        if self._burst.busy:
            ripple = QPen(faded(Materials.safe, 1 - self._spread), theme.em(0.35))
            painter.strokePath(circle(radius * (1 + 4 * self._spread), along.center()), ripple)
        reach = 2 * radius + theme.em(1.3)
        side = textures.sprite_side(painter, reach)
        if leading and self._weights.is_level(self.ring):
            signs = _tick(side)
        else:
            ways = (-1 if self._weights.off_deg(self.ring) > 0 else 1,) if leading else (-1, 1)
            heading = _TURN_DEG * round(along.angle() / _TURN_DEG)
            signs = _arrows(side, heading, ways, self.lit or leading, self.lit)
        painter.drawImage(square(reach).translated(along.center()), signs)

    def ripple(self) -> None:
        """The click, for the eye."""
        self._burst.play(lasting(_RIPPLE_S, self._spread_to))

    def _along(self) -> QLineF:
        """The bit of the rail that the weight stands on."""
        sketch = self._scene.sketch
        share = levelling.weight_share(sketch.pose.rig, self.ring)
        return QLineF(*(sketch.weight_point(self.ring, share + by) for by in (-0.02, 0.02)))

    def _spread_to(self, share: float) -> None:
        self._spread, reach = share, 6 * self._scene.sketch.weight_radius(self.ring) + theme.em()
        self._scene.update(square(reach).translated(self.centre).toRect())

    @Slot(int)
    def _on_stepped(self, value: int) -> None:
        self._weights.lean(self.ring, self._way * value if abs(value) > LOOKS_LEVEL_DEG else 0.0)
        self._weights.let_go()
        self.describe()


class WeightControl(QObject):
    """Lets the weights of a scene's rig be slid. It takes the presses that land on them."""

    taken = Signal(Size)
    """By the mouse or the keyboard."""

    def __init__(self, weights: Weights, scene: SceneView, *, leading: bool = False) -> None:
        super().__init__(scene)
        self.grips = [Grip(ring, weights, scene) for ring in Size]
        self._weights, self._scene, self._leading = weights, scene, leading
        self._drag: Callable[[QPointF], None] | None = None
        for grip in self.grips:
            grip.installEventFilter(self)
        scene.installEventFilter(self)
        scene.refreshed.connect(self._follow)
        scene.overlays.append(self._paint)
        weights.released.connect(self._follow)
        weights.clicked.connect(self._on_clicked)

    @property
    def dragging(self) -> bool:
        return self._drag is not None

    def remove(self) -> None:
        """The weights stay where they are."""
        self._scene.removeEventFilter(self)
        self._scene.refreshed.disconnect(self._follow)
        self._scene.overlays.remove(self._paint)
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
        places = (hand + (stop - grip.centre) * stretch for stop in stops)
        return [(at.x(), at.y()) for at in places]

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
            grip.light(grip is pointed)
        if pointed:
            shapes = Qt.CursorShape
            self._scene.point_with_mouse(None)
            self._scene.setCursor(shapes.ClosedHandCursor if self._drag else shapes.OpenHandCursor)

    def _paint(self, painter: QPainter) -> None:
        for grip in () if self._scene.is_reshaped else self.grips:
            if self._leading or grip.lit or not self._drag:
                grip.paint_signs(painter, leading=self._leading)

    @Slot()
    def _follow(self) -> None:
        for grip in () if self._drag or self._scene.is_reshaped else self.grips:
            grip.follow()

    @Slot(Size)
    def _on_clicked(self, ring: Size) -> None:
        self.grips[ring].ripple()
        speech.announce(self._scene, terms.lean(self._weights, ring))


@textures.sprite
def _arrows(painter: QPainter, heading: int, ways: tuple[int, ...], bold: bool, lit: bool) -> None:
    tint, size = Materials.highlight if lit else Materials.glow, 1.0 if bold else 0.75
    painter.rotate(-heading)
    for pen in (QPen(faded(Materials.shadow, 0.5), 0.12), QPen(tint, 0.065)) if bold else ():
        painter.strokePath(circle(0.44), pen)
    painter.setPen(QPen(Materials.print, 0.035, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(tint)
    for way in ways:
        corners = ((0.6, -0.22), (0.96, 0), (0.6, 0.22))
        painter.drawPolygon([QPointF(way * x, y) * size for x, y in corners])


@textures.sprite
def _tick(painter: QPainter) -> None:
    painter.translate(0, -0.66)
    painter.setPen(QPen(Materials.felt_edge, 0.03))
    painter.setBrush(Materials.safe)
    painter.drawPath(circle(0.28))
    painter.setPen(QPen(Materials.felt_edge, 0.07, c=Qt.PenCapStyle.RoundCap))
    painter.drawPolyline([QPointF(-0.13, 0), QPointF(-0.03, 0.11), QPointF(0.13, -0.1)])
