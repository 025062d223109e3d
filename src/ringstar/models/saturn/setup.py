"""The choices for a new game of Saturn, and the game that they make."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from pathlib import Path
from typing import Any, Self

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.core.errors import InputError
from ringstar.core.seats import Colour, Player
from ringstar.games.saturn import levelling, rigfile
from ringstar.games.saturn.assistance import Assistance
from ringstar.games.saturn.game import Saturn, SaturnRules
from ringstar.games.saturn.match import Match
from ringstar.games.saturn.rig import Rig
from ringstar.games.saturn.shipped import shipped_rigs
from ringstar.games.saturn.stock import Stock, fresh_rig
from ringstar.models import lengths
from ringstar.models.saturn.my_rigs import MyRigs
from ringstar.models.settings import LEVELLING, Settings

RigChoice = Stock | Rig
"""A stock to draw a fresh rig from, or one rig."""


class Sitting(Enum):
    """How much Saturn is played in one go."""

    MATCH = auto()
    SINGLE_GAME = auto()
    LONG_GAME = auto()


@dataclass(frozen=True)
class Choices:
    """Everything that Saturn's part of the new-game dialog shows."""

    players: tuple[Player, ...] = ()
    first: Colour = Colour.RED
    rules: SaturnRules = field(default_factory=SaturnRules)
    match: bool = True
    assistance: Mapping[Colour, Assistance] = field(default_factory=dict)
    level_fresh: bool = True
    """The household's habit, which is remembered."""
    level_chosen: bool = False
    """A rig that the players chose is played as it hangs, unless they ask to level it."""
    rig: RigChoice = Stock.ORDINARY
    my_rigs: tuple[Rig, ...] = ()
    brought: Rig | None = None
    """The last rig to come from a file, the workshop or an earlier game."""

    @property
    def rig_groups(self) -> tuple[tuple[RigChoice, ...], ...]:
        """What is on offer: fresh rigs, shipped ones, and any of the players' own."""
        shipped = tuple(shipped_rigs().values())
        unlisted = self.brought and self.brought not in (*shipped, *self.my_rigs)
        own = (*self.my_rigs, self.brought) if self.brought and unlisted else self.my_rigs
        return tuple(Stock), shipped, own

    @property
    def levelling(self) -> bool:
        """Whether the players level the rings before the first ball."""
        wished = self.level_fresh if isinstance(self.rig, Stock) else self.level_chosen
        return wished and self.has_people

    @property
    def has_people(self) -> bool:
        return any(not player.computer for player in self.players)

    @property
    def usual_rules(self) -> bool:
        """Those under which the fresh rigs were found fair."""
        return self.rules == SaturnRules()

    @property
    def sitting(self) -> Sitting:
        if self.match:
            return Sitting.MATCH
        return Sitting.SINGLE_GAME if self.rules.balls_per_size == 1 else Sitting.LONG_GAME

    @property
    def games(self) -> int:
        count = len(self.players)
        return Match.between(count).games if self.match else 1

    @property
    def minutes(self) -> int:
        length = lengths.shipped(Saturn.kind, self.rules.balls_per_size, len(self.players))
        return length.minutes(self.players, self.games)

    @property
    def children(self) -> frozenset[Colour]:
        people = (player.colour for player in self.players if not player.computer)
        return frozenset(each for each in people if self.assistance_for(each) is Assistance.GUIDE)

    def with_sitting(self, sitting: Sitting) -> Self:
        if sitting is self.sitting:
            return self
        rules = replace(self.rules, balls_per_size=2 if sitting is Sitting.LONG_GAME else 1)
        return replace(self, match=sitting is Sitting.MATCH, rules=rules)

    def assistance_for(self, colour: Colour) -> Assistance:
        return self.assistance.get(colour, Assistance.FEEL)


