"""A small table with a row for each player."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from ringstar.core.seats import Colour
from ringstar.views import theme
from ringstar.views.forms import clear_layout, plain_label
from ringstar.views.page.narrator import Result
from ringstar.views.shapes import draw_badge


class _Badge(QWidget):
    def __init__(self, colour: Colour) -> None:
        super().__init__()
        self._colour = colour

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(1.5), theme.em(1.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_badge(painter, self._colour, QRectF(self.rect()).center(), theme.em(0.72))


class Standings(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)

    def fill(
        self, result: Result, name: Callable[[Colour], str], stressed: Collection[Colour] = ()
    ) -> None:
        clear_layout(self._grid)
        centred = Qt.AlignmentFlag.AlignCenter
        for column, title in enumerate(result.columns, start=2):
            heading = plain_label(title, "caption")
            heading.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom)
            self._grid.addWidget(heading, 0, column)
        for row, (colour, cells) in enumerate(result.rows.items(), start=1):
            role = "strong" if colour in stressed else ""
            self._grid.addWidget(_Badge(colour), row, 0)
            self._grid.addWidget(plain_label(name(colour), role, wrap=True), row, 1)
            for column, cell in enumerate(cells, start=2):
                self._grid.addWidget(plain_label(cell, role), row, column, centred)
        self._grid.setColumnStretch(1, 1)
        self._grid.setHorizontalSpacing(7)
