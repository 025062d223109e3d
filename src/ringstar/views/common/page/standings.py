"""A small table with a row for each player."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from ringstar.core.seats import Colour
from ringstar.views.common import theme
from ringstar.views.common.forms import clear_layout, plain_label
from ringstar.views.common.page.narrator import Result
from ringstar.views.common.shapes import draw_badge


class _Name(QWidget):
    """A seat's shape and its player's name, shortened where there is no room for it."""

    def __init__(self, colour: Colour, name: str, *, bold: bool) -> None:
        super().__init__()
        self._colour, self._name, self._bold = colour, name, bold
        self.setAccessibleName(name)

    def sizeHint(self) -> QSize:
        width = QFontMetrics(theme.font(bold=self._bold)).horizontalAdvance(self._name)
        return QSize(theme.em(2.1) + width, theme.em(1.5))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(4), theme.em(1.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.rect().adjusted(theme.em(1.9), 0, 0, 0)
        with QPainter(self) as painter:
            middle = QPointF(theme.em(0.75), self.height() / 2)
            draw_badge(painter, self._colour, middle, theme.em(0.72))
            painter.setFont(theme.font(bold=self._bold))
            painter.setPen(theme.current().text)
            elide = Qt.TextElideMode.ElideRight
            name = painter.fontMetrics().elidedText(self._name, elide, area.width())
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, name)


class Standings(QWidget):
    """The rows and columns of a `Result`, with each player's shape and name."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)

    def fill(
        self, result: Result, name: Callable[[Colour], str], stressed: Collection[Colour] = ()
    ) -> None:
        clear_layout(self._grid)
        centred = Qt.AlignmentFlag.AlignCenter
        for column, title in enumerate(result.columns, start=1):
            heading = plain_label(title, "caption")
            heading.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom)
            self._grid.addWidget(heading, 0, column)
        for row, (colour, cells) in enumerate(result.rows.items(), start=1):
            role = "strong" if colour in stressed else ""
            self._grid.addWidget(_Name(colour, name(colour), bold=colour in stressed), row, 0)
            for column, cell in enumerate(cells, start=1):
                self._grid.addWidget(plain_label(cell, role), row, column, centred)
        self._grid.setColumnStretch(0, 1)
        self._grid.setHorizontalSpacing(7)
