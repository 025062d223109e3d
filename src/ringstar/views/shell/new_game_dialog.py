"""The one dialog before a game. It opens as it was last left."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Qt, QTimer, Signal, Slot
from PySide6.QtWidgets import (
    QBoxLayout,
    QDialog,
    QDialogButtonBox,
    QLabel,
    QPushButton,
    QTabBar,
    QWidget,
)

from ringstar.core.errors import InputError
from ringstar.core.history import History
from ringstar.core.record import AnyRecord, Record, new_seed
from ringstar.core.seats import Colour, Player
from ringstar.models.failures import reason
from ringstar.models.household import seating
from ringstar.models.household.model import Household
from ringstar.models.household.roster import Person
from ringstar.models.settings import Settings
from ringstar.views.common import dialogs, theme, wording
from ringstar.views.common.forms import Form, clear_layout
from ringstar.views.shell import catalogue
from ringstar.views.shell.seat_editor import SeatEditor

_FEWEST_PLAYERS = 2
_DRAWN_AFTER_MS = 200  # preloading blocks painting, so the dialog goes first
_FIRST_PLAYERS = (Player(Colour.RED), Player(Colour.GREEN))
_SIZE_EMS = 62, 42


class NewGameDialog(QDialog):
    """A picture of the table, to put people at, and under it the game's rule sets."""

    game_chosen = Signal(Record)
    workshop_requested = Signal()

    def __init__(
        self, kind: str, settings: Settings, household: Household, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._form = form = Form(self, "new_game_dialog")
        self._settings, self._household = settings, household
        self._restored: tuple[Player, ...] = ()
        self._seated: dict[Colour, Person | None] = {}
        self._doubling: set[Player] = set()
        """Seats of which it is known that they are somebody's second."""
        self._problem = form.child(QLabel, "problem")
        self.again_button = form.child(QPushButton, "again")
        self.seats = SeatEditor(household.known, self)
        form.child(QBoxLayout, "panels").insertWidget(0, self.seats, 1)

        self.games = QTabBar(self, drawBase=False, expanding=False, usesScrollButtons=False)
        self.games.setObjectName("gameTabs")
        self.games.setAccessibleName(self.tr("Game"))
        for listing in catalogue.LISTINGS.values():
            self.games.addTab(listing.title())
        self.games.setCurrentIndex(list(catalogue.LISTINGS).index(kind))
        form.child(QBoxLayout, "header").insertWidget(0, self.games)

        buttons = form.child(QDialogButtonBox, "buttons")
        self.start_button = QPushButton(self.tr("Start the game"), default=True)
        self.start_button.setProperty("role", "primary")
        buttons.addButton(self.start_button, QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._show_game(self.games.currentIndex())
        self.games.currentChanged.connect(self._show_game)
        self.seats.changed.connect(self._on_seats_changed)
        for colour, place in self.seats.places.items():
            place.child_chosen.connect(lambda on, colour=colour: self.options.set_child(colour, on))
            place.begins.clicked.connect(lambda _, colour=colour: self._choose_first(colour))
        self.again_button.clicked.connect(self._on_again)
        room = parent.size() - QSize(theme.em(1.2), theme.em(1))  # its title lies over the window's
        self.setFixedSize(QSize(*map(theme.em, _SIZE_EMS)).boundedTo(room))
        self.start_button.setFocus()

    def accept(self) -> None:
        twins = (p for p in seating.namesakes(self.seats.players) if p not in self._doubling)
        if twin := next(twins, None):
            dialogs.ask(
                self,
                self.tr("Is {name} one person on two seats?").format(
                    name=wording.player_name(twin)
                ),
                self.tr("One person can play both colours. Two need different names."),
                {
                    self.tr("Two people"): partial(self._tell_apart, twin),
                    self.tr("One person"): partial(self._double, twin),
                },
            )
        elif record := self._remember():
            super().accept()
            self.game_chosen.emit(record)

    def _double(self, *twins: Player) -> None:
        self._doubling.update(twins)
        self.accept()

    def _tell_apart(self, twin: Player) -> None:
        """By a number, which a better name can be typed over."""
        field = self.seats.places[twin.colour].name
        field.show_name(seating.numbered(twin.name, self.seats.players))
        field.selectAll()
        field.setFocus()

    def _remember(self) -> AnyRecord | None:
        """Keep the choices for next time, and give the game that they make, if they make one."""
        players, seed = self.seats.players, new_seed()
        if len(players) < _FEWEST_PLAYERS:
            return None
        try:
            record = Record(players, History(self.options.build(players, seed)), seed)
        except InputError as error:
            self._problem.setText(wording.sentence(reason(error)))
            return None
        self._household.people.note_new_game(record)
        return record

    @Slot(int)
    def _show_game(self, index: int) -> None:
        self._kind = kind = list(catalogue.LISTINGS)[index]
        self.setWindowTitle(self.tr("New game of {game}").format(game=catalogue.title(kind)))
        views, people = catalogue.views(kind), self._household.people
        rows = self._form.child(QBoxLayout, "optionRows")
        clear_layout(rows)
        self.options = views.options(self._settings)
        rows.addWidget(self.options)
        # Seats that have been edited stay as they are when the game is switched.
        players = self.seats.players
        if not self._restored or players == self._restored:
            tables = map(people.last_players, (kind, *catalogue.LISTINGS))
            self._restored = players = next(filter(None, tables), _FIRST_PLAYERS)
        last = people.last_game(kind)
        self.options.set_players(max(players, _FIRST_PLAYERS, key=len))
        if last:
            self.options.restore(last.game)
        self.options.workshop_requested.connect(self._on_workshop)
        self.options.changed.connect(self._show_options)
        self._seated = self._people_in(last.players) if last else {}
        for colour, person in self._seated.items():  # it may have changed during that game
            if word := people.help_for(person, kind):
                self.options.use_help(colour, word)
        with QSignalBlocker(self.seats):
            self.seats.show_players(players)
        self._on_seats_changed()
        self.again_button.setVisible(last is not None)
        if last:
            self.again_button.setAccessibleDescription(
                wording.listed(map(wording.player_name, last.players))
            )
        self.options.show()
        self._order_tabs()
        if views.preload:
            QTimer.singleShot(_DRAWN_AFTER_MS, self, views.preload)

    def _order_tabs(self) -> None:
        """As it reads, rather than as it was built."""
        chain, widget = [], self.nextInFocusChain()
        while widget is not None and widget is not self:
            chain.append(widget)
            widget = widget.nextInFocusChain()
        previous: QWidget = self.again_button
        QWidget.setTabOrder(self.games, previous)
        for part in (*self.seats.places.values(), *self.seats.buttons.values(), self.options):
            for widget in filter(part.isAncestorOf, chain):
                if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
                    QWidget.setTabOrder(previous, widget)
                    previous = widget

    @Slot()
    def _show_options(self) -> None:
        self.seats.show_game(self.options.extras, self.options.paint_board)

    @Slot()
    def _on_again(self) -> None:
        self._restored = ()
        self._show_game(self.games.currentIndex())
        self._double(*self.seats.players)

    def _choose_first(self, colour: Colour) -> None:
        self.options.choose_first(colour)
        self._show_options()  # the button has toggled itself, even if nothing has changed

    @Slot()
    def _on_workshop(self) -> None:
        self._remember()  # the players come back to this dialog from there
        self.reject()
        self.workshop_requested.emit()

    @Slot()
    def _on_seats_changed(self) -> None:
        players = self.seats.players
        enough = len(players) >= _FEWEST_PLAYERS
        self.start_button.setEnabled(enough)
        self._problem.setText("" if enough else self.tr("Fill at least two seats."))
        if enough:
            self.options.set_players(players)
        self._give_help(players)
        self._show_options()

    def _give_help(self, players: tuple[Player, ...]) -> None:
        """A known person's help sits down with them, and leaves with them."""
        before, self._seated = self._seated, self._people_in(players)
        for colour in Colour:
            person = self._seated.get(colour)
            word = self._household.people.help_for(person, self._kind)
            if person != before.get(colour) or (colour in before and colour not in self._seated):
                self.options.use_help(colour, word)

    def _people_in(self, players: tuple[Player, ...]) -> dict[Colour, Person | None]:
        return {p.colour: self._household.person(p.name) for p in players if not p.computer}
