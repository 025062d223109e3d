"""Who won and by what, with the way on to another game."""

from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QPushButton, QWidget

from ringstar.views.common import theme
from ringstar.views.common.forms import Form
from ringstar.views.common.page.column import Column
from ringstar.views.common.page.narrator import Narrator, TableT
from ringstar.views.common.page.podium import Podium
from ringstar.views.common.page.standings import Standings
from ringstar.views.common.speech import sentences
from ringstar.views.common.wrapped import WrappedLabel

_HALVES_FROM_EMS = 36
_THREE_ROWS_FROM_EMS = 24  # in less height, the review is left to the menus
_HEADLINE_FROM_EMS = 32  # in less height it is left to the banner, which says the same


class ResultPanel(QFrame):
    """The card that ends a game: the winner, a podium, highlights, the standings, and Rematch."""

    rematch_requested = Signal()
    repeat_requested = Signal()
    review_requested = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.hide()
        self._form = form = Form(self, "result_panel", Podium, Standings, WrappedLabel)
        self.podium = form.child(Podium, "podium")
        self._rematch = form.child(QPushButton, "rematch")
        self._repeat = form.child(QPushButton, "repeat")
        self._usual_rematch = self._rematch.text()
        self._rematch.clicked.connect(self.rematch_requested)
        self._repeat.clicked.connect(self.repeat_requested)
        self._review = form.child(QPushButton, "review")
        self._review.clicked.connect(self.review_requested)
        # Only the story scrolls, so that the buttons are always in reach.
        column = Column(self)
        column.hold(form.child(QWidget, "story"))
        form.child(QBoxLayout, "rows").insertWidget(0, column, 1)
        self.show_tally("")

    def show_result(self, narrator: Narrator[TableT]) -> None:
        result = narrator.result()
        winners = result.winners or narrator.table.game.winners(narrator.table.state)
        self._label("headline").setText(result.headline or narrator.victory(winners))
        self._say("reason", result.reason)
        self._say("highlights", "\n".join(f"★ {each}" for each in result.highlights))
        self._label("highlights").setAccessibleName(sentences(*result.highlights))
        self._say("note", result.note)
        self.podium.show_places(result.placed(winners), narrator.name)
        standings = self._form.child(Standings, "standings")
        standings.fill(result, narrator.name, winners)
        standings.setVisible(bool(result.columns))
        self._rematch.setText(result.rematch or self._usual_rematch)
        self._repeat.setText(result.repeat)
        self._repeat.setVisible(bool(result.repeat))
        self._arrange()

    def show_tally(self, text: str) -> None:
        """Its first line is stressed."""
        tally, _, remark = text.partition("\n")
        self._say("tally", tally)
        self._say("tallyRemark", remark)

    def tab_after(self, widget: QWidget) -> None:
        """Make Rematch the next stop after it."""
        buttons = self._rematch, self._repeat, self._review
        for first, second in pairwise((widget, *buttons)):
            self.setTabOrder(first, second)

    def spoken(self) -> str:
        """What the card adds to the banner."""
        return sentences(
            self._label("reason").text(),
            self.podium.accessibleName(),
            self._label("highlights").accessibleName(),
            self._label("tally").text(),
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        halves = self.width() >= theme.em(_HALVES_FROM_EMS)
        buttons = (
            button for button in (self._rematch, self._repeat, self._review) if button.text()
        )
        needed = sum(button.sizeHint().width() + theme.em(0.4) for button in buttons)
        tall = self.height() >= theme.em(_HEADLINE_FROM_EMS)
        abreast = halves or (not tall and needed <= self.contentsRect().width() - theme.em(1.2))
        self._lay("halves", 2 if halves else 0.7, across=halves)
        self._lay("buttons", 0.4, across=abreast)
        self._lay("moment", 0.6)
        self._lay("figures", 0.6)
        self._label("headline").setVisible(halves or tall)
        self._review.setVisible(abreast or self.height() >= theme.em(_THREE_ROWS_FROM_EMS))

    def _lay(self, name: str, gap_ems: float, *, across: bool = False) -> None:
        layout, direction = self._form.child(QBoxLayout, name), QBoxLayout.Direction
        layout.setDirection(direction.LeftToRight if across else direction.TopToBottom)
        layout.setSpacing(theme.em(gap_ems))

    def _label(self, name: str) -> WrappedLabel:
        return self._form.child(WrappedLabel, name)

    def _say(self, name: str, text: str) -> None:
        self._label(name).setText(text)
        self._label(name).setVisible(bool(text))
