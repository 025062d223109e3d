"""The first page: choose a game, or continue one."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSize, Qt, Signal, Slot
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from ringstar.models.shelf import ShelvedGame
from ringstar.views.common import theme
from ringstar.views.common.forms import Form, set_role
from ringstar.views.common.icons import app_icon, icon
from ringstar.views.shell import catalogue
from ringstar.views.shell.continue_list import ContinueList
from ringstar.views.shell.game_card import GameCard

_Direction = QBoxLayout.Direction


class StartPage(QWidget):
    """Shows a card for each game, and the unfinished games."""

    game_chosen = Signal(str)
    continue_requested = Signal(ShelvedGame)
    removal_requested = Signal(ShelvedGame)
    open_requested = Signal()
    puzzles_requested = Signal()
    results_requested = Signal()
    rules_requested = Signal()
    workshop_requested = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._form = form = Form(self, "start_page", ContinueList)
        self._list = form.child(ContinueList, "unfinished")
        self.cards = {kind: GameCard(kind, self) for kind in catalogue.LISTINGS}
        previous: QWidget = form.child(QPushButton, "rules")
        for kind, card in self.cards.items():
            form.child(QBoxLayout, "cards").addWidget(card)
            card.clicked.connect(lambda _, kind=kind: self.game_chosen.emit(kind))
            QWidget.setTabOrder(previous, card)
            previous = card
        self.puzzles = self._add_puzzles(self.cards["saturn"])
        for name, signal in (
            ("open", self.open_requested),
            ("result", self.results_requested),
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
        self._list.show_games(games)
        self._form.child(QWidget, "continuePanel").setVisible(bool(games))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)  # it folds to whatever room the window has

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.StyleChange and self.isVisible():
            self._fit()

    @Slot()
    def _on_continue(self) -> None:
        if game := self._list.current_game:
            self.continue_requested.emit(game)

    @Slot()
    def _on_remove(self) -> None:
        if game := self._list.current_game:
            self.removal_requested.emit(game)

    def _add_puzzles(self, card: GameCard) -> QPushButton:
        """It lies on the felt of Saturn's picture."""
        button = QPushButton(icon("puzzles"), self.tr("Puzzles"), card, autoDefault=True)
        button.setToolTip(self.tr("Saturn alone, or all on one side"))
        button.clicked.connect(self.puzzles_requested)
        corner = Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight
        QVBoxLayout(card).addWidget(button, alignment=corner)
        QWidget.setTabOrder(card, button)
        return button

    def _fit(self) -> None:
        form = self._form
        upright, low = self.height() > self.width(), self.height() < theme.em(40)
        side, gap = (theme.em(0.8), theme.em(0.6)) if low else (theme.em(2), theme.em(1.2))
        rows = form.child(QBoxLayout, "rows")
        rows.setContentsMargins(side, gap, side, gap if low else theme.em(1.6))
        rows.setSpacing(gap)
        across, down = _Direction.LeftToRight, _Direction.TopToBottom
        form.child(QBoxLayout, "cards").setDirection(down if upright else across)
        self._list.set_rows_in_view(2 if low else 3)

        logo = theme.em(2.4 if low else 5)
        form.child(QLabel, "logo").setPixmap(app_icon().pixmap(logo, logo))
        form.child(QLabel, "tagline").setVisible(not low)
        name = form.child(QLabel, "name")
        set_role(name, "title" if low else "hero")
        words = max(name.sizeHint().width(), 0 if low else self._width_of("tagline"))
        buttons = form.child(QBoxLayout, "buttons").sizeHint().width()
        crowded = logo + words + buttons + 2 * side + theme.em(2) > self.width()
        name.setVisible(not (crowded and low))  # the window's title still says it
        form.child(QBoxLayout, "header").setDirection(down if crowded and not low else across)

    def _width_of(self, label: str) -> int:
        return self._form.child(QLabel, label).sizeHint().width()
