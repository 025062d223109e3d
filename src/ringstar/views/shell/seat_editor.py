"""Who sits where, before a game and during one: four seats round a small board."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QGridLayout, QSizePolicy, QWidget

from ringstar.core.seats import Colour, Player
from ringstar.views.common import theme
from ringstar.views.common.forms import Form, set_role
from ringstar.views.common.game_views import Drawing, SeatExtras
from ringstar.views.common.page.facing import CORNERS
from ringstar.views.shell.seat_place import SeatPlace

_SEAT_EMS = 18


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
        self._board = _SmallBoard(self)
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(*[theme.em(0.7)] * 4)
        grid.setSpacing(theme.em(0.6))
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

    def add_bench(self, bench: QWidget) -> None:
        self._grid.addWidget(bench, 2, 0, 1, 3)

    def offer(self, names: Sequence[str]) -> None:
        """Complete these names as they are typed."""
        for place in self.places.values():
            place.name.offer(names)

    def show_players(self, players: tuple[Player, ...]) -> None:
        seated = {player.colour: player for player in players}
        for colour, place in self.places.items():
            place.show_player(seated.get(colour))
        self.changed.emit()

    def show_game(self, extras: SeatExtras | None, board: Drawing) -> None:
        self._board.show_drawing(board)
        for place in self.places.values():
            place.show_extras(extras)

    def fix_seats(self) -> None:
        """For a game in play, which nobody can join or leave."""
        self._board.hide()
        self._grid.setColumnStretch(1, 0)
        for place in self.places.values():
            place.leave.hide()
            place.setVisible(place.player is not None)
            place.setMinimumWidth(theme.em(_SEAT_EMS))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.Materials.felt)
            painter.drawRoundedRect(self.rect(), theme.em(1.1), theme.em(1.1))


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
        self.seats.show_players(players)
        self.seats.fix_seats()
        buttons = form.child(QDialogButtonBox, "buttons")
        set_role(buttons.button(QDialogButtonBox.StandardButton.Ok), "primary")
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)

    def accept(self) -> None:
        for player in self.seats.players:
            if player not in self._before:
                self.player_changed.emit(player)
        super().accept()
