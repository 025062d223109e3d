"""A new game of Ludo: who begins, who has a head start, and how long it will take."""

import random
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.core.seats import Colour, Level, Player, in_seat_order
from ringstar.games import tournament
from ringstar.games.computers import choose
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import PRESETS, HouseRules
from ringstar.games.ludo.start import chosen_start
from ringstar.models import lengths
from ringstar.models.lengths import Length
from ringstar.models.ludo import pace
from ringstar.models.ludo.rule_sets import RuleSet, RuleSets
from ringstar.models.settings import REAL_DIE, Settings
from ringstar.models.worker import Worker

CLOCKS = (None, 10, 15, 20, 30, 45, 60)
"""The minutes on offer."""
SHIPPED = {
    f"{name} teams" if teams else name: replace(rules, teams=teams)
    for name, rules in PRESETS.items()
    for teams in (False, True)
    if not rules.teams
}
"""The rules whose lengths have been measured beforehand."""
# Assumed of a person: no family was timed.
_TO_THROW_S, _TO_CHOOSE_S = 1.5, 3.0
_GAMES_FOR_OWN_RULES = 20


class LudoSetup(QObject):
    """Holds the choices for a new game beside its `RuleSets`."""

    changed = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings, self.sets = settings, RuleSets(settings, self)
        self.sets.changed.connect(self.changed)
        self.real_die = settings.get(REAL_DIE)
        self.minutes: int | None = None
        self.players = tuple(map(Player, Colour))
        self._first: Colour | None = None
        self._ahead: frozenset[Colour] = frozenset()
        self._lengths: dict[tuple[HouseRules, int], Length] = {}
        self._measuring = HouseRules(), 0
        self._worker = Worker(self)
        self._worker.finished.connect(self._on_measured)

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
        return Ludo(colours, rules, start, self.minutes)

    def use(self) -> Ludo:
        """The game, which now begins. Remembers what its file does not."""
        self._settings.set(REAL_DIE, self.real_die)
        self.sets.use()
        return self.game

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
        self._ahead, self.minutes = game.children, game.minutes
        self.sets.restore(game.rules)

    def length(self, rule_set: RuleSet) -> int | None:
        """In minutes. A worker measures a family's own rules, which have none until `changed`."""
        asked = rules, count = self.sets.as_played(rule_set), len(self.players)
        if name := next((name for name, each in SHIPPED.items() if each == rules), None):
            return lengths.shipped(Ludo.kind, name, count).minutes(self.players)
        if asked not in self._lengths and not self._worker.busy:
            self._measuring = asked
            self._worker.start(measure, rules, count, _GAMES_FOR_OWN_RULES)
        return self._lengths[asked].minutes(self.players) if asked in self._lengths else None

    @Slot(object)
    def _on_measured(self, length: Length) -> None:
        self._lengths[self._measuring] = length
        self.changed.emit()


def measure(
    rules: HouseRules, players: int, games: int, cancelled: Callable[[], bool] = lambda: False
) -> Length:
    """Plays `medium` against itself, and adds up what would be shown at normal speed."""
    game, rng = Ludo(tournament.seats(players), rules), random.Random(0)
    people = computers = 0.0
    for seed in range(games):
        state = game.opening()
        while state.turn is not None and not cancelled():
            throw = game.chance(state, seed)
            step = game.apply(state, throw or choose(game, state, Level.MEDIUM, rng))
            choice = _TO_CHOOSE_S if len(state.routes) > 1 else pace.before(state, computer=False)
            people += _TO_THROW_S if throw else choice
            computers += pace.before(state, computer=True)
            for event in step.events:
                people += pace.seconds(event, step.events, computer=False)
                computers += pace.seconds(event, step.events, computer=True)
            state = step.state
    return Length(people / games, computers / games)
