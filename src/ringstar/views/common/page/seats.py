"""The players' cards, together."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from ringstar.core.seats import Colour, Player
from ringstar.views.common import theme
from ringstar.views.common.page.seat_card import SeatCard


class Seats(QWidget):
    """A card for each player, in a column or in rows."""

    edit_requested = Signal()

    def __init__(self, players: Sequence[Player], parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.cards = {player.colour: SeatCard(player, self) for player in players}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._folding = False
        for card in self.cards.values():
            card.edit_requested.connect(self.edit_requested)

    def show_players(self, players: Sequence[Player], turn: Colour | None) -> None:
        for player in players:
            self.cards[player.colour].show_player(player, has_turn=player.colour is turn)
        self._fold()

    def arrange(self, abreast: int, *, folding: bool) -> None:
        """With `folding`, only the card of the player to act shows more than its heading."""
        self._grid.setSpacing(theme.em(0.3 if folding else 0.6))
        for index, card in enumerate(self.cards.values()):
            self._grid.removeWidget(card)
            self._grid.addWidget(card, *divmod(index, abreast))
            self._grid.setColumnStretch(index, index < abreast)
        self._folding = folding
        self._fold()

    def unfolded_height(self) -> int:
        """In one column."""
        return sum(card.unfolded_height() + theme.em(0.6) for card in self.cards.values())

    def _fold(self) -> None:
        for card in self.cards.values():
            card.set_folded(self._folding and not card.has_turn)
