"""The drag handles, and the rails they run on.

Rails stay level while the rings tilt, so a handle never runs away from the hand that drags it.
"""

import math
from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QTransform

from ringstar.games.saturn.rig import Rig, Size
from ringstar.games.saturn.vectors import dot
from ringstar.models.workshop.dials import PIVOT, Aspect, Dial
from ringstar.views.common import theme
from ringstar.views.common.theme import Materials, faded
from ringstar.views.saturn.render import textures
from ringstar.views.saturn.render.camera import Camera, Projection
from ringstar.views.saturn.render.outlines import square

_ORBIT = 1.2  # how far out the handles are, in radii of the large ring
_KNOB_EM = 0.85
_TURN_DEG = 5  # between the knob's pictures; turning one as it is drawn would blur it
_SHORTEST_EM = 4


@dataclass(frozen=True)
class Slide:
    """An upright rail, from the low end of the dial's span to the high end."""

    line: QLineF
    low: float
    high: float

    def point(self, value: float) -> QPointF:
        return self.line.pointAt(max(0.0, min(1.0, (value - self.low) / (self.high - self.low))))

    def heading(self, value: float) -> float:
        return 90

    def moved(self, value: float, start: QPointF, end: QPointF) -> float:
        moved = value + (end - start).y() / self.line.dy() * (self.high - self.low)
        return max(min(self.low, value), min(max(self.high, value), moved))

    def path(self, value: float) -> QPainterPath:
        path = QPainterPath(self.line.p1())
        path.lineTo(self.line.p2())
        return path


@dataclass(frozen=True)
class Turntable:
    """A round rail, whose value is a bearing in degrees."""

    plane: QTransform
    """From the unit circle to the screen."""

    def point(self, value: float) -> QPointF:
        return self.plane.map(QLineF.fromPolar(1, -value).p2())

    def heading(self, value: float) -> float:
        return -QLineF(self.point(value - 1), self.point(value + 1)).angle()

    def moved(self, value: float, start: QPointF, end: QPointF) -> float:
        flat, _ = self.plane.inverted()
        before, after = (QLineF(QPointF(), flat.map(at)).angle() for at in (start, end))
        return round(value + before - after) % 360

    def path(self, value: float) -> QPainterPath:
        path = QPainterPath()
        path.arcMoveTo(square(1), -value - 16)
        path.arcTo(square(1), -value - 16, 32)
        return self.plane.map(path)


@dataclass(frozen=True)
class Handle:
    """A knob on the scene that is dragged along a rail to change one measure."""

    dial: Dial
    rail: Slide | Turntable
    value: float
    area: QRectF
    """Which its knob never leaves."""

    @cached_property
    def centre(self) -> QPointF:
        return _within(self.rail.point(self.value), self.area)

    def paint(self, painter: QPainter, *, lit: bool) -> None:
        rail, width = self.rail.path(self.value), theme.em(0.2)
        for tint, times in ((faded(Materials.shadow, 0.5), 2.0), (Materials.glow, 1.0)):
            painter.strokePath(rail, QPen(tint, width * times, c=Qt.PenCapStyle.RoundCap))
        radius = theme.em(_KNOB_EM) * (1.2 if lit else 1.0)
        heading = _TURN_DEG * round(self.rail.heading(self.value) % 180 / _TURN_DEG)
        knob = _knob(textures.sprite_side(painter, radius), lit, heading)
        painter.drawImage(square(radius).translated(self.centre), knob)


def place_handles(rig: Rig, size: Size, projection: Projection, area: QRectF) -> list[Handle]:
    """Those of one ring, and the pivot's. All stay within `area`, however near the camera is."""
    orbit, margin = _ORBIT * rig.rings[Size.LARGE].outer_radius_mm, theme.em(1.2)
    area = area.adjusted(margin, margin, -margin, -margin)
    # On either side of the rig, so that they hide no hole and suit the top view too.
    height = max(theme.em(_SHORTEST_EM), min(0.42 * orbit * projection.scale, area.height() / 2))
    rails: dict[Dial, Slide | Turntable] = {}
    for dial, way in ((PIVOT, -1), (Dial(Aspect.DROP, size), 1)):
        top = QPointF(*projection.pivot) + QPointF(way * orbit * projection.scale, -height)
        top = _within(top, area.adjusted(0, 0, 0, -height))
        ends = top, top + QPointF(0, height)
        rails[dial] = Slide(QLineF(*ends[::way]), *dial.span(rig))
    # At the near end of the hinge, since the weight has the far one.
    near = math.copysign(orbit, dot(rig.rings[size].hinge, Camera().near))
    plane = QTransform.fromScale(near, near) * projection.level_plane(0)
    rails[Dial(Aspect.HINGE, size)] = Turntable(plane)
    return [Handle(dial, rail, dial.read(rig), area) for dial, rail in rails.items()]


def _within(point: QPointF, area: QRectF) -> QPointF:
    return QPointF(
        max(area.left(), min(area.right(), point.x())),
        max(area.top(), min(area.bottom(), point.y())),
    )


@textures.sprite
def _knob(painter: QPainter, lit: bool, heading_deg: int) -> None:
    """With arrows along its rail."""
    arrows = QPainterPath()
    for way in (-1, 1):
        corners = ((0.68, 0), (0.16, 0.4), (0.16, -0.4))
        arrows.addPolygon([QPointF(way * x, y) for x, y in corners])
    painter.rotate(heading_deg)
    middle = Materials.highlight if lit else Materials.glow
    rim = Materials.glow if lit else Materials.brass
    painter.setBrush(textures.radial(QPointF(), 1, [(0.45, middle), (1.0, rim)]))
    painter.setPen(QPen(Materials.print, 0.11))
    painter.drawEllipse(square(0.92))
    painter.fillPath(arrows, Materials.print)
