"""The people who have played before, waiting at the edge of the pictured table."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import (
    QApplication,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QScrollArea,
    QWidget,
)

from ringstar.core.seats import Player
from ringstar.models.household import seating
from ringstar.models.household.roster import Person
from ringstar.views.common import theme, wording
from ringstar.views.common.faces import face_icon

_MOST = 30  # the rest are offered as a name is typed


class _PersonButton(QPushButton):
    """It can be carried as well as clicked. QDrag would wait in a loop, and is lost on a finger."""

    dropped = Signal(QPoint)

    def __init__(self, person: Person, parent: QWidget) -> None:
        player = Player(person.colour, person.name, picture=person.picture)
        super().__init__(face_icon(player), wording.player_name(player).replace("&", "&&"), parent)
        self.setCheckable(True)
        self.setAutoDefault(False)
        self.setFixedHeight(theme.em(2.6))
        self.setIconSize(QSize(theme.em(2.1), theme.em(2.1)))
        self.setStyleSheet(f"padding: 0 {theme.em(0.7)}px 0 {theme.em(0.3)}px")
        self.setAccessibleDescription(self.tr("Give this player a seat, or free it"))
        self._held_at = QPoint()
        self._carried: QLabel | None = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held_at = event.position().toPoint()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        moved = event.position().toPoint() - self._held_at
        far = moved.manhattanLength() > 2 * QApplication.startDragDistance()
        if self.isDown() and far:
            self.setDown(False)  # so that letting go is no click
            self._carried = QLabel(self.window())
            self._carried.setPixmap(self.grab())
            self._carried.show()
        if self._carried:
            self._carried.move(self.mapTo(self.window(), moved))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if carried := self._carried:
            self._carried = None
            carried.deleteLater()
            self.dropped.emit(event.globalPosition().toPoint())


class PeopleBench(QScrollArea):
    """A button for each of the latest people, which is down while that person is seated."""

    chosen = Signal(Person)
    dropped = Signal(Person, QPoint)

    def __init__(self, people: Sequence[Person], parent: QWidget) -> None:
        super().__init__(parent, widgetResizable=True)
        self.setObjectName("people")
        self.setProperty("role", "bare")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.buttons = {person: _PersonButton(person, self) for person in people[:_MOST]}
        row = QHBoxLayout(bench := QWidget(self))
        row.setContentsMargins(0, 0, 0, 0)
        row.addStretch()
        for person, button in self.buttons.items():
            button.clicked.connect(lambda _, person=person: self.chosen.emit(person))
            button.dropped.connect(partial(self.dropped.emit, person))
            row.addWidget(button, alignment=Qt.AlignmentFlag.AlignTop)
        row.addStretch()
        self.setWidget(bench)
        self.setFixedHeight(theme.em(3.3))
        self.setVisible(bool(people))

    def show_seated(self, players: tuple[Player, ...]) -> None:
        for person, button in self.buttons.items():
            button.setChecked(seating.is_seated(person, players))
