"""What the gauge's two plots share."""

import pyqtgraph as pg
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QPen
from PySide6.QtWidgets import QVBoxLayout, QWidget

from ringstar.games.saturn.rig import Size
from ringstar.views.common import theme

_DASHES = ((2.0, 2.0), (7.0, 2.5), ())


def ring_pen(ring: Size, width: float) -> QPen:
    """Dotted, dashed or solid, so that colour is not the only difference."""
    pen = QPen(theme.current().rings[ring], width, c=Qt.PenCapStyle.FlatCap)
    if _DASHES[ring]:
        pen.setDashPattern(list(_DASHES[ring]))
    pen.setCosmetic(True)
    return pen


class Plot(QWidget):
    """A bare view box that takes no input. A `PlotWidget`'s axes and menus would cost a frame."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.box = pg.ViewBox(enableMouse=False, enableMenu=False, defaultPadding=0)
        self.box.disableAutoRange()
        self._view = pg.GraphicsView(self, background=theme.current().panel)
        self._view.setCentralItem(self.box)
        self._view.setAntialiasing(True)
        self._view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._view.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._view.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._view)

    def restyle(self) -> None:
        self._view.setBackground(theme.current().panel)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.StyleChange:
            self.restyle()
