"""The known people, offered by name in the new-game dialog."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from ringstar.core.seats import Player
from ringstar.models.household import seating
from ringstar.models.household.people import Person
from ringstar.views.common import wording
from ringstar.views.common.shapes import badge_icon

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
