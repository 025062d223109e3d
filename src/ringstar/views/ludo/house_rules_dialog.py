"""Every house rule, each with a line that says what it does."""

from dataclasses import fields
from typing import Any

from PySide6.QtCore import QSignalBlocker, QSize, Slot
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QWidget,
)

from ringstar.core.seats import Colour
from ringstar.games.ludo.house_rules import HouseRules
from ringstar.models.ludo.rule_sets import RuleSets
from ringstar.views.common import theme
from ringstar.views.common.forms import Form, set_role
from ringstar.views.ludo.rule_words import RuleWords

_WIDTH_EMS = 56
_ROW_EMS = 2.5
"""Room for two lines of help, so that no row moves when its help changes."""
_SHARE_OF_WINDOW = 0.96


class HouseRulesDialog(QDialog):
    """A control for each house rule, and a name to keep them under.

    The form names each control after its field, and lists each field's values in order.
    """

    def __init__(self, sets: RuleSets, parent: QWidget) -> None:
        super().__init__(parent)
        self._form = form = Form(self, "ludo_house_rules")
        self._sets, self._words = sets, RuleWords(self)
        self._boxes: dict[str, QCheckBox] = {}
        self._lists: dict[str, tuple[QComboBox, list[object]]] = {}
        for field in fields(HouseRules):
            if isinstance(field.default, bool):
                self._boxes[field.name] = box = form.child(QCheckBox, field.name)
                box.toggled.connect(self._refresh)
            else:
                values = field.metadata.get("range", type(field.default))
                combo = form.child(QComboBox, field.name)
                self._lists[field.name] = combo, list(values)
                combo.currentIndexChanged.connect(self._refresh)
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
        self._show(sets.chosen.rules)
        self._fit(parent.window())

    def rules(self) -> HouseRules:
        values: dict[str, Any] = {name: box.isChecked() for name, box in self._boxes.items()}
        for name, (combo, choices) in self._lists.items():
            values[name] = choices[combo.currentIndex()]
        return HouseRules(**values)

    def _fit(self, window: QWidget) -> None:
        """Show every rule if the main window has room for that, and scroll if it has not."""
        while above := window.parentWidget():
            window = above.window()
        grid, scroll = (
            self._form.child(QGridLayout, "grid"),
            self._form.child(QScrollArea, "scroll"),
        )
        self.ensurePolished()
        for row in range(grid.rowCount()):
            grid.setRowMinimumHeight(row, theme.em(_ROW_EMS))
        hidden = grid.totalHeightForWidth(theme.em(_WIDTH_EMS)) - scroll.sizeHint().height()
        whole = QSize(theme.em(_WIDTH_EMS), self.sizeHint().height() + hidden + theme.em(1))
        self.resize(whole.boundedTo(window.size() * _SHARE_OF_WINDOW))

    def _show(self, rules: HouseRules) -> None:
        for name, box in self._boxes.items():
            with QSignalBlocker(box):
                box.setChecked(getattr(rules, name))
        for name, (combo, choices) in self._lists.items():
            with QSignalBlocker(combo):
                combo.setCurrentIndex(choices.index(getattr(rules, name)))
        self._refresh()

    @Slot()
    def _refresh(self) -> None:
        """Word each rule for the others, and grey out whatever they leave without effect."""
        rules, full_table = self.rules(), self._sets.players == len(Colour)
        idle = rules.for_players(self._sets.players).without_effect()
        helps = self._words.help(rules)
        if not full_table:
            helps["teams"] = self.tr("Teams need four players.")
        for name, text in helps.items():
            self._explain(name, text)
            self._form.child(QWidget, name).setEnabled(name not in idle)
        self._boxes["teams"].setEnabled(full_table or rules.teams)

        replaced = self._sets.replaced_by(self._name.text(), rules)
        if replaced:
            text = self.tr("This changes “{name}”. Type a new name to keep both.")
            self._explain("name", text.format(name=self._words.name(replaced)))
        else:
            self._explain("name", self.tr("Give your rules a name, if you like."))
        set_role(self._form.child(QLabel, "name_help"), "warning" if replaced else "caption")

    def _explain(self, name: str, text: str) -> None:
        self._form.child(QLabel, f"{name}_help").setText(text)
        self._form.child(QWidget, name).setAccessibleDescription(text)

    @Slot()
    def _on_accepted(self) -> None:
        self._sets.keep(self._name.text(), self.rules())
        self.accept()