class SaturnSetup(QObject):
    """Holds the choices for a new game, and builds the game from them."""

    changed = Signal(Choices)
    rig_refused = Signal(InputError)

    def __init__(self, my_rigs: MyRigs, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.choices = Choices(level_fresh=settings.get(LEVELLING))
        self._my_rigs, self._settings = my_rigs, settings
        my_rigs.changed.connect(self._list_my_rigs)
        self._list_my_rigs()

    def set_players(self, players: tuple[Player, ...]) -> None:
        self._change(players=players, first=self._first_of(players))

    def choose_first(self, colour: Colour) -> None:
        if any(player.colour is colour for player in self.choices.players):
            self._change(first=colour)

    @Slot(SaturnRules)
    def set_rules(self, rules: SaturnRules) -> None:
        self._change(rules=rules)

    def choose_sitting(self, sitting: Sitting) -> None:
        chosen = self.choices.with_sitting(sitting)
        self._change(match=chosen.match, rules=chosen.rules)

    def set_child(self, colour: Colour, is_child: bool) -> None:
        """A child has the most help, and while one is seated the fresh rigs are gentle."""
        if is_child != (self.choices.assistance_for(colour) is Assistance.GUIDE):
            self.set_assistance(colour, Assistance.GUIDE if is_child else Assistance.FEEL)
            if isinstance(self.choices.rig, Stock):
                self.choose_rig(
                    Stock.GENTLE if is_child or self.choices.children else Stock.ORDINARY
                )

    def set_assistance(self, colour: Colour, level: Assistance) -> None:
        self._change(assistance={**self.choices.assistance, colour: level})

    def recall_help(self, colour: Colour, word: str) -> None:
        """As remembered of a person. One who never chose feels."""
        level = Assistance(word) if word in tuple(Assistance) else Assistance.FEEL
        self.set_child(colour, level is Assistance.GUIDE)
        self.set_assistance(colour, level)

    @Slot(bool)
    def set_levelling(self, on: bool) -> None:
        if isinstance(self.choices.rig, Stock):
            self._settings.set(LEVELLING, on)
            self._change(level_fresh=on)
        else:
            self._change(level_chosen=on)

    def choose_rig(self, rig: RigChoice) -> None:
        """One of those on offer."""
        self._change(rig=rig, level_chosen=False)

    def use_rig(self, rig: Rig) -> None:
        """Choose this rig, offering it if it is not on offer yet."""
        self._change(rig=rig, brought=rig, level_chosen=False)

    @Slot(Path)
    def open_rig(self, path: Path) -> None:
        try:
            self.use_rig(rigfile.open_rig(path))
        except InputError as error:
            self.rig_refused.emit(error)

    def restore(self, game: Saturn) -> None:
        """Take the choices that made this game."""
        rig = game.rig
        if game.levelling:  # its unevenness was drawn for that game
            made = levelling.as_made(rig)
            rig = next((r for r in self._my_rigs.rigs if levelling.as_made(r) == made), made)
        self._change(
            first=game.first,
            rules=game.rules,
            match=game.match is not None,
            assistance=game.assistance,
            level_chosen=game.levelling and not game.stock,
            rig=game.stock or rig,
            brought=None if game.stock else rig,
        )

    def build(self, players: tuple[Player, ...], seed: int) -> Saturn:
        """Raises InputError if the choices make no game."""
        choices = replace(self.choices, players=players)
        colours = tuple(player.colour for player in players)
        chosen = choices.rig
        rig = fresh_rig(chosen, len(colours), seed) if isinstance(chosen, Stock) else chosen
        if choices.levelling:
            rig = levelling.uneven(rig, seed)
        rigfile.check_rig(rig)
        return Saturn(
            colours,
            self._first_of(players),
            choices.rules,
            rig,
            levelling=choices.levelling,
            assistance={colour: choices.assistance_for(colour) for colour in colours},
            match=Match.between(len(colours)) if choices.match else None,
            stock=chosen if isinstance(chosen, Stock) else None,
        )

    @Slot()
    def _list_my_rigs(self) -> None:
        """The chosen rig stays on offer, even if it has just been removed."""
        chosen = self.choices.rig
        self._change(
            my_rigs=self._my_rigs.rigs,
            brought=chosen if chosen in self.choices.my_rigs else self.choices.brought,
        )

    def _first_of(self, players: tuple[Player, ...]) -> Colour:
        seated = any(player.colour is self.choices.first for player in players)
        return self.choices.first if seated else players[0].colour

    def _change(self, **changes: Any) -> None:
        if (choices := replace(self.choices, **changes)) != self.choices:
            self.choices = choices
            self.changed.emit(choices)
