"""Who sits where, before a game and during one: four seats round a small board."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, QRectF, QSignalBlocker, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QGridLayout,
    QHBoxLayout,
    QSizePolicy,
    QStackedLayout,
    QStyledItemDelegate,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from ringstar.core.seats import Colour, Level, Player
from ringstar.models.household.roster import Person
from ringstar.views.common import theme, wording
from ringstar.views.common.game_views import Drawing, SeatExtras
from ringstar.views.common.icons import icon
from ringstar.views.common.page.facing import CORNERS
from ringstar.views.common.shapes import badge_icon
from ringstar.views.common.theme import Materials
from ringstar.views.shell.name_field import FaceButton, NameField

_CHILD = "child"
_FINGER_EMS = 2.6


class _EmptySeat(QAbstractButton):
    def __init__(self, colour: Colour, parent: QWidget) -> None:
        super().__init__(parent)
        self._colour = colour
        self.setText(self.tr("Sit here"))
        self.setAccessibleName(f"{wording.colour_name(colour)}: {self.text()}")
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def paintEvent(self, event: QPaintEvent) -> None:
        lit, side = self.hasFocus() or self.underMouse(), theme.em(2.2)
        line = Qt.PenStyle.SolidLine if self.hasFocus() else Qt.PenStyle.DashLine
        area, middle = self.rect(), self.height() // 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.faded(Materials.paper, 1 if lit else 0.45), 2, line))
            painter.setBrush(theme.faded(Materials.paper, 0.12 * lit))
            painter.drawRoundedRect(QRectF(area).adjusted(1, 1, -1, -1), side / 3, side / 3)
            badge_icon(self._colour).paint(painter, 0, middle - side, self.width(), side)
            painter.setPen(Materials.paper)
            below = area.adjusted(0, middle + theme.em(0.3), 0, 0)
            painter.drawText(below, Qt.AlignmentFlag.AlignHCenter, self.text())


class SeatPlace(QWidget):
    """Edits who has one colour: nobody, a person, a child or a computer."""

    edited = Signal()
    child_chosen = Signal(bool)

    def __init__(self, colour: Colour, parent: QWidget) -> None:
        super().__init__(parent)
        self._colour, self._card = colour, QWidget(self)
        self._stood_up: Player | None = None
        """Who left the seat to the computer that has it."""
        self.sit = _EmptySeat(colour, self)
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
        self.sit.clicked.connect(self._on_sat)
        self.leave.clicked.connect(self._on_left)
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
        self.update()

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

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.player:
            edge = theme.em(0.25)
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(theme.seat(self._colour).fill, edge))
                painter.setBrush(theme.current().panel)
                frame = QRectF(self.rect()).adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2)
                painter.drawRoundedRect(frame, theme.em(0.8), theme.em(0.8))

    @property
    def _computer(self) -> Level | None:
        word = self.level.currentData()
        return Level(word) if word in tuple(Level) else None

    def _lay_out(self) -> None:
        rows = QVBoxLayout(self._card)
        rows.setContentsMargins(*[theme.em(0.5)] * 4)
        rows.setSpacing(theme.em(0.15))
        for widgets in (self.face, self.name, self.leave), (self.level, self.begins):
            rows.addLayout(row := QHBoxLayout())
            for widget in widgets:
                widget.setMinimumHeight(max(widget.minimumHeight(), theme.em(_FINGER_EMS)))
                row.addWidget(widget, widget in (self.name, self.level))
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
        self.begins.setCheckable(True)
        self.begins.setProperty("role", "tool")
        self.begins.setStyleSheet("padding-top: 2px; padding-bottom: 0")
        self.begins.setText(self.tr("Begins"))
        self.begins.setIcon(icon("begins"))
        self.begins.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self.begins.setAccessibleName(self.tr("{colour} begins").format(colour=colour))
        self.begins.hide()
        self.leave.setIcon(icon("close"))
        self.leave.setToolTip(self.tr("Free this seat"))
        self.leave.setAccessibleName(f"{colour}: {self.leave.toolTip()}")

    @Slot()
    def _on_sat(self) -> None:
        self.show_player(Player(self._colour))
        self.name.setFocus()
        self.edited.emit()

    @Slot()
    def _on_left(self) -> None:
        self.show_player(None)
        self.sit.setFocus()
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


class _SmallBoard(QWidget):
    """Drawn after a paint and kept, so that neither opening the dialog nor typing waits for it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._drawing: Drawing | None = None
        self._picture, self._stale = QPixmap(), True
        self._due = QTimer(self, singleShot=True, interval=40)
        self._due.timeout.connect(self._draw)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_drawing(self, drawing: Drawing) -> None:
        self._drawing, self._stale = drawing, True
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._stale = True

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
        if self._stale:
            self._due.start()

    @Slot()
    def _draw(self) -> None:
        self._stale = False
        if self._drawing and not self.size().isEmpty():
            self._picture = QPixmap(self.size() * self.devicePixelRatio())
            self._picture.setDevicePixelRatio(self.devicePixelRatio())
            self._picture.fill(Qt.GlobalColor.transparent)
            with QPainter(self._picture) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                self._drawing(painter, QRectF(self.rect()))
            self.update()


class SeatEditor(QWidget):
    """The felt, with a place for each colour round the board."""

    changed = Signal()
    child_chosen = Signal(Colour, bool)
    first_chosen = Signal(Colour)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.places = {colour: SeatPlace(colour, self) for colour in Colour}
        self.changed.connect(self._show_taken)
        self._board = _SmallBoard(self)
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(*[theme.em(0.7)] * 4)
        grid.setSpacing(theme.em(0.45))
        grid.addWidget(self._board, 0, 1, 2, 1)
        for column, stretch in enumerate((19, 14, 19)):
            grid.setColumnStretch(column, stretch)
        for row in 0, 1:
            grid.setRowStretch(row, 1)
        for colour, place in self.places.items():
            row, column = CORNERS[colour]
            grid.addWidget(place, row, 2 * column)
            place.edited.connect(self.changed)
            place.child_chosen.connect(partial(self.child_chosen.emit, colour))
            place.begins.clicked.connect(lambda _, colour=colour: self.first_chosen.emit(colour))

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(filter(None, (place.player for place in self.places.values())))

    def seat_at(self, on_screen: QPoint) -> Colour | None:
        at = self.mapFromGlobal(on_screen)
        return next((c for c, place in self.places.items() if place.geometry().contains(at)), None)

    def _show_taken(self) -> None:
        for place in self.places.values():
            place.face.taken = {player.picture for player in self.players}

    def add_bench(self, bench: QWidget) -> None:
        self._grid.addWidget(bench, 2, 0, 1, 3)
        if not bench.isHidden():  # the room for its scroll bar is margin enough
            self._grid.setContentsMargins(theme.em(0.7), theme.em(0.7), theme.em(0.7), 0)

    def offer(self, people: Sequence[Person]) -> None:
        """Complete their names as they are typed, and bring their pictures."""
        for place in self.places.values():
            place.name.offer(person.name for person in people)
            place.face.usual = {person.key: person.picture for person in people}

    def show_players(self, players: tuple[Player, ...]) -> None:
        seated = {player.colour: player for player in players}
        for colour, place in self.places.items():
            place.show_player(seated.get(colour))
        self.changed.emit()

    def show_game(self, extras: SeatExtras | None, board: Drawing) -> None:
        self._board.show_drawing(board)
        for place in self.places.values():
            place.show_extras(extras)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.Materials.felt)
            painter.drawRoundedRect(self.rect(), theme.em(1.1), theme.em(1.1))
