"""The players' seats together: cards in a column or in rows, or plates round the large table."""

from functools import partial

from PySide6.QtCore import QSize, QTimer, Signal, Slot
from PySide6.QtWidgets import QGridLayout, QWidget

from ringstar.core.seats import Colour, Player
from ringstar.models.settings import Seating
from ringstar.models.table import AnyTable
from ringstar.views.common import theme
from ringstar.views.common.page.column import Column
from ringstar.views.common.page.facing import Spread, spread
from ringstar.views.common.page.narrator import Line, Prompt
from ringstar.views.common.page.seat_card import PLATE_LENGTH, SeatCard

_GAP_EMS = 0.6
_SETTLED_MS = 30  # the layouts round a card that has opened need a few turns of the event loop
_DEPTH, _DEPTH_WITH_PIECE = 9.0, 12.0
_DEEPER_UPRIGHT = 1.6  # for words that are read from across the room


class Seats(QWidget):
    """A card for each player. The prompt goes to whom it is for, and news to whoever made it."""

    changed = Signal()
    """Of who takes part."""
    menu_requested = Signal(Colour)
    tapped = Signal()
    """A person who is to act has tapped their own plate."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, visible=False)
        self.cards: dict[Colour, SeatCard] = {}
        """Of those who take part. A leaver is back for the places at the end."""
        self.bare = False
        """Whether all that shows at a desk is the piece of the player to act."""
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._folding: bool | None = False
        """None while they are plates."""
        self._turn: Colour | None = None
        self._prompt, self._news = Prompt(None, ""), Line(None, "")
        self._settled = QTimer(self, singleShot=True, interval=_SETTLED_MS)
        self._settled.timeout.connect(self._show_turn)

    def show_table(self, table: AnyTable) -> None:
        game, turn, before = table.game, table.state.turn, dict(self.cards)
        playing = {*game.at_table(table.state), *game.places(table.state)}
        self.cards.clear()
        for colour in (colour for colour in Colour if colour in playing):
            self.cards[colour] = card = before.get(colour) or self._add(table.player(colour))
            card.show_player(table.player(colour), game.partner(colour), has_turn=colour is turn)
            card.waits = colour is turn and table.ready
        for gone in before.keys() - playing:
            before[gone].hide()
            before[gone].deleteLater()
        if before.keys() != playing:
            self.changed.emit()
        if turn is not self._turn:
            self._turn = turn
            self._fold()

    def show_prompt(self, prompt: Prompt) -> None:
        self._prompt = prompt
        self._share_out()

    def show_news(self, line: Line) -> None:
        """A line that is nobody's goes on from the one before."""
        self._news = Line(line.colour or self._news.colour, line.text)
        self._share_out()

    def arrange(self, abreast: int, *, folding: bool) -> None:
        """With `folding`, only the card of the player to act shows more than its heading."""
        self._grid.setSpacing(theme.em(_GAP_EMS / (1 + folding)))
        for index, card in enumerate(self.cards.values()):
            self._grid.removeWidget(card)
            if card.parentWidget() is self:
                self._grid.addWidget(card, *divmod(index, abreast))
            self._grid.setColumnStretch(index, index < abreast)
        self._folding = folding
        self._fold()

    def spread(self, size: QSize, seating: Seating, *, needs_wings: bool) -> Spread:
        """As plates, on a page of that size."""
        depth = _DEPTH_WITH_PIECE if any(card.piece for card in self.cards.values()) else _DEPTH
        depth += _DEEPER_UPRIGHT * (seating is Seating.SOFA)
        places = spread(size, seating, depth / PLATE_LENGTH, needs_wings=needs_wings)
        self._folding = None
        for colour, card in self.cards.items():
            card.lay_as_plate(places.plates[colour], seating.turns(colour))
            card.show()
        return places

    def open_height(self) -> int:
        """In one column."""
        return sum(sum(c.heights(theme.em(15))) + theme.em(_GAP_EMS) for c in self.cards.values())

    def _add(self, player: Player) -> SeatCard:
        card = SeatCard(player, self, bare=self.bare)
        card.menu_requested.connect(partial(self.menu_requested.emit, player.colour))
        card.tapped.connect(self.tapped)
        self.show()
        return card

    @Slot()
    def _show_turn(self) -> None:
        """In a column too short for them all, scroll to the card of the player to act."""
        if self._turn and self._folding is not None and (column := Column.holding(self)):
            column.ensureWidgetVisible(self.cards[self._turn], 0, 0)

    def _fold(self) -> None:
        if self._folding is None:
            return
        for colour, card in self.cards.items():
            card.lay_as_card(folded=self._folding and not card.has_turn and not self.bare)
            card.setVisible(not self.bare or colour is (self._turn or next(iter(self.cards))))
        self._settled.start()

    def _share_out(self) -> None:
        prompt, news = self._prompt, self._news
        for colour, card in self.cards.items():
            if prompt.winners:
                words, lit = prompt.headline, colour in prompt.winners
            elif prompt.colour in (colour, None):
                words, lit = prompt.instruction or prompt.headline, bool(prompt.colour)
            else:
                words, lit = news.text if news.colour is colour else "", False
            card.show_words(words, prompt.time_left, lit=lit)
