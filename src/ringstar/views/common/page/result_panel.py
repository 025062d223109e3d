"""Who won and by what, with the way on to another game."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QSize, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QPushButton, QWidget

from ringstar.core.seats import Colour
from ringstar.views.common import theme
from ringstar.views.common.forms import Form
from ringstar.views.common.page.column import Column
from ringstar.views.common.page.facing import Turned
from ringstar.views.common.page.narrator import Narrator, TableT
from ringstar.views.common.page.standings import Standings
from ringstar.views.common.page.victory import Ribbon
from ringstar.views.common.speech import sentences
from ringstar.views.common.wrapped import WrappedLabel

_WIDEST_EMS = 31
_ROOMY_FROM_EMS = 42  # the height of the table
_DEAF_MS = 900
_READING_MS = 2000


class ResultPanel(QFrame):
    """The card that is laid on the table at the end: the winners, the standings, and Rematch."""

    rematch_requested = Signal()
    repeat_requested = Signal()
    review_requested = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.hide()
        self._form = form = Form(self, "result_panel", Ribbon, Standings, WrappedLabel)
        self.ribbon = form.child(Ribbon, "ribbon")
        self.turned, self._places = Turned(self), ""
        self._spaced_for: object = None
        self._buttons = [form.child(QPushButton, name) for name in ("rematch", "repeat", "review")]
        self._rematch, self._repeat, review = self._buttons
        self._usual_rematch = self._rematch.text()
        self._rematch.clicked.connect(self.rematch_requested)
        self._repeat.clicked.connect(self.repeat_requested)
        review.clicked.connect(self.review_requested)
        for button in self._buttons:
            button.setAutoDefault(True)  # Enter presses the one that has the focus
        self._being_read = QTimer(self, singleShot=True, interval=_READING_MS)
        # Only the story scrolls, so that the buttons are always in reach.
        story = Column(self, holding=form.child(QWidget, "story"), snug=True)
        form.child(QBoxLayout, "rows").insertWidget(1, story, 1)
        self.show_tally("")

    @property
    def winners(self) -> Sequence[Colour]:
        return self.ribbon.colours

    def show_result(self, narrator: Narrator[TableT]) -> None:
        result, winners = narrator.result(), narrator.winners()
        self.ribbon.show_colours(winners)
        self._say("headline", result.headline or narrator.victory(winners))
        self._say("reason", result.reason)
        self._say("highlights", "\n".join(f"★ {each}" for each in result.highlights))
        self._label("highlights").setAccessibleName(sentences(*result.highlights))
        self._say("note", result.note)
        told, places = self.tr("Place {place}: {name}"), result.placed(winners).items()
        self._places = sentences(*(told.format(place=p, name=narrator.name(c)) for c, p in places))
        standings = self._form.child(Standings, "standings")
        standings.fill(result, narrator.name, winners)
        standings.setVisible(bool(result.columns))
        self._rematch.setText(result.rematch or self._usual_rematch)
        self._repeat.setText(result.repeat)
        self._repeat.setVisible(bool(result.repeat))

    def show_tally(self, text: str) -> None:
        """Its first line is stressed."""
        tally, _, remark = text.partition("\n")
        self._say("tally", tally)
        self._say("tallyRemark", remark)

    def ignore_stray_taps(self) -> None:
        """For a moment, since it comes up under whatever finger was hurrying the last move."""
        self.turned.set_solid(False)
        QTimer.singleShot(_DEAF_MS, self, lambda: self.turned.set_solid(True))

    def take_enter(self, *, held: bool) -> None:
        """It presses the main button, once the card has been on show and the key at rest."""
        if held or self._being_read.isActive():
            self._being_read.start()
        else:
            self._rematch.click()

    def showEvent(self, event: QShowEvent) -> None:
        self._being_read.start()

    def tab_after(self, widget: QWidget) -> None:
        """Make Rematch the next stop after it."""
        for first, second in pairwise((widget, *self._buttons)):
            self.setTabOrder(first, second)

    def spoken(self) -> str:
        """What the card adds to the banner."""
        return sentences(
            self._label("reason").text(),
            self._places,
            self._label("highlights").accessibleName(),
            self._label("tally").text(),
        )

    def size_within(self, room: QSize) -> QSize:
        roomy = room.height() >= theme.em(_ROOMY_FROM_EMS)
        # Qt takes any spacing as new and asks for a layout, which would come back here for ever.
        if (roomy, theme.em(100)) != self._spaced_for:
            self._spaced_for = roomy, theme.em(100)
            self._space_out(roomy)
        width = min(room.width(), theme.em(_WIDEST_EMS))
        return QSize(width, min(self.heightForWidth(width), room.height()))

    def _space_out(self, roomy: bool) -> None:
        self.ribbon.setFixedHeight(theme.em(5.5 if roomy else 2.6))
        for button in self._buttons:
            button.setMinimumHeight(theme.em(3 if roomy else 2.2))
        for name in ("rows", "lines"):
            self._form.child(QBoxLayout, name).setSpacing(theme.em(0.55 if roomy else 0.3))
        margin = theme.em(0.5) * roomy
        self._form.child(QBoxLayout, "rows").setContentsMargins(margin, margin, margin, margin)

    def _label(self, name: str) -> WrappedLabel:
        return self._form.child(WrappedLabel, name)

    def _say(self, name: str, text: str) -> None:
        self._label(name).setText(text)
        self._label(name).setVisible(bool(text))
