"""Who won and by what, with the way on to another game."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QPushButton, QWidget

from ringstar.views import theme
from ringstar.views.forms import Form, plain_label
from ringstar.views.page.narrator import Narrator, TableT
from ringstar.views.shapes import badge_icon


class ResultPanel(QFrame):
    rematch_requested = Signal()
    review_requested = Signal()
    dismissed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        form = Form(self, "result_panel")
        self._headline = form.child(QLabel, "headline")
        self._note = form.child(QLabel, "note")
        self._grid = form.child(QGridLayout, "breakdown")
        self._rematch = form.child(QPushButton, "rematch")
        self._usual_rematch = self._rematch.text()
        self._rematch.clicked.connect(self.rematch_requested)
        form.child(QPushButton, "review").clicked.connect(self.review_requested)
        form.child(QPushButton, "dismiss").clicked.connect(self.dismissed)

    def show_result(self, narrator: Narrator[TableT]) -> None:
        result = narrator.result()
        winners = narrator.table.game.winners(narrator.table.state)
        self._headline.setText(result.headline or narrator.victory(winners))
        self._note.setText(result.note)
        self._note.setVisible(bool(result.note))
        self._rematch.setText(result.rematch or self._usual_rematch)
        while item := self._grid.takeAt(0):
            if old := item.widget():
                old.hide()
                old.deleteLater()
        centred = Qt.AlignmentFlag.AlignCenter
        for column, title in enumerate(result.columns, start=2):
            self._grid.addWidget(plain_label(title, "caption"), 0, column, centred)
        for row, (colour, cells) in enumerate(result.rows.items(), start=1):
            role = "strong" if colour in winners else ""
            badge = QLabel(pixmap=badge_icon(colour).pixmap(theme.em(1.6), theme.em(1.6)))
            self._grid.addWidget(badge, row, 0)
            self._grid.addWidget(plain_label(narrator.name(colour), role), row, 1)
            for column, cell in enumerate(cells, start=2):
                self._grid.addWidget(plain_label(cell, role), row, column, centred)
        self._grid.setColumnStretch(1, 1)
        self._grid.setHorizontalSpacing(theme.em())
