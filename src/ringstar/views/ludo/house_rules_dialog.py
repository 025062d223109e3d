"""Every house rule, each with a line that says what it does."""

from dataclasses import fields
from typing import Any

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QLabel,
    QPushButton,
    QWidget,
)

from ringstar.core.seats import Colour
from ringstar.games.ludo.house_rules import HouseRules
from ringstar.views.common import theme
from ringstar.views.common.forms import Form


class HouseRulesDialog(QDialog):
    """A dialog with a control for each house rule.

    The form names each control after its field, and lists each field's values in order.
    """

    chosen = Signal(HouseRules)

    def __init__(self, rules: HouseRules, parent: QWidget, *, players: int) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        form = Form(self, "ludo_house_rules")
        self._players = players
        self._boxes: dict[str, QCheckBox] = {}
        self._lists: dict[str, tuple[QComboBox, list[object]]] = {}
        for field in fields(HouseRules):
            if isinstance(field.default, bool):
                self._boxes[field.name] = box = form.child(QCheckBox, field.name)
                box.toggled.connect(self._enable)
            else:
                values = field.metadata.get("range", type(field.default))
                combo = form.child(QComboBox, field.name)
                self._lists[field.name] = combo, list(values)
                combo.currentIndexChanged.connect(self._enable)
            explanation = form.child(QLabel, f"{field.name}_help").text()
            form.child(QWidget, field.name).setAccessibleDescription(explanation)
        if players < len(Colour):
            form.child(QLabel, "teams_help").setText(self.tr("Teams need four players."))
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
        self._show(rules)
        self.setMinimumWidth(theme.em(56))

    def rules(self) -> HouseRules:
        values: dict[str, Any] = {name: box.isChecked() for name, box in self._boxes.items()}
        for name, (combo, choices) in self._lists.items():
            values[name] = choices[combo.currentIndex()]
        return HouseRules(**values)

    def _show(self, rules: HouseRules) -> None:
        for name, box in self._boxes.items():
            box.setChecked(getattr(rules, name))
        for name, (combo, choices) in self._lists.items():
            combo.setCurrentIndex(choices.index(getattr(rules, name)))
        self._enable()

    @Slot()
    def _enable(self) -> None:
        """Grey out whatever the other choices leave without effect."""
        rules = self.rules()
        idle = rules.for_players(self._players).without_effect()
        for name, box in self._boxes.items():
            box.setEnabled(name not in idle)
        self._boxes["teams"].setEnabled(self._players == len(Colour) or rules.teams)

    @Slot()
    def _on_accepted(self) -> None:
        self.chosen.emit(self.rules())
        self.accept()
