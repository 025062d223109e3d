"""The one dialog before a game. It opens as it was last left."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QTabBar,
    QWidget,
)

from ringstar.core.errors import InputError
from ringstar.core.history import History
from ringstar.core.record import AnyRecord, Record, new_seed
from ringstar.core.seats import Colour, Player
from ringstar.models.household import seating
from ringstar.models.household.model import Household
from ringstar.models.household.roster import Person
from ringstar.models.settings import Settings
from ringstar.views.common import theme, wording
from ringstar.views.common.forms import Form, clear_layout
from ringstar.views.common.shapes import badge_icon
from ringstar.views.shell import catalogue
from ringstar.views.shell.seat_editor import SeatEditor

_FEWEST_PLAYERS = 2
_DRAWN_AFTER_MS = 200  # preloading blocks painting, so the dialog goes first
_FIRST_PLAYERS = (Player(Colour.RED), Player(Colour.GREEN))
_MOST = 10


class PeopleBar(QWidget):
    """A row of buttons for the latest people, each of them down while that person is seated."""

    chosen = Signal(Person)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.buttons: dict[Person, QPushButton] = {}
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSizeConstraint(QHBoxLayout.SizeConstraint.SetNoConstraint)

    def offer(self, people: Sequence[Person]) -> None:
        for person in people[:_MOST]:
            name = wording.player_name(Player(person.colour, person.name))
            button = QPushButton(badge_icon(person.colour), name.replace("&", "&&"), self)
            button.setCheckable(True)
            button.setAutoDefault(False)
            button.setAccessibleDescription(self.tr("Give this player a seat, or free it"))
            button.clicked.connect(lambda _, person=person: self.chosen.emit(person))
            self._row.addWidget(button)
            self.buttons[person] = button
        self._row.addStretch()
        self.setVisible(bool(people))

    def show_seated(self, players: tuple[Player, ...]) -> None:
        for person, button in self.buttons.items():
            button.setChecked(seating.is_seated(person, players))
            button.setEnabled(button.isChecked() or bool(seating.seat_for(person, players)))

    def sizeHint(self) -> QSize:
        return QSize(0, max((b.sizeHint().height() for b in self.buttons.values()), default=0))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.width()
        for button in self.buttons.values():
            room -= button.sizeHint().width()
            button.setVisible(room >= 0)  # the rest are offered as a name is typed
            room -= self._row.spacing()


class FittedArea(QScrollArea):
    """As large as its content, and scrolls only where its maximum size is too small for that."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWidgetResizable(True)

    def sizeHint(self) -> QSize:
        content, bar = self.widget(), self.verticalScrollBar().sizeHint().width()
        if content is None:
            return QSize()
        width = max(self.minimumWidth(), content.sizeHint().width())
        width = min(width, self.maximumWidth() - bar)
        wrapped = content.heightForWidth(width)
        height = max(content.minimumSizeHint().height(), wrapped)
        height = height if wrapped >= 0 else content.sizeHint().height()
        return QSize(width + bar * (height > self.maximumHeight()), height)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.LayoutRequest and watched is self.widget():
            self.updateGeometry()
        return super().eventFilter(watched, event)


class NewGameDialog(QDialog):
    """Asks which game and who plays, and shows the game's own options below."""

    game_chosen = Signal(Record)
    workshop_requested = Signal()

    def __init__(
        self, kind: str, settings: Settings, household: Household, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._form = form = Form(self, "new_game_dialog", FittedArea, PeopleBar, SeatEditor)
        self._settings, self._household = settings, household
        self._restored: tuple[Player, ...] = ()
        self._helped: dict[Colour, Person | None] = {}
        self._problem = form.child(QLabel, "problem")
        self.seats = form.child(SeatEditor, "seats")
        self.people = form.child(PeopleBar, "people")
        known = household.known
        self.seats.offer([person.name for person in known])
        self.people.offer(known)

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
        self.people.chosen.connect(self._on_person_chosen)
        self._keep_within(parent)
        self.start_button.setFocus()

    def accept(self) -> None:
        if record := self._remember():
            super().accept()
            self.game_chosen.emit(record)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Longer options must not push the buttons out of the window, and so off the screen."""
        super().resizeEvent(event)
        if (window := self.parentWidget()) and self.isVisible():
            below = self.frameGeometry().bottom() - window.frameGeometry().bottom()
            if below > 0:
                self.move(self.x(), self.y() - below - theme.em(0.5))

    def _remember(self) -> AnyRecord | None:
        """Keep the choices for next time, and give the game that they make, if they make one."""
        players, seed = self.seats.players, new_seed()
        if len(players) < _FEWEST_PLAYERS:
            return None
        try:
            record = Record(players, History(self.options.build(players, seed)), seed)
        except InputError as error:
            self._problem.setText(wording.sentence(wording.error_text(error)))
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
        self.options.show()
        self.options.workshop_requested.connect(self._on_workshop)
        # Seats that have been edited stay as they are when the game is switched.
        if not self._restored or self.seats.players == self._restored:
            tables = map(people.last_players, (kind, *catalogue.LISTINGS))
            self.seats.show_players(next(filter(None, tables), _FIRST_PLAYERS))
            self._restored = self.seats.players
        self.options.set_players(max(self.seats.players, _FIRST_PLAYERS, key=len))
        if last := people.last_game(kind):
            self.options.restore(last.game)
        self._helped = {}
        self._on_seats_changed()
        self._order_tabs()
        if views.preload:
            QTimer.singleShot(_DRAWN_AFTER_MS, self, views.preload)

    def _order_tabs(self) -> None:
        """As it reads, rather than as it was built."""
        chain, widget = [], self.nextInFocusChain()
        while widget is not None and widget is not self:
            chain.append(widget)
            widget = widget.nextInFocusChain()
        previous: QWidget = self.games
        for part in (self.people, self.seats, self.options):
            for widget in filter(part.isAncestorOf, chain):
                if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
                    QWidget.setTabOrder(previous, widget)
                    previous = widget

    def _keep_within(self, window: QWidget) -> None:
        around = (self._form.child(QBoxLayout, name) for name in ("header", "footer"))
        height = window.height() - sum(row.sizeHint().height() for row in around) - theme.em(4)
        body = self._form.child(FittedArea, "body")
        body.setMaximumSize(window.width() - theme.em(2.5), height)
        body.setMinimumWidth(min(theme.em(38), body.maximumWidth()))
        # From the inside out, or the dialog is centred at its empty size and then grows.
        for layout in reversed(body.findChildren(QLayout)):
            layout.activate()
        body.updateGeometry()

    @Slot()
    def _on_workshop(self) -> None:
        self._remember()  # the players come back to this dialog from there
        self.reject()
        self.workshop_requested.emit()

    @Slot(Person)
    def _on_person_chosen(self, person: Person) -> None:
        self.seats.show_players(seating.toggled(person, self.seats.players))

    @Slot()
    def _on_seats_changed(self) -> None:
        players = self.seats.players
        enough = len(players) >= _FEWEST_PLAYERS
        self.start_button.setEnabled(enough)
        self._problem.setText("" if enough else self.tr("Tick at least two colours."))
        self.people.show_seated(players)
        if enough:
            self.options.set_players(players)
            self._give_help(players)

    def _give_help(self, players: tuple[Player, ...]) -> None:
        """A known person brings their help along, but only as they sit down."""
        seated = {p.colour: self._household.person(p.name) for p in players if not p.computer}
        for colour, person in seated.items():
            if person and person != self._helped.get(colour) and self._kind in person.help:
                self.options.use_help(colour, person.help[self._kind])
        self._helped = seated
