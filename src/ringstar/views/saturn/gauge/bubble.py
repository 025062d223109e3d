"""The bubble level: each ring's marker runs towards its low side, and out to its table limit."""

import math

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPen, QPixmap, QResizeEvent, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem, QSizePolicy, QWidget

from ringstar.games.saturn.levelling import LEVEL_WITHIN_DEG
from ringstar.games.saturn.rig import Size
from ringstar.models.saturn.gauge import Reading
from ringstar.views.common import theme, wording
from ringstar.views.saturn.gauge.plot import Plot, ring_pen
from ringstar.views.saturn.render.camera import Camera
from ringstar.views.saturn.render.scene import numeral_shape
from ringstar.views.saturn.render.textures import radial

_RIM = 0.93
"""Where on the dial, whose radius is 1, the widest limit lies."""


def draw_marker(
    painter: QPainter, ring: Size, centre: QPointF, radius: float, *, hollow: bool = False
) -> None:
    """The ring's points on a disc of its colour."""
    colours = theme.current()
    fill, ink = colours.rings[ring], colours.panel
    if hollow:
        fill, ink = ink, fill
    painter.setPen(QPen(ink, radius / 6, Qt.PenStyle.DotLine if hollow else Qt.PenStyle.SolidLine))
    painter.setBrush(fill)
    painter.drawEllipse(centre, radius * 0.9, radius * 0.9)
    placing = QTransform(radius, 0, 0, radius, centre.x(), centre.y())
    painter.fillPath(placing.map(numeral_shape(ring)), ink)


class BubbleLevel(Plot):
    """A round spirit level with a marker for each ring."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(self.tr("Bubble level"))
        self.box.setAspectLocked()
        self._reading: Reading | None = None
        self._ghost: Reading | None = None
        self._camera = Camera()
        self._fine = False
        self._limits = [90.0] * len(Size)
        self._dial = self._add_picture()
        self._ghosts = [self._add_picture() for _ in Size]
        self._markers = [self._add_picture() for _ in Size]
        self.restyle()

    def marker(self, ring: Size) -> QPointF:
        """Where the ring's marker is: right and up from the middle, in radii of the dial."""
        return self._markers[ring].pos()

    def show_reading(self, reading: Reading, ghost: Reading | None, camera: Camera) -> None:
        self._reading, self._ghost, self._camera = reading, ghost, camera
        if (limits := [ring.limit_deg for ring in reading.rings]) != self._limits:
            self._limits = limits
            self._paint_dial()
        self._place_markers()

    def set_fine(self, fine: bool) -> None:
        """Spread out the middle of the dial, for levelling."""
        if fine != self._fine:
            self._fine = fine
            self._paint_dial()
            self._place_markers()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(15), theme.em(15))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(7), theme.em(7))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._paint_dial()

    def restyle(self) -> None:
        super().restyle()
        self.setMaximumHeight(theme.em(16))
        for pictures, hollow in ((self._markers, False), (self._ghosts, True)):
            for ring, picture in zip(Size, pictures, strict=True):
                # Nested, so that all three show when they are level.
                radius = theme.em(0.62 + 0.16 * ring)
                picture.setZValue(len(Size) * (1 + (not hollow)) - ring)
                pixmap = self._blank(2 * radius)
                with QPainter(pixmap) as painter:
                    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                    draw_marker(painter, ring, QPointF(radius, radius), radius, hollow=hollow)
                picture.setPixmap(pixmap)
                picture.setOffset(-radius, -radius)
        self._paint_dial()
        self._place_markers()

    def _distance(self, tilt_deg: float) -> float:
        share = min(1.0, tilt_deg / max(*self._limits, 1.0))
        return _RIM * (math.sqrt(share) if self._fine else share)

    def _place_markers(self) -> None:
        for pictures, reading in ((self._markers, self._reading), (self._ghosts, self._ghost)):
            for ring, picture in zip(Size, pictures, strict=True):
                picture.setVisible(reading is not None)
                if reading:
                    side = QPointF(*self._camera.bearing(reading.rings[ring].normal))
                    picture.setPos(side * self._distance(reading.rings[ring].tilt_deg))

    def _add_picture(self) -> QGraphicsPixmapItem:
        picture = QGraphicsPixmapItem()
        picture.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIgnoresTransformations)
        picture.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.box.addItem(picture, ignoreBounds=True)
        return picture

    def _blank(self, side: int) -> QPixmap:
        ratio = self.devicePixelRatioF()
        pixmap = QPixmap(QSize(side, side) * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        return pixmap

    def _paint_dial(self) -> None:
        half = max(theme.em(2), min(self.width(), self.height()) // 2)
        radius = half - theme.em(0.35)
        self.box.setRange(QRectF(-1, -1, 2, 2), padding=(half / radius - 1) / 2)
        colours, middle = theme.current(), QPointF()
        pixmap = self._blank(2 * half)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(half, half)
            glass = [(0.55, colours.field), (1.0, theme.mix(colours.field, colours.line, 0.45))]
            painter.setBrush(radial(middle, radius, glass))
            painter.setPen(QPen(theme.Materials.brass.darker(112), theme.em(0.25)))
            painter.drawEllipse(middle, radius + theme.em(0.15), radius + theme.em(0.15))
            painter.setPen(QPen(colours.line, 1))
            painter.drawLine(-radius, 0, radius, 0)
            painter.drawLine(0, -radius, 0, radius)
            self._paint_scale(painter, radius)
            for ring, limit in zip(Size, self._limits, strict=True):
                painter.setPen(ring_pen(ring, theme.em(0.13) * self.devicePixelRatioF()))
                reach = radius * self._distance(limit)
                painter.drawEllipse(middle, reach, reach)
        self._dial.setPixmap(pixmap)
        self._dial.setOffset(-half, -half)

    def _paint_scale(self, painter: QPainter, radius: float) -> None:
        colours, widest = theme.current(), max(self._limits)
        if self._fine:
            level = radius * self._distance(LEVEL_WITHIN_DEG)
            painter.setBrush(theme.faded(colours.good, 0.25))
            painter.drawEllipse(QPointF(), level, level)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setFont(theme.font(0.72))
        step = 10 if widest < 45 else 30
        for tilt in (3, 10) if self._fine else range(step, math.ceil(widest), step):
            if tilt < widest:
                reach = radius * self._distance(tilt)
                painter.setPen(QPen(colours.line, 1))
                painter.drawEllipse(QPointF(), reach, reach)
                painter.setPen(colours.muted)
                label = QRectF(-theme.em(2), -reach, theme.em(4), theme.em(0.9))
                painter.drawText(label, Qt.AlignmentFlag.AlignCenter, f"{wording.number(tilt)}°")
