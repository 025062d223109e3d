"""Whose turn it is and what to do next, large enough to read from across a table."""

import math
from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from ringstar.core.seats import Colour, Player
from ringstar.views.common import theme
from ringstar.views.common.faces import draw_face
from ringstar.views.common.page.narrator import Prompt
from ringstar.views.common.speech import sentences
from ringstar.views.common.wrapped import PaintedLabel, Paragraph

# All in ems.
_SIZES = ((1.75, 1.15), (1.5, 1.05), (1.25, 1.0), (1.1, 0.9))  # the first pair that fits is used
_BLOCK_BELOW = 19
_MARGIN = 0.7


class _Strip:
    """The banner as it usually is: the badge, and beside it the headline over the instruction."""

    height, badge, padding = 4.5, 1.6, 0.3
    sizes: tuple[tuple[float, float], ...] = _SIZES

    def __init__(self, prompt: Prompt, width: int) -> None:
        self._prompt = prompt
        first, second = (width - indent - theme.em(_MARGIN) for indent in self.indents())
        time_left = prompt.time_left.replace(" ", "\N{NARROW NO-BREAK SPACE}")
        headline = " · ".join(filter(None, (prompt.headline, time_left)))
        for large, small in self.sizes:
            bold = theme.font(large, bold=True)
            self.headline = Paragraph(headline, bold, first)
            self.instruction = Paragraph(prompt.instruction, theme.font(small), second)
            if self.needed() <= theme.em(self.height):
                break

    def needed(self) -> float:
        # With no instruction there is still room for one, so that the headline does not jump.
        below = max(self.instruction.height, theme.em(1.35))
        return self.headline.height + below + theme.em(self.padding)

    def indents(self) -> tuple[float, float]:
        badges = 1 if self._prompt.colour else 1.1 * len(self._prompt.winners)
        indent = theme.em(1.25 + 2 * self.badge * badges if badges else 1.1)
        return indent, indent

    def places(self, height: int) -> tuple[float, QPointF]:
        """The top of the words, and the middle of the badge."""
        top = (height - self.needed() + theme.em(self.padding)) / 2
        return top, QPointF(theme.em(0.75 + self.badge), height / 2)


class _Block(_Strip):
    """At the head of a column: the instruction runs under the badge."""

    height, badge, padding, sizes = 6.8, 0.8, 0.8, _SIZES[2:]

    def indents(self) -> tuple[float, float]:
        margin = theme.em(_MARGIN)
        has_badge = self._prompt.colour or self._prompt.winners
        return super().indents()[0] if has_badge else margin, margin

    def places(self, height: int) -> tuple[float, QPointF]:
        top = theme.em(0.45)
        return top, QPointF(theme.em(0.75 + self.badge), top + self.headline.height / 2)


class Banner(PaintedLabel):
    """Shows a `Prompt` in the colour of the player to act, or on plain paper if it is nobody's.

    It keeps its height, and grows only for words that would otherwise be cut off.
    """

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.players: Mapping[Colour, Player] = {}
        """For their faces."""
        self.prompt = Prompt(None, "")

    def show_prompt(self, prompt: Prompt) -> None:
        before, self.prompt = self.heightForWidth(self.width()), prompt
        self.setAccessibleName(sentences(prompt.headline, prompt.time_left, prompt.instruction))
        if self.heightForWidth(self.width()) != before:
            self.updateGeometry()
        self.update()

    def heightForWidth(self, width: int) -> int:
        form = self._form(width)
        return max(theme.em(form.height), math.ceil(form.needed()))

    def sizeHint(self) -> QSize:
        return QSize(theme.em(40), theme.em(_Strip.height))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(10), theme.em(_Strip.height))

    def paintEvent(self, event: QPaintEvent) -> None:
        colour, colours = self.prompt.colour, theme.current()
        fill, ink, edge = colours.panel, colours.text, colours.line
        if colour is not None:
            seat = theme.seat(colour)
            fill, ink, edge = seat.fill, seat.ink, seat.fill
        form = self._form(self.width())
        (top, middle), (first, second) = form.places(self.height()), form.indents()
        radius = theme.em(form.badge)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(edge))
            painter.setBrush(fill)
            frame = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
            painter.drawRoundedRect(frame, theme.em(0.8), theme.em(0.8))
            painter.setPen(ink)
            form.headline.draw(painter, QPointF(first, top))
            form.instruction.draw(painter, QPointF(second, top + form.headline.height))
            if colour is not None:
                draw_face(painter, self._player(colour), middle, radius, inverse=True)
            for index, winner in enumerate(() if colour else self.prompt.winners):
                along = QPointF(2.2 * index * radius, 0)
                draw_face(painter, self._player(winner), middle + along, radius)

    def _player(self, colour: Colour) -> Player:
        return self.players.get(colour, Player(colour))

    def _form(self, width: int) -> _Strip:
        return (_Block if width < theme.em(_BLOCK_BELOW) else _Strip)(self.prompt, width)
