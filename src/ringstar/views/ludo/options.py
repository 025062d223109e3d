"""Ludo's part of the new-game dialog: a preset, or house rules of one's own."""

from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt, Slot
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QInputDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QPushButton,
    QScrollArea,
    QWidget,
)

from ringstar.core.seats import Colour, Player
from ringstar.games.ludo.game import HEAD_START, Ludo
from ringstar.games.ludo.house_rules import RULES, HouseRules
from ringstar.models.ludo.rule_sets import RuleSet, RuleSets
from ringstar.models.ludo.setup import CLOCKS, LudoSetup
from ringstar.views.common import dialogs, theme, wording
from ringstar.views.common.forms import Form, plain_label, set_role
from ringstar.views.common.game_views import GameOptions, SeatExtras
from ringstar.views.common.rule_cards import RuleCards, RuleOffer
from ringstar.views.ludo.board_art import paint_board
from ringstar.views.ludo.counter_art import paint_counters
from ringstar.views.ludo.geometry import fit
from ringstar.views.ludo.rule_words import declared, rule_help, set_name, set_summary

_WIDTH_EMS = 56
_ROW_EMS = 2.5
"""Room for two lines of help, so that no row moves when its help changes."""
_SHARE_OF_WINDOW = 0.96


class LudoOptions(GameOptions):
    """Shows a `LudoSetup`: a card for each rule set, with the single rules behind Customise."""

    def __init__(self, setup: LudoSetup) -> None:
        super().__init__()
        form = Form(self, "ludo_options", RuleCards)
        setup.setParent(self)
        self._setup, self._sets = setup, setup.sets
        self._listed: tuple[RuleSet, ...] = ()
        self.cards = form.child(RuleCards, "cards")
        self._summary = form.child(QLabel, "summary")
        self._teams = form.child(QCheckBox, "teams")
        self._teams.clicked.connect(self._sets.set_teams)
        real_die = form.child(QCheckBox, "real_die")
        real_die.setChecked(setup.real_die)
        real_die.toggled.connect(partial(setattr, setup, "real_die"))
        self._clock = form.child(QComboBox, "clock")
        self._clock.setMinimumWidth(theme.em(10))  # or its longest line would widen the dialog
        self._clock.activated.connect(self._on_clock_chosen)
        self._manage = form.child(QPushButton, "manage")
        menu = QMenu(self._manage)
        menu.addAction(self.tr("Rename…"), self._ask_for_name)
        menu.addAction(self.tr("Remove…"), self._ask_to_remove)
        self._manage.setMenu(menu)
        self.cards.chosen.connect(self._on_chosen)
        form.child(QPushButton, "customise").clicked.connect(self._customise)
        setup.changed.connect(self._refresh)

    @property
    def extras(self) -> SeatExtras:
        return SeatExtras(self.tr("Child: head start"), self._setup.ahead, self._setup.first)

    def set_child(self, colour: Colour, is_child: bool) -> None:
        self._setup.set_head_start(colour, is_child)

    def choose_first(self, colour: Colour) -> None:
        self._setup.toggle_first(colour)

    def paint_board(self, painter: QPainter, area: QRectF) -> None:
        game = self._setup.game
        painter.setTransform(fit(area), combine=True)
        paint_board(painter, game.rules, game.colours)
        paint_counters(painter, game.opening().counters)

    def set_players(self, players: tuple[Player, ...]) -> None:
        self._setup.set_players(players)

    def restore(self, game: Ludo) -> None:
        self._setup.restore(game)

    def use_help(self, colour: Colour, level: str) -> None:
        self._setup.set_head_start(colour, level == HEAD_START)

    def build(self, players: tuple[Player, ...], seed: int) -> Ludo:
        self._setup.set_players(players)
        return self._setup.use()

    @Slot(int)
    def _on_clock_chosen(self, index: int) -> None:
        self._setup.minutes = self._clock.itemData(index)
        self._refresh()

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
            question.format(name=set_name(self._sets.chosen)),
            self.tr("Games that were begun with them keep their rules."),
            {self.tr("Remove"): self._sets.remove},
            risky=True,
        )

    @Slot()
    def _refresh(self) -> None:
        self._listed, chosen = self._sets.offered, self._sets.chosen
        offers = [
            RuleOffer(set_name(s), self._setup.length(s), set_summary(s)) for s in self._listed
        ]
        self.cards.show_offers(offers, self._listed.index(chosen))
        self._summary.setText(set_summary(chosen))
        four = len(self._setup.players) == len(Colour)
        self._teams.setText(declared(RULES["teams"].title) if four else self.tr("Teams need four"))
        self._teams.setToolTip(rule_help("teams", chosen.rules))
        self._teams.setEnabled(four)
        self._teams.setChecked(self._sets.in_force.teams)
        self._list_clocks()
        self._manage.setVisible(chosen.is_named)
        self.changed.emit()

    def _list_clocks(self) -> None:
        self._clock.clear()
        for minutes in dict.fromkeys((*CLOCKS, self._setup.minutes)):
            timed = self.tr("Last round after %n minute(s)", "", minutes or 0)
            self._clock.addItem(timed if minutes else self.tr("Play to the end"), minutes)
            if minutes == self._setup.minutes:
                self._clock.setCurrentIndex(self._clock.count() - 1)


