"""Rename seats, or hand them between people and the computer, during play."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from ringstar.core.seats import Player
from ringstar.views.common.forms import Form, set_role
from ringstar.views.shell.seat_editor import SeatEditor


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
