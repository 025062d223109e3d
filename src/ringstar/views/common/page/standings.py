"""A small table with a row for each player."""

from collections.abc import Callable, Collection

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from ringstar.core.seats import Colour
from ringstar.views.common import theme
from ringstar.views.common.forms import clear_layout, plain_label
from ringstar.views.common.page.narrator import Result
from ringstar.views.common.shapes import Badge
from ringstar.views.common.wrapped import WrappedLabel

_HEADING_ROWS = 2


class Standings(QWidget):
    """The rows and columns of a `Result`, with each player's shape and name."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setColumnStretch(1, 5)

    def fill(
        self, result: Result, name: Callable[[Colour], str], stressed: Collection[Colour] = ()
    ) -> None:
        grid = self._grid
        clear_layout(grid)
        grid.setHorizontalSpacing(theme.em(0.45))
        grid.setVerticalSpacing(theme.em(0.15))
        titles = list(result.columns)
        for title, span in result.groups.items():
            grid.addWidget(_heading(title), 0, span.start + 2, 1, len(span))
            for column in span:
                titles[column] = f"{title}, {titles[column]}"
        for column, title in enumerate(result.columns, start=2):
            grid.addWidget(_heading(title), 1, column)
            grid.setColumnStretch(column, 1)
        for row, (colour, cells) in enumerate(result.rows.items(), start=_HEADING_ROWS):
            role = "strong" if colour in stressed else ""
            player = WrappedLabel(self)
            player.setText(name(colour))
            player.setProperty("role", role)
            grid.addWidget(Badge(self, colour), row, 0)
            grid.addWidget(player, row, 1)
            for column, (title, cell) in enumerate(zip(titles, cells, strict=True), start=2):
                figure = plain_label(cell, role)
                figure.setAccessibleName(f"{name(colour)}, {title}: {cell}")
                grid.addWidget(figure, row, column, Qt.AlignmentFlag.AlignCenter)


def _heading(title: str) -> QLabel:
    heading = plain_label(title, "caption", wrap=True)
    heading.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom)
    return heading
