"""Who sits where, before a game and during one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal, Slot
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QDialogButtonBox, QGridLayout, QWidget

from ringstar.core.seats import Colour, Level, Player
from ringstar.views.common import theme, wording
from ringstar.views.common.forms import Form, set_role
from ringstar.views.common.shapes import badge_icon
from ringstar.views.shell.name_field import NameField

_LEVELS = (None, *Level)


@dataclass(frozen=True)
class SeatRow:
    """The widgets for one colour."""

    taken: QCheckBox
    name: NameField
    level: QComboBox


class SeatEditor(QWidget):
    """Edits who plays: a tick, a name and a person or computer for each colour."""

    changed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setColumnStretch(1, 1)
        self._stood_up: dict[Colour, str] = {}
        """Who left each seat to the computer."""
        self.rows = {colour: self._add_row(colour) for colour in Colour}

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(
            Player(colour, row.name.name, _LEVELS[row.level.currentIndex()])
            for colour, row in self.rows.items()
            if row.taken.isChecked()
        )

    def offer(self, names: Sequence[str]) -> None:
        """Complete these names as they are typed."""
        for row in self.rows.values():
            row.name.offer(names)

    def show_players(self, players: tuple[Player, ...], *, seats_fixed: bool = False) -> None:
        seated = {player.colour: player for player in players}
        self.blockSignals(True)  # the seats change as one
        for colour, row in self.rows.items():
            player = seated.get(colour, Player(colour))
            row.level.setCurrentIndex(_LEVELS.index(player.computer))
            row.name.show_name(player.name)
            row.taken.setChecked(colour in seated)
            if seats_fixed:
                row.taken.setProperty("fixed", True)
                row.taken.clicked.connect(row.taken.toggle)
                row.taken.setFocusPolicy(Qt.FocusPolicy.NoFocus)
                for widget in (row.taken, row.name, row.level):
                    widget.setVisible(colour in seated)
        self._stood_up = {player.colour: "" for player in players if player.computer}
        self.blockSignals(False)
        self._on_edited()

    def _add_row(self, colour: Colour) -> SeatRow:
        seat = wording.colour_name(colour)
        row = SeatRow(QCheckBox(seat, self), NameField(self), QComboBox(self))
        row.taken.setIcon(badge_icon(colour))
        row.taken.setIconSize(QSize(theme.em(1.6), theme.em(1.6)))
        row.name.setMinimumWidth(theme.em(11))
        row.name.setAccessibleName(self.tr("Name for {colour}").format(colour=seat))
        row.level.addItems([wording.level_name(level) for level in _LEVELS])
        row.level.setAccessibleName(self.tr("Who plays {colour}").format(colour=seat))
        row.level.setAccessibleDescription(
            row.level.accessibleName()
        )  # Linux names it by its value
        for column, widget in enumerate((row.taken, row.name, row.level)):
            self._grid.addWidget(widget, colour.seat, column)
        # Typing a name, or choosing a computer, is a plain wish to take the seat.
        row.name.textEdited.connect(lambda: row.taken.setChecked(True))
        row.level.activated.connect(lambda: row.taken.setChecked(True))
        row.level.currentIndexChanged.connect(partial(self._on_handed_over, colour))
        row.taken.toggled.connect(self._on_edited)
        row.name.textChanged.connect(self._on_edited)
        row.level.currentIndexChanged.connect(self._on_edited)
        return row

    def _on_handed_over(self, colour: Colour, level: int) -> None:
        """The computer does not play under a person's name, which comes back with the seat."""
        field = self.rows[colour].name
        if _LEVELS[level] is None:
            field.show_name(self._stood_up.pop(colour, "") or field.name)
        elif colour not in self._stood_up:
            self._stood_up[colour] = field.name
            field.clear()

    @Slot()
    def _on_edited(self) -> None:
        for row in self.rows.values():
            taken = row.taken.isChecked()
            row.name.setPlaceholderText(self.tr("Name") if taken else self.tr("Empty seat"))
            for widget in (row.name, row.level):
                set_role(widget, "" if taken else "vacant")
        self.changed.emit()


class PlayersDialog(QDialog):
    """Edits the seats of the game in play, and emits each player that changed."""

    player_changed = Signal(Player)

    def __init__(
        self, players: tuple[Player, ...], parent: QWidget | None = None, known: Sequence[str] = ()
    ) -> None:
        super().__init__(parent)
        form = Form(self, "players_dialog", SeatEditor)
        self._before = players
        self.seats = form.child(SeatEditor, "seats")
        self.seats.offer(known)
        self.seats.show_players(players, seats_fixed=True)
        buttons = form.child(QDialogButtonBox, "buttons")
        set_role(buttons.button(QDialogButtonBox.StandardButton.Ok), "primary")
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)

    def accept(self) -> None:
        for player in self.seats.players:
            if player not in self._before:
                self.player_changed.emit(player)
        super().accept()
