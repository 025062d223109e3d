"""The players' cards, together."""

from collections.abc import Sequence

from PySide6.QtCore import QTimer, Signal, Slot
from PySide6.QtWidgets import QGridLayout, QWidget

from ringstar.core.seats import Colour, Player
from ringstar.views.common import theme
from ringstar.views.common.page.column import Column
from ringstar.views.common.page.seat_card import SeatCard

_GAP_EMS = 0.6
_SETTLED_MS = 30  # the layouts round a card that has opened need a few turns of the event loop


class Seats(QWidget):
    """A card for each player, in a column or in rows."""

    edit_requested = Signal()

    def __init__(self, players: Sequence[Player], parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.cards = {player.colour: SeatCard(player, self) for player in players}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._folding = False
        self._turn: Colour | None = None
        self._settled = QTimer(self, singleShot=True, interval=_SETTLED_MS)
        self._settled.timeout.connect(self._show_turn)
        for card in self.cards.values():
            card.edit_requested.connect(self.edit_requested)

    def show_players(self, players: Sequence[Player], turn: Colour | None) -> None:
        for player in players:
            self.cards[player.colour].show_player(player, has_turn=player.colour is turn)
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
        headings, bodies = zip(*(card.heights() for card in self.cards.values()), strict=True)
        gaps = len(headings) * theme.em(_GAP_EMS)
        return sum(headings) + sum(bodies) + gaps, sum(headings) + max(bodies) + gaps // 2

    @Slot()
    def _show_turn(self) -> None:
        """In a column too short for them all, scroll to the card of the player to act."""
        for card in self.cards.values():
            if card.has_turn and (column := Column.holding(self)):
                column.ensureWidgetVisible(card, 0, 0)

    def _fold(self) -> None:
        for card in self.cards.values():
            card.set_folded(self._folding and not card.has_turn)
        self._settled.start()
