"""Saturn's part of the new-game dialog."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Slot
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QGridLayout,
    QLabel,
    QToolButton,
    QWidget,
)

from ringstar.core.errors import InputError
from ringstar.core.seats import Colour, Player
from ringstar.games.saturn.assistance import Assistance
from ringstar.games.saturn.game import Saturn
from ringstar.games.saturn.rig import Rig
from ringstar.games.saturn.rigfile import SUFFIX
from ringstar.models.saturn.setup import Choices, RigChoice, SaturnSetup
from ringstar.views.common import dialogs, wording
from ringstar.views.common.forms import Form
from ringstar.views.common.game_views import GameOptions
from ringstar.views.common.icons import icon
from ringstar.views.common.shapes import badge_icon
from ringstar.views.saturn import rig_words, terms
from ringstar.views.saturn.rule_controls import RuleControls


class AssistanceBox(QComboBox):
    """Chooses how much one player is shown before placing."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.addItems([terms.assistance_name(level) for level in Assistance])

    @property
    def level(self) -> Assistance:
        return list(Assistance)[self.currentIndex()]

    def show_level(self, level: Assistance) -> None:
        self.setCurrentIndex(list(Assistance).index(level))

    def show_seat(self, colour: Colour, name: str) -> None:
        self.setAccessibleName(self.tr("Help for {name}").format(name=name))
        self.setAccessibleDescription(self.accessibleName())  # on Linux its name is its choice
        for index in range(self.count()):
            self.setItemIcon(index, badge_icon(colour))


class SaturnOptions(GameOptions):
    """Shows the choices in a `SaturnSetup`, and passes on what the players change."""

    def __init__(self, setup: SaturnSetup) -> None:
        super().__init__()
        form = Form(self, "saturn_options", AssistanceBox)
        self._setup = setup
        setup.setParent(self)
        self.first = form.child(QComboBox, "first")
        lists, boxes = (form.child(QBoxLayout, name) for name in ("firstRow", "ruleBoxes"))
        self.rules = RuleControls(lists, boxes, self)
        self.rig = form.child(QComboBox, "rig")
        self.rig_line = form.child(QLabel, "rigLine")
        self.levelling = form.child(QCheckBox, "levelling")
        self.match = form.child(QCheckBox, "match")
        self.assistance = {colour: form.child(AssistanceBox, f"{colour}Help") for colour in Colour}
        self.workshop = form.child(QToolButton, "workshop")
        self._help_grid = form.child(QGridLayout, "helpGrid")
        self._help_label = form.child(QLabel, "helpLabel")
        self._rows: list[RigChoice | None] = []
        """What each row of the list of rigs stands for."""
        self.rig_line.setMinimumHeight(2 * self.rig_line.fontMetrics().lineSpacing())
        self.workshop.setIcon(icon("workshop"))
        for control in reversed(self.rules.controls.values()):
            is_box = isinstance(control, QCheckBox)
            self.setTabOrder(self.levelling if is_box else self.first, control)
        self._show(setup.choices)

        self.first.currentIndexChanged.connect(setup.choose_first)
        self.rules.chosen.connect(setup.set_rules)
        self.rig.activated.connect(self._on_rig_chosen)
        self.levelling.toggled.connect(setup.set_levelling)
        self.match.toggled.connect(setup.set_match)
        for colour, box in self.assistance.items():
            box.currentIndexChanged.connect(partial(self._on_help_chosen, colour))
        self.workshop.clicked.connect(self.workshop_requested)
        setup.changed.connect(self._show)
        setup.rig_refused.connect(self._on_rig_refused)

    def set_players(self, players: tuple[Player, ...]) -> None:
        self._setup.set_players(players)

    def restore(self, game: Saturn) -> None:
        self._setup.restore(game)

    def use_help(self, colour: Colour, level: str) -> None:
        self._setup.recall_help(colour, level)

    def use_rig(self, rig: Rig) -> None:
        self._setup.use_rig(rig)

    def open_rig(self, path: Path) -> None:
        self._setup.open_rig(path)

    def build(self, players: tuple[Player, ...], seed: int) -> Saturn:
        return self._setup.build(players, seed)

    @Slot(Choices)
    def _show(self, choices: Choices) -> None:
        self._show_players(choices)
        self._show_rigs(choices)
        self.rules.show_rules(choices.rules)
        self.levelling.setChecked(choices.levelling)
        self.match.setChecked(choices.match)

    def _show_players(self, choices: Choices) -> None:
        with QSignalBlocker(self.first):
            self.first.clear()
            for player in choices.players:
                self.first.addItem(badge_icon(player.colour), wording.player_name(player))
                if player.colour is choices.first:
                    self.first.setCurrentIndex(self.first.count() - 1)
        people = {player.colour: player for player in choices.players if not player.computer}
        for colour, box in self.assistance.items():
            box.setVisible(colour in people)
            if colour in people:
                self._help_grid.removeWidget(box)
                self._help_grid.addWidget(box, *divmod(list(people).index(colour), 2))
                box.show_seat(colour, wording.player_name(people[colour]))
            with QSignalBlocker(box):
                box.show_level(choices.assistance_for(colour))
        self._help_label.setVisible(bool(people))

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

    def _on_help_chosen(self, colour: Colour, _index: int) -> None:
        self._setup.set_assistance(colour, self.assistance[colour].level)

    @Slot(int)
    def _on_rig_chosen(self, index: int) -> None:
        if rig := self._rows[index]:
            self._setup.choose_rig(rig)
            return
        self._show_rigs(self._setup.choices)
        kind = self.tr("Ringstar rigs (*{suffix})").format(suffix=SUFFIX)
        dialogs.choose_file(self, self.tr("Open a rig"), Path.home(), kind, self.open_rig)

    @Slot(InputError)
    def _on_rig_refused(self, error: InputError) -> None:
        dialogs.tell(self, self.tr("This rig cannot be used."), wording.error_text(error))
