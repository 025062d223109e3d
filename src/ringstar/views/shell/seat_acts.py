"""What a player can do about their seat, in words, and the questions that go with it."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QSize, Qt, Signal, Slot
from PySide6.QtGui import QIcon, QInputDevice
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from ringstar.core.seats import Colour, Level, Player
from ringstar.models.household.scorekeeper import Scorekeeper
from ringstar.models.settings import Seating
from ringstar.views.common import theme, wording
from ringstar.views.common.faces import face_icon
from ringstar.views.common.forms import plain_label, set_role
from ringstar.views.shell.name_field import FaceButton, NameField

if TYPE_CHECKING:
    from ringstar.views.common.page.game_page import GamePage

_Act = Callable[[], object]
_Choice = tuple[QIcon, str, _Act]
_Remark = Callable[[str], tuple[str, bool]]
"""What a name would mean, with {name} in it, and whether it can be had."""

_WIDTH_EMS = 28
_KEYS_IN_A_ROW = 8
_MOST_PEOPLE = 4


class SeatActs(QObject):
    """Offers each act by its own name, and has the scorekeeper carry it out."""

    def __init__(self, keeper: Scorekeeper, page: "GamePage") -> None:
        super().__init__(page)
        self._keeper, self._page = keeper, page

    def acts(self, colour: Colour) -> dict[str, _Act]:
        keeper, acts = self._keeper, dict[str, _Act]()
        if (seat := keeper.seats.get(colour)) is None:
            return acts
        if seat.is_person:
            naming = self.tr("Correct my name…") if seat.name else self.tr("Give my name…")
            acts[naming] = partial(self._correct if seat.name else self._name_newcomer, colour)
            away = self.tr("I'm back") if seat.away else self.tr("Let the computer stand in")
            acts[away] = partial(keeper.set_away, colour, not seat.away)
        acts[self.tr("Someone else takes this seat…")] = partial(self.offer_seat, colour)
        if len(keeper.seats) > 1:
            acts[self.tr("Change seats…")] = partial(self._change_seats, colour)
        return acts

    @Slot()
    def choose_seat(self) -> None:
        """The way in from the keyboard."""

        def offer_acts(seat: Player) -> None:
            acts = [(QIcon(), text, act) for text, act in self.acts(seat.colour).items()]
            self._ask(seat.colour, wording.player_name(seat), self._when(""), acts, columns=1)

        seats = list(self._keeper.seats.values())
        self._ask(seats[0].colour, self.tr("Whose seat?"), "", _faces(seats, offer_acts))

    @Slot(Colour)
    def offer_seat(self, colour: Colour) -> None:
        """Somebody's, or an empty one."""
        keeper, seat = self._keeper, self._keeper.seats.get(colour)
        waiting = (Player(colour, p.name, picture=p.picture) for p in keeper.waiting[:_MOST_PEOPLE])
        choices = _faces(waiting, keeper.hand_over)
        newcomer = partial(self._name_newcomer, colour)
        choices.append((face_icon(Player(colour)), self.tr("Another name…"), newcomer))
        for level in (Level.EASY, Level.MEDIUM, Level.EXPERT):
            robot, text = Player(colour, computer=level), wording.level_name(level)
            choices.append((face_icon(robot), text, partial(keeper.hand_over, robot)))
        title, note = self.tr("Who is joining?"), ""
        if seat:
            title = self.tr("Who takes over from {name}?").format(name=wording.player_name(seat))
            note = self._when(self.tr("The game and its result will be theirs."))
        self._ask(colour, title, note, choices)

    def _name_newcomer(self, colour: Colour) -> None:
        def remark(name: str) -> tuple[str, bool]:
            seated = self._keeper.seat_named(name, but=colour)
            return self.tr("{name} will play both colours.") if seated else self._when(""), True

        def chosen(name: str) -> None:
            self._keeper.hand_over(Player(colour, name, picture=face.picture))

        dialog = NameDialog(self.tr("What is your name?"), "", remark, self._page, keys=self._keys)
        face = FaceButton(dialog.field, colour, dialog)
        face.usual = {person.key: person.picture for person in self._keeper.household.known}
        dialog.row.insertWidget(0, face)
        dialog.chosen.connect(chosen)
        self._page.present(colour, dialog)

    def _correct(self, colour: Colour) -> None:
        keeper, seat = self._keeper, self._keeper.seats[colour]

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
        self._page.present(colour, dialog)

    def _change_seats(self, colour: Colour) -> None:
        keeper = self._keeper
        title = self.tr("Who changes seats with {name}?")
        note = self._when(self.tr("Each plays on with the other's colour, as this game stands."))
        if keeper.in_match:
            note += " " + self.tr("Points from the match's finished games go with the people.")
        others = (seat for seat in keeper.seats.values() if seat.colour is not colour)
        choices = _faces(others, lambda other: keeper.change_seats(colour, other.colour))
        name = wording.player_name(keeper.seats[colour])
        self._ask(colour, title.format(name=name), note, choices, columns=1)

    @property
    def _keys(self) -> bool:
        return self._page.seating is Seating.ROUND

    def _when(self, during_play: str) -> str:
        over = self.tr("This is for the next game. The last one stays as it ended.")
        return over if self._keeper.over else during_play

    def _ask(
        self, colour: Colour, title: str, note: str, choices: Sequence[_Choice], columns: int = 2
    ) -> None:
        dialog = _Question(title, note, self._page)
        for index, (icon, text, act) in enumerate(choices):
            button = QPushButton(icon, text.replace("&", "&&"), dialog)
            button.setIconSize(QSize(theme.em(2.2), theme.em(2.2)))
            button.setMinimumHeight(theme.em(3.2))
            button.clicked.connect(dialog.accept)
            button.clicked.connect(lambda _, act=act: act())
            dialog.grid.addWidget(button, *divmod(index, columns))
            if not index:
                button.setFocus()
        self._page.present(colour, dialog)


