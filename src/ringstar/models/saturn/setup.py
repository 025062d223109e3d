"""The choices for a new game of Saturn, and the game that they make."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal, Slot

from ringstar.core.errors import InputError
from ringstar.core.seats import Colour, Player
from ringstar.games.saturn import levelling, rigfile
from ringstar.games.saturn.assistance import Assistance
from ringstar.games.saturn.game import Saturn, SaturnRules
from ringstar.games.saturn.match import Match
from ringstar.games.saturn.rig import Rig
from ringstar.games.saturn.shipped import shipped_rigs
from ringstar.models.settings import Settings


@dataclass(frozen=True)
class Choices:
    """Everything that Saturn's part of the new-game dialog shows."""

    players: tuple[Player, ...] = ()
    first: Colour = Colour.RED
    rules: SaturnRules = field(default_factory=SaturnRules)
    match: bool = False
    assistance: Mapping[Colour, Assistance] = field(default_factory=dict)
    rig: Rig = field(default_factory=rigfile.standard_rig)
    own_rig: Rig | None = None
    """From a file or the workshop. It is offered after the shipped ones."""

    @property
    def rigs(self) -> tuple[Rig, ...]:
        return *shipped_rigs().values(), *filter(None, [self.own_rig])

    def assistance_for(self, colour: Colour) -> Assistance:
        return self.assistance.get(colour, Assistance.GAUGE)


class SaturnSetup(QObject):
    """Holds the choices for a new game, and builds the game from them."""

    changed = Signal(Choices)
    rig_refused = Signal(InputError)

    def __init__(self, settings: Settings | None = None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        self.choices = Choices()

    def set_players(self, players: tuple[Player, ...]) -> None:
        self._change(players=players, first=self._first_of(players))

    @Slot(int)
    def choose_first(self, index: int) -> None:
        self._change(first=self.choices.players[index].colour)

    def set_balls_per_size(self, count: int) -> None:
        self._change(rules=replace(self.choices.rules, balls_per_size=count))

    @Slot(bool)
    def set_finish_round(self, on: bool) -> None:
        self._change(rules=replace(self.choices.rules, finish_round=on))

    @Slot(bool)
    def set_match(self, on: bool) -> None:
        self._change(match=on)

    def set_assistance(self, colour: Colour, level: Assistance) -> None:
        self._change(assistance={**self.choices.assistance, colour: level})

    def choose_rig(self, index: int) -> None:
        self._change(rig=self.choices.rigs[index])

    def use_rig(self, rig: Rig) -> None:
        """Choose this rig, listing it if it is none of the shipped ones."""
        self._change(**_choosing(rig))

    @Slot(Path)
    def open_rig(self, path: Path) -> None:
        try:
            self.use_rig(rigfile.open_rig(path))
        except InputError as error:
            self.rig_refused.emit(error)

    def restore(self, game: Saturn) -> None:
        """Take the choices that made this game."""
        self._change(
            first=game.first,
            rules=game.rules,
            match=game.match is not None,
            assistance=game.assistance,
            **_choosing(game.rig),
        )

    def build(self, players: tuple[Player, ...], seed: int) -> Saturn:
        """Raises InputError if the choices make no game."""
        choices, colours = self.choices, tuple(player.colour for player in players)
        rig = levelling.uneven(choices.rig, seed)
        rigfile.check_rig(levelling.levelled(rig))
        return Saturn(
            colours,
            self._first_of(players),
            choices.rules,
            rig,
            levelling=True,
            assistance={colour: choices.assistance_for(colour) for colour in colours},
            match=Match() if choices.match else None,
        )

    def _first_of(self, players: tuple[Player, ...]) -> Colour:
        seated = any(player.colour is self.choices.first for player in players)
        return self.choices.first if seated else players[0].colour

    def _change(self, **changes: Any) -> None:
        if (choices := replace(self.choices, **changes)) != self.choices:
            self.choices = choices
            self.changed.emit(choices)


def _choosing(rig: Rig) -> dict[str, Rig | None]:
    rig = levelling.as_made(rig)
    return {"rig": rig, "own_rig": None if rig in shipped_rigs().values() else rig}
