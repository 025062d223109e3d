"""Who sits where in a new game: four seats round a small board, and a bench of known people."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QPoint, QRectF, QSignalBlocker, QSize, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QMouseEvent, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QStackedLayout,
    QStyledItemDelegate,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from ringstar.core.seats import Colour, Level, Player
from ringstar.models.household import seating
from ringstar.models.household.roster import Person
from ringstar.views.common import theme, wording
from ringstar.views.common.faces import face_icon
from ringstar.views.common.game_views import Drawing, SeatExtras
from ringstar.views.common.icons import icon
from ringstar.views.common.page.facing import CORNERS
from ringstar.views.common.shapes import badge_icon
from ringstar.views.shell.name_field import FaceButton, NameField

_CHILD = "child"
_FINGER_EMS = 2.6
_DRAWN_AFTER_MS = 40
_MOST_ON_BENCH = 30  # the rest are offered as a name is typed


class SeatPlace(QWidget):
    """Edits who has one colour: nobody, a person, a child or a computer."""

    edited = Signal()
    child_chosen = Signal(bool)

    def __init__(self, colour: Colour, parent: QWidget) -> None:
        super().__init__(parent)
        self._colour, self._card = colour, QFrame(self)
        self._card.setObjectName("seat")
        self._card.setStyleSheet(
            f"QFrame#seat {{ border-color: {theme.seat(colour).fill.name()} }}"
        )
        self._stood_up: Player | None = None
        """Who left the seat to the computer that has it."""
        self.sit = QPushButton(self, autoDefault=False)
        self.name = NameField(self._card)
        self.face = FaceButton(self.name, colour, self._card)
        self.level = QComboBox(self._card)
        self.begins = QToolButton(self._card)
        self.leave = QToolButton(self._card)
        self._faces = QStackedLayout(self)
        self._faces.addWidget(self.sit)
        self._faces.addWidget(self._card)
        self.setMaximumHeight(theme.em(8.5))
        self._lay_out()
        self._word()
        self._show_face(Player(colour))
        self.sit.clicked.connect(lambda: self._change(Player(colour), self.name))
        self.leave.clicked.connect(lambda: self._change(None, self.sit))
        self.name.textChanged.connect(self.edited)
        self.face.changed.connect(self.edited)
        self.level.currentIndexChanged.connect(self._on_handed_over)

    @property
    def player(self) -> Player | None:
        if self._faces.currentWidget() is self.sit:
            return None
        return Player(self._colour, self.name.name, self._computer, picture=self.face.picture)

    def show_player(self, player: Player | None) -> None:
        computer = player.computer if player else None
        if computer is Level.RANDOM:  # which is for files and the command line
            computer = Level.EASY
        if player == self.player:
            return
        with QSignalBlocker(self), QSignalBlocker(self.level):
            self.level.setCurrentIndex(self.level.findData(computer or ""))
            self.name.show_name(player.name if player else "")
        self._stood_up = Player(self._colour) if computer else None
        self._show_face(replace(player or Player(self._colour), computer=computer))
        self._faces.setCurrentWidget(self._card if player else self.sit)

    def show_extras(self, extras: SeatExtras | None) -> None:
        self.begins.setVisible(extras is not None)
        self.begins.setChecked(extras is not None and extras.first is self._colour)
        with QSignalBlocker(self.level):
            if (row := self.level.findData(_CHILD)) < 0 and extras:
                self.level.insertItem(row := 1, "", _CHILD)
            if extras:
                self.level.setItemText(row, extras.child)
            if self._computer is None:
                self.level.setCurrentIndex(row if extras and self._colour in extras.children else 0)
            if row >= 0 and not extras:
                self.level.removeItem(row)

    @property
    def _computer(self) -> Level | None:
        word = self.level.currentData()
        return Level(word) if word in tuple(Level) else None

    def _lay_out(self) -> None:
        rows = QVBoxLayout(self._card)
        rows.setContentsMargins(*[theme.em(0.25)] * 4)
        rows.setSpacing(theme.em(0.15))
        for widgets in (self.face, self.name, self.leave), (self.level, self.begins):
            rows.addLayout(row := QHBoxLayout())
            for widget in widgets:
                widget.setMinimumHeight(max(widget.minimumHeight(), theme.em(_FINGER_EMS)))
                row.addWidget(widget, widget in (self.name, self.level))
        self.sit.setSizePolicy(self._card.sizePolicy())
        self.leave.setMinimumWidth(theme.em(_FINGER_EMS))
        for field in self.name, self.level:
            field.setMinimumWidth(theme.em(6))
        self.level.setItemDelegate(QStyledItemDelegate(self.level))  # which heeds the style sheet
        self.level.view().setStyleSheet(f"::item {{ padding: {theme.em(0.7)}px; }}")

    def _show_face(self, player: Player) -> None:
        self.face.show_player(player)
        robot = wording.player_name(Player(self._colour, computer=player.computer))
        self.name.setPlaceholderText(robot if player.computer else self.tr("Name"))

    def _word(self) -> None:
        colour = wording.colour_name(self._colour)
        self.name.setAccessibleName(self.tr("Name for {colour}").format(colour=colour))
        for level in None, Level.EASY, Level.MEDIUM, Level.EXPERT:
            self.level.addItem(wording.level_name(level), str(level or ""))
        self.level.setAccessibleName(self.tr("Who plays {colour}").format(colour=colour))
        self.level.setAccessibleDescription(self.level.accessibleName())  # Linux says its value
        self.sit.setObjectName("sit")
        self.sit.setText(self.tr("Sit here"))
        self.sit.setAccessibleName(f"{colour}: {self.sit.text()}")
        self.sit.setIcon(badge_icon(self._colour))
        self.begins.setCheckable(True)
        self.begins.setProperty("role", "tool")
        self.begins.setStyleSheet("padding-top: 2px; padding-bottom: 0")
        self.begins.setText(self.tr("Begins"))
        self.begins.setIcon(icon("begins"))
        self.begins.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self.begins.setAccessibleName(self.tr("{colour} begins").format(colour=colour))
        self.leave.setIcon(icon("close"))
        self.leave.setToolTip(self.tr("Free this seat"))
        self.leave.setAccessibleName(f"{colour}: {self.leave.toolTip()}")

    def _change(self, player: Player | None, focus: QWidget) -> None:
        self.show_player(player)
        focus.setFocus()
        self.edited.emit()

    @Slot()
    def _on_handed_over(self) -> None:
        """The computer does not play under a person's name, which comes back with the seat."""
        with QSignalBlocker(self):
            shown = self.player or Player(self._colour)
            if self._computer is None and self._stood_up:
                shown = replace(self._stood_up, name=self._stood_up.name or self.name.name)
                self._stood_up = None
            elif self._computer and self._stood_up is None:
                self._stood_up, shown = replace(shown, computer=None), replace(shown, name="")
            self.name.show_name(shown.name)
            self._show_face(shown)
        is_child = self.level.currentData() == _CHILD
        self.edited.emit()
        self.child_chosen.emit(is_child)


