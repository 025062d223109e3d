"""Saturn's part of the new-game dialog."""

from pathlib import Path

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QToolButton

from ringstar.core.errors import InputError
from ringstar.core.seats import Colour, Player
from ringstar.games.saturn import levelling, rigfile
from ringstar.games.saturn.game import Saturn, SaturnRules
from ringstar.games.saturn.match import Match
from ringstar.games.saturn.rig import Rig
from ringstar.games.saturn.shipped import shipped_rigs
from ringstar.views.common import dialogs, wording
from ringstar.views.common.forms import Form
from ringstar.views.common.game_views import GameOptions
from ringstar.views.common.icons import icon
from ringstar.views.common.shapes import badge_icon
from ringstar.views.saturn.help_panel import AssistanceBox
from ringstar.views.saturn.terms import rig_name


class SaturnOptions(GameOptions):
    def __init__(self) -> None:
        super().__init__()
        form = Form(self, "saturn_options", AssistanceBox)
        self.first = form.child(QComboBox, "first")
        self.balls = form.child(QComboBox, "balls")
        self.rig = form.child(QComboBox, "rig")
        self.finish_round = form.child(QCheckBox, "finishRound")
        self.match = form.child(QCheckBox, "match")
        self.assistance = {colour: form.child(AssistanceBox, f"{colour}Help") for colour in Colour}
        self.workshop = form.child(QToolButton, "workshop")
        self._help_label = form.child(QLabel, "helpLabel")
        self._colours: tuple[Colour, ...] = ()
        self._rigs = list(shipped_rigs().values())
        self._chosen_rig = self._rigs[0]
        self.balls.addItems([self.tr("%n of each size", "", count) for count in (1, 2, 3)])
        self._list_rigs()
        self.rig.activated.connect(self._on_rig_chosen)
        self.workshop.setIcon(icon("workshop"))
        self.workshop.clicked.connect(self.workshop_requested)

    @property
    def chosen_rig(self) -> Rig:
        return self._chosen_rig

    def set_players(self, players: tuple[Player, ...]) -> None:
        first = self._colours[self.first.currentIndex()] if self._colours else None
        self._colours = tuple(player.colour for player in players)
        self.first.clear()
        for player in players:
            self.first.addItem(badge_icon(player.colour), wording.player_name(player))
            self.assistance[player.colour].show_seat(player.colour, wording.player_name(player))
        self._show_first(first)
        people = {player.colour for player in players if not player.computer}
        for colour, box in self.assistance.items():
            box.setVisible(colour in people)
        self._help_label.setVisible(bool(people))

    def restore(self, game: Saturn) -> None:
        self._show_first(game.first)
        self.balls.setCurrentIndex(game.rules.balls_per_size - 1)
        self.finish_round.setChecked(game.rules.finish_round)
        self.match.setChecked(game.match is not None)
        for colour, box in self.assistance.items():
            box.show_level(game.assistance_for(colour))
        self.use_rig(game.rig)

    def use_rig(self, rig: Rig) -> None:
        """Choose this rig, listing it if it is none of the shipped ones."""
        self._chosen_rig = levelling.as_made(rig)
        shipped = list(shipped_rigs().values())
        self._rigs = shipped if self._chosen_rig in shipped else [*shipped, self._chosen_rig]
        self._list_rigs()

    def build(self, players: tuple[Player, ...], seed: int) -> Saturn:
        colours = tuple(player.colour for player in players)
        first = self._colours[self.first.currentIndex()]
        rig = levelling.uneven(self._chosen_rig, seed)
        rigfile.check_rig(levelling.levelled(rig))
        return Saturn(
            colours,
            first if first in colours else colours[0],
            SaturnRules(self.balls.currentIndex() + 1, self.finish_round.isChecked()),
            rig,
            levelling=True,
            assistance={colour: self.assistance[colour].level for colour in colours},
            match=Match() if self.match.isChecked() else None,
        )

    @Slot(object)
    def open_rig(self, path: Path) -> None:
        try:
            self.use_rig(rigfile.open_rig(path))
        except InputError as error:
            dialogs.tell(self, self.tr("This rig cannot be used."), wording.error_text(error))

    def _show_first(self, colour: Colour | None) -> None:
        self.first.setCurrentIndex(self._colours.index(colour) if colour in self._colours else 0)

    def _list_rigs(self) -> None:
        names = [rig_name(rig) for rig in self._rigs]
        if len(names) > len(shipped_rigs()):
            names[-1] = self.tr("{name} (your own)").format(name=names[-1])
        self.rig.clear()
        self.rig.addItems([*names, self.tr("From a file…")])
        self.rig.setCurrentIndex(self._rigs.index(self._chosen_rig))

    @Slot(int)
    def _on_rig_chosen(self, index: int) -> None:
        if index < len(self._rigs):
            self._chosen_rig = self._rigs[index]
            return
        self.rig.setCurrentIndex(self._rigs.index(self._chosen_rig))
        kind = self.tr("Ringstar rigs (*{suffix})").format(suffix=rigfile.SUFFIX)
        dialogs.choose_file(self, self.tr("Open a rig"), Path.home(), kind, self.open_rig)