class _Question(QDialog):
    """A heading, a note, a grid for the answers, and Cancel."""

    def __init__(self, title: str, note: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(theme.em(_WIDTH_EMS))
        self.note = plain_label(note, "muted", wrap=True)
        self.row, self.grid = QHBoxLayout(), QGridLayout()
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        rows = QVBoxLayout(self)
        rows.addWidget(plain_label(title, "heading", wrap=True))
        rows.addLayout(self.row)
        rows.addWidget(self.note)
        rows.addLayout(self.grid)
        rows.addWidget(self.buttons)
        self.note.setVisible(bool(note))


class NameDialog(_Question):
    """Asks for a name. It has its own letters on a touch screen, or if told to have `keys`."""

    chosen = Signal(str)

    def __init__(
        self, title: str, name: str, remark: _Remark, parent: QWidget, *, keys: bool = False
    ) -> None:
        super().__init__(title, " ", parent)
        self._remark = remark
        self.note.setFixedHeight(2 * self.fontMetrics().lineSpacing())  # so that no key moves
        self.note.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._ok = self.buttons.addButton(QDialogButtonBox.StandardButton.Ok)
        self._ok.setDefault(True)
        set_role(self._ok, "primary")
        self.field = field = NameField(self)
        field.setAccessibleName(self.tr("Name"))
        field.show_name(name)
        field.selectAll()
        field.setFocus()
        field.textChanged.connect(self._check)
        self.row.addWidget(field)
        self.accepted.connect(lambda: self.chosen.emit(field.name))
        self._check()
        if keys or QInputDevice.DeviceType.TouchScreen in (
            d.type() for d in QInputDevice.devices()
        ):
            self._add_keys()

    @Slot()
    def _check(self) -> None:
        text, allowed = self._remark(name := self.field.name)
        self.note.setText(text.format(name=wording.user_text(name)))
        self._ok.setEnabled(allowed and bool(name))

    def _add_keys(self) -> None:
        letters = self.tr("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "the alphabet, with the letters it adds")
        keys: dict[str, _Act] = {each: partial(self._type, each) for each in f"{letters}-"}
        keys |= {"␣": partial(self._type, " "), "⌫": self.field.backspace}
        self.grid.setSpacing(theme.em(0.25))
        for index, (text, act) in enumerate(keys.items()):
            key = QToolButton(self)
            key.setText(text)
            key.setFixedSize(theme.em(3), theme.em(2.8))
            key.setStyleSheet("padding: 0")
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            key.clicked.connect(lambda _, act=act: act())
            self.grid.addWidget(key, *divmod(index, _KEYS_IN_A_ROW))

    def _type(self, letter: str) -> None:
        """Each word begins with a capital."""
        self.field.insert("")  # in place of what is selected
        before = self.field.text()[: self.field.cursorPosition()]
        self.field.insert(letter if before[-1:] in ("", " ", "-") else letter.lower())


def _faces(players: Iterable[Player], chosen: Callable[[Player], object]) -> list[_Choice]:
    return [(face_icon(p), wording.player_name(p), partial(chosen, p)) for p in players]