class _SmallBoard(QLabel):
    """Drawn a moment later and kept, so that neither opening the dialog nor typing waits for it."""

    drawing: Drawing

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.due = QTimer(self, singleShot=True, interval=_DRAWN_AFTER_MS)
        self.due.timeout.connect(self._draw)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.due.start()

    @Slot()
    def _draw(self) -> None:
        if not self.size().isEmpty():
            picture = QPixmap(self.size() * self.devicePixelRatio())
            picture.setDevicePixelRatio(self.devicePixelRatio())
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                self.drawing(painter, QRectF(self.rect()))
            self.setPixmap(picture)


class SeatEditor(QFrame):
    """The felt, with a place for each colour round the board, and the bench at its foot."""

    changed = Signal()

    def __init__(self, people: Sequence[Person], parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "table")
        self.places = {colour: SeatPlace(colour, self) for colour in Colour}
        self.buttons = {person: _PersonButton(person, self) for person in people[:_MOST_ON_BENCH]}
        self._board, grid, edge = _SmallBoard(self), QGridLayout(self), theme.em(0.7)
        grid.setContentsMargins(edge, edge, edge, 0 if people else edge)
        grid.setSpacing(theme.em(0.45))
        grid.addWidget(self._board, 0, 1, 2, 1)
        for column, stretch in enumerate((19, 14, 19)):
            grid.setColumnStretch(column, stretch)
        for colour, place in self.places.items():
            row, column = CORNERS[colour]
            grid.addWidget(place, row, 2 * column)
            grid.setRowStretch(row, 1)
            place.edited.connect(self._on_edited)
            place.name.offer(person.name for person in people)
            place.face.usual = {person.key: person.picture for person in people}
        if people:
            grid.addWidget(self._bench(), 2, 0, 1, 3)

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(filter(None, (place.player for place in self.places.values())))

    def show_players(self, players: tuple[Player, ...]) -> None:
        seated = {player.colour: player for player in players}
        for colour, place in self.places.items():
            place.show_player(seated.get(colour))
        self._on_edited()

    def show_game(self, extras: SeatExtras | None, board: Drawing) -> None:
        self._board.drawing = board
        self._board.due.start()
        for place in self.places.values():
            place.show_extras(extras)

    def drop(self, person: Person, on_screen: QPoint) -> None:
        for colour, place in self.places.items():
            if place.geometry().contains(self.mapFromGlobal(on_screen)):
                self.show_players(seating.put(person, colour, self.players))

    def _bench(self) -> QScrollArea:
        row = QHBoxLayout(bench := QWidget(self))
        row.setContentsMargins(0, 0, 0, 0)
        row.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        for button in self.buttons.values():
            row.addWidget(button)
        area = QScrollArea(self, widgetResizable=True)
        area.setObjectName("people")
        area.setProperty("role", "bare")
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        area.setFixedHeight(theme.em(3.3))  # with room for a scroll bar
        area.setWidget(bench)
        return area

    @Slot()
    def _on_edited(self) -> None:
        players = self.players
        for place in self.places.values():
            place.face.taken = {player.picture for player in players}
        for person, button in self.buttons.items():
            button.setChecked(seating.is_seated(person, players))
        self.changed.emit()


class _PersonButton(QPushButton):
    """It can be carried as well as clicked. QDrag would wait in a loop, and is lost on a finger."""

    def __init__(self, person: Person, seats: SeatEditor) -> None:
        player, self._seats = person.player, seats
        super().__init__(face_icon(player), wording.no_mnemonic(wording.player_name(player)), seats)
        self._person = person
        self.clicked.connect(lambda: seats.show_players(seating.toggled(person, seats.players)))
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
            self._seats.drop(self._person, event.globalPosition().toPoint())
