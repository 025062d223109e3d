"""The rig from the height of the table, where the gap under its lowest point is plain."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QTransform
from PySide6.QtWidgets import QWidget

from ringstar.games.saturn.pose import Pose
from ringstar.games.saturn.rig import Rig, Size
from ringstar.models.saturn.gauge import Danger, Finding, Reading
from ringstar.views.common import theme
from ringstar.views.common.theme import Materials
from ringstar.views.saturn.gauge.part import GaugePicture
from ringstar.views.saturn.render import fittings, textures
from ringstar.views.saturn.render.camera import Camera, Projection
from ringstar.views.saturn.render.sketch import HalfRing, RingView

_MOST_STRETCH = 1.7
"""Heights are drawn up to this many times too large, so that a few millimetres can be seen."""
_FINEST_RAD = 0.002  # less than half a pixel, and so not worth a repaint
_TABLE_EM = 0.7
_GAP_COLOURS = (Materials.glow, Materials.glow, Materials.alarm)


class _Shown(NamedTuple):
    pose: Pose
    projection: Projection
    """To millimetres, right of the pivot and below it."""
    low_ring: Size | None
    danger: Danger


class SideView(GaugePicture):
    """A small picture of the rings from the side, with the gap to the table marked."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._shown: _Shown | None = None

    @property
    def gap(self) -> QLineF | None:
        """From the lowest point down to the table, while a ring has a low side."""
        if not self._shown or self._shown.low_ring is None:
            return None
        pose = self._shown.pose
        lowest = self._shown.projection.point(pose.lowest_point(self._shown.low_ring))
        under = QPointF(lowest.x(), pose.rig.pivot_height_mm)
        return self._fit(pose.rig).map(QLineF(lowest, under))

    def show_reading(self, pose: Pose, reading: Reading, camera: Camera) -> None:
        small, medium, large = (round(angle / _FINEST_RAD) * _FINEST_RAD for angle in pose.angles)
        has_gap = reading.finding in (Finding.LOW, Finding.TOUCHES)
        shown = _Shown(
            Pose(pose.rig, (small, medium, large)),
            Projection(Camera(camera.azimuth_deg, 0), (0.0, 0.0), 1.0),
            reading.named if has_gap else None,
            reading.rings[reading.named].danger,
        )
        if shown != self._shown:
            self._shown = shown
            self.update()

    def paint_backdrop(self, painter: QPainter) -> None:
        area, frame, table = QRectF(self.rect()), QPainterPath(), QPainterPath()
        frame.addRoundedRect(area, theme.em(0.5), theme.em(0.5))
        table.addRect(area.adjusted(-1, area.height() - theme.em(_TABLE_EM), 1, 1))
        painter.fillPath(frame, Materials.felt_edge.darker(135))
        painter.fillPath(frame & table, Materials.felt.lighter(150))

    def paint_reading(self, painter: QPainter) -> None:
        if self._shown:
            self._paint_rig(painter, self._shown.pose, self._shown.projection)
            if gap := self.gap:
                _paint_gap(painter, gap, self._shown.danger)

    def _fit(self, rig: Rig) -> QTransform:
        """From millimetres to the widget. A low picture loses the rings' high side, not the gap."""
        reach, pivot = rig.rings[-1].outer_radius_mm, rig.pivot_height_mm
        table_y = self.height() - theme.em(_TABLE_EM)
        room = max(1, table_y - theme.em(0.3))
        across = min(max(1, self.width() - theme.em(1)) / (2 * reach), room / (1.2 * pivot))
        if pivot > reach:  # a ring can stand upright
            across = min(across, room / (pivot + reach))
        up = max(across, min(room / (pivot + min(reach, pivot)), _MOST_STRETCH * across))
        return QTransform(across, 0, 0, up, self.width() / 2, table_y - up * pivot)

    def _paint_rig(self, painter: QPainter, pose: Pose, projection: Projection) -> None:
        fit = self._fit(pose.rig)
        rings = [RingView(pose, size, projection) for size in Size]
        painter.setTransform(fit)
        for ring in reversed(rings):
            _paint_half(painter, HalfRing(ring, near=False))
        _paint_stand(painter, pose.rig, fit.m11() / fit.m22())
        for ring in rings:
            _paint_half(painter, HalfRing(ring, near=True))
        painter.resetTransform()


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


def _paint_gap(painter: QPainter, gap: QLineF, danger: Danger) -> None:
    colour = _GAP_COLOURS[danger]
    width, foot = theme.em(0.2), QPointF(theme.em(0.7), 0)
    painter.setPen(QPen(colour, width, c=Qt.PenCapStyle.FlatCap))
    painter.drawLine(gap)
    painter.drawLine(QLineF(gap.p2() - foot, gap.p2() + foot).translated(0, width / 2))
