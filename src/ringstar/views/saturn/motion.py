"""Whether a widget's picture is moving, and a quicker draft of it while it is."""

import math
from collections.abc import Callable

from PySide6.QtCore import QObject, QPointF, QRectF, QSize, QTimer, Signal, Slot
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

_STILL_AFTER_MS = 150
_MOST_PIXELS = 800_000  # in a moving frame; the scene has 620,000 in a 1280 x 800 window
_LEAST_DOUBLED = 0.8


class Motion(QObject):
    """A very large picture is painted smaller and enlarged, then in full as soon as it is still."""

    stopped = Signal()

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.under_way = False
        self._widget = widget
        self._draft = QImage()
        self._unpainted = False
        self._stillness = QTimer(self, singleShot=True, interval=_STILL_AFTER_MS)
        self._stillness.timeout.connect(self._on_still)

    def note(self) -> None:
        """The picture has changed. One change alone is no motion."""
        self.under_way = self._stillness.isActive()
        self._unpainted = True
        self._stillness.start()

    def paint(self, painter: QPainter, picture: Callable[[QPainter], None]) -> None:
        self._paint(painter, picture)
        # Stillness counts from here, or one slow frame would pass for it and bring on another.
        if self._unpainted and self._stillness.isActive():
            self._stillness.start()
        self._unpainted = False

    def _paint(self, painter: QPainter, picture: Callable[[QPainter], None]) -> None:
        size, full = self._widget.size(), self._widget.devicePixelRatioF()
        ratio = math.sqrt(_MOST_PIXELS / max(1, size.width() * size.height()))
        # Enlarging has its own cost, which a slight reduction would not repay.
        if not self.under_way or 1.25 * ratio > full:
            picture(painter)
            return
        # On a dense screen, doubled pixels are fine enough, and far quicker than blended ones.
        doubled = full >= 2 and ratio >= _LEAST_DOUBLED
        ratio = full / round(full) if doubled else ratio
        pixels = (size + QSize(2, 2)) * ratio
        if self._draft.size() != pixels:
            self._draft = QImage(pixels, QImage.Format.Format_RGB32)
        self._draft.setDevicePixelRatio(ratio)
        with QPainter(self._draft) as draft:
            picture(draft)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, not doubled)
        painter.drawImage(QRectF(QPointF(), self._draft.deviceIndependentSize()), self._draft)

    @Slot()
    def _on_still(self) -> None:
        self._draft = QImage()
        if self.under_way:
            self.under_way = False
            self._widget.update()
        self.stopped.emit()
