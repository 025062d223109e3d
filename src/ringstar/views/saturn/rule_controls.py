"""A control for each of Saturn's options, made from the fields of `SaturnRules`."""

from dataclasses import fields
from typing import Any

from PySide6.QtCore import QObject, QSignalBlocker, Signal, Slot
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QComboBox, QWidget

from ringstar.games.saturn.game import SaturnRules


class RuleControls(QObject):
    """Puts a tick box for each flag in one layout, and a list for each other option in another."""

    chosen = Signal(SaturnRules)

    def __init__(self, lists: QBoxLayout, boxes: QBoxLayout, parent: QWidget) -> None:
        super().__init__(parent)
        self.controls: dict[str, QCheckBox | QComboBox] = {}
        self._values: dict[str, list[Any]] = {}
        for field in fields(SaturnRules):
            text, tip = self._words(field.name, field.default)
            control: QCheckBox | QComboBox
            if isinstance(field.default, bool):
                control = QCheckBox(text, parent)
                control.toggled.connect(self._on_edited)
                boxes.addWidget(control)
            else:
                values = list(field.metadata.get("range", type(field.default)))
                self._values[field.name] = values
                control = QComboBox(parent)
                control.setAccessibleName(tip)
                control.addItems([self._words(field.name, value)[0] for value in values])
                control.currentIndexChanged.connect(self._on_edited)
                lists.addWidget(control)
            control.setToolTip(tip)
            self.controls[field.name] = control

    def show_rules(self, rules: SaturnRules) -> None:
        for name, control in self.controls.items():
            with QSignalBlocker(control):
                if isinstance(control, QCheckBox):
                    control.setChecked(getattr(rules, name))
                else:
                    control.setCurrentIndex(self._values[name].index(getattr(rules, name)))

    @Slot()
    def _on_edited(self) -> None:
        values: dict[str, Any] = {
            name: control.isChecked()
            if isinstance(control, QCheckBox)
            else self._values[name][control.currentIndex()]
            for name, control in self.controls.items()
        }
        self.chosen.emit(SaturnRules(**values))

    def _words(self, option: str, value: Any) -> tuple[str, str]:
        """The box's text, or the list's for that value, and the tool tip."""
        match option:
            case "balls_per_size":
                return self.tr("%n of each size", "", value), self.tr("Balls for each player")
            case "finish_round":
                return self.tr("Finish the round"), self.tr(
                    "Once a player has placed all their balls, those later in that round get one"
                    " more turn."
                )
        raise LookupError(f"{option} has no words")
