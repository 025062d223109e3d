"""The gauge's words and figures. They are painted, since labels would be laid out every frame."""

from itertools import product

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from ringstar.games.saturn.levelling import INWARD
from ringstar.games.saturn.rig import Size
from ringstar.models.saturn.gauge import Finding, Reading
from ringstar.views.common import theme
from ringstar.views.saturn import terms
from ringstar.views.saturn.gauge.bubble import draw_marker
from ringstar.views.saturn.render.camera import Camera

_CLOSE_MM, _VERY_CLOSE_MM = 12, 4
_ROW_EM = 1.75
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def urgency(clearance_mm: float) -> QColor:
    colours = theme.current()
    if clearance_mm < _VERY_CLOSE_MM:
        return colours.danger
    return colours.warning if clearance_mm < _CLOSE_MM else colours.text


class _Painted(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)


class Summary(_Painted):
    """The gauge's sentence: which ring is nearest the table, where, and by how much."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.text = ""
        self._clearance_mm = 0.0

    def show_reading(self, reading: Reading, camera: Camera) -> None:
        text = self._describe(reading, camera)
        if text != self.text:
            self.text, self._clearance_mm = text, reading.rings[reading.named].clearance_mm
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(15), theme.em(2.8))

    def paintEvent(self, event: QPaintEvent) -> None:
        area, flags = QRectF(self.rect()), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        # Parted at the colon if that fits, so that the figure stays put as it changes.
        for size, text in product((1.0, 0.88, 0.76), (self.text.replace(": ", ":\n"), self.text)):
            font = theme.font(size, bold=True)
            if QFontMetricsF(font).boundingRect(area, flags, text).height() <= area.height():
                break
        with QPainter(self) as painter:
            painter.fillRect(area, theme.current().panel)
            painter.setFont(font)
            painter.setPen(urgency(self._clearance_mm))
            painter.drawText(area, flags, text)

    def _describe(self, reading: Reading, camera: Camera) -> str:
        ring = reading.named
        spare = terms.millimetres(reading.rings[ring].clearance_mm)
        right, up = camera.bearing(reading.rings[ring].normal)
        side = (right > 0) if abs(right) >= abs(up) else 2 + (up > 0)
        if reading.finding is Finding.TOUCHES:
            text = (
                self.tr("{ring} touches the table on the left"),
                self.tr("{ring} touches the table on the right"),
                self.tr("{ring} touches the table at the front"),
                self.tr("{ring} touches the table at the back"),
            )[side]
        elif reading.finding is Finding.LOW:
            text = (
                self.tr("{ring} low on the left: {length} to spare"),
                self.tr("{ring} low on the right: {length} to spare"),
                self.tr("{ring} low at the front: {length} to spare"),
                self.tr("{ring} low at the back: {length} to spare"),
            )[side]
        elif reading.finding is Finding.HANGS_LOWEST:
            text = self.tr("{ring} hangs lowest: {length} to spare")
        else:
            text = self.tr("All rings level: {length} to spare")
        return text.format(ring=terms.ring_name(ring), length=spare)


class Figures(_Painted):
    """A row for each ring: its tilt, and its clearance as a figure and a bar."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._reading: Reading | None = None
        self._ghost: Reading | None = None
        self._legend, self._legend_key = QPixmap(), object()

    def show_reading(self, reading: Reading, ghost: Reading | None) -> None:
        self._reading, self._ghost = reading, ghost
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(15), theme.em(_ROW_EM) * len(Size))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._painted_legend())
            if self._reading:
                for ring in INWARD:
                    self._paint_figures(painter, self._reading, ring)

    def _row(self, ring: Size) -> tuple[QRectF, QRectF]:
        """Its line of text, and the bar under that."""
        height, left = theme.em(_ROW_EM), theme.em(1.8)
        top = INWARD.index(ring) * height
        line = QRectF(left, top, self.width() - left, height - theme.em(0.45))
        return line, QRectF(left, line.bottom(), line.width(), theme.em(0.22))

    def _painted_legend(self) -> QPixmap:
        """All that does not follow the pose."""
        colours, ratio = theme.current(), self.devicePixelRatioF()
        if (key := (colours, theme.em(), self.size(), ratio)) != self._legend_key:
            self._legend, self._legend_key = QPixmap((self.size() + QSize(1, 1)) * ratio), key
            self._legend.setDevicePixelRatio(ratio)
            self._legend.fill(colours.panel)
            with QPainter(self._legend) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setFont(theme.font(0.88))
                for ring in INWARD:
                    (line, bar), radius = self._row(ring), theme.em(0.7)
                    middle = line.top() + theme.em(_ROW_EM) / 2
                    draw_marker(painter, ring, QPointF(radius, middle), radius)
                    painter.fillRect(bar, theme.mix(colours.panel, colours.line, 0.6))
                    painter.setPen(colours.text)
                    painter.drawText(line, _LEFT, terms.size_name(ring))
        return self._legend

    def _paint_figures(self, painter: QPainter, reading: Reading, ring: Size) -> None:
        colours, now = theme.current(), reading.rings[ring]
        clearance = now.clearance_mm
        line, bar = self._row(ring)
        left = bar.adjusted(0, 0, -bar.width() * (1 - now.room), 0)
        painter.fillRect(left, colours.rings[ring])
        painter.setFont(theme.font(0.88))
        painter.setPen(colours.muted)
        figure = terms.millimetres(0.0 if now.touches else clearance)
        if self._ghost:
            painter.drawText(line.adjusted(0, 0, -theme.em(4), 0), _RIGHT, f"{figure} →")
            clearance = self._ghost.rings[ring].clearance_mm
            figure = terms.millimetres(clearance)
            notch = bar.left() + bar.width() * self._ghost.rings[ring].room
            painter.fillRect(QRectF(notch - 1, bar.top() - 2, 2, bar.height() + 4), colours.text)
        else:
            tilt = terms.degrees(now.tilt_deg)
            painter.drawText(line.adjusted(0, 0, -theme.em(4.6), 0), _RIGHT, tilt)
        painter.setFont(theme.font(0.88, bold=True))
        painter.setPen(urgency(clearance))
        painter.drawText(line, _RIGHT, figure)
