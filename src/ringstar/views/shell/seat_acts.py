"""What a player can do about their seat, in words, and the questions that go with it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal, Slot
from PySide6.QtGui import QAction, QInputDevice
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from ringstar.core.seats import Colour, Level, Player
from ringstar.models.household.names import is_named_person
from ringstar.models.household.scorekeeper import Scorekeeper
from ringstar.models.settings import Seating
from ringstar.views.common import theme, wording
from ringstar.views.common.faces import face_icon
from ringstar.views.common.forms import plain_label, set_role
from ringstar.views.shell.name_field import FaceButton, NameField

if TYPE_CHECKING:
    from ringstar.views.common.page.game_page import GamePage

_Act = Callable[[], object]
_Remark = Callable[[str], tuple[str, bool]]
"""What a name would mean, with {name} in it, and whether it can be had."""

_WIDTH_EMS = 28
_KEYS_IN_A_ROW = 8
_MOST_PEOPLE = 4


class SeatActs(QObject):
    """Offers each act by its own name, and has the scorekeeper carry it out."""

    def __init__(self, keeper: Scorekeeper, page: "GamePage") -> None:
        super().__init__(page)
        self._keeper, self._page, self._menu = keeper, page, page.seat_menu
        self._menu.acts = self.acts
        page.seat_menu.seat_requested.connect(self._offer_seat)

    def acts(self, colour: Colour) -> dict[str, _Act]:
        keeper, acts = self._keeper, dict[str, _Act]()
        if (seat := keeper.seats.get(colour)) is None:
            return acts
        if is_named_person(keeper.model.record.player(colour)):
            acts[self.tr("Correct my name…")] = partial(self._correct, colour)
        elif seat.is_person:
            acts[self.tr("Give my name…")] = partial(self._name_newcomer, colour)
        if seat.is_person:
            away = self.tr("I'm back") if seat.away else self.tr("Let the computer stand in")
            acts[away] = partial(keeper.set_away, colour, not seat.away)
        acts[self.tr("Someone else takes this seat…")] = partial(self._offer_seat, colour)
        if len(keeper.seats) > 1:
            acts[self.tr("Change seats…")] = partial(self._change_seats, colour)
        return acts

    @Slot()
    def choose_seat(self) -> None:
        """The way in from the keyboard."""
        seats = list(map(self._keeper.model.record.player, self._keeper.seats))
        faces = [self._face(seat, partial(self._menu.open, seat.colour)) for seat in seats]
        self._ask(seats[0].colour, self.tr("Whose seat?"), faces)

    @Slot(Colour)
    def _offer_seat(self, colour: Colour) -> None:
        """Somebody's, or an empty one."""
        keeper = self._keeper
        waiting = [Player(colour, p.name, picture=p.picture) for p in keeper.waiting[:_MOST_PEOPLE]]
        people = [self._face(person, partial(keeper.hand_over, person)) for person in waiting]
        newcomer = partial(self._name_newcomer, colour)
        people.append(self._face(Player(colour), newcomer, self.tr("Another name…")))
        computers = []
        for level in (Level.EASY, Level.MEDIUM, Level.EXPERT):
            act = partial(keeper.hand_over, robot := Player(colour, computer=level))
            computers.append(self._face(robot, act, wording.level_name(level)))
        if colour not in keeper.seats:
            question = self.tr("Who is joining?")
        elif keeper.over:
            question = self.tr("Who has this seat in the next game?")
        else:
            question = self.tr("Who takes this seat, and the result with it?")
        self._ask(colour, question, people, computers)

    def _name_newcomer(self, colour: Colour) -> None:
        def remark(name: str) -> tuple[str, bool]:
            seated = self._keeper.seat_named(name, but=colour)
            return self.tr("{name} will play both colours.") if seated else "", True

        def chosen(name: str) -> None:
            self._keeper.hand_over(Player(colour, name, picture=face.picture))

        dialog = NameDialog(self.tr("What is your name?"), "", remark, self._page, keys=self._keys)
        face = FaceButton(dialog.field, colour, dialog)
        face.usual = {person.key: person.picture for person in self._keeper.household.known}
        face.taken = {seat.picture for c, seat in self._keeper.seats.items() if c is not colour}
        dialog.row.insertWidget(0, face)
        dialog.chosen.connect(chosen)
        self._menu.present(colour, dialog)

    def _correct(self, colour: Colour) -> None:
        keeper, seat = self._keeper, self._keeper.model.record.player(colour)

        def remark(name: str) -> tuple[str, bool]:
            known = keeper.household.person(name)
            if known and known.id != seat.person and keeper.seat_named(name, but=colour):
                return self.tr("{name} has another seat. To swap, choose Change seats."), False
            if known and known.id != seat.person:
                return self.tr("{name} has played before. You become one person, for good."), True
            return self.tr("You stay the same person, with all your results."), True

        title = self.tr("Correct my name")
        dialog = NameDialog(title, seat.name, remark, self._page, keys=self._keys)
        dialog.chosen.connect(partial(keeper.correct_name, colour))
        self._menu.present(colour, dialog)

    def _change_seats(self, colour: Colour) -> None:
        keeper = self._keeper
        others = [(c, seat) for c, seat in keeper.seats.items() if c is not colour]
        if not keeper.can_change_seats:
            question, others = self.tr("Seats can be changed once this game is over."), []
        elif keeper.in_match:
            question = self.tr("Change seats with whom? Your points go with you.")
        elif keeper.over:
            question = self.tr("Change seats with whom, for the next game?")
        else:
            question = self.tr("Change seats with whom? You play on with each other’s pieces.")
        faces = [self._face(seat, partial(keeper.change_seats, colour, c)) for c, seat in others]
        self._ask(colour, question, faces)

    @property
    def _keys(self) -> bool:
        return self._page.seating is Seating.ROUND

    def _face(self, player: Player, act: _Act, text: str = "") -> QAction:
        label = (text or wording.player_name(player)).replace("&", "&&")
        action = QAction(face_icon(player), label, self._menu)
        action.triggered.connect(lambda: act())
        return action

    def _ask(self, colour: Colour, question: str, *columns: list[QAction]) -> None:
        columns[-1].append(QAction(self.tr("Cancel"), self._menu))
        self._menu.offer(colour, question, [], *columns)


