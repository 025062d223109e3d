"""The rig from the height of the table, where the gap under it is plain."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QTransform
from PySide6.QtWidgets import QWidget

from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Placement, Rig, Size
from ringstar.games.saturn.vectors import Vector, dot
from ringstar.models.saturn.gauge import low_point
from ringstar.views.common import theme
from ringstar.views.common.theme import Materials
from ringstar.views.saturn.gauge.pane import Pane
from ringstar.views.saturn.render import fittings, textures
from ringstar.views.saturn.render.camera import Camera, Projection
from ringstar.views.saturn.render.sketch import Balls, HalfRing, RingView

_MOST_STRETCH = 2.3
"""Heights are drawn up to this many times too large, so that a few millimetres can be seen."""
_FINEST_RAD = 0.002  # less than half a pixel, and so not worth a repaint


class _Shown(NamedTuple):
    pose: Pose
    projection: Projection
    """To millimetres, right of the pivot and below it."""
    balls: Balls
    point: Vector | None


class SideView(Pane):
    """A small picture of the rings and balls from the side, with the gap to the table marked."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._shown: _Shown | None = None

    @property
    def gap(self) -> QLineF | None:
        """From the marked point down to the table."""
        if not self._shown or self._shown.point is None:
            return None
        rig, top = self._shown.pose.rig, self._shown.projection.point(self._shown.point)
        return self._fit(rig).map(QLineF(top, QPointF(top.x(), rig.pivot_height_mm)))

    def show_rig(
        self, pose: Pose, balls: Balls, camera: Camera, point: Vector | None = None
    ) -> None:
        """The gap is marked under `point`, or else under the low side if there is one."""
        small, medium, large = (round(angle / _FINEST_RAD) * _FINEST_RAD for angle in pose.angles)
        low = None if point else low_point(pose)
        projection = Projection(Camera(camera.azimuth_deg, 0), (0.0, 0.0), 1.0)
        rounded = Pose(pose.rig, (small, medium, large))
        shown = _Shown(rounded, projection, balls, low[0] if low else point)
        if not self._shown or shown[:3] != self._shown[:3] or not (shown.point and self.gap):
            self.update()
        self._shown = shown

    def paint_reading(self, painter: QPainter) -> None:
        if self._shown:
            self._paint_rig(painter, self._shown)
        if gap := self.gap:
            width, foot = theme.em(0.2), QPointF(theme.em(0.7), 0)
            painter.setPen(QPen(Materials.glow, width, c=Qt.PenCapStyle.FlatCap))
            painter.drawLine(gap)
            painter.drawLine(QLineF(gap.p2() - foot, gap.p2() + foot).translated(0, width / 2))

    def _fit(self, rig: Rig) -> QTransform:
        """From millimetres to the widget. A low picture loses the rings' high side, not the gap."""
        reach, pivot = rig.rings[-1].outer_radius_mm, rig.pivot_height_mm
        table_y = self.table_y
        room = max(1, table_y - theme.em(0.3))
        across = min(max(1, self.width() - theme.em(1)) / (2 * reach), room / (1.2 * pivot))
        if pivot > reach:  # a ring can stand upright
            across = min(across, room / (pivot + reach))
        up = max(across, min(room / (pivot + min(reach, pivot)), _MOST_STRETCH * across))
        return QTransform(across, 0, 0, up, self.width() / 2, table_y - up * pivot)

    def _paint_rig(self, painter: QPainter, shown: _Shown) -> None:
        pose, projection = shown.pose, shown.projection
        fit = self._fit(pose.rig)
        rings = [RingView(pose, size, projection) for size in Size]
        painter.setTransform(fit)
        for ring in reversed(rings):
            _paint_half(painter, HalfRing(ring, near=False))
        _paint_stand(painter, pose.rig, fit.m11() / fit.m22())
        for ring in rings:
            _paint_half(painter, HalfRing(ring, near=True))
        painter.resetTransform()

        def hole(ball: Placement) -> Vector:
            return rings[ball.ring].holes[ball.hole]

        # In front of all the wood, which would hide half of them at this height.
        for ball in sorted(shown.balls, key=lambda ball: dot(hole(ball), projection.camera.near)):
            radius = pose.rig.balls[ball.ball].diameter_mm / 2 * fit.m11()
            centre = fit.map(projection.point(hole(ball))) - QPointF(0, 0.8 * radius)
            textures.draw_ball(painter, shown.balls[ball], centre, radius)


def _paint_half(painter: QPainter, half: HalfRing) -> None:
    wood = textures.wood_of(half.ring.size)
    painter.fillPath(half.wall, wood.darker(112 if half.near else 175))
    painter.fillPath(
        half.face, wood.lighter(108) if half.ring.disc.facing > 0 else wood.darker(145)
    )


def _paint_stand(painter: QPainter, rig: Rig, squash: float) -> None:
    """The dome is squashed by as much as heights are stretched, and so stays round."""
    hemisphere = fittings.hemisphere(rig)
    for radius, bottom, top in fittings.pedestal(hemisphere, rig.pivot_height_mm):
        painter.fillRect(QRectF(-radius, -top, 2 * radius, top - bottom), Materials.wood_dark)
    radius, base = hemisphere
    dome = QPainterPath(QPointF(radius, -base))
    dome.arcTo(QRectF(-radius, -base - radius * squash, 2 * radius, 2 * radius * squash), 0, 180)
    painter.fillPath(dome, Materials.wood.darker(125))
