"""The one dialog before a game. It opens as it was last left."""

from contextlib import suppress

from PySide6.QtCore import QTimer, Signal, Slot
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLabel, QPushButton, QVBoxLayout, QWidget

from ringstar.core.errors import InputError
from ringstar.core.fields import JsonObject
from ringstar.core.history import History
from ringstar.core.record import AnyRecord, Record, new_seed, write_record
from ringstar.core.seats import Colour, Player
from ringstar.games.catalogue import read_game
from ringstar.models.settings import Setting, Settings
from ringstar.views.common import wording
from ringstar.views.common.forms import Form
from ringstar.views.shell import catalogue
from ringstar.views.shell.seat_editor import SeatEditor

_FEWEST_PLAYERS = 2
_DRAWN_AFTER_MS = 200  # preloading blocks painting, so the dialog goes first
_FIRST_PLAYERS = (Player(Colour.RED), Player(Colour.GREEN))


class NewGameDialog(QDialog):
    """Asks who plays, and shows the game's own options below."""

    game_chosen = Signal(Record)
    workshop_requested = Signal()

    def __init__(self, kind: str, settings: Settings, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        form = Form(self, "new_game_dialog", SeatEditor)
        self.setWindowTitle(self.tr("New game of {game}").format(game=catalogue.title(kind)))
        form.child(QLabel, "title").setText(catalogue.title(kind))
        self._kind, self._settings = kind, settings
        # The last choice is kept as a game file with no actions, so it needs no format of its own.
        self._last: Setting[JsonObject] = Setting(f"last_{kind}", {})
        self._problem = form.child(QLabel, "problem")
        self.seats = form.child(SeatEditor, "seats")
        views = catalogue.views(kind)
        self.options = views.options(settings)
        form.child(QVBoxLayout, "optionRows").addWidget(self.options)

        buttons = form.child(QDialogButtonBox, "buttons")
        self.start_button = QPushButton(self.tr("Start the game"), default=True)
        self.start_button.setProperty("role", "primary")
        buttons.addButton(self.start_button, QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.options.workshop_requested.connect(self._on_workshop)
        self._restore()
        self.seats.changed.connect(self._on_seats_changed)
        self.start_button.setFocus()
        if views.preload:
            QTimer.singleShot(_DRAWN_AFTER_MS, self, views.preload)

    def accept(self) -> None:
        if record := self._remember():
            super().accept()
            self.game_chosen.emit(record)

    def _remember(self) -> AnyRecord | None:
        """Keep the choices for next time, and give the game that they make, if they make one."""
        players, seed = self.seats.players, new_seed()
        if len(players) < _FEWEST_PLAYERS:
            return None
        try:
            record = Record(players, History(self.options.build(players, seed)), seed)
        except InputError as error:
            self._show_problem(wording.sentence(wording.error_text(error)))
            return None
        self._settings.set(self._last, write_record(record))
        return record

    def _restore(self) -> None:
        last = None
        with suppress(InputError):
            last = read_game(self._settings.get(self._last))
        self.seats.show_players(last.players if last else _FIRST_PLAYERS)
        self._on_seats_changed()
        if last and last.game.kind == self._kind:
            self.options.restore(last.game)

    @Slot()
    def _on_workshop(self) -> None:
        self._remember()  # the players come back to this dialog from there
        self.reject()
        self.workshop_requested.emit()

    @Slot()
    def _on_seats_changed(self) -> None:
        enough = len(self.seats.players) >= _FEWEST_PLAYERS
        self.start_button.setEnabled(enough)
        self._show_problem("" if enough else self.tr("Tick at least two colours."))
        if enough:
            self.options.set_players(self.seats.players)

    def _show_problem(self, text: str) -> None:
        self._problem.setText(text)