class NameDialog(QDialog):
    """Asks for a name. It has its own letters on a touch screen, or if told to have `keys`."""

    chosen = Signal(str)

    def __init__(
        self, title: str, name: str, remark: _Remark, parent: QWidget, *, keys: bool = False
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(theme.em(_WIDTH_EMS))
        self._remark = remark
        self.field, self.note = NameField(self), plain_label("", "muted", wrap=True)
        self.field.setAccessibleName(self.tr("Name"))
        self.field.show_name(name)
        self.field.selectAll()
        self.field.setFocus()
        self.field.textChanged.connect(self._check)
        self.note.setFixedHeight(2 * self.fontMetrics().lineSpacing())  # so that no key moves
        self.note.setAlignment(Qt.AlignmentFlag.AlignTop)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.accepted.connect(lambda: self.chosen.emit(self.field.name))
        self._ok = buttons.addButton(QDialogButtonBox.StandardButton.Ok)
        self._ok.setDefault(True)
        set_role(self._ok, "primary")
        rows, self.row = QVBoxLayout(self), QHBoxLayout()
        rows.addWidget(plain_label(title, "heading", wrap=True))
        rows.addLayout(self.row)
        self.row.addWidget(self.field)
        rows.addWidget(self.note)
        devices = (device.type() for device in QInputDevice.devices())
        if keys or QInputDevice.DeviceType.TouchScreen in devices:
            rows.addLayout(self._letters())
        rows.addWidget(buttons)
        self._check()

    @Slot()
    def _check(self) -> None:
        text, allowed = self._remark(name := self.field.name)
        self.note.setText(text.format(name=wording.user_text(name)))
        self._ok.setEnabled(allowed and bool(name))

    def _letters(self) -> QGridLayout:
        letters = self.tr("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "the alphabet, with the letters it adds")
        keys: dict[str, _Act] = {each: partial(self._type, each) for each in f"{letters}-"}
        keys |= {"␣": partial(self._type, " "), "⌫": self.field.backspace}
        grid = QGridLayout()
        grid.setSpacing(theme.em(0.25))
        for index, (text, act) in enumerate(keys.items()):
            key = QToolButton(self)
            key.setText(text)
            key.setFixedSize(theme.em(3), theme.em(2.8))
            key.setStyleSheet("padding: 0")
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            key.clicked.connect(lambda _, act=act: act())
            grid.addWidget(key, *divmod(index, _KEYS_IN_A_ROW))
        return grid

    def _type(self, letter: str) -> None:
        """Each word begins with a capital."""
        self.field.insert("")  # in place of what is selected
        before = self.field.text()[: self.field.cursorPosition()]
        self.field.insert(letter if before[-1:] in ("", " ", "-") else letter.lower())
