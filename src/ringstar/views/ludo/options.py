"""Ludo's part of the new-game dialog: a preset, or house rules of one's own."""

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QComboBox, QInputDialog, QLabel, QMenu, QPushButton

from ringstar.core.seats import Player
from ringstar.games.ludo.game import Ludo
from ringstar.models.ludo.rule_sets import RuleSet, RuleSets
from ringstar.views.common import dialogs, wording
from ringstar.views.common.forms import Form
from ringstar.views.common.game_views import GameOptions
from ringstar.views.ludo.house_rules_dialog import HouseRulesDialog
from ringstar.views.ludo.rule_words import RuleWords


class LudoOptions(GameOptions):
    """The choice of house rules in the new-game dialog."""

    def __init__(self, sets: RuleSets) -> None:
        super().__init__()
        form = Form(self, "ludo_options")
        self._sets, self._words = sets, RuleWords(self)
        self._listed: tuple[RuleSet, ...] = ()
        self._presets = form.child(QComboBox, "preset")
        self._summary = form.child(QLabel, "summary")
        self._warning = form.child(QLabel, "warning")
        self._manage = form.child(QPushButton, "manage")
        menu = QMenu(self._manage)
        menu.addAction(self.tr("Rename…"), self._ask_for_name)
        menu.addAction(self.tr("Remove…"), self._ask_to_remove)
        self._manage.setMenu(menu)
        self._presets.activated.connect(self._on_chosen)
        form.child(QPushButton, "customise").clicked.connect(self._customise)
        sets.changed.connect(self._refresh)
        self._refresh()

    def set_players(self, players: tuple[Player, ...]) -> None:
        self._sets.set_players(len(players))

    def restore(self, game: Ludo) -> None:
        self._sets.restore(game.rules)

    def build(self, players: tuple[Player, ...], seed: int) -> Ludo:
        return Ludo(tuple(player.colour for player in players), self._sets.use())

    @Slot(int)
    def _on_chosen(self, index: int) -> None:
        self._sets.choose(self._listed[index])

    @Slot()
    def _customise(self) -> None:
        dialogs.present(HouseRulesDialog(self._sets, self))

    @Slot()
    def _ask_for_name(self) -> None:
        dialog = QInputDialog(self)
        dialog.setWindowTitle(self.tr("Rename"))
        dialog.setLabelText(self.tr("A new name for these rules"))
        dialog.setTextValue(self._sets.chosen.name)
        dialog.textValueSelected.connect(self._rename)
        dialogs.present(dialog)

    @Slot(str)
    def _rename(self, name: str) -> None:
        if name.strip() and not self._sets.rename(name):
            taken = self.tr("You already have rules called “{name}”.")
            dialogs.tell(self, taken.format(name=wording.user_text(name)))

    @Slot()
    def _ask_to_remove(self) -> None:
        question = self.tr("Remove the rules “{name}”?")
        dialogs.ask(
            self,
            question.format(name=self._words.name(self._sets.chosen)),
            self.tr("Games that were begun with them keep their rules."),
            {self.tr("Remove"): self._sets.remove},
            risky=True,
        )

    @Slot()
    def _refresh(self) -> None:
        self._listed, chosen = self._sets.offered, self._sets.chosen
        self._presets.clear()
        self._presets.addItems([self._words.name(each) for each in self._listed])
        self._presets.setCurrentIndex(self._listed.index(chosen))
        summary = self._words.summary(chosen)
        self._summary.setText(summary)
        self._presets.setAccessibleDescription(summary)
        possible = self._sets.in_force == chosen.rules
        self._summary.setVisible(possible)
        self._warning.setVisible(not possible)
        self._manage.setVisible(chosen.is_named)
