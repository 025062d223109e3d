"""Ludo's part of the new-game dialog: a preset, or house rules of one's own."""

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QComboBox, QLabel, QPushButton

from ringstar.core.seats import Colour, Player
from ringstar.games.ludo.game import Ludo
from ringstar.games.ludo.house_rules import PRESETS, HouseRules
from ringstar.views.common.forms import Form
from ringstar.views.common.game_views import GameOptions
from ringstar.views.ludo.house_rules_dialog import HouseRulesDialog


class LudoOptions(GameOptions):
    """The choice of house rules in the new-game dialog."""

    def __init__(self) -> None:
        super().__init__()
        form = Form(self, "ludo_options")
        self._presets = form.child(QComboBox, "preset")
        self._summary = form.child(QLabel, "summary")
        self._warning = form.child(QLabel, "warning")
        self._rules = HouseRules()
        self._players = len(Colour)
        self._presets.activated.connect(self._on_preset_chosen)
        form.child(QPushButton, "customise").clicked.connect(self._customise)
        self._refresh()

    def set_players(self, players: tuple[Player, ...]) -> None:
        self._players = len(players)
        self._refresh()

    def restore(self, game: Ludo) -> None:
        self._set_rules(game.rules)

    def build(self, players: tuple[Player, ...], seed: int) -> Ludo:
        return Ludo(tuple(player.colour for player in players), self._in_force())

    def _in_force(self) -> HouseRules:
        return self._rules.for_players(self._players)

    def _described(self) -> dict[HouseRules, tuple[str, str]]:
        words = {
            "standard": (
                self.tr("Standard"),
                self.tr("Globes bring you out and keep you safe. Stars make you jump."),
            ),
            "danish": (
                self.tr("Danish"),
                self.tr("An ordinary die. A start globe protects only its owner."),
            ),
            "battle": (self.tr("Battle"), self.tr("If you can capture, you must.")),
            "friendly": (
                self.tr("Friendly"),
                self.tr("Nobody is ever sent back. Good for the youngest players."),
            ),
            "quick": (
                self.tr("Quick"),
                self.tr("Two counters each, a six throws again, and no bouncing back."),
            ),
            "teams": (self.tr("Teams"), self.tr("Two against two, with partners opposite.")),
        }
        described = {rules: words[key] for key, rules in PRESETS.items()}
        own = self.tr("Our own"), self.tr("Your own house rules. Customise shows them.")
        described.setdefault(self._rules, own)
        return described

    @Slot(int)
    def _on_preset_chosen(self, index: int) -> None:
        self._set_rules(list(self._described())[index])

    @Slot()
    def _customise(self) -> None:
        dialog = HouseRulesDialog(self._rules, self, players=self._players)
        dialog.chosen.connect(self._set_rules)
        dialog.open()

    @Slot(HouseRules)
    def _set_rules(self, rules: HouseRules) -> None:
        self._rules = rules
        self._refresh()

    def _refresh(self) -> None:
        described = self._described()
        self._presets.clear()
        self._presets.addItems([name for name, _ in described.values()])
        self._presets.setCurrentIndex(list(described).index(self._rules))
        self._summary.setText(described[self._rules][1])
        possible = self._in_force() == self._rules
        self._summary.setVisible(possible)
        self._warning.setVisible(not possible)
