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
    """Keeps the picture until it changes. A very large one is enlarged from a draft as it moves."""

    stopped = Signal()

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.under_way = False
        self._widget = widget
        self.forget()
        self._stillness = QTimer(self, singleShot=True, interval=_STILL_AFTER_MS)
        self._stillness.timeout.connect(self._on_still)

    def note(self) -> None:
        """The picture has changed. One change alone is no motion."""
        self.under_way = self._stillness.isActive()
        self._stillness.start()

    def forget(self) -> None:
        self._picture, self._is_stale = QImage(), True

    def outdate(self) -> None:
        self._is_stale = True
        self._widget.update()

    def paint(self, painter: QPainter, picture: Callable[[QPainter], None]) -> None:
        size, full = self._widget.size(), self._widget.devicePixelRatioF()
        ratio = math.sqrt(_MOST_PIXELS / max(1, size.width() * size.height()))
        # Enlarging has its own cost, which a slight reduction would not repay.
        if not self.under_way or 1.25 * ratio > full:
            ratio = full
        elif full >= 2 and ratio >= _LEAST_DOUBLED:
            ratio = full / round(full)  # fine enough on a dense screen, and far quicker to enlarge
        else:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        changed, self._is_stale = self._is_stale, False
        if self.under_way and ratio == full:
            picture(painter)  # a copy would not outlast the frame
        else:
            self._paint_kept(painter, picture, ratio, changed=changed)
        # Stillness counts from here, or one slow frame would pass for it and bring on another.
        if changed and self._stillness.isActive():
            self._stillness.start()

    def _paint_kept(
        self, painter: QPainter, picture: Callable[[QPainter], None], ratio: float, *, changed: bool
    ) -> None:
        pixels = (self._widget.size() + QSize(2, 2)) * ratio
        if self._picture.size() != pixels:
            self._picture, changed = QImage(pixels, QImage.Format.Format_RGB32), True
        if changed:
            self._picture.setDevicePixelRatio(ratio)
            with QPainter(self._picture) as painting:
                picture(painting)
        painter.drawImage(QRectF(QPointF(), self._picture.deviceIndependentSize()), self._picture)

    @Slot()
    def _on_still(self) -> None:
        if self.under_way:
            self.under_way = False
            self.outdate()
        self.stopped.emit()
