"""One player's card: shape, name, a figure such as the score, and room for the game's own part."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QVBoxLayout, QWidget

from ringstar.core.seats import Player
from ringstar.views.common import theme, wording
from ringstar.views.common.shapes import draw_badge


class SeatCard(QWidget):
    """One player's name and figure, framed in their colour while it is their turn.

    The page keeps name and turn up to date; the game sets the figure and fills `body`.
    """

    edit_requested = Signal()

    def __init__(self, player: Player, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.player = player
        self.figure = ""
        self._has_turn = False
        self.body = QVBoxLayout(self)
        self._fit()

    def show_player(self, player: Player, *, has_turn: bool) -> None:
        if (player, has_turn) != (self.player, self._has_turn):
            self.player, self._has_turn = player, has_turn
            self._refresh()

    def show_figure(self, figure: str) -> None:
        if figure != self.figure:
            self.figure = figure
            self._refresh()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.edit_requested.emit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.StyleChange:
            self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, seat = theme.current(), theme.seat(self.player.colour)
        edge = theme.em(0.2) if self._has_turn else 1
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(seat.fill if self._has_turn else colours.line, edge))
            painter.setBrush(theme.mix(colours.panel, seat.fill, 0.12 * self._has_turn))
            frame = QRectF(self.rect()).adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2)
            painter.drawRoundedRect(frame, theme.em(0.8), theme.em(0.8))
            self._paint_heading(painter)

    def _paint_heading(self, painter: QPainter) -> None:
        colours = theme.current()
        row = QRectF(theme.em(2.7), theme.em(0.4), self.width() - theme.em(3.5), theme.em(2.1))
        draw_badge(
            painter, self.player.colour, QPointF(theme.em(1.5), row.center().y()), theme.em(0.85)
        )
        painter.setPen(colours.text)
        painter.setFont(theme.font(1.35, bold=True))
        painter.drawText(
            row, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, self.figure
        )
        row.adjust(0, 0, -QFontMetricsF(painter.font()).horizontalAdvance(self.figure + " "), 0)
        lines = [(wording.player_name(self.player), theme.font(1.05, bold=True), colours.text, 1.2)]
        if self.player.computer:
            lines.append(
                (wording.level_name(self.player.computer), theme.font(0.75), colours.muted, 0.9)
            )
        top = row.center().y() - theme.em(sum(line[3] for line in lines)) / 2
        for text, font, ink, height in lines:
            painter.setFont(font)
            painter.setPen(ink)
            fitted = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, row.width())
            area = QRectF(row.left(), top, row.width(), theme.em(height))
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, fitted)
            top = area.bottom()

    def _refresh(self) -> None:
        self.setAccessibleName(f"{wording.player_name(self.player)} {self.figure}".strip())
        self.update()

    def _fit(self) -> None:
        self.body.setContentsMargins(theme.em(0.6), theme.em(2.55), theme.em(0.6), theme.em(0.4))
        self.body.setSpacing(theme.em(0.2))
