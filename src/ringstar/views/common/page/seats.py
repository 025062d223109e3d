"""The players' cards: shape, name, a figure such as the score, and the game's own part."""

import math

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QContextMenuEvent, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from ringstar.core.seats import Colour, Player
from ringstar.models.table import AnyTable
from ringstar.views.common import theme, wording
from ringstar.views.common.forms import plain_label
from ringstar.views.common.page.column import Column
from ringstar.views.common.page.facing import SeatPiece
from ringstar.views.common.shapes import draw_badge
from ringstar.views.common.wrapped import PaintedLabel, Paragraph

_GAP_EMS = 0.6
_SETTLED_MS = 30  # the layouts round a card that has opened need a few turns of the event loop
_NAME_FROM_EMS = 2.1


class _Heading(PaintedLabel):
    def __init__(self, card: "SeatCard") -> None:
        super().__init__(card)
        self._card = card

    def heightForWidth(self, width: int) -> int:
        return max(theme.em(2.1), math.ceil(sum(each.height for each in self._words(width))))

    def sizeHint(self) -> QSize:
        return QSize(theme.em(8), theme.em(2.1))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, card = theme.current(), self._card
        name, level = self._words(self.width())
        top = (self.height() - name.height - level.height) / 2
        with QPainter(self) as painter:
            middle = QPointF(theme.em(0.9), self.height() / 2)
            draw_badge(painter, card.player.colour, middle, theme.em(0.85))
            painter.setPen(colours.text)
            name.draw(painter, QPointF(theme.em(_NAME_FROM_EMS), top))
            painter.setFont(theme.font(1.35, bold=True))
            right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(self.rect().adjusted(0, 0, -theme.em(0.2), 0), right, card.figure)
            painter.setPen(colours.muted)
            level.draw(painter, QPointF(theme.em(_NAME_FROM_EMS), top + name.height))

    def _words(self, width: int) -> tuple[Paragraph, Paragraph]:
        player = self._card.player
        # Room for two digits at least, so that a name does not wrap anew as the score grows.
        figure = self._card.figure.rjust(2, "0") + " "
        taken = QFontMetricsF(theme.font(1.35, bold=True)).horizontalAdvance(figure)
        room = width - theme.em(_NAME_FROM_EMS) - taken
        name = Paragraph(wording.player_name(player), theme.font(1.05, bold=True), room)
        if name.lines > 1:
            name = Paragraph(wording.player_name(player), theme.font(0.9, bold=True), room)
        level = wording.level_name(player.computer) if player.computer else ""
        return name, Paragraph(level, theme.font(0.75), room)


