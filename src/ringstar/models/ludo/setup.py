"""Who begins a new game of Ludo and who has a head start, and the game that this makes."""

from PySide6.QtCore import QObject, Signal

from ringstar.core.seats import Colour, Player, in_seat_order
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.start import chosen_start, who_is_ahead
from ringstar.models.ludo.rule_sets import RuleSets


class LudoSetup(QObject):
    """Holds the choices for a new game beside its `RuleSets`."""

    changed = Signal()

    def __init__(self, sets: RuleSets) -> None:
        super().__init__()
        self.sets = sets
        sets.setParent(self)
        sets.changed.connect(self.changed)
        self.players = tuple(map(Player, Colour))
        self._first: Colour | None = None
        self._ahead: frozenset[Colour] = frozenset()

    @property
    def ahead(self) -> frozenset[Colour]:
        return self._ahead & {player.colour for player in self.players if not player.computer}

    @property
    def first(self) -> Colour | None:
        """None for a roll-off, which a game with a head start cannot have: the child begins."""
        if any(player.colour is self._first for player in self.players):
            return self._first
        return next(iter(in_seat_order(self.ahead)), None)

    @property
    def game(self) -> Ludo:
        colours, rules = tuple(player.colour for player in self.players), self.sets.in_force
        start = chosen_start(colours, rules, self.first, self.ahead) if self.first else None
        return Ludo(colours, rules, start)

    def set_players(self, players: tuple[Player, ...]) -> None:
        self.players = players
        self.sets.set_players(len(players))

    def toggle_first(self, colour: Colour) -> None:
        self._first = None if colour is self._first else colour
        self.changed.emit()

    def set_head_start(self, colour: Colour, on: bool) -> None:
        self._ahead = self._ahead | {colour} if on else self._ahead - {colour}
        self.changed.emit()

    def restore(self, game: Ludo) -> None:
        self._first = game.start.turn if game.start else None
        self._ahead = who_is_ahead(game.start, game.rules)
        self.sets.restore(game.rules)
