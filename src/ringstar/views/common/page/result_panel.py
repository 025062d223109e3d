"""Who won and by what, with the way on to another game."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QWidget

from ringstar.views.common.forms import Form
from ringstar.views.common.page.narrator import Narrator, TableT
from ringstar.views.common.page.standings import Standings


class ResultPanel(QFrame):
    """The card that ends a game: the winner, the standings, and Rematch."""

    rematch_requested = Signal()
    review_requested = Signal()
    dismissed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        form = Form(self, "result_panel", Standings)
        self._headline = form.child(QLabel, "headline")
        self._note = form.child(QLabel, "note")
        self._standings = form.child(Standings, "standings")
        self._rematch = form.child(QPushButton, "rematch")
        self._usual_rematch = self._rematch.text()
        self._rematch.clicked.connect(self.rematch_requested)
        form.child(QPushButton, "review").clicked.connect(self.review_requested)
        form.child(QPushButton, "dismiss").clicked.connect(self.dismissed)

    def show_result(self, narrator: Narrator[TableT]) -> None:
        result = narrator.result()
        winners = result.winners or narrator.table.game.winners(narrator.table.state)
        self._headline.setText(result.headline or narrator.victory(winners))
        self._note.setText(result.note)
        self._note.setVisible(bool(result.note))
        self._rematch.setText(result.rematch or self._usual_rematch)
        self._standings.fill(result, narrator.name, winners)
