"""Keeps the picture of the felt from frame to frame."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from ringstar.views.saturn.render import table
from ringstar.views.saturn.render.sketch import Sketch

_UNSEEN_SHARE = 0.005
"""Of a ring's radius: a shift of its shadow that is lost in the shadow's soft edge."""


class Ground:
    """The felt with the shadows on it, each painted again only when it has changed."""

    def __init__(self) -> None:
        self._felt, self._felt_key = QImage(), object()
        self._shaded = QImage()
        self._shadow_edges: list[QPointF] = []

    def clear(self) -> None:
        """Its pictures are megabytes, which should not wait for the garbage collector."""
        self._felt, self._felt_key = QImage(), object()
        self._shaded = QImage()

    def paint(self, painter: QPainter, size: QSize, sketch: Sketch, *, moving: bool) -> None:
        """Shadows move far less than their rings, so while `moving` they may last many frames."""
        is_new = self._update_felt(size, sketch, painter.device().devicePixelRatioF())
        edges = [point for ring in sketch.rings for point in table.shadow_edge(sketch, ring)]
        if is_new or not moving or self._has_shifted(edges, sketch):
            self._shaded, self._shadow_edges = QImage(), edges
            painter.drawImage(0, 0, self._felt)
            table.paint_ring_shadows(painter, sketch)
            return
        if self._shaded.isNull():
            self._shaded, self._shadow_edges = self._felt.copy(), edges
            with QPainter(self._shaded) as shading:
                table.paint_ring_shadows(shading, sketch)
        painter.drawImage(0, 0, self._shaded)

    def _has_shifted(self, edges: list[QPointF], sketch: Sketch) -> bool:
        unseen = _UNSEEN_SHARE * sketch.rings[-1].measures.outer_radius_mm * sketch.projection.scale
        pairs = zip(edges, self._shadow_edges, strict=True)
        return any((now - before).manhattanLength() > unseen for now, before in pairs)

    def _update_felt(self, size: QSize, sketch: Sketch, ratio: float) -> bool:
        """Whether it had to be painted."""
        rig, projection = sketch.pose.rig, sketch.projection
        stand = rig.pivot_height_mm, rig.rings[0].inner_radius_mm, rig.rings[-1].outer_radius_mm
        key = projection, size, ratio, stand
        if key == self._felt_key:
            return False
        pixels = (size + QSize(2, 2)) * ratio
        if self._felt.size() != pixels:
            self._felt = QImage(pixels, QImage.Format.Format_RGB32)
        self._felt.setDevicePixelRatio(ratio)
        with QPainter(self._felt) as painter:
            area = QRectF(0, 0, size.width() + 4, size.height() + 4)
            table.paint_felt(painter, area, projection, rig)
        self._felt_key = key
        return True