class SeatCard(QWidget):
    """One player's name and figure, framed in their colour while it is their turn.

    The page keeps name and turn up to date; the game sets the figure, a note and its piece.
    """

    edit_requested = Signal()
    changed = Signal()

    def __init__(self, player: Player, parent: QWidget, *, bare: bool) -> None:
        super().__init__(parent)
        self.player, self._bare = player, bare
        self.figure = self._spoken_figure = ""
        self.has_turn = self.waits = False
        self.piece: SeatPiece | None = None
        self.heading = _Heading(self)
        self.heading.setHidden(bare)
        self._fold = QWidget(self)
        self.body = QVBoxLayout(self._fold)
        self.body.setContentsMargins(0, 0, 0, 0)
        self._note = plain_label(role="caption")
        self._note.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.body.addWidget(self._note)
        self._note.hide()
        self._rows = QVBoxLayout(self)
        self._rows.setSpacing(0)
        self._rows.addWidget(self.heading)
        self._rows.addWidget(self._fold, 1)
        self._fit()
        self._refresh()

    @property
    def note(self) -> str:
        return self._note.text()

    def show_player(self, player: Player, *, has_turn: bool, waits: bool = False) -> None:
        """It `waits` while its person is to act."""
        self.waits = waits
        if (player, has_turn) != (self.player, self.has_turn):
            self.player, self.has_turn = player, has_turn
            self._refresh()

    def show_figure(self, figure: str, spoken: str = "") -> None:
        """`spoken` is the figure with its unit, for a screen reader."""
        if (figure, spoken) != (self.figure, self._spoken_figure):
            self.figure, self._spoken_figure = figure, spoken
            self._refresh()

    def show_note(self, note: str) -> None:
        """A few small words about the figure."""
        if note != self.note:
            self._note.setText(note)
            self._note.setVisible(bool(note))
            self._refresh()

    def set_piece(self, piece: SeatPiece) -> None:
        self.piece = piece
        self.body.insertWidget(0, piece)

    def lend_piece(self, parent: QWidget | None) -> SeatPiece | None:
        if self.piece and self.piece.parentWidget() is not parent:
            self.piece.setParent(parent)
            self.piece.show()
        return self.piece

    def take_piece_back(self) -> None:
        if self.piece and self.piece.parentWidget() is not self._fold:
            self.piece.face(0)
            self.set_piece(self.piece)

    def set_folded(self, folded: bool) -> None:
        """A folded card is only its heading."""
        self._fold.setVisible(not folded and not self.body.isEmpty())

    def heights(self) -> tuple[int, int]:
        """What it takes in a column when folded, and what its body adds."""
        heading = self.heading.heightForWidth(theme.em(14))
        return heading + theme.em(0.8), self.body.sizeHint().height()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.edit_requested.emit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.StyleChange:
            self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._bare:
            return
        colours, seat = theme.current(), theme.seat(self.player.colour)
        edge = theme.em(0.2) if self.has_turn else 1
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(seat.fill if self.has_turn else colours.line, edge))
            painter.setBrush(theme.mix(colours.panel, seat.fill, 0.12 * self.has_turn))
            frame = QRectF(self.rect()).adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2)
            painter.drawRoundedRect(frame, theme.em(0.8), theme.em(0.8))

    def _refresh(self) -> None:
        player = self.player
        facts = (
            wording.player_name(player),
            wording.colour_name(player.colour) if player.name else "",
            wording.level_name(player.computer) if player.computer else "",
            self._spoken_figure or self.figure,
            self.tr("to play") if self.has_turn else "",
        )
        self.heading.setAccessibleName(", ".join(filter(None, facts)))
        self.heading.updateGeometry()
        self.update()
        self.changed.emit()

    def _fit(self) -> None:
        across, down = (0, 0) if self._bare else (theme.em(0.6), theme.em(0.4))
        self._rows.setContentsMargins(across, down, across, down)
        self.body.setSpacing(theme.em(0.2))


class Seats(QWidget):
    """A card for each player, in a column or in rows."""

    edit_requested = Signal()
    card_added = Signal(SeatCard)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, visible=False)
        self.cards: dict[Colour, SeatCard] = {}
        self.bare = False
        """Whether all that shows is the piece of the player to act."""
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._folding = False
        self._turn: Colour | None = None
        self._settled = QTimer(self, singleShot=True, interval=_SETTLED_MS)
        self._settled.timeout.connect(self._show_turn)

    def show_table(self, table: AnyTable) -> None:
        turn = table.state.turn
        for player in table.players:
            has_turn = player.colour is turn
            card = self.cards.get(player.colour) or self._add(player)
            card.show_player(player, has_turn=has_turn, waits=has_turn and table.ready)
        if turn is not self._turn:
            self._turn = turn
            self._fold()

    def arrange(self, abreast: int, *, folding: bool) -> None:
        """With `folding`, only the card of the player to act shows more than its heading."""
        self._grid.setSpacing(theme.em(_GAP_EMS / (1 + folding)))
        for index, card in enumerate(self.cards.values()):
            self._grid.removeWidget(card)
            self._grid.addWidget(card, *divmod(index, abreast))
            self._grid.setColumnStretch(index, index < abreast)
        self._folding = folding
        self._fold()

    def heights(self) -> tuple[int, int]:
        """In one column: with all cards open, and with only one."""
        parts = [card.heights() for card in self.cards.values()]
        bodies = [body for _, body in parts]
        folded, gaps = sum(heading for heading, _ in parts), len(parts) * theme.em(_GAP_EMS)
        return folded + sum(bodies) + gaps, folded + max(bodies, default=0) + gaps // 2

    def _add(self, player: Player) -> SeatCard:
        self.cards[player.colour] = card = SeatCard(player, self, bare=self.bare)
        card.edit_requested.connect(self.edit_requested)
        self.show()
        self.card_added.emit(card)
        return card

    @Slot()
    def _show_turn(self) -> None:
        """In a column too short for them all, scroll to the card of the player to act."""
        for card in self.cards.values():
            if card.has_turn and (column := Column.holding(self)):
                column.ensureWidgetVisible(card, 0, 0)

    def _fold(self) -> None:
        for card in self.cards.values():
            card.set_folded(self._folding and not card.has_turn and not self.bare)
            if self.bare:
                card.setVisible(card.player.colour is (self._turn or next(iter(self.cards))))
        self._settled.start()
