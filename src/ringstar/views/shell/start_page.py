"""The first page: choose a game, or continue one."""

from collections.abc import Sequence

from PySide6.QtCore import QDate, QDateTime, QEvent, QLocale, QPointF, QSize, Qt, Signal, Slot
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QWidget,
)

from ringstar.models.shelf import ShelvedGame
from ringstar.views.common import theme, wording
from ringstar.views.common.forms import Form
from ringstar.views.common.icons import app_icon, icon
from ringstar.views.common.shapes import draw_badge
from ringstar.views.shell import catalogue
from ringstar.views.shell.game_card import GameCard

_ROWS_IN_VIEW = 3


class StartPage(QWidget):
    """Shows a card for each game, and the unfinished games."""

    game_chosen = Signal(str)
    continue_requested = Signal(ShelvedGame)
    removal_requested = Signal(ShelvedGame)
    open_requested = Signal()
    rules_requested = Signal()
    workshop_requested = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._form = form = Form(self, "start_page")
        self._shelved: Sequence[ShelvedGame] = ()
        self._list = form.child(QListWidget, "unfinished")
        self.cards = {kind: GameCard(kind) for kind in catalogue.LISTINGS}
        previous: QWidget = form.child(QPushButton, "rules")
        for kind, card in self.cards.items():
            form.child(QHBoxLayout, "cards").addWidget(card)
            card.clicked.connect(lambda _, kind=kind: self.game_chosen.emit(kind))
            QWidget.setTabOrder(previous, card)
            previous = card
        for name, signal in (
            ("open", self.open_requested),
            ("rules", self.rules_requested),
            ("workshop", self.workshop_requested),
        ):
            form.child(QPushButton, name).setIcon(icon(name))
            form.child(QPushButton, name).clicked.connect(signal)
        self._list.itemActivated.connect(self._on_continue)
        form.child(QPushButton, "resume").clicked.connect(self._on_continue)
        form.child(QPushButton, "remove").clicked.connect(self._on_remove)
        self.show_unfinished(())

    def show_unfinished(self, games: Sequence[ShelvedGame]) -> None:
        self._shelved = games
        self._list.clear()
        for game in games:
            self._list.addItem(QListWidgetItem(_seats_icon(game), describe(game)))
        self._list.setCurrentRow(0)
        self._form.child(QWidget, "continuePanel").setVisible(bool(games))
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.StyleChange and hasattr(self, "cards"):
            self._fit()

    @Slot()
    def _on_continue(self) -> None:
        if self._shelved:
            self.continue_requested.emit(self._shelved[self._list.currentRow()])

    @Slot()
    def _on_remove(self) -> None:
        if self._shelved:
            self.removal_requested.emit(self._shelved[self._list.currentRow()])

    def _fit(self) -> None:
        self._form.child(QLabel, "logo").setPixmap(app_icon().pixmap(theme.em(5), theme.em(5)))
        self._list.setIconSize(QSize(theme.em(5.95), theme.em(1.4)))
        row = theme.em(2.2)
        for index in range(self._list.count()):
            self._list.item(index).setSizeHint(QSize(0, row))
        self._list.setFixedHeight(row * min(self._list.count(), _ROWS_IN_VIEW) + 4)
        if layout := self.layout():
            layout.setContentsMargins(theme.em(2), theme.em(1.2), theme.em(2), theme.em(1.6))
            layout.setSpacing(theme.em(1.2))


def describe(game: ShelvedGame) -> str:
    """Such as "Ludo: Ida and Bo · 14:05"."""
    played = QDateTime.fromSecsSinceEpoch(int(game.played_at))
    moment = played.time() if played.date() == QDate.currentDate() else played
    when = QLocale().toString(moment, QLocale.FormatType.ShortFormat)
    names = wording.listed(map(wording.player_name, game.players))
    return f"{catalogue.title(game.kind)}: {names}  ·  {when}"


def _seats_icon(game: ShelvedGame) -> QIcon:
    side = 72
    pixmap = QPixmap(round(side * 4.25), side)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        for index, player in enumerate(game.players):
            draw_badge(painter, player.colour, QPointF(side * (index + 0.5), side / 2), side * 0.47)
    seats = QIcon(pixmap)
    seats.addPixmap(pixmap, QIcon.Mode.Selected)  # or the selection's colour would tint the seats
    return seats
