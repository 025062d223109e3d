"""The tilt gauge: a round level in a brass case, whose rim is the table."""

import math
from typing import TYPE_CHECKING

from PySide6.QtCore import QLineF, QPointF, QRect, QSize, Qt, QTimer, Slot
from PySide6.QtGui import (
    QBrush,
    QColor,
    QConicalGradient,
    QFontMetricsF,
    QGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from ringstar.models.saturn.meter import BEAT_MS, Meter
from ringstar.views.common import charts, speech, theme
from ringstar.views.common.theme import Materials, faded, mix
from ringstar.views.saturn.gauge.summary import ring_by_ring, sentence
from ringstar.views.saturn.render import textures
from ringstar.views.saturn.render.camera import Camera

if TYPE_CHECKING:
    from ringstar.views.saturn.gauge.dial import Dial

# In radii of the rim.
_GLASS, _CASE, _SHADOW = 1.19, 1.37, 1.43
_WIDEST_EMS = 24


class TiltGauge(QLabel):
    """The case on its felt, with the `Dial` over it. It is a label so that its name is spoken."""

    def __init__(self, meter: Meter, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setToolTip(
            self.tr("Each ring’s mark moves to the side that sinks. The rim is the table.")
        )
        self.dial: Dial | None = None
        self._meter, self._camera, self._face = meter, Camera(), QPixmap()
        self._turning = QTimer(self, singleShot=True, interval=BEAT_MS)
        self._turning.timeout.connect(self._refresh)
        meter.changed.connect(self._refresh)
        self._refresh()

    @Slot(Camera)
    def set_camera(self, camera: Camera) -> None:
        """The gauge is turned as the rig is."""
        if camera.azimuth_deg != self._camera.azimuth_deg:
            self._camera = camera
            if not self._turning.isActive():
                self._turning.start()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(16), theme.em(16))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(7), theme.em(7))

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(charts.DRAWN_AFTER_MS, self, self._add_dial)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.dial:
            self.dial.setGeometry(self._square)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            pool = [(0.45, Materials.felt), (1.0, Materials.felt_shade)]
            lamp = textures.radial(QPointF(0.5, 0.5), 0.5, pool)
            lamp.setCoordinateMode(QGradient.CoordinateMode.ObjectMode)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(lamp)
            painter.drawRoundedRect(self.rect(), theme.em(0.8), theme.em(0.8))
            painter.drawPixmap(self._square.topLeft(), self._picture())

    @property
    def _square(self) -> QRect:
        side = max(1, min(self.width(), self.height(), theme.em(_WIDEST_EMS)))
        return QRect((self.width() - side) // 2, (self.height() - side) // 2, side, side)

    def _add_dial(self) -> None:
        from ringstar.views.saturn.gauge.dial import Dial

        if self.dial is None:
            self.dial = Dial(self._picture, _GLASS, _SHADOW, self)
            self.dial.setGeometry(self._square)
            self.dial.show()
            self._refresh()

    @Slot()
    def _refresh(self) -> None:
        self._turning.stop()
        frame = self._meter.frame
        if self.dial:
            self.dial.show_frame(frame, self._camera)
        # Words that changed at every frame would never be read out.
        if not (frame.trail or frame.lowered):
            nearest = sentence(frame.now, frame.now.nearest, self._camera)
            self.setAccessibleName(speech.sentences(self.tr("Tilt gauge"), nearest))
            self.setAccessibleDescription(ring_by_ring(frame.now, self._camera))

    def _picture(self) -> QPixmap:
        ratio, side = self.devicePixelRatioF(), self._square.width()
        pixels = math.ceil(side * ratio)
        if (self._face.width(), self._face.devicePixelRatio()) != (pixels, ratio):
            self._face = QPixmap(pixels, pixels)
            self._face.setDevicePixelRatio(ratio)
            self._face.fill(Qt.GlobalColor.transparent)
            with QPainter(self._face) as painter:
                textures.smooth(painter)
                painter.translate(side / 2, side / 2)
                painter.scale(side / 2 / _SHADOW, side / 2 / _SHADOW)
                _paint_case(painter)
                _paint_face(painter, pixel=2 * _SHADOW / side)
                # Four times over, so that it reads alike from every seat.
                for turn in range(0, 360, 90):
                    _engrave(painter, self.tr("Table"), 1.095, turn + 45, Materials.paper)
                    _engrave(painter, self.tr("Tilt gauge"), 1.285, turn, Materials.print)
        return self._face


def _disc(painter: QPainter, radius: float, fill: QBrush | QColor | QGradient) -> None:
    outline = QPainterPath()
    outline.addEllipse(QPointF(), radius, radius)
    painter.fillPath(outline, QBrush(fill))


def _paint_case(painter: QPainter) -> None:
    """Turned brass, and within it a band of the table's own felt."""
    shadow = [(0.95, textures.shade(0.5)), (1.0, textures.shade(0))]
    _disc(painter, _SHADOW, textures.radial(QPointF(0, 0.012), _SHADOW - 0.015, shadow))
    dull = mix(Materials.brass, Materials.wood_dark, 0.45)
    bright = mix(Materials.glow, Materials.highlight, 0.45)
    brass = Materials.brass
    sheen = bright, brass, dull, brass, Materials.glow, dull, brass, bright
    _disc(painter, _CASE, dull.darker(135))
    for radius, lamp_deg in ((_CASE - 0.008, 125), (_GLASS + 0.022, 305)):
        metal = QConicalGradient(QPointF(), lamp_deg)
        metal.setStops([(n / (len(sheen) - 1), colour) for n, colour in enumerate(sheen)])
        _disc(painter, radius, metal)
    felt = Materials.felt.lighter(132)
    band = [(1 / _GLASS, felt), (0.96, felt.darker(112)), (1.0, Materials.felt_edge)]
    _disc(painter, _GLASS, textures.radial(QPointF(), _GLASS, band))
    _disc(painter, _GLASS, textures.placed(textures.nap(), painter.transform().inverted()[0]))


def _paint_face(painter: QPainter, pixel: float) -> None:
    """It has no line at a third: whether a touch goes too far is for the player to judge."""
    night = Materials.felt_edge.darker(150)
    bowl = [(0.0, night.lighter(165)), (1.0, night.darker(130))]
    _disc(painter, 1, textures.radial(QPointF(), 1, bowl))
    painter.setPen(QPen(faded(Materials.brass, 0.3), pixel))
    painter.drawEllipse(QPointF(), 0.5, 0.5)
    for turn in range(0, 360, 6):
        spoke = QLineF.fromPolar(1, turn)
        if turn % 90 == 0:
            painter.drawLine(spoke.pointAt(0.19), spoke.p2())
        painter.drawLine(spoke.pointAt(0.95 if turn % 30 else 0.89), spoke.p2())
    painter.setPen(QPen(faded(Materials.brass, 0.7), pixel))
    painter.drawEllipse(QPointF(), 0.19, 0.19)
    painter.setPen(QPen(Materials.brass, max(1.3 * pixel, 0.014)))
    painter.drawEllipse(QPointF(), 1.0, 1.0)


def _engrave(painter: QPainter, word: str, radius: float, turn_deg: float, ink: QColor) -> None:
    """Along a circle, and upright for whoever sits on that side."""
    font = theme.font(bold=True)
    font.setPixelSize(100)
    metrics = QFontMetricsF(font)
    steps = [metrics.horizontalAdvance(letter) + 22 for letter in word.upper()]
    size = min(0.122 / 100, 1.35 * radius / sum(steps))  # a long word shrinks to fit its quarter
    along = -sum(steps) / 2
    for letter, step in zip(word.upper(), steps, strict=True):
        shape = QPainterPath()
        shape.addText(-metrics.horizontalAdvance(letter) / 2, metrics.capHeight() / 2, font, letter)
        painter.save()
        painter.rotate(turn_deg - math.degrees((along + step / 2) * size / radius))
        painter.translate(0, radius)
        painter.scale(size, size)
        painter.fillPath(shape, ink)
        painter.restore()
        along += step