class HouseRulesDialog(QDialog):
    """A row for each of `RULES` but teams, whose switch is outside, and a name for them."""

    def __init__(self, sets: RuleSets, parent: QWidget) -> None:
        super().__init__(parent)
        self._form = form = Form(self, "ludo_house_rules")
        self._sets, self._rules = sets, replace(sets.chosen.rules, teams=False)
        self._grid = form.child(QGridLayout, "grid")
        listed = (name for name in RULES if name != "teams")
        self._controls = {name: self._add_row(row, name) for row, name in enumerate(listed)}
        self._name = form.child(QLineEdit, "name")
        self._name.setText(sets.chosen.name if sets.chosen.is_named else "")
        self._name.textChanged.connect(self._refresh)
        form.child(QLabel, "name_help").setMinimumHeight(theme.em(2.9))  # two lines of warning

        buttons = form.child(QDialogButtonBox, "buttons")
        buttons.accepted.connect(self._on_accepted)
        buttons.rejected.connect(self.reject)
        accept = QPushButton(self.tr("Use these rules"))
        accept.setProperty("role", "primary")
        buttons.addButton(accept, QDialogButtonBox.ButtonRole.AcceptRole)
        standard = buttons.addButton(
            self.tr("Standard rules"), QDialogButtonBox.ButtonRole.ResetRole
        )
        standard.clicked.connect(lambda: self._show(HouseRules()))
        for before, after in pairwise([*self._controls.values(), self._name, buttons]):
            self.setTabOrder(before, after)
        self._controls["die"].setFocus()
        self._refresh()
        self._fit(parent.window())

    def _add_row(self, row: int, name: str) -> QCheckBox | QComboBox:
        rule, control = RULES[name], QCheckBox() if RULES[name].is_flag else QComboBox()
        if isinstance(control, QCheckBox):
            control.setText(declared(rule.title))
            control.toggled.connect(lambda on: self._set(name, on))
            self._grid.addWidget(control, row, 0, 1, 2)
        else:
            control.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            control.addItems([declared(choice.label) for choice in rule.choices])
            control.currentIndexChanged.connect(lambda at: self._set(name, rule.choices[at].value))
            title = plain_label(declared(rule.title), "strong")
            self._grid.addWidget(title, row, 0)
            self._grid.addWidget(control, row, 1)
            title.setBuddy(control)
        control.setObjectName(name)
        explanation = plain_label(role="caption", wrap=True)
        explanation.setObjectName(f"{name}_help")
        self._grid.addWidget(explanation, row, 2)
        self._grid.setRowMinimumHeight(row, theme.em(_ROW_EMS))
        return control

    def _fit(self, window: QWidget) -> None:
        """Show every rule if the main window has room for that, and scroll if it has not."""
        while above := window.parentWidget():
            window = above.window()
        self.ensurePolished()
        shown = self._form.child(QScrollArea, "scroll").sizeHint().height()
        hidden = self._grid.totalHeightForWidth(theme.em(_WIDTH_EMS)) - shown
        whole = QSize(theme.em(_WIDTH_EMS), self.sizeHint().height() + hidden + theme.em(1))
        self.resize(whole.boundedTo(window.size() * _SHARE_OF_WINDOW))

    def _set(self, name: str, value: Any) -> None:
        self._show(replace(self._rules, **{name: value}))

    def _show(self, rules: HouseRules) -> None:
        self._rules = rules
        self._refresh()

    @Slot()
    def _refresh(self) -> None:
        """Word each rule for the others, and grey out whatever they leave without effect."""
        rules, teams = self._rules, self._sets.in_force.teams
        for name, control in self._controls.items():
            rule, value = RULES[name], getattr(rules, name)
            if isinstance(control, QCheckBox):
                control.setChecked(value)
            else:
                control.setCurrentIndex(rule.choices.index(rule.choice(value)))
            control.setEnabled(not rule.is_idle(replace(rules, teams=teams)))
            self._explain(name, rule_help(name, replace(rules, teams=teams)))

        replaced = self._sets.replaced_by(self._name.text(), rules)
        if replaced:
            text = self.tr("This changes “{name}”. Type a new name to keep both.")
            self._explain("name", text.format(name=set_name(replaced)))
        else:
            self._explain("name", self.tr("Give your rules a name, if you like."))
        set_role(self._form.child(QLabel, "name_help"), "warning" if replaced else "caption")

    def _explain(self, name: str, text: str) -> None:
        self._form.child(QLabel, f"{name}_help").setText(text)
        self._form.child(QWidget, name).setAccessibleDescription(text)

    @Slot()
    def _on_accepted(self) -> None:
        self._sets.keep(self._name.text(), self._rules)
        self.accept()
