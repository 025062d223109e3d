"""The single choices behind Saturn's cards: the rig, the rules and each person's help."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Signal, Slot
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QLabel,
    QToolButton,
    QWidget,
)

from ringstar.core.errors import InputError
from ringstar.core.seats import Colour, Player
from ringstar.games.saturn.assistance import Assistance
from ringstar.games.saturn.rigfile import SUFFIX
from ringstar.models import failures
from ringstar.models.saturn.setup import Choices, RigChoice, SaturnSetup
from ringstar.views.common import dialogs, theme, wording
from ringstar.views.common.forms import Form, set_role
from ringstar.views.common.icons import icon
from ringstar.views.common.shapes import badge_icon
from ringstar.views.saturn import rig_words, terms
from ringstar.views.saturn.rule_controls import RuleControls


class SaturnChoicesDialog(QDialog):
    """Shows the choices in a `SaturnSetup`, and passes on each change at once."""

    workshop_requested = Signal()

    def __init__(self, setup: SaturnSetup, parent: QWidget) -> None:
        super().__init__(parent)
        form = Form(self, "saturn_choices")
        self._setup = setup
        lists, boxes = (form.child(QBoxLayout, name) for name in ("ruleLists", "ruleBoxes"))
        self.rules = RuleControls(lists, boxes, self)
        self.rig = form.child(QComboBox, "rig")
        self.rig_line = form.child(QLabel, "rigLine")
        self.levelling = form.child(QCheckBox, "levelling")
        self._rows: list[RigChoice | None] = []
        """What each row of the list of rigs stands for."""
        self.assistance: dict[Colour, QComboBox] = {}
        for player in setup.choices.players:
            if not player.computer:
                box = self._help_box(player)
                form.child(QGridLayout, "helpGrid").addWidget(box, *divmod(len(self.assistance), 2))
                self.assistance[player.colour] = box
        form.child(QLabel, "helpLabel").setVisible(bool(self.assistance))
        self.rig.setMinimumWidth(theme.em(18))
        self.rig_line.setMinimumHeight(theme.em(2.9))  # two lines
        workshop, buttons = (
            form.child(QToolButton, "workshop"),
            form.child(QDialogButtonBox, "buttons"),
        )
        workshop.setIcon(icon("workshop"))
        set_role(buttons.button(QDialogButtonBox.StandardButton.Ok), "primary")
        for control in reversed(self.rules.controls.values()):
            self.setTabOrder(
                self.levelling if isinstance(control, QCheckBox) else workshop, control
            )
        self._show(setup.choices)

        self.rules.chosen.connect(setup.set_rules)
        self.rig.activated.connect(self._on_rig_chosen)
        self.levelling.toggled.connect(setup.set_levelling)
        workshop.clicked.connect(self.accept)
        workshop.clicked.connect(self.workshop_requested)
        buttons.accepted.connect(self.accept)
        setup.changed.connect(self._show)
        setup.rig_refused.connect(self._on_rig_refused)

    def _help_box(self, player: Player) -> QComboBox:
        box, name = QComboBox(self), wording.player_name(player)
        for level in Assistance:
            box.addItem(badge_icon(player.colour), terms.assistance_name(level))
        box.setAccessibleName(self.tr("Help for {name}").format(name=name))
        box.setAccessibleDescription(box.accessibleName())  # on Linux its name is its choice
        box.setCurrentIndex(
            list(Assistance).index(self._setup.choices.assistance_for(player.colour))
        )
        box.currentIndexChanged.connect(partial(self._on_help_chosen, player.colour))
        return box

    @Slot(Choices)
    def _show(self, choices: Choices) -> None:
        self._show_rigs(choices)
        self.rules.show_rules(choices.rules)
        self.levelling.setEnabled(choices.has_people)
        with QSignalBlocker(self.levelling):
            self.levelling.setChecked(choices.levelling)

    def _show_rigs(self, choices: Choices) -> None:
        self.rig.clear()
        self._rows = []
        for group in filter(None, choices.rig_groups):
            self.rig.addItems([rig_words.choice_name(rig) for rig in group])
            self.rig.insertSeparator(self.rig.count())
            self._rows += [*group, None]
        self.rig.addItem(self.tr("From a file…"))
        self._rows.append(None)
        self.rig.setCurrentIndex(self._rows.index(choices.rig))
        self.rig_line.setText(rig_words.whom_it_favours(choices.rig, choices.usual_rules))
        self.rig.setAccessibleDescription(self.rig_line.text())

    def _on_help_chosen(self, colour: Colour, index: int) -> None:
        self._setup.set_assistance(colour, list(Assistance)[index])

    @Slot(int)
    def _on_rig_chosen(self, index: int) -> None:
        if rig := self._rows[index]:
            self._setup.choose_rig(rig)
            return
        self._show_rigs(self._setup.choices)
        kind = self.tr("Ringstar rigs (*{suffix})").format(suffix=SUFFIX)
        dialogs.choose_file(self, self.tr("Open a rig"), Path.home(), kind, self._setup.open_rig)

    @Slot(InputError)
    def _on_rig_refused(self, error: InputError) -> None:
        dialogs.tell(self, self.tr("This rig cannot be used."), failures.reason(error))
