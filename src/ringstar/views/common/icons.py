"""Line icons that take the theme's colour whenever they are drawn."""

from functools import cache

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QIconEngine, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from ringstar import assets
from ringstar.views.common import theme


class _ThemedEngine(QIconEngine):
    def __init__(self, svg: bytes) -> None:
        super().__init__()
        self._svg = svg

    def clone(self) -> QIconEngine:
        return _ThemedEngine(self._svg)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        colours = theme.current()
        ink = theme.mix(colours.text, colours.panel, 0.6 if mode is QIcon.Mode.Disabled else 0.0)
        renderer = QSvgRenderer(self._svg.replace(b"currentColor", ink.name().encode()))
        renderer.render(painter, QRectF(rect))

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        pixmap = QPixmap(size)
        if not pixmap.isNull():
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                self.paint(painter, pixmap.rect(), mode, state)
        return pixmap


@cache
def icon(name: str) -> QIcon:
    """resources/icons/NAME.svg."""
    return QIcon(_ThemedEngine(assets.resource("icons", f"{name}.svg").read_bytes()))


@cache
def app_icon() -> QIcon:
    return QIcon(str(assets.resource("icons", "ringstar.svg")))
