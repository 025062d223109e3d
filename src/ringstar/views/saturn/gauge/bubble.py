"""A round level for each ring. Its marker runs towards the low side, and the rim is the table."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPixmap, QTransform
from PySide6.QtWidgets import QWidget

from ringstar.games.saturn.levelling import INWARD
from ringstar.games.saturn.rig import Size
from ringstar.models.saturn.gauge import Danger, Finding, Reading, RingReading
from ringstar.views.common import theme
from ringstar.views.saturn import terms
from ringstar.views.saturn.gauge.part import GaugePicture, ink
from ringstar.views.saturn.render.camera import Camera
from ringstar.views.saturn.render.faces import numeral_shape
from ringstar.views.saturn.render.outlines import square
from ringstar.views.saturn.render.textures import radial

_STEPS = 100  # from the middle to the rim; a smaller move is not worth a repaint
_LINE_EM = 1.25
_LARGEST_EM = 2.7  # a dial's radius


@dataclass(frozen=True)
class LevelFace:
    """Where one ring's level, name and figure are in the widget."""

    centre: QPointF
    radius: float
    name: QRectF
    figure: QRectF
    alignment: Qt.AlignmentFlag

    @property
    def marker_radius(self) -> float:
        return max(0.3 * self.radius, min(theme.em(0.55), 0.5 * self.radius))

    def point(self, offset: QPointF) -> QPointF:
        """Of a marker, which at an `offset` of length 1 touches the rim from inside."""
        travel = self.radius - self.marker_radius - theme.em(0.12)
        return self.centre + QPointF(offset.x(), -offset.y()) * travel


@lru_cache(maxsize=2)
def place_dials(width: int, height: int, em: int) -> dict[Size, LevelFace]:
    """Side by side over their words, or one above another beside them, whichever is larger."""
    line, gap, count = _LINE_EM * em, 0.25 * em, len(Size)
    side_by_side = min(width / count - 3 * gap, height - 2 * line - 2 * gap) / 2
    stacked = min(height / count - 3 * gap, width - 8 * em) / 2
    radius = max(1.0, min(max(side_by_side, stacked), _LARGEST_EM * em))
    dials = {}
    for index, ring in enumerate(INWARD):
        if stacked > side_by_side:
            left = max(gap, (width - 2 * radius - 8 * em) / 2)
            centre = QPointF(left + radius, height * (index + 0.5) / count)
            start = centre.x() + radius + 3 * gap
            name = QRectF(start, centre.y() - line, width - start, line)
            alignment = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        else:
            centre = QPointF(width * (index + 0.5) / count, height / 2 - line)
            name = QRectF(width * index / count, centre.y() + radius + gap, width / count, line)
            alignment = Qt.AlignmentFlag.AlignCenter
        dials[ring] = LevelFace(centre, radius, name, name.translated(0, line), alignment)
    return dials


class _Marker(NamedTuple):
    marker: QPointF
    preview: QPointF | None
    figure: str
    danger: Danger


class BubbleLevel(GaugePicture):
    """The three rings' levels, each with the room that its ring has left."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._shown = [_Marker(QPointF(), None, "", Danger.NONE)] * len(Size)

    @property
    def dials(self) -> dict[Size, LevelFace]:
        return place_dials(self.width(), self.height(), theme.em())

    def marker(self, ring: Size) -> QPointF:
        """Right and up from the middle of its dial. The ring meets the table at a length of 1."""
        return self._shown[ring].marker

    def show_reading(self, reading: Reading, ghost: Reading | None, camera: Camera) -> None:
        shown = []
        for now, told in zip(reading.rings, (ghost or reading).rings, strict=True):
            over = told.finding is Finding.TURNED_OVER
            figure = "—" if over else terms.millimetres(told.clearance_mm)
            preview = _offset(told, camera) if ghost else None
            shown.append(_Marker(_offset(now, camera), preview, figure, told.danger))
        if shown != self._shown:
            self._shown = shown
            self.update()

    def paint_backdrop(self, painter: QPainter) -> None:
        painter.setFont(theme.font(0.88))
        for ring, dial in self.dials.items():
            _paint_face(painter, dial)
            painter.setPen(theme.current().muted)
            painter.drawText(dial.name, dial.alignment, terms.size_name(ring))

    def paint_reading(self, painter: QPainter) -> None:
        painter.setFont(theme.font(0.95, bold=True))
        for ring, dial in self.dials.items():
            self._paint_marker(painter, ring, dial, self._shown[ring])

    def _paint_marker(self, painter: QPainter, ring: Size, dial: LevelFace, shown: _Marker) -> None:
        """A preview's marker is hollow, and trails a line from where the ring is now."""
        at, colours, hollow = dial.point(shown.marker), theme.current(), shown.preview is not None
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if shown.danger is Danger.VERY_CLOSE:
            painter.setPen(QPen(colours.danger, theme.em(0.24)))
            painter.drawEllipse(dial.centre, dial.radius, dial.radius)
        if shown.preview is not None:
            now, at = at, dial.point(shown.preview)
            painter.setPen(QPen(colours.rings[ring], theme.em(0.14), c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(now, at)
        radius, ratio = dial.marker_radius, self.devicePixelRatioF()
        sprite = _marker(ring, math.ceil(2 * radius * ratio), hollow, colours is theme.DARK)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawPixmap(square(radius).translated(at), sprite, sprite.rect())
        painter.setPen(ink(shown.danger))
        painter.drawText(dial.figure, dial.alignment, "→ " * hollow + shown.figure)


def _offset(ring: RingReading, camera: Camera) -> QPointF:
    exact = QPointF(*camera.bearing(ring.normal)) * ring.tilt_share
    return (exact * _STEPS).toPoint().toPointF() / _STEPS


def _paint_face(painter: QPainter, dial: LevelFace) -> None:
    colours, centre, radius = theme.current(), dial.centre, dial.radius
    glass = [(0.5, colours.field), (1.0, theme.mix(colours.field, colours.line, 0.55))]
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(radial(centre, radius, glass))
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(QPen(colours.line, 1))
    for arm in (QPointF(radius, 0), QPointF(0, radius)):
        painter.drawLine(centre - arm, centre + arm)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(theme.Materials.brass.darker(112), theme.em(0.2)))
    painter.drawEllipse(centre, radius, radius)


@lru_cache(maxsize=12)
def _marker(ring: Size, side: int, hollow: bool, dark: bool) -> QPixmap:
    """The ring's points on a disc of its colour."""
    colours = theme.DARK if dark else theme.LIGHT
    tint, half = colours.rings[ring], side / 2
    sprite = QPixmap(side, side)
    sprite.fill(Qt.GlobalColor.transparent)
    with QPainter(sprite) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(tint, half / 7))
        painter.setBrush(colours.field if hollow else tint)
        painter.drawEllipse(QPointF(half, half), 0.88 * half, 0.88 * half)
        numeral = QTransform(half, 0, 0, half, half, half).map(numeral_shape(ring))
        painter.fillPath(numeral, tint if hollow else colours.panel)
    return sprite
